"""What differs from one computer to the next: screens, desktops, sound cards and viewers."""

import ctypes
import os
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.app import loop
from game.progress.placement import saved_placement
from game.scenes.common import routes
from game.system.desktop import without_our_libraries
from game.ui import window
from game.ui.audio import effects
from game.ui.screen_reader import bridge


class ScaledWindow:
    """As SDL makes one on Windows at 150%."""

    def __init__(self, _title, size, **_flags):
        self.size = size

    def get_surface(self):
        return SimpleNamespace(width=self.size[0] * 1.5)


def test_at_150_per_cent_on_windows_the_window_fits_a_1080p_screen(home, monkeypatch):
    monkeypatch.setattr(pygame, "Window", ScaledWindow)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    assert window._hidden_window((1280, 800)).size == (1264, 624)
    assert window._hidden_window((900, 600)).size == (900, 600)


@pytest.mark.parametrize(
    ("settings", "has_libdecor", "is_wayland"),
    [
        ("DISPLAY=:0", True, False),
        ("WAYLAND_DISPLAY=w XDG_CURRENT_DESKTOP=KDE", False, True),
        ("WAYLAND_DISPLAY=w XDG_CURRENT_DESKTOP=ubuntu:GNOME", True, True),
        ("WAYLAND_DISPLAY=w XDG_CURRENT_DESKTOP=ubuntu:GNOME", False, False),
        ("WAYLAND_DISPLAY=w SDL_VIDEODRIVER=x11", True, False),
    ],
)
def test_wayland_is_used_where_it_has_a_title_bar(monkeypatch, settings, has_libdecor, is_wayland):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", dict(setting.split("=") for setting in settings.split()))
        patch.setattr(window, "glob", lambda pattern: [pattern] if has_libdecor else [])
        assert window.prefers_wayland() == is_wayland


def test_a_window_that_the_system_made_full_screen_keeps_its_old_size_in_the_save(game):
    game.resize((900, 700))
    game.wait(1)
    game.resize(pygame.display.get_desktop_sizes()[0])
    game.close()
    assert game.progress.recall("window/size", tuple[int, int]) == (900, 700)


def test_each_change_to_the_window_is_saved_without_waiting_for_it_to_close(home):
    def saved_after(size, event=pygame.WINDOWEXPOSED):
        home.resize(size)
        home.post(event)
        home.wait(1)
        return saved_placement(home.progress)

    assert saved_after((900, 700)) == ((900, 700), False, False)
    assert saved_after((1000, 750), pygame.WINDOWMAXIMIZED) == ((900, 700), True, False)
    home.post(pygame.WINDOWMINIMIZED)
    assert saved_after((1000, 750), pygame.WINDOWRESTORED) == ((900, 700), True, False)
    assert saved_after((900, 700), pygame.WINDOWRESTORED) == ((900, 700), False, False)


def test_f11_works_though_another_display_is_the_windows_size(home, monkeypatch):
    own_display = pygame.display.get_desktop_sizes()[0]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [own_display, (900, 700)])
    home.resize((900, 700))
    home.press("F11")
    assert home.window.size == own_display and home.window.is_full_screen
    home.press("F11")
    assert home.window.size == (900, 700) and not home.window.is_full_screen


def test_settings_has_a_switch_for_full_screen_that_follows_f11(launch):
    game = launch(routes.Settings())
    game.click("topic/system", "full_screen")
    game.wait(0)
    assert game.window.is_full_screen and game.states("full_screen")
    game.press("F11")
    assert not game.window.is_full_screen and not game.states("full_screen")


def test_quitting_is_quiet_though_the_sounds_could_not_be_made(home, monkeypatch, capfd):
    monkeypatch.setattr(loop, "Window", lambda *_: home.window)
    monkeypatch.setattr(home.window, "hide", lambda: None)
    monkeypatch.delattr(effects, "all_effects")
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert loop.run_game(None) == 0 and capfd.readouterr().err == ""


def test_the_game_plays_without_a_screen_reader_whose_library_cannot_load(monkeypatch):
    monkeypatch.setattr(bridge, "IS_UNIX", False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setitem(sys.modules, "accesskit", None)
    (unconnected := bridge.ReaderBridge()).attach_to(None)
    unconnected.connect()
    assert unconnected.started_or_stopped() is None


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a DLL directory")
def test_another_program_does_not_inherit_the_executables_dll_directory(monkeypatch, tmp_path):
    def dll_directory():
        ctypes.windll.kernel32.GetDllDirectoryW(999, name := ctypes.create_unicode_buffer(999))
        return name.value

    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    ctypes.windll.kernel32.SetDllDirectoryW(str(tmp_path))
    with without_our_libraries():
        inherited = dll_directory()
    ours = dll_directory()
    ctypes.windll.kernel32.SetDllDirectoryW(None)
    assert (inherited, ours) == ("", str(tmp_path))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no library path")
def test_another_program_does_not_inherit_the_executables_library_path(monkeypatch):
    monkeypatch.setattr(sys, "_MEIPASS", "/bundle", raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/theirs")
    with without_our_libraries() as environment:
        assert environment["LD_LIBRARY_PATH"] == "/theirs"
