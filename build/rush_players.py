"""Simulated players of the arcade, to set its scoring: `python build/rush_players.py`."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from statistics import median
from typing import NamedTuple

from engine.generation.generate import RatedPuzzle
from engine.generation.rng import Rng
from engine.rules.puzzle import Cell, Mark, cells_with
from game.modes.arcade.medals import medal_for, medals_of
from game.modes.arcade.rules import RULES, Rules
from game.modes.arcade.starts import run_from, starting_state
from game.play.commands import Place
from game.play.moves import Assists
from game.progress.items.runs import ArcadeMode, RunRecord

TAP_SECONDS, RANDOM_TAP_SECONDS = 0.4, 0.25
RUNS = 40
MOST_BOARDS = 60  # a flawless player would survive for ever
CAREFUL_EFFORT = 3  # with no clock, a player slips as often as in Rush on a step of this effort

board = cache(Rules.make_board)  # every player gets the same boards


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


def _shades(
    player: Player, mode: ArcadeMode, made: RatedPuzzle, rng: Rng
) -> Iterator[tuple[float, Cell]]:
    """Yield the cells that the player shades on one board, each after so many seconds."""
    if not player.seconds_per_effort:
        yield from ((RANDOM_TAP_SECONDS, cell) for cell in rng.shuffled(range(len(made.solution))))
        return
    thought = 0.0
    for step in made.rating.steps:
        thought += step.effort * player.seconds_per_effort * (70 + rng.below(61)) / 100
        risk = step.effort / CAREFUL_EFFORT if mode is ArcadeMode.SURVIVAL else 1
        slips = rng.below(100) < player.slips_in_100_steps * risk
        wrong = [rng.choice(cells_with(made.solution, Mark.CROSSED))] if slips else []
        for cell in (*wrong, *step.shade):
            yield thought + TAP_SECONDS, cell
            thought = 0


def play(player: Player, mode: ArcadeMode, seed: int) -> RunRecord:
    record = RunRecord("", mode, str(seed), datetime.min, variant=RULES[mode].variant)
    rng, run = Rng(player.name, seed), run_from(starting_state(record))
    while not run.is_over and run.record.boards < MOST_BOARDS:
        made = board(RULES[mode], str(seed), run.record.boards)
        run.deal(made)
        for seconds, cell in _shades(player, mode, made, rng):
            run.tick(seconds)
            run.apply(Place((cell,), Mark.SHADED), Assists())
    return run.record


def _row(player: Player, mode: ArcadeMode) -> str:
    # Without slips every run of Survival is alike, and its boards are slow to make.
    count = 1 if mode is ArcadeMode.SURVIVAL and player.name.startswith("Flawless") else RUNS
    runs = [play(player, mode, seed) for seed in range(count)]
    medals = Counter(medal_for(run.score, mode) for run in runs)
    cells = [
        player.name,
        f"{median(run.seconds for run in runs) / 60:.1f}",
        f"{median(run.boards for run in runs):.0f}",
        f"{median(run.score for run in runs):,.0f}",
        f"{max(run.score for run in runs):,}",
        *(str(medals[medal]) for medal in (None, *medals_of(mode))),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    for mode in (ArcadeMode.RUSH, ArcadeMode.SURVIVAL, ArcadeMode.SPRINT):
        medals = " | ".join(medal.name.title() for medal in medals_of(mode))
        print(f"\n| {mode.title()} | Minutes | Boards | Score | Highest | No medal | {medals} |")
        print("|---" * (6 + len(medals_of(mode))) + "|")
        for player in PLAYERS:
            print(_row(player, mode), flush=True)


if __name__ == "__main__":
    main()
