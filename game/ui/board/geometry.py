"""Where a board's cells, sums and rulers are, in whole pixels so that every tile is alike."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from math import ceil, dist
from typing import NamedTuple

from pygame import FRect, Rect

from engine.rules.puzzle import Cell, Line, Puzzle
from game.ui.input import Point

_LARGEST_PITCH = 104.0
_ROOMY_PITCH = 50.0  # from here up, a note under a sum is written in words


class Areas(NamedTuple):
    board: FRect
    toolbar: FRect
    side: FRect


def areas_of(body: FRect, tools: int, snug: bool) -> Areas:
    """The side is always set apart, so that a card never covers or moves the board."""
    margin, bar = (8.0, 48.0) if snug else (28.0, 52.0)
    room = FRect(body.left + margin, body.top, body.width - 2 * margin, body.height - margin)
    gap = 6 if snug else 16
    if body.width < body.height * 1.08:
        side = room.move_to(height=max(216, room.height * 0.28), bottom=room.bottom)
        toolbar = FRect(room.left, side.top - bar - 10, room.width, bar)
        board = room.move_to(height=toolbar.top - gap - room.top)
        return Areas(board, _narrowed(toolbar, tools), side)
    side_width = min(max(room.width * 0.3, 216), 340)
    # In a very wide window, keep the board and its cards together in the middle.
    room = room.move_to(
        width=min(room.width, room.height * 1.25 + side_width + margin), centerx=room.centerx
    )
    board = FRect(room.left, room.top, room.width - side_width - margin, room.height - bar - gap)
    side = FRect(board.right + margin, room.top + (0 if snug else 12), side_width, 0)
    toolbar = FRect(room.left, room.bottom - bar, board.width, bar)
    if board.width < tools * 68:
        toolbar.width = room.width
    side.height = (board if toolbar.width > board.width else room).bottom - side.top
    return Areas(board, _narrowed(toolbar, tools), side)


def _narrowed(toolbar: FRect, tools: int) -> FRect:
    return toolbar.move_to(width=min(toolbar.width, tools * 116), centerx=toolbar.centerx)


class Geometry:
    def __init__(self, room: Rect, puzzle: Puzzle, scale: float, swap_sides: bool) -> None:
        self.puzzle, self.scale, self.swap_sides = puzzle, scale, swap_sides
        pitch = int(
            min(_LARGEST_PITCH * scale, room.width / puzzle.width, room.height / puzzle.height)
        )
        while pitch > 8 and not self._fit(room, pitch):
            pitch -= 1
        self._fit(room, pitch)

    def _fit(self, room: Rect, pitch: int) -> bool:
        scale, puzzle = self.scale, self.puzzle
        self.pitch = pitch
        self.gap = max(2, round(pitch * 0.07))
        self.radius = max(2, round(pitch * 0.14))
        self.is_roomy = pitch >= _ROOMY_PITCH * scale
        self.rim = self.gap + round(scale)
        self.sum_size = round(min(max(pitch * 0.37, 14 * scale), pitch * 0.58))
        self.note_size = round(min(max(pitch * 0.17, 11 * scale), pitch * 0.46))
        self.weight_size = round(min(max(pitch * 0.23, 12 * scale), pitch * 0.54))
        # A short row has no room for its note under the sum, so the note goes beside it.
        self.notes_beside = self.sum_size + self.note_size > pitch * 0.78
        self._sum_width = round(
            max(pitch * 0.96, (self.sum_size + self.note_size) * 1.95 * self.notes_beside)
        )
        self._sum_height = round(max(pitch * 0.84, (self.sum_size + self.note_size) * 1.24))
        self._ruler = round(self.weight_size * 1.8)
        self._space = self.rim + max(1, pitch // 12)
        inner = (pitch * puzzle.width - self.gap, pitch * puzzle.height - self.gap)
        extra = 2 * self._space + self._ruler
        self.whole = Rect(
            0, 0, inner[0] + self._sum_width + extra, inner[1] + self._sum_height + extra
        )
        self.whole.center = room.center
        before = (
            (self._ruler, self._ruler) if self.swap_sides else (self._sum_width, self._sum_height)
        )
        self.grid = Rect(
            self.whole.left + before[0] + self._space,
            self.whole.top + before[1] + self._space,
            *inner,
        )
        return room.contains(self.whole)

    @cached_property
    def cells(self) -> list[Rect]:
        left, top, side = *self.grid.topleft, self.pitch - self.gap
        places = product(range(self.puzzle.height), range(self.puzzle.width))
        return [
            Rect(left + column * self.pitch, top + row * self.pitch, side, side)
            for row, column in places
        ]

    def sum(self, line: Line) -> Rect:
        return self._beside(
            line, self._sum_width if line.is_row else self._sum_height, self.swap_sides
        )

    def weight(self, line: Line) -> Rect:
        return self._beside(line, self._ruler, not self.swap_sides)

    def _beside(self, line: Line, depth: int, at_end: bool) -> Rect:
        first, grid = self.cells[line.cells[0]], self.grid
        if line.is_row:
            left = grid.right + self._space if at_end else grid.left - self._space - depth
            return Rect(left, first.top, depth, first.height)
        top = grid.bottom + self._space if at_end else grid.top - self._space - depth
        return Rect(first.left, top, first.width, depth)

    def cell_at(self, at: Point) -> Cell | None:
        """`at` is in layout units. The gaps between tiles belong to the nearest tile."""
        column = (at[0] * self.scale - self.grid.left + self.gap / 2) // self.pitch
        row = (at[1] * self.scale - self.grid.top + self.gap / 2) // self.pitch
        inside = 0 <= row < self.puzzle.height and 0 <= column < self.puzzle.width
        return int(row * self.puzzle.width + column) if inside else None

    def sum_at(self, at: Point) -> Line | None:
        point = (at[0] * self.scale, at[1] * self.scale)
        lines = self.puzzle.lines
        return next(
            (
                line
                for line in lines
                if self.sum(line).inflate(self.gap, self.gap).collidepoint(point)
            ),
            None,
        )

    def cells_between(self, start: Point, end: Point) -> Iterator[Cell]:
        """Every cell that the pointer passed over, however fast it went."""
        steps = min(ceil(dist(start, end) * self.scale * 8 / self.pitch) + 1, 4000)
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            if (cell := self.cell_at((x, y))) is not None:
                yield cell
