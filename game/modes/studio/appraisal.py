"""This module tells a maker what puzzle a drawing makes: whether it is fair, and how hard."""

from typing import NamedTuple

from msgspec import Struct

from engine.core.network import ShouldStop, never, until_stopped
from engine.fitting.proof import cells_in_doubt, proved_tier, settling_changes
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Cell, Puzzle
from game.modes.picture import Picture, Piece
from game.modes.studio.drawing import Drawing
from game.modes.studio.fitting import KnownFits, areas_of, fit_picture, pieces_to_solve
from game.play.par import par_seconds

TIERS_ON_OFFER = (Tier.EASY, Tier.MEDIUM, Tier.HARD)
_MOST_REMEMBERED = 2_000


class Wish(NamedTuple):
    """A wish is what the maker asks of the weights. Classic ones leave no choice of tier."""

    tier: Tier | None = None
    keeps_classic: bool = False


class Appraisal(Struct, frozen=True):
    """A board of the picture that is not fair is unrated, and has cells in doubt."""

    picture: Picture
    boards: list[Piece]  # These are left for the player to solve.
    asked: Tier | None
    par: int
    doubts: frozenset[Cell]

    @property
    def unfair_boards(self) -> list[Piece]:
        return [board for board in self.boards if board.tier is Tier.UNRATED]

    @property
    def can_be_played(self) -> bool:
        return bool(self.boards) and not self.unfair_boards

    def settling_cells(self, should_stop: ShouldStop = never) -> frozenset[Cell]:
        """Find each cell whose other mark would make its board fair on classic weights."""
        picture = self.picture
        return frozenset(
            picture.cells_of(board)[cell]
            for board in self.unfair_boards
            for (cell,), _ in settling_changes(
                board.puzzle, picture.shading_of(board), should_stop=should_stop
            )
        )


class Appraiser:
    """An appraiser remembers boards, so that a stroke costs only those that it changed."""

    def __init__(self) -> None:
        self._fits: KnownFits = {}
        self._pars: dict[Puzzle, int] = {}

    def appraise(self, drawing: Drawing, wish: Wish, should_stop: ShouldStop = never) -> Appraisal:
        if len(self._fits) + len(self._pars) > _MOST_REMEMBERED:
            self._fits, self._pars = {}, {}
        width, colours, pars = drawing.width, drawing.colours, self._pars
        if wish.keeps_classic:
            picture = _on_classic_weights(drawing, should_stop)
        else:
            shading = drawing.shading
            picture = fit_picture("", width, colours, shading, wish.tier, should_stop, self._fits)
        boards, doubts = pieces_to_solve(picture), set[Cell]()
        for board in until_stopped(boards, should_stop):
            if board.tier is Tier.UNRATED:
                doubted = cells_in_doubt(board.puzzle, picture.shading_of(board))
                doubts.update(map(picture.cells_of(board).__getitem__, doubted))
            elif board.puzzle not in pars:
                effort = picture.make(board).rating.effort
                pars[board.puzzle] = par_seconds(board.puzzle, effort) or 0
        par = sum(pars.get(board.puzzle, 0) for board in boards)
        asked = None if wish.keeps_classic else wish.tier
        return Appraisal(picture, boards, asked, par, frozenset(doubts))


def _on_classic_weights(drawing: Drawing, should_stop: ShouldStop) -> Picture:
    shading, pieces = drawing.shading, []
    for area in until_stopped(areas_of(drawing.width, drawing.height), should_stop):
        puzzle = Puzzle.from_shading(area.part_of(shading, drawing.width), len(area.columns))
        pieces.append(area.piece(puzzle, proved_tier(puzzle) or Tier.UNRATED))
    return Picture("", drawing.width, drawing.colours, shading, tuple(pieces))
