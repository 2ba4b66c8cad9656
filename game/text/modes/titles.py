"""This module has the words of each collection: what its puzzles, and its end, are called."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.modes.collection import Collection
from game.modes.dailies import Day, Month, Week, kind_of
from game.modes.journey.chapters import Chapter, ChapterOpened, chapters
from game.modes.journey.stations import station_at
from game.modes.levels import Group, Pack
from game.modes.sources import FreePuzzles, UnknownCollection, collection_of
from game.play.events import Event
from game.play.slots import Slot, Source
from game.progress.items.runs import ArcadeMode
from game.progress.stats import Stats
from game.text.formats import day_name, dotted, month_and_year, result_time, short_date
from game.text.messages import say, translatable
from game.text.modes.journey import chapter_title, picture_name
from game.text.puzzles.names import group_name, kind_name, size_name, tier_name
from game.text.puzzles.twists import twist_name, with_twist

_MODE_NAMES = {
    ArcadeMode.RUSH: translatable("Rush"),
    ArcadeMode.DAILY: translatable("Daily Rush"),
    ArcadeMode.SURVIVAL: translatable("Survival"),
    ArcadeMode.SPRINT: translatable("Sprint"),
    ArcadeMode.EXPEDITION: translatable("Expedition"),
}


class Titles(NamedTuple):
    """These are the words for one puzzle. Any but the first may be empty."""

    puzzle: str  # For example, "Level 3".
    period: str = ""  # This is the puzzle's day, week or month, or its place in a picture.
    place: str = ""  # This is its collection's name, where that is shown beside the board.
    completed: str = ""  # This heads the win that completes its collection.
    secret: Callable[[], str] = str  # This gives the name that only a win reveals.


def titles_of(slot: Slot) -> Titles:
    if slot.source in (Source.MURAL, Source.GIFT):
        return _titles_in_mosaic(slot)
    match collection_of(slot):
        case Day(day):
            return Titles(say("Daily"), day_name(day), completed=say("Day complete!"))
        case Week(day):
            return Titles(say("Weekly"), say("Week of {date}", date=short_date(day)))
        case Month(day):
            return Titles(say("Monthly"), month_and_year(day))
        case Pack():
            return Titles(say("Level {number}", number=slot.item), completed=say("Pack complete!"))
        case Chapter() as chapter if station := station_at(slot):
            title = say("Picture {number}", number=station.number)
            return Titles(
                title, place=chapter_title(chapter), secret=partial(picture_name, station)
            )
        case FreePuzzles():
            return Titles(say("Free play"))
        case UnknownCollection() if slot.source is Source.LEVEL:
            return Titles(say("Level {number}", number=slot.item))
        case UnknownCollection() if slot.source is Source.JOURNEY:
            return Titles(say("Journey"))
    return Titles(say("Opened puzzle"))


def _titles_in_mosaic(slot: Slot) -> Titles:
    sort = say("Gift") if slot.source is Source.GIFT else say("Mural")
    board = say("Board {number}", number=slot.item) if slot.item else ""
    chapter = next((chapter for chapter in chapters() if chapter.id == slot.group), None)
    return Titles(sort, board, chapter_title(chapter) if chapter else "")


def mode_name(mode: ArcadeMode) -> str:
    return say(_MODE_NAMES[mode])


def pack_label(pack: Pack) -> str:
    """Return the name that tells a pack from the others of its group."""
    return twist_name(pack.twist) if pack.group is Group.TWISTS else size_name(pack.size, pack.size)


def pack_title(pack: Pack) -> str:
    if pack.group is Group.TWISTS:
        return with_twist(group_name(pack.group), pack.twist)
    return say("{size} {group}", size=size_name(pack.size, pack.size), group=group_name(pack.group))


def dated_labels(slot: Slot) -> tuple[str, str]:
    """Return a name and a detail that tell a dated puzzle from the others of its date."""
    kind = kind_of(slot)
    if isinstance(collection_of(slot), Day) and kind.tier:
        return tier_name(kind.tier), size_name(kind.size, kind.size)
    return titles_of(slot).puzzle, kind_name(kind)


def completion_summary(collection: Collection, stats: Stats) -> str:
    """Return the results to show on completing a collection. Only a day has so few as to list."""
    records = collection.records(stats) if isinstance(collection, Day) else {}
    return "\n".join(dotted(tier_name(tier), result_time(r.seconds)) for tier, r in records.items())


def news_of(event: Event) -> str:
    """Return the message that tells the player of an event, or nothing if it needs none."""
    if isinstance(event, ChapterOpened):
        return say("A new chapter is open: {chapter}", chapter=chapter_title(event.chapter))
    return ""
