"""Knowing a puzzle by its answer, so that help given on any copy of it counts for them all."""

from engine.formats.notation import signs_of
from engine.rules.puzzle import Marks
from game.progress.items.base import Order, Saved


class AnswerShown(Saved, frozen=True, tag="answer"):
    """A note that a solution was shown away from its board: on paper, or after a run."""

    id: str
    order: Order


def answer_forms(solution: Marks, width: int) -> tuple[str, str]:
    """Spell a solution as a saved board does, and again with its rows and columns swapped."""
    signs = signs_of(solution)
    return signs, "".join(signs[column::width] for column in range(width))


def answer_id(solution: Marks, width: int) -> str:
    return min(answer_forms(solution, width))
