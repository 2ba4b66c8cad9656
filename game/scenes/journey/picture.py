"""Playing a picture. Its name and its colours are a secret until the win."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.modes.journey.chapters import chapters, picture_at
from game.play.attempt import Attempt
from game.play.events import Event
from game.progress.stats import Win
from game.scenes.common.context import Context
from game.scenes.common.journey import journey_so_far
from game.scenes.common.routes import Journey, Start
from game.scenes.journey.coach import Coach
from game.scenes.play.playing import PlayScene
from game.scenes.play.winning import celebrate, win_card
from game.text.attempts import board_details
from game.text.formats import dotted
from game.text.journey import chapter_title, picture_name
from game.text.messages import say
from game.text.names import slot_title
from game.ui.audio.sounds import Sound
from game.ui.board.cells import COLOUR_DELAY, SWEEP_SECONDS
from game.ui.board.state import BOARD, BoardState, Cue
from game.ui.effects.particles import FESTIVE, Sparks
from game.ui.input.actions import Action
from game.ui.paint.backdrops import Backdrop, rays
from game.ui.paint.metrics import Shape
from game.ui.paint.theme import Face
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button

_NEWS_DELAY = 2
_THINKING_VEIL, _REVEALED_VEIL, _RAYS = 0.84, 0.55, rays(0.55)


class PictureScene(PlayScene):
    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context, attempt)
        picture = picture_at(attempt.slot)
        assert picture
        self.picture, self._coach = picture, Coach(self, self.control, picture)

    @property
    def heading(self) -> tuple[str, str]:
        details = dotted(chapter_title(self.picture.chapter), board_details(self.attempt))
        return slot_title(self.picture.slot), details

    @property
    def backdrop(self) -> Backdrop:
        """The chapter stands far back while the player thinks, and lights up for the reveal."""
        if self.attempt.is_solved and self.motion.age(Cue.WON) >= COLOUR_DELAY:
            return Backdrop(self.picture.chapter.id, _REVEALED_VEIL, _RAYS)
        return Backdrop(self.picture.chapter.id, _THINKING_VEIL)

    def enter(self) -> None:
        """The player may be back from passing the lesson."""
        super().enter()
        self._call_coach()

    def _show_other_board(self) -> None:
        super()._show_other_board()
        self._call_coach()

    def _call_coach(self) -> None:
        self._coach = Coach(self, self.control, self.picture)
        self._coach.follow()

    def back(self) -> None:
        self.go(Journey(self.picture), replace=True)

    def hear(self, events: Sequence[Event]) -> None:
        super().hear(events)
        self._coach.follow()

    def board_state(self, shows_ways: bool) -> BoardState:
        state = super().board_state(shows_ways)
        if not (self.adviser.advice or state.slide.lines) and (slide := self._coach.slide):
            state = replace(state, slide=slide)
        drawing = self.picture.drawing
        # A board saved before its picture was redrawn is not that picture.
        return replace(state, colours=drawing.colours) if state.puzzle == drawing.puzzle else state

    def _card(self, shape: Shape) -> Node | None:
        if self._coach.is_speaking and not self.adviser.advice:
            return self._coach.card()
        return super()._card(shape)

    def celebrate(self, win: Win) -> None:
        self.tasks.after(COLOUR_DELAY, partial(self.context.speaker.play, Sound.REVEAL))
        confetti = Sparks(BOARD, FESTIVE, count=60, reach=190, seconds=1.5)
        self.effects.add(confetti, COLOUR_DELAY + SWEEP_SECONDS / 2)
        celebrate(self, win, is_occasion=False, delay=COLOUR_DELAY)
        if not win.is_replay:
            self._announce_a_new_chapter()

    def _announce_a_new_chapter(self) -> None:
        journey = journey_so_far(self.context.progress)
        before = replace(journey, solved=journey.solved - {self.picture.id})
        for chapter in chapters()[self.picture.chapter_number :]:
            if journey.is_chapter_open(chapter) and not before.is_chapter_open(chapter):
                news = say("A new chapter is open: {chapter}", chapter=chapter_title(chapter))
                self.tasks.after(_NEWS_DELAY, partial(self.context.tell, news))

    def win_card(self, shape: Shape, win: Win) -> Node:
        journey, picture = journey_so_far(self.context.progress), self.picture
        following = journey.next_picture(picture)
        go: Callback
        if journey.is_complete(picture.chapter) or not following:
            text, go = say("See the chapter"), self.back
        elif self.context.settings.reduced_motion:
            text, go = say("Next picture"), self.link(Start(following.slot), replace=True)
        else:
            text, go = say("Next picture"), self.link(Journey(picture, goes_on=True), replace=True)
        next_button = Button(text, face=Face.MET, action=Action.NEXT, on_press=go, id="next")
        return win_card(shape, picture_name(picture), win, next_button, self.win_buttons())
