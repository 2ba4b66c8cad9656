"""Write puzzles as text: codes, boards for a terminal, marks, and the ids of cells and lines."""

import re
from collections.abc import Sequence
from functools import cache

from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE, Cell, Line, Mark, Marks, Puzzle, Sum

_SOLUTION_SIGNS = bytes.maketrans(bytes(Mark), b"?#.")
_PLAYING_SIGNS = bytes.maketrans(bytes(Mark), b".#x")
_MARK_OF_SIGN = {".": Mark.OPEN, "#": Mark.SHADED, "x": Mark.CROSSED}
_NARROWEST_COLUMN = 4
_SUMS, _WEIGHTS = (
    rf"{number}(?:\.{number}){{{SMALLEST_SIDE - 1},{LARGEST_SIDE - 1}}}"
    for number in ("(?:x|m?[0-9]{1,9})", "m?[0-9]{1,2}")
)
_DRAFT_CODE = f"r{_SUMS}-c{_SUMS}|h{_SUMS}-v{_SUMS}-a{_WEIGHTS}-d{_WEIGHTS}"


def code_of(puzzle: Puzzle) -> str:
    """Return a puzzle's code. A twist's avoids `r…-c…`, which older games would take as classic."""
    rows, cols = _dotted(puzzle.rows), _dotted(puzzle.cols)
    if puzzle.is_classic:
        return f"r{rows}-c{cols}"
    return f"h{rows}-v{cols}-a{_dotted(puzzle.across)}-d{_dotted(puzzle.down)}"


def from_code(code: str) -> Puzzle:
    """Undo `code_of` and check no rule, since a puzzle that is being typed may still break some.

    Raise ValueError for text that no puzzle has as its code.
    """
    if not re.fullmatch(_DRAFT_CODE, code):
        raise ValueError(code)
    rows, cols, *rulers = (part[1:].replace("m", "-").split(".") for part in code.split("-"))
    across, down = (tuple(map(int, ruler)) for ruler in rulers or ((), ()))
    row_sums, col_sums = (tuple(None if n == "x" else int(n) for n in ns) for ns in (rows, cols))
    puzzle = Puzzle(row_sums, col_sums, across, down)
    if (len(puzzle.down), len(puzzle.across)) != (puzzle.height, puzzle.width):
        raise ValueError(code)
    return puzzle


def _dotted(numbers: Sequence[Sum]) -> str:
    return ".".join(map(_spelt, numbers))


@cache
def _spelt(number: Sum) -> str:
    return "x" if number is None else str(number).replace("-", "m")


def solution_rows(solution: Marks, width: int) -> list[str]:
    """Write each row of a solution, with `#` for shaded and `.` for empty."""
    signs = bytes(solution).translate(_SOLUTION_SIGNS).decode()
    return [signs[start : start + width] for start in range(0, len(signs), width)]


def signs_of(marks: Marks) -> str:
    """Write marks as one string, with `#` for shaded, `x` for crossed and `.` for open."""
    return bytes(marks).translate(_PLAYING_SIGNS).decode()


def marks_from(signs: str) -> Marks:
    """Read the marks that `signs_of` wrote, passing over any white space."""
    return tuple(_MARK_OF_SIGN[sign] for sign in "".join(signs.split()))


def cell_id(cell: Cell, width: int) -> str:
    """Return a cell's id in JSON, such as `r2c3`."""
    return f"r{cell // width + 1}c{cell % width + 1}"


def line_id(line: Line) -> str:
    """Return a line's id in JSON, such as `r2` or `c3`."""
    return f"{'r' if line.is_row else 'c'}{line.number}"


def drawn(puzzle: Puzzle, solution: Marks | None = None) -> str:
    """Draw a puzzle for a terminal. Under a code, its bars tell the reader to pass over it."""
    blank = ["." * puzzle.width] * puzzle.height
    cells = solution_rows(solution, puzzle.width) if solution else blank
    longest = max([len(str(total)) for total in puzzle.sums if total], default=0)
    room = max(_NARROWEST_COLUMN, longest + 1)

    def row(left: object, middle: Sequence[object], right: object = "") -> str:
        first, *rest = [f"{'-' if each is None else each!s:>{room}}" for each in (left, *middle)]
        return f"{first} |{''.join(rest)}  | {right}".rstrip()

    rule = f"{'-' * (room + 1)}+{'-' * (room * puzzle.width + 2)}+---"
    body = map(row, puzzle.rows, cells, puzzle.down)
    return "\n".join([row("", puzzle.cols), rule, *body, rule, row("", puzzle.across)])
