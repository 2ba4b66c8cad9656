"""Puzzles as JSON for programs and as boards for people. Both can be read back in."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from engine.formats.notation import cell_id, code_of, drawn, line_id, solution_rows
from engine.reasoning.rating import Basis
from engine.reasoning.steps import Marking, Step
from engine.rules.puzzle import Puzzle
from game.model.explain import pages_of, sentence
from game.model.phrases import size_name
from game.model.verdict import Verdict

T = TypeVar("T")


def as_json(verdict: Verdict, with_steps: bool) -> dict[str, object]:
    puzzle, found, rating = verdict
    solution = found.solution
    fields: dict[str, object] = {
        "code": code_of(puzzle),
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "status": found.status,
        "solution": solution and solution_rows(solution, puzzle.width),
    }
    if not solution:
        fields["reason"] = found.reason
    fields["difficulty"] = rating and rating.difficulty.id
    fields["ladder"] = rating and rating.ladder.id
    fields["rating_basis"] = rating and rating.basis
    fields["effort"] = rating and rating.effort
    if with_steps:
        fields["steps"] = [_step(puzzle, step) for step in (rating.steps if rating else ())]
    return fields


def _step(puzzle: Puzzle, step: Step) -> dict[str, object]:
    def cells(marking: Marking) -> dict[str, object]:
        shade, empty = (
            [cell_id(c, puzzle.width) for c in part] for part in (marking.shade, marking.cross)
        )
        return {"shade": shade, "empty": empty}

    fields = {
        "technique": step.technique.id,
        "line": step.line and line_id(step.line),
        **cells(step),
    }
    if step.cases:
        fields["cases"] = [
            {
                **cells(case),
                "breaks": case.breaks and line_id(case.breaks.line),
                "chain": [{"line": line_id(link.line), **cells(link)} for link in case.chain],
            }
            for case in step.cases
        ]
    return fields | {"text": sentence(puzzle, step)}


def as_text(verdict: Verdict, title: str, solved: bool, with_steps: bool) -> str:
    puzzle, found, rating = verdict
    heading = f"{title or 'Puzzle'}: {size_name(puzzle)} {verdict.label}"
    if rating and rating.effort:
        by = "its missing sums" if rating.basis is Basis.DENSITY else "the techniques it needs"
        heading += f" (rated by {by}; effort {rating.effort})"
    lines = [
        heading,
        code_of(puzzle),
        drawn(puzzle, found.solution if solved or with_steps else None),
    ]
    if found.reason:
        lines.append(f"Why: {found.reason}")
    if found.differing:
        lines.append(
            f"Two solutions differ at {' '.join(cell_id(c, puzzle.width) for c in found.differing)}"
        )
    if with_steps and rating:
        for number, step in enumerate(rating.steps, 1):
            summary, *walk = pages_of(puzzle, step)
            lines.append(f"Step {number}, {step.technique.title}: {summary.text}")
            lines += [f"    ... {page.text}" for page in walk]
        if rating.effort is None:
            lines.append("The techniques go no further; the solution above was found by search.")
    return "\n".join([*lines, ""])


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    """Counts the items on a terminal, once the work has taken long enough to need it."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield from items
        return
    due, shown = time.monotonic() + 0.5, ""

    def show(text: str) -> str:
        print(f"\r{text:<{len(shown)}}\r", end="", file=sys.stderr, flush=True)
        return text

    try:
        for done, item in enumerate(items, 1):
            if shown and sys.stdout.isatty():
                shown = show("")
            yield item
            if time.monotonic() > due:
                due, shown = time.monotonic() + 0.1, show(f"{done:,} of {total:,}")
    finally:
        if shown:
            show("")
