"""The twelve lessons. Each shows its idea on one board, then sets it as a task on another."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.formats.codes import puzzle_of
from engine.formats.notation import marks_from
from engine.reasoning.hints import find_hint
from engine.reasoning.steps import Marking, Step
from engine.reasoning.techniques import Technique
from engine.rules.solve import count_solutions
from game.model.exercise import Stage, drill_stage
from game.model.explain import Page, pages_of
from game.model.practice import MISSING_SUMS, RULES, Drill
from game.model.wording import IDEAS

_FIRST_BOARD = "r4.3.2-c3.5.1"
# What to say, the line to light, and the board once it is done.
_FIRST_STEPS = (
    (
        "Row 1 must make its sum of 4. Each cell is worth its grey column number, which is its "
        "weight. Tap the two cells whose weights add up to 4.",
        0,
        "#.# ... ...",
    ),
    (
        "Teal means that the sum is met. The cell that is left must stay empty, so cross it: "
        "select Cross and tap it, or right-click it.",
        0,
        "#x# ... ...",
    ),
    (
        "Columns work the same way, with the grey row numbers as weights. Column 2 must make 5. "
        "Select Shade, then tap the cells that make it.",
        4,
        "#x# .#. .#.",
    ),
    (
        "Now finish the board: shade what is still needed, and cross every other cell.",
        None,
        "#x# ##x x#x",
    ),
)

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
    "try_cell": (
        ("r14.18.9.11.11.17.16-c17.18.18.6.21.7.16", "....... " * 4 + "......x ......# ...x..."),
        ("r9.21.18.17.12.21.18-c16.13.17.22.15.16.19", "....... " * 6 + "...#..."),
    ),
    MISSING_SUMS: (
        ("rx.x.x.1.10-c5.10.6.5.11", "#...# x...# x...# #xxxx x...#"),
        ("r10.10.5.7.13-cx.3.x.x.11", "..... ..... ..... .x... .x..."),
    ),
}


class Lesson(NamedTuple):
    id: str
    title: str
    idea: str

    @property
    def key(self) -> str:
        """Where it is saved that the player has finished it."""
        return f"lesson/{self.id}"

    def drills(self) -> list[Drill]:
        return [_drill(code, picture) for code, picture in _BOARDS.get(self.id, ())]

    def stages(self) -> Sequence[Stage]:
        if self.id == RULES:
            return _rules_stages()
        example, task = self.drills()
        pages = [Page(self.idea, (), {}), *pages_of(example.puzzle, example.step)]
        shown = [Stage(example.puzzle, example.solution, example.marks, page) for page in pages]
        return [*shown, drill_stage(task, is_guided=True)]


_ALL = (
    Lesson(RULES, "The rules", "Shade cells so that each line's weights add up to its sum."),
    *(Lesson(technique.id, technique.title, IDEAS[technique]) for technique in Technique),
    Lesson(
        MISSING_SUMS,
        "Missing sums",
        "A dash is a sum that is not given. It is not 0: the lines that cross it decide its cells.",
    ),
)
LESSONS = {lesson.id: lesson for lesson in _ALL}


def _drill(code: str, picture: str) -> Drill:
    puzzle = puzzle_of(code)
    marks, (solution,) = marks_from(picture) or puzzle.blank, count_solutions(puzzle).solutions
    step = find_hint(puzzle, marks, solution)
    assert isinstance(step, Step)
    return Drill(puzzle, solution, marks, step)


def _rules_stages() -> list[Stage]:
    puzzle, solution = puzzle_of(_FIRST_BOARD), marks_from(_FIRST_STEPS[-1][2])
    stages, marks = [], puzzle.blank
    for text, line, picture in _FIRST_STEPS:
        after = marks_from(picture)
        goal = Marking.between(marks, after)
        page = Page(text, () if line is None else (puzzle.lines[line],), {})
        stages.append(Stage(puzzle, solution, marks, page, (goal,)))
        marks = after
    return stages
