"""These benchmarks time frames and screens, drawn in this process into a real window."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.figures import Figure, timed, within, worst_frame
from benchmarks.saving import add_made_up_wins
from driver import Driver, Point
from engine.rules.puzzle import Mark, cells_with
from game.play.slots import Slot
from game.scenes.common.routes import Home, Start
from game.ui.tree.node import State

RESULTS = 20_000
_KEYS_OF_HOME = "SLD1JABUZETFOPH"  # Each opens another screen.
_FULL_HD, _FOUR_K = (1920, 1080), (3840, 2160)


@contextmanager
def _game(size: Point) -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch), size=size)
        assert game.still_picture().size == size
        yield game
        game.close()


def _frame(game: Driver, act: Callable[[], object] | None = None) -> float:
    def turn_and_draw() -> None:
        act() if act else game.wait(1 / 60)
        game.app.draw()

    return timed(turn_and_draw)[0]


def _until_still(game: Driver, most: int = 400) -> list[float]:
    times: list[float] = []
    while game.app.display.is_moving and len(times) < most:
        times.append(_frame(game))
    return times


def _play(game: Driver, level: int, seconds: float) -> tuple[list[float], list[float], list[float]]:
    """Play a level, and time the frames of each press, of each whole move, and of the win."""
    game.go(Start(Slot.level("medium-9", level)))
    game.wait(seconds)
    game.still_picture()
    *cells, last = cells_with(game.attempt.solution or (), Mark.SHADED)
    presses, moves = [], []
    for cell in cells:
        at = game.at(cell)
        game.move(at)
        game.app.draw()
        presses.append(_frame(game, partial(game.mouse_down, at)))
        assert State.SHADED in game.states(f"cell/{cell}")
        moves += [presses[-1], *_until_still(game, 5), _frame(game, partial(game.mouse_up, at))]
        moves += _until_still(game, 20)
    win = [_frame(game, partial(game.tap, last)), *_until_still(game)]
    assert game.has("win")
    return presses, moves, win


def frames() -> Iterator[Figure]:
    with _game(_FOUR_K) as game:
        _, moves, _ = _play(game, 1, 0)
    yield within("A 9×9 frame during a move with its effects, at 4K", moves, 95, 16)

    with _game(_FULL_HD) as game:
        *_, first_win = _play(game, 1, 60)
        presses, moves, win = _play(game, 2, 0)  # a new best, so it has fireworks
        changes = []
        game.go(Home())
        for key in _KEYS_OF_HOME * 2:
            for there_or_back in (key, "Esc"):
                game.still_picture()
                left = game.scene
                changes += [
                    _frame(game, partial(game.key_down, there_or_back)),
                    *_until_still(game),
                ]
                assert game.scene is not left
    yield within("A 9×9 frame during a move with its effects, at 1080p", moves, 95, 4)
    yield within("From a press to its mark drawn, at 1080p", presses, 99, 16)
    yield within("A frame of a 9×9 win with fireworks, at 1080p", win, 95, 8)
    yield worst_frame("a win", first_win + win)
    yield within("A frame of a change of screen, at 1080p", changes, 95, 8)
    yield worst_frame("a change of screen", changes)


def long_history() -> Iterator[Figure]:
    def open_home() -> Driver:
        game = Driver(Path(scratch))
        game.app.draw()
        return game

    with tempfile.TemporaryDirectory() as scratch:
        game = open_home()
        add_made_up_wins(game.saves, RESULTS, game.context.today)
        home, statistics = [], []
        for _ in range(9):
            game.close()
            time, game = timed(open_home)
            home.append(time)
            game.still_picture()
            statistics.append(_frame(game, partial(game.key_down, "T")))
            assert game.text("total/solved") == f"{RESULTS:,}"
        game.close()
    yield within(f"Home with {RESULTS:,} results, opening the save too", home, 50, 100)
    yield within(f"Statistics with {RESULTS:,} results", statistics, 50, 100)
