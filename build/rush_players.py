"""Simulated players of Rush, to tune its scoring: `python build/rush_players.py`."""

from functools import cache
from statistics import median
from typing import NamedTuple

from engine.generation.rng import Rng
from engine.rules.puzzle import Cell, Mark, cells_with
from game.model.rush import STRAY_SECONDS, Rush, make_board

TAP_SECONDS = 0.4
RUNS = 40

board = cache(make_board)  # every player gets the same boards


class Player(NamedTuple):
    name: str
    seconds_per_effort: float  # 0 for a player who does not think at all
    slips_in_100_steps: int


PLAYERS = (
    Player("Beginner", 4.0, 8),
    Player("Steady", 2.0, 4),
    Player("Quick", 1.0, 2),
    Player("Expert", 0.5, 1),
    Player("Flawless and instant", 0.01, 0),
    Player("Clicks at random", 0, 0),
)


def play(player: Player, seed: int) -> Rush:
    rng, made = Rng(player.name, seed), board(str(seed), 0)
    rush = Rush(made)

    def shade(cell: Cell, seconds: float) -> None:
        rush.tick(seconds)
        if not (rush.is_over or rush.is_board_done):
            history = rush.attempt.history
            history.move_to(history.now.inked([cell], Mark.SHADED))
            rush.judge()

    while True:
        if player.seconds_per_effort:
            for step in made.rating.steps:
                if not rush.is_board_done:
                    rush.tick(step.effort * player.seconds_per_effort * (70 + rng.below(61)) / 100)
                if rng.below(100) < player.slips_in_100_steps:
                    shade(rng.choice(cells_with(made.solution, Mark.CROSSED)), TAP_SECONDS)
                for cell in step.shade:
                    shade(cell, TAP_SECONDS)
        else:
            for cell in rng.shuffled(range(len(made.solution))):
                shade(cell, STRAY_SECONDS)
        if rush.is_over:
            return rush
        rush.bank()
        rush.deal(made := board(str(seed), rush.boards))


def main() -> None:
    print(
        "| Player | Minutes: least, median, "
        "most | Median boards | Median score |\n|---|---|---|---|"
    )
    for player in PLAYERS:
        runs = [play(player, seed) for seed in range(RUNS)]
        minutes = [run.seconds_played / 60 for run in runs]
        spread = ", ".join(f"{pick(minutes):.1f}" for pick in (min, median, max))
        boards, score = median(run.boards for run in runs), median(run.score for run in runs)
        print(f"| {player.name} | {spread} | {boards:.0f} | {score:,.0f} |")


if __name__ == "__main__":
    main()
