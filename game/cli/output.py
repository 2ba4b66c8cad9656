"""Write puzzles as JSON for programs and as boards for people. Both can be read back in."""

import json
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import msgspec

from engine.formats.notation import cell_id, code_of, drawn, line_id, solution_rows
from engine.reasoning.rating import Basis, Rating
from engine.reasoning.steps import Marking, Step
from engine.rules.puzzle import Puzzle
from game.modes.verdict import Verdict
from game.text.formats import number
from game.text.hints.slides import slides_of, step_sentence
from game.text.messages import say, translatable
from game.text.puzzles.names import technique_name
from game.text.puzzles.verdicts import verdict_label, why_not_unique

T = TypeVar("T")


def json_line(fields: dict[str, object]) -> str:
    """Give what `json.dumps` would. msgspec is far quicker, but leaves non-ASCII unescaped."""
    line = msgspec.json.format(msgspec.json.encode(fields), indent=0).decode()
    return line if line.isascii() else json.dumps(fields)


def as_json(verdict: Verdict, with_steps: bool) -> dict[str, object]:
    puzzle, found, rating, _ = verdict
    solution = found.solution
    fields: dict[str, object] = {"code": code_of(puzzle), "rows": puzzle.rows, "cols": puzzle.cols}
    if not puzzle.is_classic:
        fields |= {"across": puzzle.across, "down": puzzle.down}
    fields["status"] = found.status
    fields["solution"] = solution and solution_rows(solution, puzzle.width)
    if not solution:
        fields["reason"] = why_not_unique(verdict)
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
    return fields | {"text": step_sentence(puzzle, step)}


def as_text(verdict: Verdict, title: str, solved: bool, with_steps: bool) -> str:
    puzzle, found, rating, _ = verdict
    lines = [
        _heading(verdict, title or say("Puzzle")),
        code_of(puzzle),
        drawn(puzzle, found.solution if solved or with_steps else None),
    ]
    if not found.solution:
        lines.append(say("Why: {reason}", reason=why_not_unique(verdict)))
    if found.differing:
        cells = " ".join(cell_id(cell, puzzle.width) for cell in found.differing)
        lines.append(say("Two solutions differ at {cells}", cells=cells))
    if with_steps and rating:
        lines += _explained(puzzle, rating)
    return "\n".join([*lines, ""])


def _heading(verdict: Verdict, title: str) -> str:
    rating, label = verdict.rating, verdict_label(verdict)
    if not (rating and rating.effort):
        return say("{title}: {label}", title=title, label=label)
    return say(
        translatable("{title}: {label} (rated by its missing sums; effort {effort})")
        if rating.basis is Basis.DENSITY
        else translatable("{title}: {label} (rated by the techniques it needs; effort {effort})"),
        title=title,
        label=label,
        effort=rating.effort,
    )


def _explained(puzzle: Puzzle, rating: Rating) -> Iterator[str]:
    marks = puzzle.blank
    for place, step in enumerate(rating.steps, 1):
        summary, *details = slides_of(puzzle, marks, step)
        yield say(
            "Step {number}, {technique}: {text}",
            number=place,
            technique=technique_name(step.technique),
            text=summary.text,
        )
        yield from (f"    ... {slide.text}" for slide in details)
        marks = step.applied_to(marks)
    if rating.effort is None:
        yield say("The techniques go no further; the solution above was found by search.")


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    """Yield the items, and count them on a terminal once the work has taken long enough."""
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
                due = time.monotonic() + 0.1
                shown = show(say("{done} of {total}", done=number(done), total=number(total)))
    finally:
        if shown:
            show("")
