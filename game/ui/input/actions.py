"""This module is the one table of actions, their keys and their gamepad buttons.

Actions may share a key or a button, so long as no screen offers both.
"""

import sys
from enum import Enum
from typing import Self

from game.text.messages import say, translatable, translatable_as

_PAD = "Pad:"


class Action(Enum):
    """An action is something that a player can ask for. Help lists those that have a purpose."""

    keys: tuple[str, ...]
    pad: str  # This names its button on a gamepad, or is empty.
    purpose: str

    def __new__(cls, keys: str, purpose: str = "") -> Self:
        action = object.__new__(cls)
        action._value_ = len(cls.__members__)
        typed, _, action.pad = keys.partition(_PAD)
        action.keys, action.purpose = tuple(typed.split()), purpose
        return action

    # At the board
    SHADE = "S 1", translatable("Shade the cell; hold it to paint along the arrows")
    CROSS = "X E 2", translatable("Cross the cell; hold it to paint")
    CLEAR = "Backspace Delete 0", translatable("Clear the cell")
    TAP = "Space Enter Pad:A", translatable("Tap the cell, or press a button")
    SWITCH_MARK = "M", translatable("Switch between Shade and Cross")
    CROSS_MET = "Z", translatable("Cross the rest of the cursor's met lines")
    UNDO = "U Ctrl+Z Pad:LB", translatable("Undo")
    REDO = "R Ctrl+Y Ctrl+Shift+Z Pad:RB", translatable("Redo")
    RESET = "Ctrl+R", translatable("Clear the board")
    CHECK = "C Pad:R3", translatable("Check the sums")
    HINT = "H Pad:Y", translatable("Hint; again to apply it")
    NEXT = "N Pad:RT", translatable("Step forward through a hard hint")
    PREVIOUS = "B Pad:LT", translatable("Step back through a hard hint")
    LESSON = "L", translatable("Open the lesson for a hint")
    FINISH = "F", translatable("Cross the rest, once every sum is met")
    TRIAL = "T Pad:L3", translatable("Trial marks on or off")
    KEEP = "K", translatable("Keep the trial marks")
    DISCARD = "D", translatable("Discard the trial marks")
    WAYS = "W", translatable("Ways panel on or off")
    CHOOSE_WAY = "Q", translatable("Go to the ways: Space tries one, and X strikes it out")
    COUNT_WAYS = "O", translatable("Count each line's ways, on a stalled board")
    PAUSE = "P Pad:Menu", translatable("Pause")
    COMPARE = "V"
    REWIND = "B"
    REPLAY = "V"
    START_OVER = "A"
    SHARE_DAY = "Y"
    OTHER_BOARD = "O"
    PAINT_UP = "Shift+Up"
    PAINT_DOWN = "Shift+Down"
    PAINT_LEFT = "Shift+Left"
    PAINT_RIGHT = "Shift+Right"
    TAP_SHADE = "Pad:A"
    TAP_CROSS = "Pad:X"
    TO_BUTTONS = "Pad:View"  # It also goes back to the board.
    LIFT = ""  # The key that was painting has been let go.

    # Everywhere
    COPY = "Ctrl+C", translatable("Copy the puzzle's code, or your result")
    PASTE = "Ctrl+V", translatable("Paste a puzzle")
    PRINT_PUZZLE = "Ctrl+P", translatable("Print the puzzle")
    FOCUS_NEXT = "Tab Pad:RRight", translatable("Move among the buttons")
    FOCUS_PREVIOUS = "Shift+Tab Pad:RLeft"
    PAGE_UP = "PageUp Pad:RUp"
    PAGE_DOWN = "PageDown Pad:RDown", translatable("Scroll")
    BACK = "Esc Pad:B", translatable("Back, or cancel a drag")
    HELP = "F1 ?", translatable("Keys and rules")
    FULL_SCREEN = "F11", translatable("Full screen")
    READ_LINES = "I", translatable("Screen reader: the cursor's row and column")
    READ_SCREEN = "Ctrl+I", translatable("Screen reader: the whole screen")
    UP = "Up Pad:Up"
    DOWN = "Down Pad:Down"
    LEFT = "Left Pad:Left"
    RIGHT = "Right Pad:Right"
    GO = "G Pad:Y", translatable("Press the screen's main button")
    SKIP = "K"

    # The Arcade
    QUIT = "Q", translatable("End this run")
    RESTART_RUN = "R", translatable("Start again")
    BUY_OIL = "O", translatable("At the stall: buy oil")
    RESTOCK = "N", translatable("At the stall: ask for new wares")

    # Places
    CONTINUE = "C Pad:X", translatable("Continue")
    JOURNEY = "J", translatable("Journey")
    ARCADE = "R A", translatable("Arcade")
    PUZZLES = "Z", translatable("Puzzles")
    GIFTS = "V", translatable("Gifts")
    LEVELS = "L", translatable("Levels")
    LEARN = "E", translatable("Learn")
    FREE_PLAY = "F", translatable("Free play")
    CALENDAR = "D", translatable("Calendar")
    WEEKLY = "W", translatable("Weekly")
    MONTHLY = "M", translatable("Monthly")
    STUDIO = "U", translatable("Studio")
    OPEN = "O", translatable("Open a puzzle")
    PRINT = "P", translatable("Print")
    STATISTICS = "T", translatable("Statistics")
    SETTINGS = "S", translatable("Settings")
    HOW_TO_PLAY = "H", translatable("How to play")
    BACK_UP = "B"
    ALBUM = "B", translatable("Album")

    # Lessons, replays and files
    PRACTISE = "P"
    WATCH = "W"
    MURAL = "M", translatable("On the Journey: the chapter's mural")
    RESULTS = "R", translatable("On the Journey: the chapter's results")
    SHOW_SOLUTION = "S"
    SHOW_MY_MOVES = "M"
    OPEN_FILE = "O"
    SHOW_FOLDER = "F"
    CHOOSE_FILE = "Ctrl+O"
    SAVE_AS = "Ctrl+S"

    # The Album
    USE_TILES = "T", translatable("Play with these tiles")
    HIDE_BUTTONS = "H", translatable("Hide the buttons")
    OPEN_BOARDS = "B", translatable("Open a picture's boards")

    # The Studio
    PENCIL = "D", translatable_as("tool", "Draw")
    FILL = "F", translatable_as("tool", "Fill")
    ERASER = "E", translatable_as("tool", "Erase")
    PICKER = "K", translatable_as("tool", "Pick")
    MOVE = "V", translatable_as("tool", "Move")
    MIRROR = "M", translatable_as("tool", "Mirror")
    MIX_COLOUR = "A", translatable("Another colour…")
    OTHER_VIEW = "S Pad:L3", translatable("Switch between colours and shading")
    ZOOM_IN = "+ = Pad:RUp", translatable("Zoom in")
    ZOOM_OUT = "- Pad:RDown", translatable("Zoom out")
    FROM_PICTURE = "P", translatable("From a picture…")
    TRY_IT = "T", translatable("Try it")
    SAVE_GIFT = "S", translatable("Save a file")

    # Typing a puzzle in. The digits also choose among a screen's first few tiles or tabs.
    TYPE_SUMS = "T"
    EDIT = "E"
    SWAP = "S"
    NEXT_SUM = "N , ; .", translatable("Next sum")
    ROWS_DONE = "C", translatable("Rows done")
    PLAY_TYPED = "Enter"
    ERASE = "Backspace Pad:X"
    LEAVE_MISSING = "X Delete", translatable("Leave the sum missing")
    MINUS_SIGN = "-", translatable("Minus sign")
    TYPE_WEIGHTS = "W", translatable("Type the weights")
    LOWER_SUM = "Pad:LT"
    RAISE_SUM = "Pad:RT"
    SMALLER = "Ctrl+Up", translatable("One row fewer")
    LARGER = "Ctrl+Down", translatable("One row more")
    NARROWER = "Ctrl+Left", translatable("One column fewer")
    WIDER = "Ctrl+Right", translatable("One column more")
    DIGIT_0 = "0"
    DIGIT_1 = "1"
    DIGIT_2 = "2"
    DIGIT_3 = "3"
    DIGIT_4 = "4"
    DIGIT_5 = "5"
    DIGIT_6 = "6"
    DIGIT_7 = "7"
    DIGIT_8 = "8"
    DIGIT_9 = "9"


DIGITS = [Action[f"DIGIT_{digit}"] for digit in range(10)]
# Each step is a number of rows down and of columns across.
STEPS = {Action.UP: (-1, 0), Action.DOWN: (1, 0), Action.LEFT: (0, -1), Action.RIGHT: (0, 1)}
PAINT_STEPS = {Action[f"PAINT_{action.name}"]: step for action, step in STEPS.items()}
PAINTS_WHILE_HELD = {Action.SHADE, Action.CROSS, Action.CLEAR, Action.TAP, Action.TAP_CROSS}
REPEATS_WHILE_HELD = {
    *STEPS,
    *PAINT_STEPS,
    *(Action.UNDO, Action.REDO, Action.FOCUS_NEXT, Action.FOCUS_PREVIOUS),
    *(Action.PAGE_UP, Action.PAGE_DOWN, Action.LOWER_SUM, Action.RAISE_SUM),
}
_KEY_NAMES = {
    "Up": translatable_as("key", "Up"),
    "Down": translatable_as("key", "Down"),
    "Left": translatable_as("key", "Left"),
    "Right": translatable_as("key", "Right"),
    "Space": translatable_as("key", "Space"),
    "Enter": translatable_as("key", "Enter"),
    "Esc": translatable_as("key", "Esc"),
    "Backspace": translatable_as("key", "Bksp"),
    "Delete": translatable_as("key", "Del"),
    "PageDown": translatable_as("key", "PgDn"),
    "Shift": translatable_as("key", "Shift"),
    "Ctrl": translatable_as("key", "Cmd")
    if sys.platform == "darwin"
    else translatable_as("key", "Ctrl"),
}


def actions_of(key: str) -> tuple[Action, ...]:
    """Return every action that a key, named as in the table, may stand for."""
    return tuple(action for action in Action if key in action.keys)


def actions_of_pad(button: str) -> tuple[Action, ...]:
    return tuple(action for action in Action if button and action.pad == button)


def key_label(key: str) -> str:
    """Name a key as it is printed on the player's keyboard, in the current language."""
    return "+".join(
        say(_KEY_NAMES[part]) if part in _KEY_NAMES else part for part in key.split("+")
    )
