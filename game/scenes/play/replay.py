"""This scene reviews a solved puzzle, through its explained solution or the player's moves."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from engine.reasoning.rating import Rating
from game.modes.sources import collection_of
from game.modes.verdict import Verdict
from game.play.attempt import Attempt
from game.play.moves import events_between
from game.play.position import Position
from game.scenes.board.page import BoardPage
from game.scenes.board.slideshow import page_count
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.system.jobs import SEARCH_SECONDS, stop_after
from game.text.hints.slides import Slide, hint_title, slides_of
from game.text.messages import say, say_count, translatable, translatable_as
from game.text.modes.attempts import board_details
from game.text.puzzles.names import technique_name
from game.ui.board.board import Board
from game.ui.board.state import BoardState
from game.ui.effects.board import animate
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node
from game.ui.widgets.buttons import action_button
from game.ui.widgets.panels import card, counter

_SECONDS_A_MOVE, _LETTERS_A_SECOND = 0.4, 32


class Still(NamedTuple):
    """A still is one page of the review: a position, and what is said about it."""

    title: str
    position: Position
    slide: Slide
    seconds: float = _SECONDS_A_MOVE  # It stays this long while the review plays by itself.


class ReplayScene(Scene):
    name = translatable("Review")

    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context)
        self._attempt, self._played = attempt, attempt.history.current.path()
        self._solution = [Still(say("Solution"), self._played[0], Slide(say("Working it out…")))]
        self._shows_mine = self._is_watching = False
        self._place, self._waited = 0, 0.0
        self.tasks.start(
            "solving",
            lambda stop: Verdict.work_out(attempt.puzzle, stop_after(SEARCH_SECONDS, stop)),
            self._solved,
        )

    @property
    def tiles(self) -> str | None:
        return collection_of(self._attempt.slot).scenery or super().tiles

    @property
    def seconds_unchanged(self) -> float:
        return self._still.seconds - self._waited if self._is_watching else 1

    def _solved(self, verdict: Verdict) -> None:
        rating, puzzle = verdict.rating, self._attempt.puzzle
        marks = puzzle.blank
        stills = [Still(say("Techniques needed"), Position.of(marks), Slide(_needed(rating)))]
        for step in rating.steps if rating else ():
            for slide in slides_of(puzzle, marks, step):
                seconds = 0.5 + len(slide.text) / _LETTERS_A_SECOND
                stills.append(Still(hint_title(step), Position.of(marks), slide, seconds))
            marks = step.applied_to(marks)
        ending = (
            say("Solved, with no guess.") if all(marks) else say("The techniques go no further.")
        )
        self._solution = [*stills, Still(say("The end"), Position.of(marks), Slide(ending))]

    @property
    def _last(self) -> int:
        return len(self._played if self._shows_mine else self._solution) - 1

    @property
    def _still(self) -> Still:
        if not self._shows_mine:
            return self._solution[self._place]
        took = say_count("You took {count} move.", "You took {count} moves.", self._last)
        return Still(say("Your moves"), self._played[self._place], Slide(took))

    def tick(self, seconds: float) -> None:
        self._waited += seconds
        if self._is_watching and self._waited >= self._still.seconds:
            self._turn(1)

    def _turn(self, by: int) -> None:
        puzzle, before = self._attempt.puzzle, self._still.position
        self._place, self._waited = min(max(self._place + by, 0), self._last), 0
        self._is_watching &= self._place < self._last
        events = events_between(puzzle, before, self._still.position)
        animate(events, puzzle, self.motion, self.effects)

    def _step(self, by: int) -> None:
        self._is_watching = False
        self._turn(by)

    def _toggle_watching(self) -> None:
        if self._place == self._last:
            self._place = 0
        self._is_watching, self._waited = not self._is_watching, 0

    def _show(self, mine: bool) -> None:
        self._shows_mine, self._place, self._is_watching = mine, 0, False

    def view(self, shape: Shape) -> Node:
        attempt, still = self._attempt, self._still
        is_won = self._place == self._last > 0 and all(still.position.marks)
        earlier, later = partial(self._step, -1), partial(self._step, 1)
        watch, glyph = (
            (say(translatable_as("stop watching", "Pause")), Glyph.PAUSE)
            if self._is_watching
            else (say("Watch"), Glyph.PLAY)
        )
        buttons = [
            action_button(
                say("Previous"), Action.PREVIOUS, earlier if self._place else None, Glyph.BACK
            ),
            action_button(watch, Action.WATCH, self._toggle_watching, glyph),
            action_button(
                say("Next"), Action.NEXT, later if self._place < self._last else None, Glyph.FORWARD
            ),
        ]
        buttons[-1].is_default = True
        views = (
            (say("Solution"), Action.SHOW_SOLUTION, False),
            (say("My moves"), Action.SHOW_MY_MOVES, True),
        )
        switch = [
            action_button(
                text, action, partial(self._show, mine), is_selected=mine == self._shows_mine
            )
            for text, action, mine in views
        ]
        corner = counter(page_count(self._place, self._last)) if self._place else None
        state = BoardState(
            attempt.puzzle, still.position, self.context.settings, still.slide, is_won
        )
        return BoardPage(
            self.title,
            board_details(attempt),
            self.back,
            Board(state),
            marks=switch,
            tools=buttons,
            card=card(still.title, Ink.CURSOR, still.slide.text, corner=corner),
            actions={Action.LEFT: earlier, Action.RIGHT: later},
        ).view(shape)


def _needed(rating: Rating | None) -> str:
    if not rating:
        return say("This puzzle is not proved to have one solution, so there is none to explain.")
    counts = Counter(step.technique for step in rating.steps)
    used = [
        say("{technique} × {times}", technique=technique_name(technique), times=counts[technique])
        for technique in sorted(counts, key=lambda technique: technique.rank)
    ]
    return "\n".join(used) or say("No technique makes a start on this puzzle.")
