"""An exercise is one position of a lesson. It judges the player's moves on that position."""

from msgspec.structs import replace

from engine.reasoning.ladder import line_steps, line_trials
from engine.reasoning.steps import Step
from engine.rules.lines import broken_lines, is_solved
from engine.rules.puzzle import Cell, Mark, marked
from game.modes.lessons import events
from game.modes.lessons.drills import RULES, WHERE_TO_TRY, Drill
from game.play.attempt import Attempt
from game.play.commands import Command, Place
from game.play.events import Event, Refused
from game.play.history import History
from game.play.moves import Assists, Move
from game.play.position import Position
from game.play.slots import Slot

# Whatever the settings: no help with what is being taught, and meeting the last sum wins.
_ASSISTS = Assists(crosses_met_lines=False, finishes=True)


class Exercise:
    def __init__(self, lesson_id: str, drill: Drill, is_guided: bool) -> None:
        self.drill = drill
        self.is_guided = is_guided  # the player is told where to look
        # Any one of them ends the exercise. With none, it takes the whole board.
        self.goals = _goals(lesson_id, drill, is_guided)
        self.was_told = False
        history = History.of([Position.of(drill.marks)])
        self.attempt = Attempt(Slot.free(drill.puzzle), drill.puzzle, history, drill.solution)

    @property
    def reached(self) -> Step | None:
        """This is the goal that has been met, if any. Of a trial, one proved cell is enough."""
        for goal in self.goals:
            enough = any if goal.cases else all
            if enough(self.attempt.marks[cell] for cell in goal.cells):
                return goal
        return None

    @property
    def is_done(self) -> bool:
        return self.attempt.is_solved or self.reached is not None

    @property
    def nearest_goal(self) -> Step:
        marks = self.attempt.marks
        return max(self.goals, key=lambda goal: len([c for c in goal.cells if marks[c]]))

    def apply(self, command: Command) -> list[Event]:
        if self.is_done:
            return []
        self.attempt, happened = self.attempt.apply(self._sparing(command), _ASSISTS, self._judge)
        # On a whole board, one slip gives too little away to count.
        if self.goals and any(isinstance(event, events.WrongGuess) for event in happened):
            self.was_told = True
        if self.is_done:
            happened.append(events.GoalReached(is_unaided=not self.was_told))
        return happened

    def _sparing(self, command: Command) -> Command:
        """Take the exercise's given marks out of a drag, so that it passes over them."""
        if isinstance(command, Place) and len(command.cells) > 1:
            own = tuple(cell for cell in command.cells if not self.drill.marks[cell])
            return replace(command, cells=own)
        return command

    def _judge(self, move: Move) -> Refused | None:
        if is_solved(move.puzzle, move.after.marks):
            return None  # the crosses that finish a board are not the player's to justify
        refusals = [self._refusal(move, cell, mark) for cell, mark in move.new_marks.items()]
        wrong = (refusal for refusal in refusals if isinstance(refusal, events.WrongGuess))
        return next(wrong, None) or next(filter(None, refusals), None)

    def _refusal(self, move: Move, cell: Cell, mark: Mark) -> Refused | None:
        puzzle, solution, given, step = self.drill
        if given[cell]:
            return events.AlreadyRight((cell,))
        if mark is Mark.OPEN:
            return None
        deciding = next((goal for goal in self.goals if cell in goal.cells), None)
        if mark is solution[cell]:
            # A trial may prove more than its goal does.
            is_welcome = deciding or not self.goals or step.cases
            return None if is_welcome else events.NotShown((cell,))
        if broken := broken_lines(puzzle, marked(move.before.marks, [cell], mark)):
            line = step.line if step.line and step.line in broken else next(iter(broken))
            return events.BreaksLine((cell,), line, broken[line])
        return events.OtherWayRound((cell,), deciding) if deciding else events.DeadEnd((cell,))


def _goals(lesson_id: str, drill: Drill, is_guided: bool) -> tuple[Step, ...]:
    puzzle, _, marks, step = drill
    if lesson_id == RULES:
        return ()
    if lesson_id == WHERE_TO_TRY:
        return (step, *(trial for trial in line_trials(puzzle, marks) if trial != step))
    if is_guided or step.cases:
        return (step,)
    return tuple(other for other in line_steps(puzzle, marks) if other.technique is step.technique)
