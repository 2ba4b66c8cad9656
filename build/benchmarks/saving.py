"""Saving: a move late in a very long game, and a very long history opened, closed and restored."""

import random
import tempfile
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from benchmarks.figures import Figure, timed, within
from engine.formats.notation import code_of
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark, Puzzle
from game.modes.levels import make_level
from game.play.attempt import Attempt
from game.play.commands import Place
from game.play.moves import Assists
from game.play.slots import Slot, Source
from game.progress.items.boards import SavedBoard, SlotBoards
from game.progress.items.results import Result
from game.progress.items.runs import ArcadeMode
from game.progress.progress import Item
from game.storage.formats.backups import write_backup
from game.storage.items.moves import paged
from game.storage.saves import Saves

NINE = Slot.level("hard-9", 1)
MOVES, RESULTS, MOST_RESULTS = 50_000, 20_000, 200_000


def made_up_wins(count: int, today: date) -> Iterator[Item]:
    """Wins of different puzzles from 5×5 to 9×9, each with its board and a move for every cell."""
    rng = random.Random(count)
    noon = datetime.fromordinal(today.toordinal()) + timedelta(hours=12)
    for order in range(count):
        size, tier = rng.randint(5, 9), Tier(rng.randint(1, 3))
        signs = "".join(rng.choices("#x", k=size * size))
        puzzle = Puzzle.from_shading([Mark(".#x".index(sign)) for sign in signs], size)
        moves = [f"{cell}{signs[cell]}" for cell in rng.sample(range(len(signs)), len(signs))]
        attempt = replace(
            Attempt.blank(Slot.free(puzzle), puzzle),
            difficulty=tier,
            par=5 * size * size,
            seconds=rng.uniform(2, 8) * size * size,
            hints=("every_way",) * rng.choice((0, 0, 0, 1, 2)),
        )
        won_at = noon - timedelta(minutes=20 * (count - order))
        result = Result.of(attempt, won_at, rng.randbytes(8).hex(), order, order)
        board = SavedBoard(
            code=code_of(puzzle),
            win=result.id,
            marks=signs,
            solution=signs,
            tier=tier,
            par=attempt.par,
            has_several=False,
            hinted_from="",
            seconds=attempt.seconds,
            begun_on=won_at.date(),
            hints=attempt.hints,
            last_help=None,
            place=len(moves),
            length=len(moves),
            order=order,
            visits={rng.randbytes(8).hex(): order},
            pages=paged(["", *moves]),
            moment=order,
        )
        yield from (result, SlotBoards(attempt.slot.key, (board,)))


def add_made_up_wins(saves: Saves, count: int, today: date) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        write_backup(Path(scratch, "wins"), made_up_wins(count, today))
        saves.restore(Path(scratch, "wins"))
    saves.catch_up()


def _moved(attempt: Attempt, rng: random.Random) -> Attempt:
    cell = rng.randrange(1, len(attempt.marks))  # the first stays open, so it is never won
    mark = Mark.OPEN if attempt.marks[cell] else rng.choice((Mark.SHADED, Mark.CROSSED))
    return attempt.apply(Place((cell,), mark), Assists(finishes=False)).attempt


def long_game() -> Iterator[Figure]:
    rng, attempt = random.Random(1), Attempt.of(NINE, make_level(NINE))
    with tempfile.TemporaryDirectory() as scratch:
        saves = Saves(Path(scratch))
        for length in (100, MOVES):
            while attempt.history.last.place < length:
                attempt = _moved(attempt, rng)
            saves.keep(attempt)
            times = []
            for _ in range(500):
                attempt = _moved(attempt, rng)
                times.append(timed(partial(saves.keep, attempt))[0])
            yield within(f"Saving a move after {length:,} others", times, 95, 4)
        saves.close()


def many_results() -> Iterator[Figure]:
    def open_for_home() -> Saves:
        saves = Saves(Path(scratch))
        progress = saves.progress
        progress.stats.streaks.current(today)
        progress.stats.solved_groups(Source.LEVEL)
        progress.stats.record(Slot.daily(today, Tier.EASY))
        progress.in_progress()
        progress.top_ten(ArcadeMode.RUSH)
        return saves

    today, rng, attempt = date.today(), random.Random(1), Attempt.of(NINE, make_level(NINE))
    with tempfile.TemporaryDirectory() as scratch:
        saves = Saves(Path(scratch))
        add_made_up_wins(saves, RESULTS, today)
        opening, closing = [], []
        for _ in range(7):
            attempt = saves.keep(_moved(saves.attempt(NINE) or attempt, rng))
            closing.append(timed(saves.close)[0])
            time, saves = timed(open_for_home)
            opening.append(time)
        assert saves.progress.stats.solved > RESULTS * 0.99
        saves.close()
    yield within(f"Opening a save of {RESULTS:,} results and boards", opening, 50, 100)
    yield within("Closing it, with its backup", closing, 50, 1000)


def huge_backup() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        backup, saves = Path(scratch, "backup"), Saves(Path(scratch, "data"))
        write_backup(backup, made_up_wins(MOST_RESULTS, date.today()))
        time, restored = timed(partial(saves.restore, backup))
        megabytes = backup.stat().st_size / 1e6
        saves.close()
    work = f"Restoring a backup of {MOST_RESULTS:,} results and boards"
    measured = f"{restored.results:,} in {time / 1000:.0f} s, from {megabytes:.0f} MB"
    yield Figure(work, measured, "all of them", restored.results == MOST_RESULTS)
