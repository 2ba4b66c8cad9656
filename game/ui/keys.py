"""The key table. Buttons, the board and Help all read it, so what is shown is what works."""

import sys
from enum import Enum


class Action(Enum):
    SHADE = ("Shade the cell", "S", "1")
    CROSS = ("Cross the cell", "X", "E", "2")
    CLEAR = ("Clear the cell", "Backspace", "Delete", "0")
    TAP = ("Tap the cell, or press a button", "Space", "Enter")
    SWITCH_MARK = ("Switch between Shade and Cross", "M")
    UNDO = ("Undo", "U", "Ctrl+Z")
    REDO = ("Redo", "R", "Ctrl+Y", "Ctrl+Shift+Z")
    RESET = ("Clear the board", "Ctrl+R")
    CHECK = ("Check the sums", "C")
    HINT = ("Hint; press again to apply it", "H")
    NEXT = ("Step forward through a hard hint", "N")
    PREVIOUS = ("Step back through a hard hint", "B")
    LESSON = ("Open the lesson for a hint", "L")
    FINISH = ("Finish, once every sum is met", "F")
    TRIAL = ("Trial marks on or off", "T")
    KEEP = ("Keep the trial marks", "K")
    DISCARD = ("Discard the trial marks", "D")
    WAYS = ("Ways panel on or off", "W")
    PAUSE = ("Pause", "P")
    COPY = ("Copy the puzzle's code, or your result", "Ctrl+C")
    PASTE = ("Paste a puzzle", "Ctrl+V")
    PRINT = ("Print the puzzle", "Ctrl+P")
    FOCUS = ("Move among the buttons", "Tab", "Shift+Tab")
    SCROLL = ("Scroll", "PageUp", "PageDown")
    BACK = ("Back, or cancel a drag", "Esc")
    HELP = ("Keys and rules", "F1", "?")
    FULL_SCREEN = ("Full screen", "F11")

    def __init__(self, purpose: str, *keys: str) -> None:
        self.purpose = purpose
        self.keys = keys


ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
REPEATING = {
    *ARROWS,
    *(f"Shift+{arrow}" for arrow in ARROWS),
    *(
        key
        for action in (Action.UNDO, Action.REDO, Action.FOCUS, Action.SCROLL)
        for key in action.keys
    ),
}
_SIGNS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→", "Backspace": "Bksp"}


def key_label(key: str) -> str:
    *held, last = key.split("+")
    command = "Cmd" if sys.platform == "darwin" else "Ctrl"
    return "+".join(
        [*(command if name == "Ctrl" else name for name in held), _SIGNS.get(last, last)]
    )
