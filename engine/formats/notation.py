"""Writing puzzles as text: the code, pictures of marks, and the names of cells and lines."""

from collections.abc import Sequence
from functools import cache

from engine.rules.puzzle import Cell, Line, Mark, Marks, Puzzle, Sum

_SOLUTION_SIGNS = bytes.maketrans(bytes(Mark), b"?#.")
_BOARD_SIGNS = bytes.maketrans(bytes(Mark), b".#x")
_MARK_OF_SIGN = {".": Mark.OPEN, "#": Mark.SHADED, "x": Mark.CROSSED}


def code_of(puzzle: Puzzle) -> str:
    return f"r{'.'.join(map(_spelt, puzzle.rows))}-c{'.'.join(map(_spelt, puzzle.cols))}"


@cache
def _spelt(total: Sum) -> str:
    return "x" if total is None else str(total)


def solution_rows(solution: Marks, width: int) -> list[str]:
    """A finished board, with `#` for shaded and `.` for empty."""
    signs = bytes(solution).translate(_SOLUTION_SIGNS).decode()
    return [signs[start : start + width] for start in range(0, len(signs), width)]


def picture_of(marks: Marks) -> str:
    """A board in play, with `#` for shaded, `x` for crossed and `.` for open."""
    return bytes(marks).translate(_BOARD_SIGNS).decode()


def marks_from(picture: str) -> Marks:
    """The inverse of `picture_of`. White space is for the reader's eye and is skipped."""
    return tuple(_MARK_OF_SIGN[sign] for sign in "".join(picture.split()))


def cell_id(cell: Cell, width: int) -> str:
    return f"r{cell // width + 1}c{cell % width + 1}"


def line_id(line: Line) -> str:
    return f"{'r' if line.is_row else 'c'}{line.number}"


def drawn(puzzle: Puzzle, solution: Marks | None = None) -> str:
    """A board for a terminal. Its bars are how the reader knows to pass over these lines."""
    rows = (
        solution_rows(solution, puzzle.width) if solution else ["." * puzzle.width] * puzzle.height
    )

    def row(left: object, cells: Sequence[object], right: object = "") -> str:
        inside = "".join(f"{'-' if cell is None else cell!s:>4}" for cell in cells)
        return f"{'-' if left is None else left!s:>4} |{inside}  | {right}".rstrip()

    rule = f"-----+{'-' * (4 * puzzle.width + 2)}+---"
    body = [row(total, rows[index], index + 1) for index, total in enumerate(puzzle.rows)]
    return "\n".join([row("", puzzle.cols), rule, *body, rule, row("", range(1, puzzle.width + 1))])
