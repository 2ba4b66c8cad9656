"""Say why a line is broken, in numbers."""

from engine.rules.lines import LineState, Standing
from engine.rules.puzzle import Line, Mark, Marks
from engine.rules.rulers import totals_of
from game.text.formats import added_up, all_of, signed
from game.text.hints.deduction import by_progress
from game.text.messages import say, translatable
from game.text.puzzles.names import LineName


def broken_headline(line: Line, state: LineState) -> str:
    """Say what is wrong in a few words, such as "Row 5 is 6 over"."""
    name, shortfall = LineName(line), state.need - state.reach.most
    if state.standing is Standing.OVER:
        return say("{line:start} is {excess} over", line=name, excess=-state.need)
    if shortfall > 0:
        return say("{line:start} falls {shortfall} short", line=name, shortfall=shortfall)
    return say("{line:start} cannot make {total}", line=name, total=signed(state.total))


def broken_arithmetic(line: Line, state: LineState, marks: Marks) -> str:
    """Show the addition that fails, such as "1 + 2 + 4 + 6 = 13, not 7"."""
    shaded, total = line.weights(marks, Mark.SHADED), signed(state.total)
    if state.standing is Standing.OVER or (shaded and not state.open):
        if len(shaded) == 1:
            return say("It is shaded to {sum}, not {total}", sum=_worked(shaded), total=total)
        return say("{sum}, not {total}", sum=_worked(shaded), total=total)
    if not state.open:
        return say("Every cell is crossed")
    if state.need > state.reach.most:
        most = _worked([*shaded, *(weight for weight in state.open if weight > 0)])
        return say("At most {sum}, not {total}", sum=most, total=total)
    if state.need < state.reach.least:
        least = _worked([*shaded, *(weight for weight in state.open if weight < 0)])
        return say("At least {sum}, not {total}", sum=least, total=total)
    possible = {sum(shaded) + more for more in totals_of(state.open)}
    return say(
        "The nearest it can get is {below} or {above}",
        below=signed(max(each for each in possible if each < state.total)),
        above=signed(min(each for each in possible if each > state.total)),
    )


def _worked(weights: list[int]) -> str:
    terms = added_up(weights)
    return f"{terms} = {signed(sum(weights))}" if len(weights) > 1 else terms


def why_broken(line: Line, state: LineState) -> str:
    """Say why the line is broken, in a sentence that stands alone."""
    name, need, has_progress = LineName(line), state.need, state.has_progress
    if state.standing is Standing.OVER:
        return say(
            "{line:start} is shaded to {shaded}, which is {excess} more than its sum of {total}.",
            line=name,
            shaded=signed(state.total - need),
            excess=-need,
            total=signed(state.total),
        )
    if not state.open:
        return say(
            translatable("{line:start} needs {need} more, but it has no open cell left.")
            if has_progress
            else translatable("{line:start} needs {need}, but it has no open cell left."),
            line=name,
            need=signed(need),
        )
    if len(state.open) == 1:
        message = by_progress(
            state,
            translatable("{line:start} needs {need}, but its only open weight is the {weight}."),
            translatable(
                "{line:start} needs {need} more, but its only open weight is the {weight}."
            ),
            translatable(
                "{line:start} still needs {need}, but its only open weight is the {weight}."
            ),
        )
        return say(message, line=name, need=signed(need), weight=signed(state.open[0]))
    least, most = state.reach
    if need < least or (need > most and state.has_open_minus):
        message = by_progress(
            state,
            translatable("{line:start} needs {need}, but it can add only from {least} to {most}."),
            translatable(
                "{line:start} needs {need} more, but it can add only from {least} to {most}."
            ),
            translatable(
                "{line:start} still needs {need}, but it can add only from {least} to {most}."
            ),
        )
        return say(message, line=name, need=signed(need), least=signed(least), most=most)
    if need > most:
        return say(
            translatable("{line:start} needs {need} more, but its open weights total only {most}.")
            if has_progress
            else translatable("{line:start} needs {need}, but its open weights total only {most}."),
            line=name,
            need=signed(need),
            most=most,
        )
    message = by_progress(
        state,
        translatable("{line:start} needs {need}, but no choice from {open} makes that."),
        translatable("{line:start} needs {need} more, but no choice from {open} makes that."),
        translatable("{line:start} still needs {need}, but no choice from {open} makes that."),
    )
    return say(message, line=name, need=signed(need), open=all_of(map(signed, state.open)))
