"""This module turns keys into actions, the same on every keyboard layout."""

import sys
from collections.abc import Iterator

import pygame

from game.ui.input.actions import Action, actions_of
from game.ui.input.holding import Holding
from game.ui.input.inputs import Asked, Edit, EditKey

_REPEAT_INTERVAL = 0.06

_ARROWS = {
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
}
_NAMED = {
    **_ARROWS,
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_KP_PERIOD: "Delete",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): str(digit) for digit in range(10)}
_LETTER_PLACES = {pygame.KSCAN_A + n: chr(ord("A") + n) for n in range(26)}
# Text input is off, so SDL does not say what Shift makes of a key. ? is over one of these.
_UNDER_QUESTION_MARK = {*map(ord, "/,ß'+7")}
_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_EDIT_KEYS = {key.value: key for key in EditKey}


def _key_name(event: pygame.Event) -> str:
    """Name a key and its modifiers as the table of actions does, or return empty text."""
    key, mod = event.key, event.mod
    if event.unicode == "?":
        return "?"
    # AZERTY's digit row gives & é ", and a Cyrillic layout has no Latin letters: go by position.
    latin = chr(key).upper() if 32 < key < 127 else None
    by_place = _LETTER_PLACES.get(event.scancode)
    name = _NAMED.get(key) or _DIGIT_ROW.get(event.scancode) or latin or by_place
    command = pygame.KMOD_CTRL | (pygame.KMOD_GUI if sys.platform == "darwin" else 0)
    if name is None or mod & (pygame.KMOD_ALT | pygame.KMOD_GUI) & ~command:
        return ""
    if mod & pygame.KMOD_SHIFT and (mod & command or key in _ARROWS or key == pygame.K_TAB):
        name = f"Shift+{name}"
    return f"Ctrl+{name}" if mod & command else name


class Keyboard:
    def __init__(self) -> None:
        self.holding = Holding(_REPEAT_INTERVAL)
        self.is_typing = False  # A text field has the focus, so letters are not shortcuts.

    def down(self, event: pygame.Event, now: float) -> Iterator[Asked | Edit]:
        name = _key_name(event)
        if self.is_typing:
            if key := _EDIT_KEYS.get(name) or _EDIT_KEYS.get(name.rpartition("+")[2]):
                edit = Edit(key, bool(event.mod & pygame.KMOD_SHIFT), "Ctrl" in name)
                self.holding.press(event.key, edit, now)
                yield edit
            if key or len(name) <= 1 or name == "Space":
                return
        actions = actions_of(name)
        if event.mod & pygame.KMOD_SHIFT and event.key in _UNDER_QUESTION_MARK:
            actions += (Action.HELP,)
        if actions:
            self.holding.press(event.key, asked := Asked(actions), now)
            yield asked

    def up(self, event: pygame.Event) -> Iterator[Asked]:
        holding = self.holding
        # Letting go of a modifier changes what a held key means, so that ends its repeat too.
        if pygame.K_LCTRL <= event.key <= pygame.K_RGUI:
            holding.repeating = None
        if holding.let_go(event.key) or (event.key in _SHIFTS and not holding.painting):
            yield Asked((Action.LIFT,))
