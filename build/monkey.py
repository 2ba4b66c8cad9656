"""A seeded monkey at the window: `python build/monkey.py 1000000` reports its memory, on Linux."""

import ctypes
import gc
import random
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from unittest.mock import PropertyMock, patch

import pygame

from driver import Driver
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from gallery import wait_on
from gallery_journey import add_pictures
from gallery_murals import large_gift, small_gift
from game.modes.arcade.challenges import Challenge
from game.modes.journey.stations import stations
from game.progress.items.runs import ArcadeMode
from game.scenes.common.routes import Home, News, Read, Start
from game.storage.saves import Saves
from game.text.gifts import gift_letter
from game.ui.input.actions import Action
from game.ui.window import DEFAULT_SIZE
from virtual_pad import BUTTONS, FULL, PULLS, VirtualPad, pygames_sdl

KEYS = [
    *sorted({key for action in Action if action is not Action.FULL_SCREEN for key in action.keys}),
    *["Esc", "G", "N", "Enter"] * 3,
]
ENTRANCES = (
    *(
        "gift P",
        "O G",
        "U G Space T",
        "U G Space G",
        "U G A",
        "U screenshot",
        "F G screenshot",
        "F G solve",
        "J Enter",
        "pictures J R N",
        "R 1 wait",
        "R 3",
        "R name",
        "R 4",
        "R 5 linger solve linger",
        "L Enter Enter",
        "E Enter",
        "news",
        "making",
        "reading",
        "reply",
        "quit",
    ),
    *("O T", "S B", "B scene G", "R 2", *"123CDPHTZ"),
)
PASTES = (
    "r6.10.10.8.5-c7.6.10.6.8",
    "r3.0-cx.x.x\nr1.1-c0.0\nr13.x.14.0.x.10-c3.6.8.15.8.14",
    "13 12 9 19 | 7 1 9 6 10 5",
    "Rows: 1 2O\nColumns: 1 2",
    f"r{'x.' * 15}136-c{'16.' * 15}16",
    Challenge(ArcadeMode.RUSH, "7", ((9, 160), (20, 480))).code,
    "gift1-01Zcut",
    "{[" * 50,
    "",
)


class Monkey:
    def __init__(self, game: Driver, seed: int) -> None:
        self._game, self._rng = game, random.Random(seed)
        self._entrances = cycle(ENTRANCES)
        self._pad: VirtualPad | None = None
        self.screens: Counter[str] = Counter()

    def run(self, events: int) -> None:
        game, end = self._game, self._game.events + events
        antics = {
            self._press_a_key: 300,
            self._click_a_control: 160,
            self._drag_anywhere: 200,
            self._hold_the_mouse: 30,
            self._scroll: 30,
            self._pass_time: 60,
            self._start_from_home: 20,
            self._solve: 8,
            self._paste: 14,
            self._lose_focus: 6,
            self._resize: 3,
            self._use_the_pad: 120 if sys.platform == "linux" else 0,
        }
        game.app.open_devices()
        # It would otherwise start the desktop's PDF viewer, file manager and file chooser,
        # and change its menu.
        with (
            patch("game.scenes.common.saved_file.open_on_desktop"),
            patch("game.system.chooser._ask", return_value=None),
            patch.dict("os.environ", XDG_DATA_HOME=str(game.folder / "share")),
        ):
            while game.events < end:
                self._rng.choices(list(antics), list(antics.values()))[0]()
                game.finish_work()  # or the same seed would not give the same run
                self._count_screen()
                if self._rng.random() < 0.25:
                    game.app.draw()
        self._unplug()

    def _point(self) -> tuple[int, int]:
        width, height = self._game.window.size
        return self._rng.randint(-20, width + 20), self._rng.randint(-20, height + 20)

    def _press_a_key(self) -> None:
        self._game.press(self._rng.choice(KEYS))

    def _click_a_control(self) -> None:
        self._game.mouse_up(self._point())  # a drag on the way there could take the control away
        if controls := [node.id for node in self._game.layout.nodes if node.on_press]:
            self._game.click(self._rng.choice(controls))

    def _drag_anywhere(self) -> None:
        path = [self._point() for _ in range(self._rng.choice((1, 1, 2, 4)))]
        self._game.drag(*path, button=self._rng.choice((1, 1, 1, 3, 2)))

    def _hold_the_mouse(self) -> None:
        self._game.mouse_down(self._point())

    def _scroll(self) -> None:
        self._game.post(pygame.MOUSEWHEEL, y=self._rng.randint(-5, 5))

    def _pass_time(self) -> None:
        self._game.wait(self._rng.choice((0.02, 0.1, 0.4, 4)))

    def _start_from_home(self) -> None:
        """Chance alone would stay among the boards, so it takes each way in by turns."""
        game = self._game
        game.go(Home())
        for step in next(self._entrances).split():
            if step == "solve":
                self._solve(then="V")
            elif step == "gift":
                game.paste(gift_letter(small_gift()))
                game.paste(gift_letter(large_gift(14, 8)))
            elif step == "name":
                self._type_a_name_with_the_pad()
            elif step == "scene":
                if not game.has("scene"):  # A narrow Album shows one page at a time.
                    game.press("N")
            elif step == "news":  # Only a launch with an older save leads to it.
                game.go(News())
            elif step in ("making", "reading"):
                wait_on(game, Start(Kind(5, Tier.EASY)) if step == "making" else Read(""))
            elif step == "reply":
                self._answer_a_challenge()
            elif step == "quit":  # The game asks only while some moves are not saved.
                with patch.object(Saves, "is_behind", PropertyMock(return_value=True)):
                    game.post(pygame.QUIT)
            elif step == "linger":
                game.wait(4)
            elif step == "pictures":  # Chance would take too long to finish the Journey.
                is_solved = game.progress.stats.is_solved
                add_pictures(game, [each for each in stations() if not is_solved(each.slot)])
            elif step == "wait":
                game.wait(190)
            elif step == "screenshot":
                pygame.image.save(game.still_picture(), path := game.folder / "screenshot.png")
                game.drop(path)
            else:
                game.press(step)
            self._count_screen()

    def _answer_a_challenge(self) -> None:
        """Paste a friend's reply to a finished run, which shows the two side by side."""
        game, seed = self._game, str(self._game.events)
        game.paste(Challenge(ArcadeMode.RUSH, seed, ((9, 160),)).code)
        game.press("G")
        game.wait(190)
        game.paste(Challenge(ArcadeMode.RUSH, seed, ((8, 170),)).code)

    def _count_screen(self) -> None:
        self.screens[type(self._game.scene).__name__] += 1

    def _solve(self, then: str = "VNAY") -> None:
        """Chance alone would never see what comes after a win."""
        game = self._game
        if game.has("mark/shaded"):
            game.mouse_up(self._point())
            game.press("Ctrl+R", "D")
        if game.has("mark/shaded"):
            game.click("mark/shaded")
            game.solve()
            game.press(self._rng.choice(then))

    def _use_the_pad(self) -> None:
        pad = self._pad = self._pad or VirtualPad(pygames_sdl(), self._game)
        chance, name = self._rng.random(), self._rng.choice([*BUTTONS, *PULLS])
        if chance < 0.02:
            self._unplug()
        elif chance < 0.15:
            pad.tilt(self._rng.randrange(2), self._rng.choice((0, 0, 3000, FULL, -FULL)))
        elif chance < 0.25:
            pad.hold(name)
        else:
            pad.press(name)

    def _type_a_name_with_the_pad(self) -> None:
        if self._game.has("name") and sys.platform == "linux":
            self._unplug()  # A button that was left held could not be pressed.
            self._game.scene.focus.move_to("name")
            self._pad = VirtualPad(pygames_sdl(), self._game)
            self._pad.press("A", "A")

    def _unplug(self) -> None:
        if self._pad:
            self._pad.unplug()
        self._pad = None

    def _paste(self) -> None:
        self._game.paste(self._rng.choice(PASTES))

    def _lose_focus(self) -> None:
        self._game.post(self._rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))

    def _resize(self) -> None:
        self._game.resize((self._rng.randint(600, 1600), self._rng.randint(480, 1100)))


def main(events: int, seed: int = 1) -> None:
    from psutil import Process

    with tempfile.TemporaryDirectory() as scratch:
        game, began = Driver(Path(scratch)), time.perf_counter()
        monkey = Monkey(game, seed)
        print("| Events | Seconds | Resident MiB | Python objects |\n|---|---|---|---|")
        for _ in range(10):
            monkey.run(events // 10)
            # Measured at one window size, and without what the allocator has merely not given back.
            game.resize(DEFAULT_SIZE)
            game.still_picture()
            gc.collect()
            ctypes.CDLL(None).malloc_trim(0)
            seconds, resident = time.perf_counter() - began, Process().memory_info().rss / 2**20
            print(
                f"| {game.events:,} | {seconds:.0f} | {resident:.0f} | {len(gc.get_objects()):,} |",
                flush=True,
            )
        print(dict(monkey.screens), f"{game.progress.stats.solved} solved")
        game.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
