"""Free play: a fresh puzzle of any kind, and those still in progress."""

from game.model.slots import FREE
from game.scenes.common.context import Context
from game.scenes.common.kind_picker import KindPicker
from game.scenes.common.puzzle_tiles import place_saved_tiles
from game.scenes.common.routes import Start
from game.scenes.common.scene import Scene
from game.ui.buttons import Button
from game.ui.layout import Layout
from game.ui.pages import Pager, header, page


class FreePlay(Scene):
    title = "Free play"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picker = KindPicker(context.saves, "free_play/kind")

    def enter(self) -> None:
        self._unfinished, self._pager = self.context.saves.rows_in_progress(f"{FREE}/"), Pager(12)
        self.settle()

    def settle(self) -> None:
        self.context.supply.prepare(self._picker.kind)

    def build(self, ui: Layout) -> None:
        ui.first_focus = "New puzzle"
        with page(
            ui, header(ui, self.title, self._picker.kind.title, self.back), widest=780
        ) as column:
            self._picker.place(column)
            column.buttons(Button("New puzzle", "G", self.link(Start(self._picker.kind)), "strong"))
            if self._unfinished:
                column.heading("In progress")
                shown = self._pager.show(column, len(self._unfinished))
                place_saved_tiles(self, column, [self._unfinished[index] for index in shown])
