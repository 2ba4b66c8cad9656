"""Running the game in real time, until it is closed or something goes wrong."""

import sys
import time
from contextlib import suppress

import pygame

from game.app.app import WINDOW_SIZE, App
from game.scenes.common.context import Context
from game.scenes.common.routes import Route
from game.services.jobs import Job
from game.services.paths import data_folder, documents_folder
from game.services.saves import Saves
from game.ui.window import Window

_FRAME = 1 / 60
# Sleeping costs less than `pygame.event.wait`, which polls about a thousand times a second.
_ALERT_NAP, _IDLE_NAP, _ALERT_SECONDS = 0.002, 0.012, 1.5
_LOCK_PATIENCE = 0.25  # a save that must wait longer is tried again, so the window never hangs


def run_game(first: Route | None) -> int:
    sys.setswitchinterval(0.0005)  # background work yields to the window sooner
    saves = Saves(data_folder(), _LOCK_PATIENCE)
    window = Window(saves.values.get(WINDOW_SIZE))
    app = None
    try:
        app = App(window, Context(saves, documents_folder()), time.perf_counter(), first)
        _loop(app)
    except Exception as error:
        from game.services.crash_log import report

        with suppress(Exception):  # the scene that failed may fail again; the saves close even so
            (app.close if app else saves.close)()
        state = "Your last moves could not be saved." if saves.is_behind else "Your game is saved."
        message = f"{state} {report(error)}"
        print(f"kakurasu: {message}", file=sys.stderr)
        with suppress(pygame.error):
            window.alert(message)
        return 2
    except KeyboardInterrupt:
        (app.close if app else saves.close)()
        raise
    app.close()
    return 0


def _loop(app: App) -> None:
    # Not `time.monotonic`, which on Windows before Python 3.13 ticks only 64 times a second.
    app.turn([], time.perf_counter())
    app.draw()
    app.context.speaker.open_device()
    sound = Job(lambda _: app.context.speaker.make_sounds())
    last_input = drawn_at = 0.0
    while app.is_running:
        events, now = pygame.event.get(), time.perf_counter()
        app.turn(events, now)
        last_input = now if events else last_input
        # Input is drawn at once. Motion, and a mouse that reports a thousand times a second, wait
        # their turn.
        is_urgent = any(event.type != pygame.MOUSEMOTION for event in events)
        if (is_urgent or now - drawn_at >= _FRAME) and app.draw():
            drawn_at = now
        time.sleep(
            _ALERT_NAP
            if now - last_input < _ALERT_SECONDS or now - drawn_at < 2 * _FRAME
            else _IDLE_NAP
        )
    sound.result()
