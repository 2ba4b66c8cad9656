"""Rush: boards against the clock, where only shading is needed."""

from engine.core.network import ShouldStop, never
from engine.generation.generate import Made, generate
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Cell, Mark, cells_with, marked
from game.model.attempt import Attempt
from game.model.history import History
from game.model.position import Position
from game.model.slots import Slot

START_SECONDS = 180.0
MISTAKE_SECONDS = 10.0
HIGHEST_MULTIPLIER = 5
STRAY_SECONDS = 0.25  # a tap this soon on a new board was meant for the last one
POINTS_PER_CELL = 10
QUICK_SECONDS_PER_CELL = 1.5
BONUS_SECONDS_PER_CELL = 1.4
BONUS_DECAY = 0.9  # for each board solved, so that even the fastest run ends

_EASY, _MEDIUM, _HARD = Tier.EASY, Tier.MEDIUM, Tier.HARD
_STAGES = (
    *[Kind(4, _EASY)] * 3,
    *[Kind(5, _EASY)] * 3,
    *[Kind(6, _EASY), Kind(5, _MEDIUM)] * 2,
    *[Kind(6, _MEDIUM), Kind(7, _EASY)] * 2,
    *[Kind(7, _MEDIUM), Kind(6, _HARD)] * 2,
    Kind(8, _MEDIUM),
    Kind(7, _HARD),
    Kind(8, _HARD),
)


def make_board(seed: str, index: int, should_stop: ShouldStop = never) -> Made:
    kind = _STAGES[min(index, len(_STAGES) - 1)]
    return generate(kind, Rng("rush", seed, index), should_stop=should_stop)


class Rush:
    def __init__(self, first: Made) -> None:
        self.seconds_left = START_SECONDS
        self.seconds_played = 0.0
        self.score = self.boards = self.mistakes = 0
        self.multiplier = 1
        self.deal(first)

    def deal(self, made: Made) -> None:
        self.attempt = Attempt.of(Slot.free(made.puzzle), made)
        self._solution = made.solution
        self._proved_empty: set[Cell] = set()

    @property
    def is_over(self) -> bool:
        return self.seconds_left <= 0

    @property
    def is_board_done(self) -> bool:
        return cells_with(self.attempt.marks, Mark.SHADED) == cells_with(
            self._solution, Mark.SHADED
        )

    def tick(self, seconds: float) -> None:
        seconds = min(seconds, self.seconds_left)
        self.seconds_left -= seconds
        self.seconds_played += seconds
        self.attempt.seconds += seconds

    def judge(self) -> list[Cell]:
        """Charge for each wrong shade in the last move, and cross it. Returns those cells."""
        marks = self.attempt.marks
        wrong = [c for c in cells_with(marks, Mark.SHADED) if self._solution[c] is not Mark.SHADED]
        if self.boards and self.attempt.seconds < STRAY_SECONDS:
            marks, wrong = self.attempt.puzzle.blank, []
        if charged := len(set(wrong) - self._proved_empty):
            self._proved_empty.update(wrong)
            self.mistakes += charged
            self.multiplier = 1
            self.seconds_left = max(0.0, self.seconds_left - MISTAKE_SECONDS * charged)
        self.attempt.history = History([Position.of(marked(marks, wrong, Mark.CROSSED))])
        return wrong

    def bank(self) -> tuple[int, float]:
        """Score the finished board. Returns the points and the seconds that it earned."""
        cells, slips = len(self._solution), len(self._proved_empty)
        # Each slip halves the board's worth, so that trying every cell earns next to nothing.
        points = POINTS_PER_CELL * cells * self.attempt.difficulty * self.multiplier >> slips
        bonus = BONUS_SECONDS_PER_CELL * cells * BONUS_DECAY**self.boards
        if not slips and self.attempt.seconds <= QUICK_SECONDS_PER_CELL * cells:
            self.multiplier = min(self.multiplier + 1, HIGHEST_MULTIPLIER)
        self.score += points
        self.seconds_left += bonus
        self.boards += 1
        return points, bonus
