"""The player's settings. To add one, give it a field and a row in OPTIONS."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

Value: TypeAlias = bool | int | str


class Settings(NamedTuple):
    theme: str = "light"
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
    auto_finish: bool = False
    straight_drags: bool = False
    sparing_drags: bool = False

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any]) -> "Settings":
        """A value that is not on offer falls back to its default."""
        offered = (option for option in ALL_OPTIONS if saved.get(option.key) in [*option.choices])
        return cls(**{option.name: saved[option.key] for option in offered})


_SWITCH: Mapping[Value, str] = {False: "Off", True: "On"}


class Option(NamedTuple):
    name: str
    label: str
    choices: Mapping[Value, str] = _SWITCH

    @property
    def key(self) -> str:
        return setting_key(self.name)

    @property
    def is_switch(self) -> bool:
        return self.choices is _SWITCH


def setting_key(name: str) -> str:
    return f"setting/{name}"


OPTIONS = {
    "Look": (
        Option("theme", "Theme", {"light": "Light", "dark": "Dark", "contrast": "High contrast"}),
        Option("text_size", "Text size", {100: "Normal", 112: "Large", 125: "Largest"}),
        Option(
            "swap_sides", "Where the sums stand", {False: "Top and left", True: "Bottom and right"}
        ),
        Option("reduced_motion", "Reduce motion"),
        Option("hide_clock", "Hide the clock"),
    ),
    "Sound": (
        Option("volume", "Volume", {level: f"{level}%" for level in range(20, 101, 20)}),
        Option("mute", "Mute"),
    ),
    "Help at the board": (
        Option("show_to_go", "Show what is still to go under each sum"),
        Option("live_red", "Turn a broken sum red at once"),
        Option("explain_red", "Pointing at a red sum says why"),
        Option("light_weights", "Pointing at a cell lights its weights and sums"),
        Option("show_ways", "Show the Ways panel"),
        Option("trial_marks", "Offer trial marks"),
        Option("nudge_first", "Hints begin by saying only where to look"),
    ),
    "Marking": (
        Option("auto_cross", "Cross the rest of a line once it is met"),
        Option("auto_finish", "Finish when every sum is met"),
        Option("straight_drags", "Drags keep to one line"),
        Option("sparing_drags", "Drags spare cells that have the other mark"),
    ),
}
ALL_OPTIONS = [option for section in OPTIONS.values() for option in section]
