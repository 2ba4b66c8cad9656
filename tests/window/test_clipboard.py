"""Pasting from a real X11 clipboard, which another program owns, on a virtual screen."""

import io
import os
import shutil
import signal
import subprocess
import sys

import pygame
import pytest
from PIL import Image

from conftest import HARD
from game.system import clipboard
from xvfb import virtual_screen, wait_for

needs_x11 = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("Xvfb") and shutil.which("xclip")),
    reason="it needs Xvfb and xclip",
)


@pytest.fixture(scope="module")
def screen():
    with virtual_screen("64x64") as screen:
        yield screen


@pytest.fixture
def offer(screen, home, monkeypatch):
    """Starts a program that owns the clipboard. The game's own window stays unseen."""
    owners = []

    def offer(data, kind="UTF8_STRING"):
        command = ["xclip", "-selection", "clipboard", "-quiet", "-target", kind]
        owners.append(owner := subprocess.Popen(command, stdin=subprocess.PIPE))
        owner.stdin.write(data)
        owner.stdin.close()
        ask = ["xclip", "-selection", "clipboard", "-out", "-target", "TARGETS"]
        wait_for(lambda: kind.encode() in subprocess.run(ask, capture_output=True).stdout, kind)
        return owner

    monkeypatch.setenv("DISPLAY", screen.display)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    yield offer
    for owner in owners:
        owner.kill()
        owner.wait()


def png(size):
    Image.new("1", size).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


@needs_x11
@pytest.mark.parametrize("kind", ["UTF8_STRING", "text/uri-list"])
def test_text_and_a_copied_file_are_pasted(home, offer, tmp_path, kind):
    (file := tmp_path / "é puzzle").write_text(HARD)
    offer((f"{file.as_uri()}\r\n" if "uri" in kind else f"é {HARD}").encode(), kind)
    home.press("Ctrl+V")
    assert home.text("card/title") == "One solution"


@needs_x11
@pytest.mark.parametrize("has_xclip", [True, False])
def test_the_window_carries_on_while_the_owner_hangs(home, offer, monkeypatch, has_xclip):
    offer(HARD.encode()).send_signal(signal.SIGSTOP)
    if not has_xclip:
        monkeypatch.setenv("PATH", os.devnull)
    home.key_down("Ctrl+V")
    home.wait(0.5)
    assert home.has("waiting")
    home.press("Esc")
    assert not home.has("waiting") and not home.has("message")
    monkeypatch.setattr(clipboard, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(clipboard, "_LISTING_SECONDS", 0.2)
    home.press("Ctrl+V")
    assert "is not answering" in home.text("message")


@needs_x11
@pytest.mark.parametrize(
    ("side", "most_pixels", "said"),
    [(100, 10_000, "No puzzle was found"), (101, 10_000, "megapixels"), (0, 1, "damaged")],
)
def test_a_pasted_picture_is_read_or_refused(home, offer, monkeypatch, side, most_pixels, said):
    monkeypatch.setattr(clipboard, "MOST_PIXELS", most_pixels)
    offer(png((side, side)) if side else png((50, 50))[:40], "image/png")
    home.press("Ctrl+V")
    assert said in home.text("offer" if side == 100 else "message")


@needs_x11
def test_the_game_outlives_a_reader_that_is_killed_for_its_memory(
    home, offer, monkeypatch, tmp_path
):
    (tmp_path / "copykitten.py").write_text("import os; os.kill(os.getpid(), 9)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    offer(png((50, 50)), "image/png")
    home.press("Ctrl+V")
    assert "too large" in home.text("message")


def test_without_copykitten_text_is_still_copied_and_pasted(home, monkeypatch):
    monkeypatch.setitem(sys.modules, "copykitten", None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    home.paste("")
    assert "Only text can be pasted" in home.text("message")
    home.paste(HARD)
    assert home.text("card/title") == "One solution"
