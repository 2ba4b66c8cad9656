"""This module edits the text of one field. A scene keeps the entry, since nodes do not last."""

import re
from collections.abc import Callable

from game.ui.input.inputs import Edit, EditKey

_BREAKS = r"[\t-\r\x85\u2028\u2029]+"
_NOT_TEXT = r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u206f\ud800-\udfff]"
_LAST_WORD, _FIRST_WORD = re.compile(r"\S*\s*$"), re.compile(r"\s*\S*")


class TextEntry:
    """An entry is one paragraph of at most `longest` characters, with a caret and a selection."""

    def __init__(
        self, text: str, longest: int, on_change: Callable[[str], object] = lambda _: None
    ) -> None:
        self.text, self.longest, self._on_change = text, longest, on_change
        self.caret = self.anchor = len(text)  # The selection lies between the two.
        self.composing = ""  # An input method shows this until the player settles on it.
        self.is_active = False  # The keyboard is typing into this entry.

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def move_to(self, place: int, selects: bool = False) -> None:
        self.caret = min(max(place, 0), len(self.text))
        if not selects:
            self.anchor = self.caret

    def insert(self, text: str) -> None:
        """Put as much of some text as fits in place of the selection, without any controls."""
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        room = max(self.longest - len(before) - len(after), 0)
        before += re.sub(_NOT_TEXT, "", re.sub(_BREAKS, " ", text))[:room]
        old, self.text, self.composing = self.text, before + after, ""
        self.move_to(len(before))
        if self.text != old:
            self._on_change(self.text)

    def apply(self, edit: Edit) -> None:
        """Move the caret, select or delete, as an editing key asks."""
        key, has_selection = edit.key, self.anchor != self.caret
        if key is EditKey.SELECT_ALL:
            self.anchor, self.caret = 0, len(self.text)
        elif key in (EditKey.BACKSPACE, EditKey.DELETE):
            if not has_selection:
                self.move_to(self._place_after(edit), selects=True)
            self.insert("")
        elif key in (EditKey.LEFT, EditKey.RIGHT) and has_selection and not edit.selects:
            self.move_to(self.selection.start if key is EditKey.LEFT else self.selection.stop)
        else:
            self.move_to(self._place_after(edit), edit.selects)

    def _place_after(self, edit: Edit) -> int:
        if edit.key in (EditKey.HOME, EditKey.END):
            return 0 if edit.key is EditKey.HOME else len(self.text)
        if edit.key in (EditKey.LEFT, EditKey.BACKSPACE):
            word = _LAST_WORD.search(self.text[: self.caret])
            return word.start() if word and edit.by_word else self.caret - 1
        word = _FIRST_WORD.match(self.text, self.caret)
        return word.end() if word and edit.by_word else self.caret + 1
