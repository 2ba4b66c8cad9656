"""The Studio works by gamepad alone, and with a screen reader."""

from random import Random

import pytest

from game.modes.journey.palette import PALETTE
from game.scenes.common import routes
from game.system.contents import ImageData
from virtual_pad import VirtualPad


def test_a_gamepad_draws_erases_and_types_a_title(sdl, launch):
    game = launch(routes.Draw())
    game.app.open_devices()
    pad = VirtualPad(sdl, game)
    try:
        for button in ("A", "Right", "RT", "A", "Right", "A", "X", "View"):
            pad.press(button)
        assert game.scene.desk.drawing.colours[:3] == (PALETTE["o"], PALETTE["a"], None)
        for button in ("Up", "Up", "Up", "A", "Right", "A", "B"):
            pad.press(button)
    finally:
        pad.unplug()
    assert [saved.title for _, saved in game.progress.drawings()] == ["b"]


def test_a_screen_reader_hears_cells_the_verdict_and_a_field(launch):
    accesskit = pytest.importorskip("accesskit")
    from listening import Listener

    game = launch(routes.Draw())
    reader = Listener(game)
    assert "Blank, Row 1, column 2" in reader.after("Right")
    heard = reader.after("Space")
    assert "Orange" in heard and "One solution" in heard
    reader.ask("gift/title", is_click=False)
    game.type("Dot")
    assert (reader.focused.role, reader.focused.value) == (accesskit.Role.TEXT_INPUT, "Dot")
    assert reader.heard() == "D. | o. | t."
    assert reader.after("Left", "Backspace") == "o."
    assert reader.after("Tab", "Shift+Tab") == "Dt."
    assert reader.after("Esc", "I") == (
        "Orange, Row 1, column 2. Row 1: sum 2. Row 1: weight 1. "
        "Column 2: sum 1. Column 2: weight 2."
    )


def test_a_gamepad_crops_a_photograph(sdl, launch):
    game = launch(routes.Trace(ImageData(Random(1).randbytes(4 * 90 * 90), (90, 90))))
    game.app.open_devices()
    pad = VirtualPad(sdl, game)
    try:
        for button in ("RRight", "A", "A", "B", "Left", "RDown"):
            pad.press(button)
        assert game.node("cropper").frame == (3, 0, 90, 100)
        pad.press("Y")
    finally:
        pad.unplug()
    assert (game.scene.desk.drawing.height, game.scene.desk.drawing.width) == (31, 28)


def test_the_pads_legend_names_the_tool_the_eraser_and_the_way_to_change_colour(sdl, launch):
    game = launch(routes.Draw())
    game.press("F")
    game.app.open_devices()
    pad = VirtualPad(sdl, game)
    try:
        pad.press("Right")
        legend = {action.pad: say for action, say in game.node("legend").entries("cursor").items()}
    finally:
        pad.unplug()
    assert legend == {"A": "Fill", "X": "Erase", "RT": "Next colour", "View": "Go to the buttons"}
