"""The built executable in a real window, played with xdotool as a person would play it."""

import json
import os
import shutil
import subprocess
import tarfile
import time
from datetime import date, datetime
from itertools import chain

import pytest
from pypdf import PdfReader

from conftest import HARD, ROOT
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark
from gallery_opening import screenshot_of
from game.play.slots import Slot
from game.progress.placement import saved_placement
from game.scenes.common.routes import Start
from game.storage.saves import Saves
from game.text.formats import day_name, dotted
from game.text.messages import using_language
from game.text.modes.titles import titles_of
from messages import TRANSLATED
from xvfb import virtual_screen, wait_for, xdotool

pytestmark = pytest.mark.packaged

MENUS = {
    "d": "Calendar",
    "l": "Levels",
    "r": "Arcade",
    "e": "Learn",
    "o": "Open",
    "h": "How to",
    "t": "Statistics",
    "s": "Settings",
}


@pytest.fixture(scope="module")
def archive():
    return max((ROOT / "dist").glob("kakurasu-*.tar.gz"), key=os.path.getmtime)


@pytest.fixture(scope="module")
def program(archive, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked") / "Jeux d'été à moi"
    shutil.unpack_archive(archive, folder)
    return folder / "kakurasu" / "kakurasu"


class Desktop:
    """A computer with a screen and no Python. Its sound card writes to a file."""

    def __init__(self, program, screen, home):
        self.program, self.screen, self.home, self.process = program, screen, home, None
        self.display = screen.display
        self.environment = {
            "PATH": "/nowhere",
            "DISPLAY": self.display,
            "HOME": str(home),
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(home / "heard.raw"),
        }

    def launch(self, *arguments):
        self.process = subprocess.Popen(
            [self.program, *arguments], env=self.environment, cwd=self.home
        )
        search = ("search", "--onlyvisible", "--pid", self.process.pid)
        self.window = wait_for(lambda: xdotool(self.display, *search), "the window")
        xdotool(self.display, "windowfocus", "--sync", self.window)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def keys(self, *names):
        xdotool(self.display, "key", *names)

    def click(self, at, button=1):
        xdotool(
            self.display, "mousemove", "--window", self.window, *at, "click", "--delay", 1, button
        )

    def await_title(self, part):
        wait_for(lambda: part in xdotool(self.display, "getwindowname", self.window), part)

    def await_size(self, size):
        wait_for(lambda: size in xdotool(self.display, "getwindowgeometry", self.window), size)

    def is_teal(self, at):
        shell = xdotool(self.display, "getwindowgeometry", "--shell", self.window)
        place = dict(line.split("=") for line in shell.splitlines())
        red, green, blue = self.screen.pixel(int(place["X"]) + at[0], int(place["Y"]) + at[1])
        return red < 140 and green > 200 and blue > 170

    def await_win(self, game):
        """Until the board has turned teal, and the game listens again."""
        self.await_title("Solved")
        shaded = [cell for cell, mark in enumerate(game.attempt.solution) if mark is Mark.SHADED]
        wait_for(lambda: self.is_teal(game.at(shaded[-1])), "teal")
        time.sleep(0.5)

    def saved(self, query):
        saves = Saves(self.home / ".local" / "share" / "Kakurasu")
        try:
            return query(saves)
        finally:
            saves.close()


@pytest.fixture
def desktop(program, tmp_path):
    home = tmp_path / "Zoë B"
    home.mkdir()
    with virtual_screen() as screen:
        desktop = Desktop(program, screen, home)
        yield desktop
        desktop.kill()


def test_a_daily_by_mouse_a_level_by_keyboard_and_a_kill(desktop, launch):
    twin = launch(when=datetime.now())  # a game in this process says where things are
    daily = Slot.daily(date.today(), Tier.EASY)
    desktop.launch()
    desktop.click(twin.where(daily.key))
    desktop.await_title("6×6 Easy")
    twin.go(Start(daily))
    for cell, mark in enumerate(twin.attempt.solution):
        if mark is Mark.SHADED:
            desktop.click(twin.at(cell))
    desktop.await_win(twin)

    level = Slot.level("easy-5", 1)
    twin.go(Start(level))
    keys = [
        [
            "s" if mark is Mark.SHADED else "x",
            *(["Right"] if cell % 5 < 4 else ["Down", *["Left"] * 4]),
        ]
        for cell, mark in enumerate(twin.attempt.solution)
    ]
    desktop.keys("Escape", "l", "Return", "Return")
    desktop.await_title("Level 1")
    desktop.keys(*chain(*keys[:12]))

    def moves(saves):
        return (attempt := saves.attempt(level)) and attempt.history.current.place

    wait_for(lambda: desktop.saved(moves) == 12, "12 moves")
    desktop.kill()

    desktop.launch()
    desktop.keys("c")
    desktop.await_title("Level 1")
    desktop.keys(*["u"] * 12)
    wait_for(lambda: desktop.saved(moves) == 0, "Undo")
    desktop.keys(*["r"] * 12, "Down", "Down", "Right", "Right", *chain(*keys[12:]))
    desktop.await_win(twin)
    stats = desktop.saved(lambda saves: saves.progress.stats)
    assert (stats.solved, stats.streaks.current(date.today())) == (2, 1)


def test_sound_background_generation_printing_and_every_menu(desktop):
    def is_heard():
        desktop.keys("space")
        return any((desktop.home / "heard.raw").read_bytes())

    desktop.launch()
    for key, title in MENUS.items():
        desktop.keys(key)
        desktop.await_title(title)
        desktop.keys("Escape")
    desktop.keys("f", "g")
    desktop.await_title("Free play · 6×6 Easy")
    wait_for(is_heard, "a sound")
    desktop.keys("ctrl+p", "g")
    sheet = wait_for(lambda: next(desktop.home.glob("Documents/Kakurasu/*.pdf"), None), "the PDF")
    assert "6×6 Easy" in PdfReader(sheet).pages[0].extract_text()
    desktop.process.terminate()
    assert desktop.process.wait(30) == 0


def test_play_opens_straight_on_the_board_and_keeps_early_keys(desktop):
    desktop.launch("play", HARD)
    desktop.keys(*["h"] * 80)
    desktop.await_title("Solved")


@pytest.fixture
def window_manager(desktop):
    """Runs Openbox, and gives a function that has it change the window's state."""

    def wmctrl(*words):
        return subprocess.run(["wmctrl", *words], env=environment, capture_output=True)

    environment = desktop.environment | {"PATH": os.environ["PATH"]}
    with subprocess.Popen("openbox", env=environment, stderr=subprocess.DEVNULL) as manager:
        try:
            wait_for(lambda: wmctrl("-m").returncode == 0, "the window manager")
            yield lambda change: wmctrl("-i", "-r", desktop.window, "-b", change)
        finally:
            manager.terminate()


def test_full_screen_through_the_window_manager_is_noticed(desktop, window_manager):
    desktop.launch()
    window_manager("toggle,fullscreen")
    desktop.await_size("1600x1000")
    desktop.keys("F11")
    desktop.await_size("1280x800")
    desktop.keys("F11")
    desktop.await_size("1600x1000")
    window_manager("toggle,fullscreen")
    desktop.await_size("1280x800")
    desktop.keys("F11")
    desktop.await_size("1600x1000")


def test_full_screen_maximised_and_the_size_outlast_a_kill(desktop, window_manager):
    def await_saved(*placement):
        wait_for(lambda: desktop.saved(lambda s: saved_placement(s.progress)) == placement, "it")

    desktop.launch()
    xdotool(desktop.display, "windowsize", desktop.window, 900, 700)
    await_saved((900, 700), False, False)
    window_manager("add,maximized_vert,maximized_horz")
    await_saved((900, 700), True, False)
    desktop.keys("F11")
    await_saved((900, 700), True, True)
    desktop.kill()

    desktop.launch()
    desktop.await_size("1600x1000")
    desktop.keys("F11")
    desktop.await_size("1600x9")  # The title bar takes the rest.
    window_manager("remove,maximized_vert,maximized_horz")
    desktop.await_size("900x700")


def test_the_command_line(program, tmp_path):
    def run(*arguments, stdin=b""):
        return subprocess.run(
            [program, *arguments],
            input=stdin,
            env={"PATH": "/nowhere"},
            cwd=tmp_path,
            capture_output=True,
            check=True,
        ).stdout

    boards = run("generate", "--size", "7", "--difficulty", "expert", "--count", "2")
    assert [
        json.loads(line)["ladder"]
        for line in run("solve", "-", "--json", stdin=boards).splitlines()
    ] == ["expert"] * 2
    run("print", "-", "--output", "été.pdf", "--solutions", stdin=boards)
    assert len(PdfReader(tmp_path / "été.pdf").pages) == 2


def test_the_bundle_is_small_and_carries_its_licences(archive):
    with tarfile.open(archive) as bundle:
        members = bundle.getmembers()
    names = {member.name.removeprefix("kakurasu/") for member in members}
    assert archive.stat().st_size <= 45 * 2**20 and sum(m.size for m in members) <= 110 * 2**20
    assert {"kakurasu.desktop", "kakurasu.png", "LICENSE"} <= names
    packages = ("python", "pygame-ce", "others", "numpy", "reportlab", "msgspec", "babel", "fonts")
    assert {f"_internal/licences/{name}" for name in packages} <= names
    assert not [name for name in names if "freesans" in name or "portmidi" in name]


def test_a_screen_reader_goes_from_home_to_a_solved_board(desktop, tmp_path_factory):
    player = ROOT / "tests" / "packaged" / "blind_player.py"
    environment = desktop.environment | {
        "PATH": os.environ["PATH"],
        "XDG_RUNTIME_DIR": str(tmp_path_factory.mktemp("run")),  # for a bus of its own
        "GSETTINGS_BACKEND": "memory",
    }
    command = ["dbus-run-session", "/usr/bin/python3", player, desktop.program]
    played = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert played.returncode == 0, played.stderr
    assert played.stdout.count("Row 1 is met.") == 1 and "said: Solved. No hints." in played.stdout
    assert desktop.saved(lambda saves: saves.progress.stats.is_solved(Slot.level("easy-5", 1)))


def test_every_language_is_in_the_build_and_no_other(desktop):
    for code in TRANSLATED:
        with using_language(code):
            title = dotted(
                titles_of(Slot.daily(date.today(), Tier.EASY)).puzzle, day_name(date.today())
            )
        desktop.launch("play", "--daily", "easy", "--lang", code)
        desktop.await_title(title)
        desktop.kill()
    locales = desktop.program.parent.rglob("locale-data/*.dat")
    assert {path.stem.split("_")[0] for path in locales} == {"root", *TRANSLATED}


def test_a_pasted_screenshot_and_a_long_paste_open(desktop, tmp_path):
    def paste(data, *options):
        command = ["xclip", "-display", desktop.display, "-selection", "clipboard", *options]
        subprocess.run(command, input=data, stderr=subprocess.DEVNULL, check=True, timeout=10)
        time.sleep(0.3)  # xclip takes the clipboard only after it has returned
        desktop.keys("ctrl+v")

    desktop.environment["PATH"] = os.path.dirname(shutil.which("xclip"))
    desktop.launch()
    desktop.await_title("Kakurasu")
    paste(screenshot_of(HARD, [0, 1], tmp_path / "a.png").read_bytes(), "-target", "image/png")
    desktop.await_title("Check the picture")
    paste(f"{HARD}\n".encode() * 80_000)
    desktop.await_title("Choose a puzzle")
