"""This module lists the awards. Each is a pure function of saved progress.

A measure may only ever rise as items are added, so that no merge or restore can take an award away.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, TypeAlias

from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from engine.rules.rulers import TWISTS, Twist
from game.modes.album.tilesets import count_stars
from game.modes.arcade.medals import Medal, score_for
from game.modes.expedition.trail import BOARDS
from game.modes.journey.chapters import chapters
from game.modes.journey.learnt import lessons_passed
from game.modes.journey.murals import finished_murals
from game.modes.levels import packs
from game.play.slots import Source
from game.progress.items.results import PuzzleKind
from game.progress.items.runs import ArcadeMode
from game.progress.progress import GIFT_SENT, Progress

_TRIAL_TIERS = (Tier.HARD, Tier.EXPERT)


class Place(Enum):
    """A place is a part of the game in which awards are earned."""

    JOURNEY = auto()
    LEVELS = auto()
    FREE_PLAY = auto()
    LEARN = auto()
    CALENDAR = auto()
    OPEN = auto()
    GIFTS = auto()
    STUDIO = auto()
    ARCADE = auto()


class Deeds:
    """These are the figures that awards measure. Each is worked out once, when it is asked for."""

    def __init__(self, progress: Progress) -> None:
        self.progress, self.stats = progress, progress.stats

    @cached_property
    def starred_kinds(self) -> set[PuzzleKind]:
        results = self.progress.results
        found = {
            (r.height, r.width, r.tier, r.has_missing_sums, r.twist) for r in results if not r.hints
        }
        return {PuzzleKind(*kind) for kind in found}

    def has_beaten_a_hard_par(self) -> bool:
        tier = Tier.HARD
        hard = (result for result in self.progress.results if result.tier is tier)
        return any(result.is_unaided_within_par for result in hard)

    def twists(self) -> int:
        return len({kind.twist for kind in self.starred_kinds} & {*TWISTS})

    def most_dailies_of_a_date(self) -> int:
        return max(self.stats.solved_groups(Source.DAILY).values(), default=0)

    @cached_property
    def murals(self) -> int:
        return len(finished_murals(self.stats)) if self.stats.solved_groups(Source.MURAL) else 0

    def best_score(self, mode: ArcadeMode) -> int:
        return max((run.score for run in self.progress.runs_of(mode)), default=0)

    def most_boards(self, mode: ArcadeMode) -> int:
        return max((run.boards for run in self.progress.runs_of(mode)), default=0)


Measure: TypeAlias = Callable[[Deeds], int]


class Award(NamedTuple):
    """An award is earned once its measure reaches its goal."""

    id: str  # Its words and its emblem are found by this.
    where: Place | Kind  # Pressing it in the Album leads there, or makes a puzzle of that kind.
    goal: int
    measure: Measure

    def reached(self, deeds: Deeds) -> int:
        return min(int(self.measure(deeds)), self.goal)

    def is_earned(self, deeds: Deeds) -> bool:
        return self.reached(deeds) == self.goal


def _star_on(is_wanted: Callable[[PuzzleKind], bool]) -> Measure:
    return lambda deeds: any(map(is_wanted, deeds.starred_kinds))


def _solved_in(source: Source) -> Measure:
    return lambda deeds: deeds.stats.solved_groups(source).total()


def _fullest_pack(deeds: Deeds) -> int:
    begun = deeds.stats.solved_groups(Source.LEVEL).keys() & packs()
    return max((packs()[id].count_solved(deeds.stats) for id in begun), default=0)


def _fullest_chapter(deeds: Deeds) -> int:
    return max(chapter.count_solved(deeds.stats) for chapter in chapters())


def _chapter_stars(deeds: Deeds) -> list[int]:
    return [count_stars(chapter, deeds.stats) for chapter in chapters()]


AWARDS = (
    Award("first_light", Place.JOURNEY, 1, lambda deeds: deeds.stats.has_results),
    Award("scholar", Place.LEARN, 10, lambda deeds: len(lessons_passed(deeds.progress))),
    Award("sharp_eye", Kind(5, Tier.MEDIUM), 1, _star_on(lambda kind: kind.tier is Tier.MEDIUM)),
    Award("mist", Kind(5, Tier.EASY, True), 1, _star_on(lambda kind: kind.missing_sums)),
    Award("what_if", Kind(5, Tier.HARD), 1, _star_on(lambda kind: kind.tier in _TRIAL_TIERS)),
    Award("quick", Kind(5, Tier.HARD), 1, Deeds.has_beaten_a_hard_par),
    Award(
        "giant", Kind(12, Tier.EASY), 1, _star_on(lambda kind: min(kind.height, kind.width) >= 12)
    ),
    Award("grandmaster", Kind(7, Tier.EXPERT), 1, _star_on(lambda kind: kind.tier is Tier.EXPERT)),
    Award("chapter", Place.JOURNEY, 12, _fullest_chapter),
    Award("clear_skies", Place.JOURNEY, 12, lambda deeds: max(_chapter_stars(deeds))),
    Award("mural", Place.JOURNEY, 1, lambda deeds: deeds.murals),
    Award("gallery", Place.JOURNEY, 8, lambda deeds: deeds.murals),
    Award("journey", Place.JOURNEY, 96, _solved_in(Source.JOURNEY)),
    Award("all_stars", Place.JOURNEY, 96, lambda deeds: sum(_chapter_stars(deeds))),
    Award("sent", Place.STUDIO, 1, lambda deeds: bool(deeds.progress.recall(GIFT_SENT, bool))),
    Award("unwrapped", Place.GIFTS, 1, _solved_in(Source.GIFT)),
    Award("twist", Kind(5, Tier.EASY, twist=Twist.ODD), 1, Deeds.twists),
    Award("juggler", Place.FREE_PLAY, 6, Deeds.twists),
    Award(
        "below_zero",
        Kind(5, Tier.HARD, twist=Twist.MINUS),
        1,
        _star_on(lambda kind: kind.twist is Twist.MINUS and kind.tier in _TRIAL_TIERS),
    ),
    Award("bottle", Place.OPEN, 1, _solved_in(Source.OPENED)),
    Award("pack", Place.LEVELS, 30, _fullest_pack),
    Award("jar", Place.LEVELS, 100, lambda deeds: deeds.stats.stars),
    Award("weekly", Place.CALENDAR, 1, _solved_in(Source.WEEKLY)),
    Award("monthly", Place.CALENDAR, 1, _solved_in(Source.MONTHLY)),
    Award("full_day", Place.CALENDAR, 3, Deeds.most_dailies_of_a_date),
    Award("week", Place.CALENDAR, 7, lambda deeds: deeds.stats.streaks.best),
    Award("month", Place.CALENDAR, 30, lambda deeds: deeds.stats.streaks.best),
    Award(
        "rush",
        Place.ARCADE,
        score_for(Medal.GOLD, ArcadeMode.RUSH),
        lambda deeds: deeds.best_score(ArcadeMode.RUSH),
    ),
    Award("survivor", Place.ARCADE, 10, lambda deeds: deeds.most_boards(ArcadeMode.SURVIVAL)),
    Award("sprint", Place.ARCADE, 5, lambda deeds: deeds.most_boards(ArcadeMode.SPRINT)),
    Award(
        "expedition", Place.ARCADE, BOARDS, lambda deeds: deeds.most_boards(ArcadeMode.EXPEDITION)
    ),
    Award("charms", Place.ARCADE, 20, lambda deeds: len(deeds.progress.charms_found())),
)


def count_awards(progress: Progress) -> int:
    deeds = Deeds(progress)
    return sum(award.is_earned(deeds) for award in AWARDS)
