"""Playing sounds. With no audio device the game is silent and says nothing about it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.model.settings import Settings
from game.ui.tones import RATE, VOICES


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open_device(self) -> None:
        """SDL wants this on the main thread."""
        try:
            with _quiet_alsa():
                pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(VOICES)
        pygame.mixer.set_reserved(1)  # a win is never lost among the marks that led to it

    def make_sounds(self) -> None:
        """Importing numpy is slow, so this runs beside the window once the first frame is up."""
        if pygame.mixer.get_init():
            from game.ui.synth import all_sounds

            waves = all_sounds()
            self._sounds = {
                name: pygame.mixer.Sound(buffer=waves[name].tobytes()) for name in waves
            }

    def play(self, name: str, settings: Settings) -> None:
        if self._sounds and not settings.mute:
            sound = self._sounds[name]
            sound.set_volume(settings.volume / 100)
            if not sound.play() and name == "win":
                pygame.mixer.Channel(0).play(sound)


@contextmanager
def _quiet_alsa() -> Iterator[None]:
    """ALSA complains straight to the standard error's descriptor when it finds no device."""
    if sys.platform != "linux" or not sys.stderr:
        yield
        return
    saved = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
