"""This module turns the events of a win into sounds, sparks, fireworks and messages."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from game.modes.progress_events import CollectionCompleted, PuzzleSolved
from game.modes.sources import collection_of
from game.play.events import Event
from game.progress.stats import Win
from game.scenes.common.scene import Scene
from game.text.modes.titles import news_of, titles_of
from game.ui.audio.sounds import Sound
from game.ui.board.cells import COLOUR_DELAY, SWEEP_SECONDS
from game.ui.board.state import BOARD
from game.ui.effects.particles import FESTIVE, Confetti, Sparks, launch_fireworks
from game.ui.paint.theme import Face

_CARD_DELAY, _FIRST_AWARD, _BETWEEN_AWARDS, _NEWS_DELAY = 0.25, 0.85, 0.4, 2


class WinCue(Enum):
    """These are the motions that bring in the win card and each award on it."""

    CARD = auto()
    STAR = auto()
    PAR = auto()
    STREAK = auto()


def has_grown_streak(win: Win) -> bool:
    return win.streak_after > win.streak_before


def celebrate(scene: Scene, events: Sequence[Event]) -> None:
    """Celebrate a solved puzzle, more so if it completes a collection, and pass on any news."""
    completes = any(isinstance(event, CollectionCompleted) for event in events)
    for event in events:
        if isinstance(event, PuzzleSolved):
            has_picture = collection_of(event.slot, scene.context.progress).piece_at(event.slot)
            if has_picture:
                _reveal_picture(scene)
            # A completion with no headline is not marked here. A chapter's is, in its scenery.
            is_occasion = completes and bool(titles_of(event.slot).completed)
            _give_awards(scene, event.win, is_occasion, COLOUR_DELAY if has_picture else 0)
        if news := news_of(event):
            scene.tasks.after(_NEWS_DELAY, partial(scene.context.tell, news))


def _reveal_picture(scene: Scene) -> None:
    scene.play_sound(Sound.REVEAL, COLOUR_DELAY)
    confetti = Confetti(BOARD, FESTIVE, count=60, reach=190, seconds=1.5)
    scene.effects.add(confetti, COLOUR_DELAY + SWEEP_SECONDS / 2)


def _give_awards(scene: Scene, win: Win, is_occasion: bool, delay: float) -> None:
    """Bring in the card, then each earned award in turn, then any fireworks."""
    awards = (
        (WinCue.STAR, Sound.STAR, Face.GOLD, win.has_star),
        (WinCue.PAR, Sound.PAR, Face.ARCADE, win.has_par_medal),
        (WinCue.STREAK, Sound.STREAK, Face.GOLD, has_grown_streak(win)),
    )
    scene.motion.begin(WinCue.CARD, delay + _CARD_DELAY)
    delay += _FIRST_AWARD
    for cue, sound, face, is_earned in awards:
        if is_earned:
            scene.motion.begin(cue, delay)
            scene.effects.add(Sparks(f"win/{cue.name.lower()}", (face,), count=12), delay + 0.08)
            scene.play_sound(sound, delay)
            delay += _BETWEEN_AWARDS
    if is_occasion or win.is_best:
        scene.play_sound(Sound.FANFARE if is_occasion else Sound.NEW_BEST, delay)
        launch_fireworks(scene.effects, 8 if is_occasion else 4, delay - _BETWEEN_AWARDS)
