"""Choosing among the many puzzles of one file."""

from collections.abc import Sequence

from engine.formats.fields import Reading
from game.model.phrases import counted, size_name
from game.scenes.common.context import Context
from game.scenes.common.routes import Preview
from game.scenes.common.scene import Scene
from game.ui import buttons
from game.ui.fonts import Weight
from game.ui.layout import Layout, inset, strip
from game.ui.pages import Pager, header, page


class Choosing(Scene):
    title = "Choose a puzzle"

    def __init__(self, context: Context, readings: Sequence[Reading]) -> None:
        super().__init__(context)
        self._readings, self._pager = readings, Pager(24)

    def build(self, ui: Layout) -> None:
        ui.first_focus = "Puzzle 1"
        with page(
            ui, header(ui, self.title, counted(len(self._readings), "puzzle"), self.back)
        ) as column:
            shown = self._pager.show(column, len(self._readings))
            for rect, index in zip(
                column.grid(len(shown), column.fitting(220), 64, 8), shown, strict=True
            ):
                reading, inside = self._readings[index], inset(rect, 14, 9)
                buttons.tile(ui, rect, f"Puzzle {index + 1}", self.link(Preview(reading)))
                ui.text(strip(inside, 0, 24), f"Puzzle {index + 1:,}", 17, weight=Weight.BOLD)
                ui.text(
                    strip(inside, 0, 24),
                    size_name(reading.puzzle),
                    15,
                    ui.theme.quiet,
                    align="right",
                )
                rows = ["–" if total is None else str(total) for total in reading.puzzle.rows]
                while ui.width_of(" ".join(rows), 14) > inside.width:
                    rows[-2:] = ["…"]
                ui.text(strip(inside, 26, 20), " ".join(rows), 14, ui.theme.quiet)
