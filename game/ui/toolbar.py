"""The row of buttons under a board: a two-way switch, and then groups of tools."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import buttons
from game.ui.buttons import Button
from game.ui.layout import Layout, split_across
from game.ui.widgets import Box


def place_toolbar(
    ui: Layout, room: FRect, switch: Sequence[Button], *groups: Sequence[Button]
) -> None:
    count = len(switch) + sum(map(len, groups))
    gap, apart, switch_share = (5, 16, 1.3) if room.width > count * 76 else (3, 7, 1.0)
    spare = room.width - apart * len(groups) - gap * sum(len(group) - 1 for group in groups)
    width = spare / (count + (switch_share - 1) * len(switch))
    rect = room.move_to(width=width * switch_share * len(switch))
    ui.add(Box(rect, 12, *buttons.face_of(ui, switch[0].command)))
    for half, button in zip(split_across(rect, len(switch), 0), switch, strict=True):
        buttons.place(ui, half, button, stacked=True)
    for group in groups:
        rect = rect.move_to(left=rect.right + apart, width=(width + gap) * len(group) - gap)
        for slot, button in zip(split_across(rect, len(group), gap), group, strict=True):
            buttons.place(ui, slot, button, stacked=True)
