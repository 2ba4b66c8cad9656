"""This module counts the solutions of a puzzle from elsewhere, and then starts playing it."""

from collections.abc import Callable
from datetime import date
from functools import partial

from msgspec.structs import replace

from engine.core.network import ShouldStop
from engine.formats.notation import code_of
from engine.rules.puzzle import Cell, Mark, Puzzle
from engine.rules.rulers import is_ruler
from engine.rules.solve import Status
from game.modes.sources import can_make, own_slot_of
from game.modes.verdict import Verdict
from game.play.commands import Place
from game.play.position import Position
from game.play.slots import Slot
from game.scenes.common.routes import Play, Route, Start
from game.scenes.common.scene import Scene
from game.system.jobs import SEARCH_SECONDS, stop_after
from game.text.formats import sentences
from game.text.hints.slides import GhostMark, Slide
from game.text.messages import say
from game.text.puzzles.verdicts import verdict_details, verdict_headline
from game.ui.board.state import BoardState
from game.ui.input.actions import Action
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.panels import card

_INKS = {Status.UNIQUE: Ink.MET, Status.NONE: Ink.BROKEN}


def _count(puzzle: Puzzle, today: date, cancelled: ShouldStop) -> tuple[Verdict, Slot | None]:
    """Return the verdict, with the puzzle's slot if it is one of the game's own."""
    verdict = Verdict.work_out(puzzle, stop_after(SEARCH_SECONDS, cancelled))
    if not verdict.rating:
        return verdict, None
    return verdict, own_slot_of(puzzle, today, cancelled)


class Counting:
    """This counts in the background, and gives its scene the board, card and Play button."""

    def __init__(
        self, scene: Scene, puzzle: Puzzle, on_verdict: Callable[[Verdict], object] | None = None
    ) -> None:
        self._scene, self.puzzle, self._on_verdict = scene, puzzle, on_verdict
        self.verdict: Verdict | None = None
        self._own_slot: Slot | None = None
        self._when_done: Callback | None = None
        if is_ruler(puzzle.across) and is_ruler(puzzle.down):
            scene.tasks.start("counting", partial(_count, puzzle, scene.context.today), self._done)
        else:  # Its weights are still being typed.
            scene.tasks.cancel("counting")

    def _done(self, counted: tuple[Verdict, Slot | None]) -> None:
        self.verdict, self._own_slot = counted
        if self._when_done:
            self._when_done()
        if self._on_verdict:
            self._on_verdict(self.verdict)

    @property
    def is_our_own(self) -> bool:
        """This is true of a level or a dated puzzle, which is played from its own save."""
        return self._own_slot is not None

    def add_to_clock(self, seconds: float, even_if_new: bool) -> bool:
        """Add time to the puzzle's own clock, and say whether there was one to add it to."""
        if not (self.verdict and self.verdict.is_playable):
            return False
        context, fresh = self._scene.context, self.verdict.attempt()
        slot = self._own_slot or context.progress.slot_holding(code_of(self.puzzle))
        if not (slot or even_if_new):
            return False
        attempt = context.saves.attempt(slot := slot or fresh.slot) or replace(fresh, slot=slot)
        context.saves.keep(attempt.later_by(seconds))
        return True

    def play(self, shaded: tuple[Cell, ...] = ()) -> None:
        """Play the puzzle with these cells shaded, as soon as the count is in."""
        if not self.verdict:
            self._when_done = partial(self.play, shaded)
        elif self.verdict.is_playable:
            self._scene.go(self._route(self.verdict, shaded), replace=True)

    def _route(self, verdict: Verdict, shaded: tuple[Cell, ...]) -> Route:
        context = self._scene.context
        slot = self._own_slot or context.progress.slot_holding(code_of(self.puzzle))
        saved = context.saves.attempt(slot) if slot else None
        takes_shading = bool(shaded) and slot == Slot.opened(self.puzzle)
        if slot and (saved or can_make(slot)) and not takes_shading:
            return Start(slot)
        attempt = saved or verdict.attempt()
        # The shading is one move, so that Undo brings back a board that was already begun.
        carried = attempt.apply(Place(shaded, Mark.SHADED), context.settings.assists).attempt
        if carried is attempt or carried.is_solved:
            return Play(attempt)
        return Play(
            context.saves.keep(replace(carried, begun_on=carried.begun_on or context.today))
        )

    def board_state(self, shows_differences: bool = True) -> BoardState:
        differing = self.verdict.found.differing if self.verdict and shows_differences else []
        slide = Slide("", (), dict.fromkeys(differing, GhostMark(Mark.OPEN)))
        return BoardState(
            self.puzzle, Position.of(self.puzzle.blank), self._scene.context.settings, slide
        )

    def play_button(self, shaded: tuple[Cell, ...] = ()) -> Button:
        verdict = self.verdict
        is_playable = not verdict or verdict.is_playable
        text = say("Play anyway") if verdict and is_playable and not verdict.rating else say("Play")
        play = partial(self.play, shaded) if is_playable else None
        return action_button(text, Action.GO, play, face=Face.MET)

    def card(self, notice: str, *buttons: Node | None) -> Node:
        if not (verdict := self.verdict):
            text = say("Counting its solutions, for ten seconds at most.")
            return card(say("Checking"), Ink.CURSOR, text, buttons)
        ink = _INKS.get(verdict.found.status, Ink.GOLD)
        return card(
            verdict_headline(verdict), ink, sentences(verdict_details(verdict), notice), buttons
        )
