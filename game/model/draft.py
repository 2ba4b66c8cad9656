"""A puzzle being typed in."""

from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE, Line, Puzzle, Sum

_LONGEST_SUM = 3


class Draft:
    def __init__(self, puzzle: Puzzle) -> None:
        # Kept at the largest size, so that shrinking and growing again loses no sum.
        self._sums = {
            is_row: [*sums, *[None] * (LARGEST_SIDE - len(sums))]
            for is_row, sums in ((True, puzzle.rows), (False, puzzle.cols))
        }
        self._height, self._width = puzzle.height, puzzle.width
        self.select(puzzle.lines[0])

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(
            tuple(self._sums[True][: self._height]), tuple(self._sums[False][: self._width])
        )

    def select(self, line: Line) -> None:
        self.line, self._typed = line, ""

    def advance(self, places: int) -> None:
        lines = self.puzzle.lines
        self.select(lines[(lines.index(self.line) + places) % len(lines)])

    def type_digit(self, digit: str) -> None:
        """The first digit replaces what was there."""
        self._typed = (self._typed if len(self._typed) < _LONGEST_SUM else "") + digit
        self._set(int(self._typed))

    def erase(self) -> None:
        total = self.puzzle.sum_of(self.line)
        if total is None:
            self.advance(-1)
            return
        self._typed = str(total)[:-1]
        self._set(int(self._typed) if self._typed else None)

    def leave_missing(self) -> None:
        self._typed = ""
        self._set(None)

    def clear(self) -> None:
        self._sums = {is_row: [None] * LARGEST_SIDE for is_row in self._sums}
        self.select(self.puzzle.lines[0])

    def can_resize(self, rows: int, columns: int) -> bool:
        return all(
            SMALLEST_SIDE <= side <= LARGEST_SIDE
            for side in (self._height + rows, self._width + columns)
        )

    def resize(self, rows: int, columns: int) -> None:
        self._height, self._width = self._height + rows, self._width + columns
        alike = [line for line in self.puzzle.lines if line.is_row == self.line.is_row]
        self.select(alike[min(self.line.number, len(alike)) - 1])

    def _set(self, total: Sum) -> None:
        self._sums[self.line.is_row][self.line.number - 1] = total
