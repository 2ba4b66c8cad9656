from datetime import datetime

from engine.rules.puzzle import Mark, cells_with
from game.modes.arcade.rules import RULES
from game.modes.arcade.starts import run_from, starting_state
from game.play.commands import Place
from game.play.moves import Assists
from game.progress.items.runs import RunRecord
from game.storage.items.board_writer import BoardWriter, When

NOW = datetime(2027, 1, 5, 12)


def start(mode, seed="7", variant=0, run_id="id"):
    record = RunRecord(run_id, mode, seed, NOW, variant=variant or RULES[mode].variant)
    return run_from(starting_state(record))


def shade(run, *cells, **options):
    return run.apply(Place(cells, Mark.SHADED, **options), Assists(finishes=False))


def empty_cells(run):
    return cells_with(run.solution, Mark.CROSSED)


def solve(run, seconds=1):
    run.tick(seconds)
    return shade(run, *cells_with(run.solution, Mark.SHADED))


def deal(run):
    return run.deal(run.make_board(run.record.boards))


def clear(run, boards=1, seconds=1):
    """Returns every event on the way."""
    return [event for _ in range(boards) for event in [*solve(run, seconds), *deal(run)]]


def state_of(run):
    return run.state(BoardWriter.begun(run.attempt, When()).snapshot(run.attempt, When()))


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]
