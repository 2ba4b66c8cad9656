"""The coach introduces a lesson on the puzzle that first needs it, with that board as example.

It gives no hint, so it costs no star. It ends once the player has made the step, or skips it.
"""

from functools import partial

from engine.reasoning.hints import LONGEST_HINT, wrong_marks
from engine.reasoning.ladder import trial_step
from engine.reasoning.steps import Marking, Step
from engine.reasoning.where_to_try import is_stalled, lines_to_try
from engine.rules.lines import broken_lines
from engine.rules.puzzle import Cell, Line, Mark, Marks
from game.modes.examples import line_example, line_to_start_with, with_implied_crosses
from game.modes.introductions import introduced_key, lesson_due
from game.modes.lessons.course import TRIAL_LESSONS
from game.modes.lessons.drills import MISSING_SUMS, RULES, WHERE_TO_TRY
from game.modes.sources import collection_of
from game.play.attempt import Attempt
from game.play.commands import Rewind
from game.scenes.board.control import BoardControl
from game.scenes.board.slideshow import Slideshow
from game.scenes.board.tools import lesson_button
from game.scenes.common.scene import Scene
from game.text.formats import sentences
from game.text.hints.slides import Slide, ghosts_of, prospect_slide, slides_of
from game.text.hints.trials import why_this_cell
from game.text.messages import say
from game.text.modes.coaching import astray, coaching
from game.text.modes.lessons import lesson_title
from game.text.puzzles.names import LineName
from game.ui.board.state import NO_SLIDE
from game.ui.input.actions import Action
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.panels import card

_SEARCH = "coach"


class Coach:
    """This follows a board and points out an example. It is silent if no lesson is due."""

    def __init__(self, scene: Scene, control: BoardControl) -> None:
        self._scene, self._control = scene, control
        self._lesson = lesson_due(self._attempt.slot, scene.context.progress) or ""
        self._step: Step | None = None
        self._show: Slideshow | None = None
        self._found_on = self._attempt.marks
        self._implied: tuple[Cell, ...] = ()  # The example assumes these crosses.

    @property
    def _attempt(self) -> Attempt:
        return self._control.mode.attempt

    @property
    def is_speaking(self) -> bool:
        """The coach speaks while a lesson is due, but gives way to a broken line or a trial."""
        attempt = self._attempt
        in_trial = self._control.hand.in_trial or attempt.position.has_trial
        is_due = bool(self._lesson) and not (attempt.is_solved or attempt.can_finish)
        return is_due and not (in_trial or broken_lines(attempt.puzzle, attempt.marks))

    @property
    def slide(self) -> Slide | None:
        if not (self._show and self.is_speaking):
            return None
        # The sums go on following the player's marks, unless a trial is being walked through.
        return self._show.slide if self._show.place else self._show.slide._replace(marks=None)

    def follow(self) -> None:
        """Catch up with the board: end the lesson if its step is made, or find a new example."""
        marks, solution = self._attempt.marks, self._attempt.solution
        self._scene.tasks.cancel(_SEARCH)
        if self._is_step_made and self._lesson != RULES:
            self._finish()
        if not (self._lesson and solution):
            self._step = self._show = None
        elif wrong := wrong_marks(marks, solution):
            self._lead_back(wrong)
        elif not self._step or self._is_step_made or not self._still_holds:
            self._find_example()

    @property
    def _is_step_made(self) -> bool:
        """A player who does without crosses has made the step once its cells are shaded."""
        if not (step := self._step):
            return False
        wanted = Marking(step.shade, ()) if step.shade and self._implied else step
        return wanted.applied_to(self._attempt.marks) == self._attempt.marks

    @property
    def _still_holds(self) -> bool:
        """The example holds until a mark that it reasons from is taken back."""
        pairs = zip(self._found_on, self._attempt.marks, strict=True)
        return all(now is was for was, now in pairs if was)

    def _lead_back(self, wrong: list[Cell]) -> None:
        """Point out wrong marks. On a harder picture, do so only if they spoil an example."""
        is_told = self._show or self._lesson not in (*TRIAL_LESSONS, MISSING_SUMS)
        text = astray(self._attempt.puzzle, self._attempt.marks, wrong)
        self._step = None
        self._show = Slideshow([Slide(text, wrong=tuple(wrong))]) if is_told else None

    def _find_example(self) -> None:
        puzzle, marks, slot = self._attempt.puzzle, self._attempt.marks, self._attempt.slot
        self._step = self._show = None
        if self._lesson not in TRIAL_LESSONS:
            if example := line_example(puzzle, marks, collection_of(slot).lessons_at(slot)):
                self._explain(*example)
            return
        *_, known = with_implied_crosses(puzzle, marks)
        if is_stalled(puzzle, known) and self._lesson == WHERE_TO_TRY:
            if best := lines_to_try(puzzle, known):
                self._present([prospect_slide(best[0])], known, best[0].line)
        elif is_stalled(puzzle, known):
            search = partial(trial_step, puzzle, known, LONGEST_HINT, ())
            self._scene.tasks.start(_SEARCH, search, partial(self._searched, known))

    def _searched(self, known: Marks, step: Step | None) -> None:
        if step and step.technique.id == self._lesson:
            self._explain(step, known)

    def _explain(self, step: Step, known: Marks) -> None:
        first, *others = slides_of(self._attempt.puzzle, known, step)
        first = first._replace(text=sentences(why_this_cell(step), first.text))
        self._step = step
        self._present([first, *others], known, None if step.cases else step.line)

    def _present(self, slides: list[Slide], known: Marks, line: Line | None) -> None:
        """Show the slides, with a ghost for each cross that they assume in the line, or in any."""
        self._found_on = self._attempt.marks
        implied = Marking.between(self._found_on, known).cross
        self._implied = tuple(cell for cell in implied if not line or cell in line.cells)
        ghosts = ghosts_of(Marking((), self._implied))
        self._show = Slideshow([each._replace(ghosts={**ghosts, **each.ghosts}) for each in slides])

    def _finish(self) -> None:
        self._scene.context.saves.remember(introduced_key(self._lesson), True)
        self._lesson = ""

    @property
    def _filled(self) -> list[Line]:
        marks, lines = self._attempt.marks, self._attempt.puzzle.lines
        return [line for line in lines if all(marks[cell] is Mark.SHADED for cell in line.cells)]

    @property
    def _line_to_start_with(self) -> Line | None:
        """A beginner who is told to play on, at a blank board, is also told where."""
        is_waiting = not (self._show or self._lesson in (*TRIAL_LESSONS, MISSING_SUMS))
        puzzle, marks = self._attempt.puzzle, self._attempt.marks
        return line_to_start_with(puzzle) if is_waiting and marks == puzzle.blank else None

    def _astray_card(self, text: str, solution: Marks) -> Node:
        rewind = self._control.command(Rewind(solution))
        buttons = [
            action_button(say("Take it back"), Action.REWIND, rewind, face=Face.GOLD),
            self._skip(say("Skip")),
        ]
        return card(say("Not quite"), Ink.GOLD, text, buttons, id="coach")

    def card(self) -> Node:
        lesson, show = self._lesson, self._show
        if show and show.slide.wrong and (solution := self._attempt.solution):
            return self._astray_card(show.slide.text, solution)
        example = show.slides[0].text if show else ""
        if example and self._implied:
            example = sentences(say("Cells with a faint cross are already ruled out."), example)
        text = coaching(lesson, self._step, example, self._filled, self._scene.context.uses_pad)
        if start := self._line_to_start_with:
            text = sentences(text, say("Start with {line}.", line=LineName(start)))
        close = self._skip(say("Got it") if lesson in (MISSING_SUMS, WHERE_TO_TRY) else say("Skip"))
        title = say("New: {lesson}", lesson=lesson_title(lesson))
        book = lesson_button(self._scene, lesson)
        return (show or Slideshow([NO_SLIDE])).card(title, Ink.GOLD, text, [close], book, "coach")

    def _skip(self, text: str) -> Button:
        return action_button(text, Action.SKIP, self._finish)
