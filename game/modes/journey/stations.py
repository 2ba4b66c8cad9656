"""This module lists the Journey's stations. A picture's file is read only once it is wanted."""

from functools import cache, cached_property
from pathlib import Path

from msgspec import Struct

import assets
from engine.generation.generate import RatedPuzzle
from game.modes.journey.artwork import Artwork
from game.modes.picture import Picture, Piece
from game.play.slots import Slot

FOLDER = assets.FOLDER / "journey"


class Station(Struct, frozen=True, eq=False, dict=True):
    """A station is a numbered place on the Journey's trail. It holds a picture of one piece."""

    id: str  # Progress is saved under it, so it outlives any change of order.
    number: int  # It counts from 1, through all the chapters.
    chapter_id: str
    chapter_number: int
    file: Path

    @cached_property
    def artwork(self) -> Artwork:
        return Artwork.read(self.file.read_text(encoding="utf-8"))

    @property
    def picture(self) -> Picture:
        return self.artwork.picture

    @property
    def piece(self) -> Piece:
        return self.picture.pieces[0]

    @property
    def slot(self) -> Slot:
        return Slot.picture(self.id)

    def make(self) -> RatedPuzzle:
        return self.picture.make(self.piece)


@cache
def stations() -> tuple[Station, ...]:
    """Return every station in the order of play, judging by the names of the files alone."""
    found: list[Station] = []
    for chapter_number, folder in enumerate(sorted(FOLDER.glob("[0-9]-*")), 1):
        for file in sorted(folder.glob("[0-9][0-9]-*.txt")):
            id = file.stem.partition("-")[2]
            found.append(Station(id, len(found) + 1, folder.name, chapter_number, file))
    return tuple(found)


@cache
def stations_in(chapter_number: int) -> tuple[Station, ...]:
    return tuple(station for station in stations() if station.chapter_number == chapter_number)


@cache
def _stations_by_slot() -> dict[Slot, Station]:
    return {station.slot: station for station in stations()}


def station_at(slot: Slot) -> Station | None:
    """Return the slot's station, or None if the slot is not a picture that this game has."""
    return _stations_by_slot().get(slot)
