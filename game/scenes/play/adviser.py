"""Hint and Check: what they have found, and the card that says so."""

from collections.abc import Callable
from functools import partial

from engine.core.network import ShouldStop, Stopped
from engine.reasoning.hints import Hint, Reveal, WrongMark, find_hint, quick_hint, wrong_marks
from engine.reasoning.steps import Step
from engine.rules.lines import broken_lines
from engine.rules.puzzle import Line, Mark, Marks, Puzzle
from engine.rules.solve import nearest_solution
from game.model.explain import Page, nudge, pages_of, title_of
from game.model.pen import Pen
from game.model.phrases import counted
from game.model.wording import why_broken
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.scenes.common.walk import Walk
from game.system.jobs import SEARCH_SECONDS, Job, after
from game.ui.board.look import NO_PAGE
from game.ui.buttons import Button
from game.ui.cards import Card
from game.ui.keys import Action

_SEARCH = "hint"
# What each is recorded as, and the button that applies it.
_NOT_STEPS = {Reveal: ("reveal", "Reveal"), WrongMark: ("wrong_mark", "Clear it")}
_COMPARE_KEY, _REWIND_KEY = "V", "B"


class Adviser:
    def __init__(self, scene: Scene, pen: Pen, save: Callable[[], None]) -> None:
        self._scene, self._pen, self._save = scene, pen, save
        self.dismiss()

    def dismiss(self) -> None:
        self._scene.cancel(_SEARCH)
        self._card: Callable[[], Card] | None = None
        self._on_hint_key: Callable[[], None] = self._find
        self._walk = Walk([NO_PAGE])

    @property
    def card(self) -> Card | None:
        return self._card() if self._card else None

    @property
    def page(self) -> Page:
        return self._walk.page

    def hint(self) -> None:
        self._on_hint_key()

    @property
    def _trial_note(self) -> str:
        return " Your trial marks are set aside meanwhile." if self._pen.position.has_pencil else ""

    def _close(self, label: str = "Close") -> Button:
        return Button(label, Action.BACK, self.dismiss)

    def _say(self, title: str, tone: str, page: Page, *offered: Button) -> None:
        self.dismiss()
        self._walk = Walk([page])
        self._card = partial(Card, title, tone, page.text, [*offered, self._close()])

    def _count(self, kind: str) -> None:
        self._pen.attempt.count_help(kind)
        self._save()

    def _find(self) -> None:
        attempt, touched = self._pen.attempt, self._pen.touched
        puzzle, marks, solution = attempt.puzzle, attempt.marks, attempt.solution
        if solution and (hint := quick_hint(puzzle, marks, solution, touched)):
            self._found(hint)
            return
        self._say("Hint", "hint", Page("Looking for the next step…", (), {}))
        self._on_hint_key = lambda: None
        self._scene.work(
            _SEARCH, partial(_search, puzzle, marks, solution, touched), self._searched
        )

    def _searched(self, job: Job[Hint | None]) -> None:
        if hint := job.result():
            self._found(hint)
        else:
            text = (
                "The search found no solution in ten seconds, "
                "so it has no step that it can vouch for."
            )
            self._say("No hint", "hint", Page(text, (), {}))

    def _found(self, hint: Hint) -> None:
        context = self._scene.context
        context.sound("hint")
        self._count(hint.technique.id if isinstance(hint, Step) else _NOT_STEPS[type(hint)][0])
        if isinstance(hint, Step) and context.settings.nudge_first:
            explain = partial(self._explain, hint)
            self._say(
                "Nudge",
                "hint",
                nudge(self._pen.attempt.puzzle, hint),
                Button("Tell me", Action.HINT, explain, "strong"),
            )
            self._on_hint_key = explain
        else:
            self._explain(hint)

    def _explain(self, hint: Hint) -> None:
        pages = pages_of(self._pen.attempt.puzzle, hint)
        pages[0] = pages[0]._replace(text=pages[0].text + self._trial_note)
        walk = self._walk = Walk(pages)
        verb = "Apply" if isinstance(hint, Step) else _NOT_STEPS[type(hint)][1]
        lesson = self._scene.link(Study(hint.technique.id)) if isinstance(hint, Step) else None
        tone = "red" if isinstance(hint, WrongMark) else "hint"
        offered = [Button(verb, Action.HINT, self.hint, "strong"), self._close("Dismiss")]
        self._card = lambda: Card(
            title_of(hint),
            tone,
            walk.page.text,
            [*walk.buttons, *offered],
            lesson,
            walk.corner,
            siblings=walk.texts,
        )
        self._on_hint_key = lambda: self._pen.apply(hint.applied_to(self._pen.attempt.marks))

    def check(self) -> None:
        attempt = self._pen.attempt
        broken = broken_lines(attempt.puzzle, attempt.marks)
        offered = []
        if attempt.solution and any(attempt.marks):
            offered = [
                Button("Compare (a hint)", _COMPARE_KEY, partial(self._compare, attempt.solution))
            ]
        if broken:
            title = "One sum is broken" if len(broken) == 1 else f"{len(broken)} sums are broken"
            text = "\n".join(why_broken(line, state) for line, state in broken.items())
        else:
            still_open = attempt.marks.count(Mark.OPEN)
            title, text = (
                "No sum is broken",
                f"{counted(still_open, 'cell')} {'is' if still_open == 1 else 'are'} still open.",
            )
            text += " A mark can be wrong and break nothing yet." if offered else ""
        text += self._trial_note
        self._say(
            title, "red" if broken else "cursor", Page(text, (), {}, broken=tuple(broken)), *offered
        )

    def _compare(self, solution: Marks, reveal: bool = False) -> None:
        self._count("compare")
        wrong = wrong_marks(self._pen.attempt.marks, solution)
        if not wrong:
            self._say(
                "No wrong marks", "teal", Page("Every mark agrees with the solution.", (), {})
            )
            return
        text = "Rewind takes the board back to just before your first mistake."
        show = None if reveal else partial(self._compare, solution, reveal=True)
        self._say(
            counted(len(wrong), "wrong mark"),
            "red",
            Page(text, (), {}, wrong=tuple(wrong) if reveal else ()),
            Button("Show wrong marks", _COMPARE_KEY, show),
            Button("Rewind", _REWIND_KEY, partial(self._pen.rewind, solution)),
        )


def _search(
    puzzle: Puzzle,
    marks: Marks,
    solution: Marks | None,
    touched: tuple[Line, ...],
    cancelled: ShouldStop,
) -> Hint | None:
    should_stop = after(SEARCH_SECONDS, cancelled)
    try:
        solution = solution or nearest_solution(puzzle, marks, should_stop)
    except Stopped:
        return None
    return find_hint(puzzle, marks, solution, touched, should_stop) if solution else None
