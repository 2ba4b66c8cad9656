"""This module decides what a solved board's card says, and where its buttons lead."""

from collections.abc import Sequence
from datetime import date

from engine.generation.kinds import Kind
from game.modes.collection import Collection
from game.modes.dailies import Day
from game.modes.journey.chapters import Chapter
from game.modes.journey.progress import JourneyProgress
from game.modes.month_pictures import MonthPicture
from game.modes.mosaic import Mosaic
from game.modes.progress_events import CollectionCompleted, PuzzleSolved
from game.modes.sources import collection_of
from game.play.events import Event
from game.play.slots import Slot
from game.progress.stats import Win
from game.scenes.common import routes
from game.scenes.common.days import share_day_button
from game.scenes.common.overviews import overview_of
from game.scenes.common.scene import Scene
from game.scenes.play.saved_game import SavedGame
from game.scenes.play.win_card import turned_piece, win_card
from game.text.messages import say
from game.text.modes.attempts import shared_win
from game.text.modes.titles import completion_summary, titles_of
from game.ui.audio.sounds import Sound
from game.ui.effects.particles import launch_fireworks
from game.ui.input.actions import Action
from game.ui.paint.metrics import Shape
from game.ui.paint.theme import Face
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.month import TURNING

_TURN_DELAY = 0.6  # The piece waits until the card has come in.


def other_board_button(scene: Scene, game: SavedGame) -> Button | None:
    """Return the button that brings back a board that was set aside, if there is one."""
    if not scene.context.progress.has_other_board(game.attempt.slot):
        return None
    swap = game.change_to_other_board
    return action_button(say("Other board"), Action.OTHER_BOARD, swap)


class AfterWin:
    """This gives the play scene the card and the buttons of a solved board."""

    def __init__(self, scene: Scene, game: SavedGame) -> None:
        self._scene, self._game, self._context = scene, game, scene.context
        self._collection = collection_of(game.attempt.slot, self._context.progress)
        self._completed: Collection | None = None  # It is set only by a win that is seen.
        self._turned: date | None = None  # So is this date, whose piece the win turned over.

    def hear(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, CollectionCompleted):
                self._completed = event.collection
            elif isinstance(event, PuzzleSolved):
                self._turned = None
                day = self._collection
                if isinstance(day, Day) and event.slot in day.slots and not event.win.is_replay:
                    self._turn_piece(day)

    def _turn_piece(self, day: Day) -> None:
        """Turn over the date's piece of the month's picture, if this is its first daily."""
        scene, stats = self._scene, self._context.progress.stats
        if day.count_solved(stats) == 1:
            self._turned = day.day
            scene.motion.begin((TURNING, day.day), _TURN_DELAY)
            scene.play_sound(Sound.REVEAL, _TURN_DELAY)
            if MonthPicture.holding(day.day, stats).is_complete:
                launch_fireworks(scene.effects, 8, _TURN_DELAY)

    def card(self, shape: Shape, win: Win) -> Node:
        titles, completed = titles_of(self._game.attempt.slot), self._completed
        plain = say("Replayed") if win.is_replay else say("Solved")
        title = (titles.completed if completed else "") or titles.secret() or plain
        summary = completion_summary(completed, self._context.progress.stats) if completed else ""
        if isinstance(gift := self._collection, Mosaic) and gift.is_one_board:
            title, summary = gift.picture.name or title, gift.message
        day, stats = self._turned, self._context.progress.stats
        piece = turned_piece(shape, MonthPicture.holding(day, stats), day) if day else None
        return win_card(shape, title, win, self._next_button(), self.buttons(win), summary, piece)

    def buttons(self, win: Win) -> list[Button | None]:
        """Return every button but the main one, which leads to the next puzzle."""
        scene, game = self._scene, self._game
        review = scene.going_to(routes.Replay(game.attempt))
        return [
            share_day_button(self._context, self._collection),
            action_button(say("Share"), Action.COPY, lambda: self.share(win), id="share"),
            action_button(say("Review"), Action.REPLAY, review),
            action_button(say("Start over"), Action.START_OVER, game.start_over),
            other_board_button(scene, game),
        ]

    def share(self, win: Win) -> None:
        done = say("Copied your result. A friend can paste it to play this puzzle.")
        self._context.copy(shared_win(self._game.attempt, win), done)

    def _next_button(self) -> Button:
        attempt, collection = self._game.attempt, self._collection
        is_picture = isinstance(collection, Chapter)
        if is_picture and JourneyProgress.of(self._context.progress).is_ending_due:
            text, go = say("Launch the rocket"), self._scene.going_to(routes.Ending(), replace=True)
        elif following := collection.next_puzzle(attempt, self._context.progress):
            text = say("Next picture") if collection.piece_at(attempt.slot) else say("Next puzzle")
            text = say("Next board") if isinstance(collection, Mosaic) else text
            go = self._scene.going_to(self._route_to(following), replace=True)
        elif isinstance(collection, Mosaic):
            whole = routes.Uncover(collection, attempt.slot)
            text, go = say("See the picture"), self._scene.going_to(whole, replace=True)
        else:
            text, go = say("See the chapter"), self._scene.back
        return action_button(text, Action.NEXT, go, face=Face.MET)

    def _route_to(self, following: Slot | Kind) -> routes.Route:
        """Go by way of the collection's overview, unless it has none or motion is reduced."""
        glimpse = overview_of(self._collection, self._game.attempt.slot, goes_on=True)
        if glimpse and not self._context.settings.reduced_motion:
            return glimpse
        return routes.Start(following)
