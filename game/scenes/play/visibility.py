"""This module tracks whether a board can be read, since its clock runs only while it can."""

from enum import Enum, auto

SECONDS_BEFORE_VEIL = 10  # The player has this long to take a screenshot from another program.


class Cover(Enum):
    """A cover is what hides a board."""

    PAUSE = auto()  # It stays until the player resumes.
    VEIL = auto()  # It lifts by itself when the window has the focus again.


class Visibility:
    """This tracks what covers a board, and how long the board has been shown without the focus."""

    def __init__(self) -> None:
        self.cover: Cover | None = None
        self._seconds_away = 0.0

    def hide(self, cover: Cover) -> None:
        """Cover the board. A veil never replaces a pause, which the player has yet to end."""
        if self.cover is not Cover.PAUSE:
            self.cover = cover

    def show(self) -> None:
        self.cover, self._seconds_away = None, 0.0

    def pass_time(self, seconds: float, is_away: bool) -> float:
        """Return for how many of these seconds the board could be read, and veil it when due."""
        if not is_away:
            self._seconds_away = 0
            return seconds
        readable = min(seconds, SECONDS_BEFORE_VEIL - self._seconds_away)
        self._seconds_away += seconds
        if self._seconds_away >= SECONDS_BEFORE_VEIL:
            self.cover = Cover.VEIL
        return readable
