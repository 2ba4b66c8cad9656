"""Put each one-line step into words, with the board's own numbers."""

from collections.abc import Callable

from engine.reasoning.techniques import Technique
from engine.rules.lines import Weights
from engine.rules.rulers import classic_ruler
from game.text.formats import all_of, sentences, signed
from game.text.hints.deduction import Deduction, listed, needs
from game.text.hints.every_way import every_way, rest_of_line
from game.text.hints.out_of_reach import out_of_reach
from game.text.messages import say, say_count, translatable

_MOST_OPEN_LISTED = 6


def _cross_the_rest(cross: Weights) -> str:
    return say_count("Cross its last open cell.", "Cross its open cells.", len(cross))


def _zero_line(found: Deduction) -> str:
    why = say("{line:start} has a sum of 0, so nothing in it is shaded.", line=found.line)
    return sentences(why, _cross_the_rest(found.cross))


def _full_line(found: Deduction) -> str:
    line, state, shade, _ = found
    if state.weights == classic_ruler(len(state.weights)):
        why = say(
            "{line:start} has a sum of {total}, which takes every weight from 1 to {last}.",
            line=line,
            total=state.total,
            last=state.weights[-1],
        )
    else:
        why = say(
            "{line:start} has a sum of {total}, which takes all of its weights.",
            line=line,
            total=state.total,
        )
    order = say_count("Shade its last open cell.", "Shade its open cells.", len(shade))
    return sentences(why, order)


def _already_enough(found: Deduction) -> str:
    line, state, _, cross = found
    why = say(
        translatable(
            "{line:start} is at its sum of {total}, and no choice of its open weights adds 0."
        )
        if state.has_open_minus
        else translatable(
            "{line:start} has reached its sum of {total}, and any more would be too much."
        ),
        line=line,
        total=signed(state.total),
    )
    return sentences(why, _cross_the_rest(cross))


def _single_weight(found: Deduction) -> str:
    line, state, _, cross = found
    if not cross:
        return rest_of_line(found)
    if len(state.open) > _MOST_OPEN_LISTED:
        why = say(
            "Of its open weights, only the {weight} can make that: shade it and cross the others.",
            weight=signed(state.need),
        )
    else:
        why = say_count(
            "Of {open}, only the {weight} can make that: shade it and cross the other.",
            "Of {open}, only the {weight} can make that: shade it and cross the others.",
            len(cross),
            open=all_of(map(signed, state.open)),
            weight=signed(state.need),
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
            need=signed(state.need),
            cross=listed(cross),
        )
    return say_count(
        "{line:start} needs only {need}, so the {cross} is too big. Cross it.",
        "{line:start} needs only {need}, so the {cross} are too big. Cross them.",
        len(cross),
        line=line,
        need=signed(state.need),
        cross=listed(cross),
    )


def _cannot_skip(found: Deduction) -> str:
    line, state, shade, _ = found
    room = say(
        "Its open weights total {most}, so it can skip {spare}.",
        most=sum(state.open),
        spare=state.can_skip,
    )
    order = say_count(
        "The {shade} is too big to skip, so shade it.",
        "The {shade} are too big to skip, so shade them.",
        len(shade),
        shade=listed(shade),
    )
    return sentences(needs(line, state), room, order)


LINE_SENTENCES: dict[Technique, Callable[[Deduction], str]] = {
    Technique.ZERO_LINE: _zero_line,
    Technique.FULL_LINE: _full_line,
    Technique.ALREADY_ENOUGH: _already_enough,
    Technique.REST_OF_LINE: rest_of_line,
    Technique.SINGLE_WEIGHT: _single_weight,
    Technique.TOO_BIG: _too_big,
    Technique.CANNOT_SKIP: _cannot_skip,
    Technique.OUT_OF_REACH: out_of_reach,
    Technique.EVERY_WAY: every_way,
}
