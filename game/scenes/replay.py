"""After a win: the engine's explained solution, or the player's own moves."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from engine.reasoning.rating import Rating
from game.model.attempt import Attempt
from game.model.explain import Page, pages_of
from game.model.phrases import counted
from game.model.position import Position
from game.model.verdict import Verdict
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.system.jobs import SEARCH_SECONDS, Job, after
from game.ui.board.geometry import areas_of
from game.ui.board.look import Look
from game.ui.board.motion import Change, Motion
from game.ui.board.view import place_board
from game.ui.buttons import Button
from game.ui.cards import Card, place_card
from game.ui.input import Input, Key
from game.ui.keys import Action
from game.ui.layout import Layout
from game.ui.pages import header, is_snug
from game.ui.toolbar import place_toolbar

_SECONDS_A_MOVE, _LETTERS_A_SECOND = 0.4, 32


class Frame(NamedTuple):
    title: str
    position: Position
    page: Page
    seconds: float  # how long it stays when watching


class ReplayScene(Scene):
    title = "Replay"

    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context)
        self._attempt = attempt
        played = attempt.history.positions[: attempt.history.place + 1]
        self._mine = [
            Frame(
                "Your moves",
                position,
                Page(
                    f"Move {n} of {len(played) - 1}."
                    if n
                    else f"You took {counted(len(played) - 1, 'move')}.",
                    (),
                    {},
                ),
                _SECONDS_A_MOVE,
            )
            for n, position in enumerate(played)
        ]
        self._solution = [Frame("Solution", played[0], Page("Working it out…", (), {}), 1)]
        self._motion = Motion(attempt.puzzle)
        self._shows_mine = self._is_watching = False
        self._place, self._waited = 0, 0.0
        self.work(
            "solving",
            lambda stop: Verdict.reach(attempt.puzzle, after(SEARCH_SECONDS, stop)),
            self._solved,
        )

    def _solved(self, job: Job[Verdict]) -> None:
        rating, puzzle = job.result().rating, self._attempt.puzzle
        marks = puzzle.blank
        self._solution = [
            Frame("Techniques needed", Position.of(marks), Page(_needed(rating), (), {}), 1)
        ]
        for step in rating.steps if rating else ():
            for page in pages_of(puzzle, step):
                self._solution.append(
                    Frame(
                        step.technique.title,
                        Position.of(marks),
                        page,
                        0.5 + len(page.text) / _LETTERS_A_SECOND,
                    )
                )
            marks = step.applied_to(marks)
        ending = "Solved, with no guess." if all(marks) else "The techniques go no further."
        self._solution.append(Frame("The end", Position.of(marks), Page(ending, (), {}), 0))

    @property
    def _frames(self) -> list[Frame]:
        return self._mine if self._shows_mine else self._solution

    @property
    def is_moving(self) -> bool:
        return self._motion.is_moving(self.context.now)

    def _turn(self, frames: int) -> None:
        before = self._frames[self._place].position.shown
        self._place, self._waited = min(max(self._place + frames, 0), len(self._frames) - 1), 0
        self._is_watching &= self._place < len(self._frames) - 1
        self.is_stale = True
        if not self.context.settings.reduced_motion:
            change = Change.between(
                self._attempt.puzzle, before, self._frames[self._place].position.shown
            )
            self._motion.follow(change, self.context.now)

    def _step(self, frames: int) -> None:
        self._is_watching = False
        self._turn(frames)

    def _toggle_watching(self) -> None:
        self._is_watching = not self._is_watching
        if self._is_watching:
            self._turn(-self._place if self._place == len(self._frames) - 1 else 0)

    def _show(self, mine: bool) -> None:
        self._shows_mine, self._place, self._is_watching = mine, 0, False

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._is_watching and self._waited >= self._frames[self._place].seconds:
            self._turn(1)

    def intercept(self, event: Input, ui: Layout) -> bool:
        if steps := event in (Key("Left"), Key("Right")):
            self._step(1 if event == Key("Right") else -1)
        return steps

    def build(self, ui: Layout) -> None:
        attempt, frame, last = self._attempt, self._frames[self._place], len(self._frames) - 1
        areas = areas_of(header(ui, self.title, attempt.subtitle, self.back), 5, is_snug(ui))
        is_won = self._place == last > 0 and all(frame.position.marks)
        place_board(
            ui,
            areas.board,
            Look(attempt.puzzle, frame.position, self.context.settings, frame.page, is_won),
            self._motion,
        )
        tools = [
            Button("Previous", Action.PREVIOUS, partial(self._step, -1) if self._place else None),
            Button("Pause" if self._is_watching else "Watch", "W", self._toggle_watching),
            Button("Next", Action.NEXT, partial(self._step, 1) if self._place < last else None),
        ]
        switch = [
            Button(label, label[0], partial(self._show, mine), "bare").lit(mine == self._shows_mine)
            for label, mine in (("Solution", False), ("My moves", True))
        ]
        place_toolbar(ui, areas.toolbar, switch, tools)
        ui.first_focus = "Next"
        place_card(
            ui,
            areas.side,
            Card(
                frame.title,
                "hint",
                frame.page.text,
                corner=f"{self._place}/{last}" if self._place else "",
            ),
        )


def _needed(rating: Rating | None) -> str:
    if not rating:
        return "This puzzle is not proved to have one solution, so there is none to explain."
    counts = Counter(step.technique for step in rating.steps)
    used = [
        f"{technique.title} × {counts[technique]}"
        for technique in sorted(counts, key=lambda t: t.rank)
    ]
    return "\n".join(used) or "No technique makes a start on this puzzle."
