"""This module works out which of the Journey's stations and chapters are open, and what is next."""

from collections.abc import Set

from msgspec import Struct

from game.modes.journey.stations import Station, stations, stations_in
from game.progress.progress import Progress

OPENED_ALL, ENDING_SEEN = "journey/opened_all", "journey/ending_seen"
UNSOLVED_OPEN = 3  # This many unsolved stations are open in each open chapter.
SOLVED_TO_GO_ON = 9


class JourneyProgress(Struct, frozen=True):
    """This is how far a player has come on the Journey."""

    solved: Set[str]  # These are stations' ids.
    opened_all: bool = False
    has_seen_ending: bool = False

    @classmethod
    def of(cls, progress: Progress) -> "JourneyProgress":
        solved = {station.id for station in stations() if progress.stats.is_solved(station.slot)}
        return cls(solved, *(bool(progress.recall(key, bool)) for key in (OPENED_ALL, ENDING_SEEN)))

    @property
    def is_finished(self) -> bool:
        return len(self.solved) == len(stations())

    @property
    def is_ending_due(self) -> bool:
        """The ending is due once every picture is solved, in any release, until it is seen."""
        return self.is_finished and not self.has_seen_ending

    def is_solved(self, station: Station) -> bool:
        return station.id in self.solved

    def _count_solved(self, chapter_number: int) -> int:
        return sum(map(self.is_solved, stations_in(chapter_number)))

    def needed_to_open(self, chapter_number: int) -> int:
        """Return how many more of the previous chapter must be solved. A begun one needs none."""
        if self.opened_all or chapter_number == 1 or self._count_solved(chapter_number):
            return 0
        return max(0, SOLVED_TO_GO_ON - self._count_solved(chapter_number - 1))

    def is_chapter_open(self, chapter_number: int) -> bool:
        return self.needed_to_open(chapter_number) == 0

    def is_open(self, station: Station) -> bool:
        if self.opened_all or self.is_solved(station):
            return True
        unsolved = [
            each for each in stations_in(station.chapter_number) if not self.is_solved(each)
        ]
        return self.is_chapter_open(station.chapter_number) and station in unsolved[:UNSOLVED_OPEN]

    def next_station(self, after: Station | None = None) -> Station | None:
        """Return the first open, unsolved station past `after`, or past the furthest solved.

        If there is none ahead it is the nearest that was passed over, and None once all are solved.
        """
        solved = [station.number for station in stations() if self.is_solved(station)]
        place = after.number if after else max(solved, default=0)
        ahead, behind = stations()[place:], reversed(stations()[:place])
        waiting = (each for each in (*ahead, *behind) if not self.is_solved(each))
        return next(filter(self.is_open, waiting), None)

    @property
    def station_reached(self) -> Station:
        """This is the next station to play, or the last one once all are solved."""
        return self.next_station() or stations()[-1]
