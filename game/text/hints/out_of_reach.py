"""Put an Out of reach step into words."""

from game.text.formats import sentences, signed
from game.text.hints.deduction import Deduction, marking_order, needs
from game.text.messages import say, translatable


def out_of_reach(found: Deduction) -> str:
    """Show why the plus and the minus nearest to 0 are decided. The others follow from those."""
    line, state, shade, cross = found
    nearest = [min(weights, key=abs) for weights in (shade, cross) if weights]
    has_more = len(shade) + len(cross) > len(nearest)
    return sentences(
        needs(line, state),
        *(_with_the_other_mark(found, weight) for weight in nearest),
        say("The same goes for weights further from 0.") if has_more else "",
        marking_order(found),
    )


def _with_the_other_mark(found: Deduction, weight: int) -> str:
    least, most = found.state.reach
    is_needed = weight in found.shade
    # Leaving out a plus weight lowers the top of the reach, and so does taking a minus one.
    if is_needed == (weight > 0):
        limit = most - abs(weight)
        message = (
            translatable("Without the {weight}, it adds at most {limit}.")
            if is_needed
            else translatable("With the {weight}, it adds at most {limit}.")
        )
    else:
        limit = least + abs(weight)
        message = (
            translatable("Without the {weight}, it can add nothing below {limit}.")
            if is_needed
            else translatable("With the {weight}, it can add nothing below {limit}.")
        )
    return say(message, weight=signed(weight), limit=signed(limit))
