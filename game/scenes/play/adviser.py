"""This module works out the advice of Hint and Check, as data. `advice_cards.py` shows it."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.reasoning.hints import Hint, quick_hint, wrong_marks
from engine.reasoning.steps import Step
from engine.rules.lines import LineState, broken_lines
from engine.rules.puzzle import Cell, Line, Marks
from game.play.attempt import Attempt
from game.play.commands import ApplyHint
from game.play.hinting import COMPARE, FoundHint, help_kind, search_hint
from game.scenes.board.control import BoardControl
from game.scenes.board.slideshow import Slideshow
from game.scenes.common.scene import Scene
from game.system.jobs import SEARCH_SECONDS, stop_after
from game.text.hints.slides import Slide, nudge, slides_of
from game.ui.audio.sounds import Sound
from game.ui.board.state import NO_SLIDE

_SEARCH = "hint"


class Searching(Struct, frozen=True):
    """A hint is being looked for in the background."""


class NoHint(Struct, frozen=True):
    """The search for a hint ran out of time."""


class Nudged(Struct, frozen=True):
    """The player is shown where to look, but not yet why."""

    step: Step
    slide: Slide


class Explained(Struct, frozen=True):
    """A hint is explained, and can now be applied."""

    hint: Hint
    slideshow: Slideshow


class Checked(Struct, frozen=True):
    """Check has listed the broken lines, by the rules alone."""

    broken: Mapping[Line, LineState]


class Compared(Struct, frozen=True):
    """The marks have been compared with the solution, which counts as a hint."""

    solution: Marks
    wrong: tuple[Cell, ...]
    is_shown: bool


Advice: TypeAlias = Searching | NoHint | Nudged | Explained | Checked | Compared


class Adviser:
    """This answers Hint and Check, and passes `keep` the attempt whenever help was given."""

    def __init__(
        self, scene: Scene, control: BoardControl, keep: Callable[[Attempt], None]
    ) -> None:
        self._scene, self._control, self._keep = scene, control, keep
        self.advice: Advice | None = None

    @property
    def _attempt(self) -> Attempt:
        return self._control.mode.attempt

    @property
    def slide(self) -> Slide:
        """This is what the advice points at on the board."""
        match self.advice:
            case Nudged(slide=slide):
                return slide
            case Explained(slideshow=slideshow):
                return slideshow.slide
            case Checked(broken):
                return Slide("", broken=tuple(broken))
            case Compared(wrong=wrong, is_shown=True):
                return Slide("", wrong=wrong)
        return NO_SLIDE

    def dismiss(self) -> None:
        self._scene.tasks.cancel(_SEARCH)
        self.advice = None

    def reword(self) -> None:
        """Put the advice into words again, since the language may have changed."""
        puzzle, marks = self._attempt.puzzle, self._attempt.marks
        match self.advice:
            case Nudged(step):
                self.advice = Nudged(step, nudge(puzzle, step))
            case Explained(hint, slideshow):
                slideshow.slides = slides_of(puzzle, marks, hint)

    def hint(self) -> None:
        """Take the hint one stage further: show where to look, say why, or make the marks."""
        match self.advice:
            case Searching():
                pass
            case Nudged(step):
                self._explain(step)
            case Explained(hint):
                self._control.run(ApplyHint(hint.applied_to(self._attempt.marks)))
            case _:
                self._find()

    def check(self) -> None:
        self.dismiss()
        self.advice = Checked(broken_lines(self._attempt.puzzle, self._attempt.marks))

    def compare(self, solution: Marks, is_shown: bool = False) -> None:
        self._keep(self._attempt.with_help(COMPARE))
        self.advice = Compared(
            solution, tuple(wrong_marks(self._attempt.marks, solution)), is_shown
        )

    def _find(self) -> None:
        attempt, touched = self._attempt, self._control.hand.touched
        solution = attempt.solution
        if solution and (hint := quick_hint(attempt.puzzle, attempt.marks, solution, touched)):
            self._offer(hint, attempt)
            return
        self.advice = Searching()
        self._scene.tasks.start(
            _SEARCH,
            lambda cancelled: search_hint(attempt, touched, stop_after(SEARCH_SECONDS, cancelled)),
            self._searched,
        )

    def _searched(self, found: FoundHint | None) -> None:
        attempt = self._attempt
        if not found:
            self.advice = NoHint()
        elif attempt.solution:
            self._offer(found.hint, attempt)
        else:
            self._offer(found.hint, replace(attempt, hinted_from=found.solution))

    def _offer(self, hint: Hint, attempt: Attempt) -> None:
        context = self._scene.context
        context.speaker.play(Sound.HINT)
        if isinstance(hint, Step) and context.settings.nudge_first:
            self.advice = Nudged(hint, nudge(attempt.puzzle, hint))
        else:
            self._explain(hint)
        self._keep(attempt.with_help(help_kind(hint)))

    def _explain(self, hint: Hint) -> None:
        slides = slides_of(self._attempt.puzzle, self._attempt.marks, hint)
        self.advice = Explained(hint, Slideshow(slides))
