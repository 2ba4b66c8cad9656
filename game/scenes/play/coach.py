"""The coach introduces a lesson on the puzzle that first needs it, with that board as example.

It gives no hint, so it costs no star. It ends once the player has made the step, or skips it.
"""

from functools import partial

from engine.reasoning.hints import LONGEST_HINT, wrong_marks
from engine.reasoning.ladder import line_step, trial_step
from engine.reasoning.steps import Step
from engine.reasoning.where_to_try import is_stalled, lines_to_try
from engine.rules.lines import broken_lines, line_states
from engine.rules.puzzle import Line, Mark
from game.modes.introductions import introduced_key, lesson_due
from game.modes.lessons.course import TRIAL_LESSONS
from game.modes.lessons.drills import MISSING_SUMS, RULES, WHERE_TO_TRY
from game.modes.sources import collection_of
from game.play.attempt import Attempt
from game.scenes.board.control import BoardControl
from game.scenes.board.slideshow import Slideshow
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.system.jobs import Job
from game.text.hints.slides import Slide, prospect_slide, slides_of
from game.text.messages import say
from game.text.modes.coaching import coaching
from game.text.modes.lessons import lesson_title
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import icon_button
from game.ui.widgets.panels import card, counter

_SEARCH = "coach"


class Coach:
    """This follows a board and points out an example. It is silent if no lesson is due."""

    def __init__(self, scene: Scene, control: BoardControl) -> None:
        self._scene, self._control = scene, control
        self._lesson = lesson_due(self._attempt.slot, scene.context.progress) or ""
        self._step: Step | None = None
        self._show: Slideshow | None = None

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
        marks, step = self._attempt.marks, self._step
        self._scene.tasks.cancel(_SEARCH)
        if step and step.applied_to(marks) == marks and self._lesson != RULES:
            self._finish()
        solution = self._attempt.solution
        if not (self._lesson and solution) or wrong_marks(marks, solution):
            self._step = self._show = None
        elif not (step and step.applied_to(marks) != marks and self._still_holds):
            self._find_example()

    @property
    def _still_holds(self) -> bool:
        """The example holds until a mark that it reasons from is taken back."""
        then = self._show.slides[0].marks if self._show else None
        pairs = zip(then or (), self._attempt.marks, strict=False)
        return all(now is was for was, now in pairs if was)

    def _find_example(self) -> None:
        puzzle, marks = self._attempt.puzzle, self._attempt.marks
        self._step = self._show = None
        if self._lesson not in TRIAL_LESSONS:
            taught = collection_of(self._attempt.slot).lessons_at(self._attempt.slot)
            steps = (line_step(line, state) for line, state in line_states(puzzle, marks).items())
            examples = [step for step in steps if step and step.technique.id in taught]
            self._explain(min(examples, key=lambda step: step.technique.rank, default=None))
        elif is_stalled(puzzle, marks) and self._lesson == WHERE_TO_TRY:
            best = lines_to_try(puzzle, marks)[:1]
            self._show = Slideshow([prospect_slide(best[0])]) if best else None
        elif is_stalled(puzzle, marks):
            search = partial(trial_step, puzzle, marks, LONGEST_HINT, ())
            self._scene.tasks.start(_SEARCH, search, self._searched)

    def _searched(self, job: Job[Step | None]) -> None:
        if (step := job.result()) and step.technique.id == self._lesson:
            self._explain(step)

    def _explain(self, step: Step | None) -> None:
        if step:
            slides = slides_of(self._attempt.puzzle, self._attempt.marks, step)
            self._step, self._show = step, Slideshow(slides)

    def _finish(self) -> None:
        self._scene.context.saves.remember(introduced_key(self._lesson), True)
        self._lesson = ""

    @property
    def _filled(self) -> list[Line]:
        marks, lines = self._attempt.marks, self._attempt.puzzle.lines
        return [line for line in lines if all(marks[cell] is Mark.SHADED for cell in line.cells)]

    def card(self) -> Node:
        lesson, show = self._lesson, self._show
        texts = [coaching(lesson, self._step, show.slides[0].text if show else "", self._filled)]
        texts += [slide.text for slide in show.slides[1:]] if show else []
        study = self._scene.going_to(Study(lesson))
        book = icon_button("lesson", say("Lesson"), Glyph.BOOK, Action.LESSON, study)
        has_no_step = lesson in (MISSING_SUMS, WHERE_TO_TRY)
        close = say("Got it") if has_no_step else say("Skip")
        return card(
            say("New: {lesson}", lesson=lesson_title(lesson)),
            Ink.GOLD,
            texts[show.place if show else 0],
            [
                *(show.buttons() if show else ()),
                Button(close, action=Action.SKIP, on_press=self._finish, id="skip"),
            ],
            corner=counter(show.count) if show and show.count else book,
            room_for=texts,
            id="coach",
        )
