"""Every charm, as data: what sets it off, and what it then gives.

Saves hold the ids, and a seed's wares are drawn from this list, so a release changes neither.
"""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from math import isqrt
from typing import Any, Generic, NamedTuple, TypeVar

from engine.rules.puzzle import Line


class Meeting(NamedTuple):
    """A line has been met for the first time."""

    line: Line
    sum: int  # as it is shown, without its sign
    weights: tuple[int, ...]  # those that make the sum, without their signs
    is_crossing: bool  # one shade has met both this column and the row before it
    last: "Meeting | None"


class Clearing(NamedTuple):
    """The board has been solved."""

    is_clean: bool
    is_twisted: bool
    is_guarded: bool
    has_missing_sum: bool
    ends_in_corner: bool
    seconds_per_cell: float
    seconds_left: float
    firings: int  # how often charms have fired on this board


class Slip(NamedTuple):
    """A cell has been wrongly shaded."""

    is_first: bool  # of this board


class Gain(Enum):
    """What a charm gives. The charms that one happening sets off fire in this order."""

    SPARED = auto()
    MARKS = auto()
    GROWTH = auto()
    SECONDS = auto()
    SPARKS = auto()
    GLOW = auto()
    TIMES_SPARKS = auto()
    TIMES_GLOW = auto()
    BROKEN = auto()


class Family(StrEnum):
    ARITHMETIC = auto()
    ORDER = auto()
    INSIGHT = auto()
    RISK = auto()
    GROWTH = auto()


class Knack(Enum):
    """What a charm does to the board or to other charms, rather than to the figures."""

    SOLVES_A_LINE = auto()
    MARKS_CORNERS = auto()
    CROSSES_TOO_BIG = auto()
    HINTS = auto()
    HIDES_A_SUM = auto()
    REPEATS_FIRST = auto()


Happening = TypeVar("Happening", Meeting, Clearing, Slip)


class Effect(NamedTuple, Generic[Happening]):
    on: type[Happening]
    gain: Gain
    amount: Callable[[Happening, int], int]  # given the charm's growth too; 0 does not fire


class Charm(NamedTuple):
    id: str
    family: Family
    price: int  # at the first stall
    effects: tuple[Effect[Any], ...] = ()
    knack: Knack | None = None
    burn_rate: float = 1
    spill_rate: int = 1
    is_rare: bool = False  # It is offered less often, whatever its price.


def _line(gain: Gain, amount: Callable[[Meeting], int]) -> tuple[Effect[Meeting]]:
    return (Effect(Meeting, gain, lambda met, _: amount(met)),)


def _pair(
    gain: Gain, amount: int, holds: Callable[[Meeting, Meeting], bool]
) -> tuple[Effect[Meeting]]:
    """Fire when something holds between the last line met and this one."""
    return _line(gain, lambda met: amount if met.last and holds(met.last, met) else 0)


def _board(gain: Gain, amount: Callable[[Clearing], int]) -> tuple[Effect[Clearing]]:
    return (Effect(Clearing, gain, lambda board, _: amount(board)),)


def _growing(gain: Gain, growth: Callable[[Clearing], int]) -> tuple[Effect[Clearing], ...]:
    """Grow at the end of a board, and then give all that has grown."""
    return *_board(Gain.GROWTH, growth), Effect(Clearing, gain, lambda _, grown: grown)


def _is_prime(number: int) -> bool:
    return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))


def _are_neighbours(last: Meeting, met: Meeting) -> bool:
    return last.line.is_row == met.line.is_row and abs(last.line.number - met.line.number) == 1


_CHEAP, _FAIR, _DEAR, _STEEP, _TOP = 25, 40, 70, 90, 120
_SPARKS, _GLOW, _TIMES = Gain.SPARKS, Gain.GLOW, Gain.TIMES_GLOW
_SUMS, _ORDER, _INSIGHT, _RISK, _GROWTH = Family
_SPARES_FIRST_SLIP = Effect(Slip, Gain.SPARED, lambda slip, _: slip.is_first)
_BREAKS = Effect(Slip, Gain.BROKEN, lambda *_: 1)
_TRIPLES_SPARKS = _board(Gain.TIMES_SPARKS, lambda _: 3)
_DOUBLES_IF_HIDDEN = _board(_TIMES, lambda board: 2 * board.has_missing_sum)
_DOUBLES_IF_QUICK = _board(_TIMES, lambda board: 2 * (board.seconds_per_cell <= 2))
_GROWS_ON_GUARDIANS = (
    *_board(Gain.GROWTH, lambda board: board.is_guarded),
    Effect(Clearing, _TIMES, lambda board, grown: (2 + grown) * board.is_guarded),
)

_ALL = (
    Charm("prism", _SUMS, _DEAR, _line(_GLOW, lambda met: _is_prime(met.sum))),
    Charm("anchor", _SUMS, _FAIR, _line(_SPARKS, lambda m: 20 * sum(w >= 7 for w in m.weights))),
    Charm("twins", _SUMS, _CHEAP, _pair(_TIMES, 2, lambda a, b: a.sum == b.sum), is_rare=True),
    Charm("scales", _SUMS, _FAIR, _line(_SPARKS, lambda met: 30 * (met.sum % 2 == 0))),
    Charm("clover", _SUMS, _STEEP, _line(_GLOW, lambda met: met.sum % 3 == 0)),
    Charm("hourglass", _SUMS, _FAIR, _line(Gain.SECONDS, lambda met: 4 * _is_prime(met.sum))),
    Charm("feather", _SUMS, _CHEAP, _line(_GLOW, lambda met: 3 * (len(met.weights) == 1))),
    Charm("mountain", _SUMS, _STEEP, _line(_SPARKS, lambda met: 2 * met.sum * (met.sum >= 15))),
    Charm("dice", _SUMS, _FAIR, _line(_SPARKS, lambda m: 100 * (isqrt(m.sum) ** 2 == m.sum))),
    Charm("crossroads", _ORDER, _FAIR, _line(_GLOW, lambda met: met.is_crossing)),
    Charm("staircase", _ORDER, _TOP, _pair(_GLOW, 1, lambda a, b: a.sum < b.sum), is_rare=True),
    Charm("waterfall", _ORDER, _FAIR, _pair(_SPARKS, 30, lambda a, b: a.sum > b.sum)),
    Charm("loom", _ORDER, _STEEP, _pair(_SPARKS, 25, lambda a, b: a.line.is_row != b.line.is_row)),
    Charm("plough", _ORDER, _CHEAP, _pair(_GLOW, 1, lambda a, b: a.line.is_row and b.line.is_row)),
    Charm("keystone", _ORDER, _TOP, _board(_TIMES, lambda b: 2 * b.ends_in_corner), is_rare=True),
    Charm("rooster", _ORDER, _FAIR, _line(_SPARKS, lambda met: 0 if met.last else 9 * met.sum)),
    Charm("domino", _ORDER, _FAIR, _pair(_GLOW, 2, _are_neighbours)),
    Charm("key", _INSIGHT, _FAIR, knack=Knack.SOLVES_A_LINE),
    Charm("sieve", _INSIGHT, _FAIR, knack=Knack.CROSSES_TOO_BIG, is_rare=True),
    Charm("owl", _INSIGHT, _CHEAP, knack=Knack.HINTS),
    Charm("umbrella", _INSIGHT, _CHEAP, (_SPARES_FIRST_SLIP,)),
    Charm("firefly", _INSIGHT, _CHEAP, burn_rate=0.25, is_rare=True),
    Charm("compass", _INSIGHT, _CHEAP, knack=Knack.MARKS_CORNERS),
    Charm("thin_ice", _RISK, _STEEP, (*_board(_TIMES, lambda _: 3), _BREAKS)),
    Charm("blindfold", _RISK, _TOP, _DOUBLES_IF_HIDDEN, Knack.HIDES_A_SUM, is_rare=True),
    Charm("bellows", _RISK, _TOP, _TRIPLES_SPARKS, burn_rate=1.5, is_rare=True),
    Charm("comet", _RISK, _TOP, _DOUBLES_IF_QUICK, is_rare=True),
    Charm("moth", _RISK, _DEAR, _board(_TIMES, lambda b: 3 * (b.seconds_left < 90)), is_rare=True),
    Charm("thorn", _RISK, _STEEP, _board(_GLOW, lambda _: 5), spill_rate=2),
    Charm("snail", _GROWTH, _FAIR, _growing(_SPARKS, lambda board: 50 * board.is_clean)),
    Charm("chameleon", _GROWTH, _DEAR, _growing(_GLOW, lambda board: 2 * board.is_twisted)),
    Charm("acorn", _GROWTH, _DEAR, _growing(_GLOW, lambda _: 1)),
    Charm("dragon", _GROWTH, _TOP, _GROWS_ON_GUARDIANS, is_rare=True),
    Charm("bell", _GROWTH, _FAIR, _board(_SPARKS, lambda board: 15 * board.firings)),
    Charm("parrot", _GROWTH, _TOP, knack=Knack.REPEATS_FIRST, is_rare=True),
)
CHARMS = {charm.id: charm for charm in _ALL}


def grown_gain(charm: str, growth: int) -> tuple[Gain, int]:
    """Say what a growing charm gives, on a board that sets it off, once it has grown so much."""
    effect = CHARMS[charm].effects[-1]
    return effect.gain, effect.amount(Clearing(True, True, True, True, True, 0, 0, 0), growth)
