"""This module makes the view of a scene whose work takes long enough to be noticed."""

from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.metrics import Align, Space
from game.ui.tree.boxes import Column
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import action_button
from game.ui.widgets.meters import Busy
from game.ui.widgets.text import Heading


def waiting_view(text: str, cancel: Callback, progress: Node | None = None) -> Node:
    return Column(
        [
            Busy(),
            Heading(text, align=Align.CENTRE, id="waiting"),
            progress,
            action_button(say("Cancel"), Action.BACK, cancel, id="cancel"),
        ],
        Space.WIDE,
        Space.WIDE,
        align=Align.CENTRE,
        justify=Align.CENTRE,
    )
