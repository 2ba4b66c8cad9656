"""The course lists the lessons. Each shows its idea on one board, and sets a task on another."""

from typing import NamedTuple, TypeAlias

from engine.formats.codes import puzzle_of
from engine.formats.notation import marks_from
from engine.reasoning.steps import Marking
from engine.reasoning.techniques import Technique
from engine.reasoning.walkthrough import Beat, walkthrough
from engine.reasoning.where_to_try import Prospect, lines_to_try
from engine.rules.lines import LineState, Standing, line_states
from engine.rules.puzzle import Line, Marks
from engine.rules.solve import count_solutions
from game.modes.lessons.drills import (
    MINUS_WEIGHTS,
    MISSING_SUMS,
    RULES,
    WHERE_TO_TRY,
    Drill,
    drill_at,
)

TRIAL_LESSONS = (Technique.TRY_LINE.id, WHERE_TO_TRY, Technique.TRY_CELL.id)
LESSONS = (
    RULES,
    *(each.id for each in Technique if each.id not in (*TRIAL_LESSONS, MINUS_WEIGHTS)),
    *TRIAL_LESSONS,
    MISSING_SUMS,
    MINUS_WEIGHTS,
)

_FIRST_BOARD = "r4.3.2-c3.5.1"
# What the first lesson asks for, in turn. The last cell meets the last sum.
FIRST_TASKS = (Marking((0, 2), ()), Marking((), (1,)), Marking((4, 7), ()), Marking((3,), ()))

# A code and its marks: first the worked example, then the player's turn.
_BOARDS = {
    "zero_line": (("r6.0.1.11.13-c8.5.5.10.9", ""), ("r9.7.5.4.3-c9.3.10.6.0", "")),
    "full_line": (("r15.6.8.5.5-c9.7.8.11.1", ""), ("r7.11.10.8.6-c9.15.5.8.7", "")),
    "already_enough": (
        ("r3.2.10.0.12-c3.5.9.8.5", "..#.. x#xxx ..#.. xxxxx ..#.."),
        ("r14.5.8.4.12-c5.6.4.10.11", "....# ....# ....# ....x ....#"),
    ),
    "rest_of_line": (
        ("r10.10.9.7.4-c10.5.4.12.5", "..... ..... ..... ..... xxx#x"),
        ("r5.6.12.12.7-c5.6.12.12.7", "...xx ...xx ...## ...## ...#x"),
    ),
    "single_weight": (
        ("r1.7.3.7.14-c4.10.9.9.7", "#xxxx ..... ..... ..... ....."),
        ("r7.7.7.8.6-c13.8.2.6.9", "..x.. ..#.. ..x.. ..x.. ..x.."),
    ),
    "too_big": (
        ("r5.5.9.10.7-c12.12.10.9.3", ""),
        ("r9.7.5.4.3-c9.3.10.6.0", "....x ....x ....x ....x ...xx"),
    ),
    "cannot_skip": (
        ("r7.11.10.8.6-c9.15.5.8.7", ".#... .#..# .#... .#... .#..x"),
        ("r5.7.10.6.5-c7.10.12.5.3", "..... ..... ..... ....x ....x"),
    ),
    "every_way": (
        ("r10.12.6.6.7.11-c13.7.0.8.14.8", "..x... ..x... ..x... ..x... ..x... ..x..."),
        ("r7.12.1.6.6.12-c9.10.2.11.9.6", "..x... ..#... #xxxxx ..x... ..x... ..x..."),
    ),
    "try_line": (
        ("r10.11.4.3.12-c6.7.8.8.8", "....# .#..# .x..x ...xx ...##"),
        ("r9.7.12.10.10-c6.7.8.10.13", ".x..# ...#x ...## ....# ....#"),
    ),
    WHERE_TO_TRY: (
        ("r24.21.10.15.12.14.11-c12.12.6.18.16.11.15", ".#..### " + "....... " * 5 + "..x#..."),
        (
            "r7.18.11.10.11.12.16-c25.14.9.17.5.14.14",
            "....... " * 3 + "#...... #...... #...x.. ##..x#.",
        ),
    ),
    "try_cell": (
        ("r14.18.9.11.11.17.16-c17.18.18.6.21.7.16", "....... " * 4 + "......x ......# ...x..."),
        ("r9.21.18.17.12.21.18-c16.13.17.22.15.16.19", "....... " * 6 + "...#..."),
    ),
    MISSING_SUMS: (
        ("rx.x.x.1.10-c5.10.6.5.11", "#...# x...# x...# #xxxx x...#"),
        ("r10.10.5.7.13-cx.3.x.x.11", "..... ..... ..... .x... .x..."),
    ),
    MINUS_WEIGHTS: (
        ("h3.5.4.12.2-v2.7.m3.m4.6-a1.2.m3.4.5-d1.2.m3.4.m5", "....x ...x# ....x ##x## ....x"),
        ("h7.m5.1.10.0-v8.8.7.5.5-a1.2.3.4.m5-d1.2.3.4.m5", "..... xxxx# ..... ..... ....."),
    ),
}


class MetTooSoon(NamedTuple):
    """This line has met its sum, yet some of its open weights add up to 0."""

    line: Line
    state: LineState


Shown: TypeAlias = Prospect | Beat | MetTooSoon  # one page of a worked position


def lesson_after(lesson_id: str) -> str | None:
    return next(iter(LESSONS[LESSONS.index(lesson_id) + 1 :]), None)


def example_of(lesson_id: str) -> Drill:
    """Return the worked example. The first lesson has none, as it is played from the start."""
    return _drill(lesson_id, *_BOARDS[lesson_id][0])


def task_of(lesson_id: str) -> Drill:
    code, picture = (_FIRST_BOARD, "") if lesson_id == RULES else _BOARDS[lesson_id][1]
    return _drill(lesson_id, code, picture)


def worked(lesson_id: str, drill: Drill) -> list[Shown]:
    """List the pages on which the drill's step is worked through."""
    beats = walkthrough(drill.step, drill.marks)
    if lesson_id == WHERE_TO_TRY:
        prospects = lines_to_try(drill.puzzle, drill.marks)
        return [next(each for each in prospects if each.line == drill.step.line), *beats]
    return [*beats]


def example_pages(lesson_id: str, example: Drill) -> list[Shown]:
    """List the worked step, and then a warning about each met line that may need more cells."""
    warnings = (
        MetTooSoon(line, state)
        for line, state in line_states(example.puzzle, example.marks).items()
        if state.standing is Standing.MET and not state.has_enough
    )
    return [*worked(lesson_id, example), *warnings]


def first_task_at(marks: Marks) -> int:
    """Tell which of FIRST_TASKS is next. It is read off the board, so it follows Undo."""
    undone = (n for n, task in enumerate(FIRST_TASKS) if task.applied_to(marks) != marks)
    return next(undone, len(FIRST_TASKS) - 1)


def _drill(lesson_id: str, code: str, picture: str) -> Drill:
    puzzle = puzzle_of(code)
    (solution,) = count_solutions(puzzle).solutions
    return drill_at(lesson_id, puzzle, solution, marks_from(picture) or puzzle.blank)
