"""Name a line's weights and ways, in the phrases that several techniques share."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.reasoning.steps import Marking
from engine.rules.lines import LineState, Weights
from engine.rules.puzzle import Line
from game.text.formats import added_up, all_of, one_of, signed
from game.text.messages import say, say_count, translatable, translatable_as
from game.text.puzzles.names import LineName

_MOST_WAYS_LISTED = 4
_MOST_WEIGHTS_LISTED = 10  # over all of a line's ways; past this, say only what they share
_LONGEST_RUN_LISTED = 4


class Deduction(NamedTuple):
    """A deduction is what to shade and cross on one line, given as that line's weights."""

    line: LineName
    state: LineState
    shade: Weights
    cross: Weights

    @classmethod
    def of(cls, line: Line, state: LineState, marking: Marking) -> "Deduction":
        return cls(LineName(line), state, *weights_of(line, marking))


def weights_of(line: Line, marking: Marking) -> tuple[Weights, Weights]:
    """Return the weights that the marking shades, and those that it crosses."""
    shade, cross = (sorted(map(line.weight, cells)) for cells in (marking.shade, marking.cross))
    return tuple(shade), tuple(cross)


def listed(weights: Weights, join: Callable[[Iterable[str]], str] = all_of) -> str:
    """Name each weight or, if they are a long run of neighbouring numbers, the two ends."""
    written = [signed(weight) for weight in weights]
    if len(weights) > _LONGEST_RUN_LISTED and weights[-1] - weights[0] == len(weights) - 1:
        return say("weights {first} to {last}", first=written[0], last=written[-1])
    # Some languages give each its own article.
    return join(
        say(translatable_as("each weight to mark", "{weight}"), weight=each) for each in written
    )


def written_way(way: Weights, state: LineState) -> str:
    """Write a way as "1+4" or, on a line whose signs need room to be read, as "1 + 4 − 2"."""
    if not way:
        return say("0 (no cells)")
    return added_up(way) if state.has_minus else added_up(way).replace(" ", "")


def ways_in_full(state: LineState) -> str:
    """List the line's ways, or return nothing if they are too many to read."""
    if state.count_ways() > _MOST_WAYS_LISTED:
        return ""
    ways = state.ways()
    if sum(map(len, ways)) > _MOST_WEIGHTS_LISTED:
        return ""
    return one_of(written_way(way, state) for way in ways)


def marking_order(found: Deduction) -> str:
    """Tell the player which weights to shade and which to cross."""
    _, state, shade, cross = found
    if not cross:
        return say("So shade the {shade}.", shade=listed(shade))
    if not shade:
        return say("So cross the {cross}.", cross=listed(cross))
    if len(cross) > 1 and len(shade) + len(cross) == len(state.open):
        return say("So shade the {shade} and cross the others.", shade=listed(shade))
    return say(
        "So shade the {shade} and cross the {cross}.", shade=listed(shade), cross=listed(cross)
    )


def by_progress(state: LineState, whole: str, more: str, still: str) -> str:
    """Choose the message for a need that is the whole sum, the rest of it, or 0 or less."""
    if not state.has_progress:
        return whole
    return more if state.need > 0 else still


def needs(line: LineName, state: LineState) -> str:
    message = by_progress(
        state,
        translatable("{line:start} needs {need}."),
        translatable("{line:start} needs {need} more."),
        translatable("{line:start} still needs {need}."),
    )
    return say(message, line=line, need=signed(state.need))


def needs_one_of(line: LineName, state: LineState, ways: str) -> str:
    message = by_progress(
        state,
        translatable("{line:start} needs {need}, and can make it only as {ways}."),
        translatable("{line:start} needs {need} more, and can make it only as {ways}."),
        translatable("{line:start} still needs {need}, and can make it only as {ways}."),
    )
    return say(message, line=line, need=signed(state.need), ways=ways)


def count_of_ways(line: LineName, state: LineState) -> str:
    if state.has_progress and state.need <= 0:
        return say_count(
            "{line:start} has {count} way to add {need}.",
            "{line:start} has {count} ways to add {need}.",
            state.count_ways(),
            line=line,
            need=signed(state.need),
        )
    if state.has_progress:
        return say_count(
            "{line:start} has {count} way to make {need} more.",
            "{line:start} has {count} ways to make {need} more.",
            state.count_ways(),
            line=line,
            need=signed(state.need),
        )
    return say_count(
        "{line:start} has {count} way to make {need}.",
        "{line:start} has {count} ways to make {need}.",
        state.count_ways(),
        line=line,
        need=signed(state.need),
    )
