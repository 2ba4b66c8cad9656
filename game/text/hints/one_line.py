"""One-line steps as sentences, with the board's own numbers."""

from collections.abc import Callable

from engine.reasoning.techniques import Technique
from engine.rules.lines import Weights
from game.text.formats import all_of, sentences
from game.text.hints.deduction import Deduction, added, listed, needs
from game.text.hints.every_way import every_way
from game.text.messages import later, say, say_count

_MOST_OPEN_LISTED = 6


def _cross_the_rest(cross: Weights) -> str:
    return say_count("Cross its last open cell.", "Cross its open cells.", len(cross))


def _zero_line(found: Deduction) -> str:
    why = say("{line:start} has a sum of 0, so nothing in it is shaded.", line=found.line)
    return sentences(why, _cross_the_rest(found.cross))


def _full_line(found: Deduction) -> str:
    why = say(
        "{line:start} has a sum of {total}, which takes every weight from 1 to {last}.",
        line=found.line,
        total=found.state.total,
        last=len(found.state.weights),
    )
    order = say_count("Shade its last open cell.", "Shade its open cells.", len(found.shade))
    return sentences(why, order)


def _already_enough(found: Deduction) -> str:
    why = say(
        "{line:start} has reached its sum of {total}, and any more would be too much.",
        line=found.line,
        total=found.state.total,
    )
    return sentences(why, _cross_the_rest(found.cross))


def _rest_of_line(found: Deduction) -> str:
    line, state, shade, _ = found
    why = say_count(
        "The {way} is its only open weight, so shade it.",
        "Its open weights make just that: {way}. Shade them.",
        len(shade),
        way=added(shade),
    )
    return sentences(needs(line, state), why)


def _single_weight(found: Deduction) -> str:
    line, state, _, cross = found
    if len(state.open) > _MOST_OPEN_LISTED:
        why = say(
            "Of its open weights, only the {weight} can make that: shade it and cross the others.",
            weight=state.need,
        )
    else:
        why = say_count(
            "Of {open}, only the {weight} can make that: shade it and cross the other.",
            "Of {open}, only the {weight} can make that: shade it and cross the others.",
            len(cross),
            open=all_of(state.open),
            weight=state.need,
        )
    return sentences(needs(line, state), why)


def _too_big(found: Deduction) -> str:
    line, state, _, cross = found
    if state.has_progress:
        return say_count(
            "{line:start} needs only {need} more, so the {cross} is too big. Cross it.",
            "{line:start} needs only {need} more, so the {cross} are too big. Cross them.",
            len(cross),
            line=line,
            need=state.need,
            cross=listed(cross),
        )
    return say_count(
        "{line:start} needs only {need}, so the {cross} is too big. Cross it.",
        "{line:start} needs only {need}, so the {cross} are too big. Cross them.",
        len(cross),
        line=line,
        need=state.need,
        cross=listed(cross),
    )


def _cannot_skip(found: Deduction) -> str:
    line, state, shade, _ = found
    lightest = shade[0]
    short = say_count(
        "Without the {weight}, the other open weight makes only {rest}.",
        "Without the {weight}, the other open weights make only {rest}.",
        len(state.open) - 1,
        weight=lightest,
        rest=sum(state.open) - lightest,
    )
    order = say(
        later("Skipping a larger one is worse, so shade the {shade}.")
        if len(shade) > 1
        else later("So shade the {shade}."),
        shade=listed(shade),
    )
    return sentences(needs(line, state), short, order)


LINE_SENTENCES: dict[Technique, Callable[[Deduction], str]] = {
    Technique.ZERO_LINE: _zero_line,
    Technique.FULL_LINE: _full_line,
    Technique.ALREADY_ENOUGH: _already_enough,
    Technique.REST_OF_LINE: _rest_of_line,
    Technique.SINGLE_WEIGHT: _single_weight,
    Technique.TOO_BIG: _too_big,
    Technique.CANNOT_SKIP: _cannot_skip,
    Technique.EVERY_WAY: every_way,
}
