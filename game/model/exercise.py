"""One stage of a lesson, and the judging of the player's moves on it."""

from typing import NamedTuple

from engine.reasoning.ladder import line_step
from engine.reasoning.steps import Marking, Step
from engine.reasoning.techniques import Tier
from engine.rules.lines import LineState, broken_lines, line_states
from engine.rules.puzzle import Cell, Mark, Marks, Puzzle, marked
from game.model.attempt import Attempt
from game.model.explain import Page, ghosts_of, nudge, pages_of, sentence
from game.model.history import History
from game.model.phrases import listed
from game.model.position import Position
from game.model.practice import Drill
from game.model.slots import Slot
from game.model.wording import why_broken


class Stage(NamedTuple):
    puzzle: Puzzle
    solution: Marks
    marks: Marks
    page: Page
    goals: tuple[Marking, ...] = ()  # any one of them ends the stage; with none it is only read


def drill_stage(drill: Drill, is_guided: bool) -> Stage:
    puzzle, step = drill.puzzle, drill.step
    where, name = nudge(puzzle, step), step.technique.title
    goals: tuple[Step, ...] = (step,)
    if step.cases:
        what = f"the ways of {step.line.name}" if step.line else "the cell with the question mark"
        page = where._replace(
            text=f"Try {what}, with trial marks if you like. Then mark a cell that you have proved."
        )
    elif is_guided:
        page = where._replace(
            text=f"Your turn. {where.text} Mark every cell that {name} decides there."
        )
    else:
        page = Page(
            f"Find a line where {name} applies, and mark every cell that it decides.", (), {}
        )
        steps = (line_step(line, state) for line, state in line_states(puzzle, drill.marks).items())
        goals = tuple(other for other in steps if other and other.technique is step.technique)
    return Stage(puzzle, drill.solution, drill.marks, page, goals)


class Exercise:
    def __init__(self, stage: Stage, marks: Marks | None = None) -> None:
        self.stage = stage
        history = History([Position.of(marks or stage.marks)])
        self.attempt = Attempt(
            Slot.free(stage.puzzle), stage.puzzle, stage.solution, Tier.EASY, history
        )

    @property
    def reached(self) -> Marking | None:
        """The goal that the player has met. Of a trial, one proved cell is enough."""
        marks = self.attempt.marks
        for goal in self.stage.goals:
            enough = any if isinstance(goal, Step) and goal.cases else all
            if enough(marks[cell] for cell in goal.cells):
                return goal
        return None

    def answer(self) -> list[Page]:
        goal = max(
            self.stage.goals, key=lambda goal: sum(bool(self.attempt.marks[c]) for c in goal.cells)
        )
        if isinstance(goal, Step):
            return pages_of(self.stage.puzzle, goal)
        to_do = {
            cell: ghost for cell, ghost in ghosts_of(goal).items() if not self.attempt.marks[cell]
        }
        return [self.stage.page._replace(ghosts=to_do)]

    def judge(self) -> Page | None:
        """Take back whatever was wrong in the last move, and say why."""
        stage, position = self.stage, self.attempt.history.now
        refused = {
            c: why for c, mark in enumerate(position.marks) if (why := self._objection(c, mark))
        }
        kept = tuple(
            stage.marks[c] if c in refused else mark for c, mark in enumerate(position.marks)
        )
        self.attempt.history = History([position.with_marks(kept)])
        if not refused:
            return None
        cell, why = next(iter(refused.items()))
        return stage.page._replace(text=why, wrong=(cell,))

    def _objection(self, cell: Cell, mark: Mark) -> str:
        stage = self.stage
        if stage.marks[cell]:
            return (
                ""
                if mark is stage.marks[cell]
                else "That mark is already right. Work on the open cells."
            )
        if mark is Mark.OPEN:
            return ""
        deciding = next((goal for goal in stage.goals if cell in goal.cells), None)
        first = stage.goals[0]
        if mark is stage.solution[cell]:
            if deciding or not isinstance(first, Step) or first.cases:
                return ""
            return (
                f"That happens to be right, but {first.technique.title} does not show it. "
                f"{nudge(stage.puzzle, first).text}"
            )
        if broken := broken_lines(stage.puzzle, marked(stage.marks, [cell], mark)):
            line = next((line for line in stage.page.lines if line in broken), next(iter(broken)))
            why = why_broken(line, broken[line])
            return f"With that mark, {why[0].lower()}{why[1:]} Try again."
        if isinstance(deciding, Step):
            return f"It is the other way round. {sentence(stage.puzzle, deciding)}"
        return f"Nothing forces that mark, and it leads to a dead end. {self._ways_through(cell)}"

    def _ways_through(self, cell: Cell) -> str:
        stage = self.stage
        if isinstance(first := stage.goals[0], Step):
            return nudge(stage.puzzle, first).text
        lines = [(line, total) for line, total in stage.puzzle.printed if cell in line.cells]
        needs = [
            f"{line.name} needs {LineState.of(line, total, stage.marks).need}"
            for line, total in lines
        ]
        return f"Here {listed(needs)}: try another line first."
