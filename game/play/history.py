"""Every position of one puzzle in order, and the player's place among them.

A history never changes. A move makes a new one that shares the old one's entries, so a move and
a snapshot cost the same however long the game has been.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.play.position import Position


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    position: Position
    before: "Entry | None" = field(default=None, repr=False)
    place: int = 0  # how many moves led here

    def then(self, position: Position) -> "Entry":
        return Entry(position, self, self.place + 1)

    def path(self) -> list[Position]:
        """From the first position to this one."""
        positions, entry = [self.position], self
        while entry.before:
            entry = entry.before
            positions.append(entry.position)
        return positions[::-1]


@dataclass(frozen=True, slots=True, eq=False)
class History:
    current: Entry
    last: Entry  # as far as Redo goes
    _redone: "History | None" = field(default=None, repr=False)

    @classmethod
    def of(cls, positions: Iterable[Position], undone: int = 0) -> "History":
        first, *others = positions
        entry = Entry(first)
        for position in others:
            entry = entry.then(position)
        history = cls(entry, entry)
        for _ in range(undone):
            history = history.undone()
        return history

    @property
    def now(self) -> Position:
        return self.current.position

    @property
    def can_undo(self) -> bool:
        return self.current.before is not None

    @property
    def can_redo(self) -> bool:
        return self._redone is not None

    def then(self, position: Position) -> "History":
        """A move that changes nothing is no move."""
        if position == self.now:
            return self
        entry = self.current.then(position)
        return History(entry, entry)

    def undone(self) -> "History":
        return History(self.current.before, self.last, self) if self.current.before else self

    def redone(self) -> "History":
        return self._redone or self
