"""These are the sentences about making and sending a gift, and about one that does not open."""

from engine.reasoning.techniques import Tier
from game.modes.picture import Picture
from game.modes.studio.fitting import pieces_below, pieces_to_solve
from game.modes.studio.gift import Flaw, Gift, GiftError
from game.modes.studio.gift_code import gift_code
from game.text.formats import number
from game.text.messages import say, translatable
from game.text.puzzles.names import tier_name

_FLAWS = {
    Flaw.CUT: translatable(
        "This gift's code is cut short. Copy all of it, or ask for it as a file."
    ),
    Flaw.CHANGED: translatable(
        "This gift's code was cut or changed on the way. Copy it again, or ask for it as a file."
    ),
    Flaw.NEWER: translatable(
        "This gift is of a later kind. A newer version of the game may read it."
    ),
    Flaw.MALFORMED: translatable(
        "This gift's code does not hold a picture that the game can open."
    ),
    Flaw.UNFAIR: translatable("This gift has a board that cannot be solved without guessing."),
    Flaw.TOO_MANY: translatable("That is more than 100 gifts. Open fewer at a time."),
}


def why_not_opened(error: GiftError) -> str:
    return say(_FLAWS[error.flaw])


def gift_letter(gift: Gift) -> str:
    """Return the message to send to a friend, which gives nothing away."""
    return "\n".join([say("A Kakurasu gift! Paste this into the game:"), gift_code(gift)])


def shortfall_text(picture: Picture, asked: Tier) -> str:
    """Say how the boards fall short of the tier that the maker asked for, or nothing if none do."""
    below, boards = pieces_below(picture, asked), pieces_to_solve(picture)
    if not below:
        return ""
    if len(boards) == 1:
        return say(
            "No weights were found that make this drawing {asked}, so it is {reached}.",
            asked=tier_name(asked),
            reached=tier_name(below[0].tier),
        )
    return say(
        "Boards that could be made {asked}: {reached} of {total}. The others are easier.",
        asked=tier_name(asked),
        reached=number(len(boards) - len(below)),
        total=number(len(boards)),
    )
