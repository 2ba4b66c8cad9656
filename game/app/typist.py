"""This module gives the keyboard to whichever text field has the focus, and takes it back."""

import pygame

from game.scenes.common.scene import Scene
from game.text.messages import say
from game.ui.input.inputs import Composing, Edit, EditKey, Typed
from game.ui.input.keyboard import Keyboard
from game.ui.input.text_entry import TextEntry
from game.ui.tree.node import Node
from game.ui.widgets.text_field import TextField


class Typist:
    """Text input is on only while a field has the focus, or an input method would take the keys."""

    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._entry: TextEntry | None = None

    def follow(self, focused: Node | None, density: float) -> bool:
        """Start or stop typing to suit the focused node, and return whether that is a change."""
        entry = None
        if isinstance(focused, TextField):
            entry = focused.entry
            pygame.key.set_text_input_rect([side / density for side in focused.caret_rect])
        if entry is self._entry:
            return False
        if self._entry:
            self._entry.is_active, self._entry.composing = False, ""
            pygame.key.stop_text_input()
        if entry:
            entry.is_active = True
            pygame.key.start_text_input()
        self._entry, self._keyboard.is_typing = entry, entry is not None
        return True

    def take(self, scene: Scene, event: Typed | Composing | Edit) -> None:
        """Apply what was typed to the field that has the focus, if one still does."""
        if not (entry := self._entry):
            return
        match event:
            case Typed(text):
                entry.insert(text)
            case Composing(text):
                entry.composing = text
            case Edit() if entry.composing:
                pass  # The input method is using the key.
            case Edit(EditKey.PASTE):
                _paste(scene, entry)
            case Edit(EditKey.COPY | EditKey.CUT as key):
                if selected := entry.text[entry.selection]:
                    scene.context.copy(selected, say("The text is copied."))
                if key is EditKey.CUT:
                    entry.insert("")
            case Edit():
                entry.apply(event)


def _paste(scene: Scene, entry: TextEntry) -> None:
    from game.system import clipboard  # It is too slow to import at launch.
    from game.system.clipboard_reader import Offer

    def arrive(pasted: object) -> None:
        if pasted and isinstance(pasted, str):
            entry.insert(pasted)

    scene.tasks.start("pasting text", clipboard.begin_paste([Offer.TEXT]), arrive)
