"""These are the arcade's busiest frames, from a board's last shades until its points land."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.figures import Figure, timed, within, worst_frame
from driver import Driver
from engine.rules.puzzle import Cell, Mark, cells_with
from gallery_arcade import (
    COUNTDOWN_SECONDS,
    FRIEND,
    carry,
    clear_boards,
    reach_stall,
    run_of,
    shade_solution,
    take_door,
)
from game.modes.arcade.rules import HIGHEST_COMBO
from game.modes.expedition.expedition import Expedition
from game.modes.expedition.trail import BOARDS
from game.progress.items.runs import ArcadeMode
from game.scenes.common.routes import ArcadeRun

_BOARDS, _LAST_SHADES, _FRAMES_AFTER, _STALL_FRAMES = 17, 3, 60, 30
_BUSY_CHARMS = ("prism", "staircase", "loom", "bell", "parrot")  # They fire on most lines.


def _frame(game: Driver, act: Callable[[], None] | None) -> None:
    if act:
        act()
    game.wait(1 / 60)
    game.app.draw()


def _click(game: Driver, cell: Cell) -> list[Callable[[], None] | None]:
    """List what to do in each frame, at five clicks a second."""
    steps = (game.move, game.mouse_down, game.mouse_up)
    return [act for step in steps for act in (partial(step, game.at(cell)), None, None, None)]


def _last_shades(game: Driver) -> list[Callable[[], None] | None]:
    """Bring a board close to its end, and list what to do in each frame to finish it."""
    shade_solution(game, leaving=_LAST_SHADES)
    game.still_picture()
    cells = [
        cell for cell in cells_with(run_of(game).solution, Mark.SHADED) if not game.marks[cell]
    ]
    return [act for cell in cells for act in _click(game, cell)]


def expedition_frames() -> Iterator[Figure]:
    """Time boards 2 to 12 behind the hardest doors, until the stall after each has opened."""
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch), ArcadeRun(ArcadeMode.EXPEDITION), (1920, 1080))
        game.wait(COUNTDOWN_SECONDS)
        reach_stall(game)
        carry(game, *_BUSY_CHARMS)
        run, times = run_of(game), []
        assert isinstance(run, Expedition)
        while run.record.boards < BOARDS:
            take_door(game, len(run.doors))
            times += [timed(partial(_frame, game, act))[0] for act in _last_shades(game)]
            while game.has("board"):
                times.append(timed(partial(_frame, game, None))[0])
            times += [timed(partial(_frame, game, None))[0] for _ in range(_STALL_FRAMES)]
        game.close()
    yield within("An Expedition's busiest frames, with five charms at 1080p", times, 95, 8)
    yield worst_frame("an Expedition", times)


def arcade_frames() -> Iterator[Figure]:
    """Time boards 5 to 21, which is 5×5 to 8×8, each with the next being made beside the window."""
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch), ArcadeRun(FRIEND.mode, FRIEND), (1920, 1080))
        game.wait(COUNTDOWN_SECONDS)
        clear_boards(game, HIGHEST_COMBO - 1)
        run, times = run_of(game), []
        for _ in range(_BOARDS):
            acts = _last_shades(game) + [None] * _FRAMES_AFTER
            times += [timed(partial(_frame, game, act))[0] for act in acts]
        assert (run.combo, run.record.boards) == (HIGHEST_COMBO, HIGHEST_COMBO - 1 + _BOARDS)
        game.close()
    yield within("The arcade's busiest frames, at ×5 and 1080p", times, 95, 8)
    yield worst_frame("the arcade", times)
