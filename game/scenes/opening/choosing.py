"""Choosing among the many puzzles of one file."""

from collections.abc import Sequence

from engine.formats.fields import Reading
from engine.rules.puzzle import Puzzle
from game.scenes.common.context import Context
from game.scenes.common.routes import showing
from game.scenes.common.scene import Scene
from game.text.formats import number, signed
from game.text.messages import say, say_count
from game.text.puzzles.names import size_name
from game.ui.paint.metrics import Shape, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.pages import Pager, header, page
from game.ui.widgets.text import Text, Type, note

_SUMS_SHOWN = 8


def first_sums(puzzle: Puzzle) -> str:
    """Write the first few row sums, by which a player knows one puzzle from another."""
    sums = ["–" if total is None else signed(total) for total in puzzle.rows[:_SUMS_SHOWN]]
    return " ".join([*sums, "…"] if puzzle.height > _SUMS_SHOWN else sums)


class ChooseScene(Scene):
    def __init__(self, context: Context, readings: Sequence[Reading]) -> None:
        super().__init__(context)
        self._readings, self._pager = readings, Pager(24)

    @property
    def title(self) -> str:
        return say("Choose a puzzle")

    def view(self, shape: Shape) -> Node:
        count = len(self._readings)
        tiles = [self._tile(place) for place in self._pager.shown(count)]
        tiles[0].is_default = True
        top = header(self.title, say_count("{count} puzzle", "{count} puzzles", count), self.back)
        return page(top, [Grid(tiles, Space.SMALL, least=Width.ASIDE), self._pager.view(count)])

    def _tile(self, place: int) -> Node:
        reading = self._readings[place]
        puzzle = reading.puzzle
        name = Text(
            say("Puzzle {number}", number=number(place + 1)), Type.LABEL, wraps=False, grow=1
        )
        return Tile(
            [
                Row([name, note(size_name(puzzle.height, puzzle.width))]),
                Text(first_sums(puzzle), Type.NOTE, Ink.QUIET, wraps=False),
            ],
            on_press=self.going_to(showing([reading])),
            id=f"puzzle/{place + 1}",
        )
