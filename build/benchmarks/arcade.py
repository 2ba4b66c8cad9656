"""The arcade's busiest frames: at ×5, from a board's last shades until its points have landed."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.figures import Figure, timed, within
from driver import Driver
from engine.rules.puzzle import Cell, Mark, cells_with
from gallery_arcade import COUNTDOWN_SECONDS, FRIEND, clear_boards, run_of, shade_solution
from game.modes.arcade.rules import HIGHEST_COMBO
from game.scenes.common.routes import ArcadeRun

_BOARDS, _LAST_SHADES, _FRAMES_AFTER = 17, 3, 60


def _frame(game: Driver, act: Callable[[], None] | None) -> None:
    if act:
        act()
    game.wait(1 / 60)
    game.app.draw()


def _click(game: Driver, cell: Cell) -> list[Callable[[], None] | None]:
    """Frame by frame, at five clicks a second."""
    steps = (game.move, game.mouse_down, game.mouse_up)
    return [act for step in steps for act in (partial(step, game.at(cell)), None, None, None)]


def arcade_frames() -> Iterator[Figure]:
    """Boards 5 to 21, which is 5×5 to 8×8, each with the next being made beside the window."""
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch), ArcadeRun(FRIEND.mode, FRIEND), (1920, 1080))
        game.wait(COUNTDOWN_SECONDS)
        clear_boards(game, HIGHEST_COMBO - 1)
        run, times = run_of(game), []
        for _ in range(_BOARDS):
            shade_solution(game, leaving=_LAST_SHADES)
            game.still_picture()
            cells = cells_with(run.solution, Mark.SHADED)[-_LAST_SHADES:]
            acts = [act for cell in cells for act in _click(game, cell)] + [None] * _FRAMES_AFTER
            times += [timed(partial(_frame, game, act))[0] for act in acts]
        assert (run.combo, run.record.boards) == (HIGHEST_COMBO, HIGHEST_COMBO - 1 + _BOARDS)
        game.close()
    yield within("The arcade's busiest frames, at ×5 and 1080p", times, 95, 8)
