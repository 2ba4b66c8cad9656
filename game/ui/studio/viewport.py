"""This module works out which part of a drawing is in view, and where its cells fall."""

from pygame import Rect

from game.modes.studio.desk import Place
from game.ui.input.inputs import Point

_ZOOM_STEP, _FEWEST_CELLS = 1.4, 8


class Viewport:
    """A viewport outlasts the nodes. The easel fits it to its room at each layout."""

    def __init__(self) -> None:
        self.steps = 0  # It is zoomed in by this many steps from showing everything.
        self._middle = (0.0, 0.0)  # This is measured in cells, across and then down.
        self.fit(Rect(0, 0, 1, 1), 1, 1)

    def fit(self, room: Rect, height: int, width: int) -> None:
        """Set the pitch, the `whole` drawing's rectangle, and the `opening` that shows it."""
        self._room, self._size = room, (height, width)
        while self.steps and not self._allows(self.steps):
            self.steps -= 1
        fitting = min(room.width / width, room.height / height)
        self.pitch = pitch = max(int(fitting * _ZOOM_STEP**self.steps), 1)
        self.whole = Rect(0, 0, width * pitch, height * pitch)
        self.opening = self.whole.clip((0, 0), room.size).move_to(center=room.center)
        wanted = self.opening.move_to(center=[round(cells * pitch) for cells in self._middle])
        seen = wanted.clamp(self.whole)
        if seen != wanted:
            self._middle = (seen.centerx / pitch, seen.centery / pitch)
        self.whole.topleft = (self.opening.left - seen.left, self.opening.top - seen.top)

    def resize(self, height: int, width: int) -> None:
        self.fit(self._room, height, width)

    def _allows(self, steps: int) -> bool:
        return steps >= 0 and max(self._size) / _ZOOM_STEP**steps >= _FEWEST_CELLS

    def can_zoom(self, steps: int) -> bool:
        return self.steps + steps == 0 or self._allows(self.steps + steps)

    def rect_of(self, place: Place, height: int = 1, width: int = 1) -> Rect:
        pitch = self.pitch
        left, top = self.whole.left + place[1] * pitch, self.whole.top + place[0] * pitch
        return Rect(left, top, width * pitch, height * pitch)

    def place_at(self, at: Point) -> Place:
        """Return the place in view that is nearest to a point."""
        x, y = Rect(at, (1, 1)).clamp(self.opening).topleft
        return (y - self.whole.top) // self.pitch, (x - self.whole.left) // self.pitch

    def zoom(self, steps: int, at: Point) -> None:
        """Zoom in or out, keeping still whatever is at a point."""
        if self.can_zoom(steps):
            pitch, (x, y) = self.pitch, (at[0] - self.whole.left, at[1] - self.whole.top)
            self.steps += steps
            self.resize(*self._size)
            growth = self.pitch / pitch
            self.pan(self.whole.left + x * growth - at[0], self.whole.top + y * growth - at[1])

    def pan(self, across: float, down: float) -> None:
        """Look further across and down, by so many pixels."""
        x, y = self._middle
        self._middle = (x + across / self.pitch, y + down / self.pitch)
        self.resize(*self._size)

    def bring_into_view(self, place: Place) -> None:
        around = self.rect_of(place).inflate(2 * self.pitch, 2 * self.pitch)
        inside = around.clamp(self.opening)
        self.pan(around.left - inside.left, around.top - inside.top)
