"""Frames and screens, drawn in this process into a real window."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame

from benchmarks.figures import Figure, timed, within
from driver import Driver, Point
from engine.rules.puzzle import Mark, cells_with
from gallery import made_up_history
from game.model.slots import Slot
from game.scenes.common.routes import Start

NINE = Start(Slot.level("9×9 Medium", 1))
RESULTS = 20_000


@contextmanager
def _game(size: Point) -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch), NINE, size)
        assert game.still_picture().size == size
        yield game
        game.close()


def frames() -> Iterator[Figure]:
    for name, size, limit in (("1080p", (1920, 1080), 4), ("4K", (3840, 2160), 16)):
        with _game(size) as game:
            times = []
            for _ in range(3):
                game.tap(*cells_with(game.board.pen.attempt.solution or (), Mark.SHADED))
                game.still_picture()
                game.press("F")  # the busiest win: half of the cells are crossed as it starts
                while game.scene.is_moving:
                    times.append(timed(partial(_frame, game))[0])
                game.press("A")
        yield within(f"A 9×9 frame of the win at {name}", times, 95, limit)

    with _game((1920, 1080)) as game:
        times = []
        for cell in range(81):
            times.append(timed(partial(_shade, game, game.at(cell)))[0])
            assert game.window.surface.get_at(game.at(cell))[:3] == game.layout.theme.shaded
            game.mouse_up(game.at(cell))
            game.wait(1)
            game.tap(cell)
    yield within("From a press to its mark drawn, at 1080p", times, 99, 16)


def _frame(game: Driver) -> None:
    game.wait(1 / 60)
    assert game.app.draw()


def _shade(game: Driver, at: Point) -> None:
    game.mouse_down(at)
    game.app.draw()


def long_history() -> Iterator[Figure]:
    def open_home() -> Driver:
        game = Driver(Path(scratch))
        game.app.draw()
        return game

    def open_statistics() -> None:
        game.post(pygame.KEYDOWN, key=pygame.K_t)
        game.app.draw()

    with tempfile.TemporaryDirectory() as scratch:
        game = open_home()
        game.go(NINE)
        game.solve()
        history, (board,) = made_up_history(game, RESULTS - 1), game.saves.everything().attempts
        history.attempts = [board._replace(slot=f"free/{n}/") for n in range(RESULTS - 1)]
        game.saves.merge(history)
        home, statistics = [], []
        for _ in range(9):
            game.close()
            time, game = timed(open_home)
            home.append(time)
            statistics.append(timed(open_statistics)[0])
            assert f"{RESULTS:,} Solved" in game.words
        game.close()
    yield within(f"Home with {RESULTS:,} results, opening the save too", home, 50, 100)
    yield within(f"Statistics with {RESULTS:,} results", statistics, 50, 100)
