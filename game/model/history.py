"""Every position of one puzzle in order, and the player's place among them."""

from dataclasses import dataclass

from game.model.position import Position


@dataclass
class History:
    positions: list[Position]
    place: int = 0

    @property
    def now(self) -> Position:
        return self.positions[self.place]

    @property
    def can_undo(self) -> bool:
        return self.place > 0

    @property
    def can_redo(self) -> bool:
        return self.place < len(self.positions) - 1

    def move_to(self, position: Position) -> None:
        if position != self.now:
            self.place += 1
            self.positions[self.place :] = [position]

    def undo(self) -> None:
        self.place -= self.can_undo

    def redo(self) -> None:
        self.place += self.can_redo

    def remember(self, positions: list[Position]) -> None:
        """Put positions from elsewhere at the start, so that Undo can still reach them."""
        known = set(self.positions)
        if unknown := [each for each in dict.fromkeys(positions) if each not in known]:
            self.positions[:0] = [self.positions[0], *unknown]
            self.place += len(unknown) + 1
