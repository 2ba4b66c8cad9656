"""A text field is typed into by keyboard, input method, clipboard and gamepad."""

import pygame
import pytest

from game.scenes.common.scene import Scene
from game.ui.input.actions import Action
from game.ui.input.inputs import Asked
from game.ui.input.text_entry import TextEntry
from game.ui.paint import fonts, system_fonts
from game.ui.tree.boxes import Column
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_field import TextField


class Form(Scene):
    def __init__(self, context):
        super().__init__(context)
        self.entry, self.presses = TextEntry("", 20), []

    def view(self, shape):
        go = Button("Go", action=Action.GO, on_press=lambda: self.presses.append(1), id="go")
        return Column([go, TextField("Name", self.entry, lines=2, id="name")])


@pytest.fixture
def form(game):
    game.app.stack.scenes.append(scene := Form(game.context))
    game.app.display.forget_layout()
    game.click("name")
    return scene


def test_letters_are_shortcuts_only_outside_the_field(game, form):
    game.type("go ?")
    assert (form.entry.text, form.presses, game.scene) == ("go ?", [], form)
    game.press("Enter")
    game.type("g")
    assert (form.entry.text, form.presses) == ("go ?", [1])


def test_editing_keys_move_select_and_delete(game, form):
    game.type("red fox runs")
    game.press("Ctrl+Backspace", "Backspace", "Home", "Delete", "Shift+Right", "Shift+Right")
    game.type("a")
    assert form.entry.text == "a fox"
    game.press("Ctrl+A", "Ctrl+X", "Ctrl+V", "Ctrl+V")
    assert form.entry.text == "a foxa fox"


def test_a_paste_is_cleaned_and_clipped(game, form):
    game.paste("one\r\ntwo\x1b" + "!" * 40)
    assert form.entry.text == "one two" + "!" * 13


def test_an_input_method_keeps_the_editing_keys_until_it_is_done(game, form):
    game.type("a")
    game.post(pygame.TEXTEDITING, text="ねこ", start=2, length=0)
    game.press("Backspace")
    game.picture()
    game.post(pygame.TEXTINPUT, text="猫")
    assert (form.entry.text, form.entry.composing) == ("a猫", "")


def test_a_gamepad_types_on_a_keyboard_of_its_own(game, form):
    game.app._handle(Asked((Action.TAP,), is_from_pad=True))
    game.click("shift", "key/7", "shift", "key/8", "key/8", "erase", "done")
    assert (form.entry.text, game.scene) == ("Hi", form)


def test_characters_that_our_font_lacks_are_drawn_in_the_systems(game):
    if not system_fonts.file_with("ש"):
        pytest.skip("No font here has Hebrew.")
    images = [fonts.drawn(text, 20, fonts.Boldness.BOLD, (9, 9, 9)) for text in ("aש", "aל")]
    assert len({pygame.image.tobytes(image, "RGBA") for image in images}) == 2
    fonts.drawn("\u200d\u0301", 20, fonts.Boldness.BOLD, (9, 9, 9))
