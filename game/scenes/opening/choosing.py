"""Choosing among the many puzzles of one file."""

from collections.abc import Sequence

from engine.formats.fields import Reading
from engine.formats.notation import code_of
from engine.rules.puzzle import Puzzle
from engine.rules.rulers import Twist
from game.scenes.common.context import Context
from game.scenes.common.routes import showing
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number, signed
from game.text.messages import say, say_count, translatable
from game.text.puzzles.names import size_name
from game.text.puzzles.twists import twist_name
from game.ui.board.miniature import Miniature
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Icon
from game.ui.widgets.pages import Pager, header, page
from game.ui.widgets.text import Text, Type, note

_SUMS_SHOWN, _PER_PAGE = 8, 18


def first_sums(puzzle: Puzzle) -> str:
    """Write the first few row sums, by which a player knows one puzzle from another."""
    sums = ["–" if total is None else signed(total) for total in puzzle.rows[:_SUMS_SHOWN]]
    return " ".join([*sums, "…"] if puzzle.height > _SUMS_SHOWN else sums)


class ChooseScene(Scene):
    name = translatable("Choose a puzzle")

    def __init__(self, context: Context, readings: Sequence[Reading]) -> None:
        super().__init__(context)
        self._readings, self._pager = readings, Pager(_PER_PAGE)

    def view(self, shape: Shape) -> Node:
        count = len(self._readings)
        tiles = [self._tile(place) for place in self._pager.shown(count)]
        tiles[0].is_default = True
        top = header(self.title, say_count("{count} puzzle", "{count} puzzles", count), self.back)
        body = [Grid(tiles, Space.SMALL, least=Width.TILE), self._pager.view(count)]
        return page(top, body, Width.BROAD)

    def _tile(self, place: int) -> Node:
        reading = self._readings[place]
        puzzle = reading.puzzle
        is_solved = self.context.progress.stats.first_win(code_of(puzzle)) is not None
        name = say("Puzzle {number}", number=number(place + 1))
        size = size_name(puzzle.height, puzzle.width)
        twist = "" if puzzle.twist is Twist.CLASSIC else twist_name(puzzle.twist)
        tick = Icon(Glyph.TICK, Ink.MET) if is_solved else None
        return Tile(
            [
                Miniature(puzzle, is_solved),
                Row([Text(name, Type.TAG, wraps=False, grow=1), tick or note(size)], Space.HAIR),
                note(twist) if twist else None,
            ],
            Space.NONE,
            on_press=self.going_to(showing([reading])),
            spoken=dotted(
                name, size, twist, first_sums(puzzle), say("Solved") if is_solved else ""
            ),
            id=f"puzzle/{place + 1}",
        )
