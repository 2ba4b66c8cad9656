"""The pause menu stands in a board's place, so that the board cannot be studied meanwhile."""

from collections.abc import Mapping, Sequence

from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Width
from game.ui.paint.theme import Face
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.logo import Logo
from game.ui.widgets.pages import page
from game.ui.widgets.panels import Panel, button_grid
from game.ui.widgets.text import Heading, Type, note


def pause_view(
    top: Node,
    resume: Callback,
    buttons: Sequence[Button | None],
    remark: str = "",
    actions: Mapping[Action, Callback] | None = None,
    extra: Node | None = None,
) -> Node:
    main = Button(
        say("Resume"),
        Glyph.PLAY,
        Face.MET,
        is_large=True,
        action=Action.PAUSE,
        on_press=resume,
        is_default=True,
        id="resume",
    )
    heading = Heading(say("Paused"), Type.FIGURE, align=Align.CENTRE)
    items = [heading, note(remark, Align.CENTRE) if remark else None, main, button_grid(buttons)]
    menu = Panel(items, id="paused")
    return page(
        top, [menu, extra] if extra else [Logo(), menu], Width.DIALOG, Align.CENTRE, actions
    )
