"""What one line decides, in its weights, and the sentences that several techniques share."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.reasoning.steps import Marking
from engine.rules.lines import LineState, Weights
from engine.rules.puzzle import Line
from game.text.formats import all_of, one_of
from game.text.messages import meaning, say, say_count
from game.text.names import LineName

_MOST_WAYS_LISTED = 4
_MOST_WEIGHTS_LISTED = 10  # over all of a line's ways; past this, say only what they share
_LONGEST_RUN_LISTED = 4


class Deduction(NamedTuple):
    """A marking on one line, in that line's weights."""

    line: LineName
    state: LineState
    shade: Weights
    cross: Weights

    @classmethod
    def of(cls, line: Line, state: LineState, marking: Marking) -> "Deduction":
        return cls(LineName(line), state, *weights_of(line, marking))


def weights_of(line: Line, marking: Marking) -> tuple[Weights, Weights]:
    """Those that it shades, and those that it crosses."""
    return tuple(map(line.weight, marking.shade)), tuple(map(line.weight, marking.cross))


def listed(weights: Weights, join: Callable[[Iterable[str]], str] = all_of) -> str:
    if len(weights) > _LONGEST_RUN_LISTED and weights[-1] - weights[0] == len(weights) - 1:
        return say("weights {first} to {last}", first=weights[0], last=weights[-1])
    # Some languages give each its own article.
    return join(say(meaning("each weight to mark", "{weight}"), weight=each) for each in weights)


def added(way: Weights) -> str:
    return "+".join(map(str, way))


def ways_in_full(state: LineState) -> str:
    """The line's ways, or nothing if they are too many to read."""
    if state.count_ways() > _MOST_WAYS_LISTED:
        return ""
    ways = state.ways()
    return one_of(map(added, ways)) if sum(map(len, ways)) <= _MOST_WEIGHTS_LISTED else ""


def needs(line: LineName, state: LineState) -> str:
    if state.has_progress:
        return say("{line:start} needs {need} more.", line=line, need=state.need)
    return say("{line:start} needs {need}.", line=line, need=state.need)


def count_of_ways(line: LineName, state: LineState) -> str:
    if state.has_progress:
        return say_count(
            "{line:start} has {count} way to make {need} more.",
            "{line:start} has {count} ways to make {need} more.",
            state.count_ways(),
            line=line,
            need=state.need,
        )
    return say_count(
        "{line:start} has {count} way to make {need}.",
        "{line:start} has {count} ways to make {need}.",
        state.count_ways(),
        line=line,
        need=state.need,
    )
