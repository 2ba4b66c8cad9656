"""This module makes the page of Help that says what each button of a gamepad does."""

from game.text.messages import say, translatable
from game.ui.input.actions import Action
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Node
from game.ui.widgets.pad import PadButton, PadDiagram
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text

_ROOM_FOR_TWO = 80
_USES = {
    (Action.UP,): translatable("Move, with the D-pad or the left stick"),
    (Action.TAP_SHADE,): translatable("Shade the cell, or press a button; hold it to paint"),
    (Action.TAP_CROSS,): translatable("Cross the cell, or strike out a way; hold it to paint"),
    (Action.HINT,): translatable("Hint; again to apply it"),
    (Action.BACK,): translatable("Back, or cancel a drag"),
    (Action.TO_BUTTONS,): translatable("Go from the board to its buttons and ways, and back"),
    (Action.PAUSE,): translatable("Pause"),
    (Action.UNDO, Action.REDO): translatable("Undo and Redo"),
    (Action.PREVIOUS, Action.NEXT): translatable("Previous and Next"),
    (Action.LOWER_SUM, Action.RAISE_SUM): translatable(
        "Lower or raise a sum that you are typing in"
    ),
    (Action.TRIAL,): translatable("Press the left stick: trial marks on or off"),
    (Action.CHECK,): translatable("Press the right stick: check the sums"),
    (Action.PAGE_DOWN,): translatable(
        "Right stick: up and down scroll, and sideways visits each button"
    ),
}


def pad_help(shape: Shape) -> Node:
    rows = [
        Row(
            [
                Row(
                    [PadButton(action.pad) for action in actions],
                    Space.HAIR,
                    width=_ROOM_FOR_TWO,
                    justify=Align.END,
                ),
                Text(say(use), grow=1),
            ]
        )
        for actions, use in _USES.items()
    ]
    half = (len(rows) + 1) // 2
    left, right = (Column(part, Space.LARGE, grow=1) for part in (rows[:half], rows[half:]))
    if shape.is_wide:
        return Panel([Row([left, PadDiagram(), right], Space.WIDE)], pad=Space.WIDE)
    picture = None if shape.is_snug else Row([PadDiagram()], justify=Align.CENTRE)
    return Panel([picture, left, right], Space.LARGE, Space.WIDE)
