"""This module lists the player's settings. One with no entry in `_CHOICES` is a switch."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from game.play.moves import Assists
from game.progress.languages import LANGUAGES, SYSTEM

Choice: TypeAlias = bool | int | str

_CHOICES: dict[str, tuple[Choice, ...]] = {
    "language": (SYSTEM, *LANGUAGES),
    "theme": ("dark", "light", "contrast"),
    "text_size": (100, 112, 125),
    "volume": (20, 40, 60, 80, 100),
    "music_volume": (0, 20, 40, 60, 80, 100),
}


class Settings(NamedTuple):
    theme: str = "dark"
    text_size: int = 100
    reduced_motion: bool = False
    hide_clock: bool = False
    swap_sides: bool = False
    volume: int = 60
    mute: bool = False
    show_to_go: bool = True
    live_red: bool = True
    explain_red: bool = True
    light_weights: bool = True
    show_ways: bool = False
    trial_marks: bool = True
    nudge_first: bool = False
    auto_cross: bool = False
    auto_finish: bool = True
    straight_drags: bool = False
    sparing_drags: bool = False
    music_volume: int = 60
    board_music: bool = False
    language: str = SYSTEM
    rumble: bool = True
    show_needs: bool = True
    veil_when_away: bool = True

    @classmethod
    def from_saved(cls, saved: Mapping[str, object]) -> "Settings":
        """Read the settings from saved values. One that is not on offer takes its default."""
        return cls._make(
            next((each for each in choices(name) if each == saved.get(setting_key(name))), default)
            for name, default in cls._field_defaults.items()
        )

    @property
    def assists(self) -> Assists:
        return Assists(crosses_met_lines=self.auto_cross, finishes=self.auto_finish)


def choices(name: str) -> tuple[Choice, ...]:
    """Return the values that a setting may take."""
    return _CHOICES.get(name, (False, True))


def setting_key(name: str) -> str:
    """Return the key under which the save keeps a setting."""
    return f"setting/{name}"
