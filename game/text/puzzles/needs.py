"""Say what a line needs and how much room it has, which a player would otherwise add up by hand."""

from engine.rules.lines import LineState, Standing
from game.text.formats import dotted, signed
from game.text.messages import say, translatable_as


def needs_label(state: LineState) -> str:
    """Return "Needs 17 · Can skip 4" or, while a minus weight is open, "Needs 3 · Reach −7 to 9".

    It does the line's additions and no more, so it does not tell whether a way is left.
    """
    if state.standing is Standing.MET and state.has_enough:
        return say(translatable_as("a line's sum", "Met"))
    if state.standing is Standing.OVER:
        return say("{excess} over", excess=-state.need)
    return dotted(say("Needs {need}", need=signed(state.need)), _room(state))


def _room(state: LineState) -> str:
    if state.has_open_minus or state.need < 0:
        least, most = map(signed, state.reach)
        return say("Reach {least} to {most}", least=least, most=most)
    if state.can_skip < 0:
        return say("{shortfall} short", shortfall=-state.can_skip)
    return say("Can skip {spare}", spare=state.can_skip)
