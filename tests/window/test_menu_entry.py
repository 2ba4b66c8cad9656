"""Adding the game to a Linux desktop's menu, from Settings."""

import os
import shutil
import subprocess
import sys

import pytest

from game.scenes.common import routes

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has this menu")


@pytest.fixture
def settings(launch):
    game = launch(routes.Settings())
    game.click("topic/system")
    return game


def files_in(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def test_the_button_undoes_itself(settings, launch, tmp_path):
    settings.click("menu_entry")
    assert files_in(tmp_path / "share") == ["kakurasu.desktop", "kakurasu.svg"]
    later = launch(routes.Settings())
    later.click("topic/system")
    assert later.text("menu_entry").startswith("Remove")
    later.click("menu_entry")
    assert files_in(tmp_path / "share") == [] and later.text("menu_entry").startswith("Add")


@pytest.mark.skipif(not shutil.which("gio"), reason="GLib's launcher is not installed")
@pytest.mark.parametrize("name", ["my games", '"it\'s" $x `y` \\n ü', "100% %f", "a=b\nIcon=c"])
def test_the_desktop_starts_the_game_from_any_folder(settings, tmp_path, monkeypatch, name):
    program = tmp_path / name / "kakurasu"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s" "$0$*"')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(program))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    settings.click("menu_entry")
    command = ["gio", "launch", tmp_path / "share/applications/kakurasu.desktop"]
    apart = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }
    assert subprocess.run(command, env=apart, capture_output=True).stdout == bytes(program)


def test_a_failure_names_its_cause(settings, tmp_path, monkeypatch):
    (tmp_path / "share").write_text("")
    settings.click("menu_entry")
    assert "not a directory" in settings.text("message")
    monkeypatch.setattr(sys, "executable", "/games/\udcff/kakurasu")
    settings.click("menu_entry")
    assert "not valid text" in settings.text("message")
    assert settings.text("menu_entry").startswith("Add")
