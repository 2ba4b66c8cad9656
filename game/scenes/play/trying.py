"""This scene lets a maker play their own gift as a friend will, with nothing saved or earned."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.modes.studio.fitting import pieces_to_solve
from game.modes.studio.gift import Gift
from game.play.attempt import Attempt
from game.play.commands import Command
from game.play.events import Event, Won
from game.play.moves import Assists
from game.play.slots import Slot
from game.scenes.board import tools
from game.scenes.board.control import BoardControl
from game.scenes.board.page import BoardPage
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.play.advice_cards import AdviceCards
from game.scenes.play.adviser import Adviser
from game.scenes.play.whereabouts import map_of
from game.text.formats import dotted
from game.text.messages import say
from game.text.modes.mosaics import piece_name
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.panels import card

_DEAF_AFTER_WIN = 0.5


class TryGiftScene(Scene):
    """The scene is its own mode: it allows every move, and holds the attempt in memory alone."""

    def __init__(self, context: Context, gift: Gift) -> None:
        super().__init__(context)
        self._gift = gift
        self._waiting = pieces_to_solve(gift.picture) or [gift.picture.pieces[0]]
        self.attempt = self._first_waiting()
        self.control = BoardControl(self, self)
        self._adviser = Adviser(self, self.control, self._keep)

    def _first_waiting(self) -> Attempt:
        piece = self._waiting[0]
        return Attempt.of(Slot.opened(piece.puzzle), self._gift.picture.make(piece))

    def _keep(self, attempt: Attempt) -> None:
        self.attempt = attempt

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        self.attempt, events = self.attempt.apply(command, assists)
        return events

    def hear(self, events: Sequence[Event]) -> None:
        self._adviser.dismiss()
        if Won() in events:
            self.deaf_until = self.context.now + _DEAF_AFTER_WIN
            self.focus.reset()

    def leave(self) -> None:
        self.control.lift()

    def _go_on(self) -> None:
        del self._waiting[0]
        self.attempt = self._first_waiting()
        self._adviser.dismiss()
        self.control.deal()
        self.focus.reset()

    @property
    def title(self) -> str:
        return dotted(say("Trying it out"), say("Solved") if self.attempt.is_solved else "")

    def view(self, shape: Shape) -> Node:
        picture, piece, control = self._gift.picture, self._waiting[0], self.control
        is_solved, has_room = self.attempt.is_solved, shape.fits_three_columns
        state = replace(control.state, colours=picture.colours_of(piece))
        if self._adviser.advice:
            state = replace(state, slide=self._adviser.slide)
        where = map_of(picture, self._waiting[1 if is_solved else 0 :], piece, True, has_room)
        return BoardPage(
            say("Trying it out"),
            piece_name(piece),
            self.back,
            control.view(state, not is_solved),
            [None if has_room else where],
            tools.mark_switch(control),
            tools.undo_and_redo(control),
            action_button(say("Hint"), Action.HINT, self._adviser.hint, Glyph.BULB),
            shows_tools=not is_solved,
            card=self._card(),
            aside=where if has_room else None,
            actions=self._actions(),
        ).view(shape)

    def _actions(self) -> dict[Action, Callback]:
        closing = {Action.BACK: self._adviser.dismiss} if self._adviser.advice else {}
        return {} if self.attempt.is_solved else {**self.control.actions(), **closing}

    def _card(self) -> Node:
        if advice := self._adviser.advice:
            return AdviceCards(self, self.control, self._adviser).card(advice)
        is_solved, is_last = self.attempt.is_solved, len(self._waiting) == 1
        if is_solved and is_last:
            done = Button(
                say("Done"), face=Face.MET, is_default=True, on_press=self.back, id="done"
            )
            return card(self._gift.title or say("Solved"), Ink.GOLD, self._gift.message, [done])
        onward = action_button(say("Next board"), Action.NEXT, self._go_on)
        onward.face, onward.is_default = Face.MET if is_solved else Face.PLAIN, is_solved
        heading = say("Solved") if is_solved else say("Your own drawing")
        text = say("Nothing here is saved, and it earns no record, star or award.")
        return card(heading, Ink.GOLD, text, [None if is_last else onward])
