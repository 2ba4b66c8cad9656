"""Playing with real pygame events and a clock of our own, for tests, pictures and benchmarks."""

import os
import threading
from datetime import datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path

import pygame

from engine.rules.puzzle import Cell, Line, Mark, Marks
from game.app.app import App
from game.scenes.common.board_scene import BoardScene
from game.scenes.common.context import Context
from game.scenes.common.routes import Route
from game.scenes.common.scene import Scene
from game.services.saves import Saves
from game.system.jobs import JOB_THREAD
from game.ui.layout import Layout
from game.ui.widgets import Control, Text
from game.ui.window import DEFAULT_SIZE, Window

Point = tuple[int, int]
A_THURSDAY = datetime(2026, 12, 31, 9, 0)
_MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Cmd": pygame.KMOD_LGUI}
_PYGAME_NAMES = {"Esc": "escape", "Enter": "return", "PageUp": "page up", "PageDown": "page down"}


@cache
def shared_window() -> Window:
    """Unseen, unless SDL_VIDEODRIVER asks for a real one."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    return Window()


class Driver:
    def __init__(
        self,
        folder: Path,
        first: Route | None = None,
        size: Point = DEFAULT_SIZE,
        when: datetime = A_THURSDAY,
    ) -> None:
        self.folder, self.when, self.now = folder, when, 100.0
        self.window = shared_window()
        self.window.resize(size)
        pygame.event.clear()
        seeds = count()
        self.saves = Saves(folder / "data")
        self.context = Context(
            self.saves, folder / "documents", lambda: self.when, lambda: str(next(seeds))
        )
        self.app = App(self.window, self.context, self.now, first)
        self._held = self.events = 0
        self.finish_work()

    @property
    def scene(self) -> Scene:
        return self.app.stack.top

    @property
    def board(self) -> BoardScene:
        assert isinstance(self.scene, BoardScene), self.scene
        return self.scene

    @property
    def marks(self) -> Marks:
        return self.board.pen.attempt.marks

    @property
    def layout(self) -> Layout:
        return self.app.stage.layout(self.scene)

    @property
    def words(self) -> str:
        """All that is written on the screen, with any passing message."""
        texts = [widget.label for widget in self.layout.widgets if isinstance(widget, Text)]
        return " ".join([*texts, self.context.message.text if self.context.message else ""])

    def post(self, kind: int, **fields: object) -> None:
        self.events += 1
        pygame.event.post(pygame.Event(kind, fields))
        self.app.turn(pygame.event.get(), self.now)

    def wait(self, seconds: float) -> None:
        while seconds > 0:
            step = min(seconds, 0.5)
            self.now, self.when, seconds = (
                self.now + step,
                self.when + timedelta(seconds=step),
                seconds - step,
            )
            self.app.turn(pygame.event.get(), self.now)

    def finish_work(self) -> None:
        """Wait for background work, and for any that it starts."""
        for _ in range(3):
            for thread in threading.enumerate():
                if thread.name == JOB_THREAD:
                    thread.join()
            self.app.turn([], self.now)

    def go(self, route: Route) -> None:
        self.scene.go(route)
        self.finish_work()

    def resize(self, size: Point) -> None:
        self.window.resize(size)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def key_down(self, name: str) -> int:
        *held, last = name.split("+")
        key = pygame.key.key_code(_PYGAME_NAMES.get(last, last.lower()))
        self.post(
            pygame.KEYDOWN, key=key, mod=sum(_MODIFIERS[m] for m in held), scancode=0, unicode=last
        )
        return key

    def press(self, *names: str) -> None:
        for name in names:
            self.post(pygame.KEYUP, key=self.key_down(name), mod=0)
            self.finish_work()

    def mouse_down(self, at: Point, button: int = 1) -> None:
        self.move(at)
        self._held = button
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)

    def move(self, at: Point) -> None:
        self.post(
            pygame.MOUSEMOTION,
            pos=at,
            rel=(0, 0),
            buttons=(self._held == 1, False, self._held == 3),
        )

    def mouse_up(self, at: Point) -> None:
        button, self._held = self._held, 0
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def drag(self, *path: Point, button: int = 1) -> None:
        self.mouse_down(path[0], button)
        for point in path[1:]:
            self.move(point)
        self.mouse_up(path[-1])

    def control(self, name: str) -> Control:
        found = [
            control for control in self.layout.controls if name in (control.name, control.label)
        ]
        assert found, f"no {name!r} among {[control.label for control in self.layout.controls]}"
        return found[-1]

    def where(self, name: str) -> Point:
        """The middle of a control, once the wheel has brought it into view."""
        while (region := (control := self.control(name)).region) and not region.view.collidepoint(
            control.rect.center
        ):
            self.post(pygame.MOUSEWHEEL, y=1 if control.rect.centery < region.view.top else -1)
        return round(control.rect.centerx * self.layout.scale), round(
            control.rect.centery * self.layout.scale
        )

    def click(self, *names: str) -> None:
        for name in names:
            self.drag(self.where(name))
            self.finish_work()

    def at(self, place: Cell | Line) -> Point:
        """The middle of a cell, or of a line's sum."""
        self.app.stage.layout(self.scene)
        geometry = self.board.geometry
        assert geometry
        return (geometry.sum(place) if isinstance(place, Line) else geometry.cells[place]).center

    def tap(self, *places: Cell | Line, button: int = 1) -> None:
        for place in places:
            self.drag(self.at(place), button=button)

    def mark(self, wanted: Marks) -> None:
        """Click and right-click each open cell that `wanted` has a mark on."""
        attempt = self.board.pen.attempt
        for cell, mark in enumerate(wanted):
            if mark and isinstance(self.scene, BoardScene) and not attempt.marks[cell]:
                self.tap(cell, button=1 if mark is Mark.SHADED else 3)

    def solve(self) -> None:
        self.mark(self.board.pen.attempt.solution or ())

    def paste(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self.press("Ctrl+V")

    def picture(self) -> pygame.Surface:
        self.app.draw()
        return self.window.surface

    def still_picture(self) -> pygame.Surface:
        """Once fades and motion have come to rest."""
        self.app.draw()
        self.wait(2.3 if self.scene.is_moving else 0.2)
        return self.picture()

    def close(self) -> None:
        self.app.close()
