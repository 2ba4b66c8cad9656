"""Undo and Redo: every state of one thing in order, and the player's place among them.

A history never changes. A move makes a new one that shares the old one's entries, so a move and
a snapshot cost the same however long the game has been.
"""

from collections.abc import Iterable
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from game.play.position import Position

T = TypeVar("T")


class Entry(Struct, Generic[T], frozen=True, eq=False):
    """One state, linked to the one that it was made from."""

    state: T
    before: "Entry[T] | None" = None
    place: int = 0  # how many moves led here

    def then(self, state: T) -> "Entry[T]":
        return Entry(state, self, self.place + 1)

    def path(self) -> list[T]:
        """List the states from the first to this one."""
        states, entry = [self.state], self
        while entry.before:
            entry = entry.before
            states.append(entry.state)
        return states[::-1]


class UndoHistory(Struct, Generic[T], frozen=True, eq=False):
    current: Entry[T]
    last: Entry[T]  # as far as Redo goes
    _redone: "UndoHistory[T] | None" = None

    def __repr__(self) -> str:
        """Leave out the links, which run far deeper than Python can follow."""
        return f"UndoHistory(move {self.current.place} of {self.last.place}: {self.now})"

    @staticmethod
    def of(states: Iterable[T], undone: int = 0) -> "UndoHistory[T]":
        """Make the history of these states, with the last few `undone`."""
        first, *others = states
        entry = Entry(first)
        for state in others:
            entry = entry.then(state)
        history = UndoHistory(entry, entry)
        for _ in range(undone):
            history = history.undone()
        return history

    @property
    def now(self) -> T:
        return self.current.state

    @property
    def can_undo(self) -> bool:
        return self.current.before is not None

    @property
    def can_redo(self) -> bool:
        return self._redone is not None

    def then(self, state: T) -> "UndoHistory[T]":
        """Add a move, unless it changes nothing."""
        if state == self.now:
            return self
        entry = self.current.then(state)
        return UndoHistory(entry, entry)

    def undone(self) -> "UndoHistory[T]":
        return UndoHistory(self.current.before, self.last, self) if self.current.before else self

    def redone(self) -> "UndoHistory[T]":
        return self._redone or self


History: TypeAlias = UndoHistory[Position]  # of a board
