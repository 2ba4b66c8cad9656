"""One-line steps, wrong marks and broken lines as sentences, with the board's own numbers."""

from collections.abc import Callable
from typing import NamedTuple

from engine.reasoning.hints import Reveal, WrongMark
from engine.reasoning.steps import Marking
from engine.reasoning.techniques import Technique
from engine.rules.lines import LineState, Standing, Weights
from engine.rules.puzzle import Line, Mark, Puzzle
from game.model.phrases import cell_name, counted, listed

_MOST_WEIGHTS_LISTED = 10  # over all of a line's ways; past this, say only what they share

IDEAS = {
    Technique.ZERO_LINE: "A line with a sum of 0 has nothing shaded, so cross all of it.",
    Technique.FULL_LINE: (
        "A line whose sum is all of its weights together is shaded from end to end."
    ),
    Technique.ALREADY_ENOUGH: "Once a line has reached its sum, cross the rest of it.",
    Technique.REST_OF_LINE: "When the open weights total just what a line needs, shade them all.",
    Technique.SINGLE_WEIGHT: (
        "When one weight alone is the only way left, shade it and cross the others."
    ),
    Technique.TOO_BIG: "A weight larger than what the line still needs cannot be shaded.",
    Technique.CANNOT_SKIP: (
        "If the other open weights fall short without a weight, it must be shaded."
    ),
    Technique.EVERY_WAY: "List a line's ways. Shade what they all use, and cross what none uses.",
    Technique.TRY_LINE: (
        "Follow each way of one line into the lines that cross it. Keep what the survivors share."
    ),
    Technique.TRY_CELL: (
        "Follow one cell shaded, then crossed. If one case breaks a line, the other is true."
    ),
}


class Move(NamedTuple):
    """A marking on one line, in that line's weights."""

    line: Line
    state: LineState
    shade: Weights
    cross: Weights

    @classmethod
    def of(cls, line: Line, state: LineState, marking: Marking) -> "Move":
        shade, cross = (tuple(map(line.weight, cells)) for cells in (marking.shade, marking.cross))
        return cls(line, state, shade, cross)

    @property
    def name(self) -> str:
        return self.line.name.capitalize()

    @property
    def needs(self) -> str:
        return f"{self.name} needs {needed(self.state)}"


def orders(line: Line, marking: Marking) -> str:
    """What to do on one line, such as "shade the 2 and cross the 4"."""
    return _orders(*(tuple(map(line.weight, cells)) for cells in (marking.shade, marking.cross)))


def _orders(shade: Weights, cross: Weights) -> str:
    pairs = (("shade", shade), ("cross", cross))
    return " and ".join(f"{verb} {the(weights)}" for verb, weights in pairs if weights)


def needed(state: LineState) -> str:
    return f"{state.need} more" if state.need != state.total else str(state.need)


def the(weights: Weights, joiner: str = "and") -> str:
    if len(weights) > 4 and weights[-1] - weights[0] == len(weights) - 1:
        return f"{'any of ' if joiner == 'or' else ''}the weights {weights[0]} to {weights[-1]}"
    return f"the {listed(weights, joiner)}"


def added(way: Weights) -> str:
    return "+".join(map(str, way))


def ways_in_full(state: LineState) -> str:
    """The line's ways, or nothing if they are too many to read."""
    if state.count_ways() > 4 or sum(map(len, ways := state.ways())) > _MOST_WEIGHTS_LISTED:
        return ""
    return listed([added(way) for way in ways], "or")


def _them(weights: Weights) -> str:
    return "it" if len(weights) == 1 else "them"


def _the_rest(weights: Weights) -> str:
    return "its last open cell" if len(weights) == 1 else "its open cells"


def _zero_line(move: Move) -> str:
    return f"{move.name} has a sum of 0, so nothing in it is shaded. Cross {_the_rest(move.cross)}."


def _full_line(move: Move) -> str:
    return (
        f"{move.name} has a sum of {move.state.total}, which takes every weight from 1 to "
        f"{move.state.length}. Shade {_the_rest(move.shade)}."
    )


def _already_enough(move: Move) -> str:
    return (
        f"{move.name} has reached its sum of {move.state.total}, and any more would be too much. "
        f"Cross {_the_rest(move.cross)}."
    )


def _rest_of_line(move: Move) -> str:
    if len(move.shade) == 1:
        return f"{move.needs}, and {the(move.shade)} is its only open weight. Shade it."
    every = "both" if len(move.shade) == 2 else "all"
    return (
        f"{move.needs}, and its open weights make just that: {added(move.shade)}. "
        f"Shade them {every}."
    )


def _single_weight(move: Move) -> str:
    others = the(move.cross) if len(move.cross) == 1 else "the others"
    among = listed(move.state.open) if len(move.state.open) <= 6 else "its open weights"
    return (
        f"{move.needs}. Of {among}, only {the(move.shade)} can make that: "
        f"shade it and cross {others}."
    )


def _too_big(move: Move) -> str:
    verb = "is" if len(move.cross) == 1 else "are"
    return (
        f"{move.name} needs only {needed(move.state)}, so {the(move.cross)} {verb} too big. "
        f"Cross {_them(move.cross)}."
    )


def _cannot_skip(move: Move) -> str:
    available, lightest = sum(move.state.open), move.shade[0]
    others = (
        "the other open weights make" if len(move.state.open) > 2 else "the other open weight makes"
    )
    short = f"{move.needs}. Without the {lightest}, {others} only {available - lightest}"
    if len(move.shade) == 1:
        return f"{short}, so shade the {lightest}."
    return f"{short}, and skipping a larger one is worse. Shade {the(move.shade)}."


def _every_way(move: Move) -> str:
    count = move.state.count_ways()
    if count == 1:
        rest = the(move.cross) if len(move.cross) == 1 else "the others"
        return (
            f"{move.needs}, and the only way is {added(move.shade)}. Shade those and cross {rest}."
        )
    every, none = ("Both", "neither") if count == 2 else ("They all", "none")
    shared = [f"{every} use {the(move.shade)}"] if move.shade else []
    shared += [f"{none} uses {the(move.cross, 'or')}"] if move.cross else []
    agree = " and ".join(shared)
    if move.shade and move.cross:
        action = _orders(move.shade, move.cross)
    else:
        action = f"{'shade' if move.shade else 'cross'} {_them(move.shade + move.cross)}"
    ways = ways_in_full(move.state)
    opening = f"and can make it only as {ways}" if ways else f"and has {count} ways to make it"
    return f"{move.needs}, {opening}. {agree[0].upper()}{agree[1:]}, so {action}."


LINE_SENTENCES: dict[Technique, Callable[[Move], str]] = {
    Technique.ZERO_LINE: _zero_line,
    Technique.FULL_LINE: _full_line,
    Technique.ALREADY_ENOUGH: _already_enough,
    Technique.REST_OF_LINE: _rest_of_line,
    Technique.SINGLE_WEIGHT: _single_weight,
    Technique.TOO_BIG: _too_big,
    Technique.CANNOT_SKIP: _cannot_skip,
    Technique.EVERY_WAY: _every_way,
}


def why_broken(line: Line, state: LineState) -> str:
    name = line.name.capitalize()
    if state.standing is Standing.OVER:
        return (
            f"{name} is shaded to {state.total - state.need}, "
            f"which is {-state.need} more than its sum of {state.total}."
        )
    if not state.open:
        cause = "it has no open cell left"
    elif len(state.open) == 1:
        cause = f"its only open weight is {the(state.open)}"
    elif sum(state.open) < state.need:
        cause = f"its open weights total only {sum(state.open)}"
    else:
        cause = f"no choice from {listed(state.open)} makes that"
    return f"{name} needs {needed(state)}, but {cause}."


def wrong_mark_sentence(puzzle: Puzzle, wrong: WrongMark) -> str:
    verb = "shaded" if wrong.mark is Mark.SHADED else "crossed"
    more = f" {counted(wrong.others, 'other mark')} will have to go too." if wrong.others else ""
    return (
        f"The cell at {cell_name(puzzle, wrong.cell)} should not be {verb}. Clear it first.{more}"
    )


def reveal_sentence(puzzle: Puzzle, reveal: Reveal) -> str:
    return (
        "No technique finds a step from here. The game can reveal the cell at "
        f"{cell_name(puzzle, reveal.cells[0])} from the solution. That is a reveal, "
        "not a deduction."
    )
