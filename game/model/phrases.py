"""Small pieces of English that many screens share."""

from collections.abc import Sequence
from datetime import date

from engine.reasoning.rating import Basis, tier_by_density
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Cell, Puzzle


def listed(items: Sequence[object], joiner: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def cell_name(puzzle: Puzzle, cell: Cell) -> str:
    row, column = puzzle.lines_through(cell)
    return f"{row.name}, {column.name}"


def size_name(puzzle: Puzzle) -> str:
    return f"{puzzle.height}×{puzzle.width}"


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def day_name(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def rating_basis(puzzle: Puzzle, difficulty: Tier) -> str:
    if difficulty is Tier.UNRATED:
        return "Unrated: the ten techniques cannot finish it."
    if Basis.of(puzzle) is Basis.LADDER:
        return f"Rated {difficulty.title} by the hardest technique that it needs."
    missing = counted(puzzle.missing, "missing sum")
    if difficulty > tier_by_density(puzzle):
        return (
            f"Rated {difficulty.title}: the techniques it needs count for more than its {missing}."
        )
    return f"Rated {difficulty.title} by its {missing}."
