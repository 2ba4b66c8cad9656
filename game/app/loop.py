"""Running the game in real time, until it is closed or something goes wrong."""

import sys
import time
from contextlib import suppress

import pygame

from game.app.app import WINDOW_SIZE, App
from game.scenes.common.context import Context
from game.scenes.common.routes import Route
from game.services.saves import Saves
from game.system.jobs import Job
from game.system.paths import data_folder, documents_folder
from game.ui.window import Window

_FRAME = 1 / 60
# Sleeping costs less than `pygame.event.wait`, which polls about a thousand times a second.
_ALERT_NAP, _IDLE_NAP, _ALERT_SECONDS = 0.002, 0.016, 1.5
_IDLE_TURN = 0.1  # with no input and nothing moving, the scene is asked only this often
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
        from game.system.crash_log import report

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
    window.hide()  # the last backup may take a moment
    app.close()
    return 0


def _loop(app: App) -> None:
    # Not `time.monotonic`, which on Windows before Python 3.13 ticks only 64 times a second.
    app.turn([], time.perf_counter())
    app.draw()
    app.context.speaker.open_device()
    sound = Job(lambda _: app.context.speaker.make_sounds())
    input_at = turned_at = drawn_at = 0.0
    while app.is_running:
        events, now = pygame.event.get(), time.perf_counter()
        input_at = now if events else input_at
        if now - max(input_at, drawn_at) < _IDLE_TURN or now - turned_at >= _IDLE_TURN:
            app.turn(events, turned_at := now)
            # Input is drawn at once. Motion, and a mouse that reports very often, wait their turn.
            is_urgent = any(event.type != pygame.MOUSEMOTION for event in events)
            if (is_urgent or now - drawn_at >= _FRAME) and app.draw():
                drawn_at = now
        is_alert = now - input_at < _ALERT_SECONDS or now - drawn_at < 1.3 * _FRAME
        time.sleep(_ALERT_NAP if is_alert else _IDLE_NAP)
    sound.result()
