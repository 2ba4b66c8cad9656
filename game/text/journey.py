"""This module names the Journey's chapters and pictures."""

from game.modes.journey.chapters import Chapter
from game.modes.journey.stations import Station
from game.text.messages import later, say

_TITLES = {
    "1-garden": later("The Lantern Garden"),
    "2-farm": later("The Farm at Sunset"),
    "3-wood": later("The Wood at Dusk"),
    "4-harbour": later("The Harbour Lights"),
    "5-sea": later("Under the Sea"),
    "6-desert": later("The Desert by Moonlight"),
    "7-north": later("The Frozen North"),
    "8-stars": later("Among the Stars"),
}


def chapter_title(chapter: Chapter) -> str:
    return say(_TITLES[chapter.id])


def picture_name(station: Station) -> str:
    """Return the name that a win reveals. `build/messages.py` collects these for translation."""
    return say(station.picture.name)
