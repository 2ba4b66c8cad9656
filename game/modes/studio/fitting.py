"""Turn any drawing into a picture of fair boards, with no cell changed."""

from collections.abc import Iterator

from engine.core.network import ShouldStop, Stopped, never
from engine.fitting.weights import ALWAYS_FITS, Fit, fit_board
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Marks, Puzzle
from game.modes.picture import Area, Colour, Picture, Piece

SIDES = range(4, 49)  # A drawing has this many cells on a side.
LARGEST_BOARD = 12
_LARGEST_CUT_BOARD = 8

Colours = tuple[Colour | None, ...]  # They run row by row, and None is the background.
KnownFits = dict[tuple[Marks, int, Tier | None], Fit | None]  # The number is the width.


def areas_of(width: int, height: int) -> list[Area]:
    """Return where a drawing's boards lie, in reading order. One that will not fit is cut again."""
    whole = Area(range(height), range(width))
    return [whole] if max(width, height) <= LARGEST_BOARD else whole.cut(_LARGEST_CUT_BOARD)


def fit_picture(
    name: str,
    width: int,
    colours: Colours,
    shading: Marks,
    tier: Tier | None = None,
    should_stop: ShouldStop = never,
    known: KnownFits | None = None,
) -> Picture:
    """Cover a drawing with fair boards. None is harder than `tier`, and each has its true tier.

    A board is seeded by its own shading, so a stroke changes only the boards that it touches.
    The others are taken from `known`, if the caller keeps that from one call to the next.
    """
    fits = {} if known is None else known

    def pieces_in(area: Area) -> Iterator[Piece]:
        if should_stop():
            raise Stopped
        marks = area.part_of(shading, width)
        board = (marks, len(area.columns), tier)
        if board not in fits:
            fits[board] = fit_board(*board, Rng("fit", *map(int, marks)), should_stop)
        if fit := fits[board]:
            yield area.piece(*fit)
        else:
            for part in area.cut(ALWAYS_FITS):
                yield from pieces_in(part)

    pieces = [piece for area in areas_of(width, len(shading) // width) for piece in pieces_in(area)]
    pieces.sort(key=lambda piece: (piece.top, piece.left))
    return Picture(name, width, colours, shading, tuple(pieces))


def pieces_to_solve(picture: Picture) -> list[Piece]:
    """Leave out the boards that are all blank or all shaded, which are laid down for the player."""
    return [piece for piece in picture.pieces if len(set(picture.shading_of(piece))) > 1]


def answers_in(picture: Picture) -> list[tuple[Puzzle, Marks]]:
    """Pair each board to solve with its solution."""
    return [(piece.puzzle, picture.shading_of(piece)) for piece in pieces_to_solve(picture)]


def pieces_below(picture: Picture, tier: Tier) -> list[Piece]:
    """List the boards to solve that could not be made as hard as the maker asked."""
    return [piece for piece in pieces_to_solve(picture) if piece.tier < tier]
