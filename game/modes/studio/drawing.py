"""A drawing is a grid of colours that a player makes. Each change gives a new drawing."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.formats.notation import marks_from, signs_of
from engine.rules.puzzle import Cell, Mark, Marks, marked
from game.modes.picture import Colour, colour_from
from game.modes.studio.fitting import SIDES, Colours
from game.modes.studio.gift import MOST_COLOURS
from game.modes.studio.shading import shading_for
from game.progress.items.work import SavedCells

T = TypeVar("T")
_shading_for = lru_cache(maxsize=4)(shading_for)


class Drawing(Struct, frozen=True):
    width: int
    colours: Colours
    chosen_marks: Marks  # Where one is open, the shading follows the colours.

    @classmethod
    def of(cls, width: int, colours: Colours) -> Self:
        return cls(width, colours, (Mark.OPEN,) * len(colours))

    @classmethod
    def from_saved(cls, saved: SavedCells) -> Self:
        """Read a saved drawing, or raise ValueError or LookupError if it is not one."""
        palette = [None, *map(colour_from, saved.palette)]
        colours = tuple(palette[place] for place in bytes.fromhex(saved.places))
        marks = marks_from(saved.marks) or (Mark.OPEN,) * len(colours)
        is_whole = saved.width in SIDES and len(colours) / saved.width in SIDES
        if not is_whole or len(marks) != len(colours) or len(saved.palette) > MOST_COLOURS:
            raise ValueError("A drawing has a bad size or too many colours.")
        return cls(saved.width, colours, marks)

    def saved(self) -> SavedCells:
        palette = self.palette
        places = {colour: place for place, colour in enumerate([None, *palette])}
        return SavedCells(
            self.width,
            tuple(bytes(colour).hex() for colour in palette),
            bytes(places[colour] for colour in self.colours).hex(),
            signs_of(self.chosen_marks) if any(self.chosen_marks) else "",
        )

    @property
    def height(self) -> int:
        return len(self.colours) // self.width

    @property
    def palette(self) -> list[Colour]:
        return sorted(filter(None, set(self.colours)))

    @property
    def shading(self) -> Marks:
        following = _shading_for(self.colours, self.width)
        return tuple(own or mark for own, mark in zip(self.chosen_marks, following, strict=True))

    def coloured(self, cells: Iterable[Cell], colour: Colour | None) -> Self:
        """Colour some cells, whose shading then follows the colours again."""
        changed = {cell for cell in cells if self.colours[cell] != colour}
        colours = tuple(colour if at in changed else old for at, old in enumerate(self.colours))
        return replace(self.with_marks(changed, Mark.OPEN), colours=colours)

    def with_marks(self, cells: Iterable[Cell], mark: Mark) -> Self:
        return replace(self, chosen_marks=marked(self.chosen_marks, cells, mark))

    def moved(self, down: int, across: int) -> "Drawing":
        """Slide the drawing. What leaves at one edge comes back at the other, so none is lost."""
        height, width = self.height, self.width
        return self._taken(
            height, width, lambda row, column: ((row - down) % height, (column - across) % width)
        )

    def resized(self, height: int, width: int) -> "Drawing":
        """Add or remove rows at the bottom and columns at the right."""
        return self._taken(height, width, lambda row, column: (row, column))

    def _taken(
        self, height: int, width: int, source: Callable[[int, int], tuple[int, int]]
    ) -> "Drawing":
        """Make a drawing of this size, taking each cell from the place that `source` gives."""
        places = (source(row, column) for row in range(height) for column in range(width))
        rows, columns = self.height, self.width
        cells = [r * columns + c if r < rows and c < columns else None for r, c in places]

        def take(values: tuple[T, ...], outside: T) -> tuple[T, ...]:
            return tuple(outside if cell is None else values[cell] for cell in cells)

        return Drawing(width, take(self.colours, None), take(self.chosen_marks, Mark.OPEN))


BLANK = Drawing.of(10, (None,) * 100)
