"""This module makes a collection of each of the Journey's chapters."""

from collections.abc import Sequence
from functools import cache, cached_property

from msgspec.structs import replace

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle
from game.modes.collection import Collection
from game.modes.journey.progress import JourneyProgress
from game.modes.journey.stations import Station, station_at, stations, stations_in
from game.modes.lessons.drills import RULES
from game.modes.picture import Picture, Piece
from game.play.attempt import Attempt
from game.play.events import Event
from game.play.slots import Slot
from game.progress.progress import Progress


class Chapter(Collection, frozen=True):
    """A chapter is a series of stations whose pictures share one scenery."""

    id: str  # This is its folder's name, such as 1-garden.
    number: int  # It counts from 1.

    @property
    def stations(self) -> tuple[Station, ...]:
        return stations_in(self.number)

    @cached_property
    def slots(self) -> list[Slot]:
        return [station.slot for station in self.stations]

    def make(self, slot: Slot, should_stop: ShouldStop = never) -> RatedPuzzle:
        return self.stations[self.slots.index(slot)].make()

    def next_puzzle(self, won: Attempt, progress: Progress) -> Slot | None:
        following = JourneyProgress.of(progress).next_station(station_at(won.slot))
        return following.slot if following and not self.is_complete(progress.stats) else None

    @property
    def file_name(self) -> str:
        return f"journey-{self.id}"

    @property
    def scenery(self) -> str:
        return self.id

    def piece_at(self, slot: Slot) -> tuple[Picture, Piece] | None:
        station = station_at(slot)
        return (station.picture, station.piece) if station else None

    def lessons_at(self, slot: Slot) -> Sequence[str]:
        """Return the picture's lessons. The first picture's are taught as part of the rules."""
        if not (station := station_at(slot)):
            return ()
        return (RULES, *station.artwork.teaches) if station.number == 1 else station.artwork.teaches

    def unlocked_by(self, slot: Slot, progress: Progress) -> Sequence[Event]:
        now = JourneyProgress.of(progress)
        before = replace(now, solved=now.solved - {slot.group})
        return [
            ChapterOpened(chapter)
            for chapter in chapters()[self.number :]
            if now.is_chapter_open(chapter.number) and not before.is_chapter_open(chapter.number)
        ]


class ChapterOpened(Event, frozen=True):
    """Enough of one chapter has been solved to open another."""

    chapter: Chapter


@cache
def chapters() -> tuple[Chapter, ...]:
    ids = {station.chapter_number: station.chapter_id for station in stations()}
    return tuple(Chapter(id, number) for number, id in ids.items())


def chapter_of(station: Station) -> Chapter:
    return chapters()[station.chapter_number - 1]


def chapter_holding(slot: Slot) -> Chapter | None:
    station = station_at(slot)
    return chapter_of(station) if station else None
