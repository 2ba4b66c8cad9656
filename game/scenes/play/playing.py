"""This scene plays one saved puzzle, of any collection, with its tools, cards and clock."""

from collections.abc import Sequence
from functools import partial
from math import inf

from msgspec.structs import replace

from engine.formats.notation import code_of
from engine.reasoning.where_to_try import ways_left
from game.modes.progress_events import events_of_win
from game.modes.sources import collection_of
from game.play.attempt import Attempt
from game.play.commands import Reset
from game.play.events import Event, Won
from game.play.par import UNTIMED
from game.scenes.board import tools
from game.scenes.board.control import BoardControl
from game.scenes.board.page import BoardPage
from game.scenes.board.pause import pause_view
from game.scenes.board.ways import WaysPanel
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.overviews import overview_of
from game.scenes.common.scene import Scene
from game.scenes.play.advice_cards import AdviceCards
from game.scenes.play.adviser import Adviser
from game.scenes.play.after_win import AfterWin, other_board_button
from game.scenes.play.celebration import celebrate
from game.scenes.play.coach import Coach
from game.scenes.play.remarks import can_count_ways, remark
from game.scenes.play.saved_game import SavedGame
from game.scenes.play.visibility import Cover, Visibility
from game.scenes.play.whereabouts import unwrap, whereabouts
from game.text.formats import dotted
from game.text.messages import say
from game.text.modes.attempts import board_details
from game.text.modes.titles import titles_of
from game.text.puzzles.verdicts import rating_basis
from game.ui.audio.sounds import Music
from game.ui.board.cells import COLOUR_DELAY
from game.ui.board.state import BoardState, Cue
from game.ui.board.veil import Veil
from game.ui.input.actions import Action
from game.ui.input.inputs import Signal
from game.ui.paint.backdrops import RAYS, Backdrop, rays
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape
from game.ui.paint.theme import Colour, Face, Ink
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.clock import Clock
from game.ui.widgets.pages import header, icon_button
from game.ui.widgets.panels import card

_DEAF_AFTER_WIN, _DEAF_AFTER_VEIL = 0.5, 0.3
_THINKING_DIMNESS, _REVEALED_DIMNESS, _REVEALED_RAYS = 0.84, 0.55, rays(0.55)


class PlayScene(Scene):
    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context)
        self.game = SavedGame(context, attempt, self._show_other_board)
        self.control = BoardControl(self, self.game)
        self.adviser = Adviser(self, self.control, self.game.keep)
        self._ways = WaysPanel(self, self.control)
        self._visibility, self._counts_ways = Visibility(), False
        self._collection = collection_of(attempt.slot, context.progress)
        self._after_win, self._coach = AfterWin(self, self.game), Coach(self, self.control)
        unwrap(self, attempt)

    def _show_other_board(self) -> None:
        """Forget all that belonged to the board that has just been replaced."""
        self._after_win = AfterWin(self, self.game)
        if self._visibility.cover is Cover.PAUSE or self.attempt.is_solved:
            self._visibility.show()
        self.adviser.dismiss()
        self.tasks.cancel_all()
        self.effects.clear()
        self.control.deal()
        self._renew_coach()

    def _renew_coach(self) -> None:
        self._coach = Coach(self, self.control)
        self._coach.follow()

    @property
    def attempt(self) -> Attempt:
        return self.game.attempt

    @property
    def takes_marks(self) -> bool:
        return not (self._visibility.cover or self.attempt.is_solved)

    @property
    def heading(self) -> tuple[str, str]:
        titles = titles_of(self.attempt.slot)
        return titles.puzzle, dotted(titles.place, board_details(self.attempt))

    @property
    def title(self) -> str:
        return dotted(*self.heading, say("Solved") if self.attempt.is_solved else "")

    @property
    def backdrop(self) -> Backdrop:
        """A collection's own scenery is dim while the player thinks, and lights up on the win."""
        if not (scenery := self._collection.scenery):
            return Backdrop(lights=RAYS if self.attempt.is_solved else "")
        if self.attempt.is_solved and self.motion.age(Cue.WON) >= COLOUR_DELAY:
            return Backdrop(scenery, _REVEALED_DIMNESS, _REVEALED_RAYS)
        return Backdrop(scenery, _THINKING_DIMNESS)

    @property
    def tiles(self) -> str | None:
        return self._collection.scenery or super().tiles

    @property
    def music(self) -> tuple[Music | None, int]:
        return super().music if self.context.settings.board_music else (None, 1)

    @property
    def seconds_unchanged(self) -> float:
        if not self.takes_marks:
            return 1
        if self.context.settings.show_ways and self._ways.is_waiting:
            return 0.1
        return self.game.seconds_to_next_save

    def enter(self) -> None:
        self.game.catch_up()
        self.control.follow_settings()
        self.adviser.reword()
        self._renew_coach()  # The player may be back from passing its lesson.
        if self.context.is_minimised and not self.context.has_focus:
            self._hide(Cover.VEIL)

    def leave(self) -> None:
        self.control.lift()
        self.game.keep_clock()

    def back(self) -> None:
        if overview := overview_of(self._collection, self.attempt.slot):
            self.go(overview, replace=True)
        else:
            super().back()

    def notice(self, signal: Signal) -> None:
        match signal:
            case Signal.FOCUS_LOST:
                self.leave()
            case Signal.FOCUS_GAINED:
                self._lift_veil()
                if not self.control.hand.is_down:
                    self.game.catch_up()
            case Signal.WOKE if self.context.has_focus:  # No return of the focus would lift a veil.
                self._hide(Cover.PAUSE)
            case Signal.WOKE | Signal.MINIMISED:
                self._hide(Cover.VEIL)
            case Signal.PAD_UNPLUGGED:
                self._hide(Cover.PAUSE)

    def tick(self, seconds: float) -> None:
        context = self.context
        self._ways.tick(seconds)
        if self.deaf_until == inf:  # The veil lifted in the last turn, so the board is drawn now.
            self.deaf_until = context.now + _DEAF_AFTER_VEIL
        if self.takes_marks:
            is_away = context.settings.veil_when_away and not context.has_focus
            self.game.tick(self._visibility.pass_time(seconds, is_away))
            if self._visibility.cover:
                self.tasks.after(0, self._put_board_away)  # A finished task renews the view.
        elif context.has_focus and self._visibility.cover is Cover.VEIL:
            self.tasks.after(0, self._lift_veil)  # A key or a click can be the only sign of return.

    # Hiding the board

    def _hide(self, cover: Cover) -> None:
        if not self.attempt.is_solved:
            self._visibility.hide(cover)
            self._put_board_away()

    def _put_board_away(self) -> None:
        self.pointer.let_go()
        self.focus.reset()
        self.effects.clear()
        self.leave()

    def _lift_veil(self) -> None:
        """Show the board, but ignore the click that came with the focus, which was made blind."""
        if self._visibility.cover is Cover.VEIL:
            self._resume()
            self.deaf_until = inf

    def _resume(self) -> None:
        self._visibility.show()
        self.focus.reset()

    # Events

    def hear(self, events: Sequence[Event]) -> None:
        self.adviser.dismiss()
        self._coach.follow()
        self._after_win.hear(events)
        celebrate(self, events)
        if Won() in events and (win := self.game.win):
            self.deaf_until = self.context.now + _DEAF_AFTER_WIN
            self.focus.reset()
            self.publish(events_of_win(self.attempt.slot, win, self.context.progress))

    # The view

    def view(self, shape: Shape) -> Node:
        actions: dict[Action, Callback] = {
            Action.COPY: self._copy,
            Action.PRINT_PUZZLE: self.going_to(routes.Print(self.attempt)),
        }
        if self._visibility.cover is Cover.PAUSE:
            return self._pause_view(actions)
        if self._visibility.cover is Cover.VEIL:
            return self._veiled_view(shape)
        if self.adviser.advice:
            actions[Action.BACK] = self.adviser.dismiss
        shows_ways = self.takes_marks and self.context.settings.show_ways
        slide, is_live = self.adviser.slide, not self.adviser.advice
        ways = self._ways.view(slide, is_live) if shows_ways else None
        if self.takes_marks:
            actions |= {
                Action.CHOOSE_WAY: self._go_to_ways,
                Action.COUNT_WAYS: self._toggle_counts,
                **self.control.actions(),
            }
        has_room = shape.fits_three_columns and not ways
        where = whereabouts(self._collection, self.attempt.slot, self.context.progress, has_room)
        return BoardPage(
            *self.heading,
            self.back,
            self.control.view(self._board_state(shows_ways), self.takes_marks),
            [None if has_room else where, *self._status()],
            tools.mark_switch(self.control),
            self._tools(),
            self._hint_button(),
            shows_tools=self.takes_marks,
            instead_of_tools=self._after_win.buttons(self.game.win) if self.game.win else (),
            card=None if self._ways.needs_all_room(shape) else self._card(shape),
            aside=where if has_room else ways,
            actions=actions,
            centres_card=self.game.win is not None,
        ).view(shape)

    def _veiled_view(self, shape: Shape) -> Node:
        """Keep the board's frame, with nothing in it that depends on the sums or the marks."""
        puzzle = self.attempt.puzzle
        text = say("Come back to this window, and the board is as you left it.")
        return BoardPage(
            *self.heading,
            self.back,
            Veil(puzzle.without(puzzle.lines), self.context.settings.swap_sides, id="veil"),
            self._status(),
            tools.mark_switch(self.control),
            self._tools(),
            self._hint_button(),
            shows_tools=False,
            card=card(say("The clock has stopped"), Ink.GOLD, text, id="veil_card"),
        ).view(shape)

    def _hint_button(self) -> Button:
        button = action_button(say("Hint"), Action.HINT, self.adviser.hint, Glyph.BULB)
        button.face = Face.CURSOR
        return button

    def _board_state(self, shows_ways: bool) -> BoardState:
        state, attempt = replace(self.control.state, colours=self._colours), self.attempt
        if shows_ways:
            state = self._ways.shown_on(state)
        if self.adviser.advice:  # Advice speaks of the real marks alone, so it hides trial marks.
            return replace(
                state, position=attempt.position.without_trial(), slide=self.adviser.slide
            )
        if self._counts_ways and can_count_ways(attempt, self.context.settings):
            state = replace(state, way_counts=ways_left(attempt.puzzle, attempt.position.shown))
        if not state.slide.lines and (slide := self._coach.slide):
            state = replace(state, slide=slide)
        return state

    @property
    def _colours(self) -> Sequence[Colour | None]:
        """The cells take these colours on the win, if the puzzle is a piece of a picture."""
        if not (found := self._collection.piece_at(self.attempt.slot)):
            return ()
        picture, piece = found
        # A board that was saved before its picture was redrawn is not that picture.
        return picture.colours_of(piece) if piece.puzzle == self.attempt.puzzle else ()

    def _status(self) -> list[Node | None]:
        if self.attempt.is_solved:
            return []
        clock = Clock(lambda: self.attempt.seconds, self.takes_marks, id="clock")
        pause = partial(self._hide, Cover.PAUSE)
        hides_clock = self.context.settings.hide_clock or self.attempt.slot in UNTIMED
        return [
            None if hides_clock else clock,
            icon_button("pause", say("Pause"), Glyph.PAUSE, Action.PAUSE, pause),
        ]

    def _tools(self) -> list[Button]:
        control, settings = self.control, self.context.settings
        return [
            *tools.undo_and_redo(control),
            action_button(say("Reset"), Action.RESET, control.command(Reset()), Glyph.RESET),
            *([tools.trial_switch(control, self._toggle_trial)] if settings.trial_marks else []),
            tools.ways_switch(self.context),
            action_button(say("Check"), Action.CHECK, self.adviser.check, Glyph.TICK),
        ]

    def _card(self, shape: Shape) -> Node | None:
        if self.game.win:
            return self._after_win.card(shape, self.game.win)
        if advice := self.adviser.advice:
            return AdviceCards(self, self.control, self.adviser).card(advice)
        if self._coach.is_speaking:
            return self._coach.card()
        return remark(self, self.control, self._counts_ways, self._toggle_counts)

    def _pause_view(self, actions: dict[Action, Callback]) -> Node:
        attempt = self.attempt
        places = (
            (say("Settings"), Action.SETTINGS, self.going_to(routes.Settings())),
            (say("How to play"), Action.HOW_TO_PLAY, self.going_to(routes.Help())),
            (say("Copy the code"), Action.COPY, actions[Action.COPY]),
            (say("Print this puzzle"), Action.PRINT_PUZZLE, actions[Action.PRINT_PUZZLE]),
        )
        buttons = [action_button(*place) for place in places]
        return pause_view(
            header(*self.heading, self.back),
            self._resume,
            [*buttons, other_board_button(self, self.game)],
            rating_basis(attempt.puzzle, attempt.difficulty) if attempt.solution else "",
        )

    # What the buttons do

    def _go_to_ways(self) -> None:
        self.adviser.dismiss()
        self.context.saves.change_setting("show_ways", True)
        self._ways.take_focus()

    def _toggle_trial(self) -> None:
        self.adviser.dismiss()
        self.control.hand.toggle_trial()

    def _toggle_counts(self) -> None:
        if can_count_ways(self.attempt, self.context.settings):
            self._counts_ways = not self._counts_ways
        else:
            self.context.tell(say("The ways are counted once no line decides a cell by itself."))

    def _copy(self) -> None:
        if self.game.win:
            self._after_win.share(self.game.win)
        else:
            self.context.copy(code_of(self.attempt.puzzle), say("Copied the puzzle's code."))
