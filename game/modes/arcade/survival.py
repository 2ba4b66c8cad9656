"""Survival: no clock, three lives, and a run that can be put down and taken up."""

from engine.formats.codes import puzzle_of
from engine.formats.fields import ReadError
from engine.formats.notation import code_of
from engine.reasoning.techniques import Tier
from engine.rules.lines import is_solved
from engine.rules.solve import count_solutions
from game.modes.arcade.boards import kind_of_board, make_board
from game.modes.arcade.events import LifeWon, LivesLost
from game.modes.arcade.run import HIGHEST_COMBO, Run, attempt_at
from game.play.attempt import Attempt
from game.play.events import Event
from game.play.history import History
from game.play.position import Position
from game.play.slots import Slot
from game.progress.runs import RunRecord, SurvivalSave

LIVES = 3
CLEAN_BOARDS_FOR_A_LIFE = 3


class Survival(Run):
    def __init__(self, record: RunRecord, attempt: Attempt) -> None:
        super().__init__(record, attempt)
        self.lives = LIVES
        self.clean_boards = 0  # in a row, towards a life that is missing

    @classmethod
    def resumed(cls, save: SurvivalSave) -> "Survival":
        """A run saved between boards has the solved one, and is dealt the next as usual."""
        record, attempt = save.run, _saved_board(save)
        run = cls(
            record, attempt or attempt_at(make_board(record.mode, record.seed, record.boards))
        )
        run.lives, run.clean_boards = min(save.lives, LIVES), save.clean_boards
        run.combo = min(max(save.combo, 1), HIGHEST_COMBO)
        run.wrong_shades = frozenset(save.wrong_shades)
        return run

    def saved(self, rival: str) -> SurvivalSave:
        return SurvivalSave(
            run=self.record,
            lives=0 if self.is_over else self.lives,
            clean_boards=self.clean_boards,
            marks=self.attempt.marks,
            wrong_shades=tuple(sorted(self.wrong_shades)),
            code=code_of(self.attempt.puzzle),
            trial=self.attempt.position.trial,
            combo=self.combo,
            rival=rival,
            supposed=tuple(sorted(self.attempt.position.supposed)),
        )

    @property
    def fuse(self) -> float:
        return 0 if self.wrong_shades else 1

    def _charge(self, mistakes: int) -> list[Event]:
        lost = min(mistakes, self.lives)
        self.lives, self.clean_boards = self.lives - lost, 0
        return [LivesLost(lost)] if self.lives else [LivesLost(lost), *self.end()]

    def _reward(self) -> list[Event]:
        if self.wrong_shades or self.lives == LIVES:
            return []
        self.clean_boards += 1
        if self.clean_boards < CLEAN_BOARDS_FOR_A_LIFE:
            return []
        self.lives, self.clean_boards = self.lives + 1, 0
        return [LifeWon()]


def _saved_board(save: SurvivalSave) -> Attempt | None:
    """None if it is not whole, as in a backup that was edited. The run is then dealt it again."""
    try:
        puzzle = puzzle_of(save.code)
    except ReadError:
        return None
    solution = count_solutions(puzzle).solution
    if not (solution and len(solution) == len(save.marks) == len(save.trial)):
        return None
    index = save.run.boards - 1 if is_solved(puzzle, save.marks) else save.run.boards
    tier = kind_of_board(save.run.mode, index).tier or Tier.UNRATED
    history = History.of([Position(save.marks, save.trial, frozenset(save.supposed))])
    return Attempt(Slot.free(puzzle), puzzle, history, solution, tier)
