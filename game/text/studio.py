"""These are the Studio's sentences: the names of colours, and what a drawing makes."""

from math import dist

from game.modes.journey.palette import PALETTE
from game.modes.picture import Colour
from game.modes.studio.appraisal import Appraisal
from game.text.formats import clock_time, dotted, number, sentences
from game.text.gifts import shortfall_text
from game.text.messages import say, say_count, translatable, translatable_as
from game.text.puzzles.names import tier_name

_COLOUR_NAMES = {
    "k": translatable("Ink"),
    "n": translatable("Slate"),
    "e": translatable("Grey"),
    "s": translatable_as("colour", "Silver"),
    "w": translatable("White"),
    "c": translatable("Cream"),
    "t": translatable("Tan"),
    "u": translatable("Brown"),
    "d": translatable("Dark brown"),
    "m": translatable("Maroon"),
    "r": translatable("Red"),
    "o": translatable("Orange"),
    "a": translatable("Amber"),
    "y": translatable("Yellow"),
    "l": translatable("Lime"),
    "g": translatable("Green"),
    "f": translatable("Forest green"),
    "j": translatable("Jade"),
    "q": translatable("Turquoise"),
    "i": translatable("Ice"),
    "b": translatable("Blue"),
    "z": translatable("Deep blue"),
    "x": translatable("Purple"),
    "v": translatable("Violet"),
    "h": translatable("Rose"),
    "p": translatable("Pink"),
}


def colour_name(colour: Colour) -> str:
    """Name a Journey colour. Any other takes the nearest name, with its red, green and blue."""
    letter = min(PALETTE, key=lambda letter: dist(PALETTE[letter], colour))
    name = say(_COLOUR_NAMES[letter])
    return name if PALETTE[letter] == colour else f"{name} {colour}"


def difficulty_text(appraisal: Appraisal) -> str:
    """Give a fair drawing's tier, or the range of its boards' tiers, and its par."""
    tiers = [board.tier for board in appraisal.boards]
    span = "–".join(map(tier_name, sorted({min(tiers), max(tiers)})))
    return dotted(span, say("Par {time}", time=clock_time(appraisal.par)))


def boards_text(count: int) -> str:
    return say_count("{count} board", "{count} boards", count)


def advice_text(appraisal: Appraisal, settling: int | None) -> str:
    """Explain an appraisal. `settling` counts the single changes, once they have been sought."""
    if not appraisal.boards:
        return say("A puzzle needs both shaded and blank cells.")
    if appraisal.unfair_boards:
        doubts = say("Cells in doubt, marked ?: {count}.", count=number(len(appraisal.doubts)))
        if settling is None:
            return doubts
        if not settling:
            return sentences(doubts, say("No single change would settle them."))
        return sentences(doubts, say("Change the shading of a ringed cell to settle its board."))
    if appraisal.asked and (shortfall := shortfall_text(appraisal.picture, appraisal.asked)):
        return shortfall
    if all(board.puzzle.is_classic for board in appraisal.boards):
        return say("One solution, with no guessing, on the usual weights.")
    return say("One solution, with no guessing. The weights were chosen to fit your drawing.")
