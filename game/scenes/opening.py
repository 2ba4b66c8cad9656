"""The ways to bring a puzzle in, and those brought in before."""

from game.model.slots import OPENED
from game.scenes.common.puzzle_tiles import place_saved_tiles
from game.scenes.common.routes import Edit
from game.scenes.common.scene import Scene
from game.ui.buttons import Button
from game.ui.keys import Action
from game.ui.layout import Layout
from game.ui.pages import Pager, header, page


class Opening(Scene):
    title = "Open a puzzle"

    def enter(self) -> None:
        self._opened, self._pager = self.context.saves.rows_under(f"{OPENED}/"), Pager(12)

    def build(self, ui: Layout) -> None:
        with page(ui, header(ui, self.title, "", self.back), widest=780) as column:
            column.paragraph(
                "Stuck on a puzzle from a newspaper or a web site? Bring it here, "
                "and Hint shows the next step."
            )
            column.buttons(
                Button("Type the sums", "T", self.link(Edit()), "strong"),
                Button("Paste", Action.PASTE, self.context.paste),
            )
            column.note(
                "You can paste, or drop a file on the window, on any screen. A code such as "
                "r6.10.10.8.5-c7.6.10.6.8 works, and so do JSON and lines like "
                "these:\nRows: 6 10 10 8 5\nColumns: 7 6 10 6 8"
            )
            column.heading("Opened before")
            if not self._opened:
                column.note("Puzzles that you open are kept here, with your progress.")
            shown = self._pager.show(column, len(self._opened))
            place_saved_tiles(self, column, [self._opened[index] for index in shown])
