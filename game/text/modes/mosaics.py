"""This module names murals and gifts, without giving away one that is not yet finished."""

from game.modes.journey.murals import Mural
from game.modes.mosaic import Mosaic
from game.modes.picture import Piece
from game.progress.stats import Stats
from game.text.formats import dotted
from game.text.messages import say
from game.text.modes.journey import chapter_title
from game.text.puzzles.names import puzzle_name, size_name


def mural_name(mural: Mural) -> str:
    """Return the name that finishing it reveals. `build/messages.py` collects these."""
    return say(mural.artwork.name)


def mosaic_name(mosaic: Mosaic, stats: Stats) -> str:
    """Return a finished picture's own name, or else what it is known by until then."""
    is_complete = mosaic.is_complete(stats)
    if isinstance(mosaic, Mural):
        return mural_name(mosaic) if is_complete else chapter_title(mosaic.chapter)
    return (mosaic.picture.name or say("Gift")) if is_complete else say("A wrapped gift")


def mosaic_details(mosaic: Mosaic, stats: Stats) -> str:
    """Say what sort of picture it is, and how much of it is solved."""
    picture = mosaic.picture
    sort = say("Mural") if isinstance(mosaic, Mural) else size_name(picture.height, picture.width)
    if mosaic.is_complete(stats):
        return dotted(sort, say("Solved"))
    if mosaic.is_one_board:
        return piece_name(picture.pieces[0])
    solved, total = mosaic.count_solved(stats), len(mosaic.slots)
    return dotted(sort, say("Boards: {solved} of {total}", solved=solved, total=total))


def piece_name(piece: Piece) -> str:
    return puzzle_name(piece.puzzle, piece.tier)
