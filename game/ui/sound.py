"""Playing sounds. With no audio device the game is silent and says nothing about it."""

import pygame

from game.model.settings import Settings
from game.ui.quiet import quiet_libraries
from game.ui.tones import RATE, VOICES


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open_device(self) -> None:
        """SDL wants this on the main thread."""
        try:
            with quiet_libraries():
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
