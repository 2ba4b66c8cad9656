"""This module names the Journey's chapters and pictures."""

from game.modes.journey.chapters import Chapter
from game.modes.journey.stations import Station
from game.text.messages import say, translatable

_TITLES = {
    "1-garden": translatable("The Lantern Garden"),
    "2-farm": translatable("The Farm at Sunset"),
    "3-wood": translatable("The Wood at Dusk"),
    "4-harbour": translatable("The Harbour Lights"),
    "5-sea": translatable("Under the Sea"),
    "6-desert": translatable("The Desert by Moonlight"),
    "7-north": translatable("The Frozen North"),
    "8-stars": translatable("Among the Stars"),
}


def chapter_title(chapter: Chapter) -> str:
    return say(_TITLES[chapter.id])


def picture_name(station: Station) -> str:
    """Return the name that a win reveals. `build/messages.py` collects these for translation."""
    return say(station.picture.name)
