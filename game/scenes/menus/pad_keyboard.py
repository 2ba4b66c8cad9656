"""This screen is a keyboard, on which a gamepad types into a text field."""

from functools import partial

from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.text.messages import language, say
from game.ui.input.actions import Action
from game.ui.input.inputs import Edit, EditKey
from game.ui.input.text_entry import TextEntry
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face
from game.ui.tree.boxes import Grid
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.pages import header, page
from game.ui.widgets.text_field import TextField

_SIGNS = ".,!?"
_ALPHABETS = {
    "abc": f"abcdefghijklmnopqrstuvwxyz{_SIGNS}1234567890",
    "äéñ": "àáâäæçèéêëíîïñóôöœùúûüÿß¿¡'\"-:;()&+=/@#%",
    "абв": f"абвгдеёжзийклмнопрстуфхцчшщъыьэюя{_SIGNS}-«»",
    "あいう": "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほ"
    "まみむめもやゆよわんらりるれろがぎぐげござじずぜぞだでどをー"
    "ばびぶべぼぱぴぷぺぽゃゅょっ。、!?・〜",
}
_FIRST_ALPHABETS = {"ru": "абв", "ja": "あいう"}
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


class _Preview(TextField):
    """This shows the text with its caret, and leaves the focus to the keys."""

    can_focus = False


class PadKeyboardScene(Scene):
    is_aside = True

    def __init__(self, context: Context, name: str, entry: TextEntry) -> None:
        super().__init__(context)
        self._name, self._entry = name, entry
        self._alphabet = _FIRST_ALPHABETS.get(language(), "abc")
        self._is_shifted = False

    @property
    def title(self) -> str:
        return self._name

    def leave(self) -> None:
        self._entry.is_active = False

    def view(self, shape: Shape) -> Node:
        entry, names = self._entry, [*_ALPHABETS]
        entry.is_active = True
        keys = [
            Button(letter, on_press=partial(self._type, letter), id=f"key/{place}")
            for place, letter in enumerate(map(self._shifted, _ALPHABETS[self._alphabet]))
        ]
        keys[0].is_default = True
        following = names[(names.index(self._alphabet) + 1) % len(names)]
        turn = partial(setattr, self, "_alphabet", following)
        shift = partial(setattr, self, "_is_shifted", not self._is_shifted)
        erase = partial(entry.apply, Edit(EditKey.BACKSPACE))
        tools = [
            action_button(following, Action.NEXT, turn, id="alphabet"),
            action_button(
                say("Capitals"), Action.PREVIOUS, shift, is_selected=self._is_shifted, id="shift"
            ),
            action_button(say("Space"), Action.GO, partial(self._type, " "), id="space"),
            action_button(say("Erase"), Action.ERASE, erase, Glyph.ERASE),
        ]
        done = Button(say("Done"), face=Face.MET, on_press=self.back, id="done")
        body = [
            _Preview(self._name, entry, id="preview"),
            Grid(keys, Space.HAIR, across=10),
            Grid(tools, Space.SMALL),
        ]
        return page(header(self._name, "", self.back, done), body, Width.TEXT, Align.CENTRE)

    def _shifted(self, letter: str) -> str:
        capital = letter.upper().translate(_TO_KATAKANA)
        return capital if self._is_shifted and len(capital) == 1 else letter

    def _type(self, letter: str) -> None:
        self._entry.insert(letter)
