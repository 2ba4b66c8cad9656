"""This module plays the game with real pygame events and its own clock, for tests and scripts."""

import os
import re
import threading
from datetime import datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path

import pygame

from engine.rules.puzzle import Cell, Line, Mark, Marks
from game.app.app import App
from game.play.attempt import Attempt
from game.scenes.board.control import BoardControl
from game.scenes.common.context import Context
from game.scenes.common.routes import Route
from game.scenes.common.scene import Scene
from game.storage.saves import Saves
from game.system import clipboard
from game.system.jobs import JOB_THREAD
from game.ui.board.state import BOARD, cell_id, sum_id
from game.ui.input.devices import waiting_events
from game.ui.tree.layout import Layout
from game.ui.tree.node import Node, State
from game.ui.tree.scroll import Scroll
from game.ui.window import DEFAULT_SIZE, Window

Point = tuple[int, int]
A_THURSDAY = datetime(2026, 12, 31, 9, 0)
_MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Cmd": pygame.KMOD_LGUI}
_PYGAME_NAMES = {"Esc": "escape", "Enter": "return", "PageUp": "page up", "PageDown": "page down"}
_MOST_NOTCHES, _JOB_PATIENCE = 300, 60


@cache
def shared_window() -> Window:
    """Return the one window that all drivers use. It is unseen, unless SDL_VIDEODRIVER is set."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    return Window()


class Driver:
    """A driver starts a game in a folder of its own, and finds what is on its screen by id."""

    def __init__(
        self,
        folder: Path,
        first: Route | None = None,
        size: Point = DEFAULT_SIZE,
        when: datetime = A_THURSDAY,
    ) -> None:
        self.folder, self.when, self.now = folder, when, 100.0
        self.window = shared_window()
        if self.window.is_full_screen:  # An earlier game left it so.
            self.window.toggle_full_screen()
        self.window.resize(size)
        self.window.follow([], self.now)
        self.window.settle()
        pygame.event.clear()
        self.saves = Saves(folder / "data")
        self.progress = self.saves.progress
        seeds = count(1000 * len(self.progress.items))  # a second launch draws other seeds
        self.context = Context(
            self.saves, folder / "documents", lambda: self.when, lambda: str(next(seeds))
        )
        self.app = App(self.window, self.context, self.now, first)
        self._held = self.events = 0
        self.finish_work()

    # What is on the screen

    @property
    def scene(self) -> Scene:
        return self.app.scene

    @property
    def layout(self) -> Layout:
        return self.app.layout

    def has(self, id: str) -> bool:
        return id in self.layout.by_id

    def node(self, id: str) -> Node:
        named = [
            node.id for node in self.layout.nodes if not node.id[-1].isdigit() or node.on_press
        ]
        assert self.has(id), f"no {id!r} among {named}"
        return self.layout.by_id[id]

    def text(self, id: str) -> str:
        """Return all that a node and those in it say."""
        node = self.node(id)
        return node.label or " ".join(n.label for n in node.walk() if n.label and not n.children)

    def states(self, id: str) -> set[State]:
        return self.node(id).states

    @property
    def focused(self) -> str:
        node = self.scene.focus.node(self.layout)
        return node.id if node else ""

    @property
    def control(self) -> BoardControl:
        control = getattr(self.scene, "control", None)
        assert isinstance(control, BoardControl), self.scene
        return control

    @property
    def attempt(self) -> Attempt:
        return self.control.mode.attempt

    @property
    def marks(self) -> Marks:
        return self.attempt.marks

    def picture(self) -> pygame.Surface:
        self.app.draw()
        return self.window.surface

    def still_picture(self) -> pygame.Surface:
        """Return the window's picture once the backdrop is painted and motion has come to rest."""
        for _ in range(20):
            self.app.draw()
            display = self.app.display
            if not (display.is_moving or display.backdrops.is_painting):
                break
            self.finish_work()
            self.wait(0.5)
        return self.window.surface

    # Time

    def wait(self, seconds: float) -> None:
        steps, rest = divmod(seconds, 0.5)
        for step in [0.5] * int(steps) + [rest]:
            self.now, self.when = self.now + step, self.when + timedelta(seconds=step)
            self.app.turn(waiting_events(), self.now)

    def finish_work(self) -> None:
        """Wait for background work, and for any that it starts."""
        for _ in range(3):
            for thread in threading.enumerate():
                if thread.name == JOB_THREAD:
                    thread.join(_JOB_PATIENCE)
            self.app.turn([], self.now)

    # Input

    def post(self, kind: int, **fields: object) -> None:
        self.events += 1
        pygame.event.post(pygame.Event(kind, fields))
        self.app.turn(waiting_events(), self.now)

    def go(self, route: Route) -> None:
        self.scene.go(route)
        self.finish_work()

    def change_setting(self, name: str, choice: bool | int | str) -> None:
        self.saves.change_setting(name, choice)
        self.post(pygame.WINDOWEXPOSED)

    def resize(self, size: Point) -> None:
        self.window.resize(size)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def key_down(self, name: str) -> int:
        *held, last = re.split(r"\+(?=.)", name)  # The plus key is itself a +.
        key = pygame.key.key_code(_PYGAME_NAMES.get(last, last.lower()))
        mod = sum(_MODIFIERS[modifier] for modifier in held)
        self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=0, unicode=last)
        return key

    def key_up(self, key: int) -> None:
        self.post(pygame.KEYUP, key=key, mod=0)

    def press(self, *names: str) -> None:
        for name in names:
            self.key_up(self.key_down(name))
            self.finish_work()

    def type(self, text: str) -> None:
        """Type into a text field as SDL reports it: each key, and then the text that it made."""
        for letter in text:
            self.post(pygame.KEYDOWN, key=ord(letter.lower()), mod=0, scancode=0, unicode=letter)
            self.post(pygame.TEXTINPUT, text=letter)
            self.key_up(ord(letter.lower()))

    def move(self, at: Point) -> None:
        buttons = (self._held == 1, False, self._held == 3)
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=buttons)

    def mouse_down(self, at: Point, button: int = 1) -> None:
        self.move(at)
        self._held = button
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)

    def mouse_up(self, at: Point) -> None:
        button, self._held = self._held, 0
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def drag(self, *path: Point, button: int = 1) -> None:
        self.mouse_down(path[0], button)
        for point in path[1:]:
            self.move(point)
        self.mouse_up(path[-1])

    def where(self, id: str) -> Point:
        """Return the middle of a node, once the wheel has brought it into view."""
        for _ in range(_MOST_NOTCHES):
            node = self.node(id)
            scroll = next(
                (n for n in node.self_and_ancestors() if isinstance(n, Scroll) and n.overflow), None
            )
            if not scroll or scroll.rect.top <= node.rect.centery < scroll.rect.bottom:
                break
            self.move(scroll.rect.center)
            self.post(pygame.MOUSEWHEEL, y=1 if node.rect.centery < scroll.rect.top else -1)
        return self.node(id).rect.center

    def click(self, *ids: str) -> None:
        for id in ids:
            self.drag(self.where(id))
            self.finish_work()

    def at(self, place: Cell | Line) -> Point:
        """Return the middle of a cell, or of a line's sum."""
        return self.node(sum_id(place) if isinstance(place, Line) else cell_id(place)).rect.center

    def tap(self, *places: Cell | Line, button: int = 1) -> None:
        for place in places:
            self.drag(self.at(place), button=button)

    def mark(self, wanted: Marks) -> None:
        """Click and right-click each open cell that `wanted` has a mark on."""
        scene, puzzle = self.scene, self.attempt.puzzle
        for cell, mark in enumerate(wanted):
            if self.scene is not scene or self.attempt.puzzle != puzzle or not self.has(BOARD):
                return
            if mark and not self.marks[cell]:
                self.tap(cell, button=1 if mark is Mark.SHADED else 3)

    def solve(self) -> None:
        """Shade the solution, and wait until the game listens again."""
        self.mark(tuple(m if m is Mark.SHADED else Mark.OPEN for m in self.attempt.solution or ()))
        self.wait(0.5)

    def paste(self, text: str) -> None:
        clipboard.copy(text)
        self.press("Ctrl+V")

    def drop(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.finish_work()

    def close(self) -> None:
        self.app.close()
