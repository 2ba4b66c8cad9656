"""Run one lesson, from its idea to practice without end. A screen only shows it."""

from enum import Enum, auto

from engine.reasoning.steps import Marking
from game.modes.lessons.course import (
    FIRST_TASKS,
    TRIAL_LESSONS,
    Shown,
    example_of,
    example_pages,
    first_task_at,
    task_of,
    worked,
)
from game.modes.lessons.drills import RULES, WHERE_TO_TRY, Drill, drill_at
from game.modes.lessons.events import GoalReached
from game.modes.lessons.exercise import Exercise
from game.play.attempt import Attempt
from game.play.commands import Command
from game.play.events import Event, Refused
from game.play.moves import Assists


class Phase(Enum):
    IDEA = auto()
    EXAMPLE = auto()
    TASK = auto()
    REFUSED = auto()  # the task goes on
    ANSWER = auto()  # the task goes on
    PROVED = auto()
    HELPED = auto()  # done, but after being told, so it has to be proved on a fresh position
    WAITING = auto()  # for `supply`


class Lesson:
    def __init__(self, lesson_id: str) -> None:
        self.id = lesson_id
        self.is_practising = False
        self.practised = 0  # positions done unaided in practice
        self.refusal: Refused | None = None
        self._spare: Drill | None = None
        self._own_drill = task_of(lesson_id)
        # What is being paged through: the example, whose first page is the idea, or an answer.
        self.pages: list[Shown | Marking | None] = []
        self.page = 0
        if lesson_id == RULES:
            self._set(self._own_drill)
        else:
            self.worked_drill = example_of(lesson_id)
            self.exercise = Exercise(lesson_id, self.worked_drill, is_guided=True)
            self.pages = [None, *example_pages(lesson_id, self.worked_drill)]
            self.phase = Phase.IDEA

    @property
    def attempt(self) -> Attempt:
        return self.exercise.attempt

    @property
    def takes_marks(self) -> bool:
        return self.phase in (Phase.TASK, Phase.REFUSED, Phase.ANSWER)

    @property
    def allows_trials(self) -> bool:
        """Only the lessons on trials offer trial marks and the Ways panel."""
        return self.id in TRIAL_LESSONS

    @property
    def shows_way_counts(self) -> bool:
        return self.id == WHERE_TO_TRY

    @property
    def first_task(self) -> int | None:
        """This says which of FIRST_TASKS is being asked for, on the first lesson's own board."""
        if self.id == RULES and self.exercise.drill is self._own_drill:
            return first_task_at(self.attempt.marks)
        return None

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        if not self.takes_marks:
            return []
        events = self.exercise.apply(command)
        match events[-1:]:
            case [Refused() as refusal]:
                self.phase, self.refusal = Phase.REFUSED, refusal
            case [GoalReached(is_unaided=True)]:
                self.phase = Phase.PROVED
                if self.is_practising:
                    self.practised += 1
            case [GoalReached()]:
                self.phase = Phase.HELPED
            case [_]:
                self.phase = Phase.TASK
        return events

    @property
    def has_pages(self) -> bool:
        return self.phase in (Phase.IDEA, Phase.EXAMPLE, Phase.ANSWER)

    def can_turn(self, by: int) -> bool:
        """Tell whether there is a page that way. The player's turn follows the example's last."""
        last = len(self.pages) - 1 if self.phase is Phase.ANSWER else len(self.pages)
        return self.has_pages and 0 <= self.page + by <= last

    def turn(self, by: int) -> None:
        if not self.can_turn(by):
            return
        self.page += by
        if self.page == len(self.pages):
            self._set(self._own_drill)
        elif self.phase is not Phase.ANSWER:
            self.phase = Phase.EXAMPLE if self.page else Phase.IDEA

    def show_answer(self) -> None:
        if not self.takes_marks:
            return
        exercise, (puzzle, solution, _, _) = self.exercise, self.exercise.drill
        if exercise.goals:
            self.worked_drill = exercise.drill._replace(step=exercise.nearest_goal)
        else:
            self.worked_drill = drill_at(self.id, puzzle, solution, self.attempt.marks)
        if self.first_task is None:
            self.pages = [*worked(self.id, self.worked_drill)]
        else:
            self.pages = [FIRST_TASKS[self.first_task]]
        self.phase, self.page, exercise.was_told = Phase.ANSWER, 0, True

    def practise(self) -> None:
        self.is_practising = True
        self.try_another()

    def try_another(self) -> None:
        """Move to a fresh position, or wait until one is supplied."""
        spare, self._spare = self._spare, None
        if spare:
            self._set(spare)
        else:
            self.phase = Phase.WAITING

    @property
    def wants_drill(self) -> bool:
        """Finding a drill is slow, so the caller runs `find_drill` and hands it to `supply`."""
        return self._spare is None

    def supply(self, drill: Drill) -> None:
        self._spare = drill
        if self.phase is Phase.WAITING:
            self.try_another()

    def _set(self, drill: Drill) -> None:
        self.exercise = Exercise(self.id, drill, is_guided=not self.is_practising)
        self.phase = Phase.TASK
