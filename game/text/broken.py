"""Why a line is broken, in numbers."""

from engine.rules.lines import LineState, Standing
from engine.rules.puzzle import Line, Mark, Marks
from game.text.formats import all_of
from game.text.messages import later, say
from game.text.names import LineName


def broken_headline(line: Line, state: LineState) -> str:
    """Such as "Row 5 is 6 over"."""
    name, shortfall = LineName(line), state.need - sum(state.open)
    if state.standing is Standing.OVER:
        return say("{line:start} is {excess} over", line=name, excess=-state.need)
    if shortfall > 0:
        return say("{line:start} falls {shortfall} short", line=name, shortfall=shortfall)
    return say("{line:start} cannot make {total}", line=name, total=state.total)


def broken_arithmetic(line: Line, state: LineState, marks: Marks) -> str:
    """Such as "1 + 2 + 4 + 6 = 13, not 7"."""
    shaded = line.weights(marks, Mark.SHADED)
    if state.standing is Standing.OVER or (shaded and not state.open):
        return say("{sum}, not {total}", sum=_worked(shaded), total=state.total)
    if not state.open:
        return say("Every cell is crossed")
    if sum(state.open) < state.need:
        most = _worked(sorted([*shaded, *state.open]))
        return say("At most {sum}, not {total}", sum=most, total=state.total)
    totals = {sum(shaded)}
    for weight in state.open:
        totals |= {total + weight for total in totals}
    return say(
        "The nearest it can get is {below} or {above}",
        below=max(total for total in totals if total < state.total),
        above=min(total for total in totals if total > state.total),
    )


def _worked(weights: list[int]) -> str:
    terms = " + ".join(map(str, weights))
    return f"{terms} = {sum(weights)}" if len(weights) > 1 else terms


def why_broken(line: Line, state: LineState) -> str:
    """As a sentence that stands alone."""
    name, need, has_progress = LineName(line), state.need, state.has_progress
    if state.standing is Standing.OVER:
        return say(
            "{line:start} is shaded to {shaded}, which is {excess} more than its sum of {total}.",
            line=name,
            shaded=state.total - need,
            excess=-need,
            total=state.total,
        )
    if not state.open:
        return say(
            later("{line:start} needs {need} more, but it has no open cell left.")
            if has_progress
            else later("{line:start} needs {need}, but it has no open cell left."),
            line=name,
            need=need,
        )
    if len(state.open) == 1:
        return say(
            later("{line:start} needs {need} more, but its only open weight is the {weight}.")
            if has_progress
            else later("{line:start} needs {need}, but its only open weight is the {weight}."),
            line=name,
            need=need,
            weight=state.open[0],
        )
    if sum(state.open) < need:
        return say(
            later("{line:start} needs {need} more, but its open weights total only {most}.")
            if has_progress
            else later("{line:start} needs {need}, but its open weights total only {most}."),
            line=name,
            need=need,
            most=sum(state.open),
        )
    return say(
        later("{line:start} needs {need} more, but no choice from {open} makes that.")
        if has_progress
        else later("{line:start} needs {need}, but no choice from {open} makes that."),
        line=name,
        need=need,
        open=all_of(state.open),
    )
