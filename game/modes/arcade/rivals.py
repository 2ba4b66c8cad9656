"""Races with friends: who won each, and the tally with each friend.

No count is saved. It is worked out from the runs on both sides, so none can be counted twice.
"""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from game.modes.arcade.challenges import Challenge, challenge_in
from game.modes.arcade.rules import rules_of
from game.progress.items.runs import RivalRun, RunRecord
from game.progress.progress import Progress

OWN_NAME = "arcade/name"  # the key under which the player's own name is remembered


class Outcome(Enum):
    WON = auto()
    LOST = auto()
    DRAWN = auto()


class Race(NamedTuple):
    mine: RunRecord
    theirs: Challenge

    @property
    def outcome(self) -> Outcome:
        return outcome(self.mine, self.theirs)


class Rivalry(NamedTuple):
    name: str
    won: int
    lost: int
    drawn: int


def outcome(mine: RunRecord, theirs: Challenge) -> Outcome:
    """Compare the scores or, against a stopwatch, the boards solved and then the times."""

    def standing(run: Challenge) -> tuple[float, ...]:
        if rules_of(run).stopwatch and run.pace:
            return len(run.pace), -run.pace[-1][0]
        return (run.score,)

    own, other = standing(Challenge.of(mine)), standing(theirs)
    return Outcome.DRAWN if own == other else Outcome.WON if own > other else Outcome.LOST


def rival_run(challenge: Challenge) -> RivalRun:
    """Give what is saved of a friend's run. A friend has one on any one set of boards."""
    mode, seed, _, variant, name = challenge
    return RivalRun(f"{mode}/{variant}/{seed}/{name.casefold()}", challenge.code)


def race_with(theirs: Challenge, progress: Progress) -> Race | None:
    """Pair a friend's run with the player's first on the same boards, once that is over."""
    runs = progress.runs_on(theirs.mode, theirs.seed)
    same = (run for run in runs if run.variant == theirs.variant)
    mine = min(same, key=lambda run: (run.moment, run.id), default=None)
    under_way = {state.record.id for _, state in progress.runs_under_way()}
    return Race(mine, theirs) if mine and mine.id not in under_way else None


def rivalries(progress: Progress) -> list[Rivalry]:
    """List the tally with each friend who gave a name, the latest raced first."""
    names: dict[str, str] = {}
    tallies: dict[str, Counter[Outcome]] = {}
    for saved in progress.rival_runs():
        theirs = challenge_in(saved.code)
        if theirs.name and (race := race_with(theirs, progress)):
            name = names.setdefault(theirs.name.casefold(), theirs.name)
            tallies.setdefault(name, Counter())[race.outcome] += 1
    return [Rivalry(name, *(tally[each] for each in Outcome)) for name, tally in tallies.items()]
