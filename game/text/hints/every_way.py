"""Put an Every way step into words."""

from game.text.formats import none_of, sentences
from game.text.hints.deduction import (
    Deduction,
    count_of_ways,
    listed,
    needs,
    needs_one_of,
    ways_in_full,
    written_way,
)
from game.text.messages import say, say_count


def rest_of_line(found: Deduction) -> str:
    """Explain a line whose only way is all of its open weights, whichever technique found it."""
    line, state, shade, _ = found
    why = say_count(
        "The {way} is its only open weight, so shade it.",
        "Its open weights make just that: {way}. Shade them.",
        len(shade),
        way=written_way(shade, state),
    )
    return sentences(needs(line, state), why)


def every_way(found: Deduction) -> str:
    line, state, shade, cross = found
    count = state.count_ways()
    if count == 1 and not cross:
        return rest_of_line(found)
    if count == 1:
        only = say_count(
            "The only way is {way}: shade those and cross the other.",
            "The only way is {way}: shade those and cross the others.",
            len(cross),
            way=written_way(shade, state),
        )
        return sentences(needs(line, state), only)
    ways = ways_in_full(state)
    choice = needs_one_of(line, state, ways) if ways else count_of_ways(line, state)
    return sentences(choice, _both_agree(found) if count == 2 else _all_agree(found))


def _both_agree(found: Deduction) -> str:
    _, _, shade, cross = found
    if not cross:
        return say_count(
            "Both use the {used}, so shade it.",
            "Both use the {used}, so shade them.",
            len(shade),
            used=listed(shade),
        )
    if not shade:
        return say_count(
            "Neither uses the {unused}, so cross it.",
            "Neither uses the {unused}, so cross them.",
            len(cross),
            unused=listed(cross, none_of),
        )
    return say(
        "Both use the {shade} and neither uses the {unused}, "
        "so shade the {shade} and cross the {cross}.",
        shade=listed(shade),
        unused=listed(cross, none_of),
        cross=listed(cross),
    )


def _all_agree(found: Deduction) -> str:
    _, _, shade, cross = found
    if not cross:
        return say_count(
            "They all use the {used}, so shade it.",
            "They all use the {used}, so shade them.",
            len(shade),
            used=listed(shade),
        )
    if not shade:
        return say_count(
            "None uses the {unused}, so cross it.",
            "None uses the {unused}, so cross them.",
            len(cross),
            unused=listed(cross, none_of),
        )
    return say(
        "They all use the {shade} and none uses the {unused}, "
        "so shade the {shade} and cross the {cross}.",
        shade=listed(shade),
        unused=listed(cross, none_of),
        cross=listed(cross),
    )
