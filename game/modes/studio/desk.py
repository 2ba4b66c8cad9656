"""This module works on one drawing: it holds the tools, the cursor and the stroke under way."""

from collections.abc import Sequence
from enum import StrEnum, auto

from engine.rules.puzzle import Cell, Mark
from game.modes.journey.palette import PALETTE
from game.modes.picture import Colour
from game.modes.studio.drawing import Drawing
from game.modes.studio.gift import MOST_COLOURS
from game.play.history import UndoHistory

Place = tuple[int, int]  # This is a row and a column, counted from 0.


class Tool(StrEnum):
    PENCIL = auto()
    FILL = auto()
    ERASER = auto()
    PICKER = auto()
    MOVE = auto()


class Desk:
    """A stroke lasts from `press` to `lift`, and becomes one step of the history."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing, self.history = drawing, UndoHistory.of([drawing])
        self.tool, self.colour = Tool.PENCIL, PALETTE["o"]
        self.is_mirrored = self.shows_shading = False
        self.cursor: Place = (0, 0)
        self.stroke: Tool | None = None
        self._began_at, self._mark = self.cursor, Mark.SHADED

    @property
    def cell(self) -> Cell:
        return self._cell_at(self.cursor)

    @property
    def colours_on_offer(self) -> list[Colour]:
        """List the Journey's colours, and then any others that are in use."""
        others = {*self.history.now.palette, self.colour} - {*PALETTE.values()}
        return [*PALETTE.values(), *sorted(others, key=lambda colour: (sum(colour), colour))]

    @property
    def has_room_for_colour(self) -> bool:
        return len({*self.drawing.palette, self.colour}) <= MOST_COLOURS

    def choose_colour(self, colour: Colour) -> None:
        """Take up a colour, with a tool that lays it down."""
        self.colour, self.shows_shading = colour, False
        self.tool = Tool.FILL if self.tool is Tool.FILL else Tool.PENCIL

    def press(self, tool: Tool) -> None:
        """Begin a stroke at the cursor. In the shading, it changes its first cell's mark."""
        self.lift()
        if tool is Tool.PICKER:
            if colour := self.drawing.colours[self.cell]:
                self.choose_colour(colour)
            return
        self.stroke, self._began_at = tool, self.cursor
        if self.shows_shading:
            clears = tool is Tool.ERASER or self.drawing.shading[self.cell] is Mark.SHADED
            self._mark = Mark.CROSSED if clears else Mark.SHADED
        if tool is not Tool.MOVE:
            self._lay(self._patch() if tool is Tool.FILL else [self.cursor])

    def go_to(self, row: int, column: int) -> None:
        """Move the cursor as near as it can get to a place, and carry on any stroke."""
        start = self.cursor
        self.cursor = self._within(row, column)
        if self.stroke is Tool.MOVE:
            (row, column), (top, left) = self.cursor, self._began_at
            self.drawing = self.history.now.moved(row - top, column - left)
        elif self.stroke in (Tool.PENCIL, Tool.ERASER):
            self._lay(_between(start, self.cursor))

    def lift(self) -> None:
        self.stroke, self.history = None, self.history.then(self.drawing)

    def show(self, drawing: Drawing) -> None:
        """Put another drawing on the desk. It joins the history at the next `lift`."""
        self.stroke, self.drawing = None, drawing
        self.cursor = self._within(*self.cursor)

    def undo(self) -> None:
        self.lift()
        self.history = self.history.undone()
        self.show(self.history.now)

    def redo(self) -> None:
        self.lift()
        self.history = self.history.redone()
        self.show(self.history.now)

    def _within(self, row: int, column: int) -> Place:
        drawing = self.drawing
        return min(max(row, 0), drawing.height - 1), min(max(column, 0), drawing.width - 1)

    def _cell_at(self, place: Place) -> Cell:
        return place[0] * self.drawing.width + place[1]

    def _lay(self, places: Sequence[Place]) -> None:
        drawing = self.drawing
        if self.is_mirrored:
            places = [*places, *((row, drawing.width - 1 - column) for row, column in places)]
        cells = [*map(self._cell_at, places)]
        if self.shows_shading:
            self.drawing = drawing.with_marks(cells, self._mark)
        elif self.stroke is Tool.ERASER:
            self.drawing = drawing.coloured(cells, None)
        elif self.has_room_for_colour:
            self.drawing = drawing.coloured(cells, self.colour)

    def _patch(self) -> list[Place]:
        """List the places that look like the cursor's and are joined to it by their sides."""
        looks = self.drawing.shading if self.shows_shading else self.drawing.colours
        patch, seen = [self.cursor], {self.cursor}
        for row, column in patch:
            for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                place = self._within(row + down, column + across)
                if place not in seen and looks[self._cell_at(place)] == looks[self.cell]:
                    seen.add(place)
                    patch.append(place)
        return patch


def _between(start: Place, end: Place) -> list[Place]:
    """List the places on a straight line, so that a quick stroke leaves no gaps."""
    down, across = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(across), 1)
    return [
        (start[0] + round(down * step / steps), start[1] + round(across * step / steps))
        for step in range(steps + 1)
    ]
