"""This module has the names in the credits, and the words that go with the ending's flight."""

from game.modes.album.tilesets import count_stars
from game.modes.journey.chapters import Chapter
from game.progress.stats import Stats
from game.text.formats import clock_time, dotted
from game.text.messages import say, say_count
from game.text.modes.journey import chapter_title, picture_name

TYPEFACES = ("Nunito", "M PLUS Rounded 1c")
LIBRARIES = (
    *("Python", "pygame-ce", "SDL", "NumPy", "Pillow", "ReportLab", "Babel", "msgspec"),
    *("platformdirs", "AccessKit", "copykitten", "crossfiledialog"),
)


def caption(chapter: Chapter, stats: Stats) -> str:
    seconds = sum(record.seconds for record in map(stats.record, chapter.slots) if record)
    stars = say_count("{count} star", "{count} stars", count_stars(chapter, stats))
    return dotted(stars, clock_time(seconds))


def scene_told(chapter: Chapter, passenger_id: str) -> str:
    """Say what happens in a scene, for a player who cannot see it."""
    passenger = next(station for station in chapter.stations if station.id == passenger_id)
    return say(
        "The rocket flies by: {chapter}. Coming along: {picture}.",
        chapter=chapter_title(chapter),
        picture=picture_name(passenger),
    )
