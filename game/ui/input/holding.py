"""A key or a button that is held down either repeats, or paints until it is let go."""

from collections.abc import Hashable, Iterator

from game.ui.input.actions import PAINTS_WHILE_HELD, REPEATS_WHILE_HELD
from game.ui.input.inputs import Asked, Edit

_REPEAT_DELAY = 0.3


class Holding:
    """This knows what is held on one device. pygame would repeat Space along with the arrows."""

    def __init__(self, interval: float) -> None:
        self._interval, self._repeat_at = interval, 0.0
        self.repeating: tuple[Hashable, Asked | Edit] | None = None
        self.painting: Hashable = None

    def press(self, key: Hashable, asked: Asked | Edit, now: float) -> None:
        self.repeating, self._repeat_at = (key, asked), now + _REPEAT_DELAY
        if isinstance(asked, Asked):
            again = tuple(action for action in asked.actions if action in REPEATS_WHILE_HELD)
            self.repeating = (key, Asked(again, asked.is_from_pad)) if again else None
            if PAINTS_WHILE_HELD.intersection(asked.actions):
                self.painting = key

    def let_go(self, key: Hashable) -> bool:
        """Stop a key's repeat, and return whether it was painting."""
        if self.repeating and self.repeating[0] == key:
            self.repeating = None
        if was_painting := key == self.painting:
            self.painting = None
        return was_painting

    def let_all_go(self) -> None:
        self.repeating = self.painting = None

    def repeats(self, now: float) -> Iterator[Asked | Edit]:
        if self.repeating and now >= self._repeat_at:
            self._repeat_at = now + self._interval
            yield self.repeating[1]
