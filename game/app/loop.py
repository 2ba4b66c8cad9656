"""This module runs the game in real time, until it is closed or something goes wrong."""

import gc
import os
import sys
import time
from contextlib import suppress

import pygame

from game.app.app import App
from game.app.screens import import_scenes
from game.progress.languages import first_on_offer, preferred_on_linux
from game.progress.placement import saved_placement
from game.scenes.common.context import Context
from game.scenes.common.routes import Route
from game.storage.saves import Saves
from game.system.jobs import Job
from game.system.paths import data_folder, documents_folder
from game.text.formats import sentences
from game.text.messages import say
from game.ui.input.devices import waiting_events
from game.ui.screen_reader.bridge import ReaderBridge
from game.ui.window import Window

_FRAME_SECONDS = 1 / 60
# Sleeping costs less than `pygame.event.wait`, which polls about a thousand times a second.
_ALERT_NAP, _IDLE_NAP, _ALERT_SECONDS = 0.002, 0.02, 1.5
# With no input and nothing moving, time is passed on only this often.
_IDLE_TURN, _RESTING_TURN = 0.1, 0.5
_ALLOCATIONS_BETWEEN_COLLECTIONS = 7_000  # Python's 700 would mean several in each new view.
_LOCK_PATIENCE = 0.2  # A save that must wait longer is tried later, so the window never hangs.


def tune_interpreter() -> None:
    """Have Python interrupt a frame as little as it can."""
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(0.0005)  # Background work then yields to the window sooner.


def run_game(first: Route | None, language: str | None = None) -> int:
    """Open the window at the `first` screen or else at Home, play, and return the exit status."""
    tune_interpreter()
    saves = Saves(data_folder(), _LOCK_PATIENCE)
    bridge = ReaderBridge()
    window = Window(saved_placement(saves.progress), bridge.attach_to)
    context, app = Context(saves, documents_folder()), None
    context.asked_language = language
    context.system_language = first_on_offer(_preferred_languages())
    try:
        app = App(window, context, time.perf_counter(), first, bridge)
        _loop(app)
    except Exception as error:
        from game.system.crash_log import log_error

        with suppress(Exception):  # The scene may fail again, but the saves close even so.
            (app.close if app else saves.close)()
        lost, kept = say("Your last moves could not be saved."), say("Your game is saved.")
        message = sentences(lost if saves.is_behind else kept, log_error(error))
        print(f"kakurasu: {message}", file=sys.stderr)
        with suppress(pygame.error):
            window.alert(message)
        return 2
    except KeyboardInterrupt:
        (app.close if app else saves.close)()
        raise
    finally:
        context.speaker.close()
    window.hide()  # The last backup may take a moment.
    app.close()
    return 0


def _preferred_languages() -> list[str]:
    if sys.platform == "linux":  # SDL puts LANG first there, and ignores LC_ALL and LC_MESSAGES.
        return preferred_on_linux(os.environ)
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def _loop(app: App) -> None:
    """Take turns and draw until the game stops, sleeping whenever there is nothing to do."""
    # On Windows before Python 3.13, `time.monotonic` ticks only 64 times a second.
    app.turn([], time.perf_counter())
    app.draw()
    app.context.speaker.open()
    app.open_devices()
    app.reader.bridge.connect()
    Job(lambda _: import_scenes())
    input_at = turned_at = drawn_at = due_at = 0.0
    while app.context.is_running:
        events, now = waiting_events(), time.perf_counter()
        input_at = now if events else input_at
        is_alert = now - input_at < _ALERT_SECONDS
        if events or now >= due_at or (is_alert and now - turned_at >= _FRAME_SECONDS):
            app.turn(events, turned_at := now)
            # Input is drawn at once. Motion, and a mouse that reports very often, wait their turn.
            is_urgent = any(event.type != pygame.MOUSEMOTION for event in events)
            if (is_urgent or now - drawn_at >= _FRAME_SECONDS) and app.draw():
                drawn_at = now
            longest_wait = _RESTING_TURN if app.is_resting else _IDLE_TURN
            due_at = max(now + min(app.display.wait, longest_wait), drawn_at + _FRAME_SECONDS)
        nap = _ALERT_NAP if is_alert else _IDLE_NAP
        time.sleep(min(max(due_at - time.perf_counter(), _ALERT_NAP / 2), nap))
