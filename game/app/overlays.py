"""This module adds to every scene its messages, warnings and new awards, and the pad's legend."""

from game.app.herald import RIBBON
from game.scenes.common.context import Context
from game.text.formats import sentences
from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Row
from game.ui.tree.floating import WithFloater
from game.ui.tree.node import Node
from game.ui.widgets.graphics import Icon
from game.ui.widgets.panels import Appearing, Panel
from game.ui.widgets.text import Text, Type

MESSAGE = "message"


class _Strip(Column):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.rect, 0, canvas.theme.faces[Face.BROKEN].top)


class _Toast(Panel):
    can_focus = False


def _warning(context: Context) -> Node | None:
    """Make the warning that saving is failing. It may stay for long, so it covers nothing."""
    if not (problem := context.saves.problem):
        return None
    text = sentences(problem.text, problem.advice)
    words = Text(
        text,
        Type.NOTE,
        Ink.ON_BRIGHT,
        Align.CENTRE,
        is_news=True,
        outlasts_screen=True,
        id="warning",
    )
    return _Strip([words], pad=Space.HAIR)


def _message(context: Context) -> Node | None:
    """Make the current message, which a press dismisses."""

    def dismiss() -> None:
        context.message = None

    if not (message := context.message):
        return None
    closing = say("Click here or press Esc to close this.") if message.stays else ""
    pad_closing: list[Node] = []
    if closing and context.uses_pad:
        from game.ui.widgets.pad import PadButton  # The first frame need not wait for this import.

        closing, pad_closing = "", [PadButton(Action.BACK.pad), Text(say("Close"), wraps=False)]
    glyph, ink = (Glyph.ALERT, Ink.BROKEN) if message.is_bad else (Glyph.TICK, Ink.CURSOR)
    words = Text(
        sentences(message.text, closing), grow=1, is_news=True, outlasts_screen=True, id=MESSAGE
    )
    row = Row([Icon(glyph, ink), words, *pad_closing])
    toast = _Toast([row], pad=Space.MEDIUM, edge=ink, on_press=dismiss)
    return Appearing([toast], cue=(MESSAGE, message.since), id="message_layer")


def _legend(view: Node) -> Node:
    from game.ui.widgets.pad import PadLegend  # The first frame need not wait for this import.

    return PadLegend(view, id="legend")


def _ribbon(award_ids: list[str], over: Node) -> Node:
    from game.text.modes.awards import awards_news  # Nor need it wait for these.
    from game.ui.album.ribbon import Ribbon

    return Ribbon(
        over,
        award_ids[-1],
        awards_news(award_ids),
        RIBBON,
        is_news=True,
        outlasts_screen=True,
        id=RIBBON,
    )


def with_overlays(context: Context, view: Node, has_legend: bool) -> Node:
    """Wrap a scene's view in whichever overlays there are just now."""
    view.grow = 1
    legend = _legend(view) if has_legend else None
    screen = WithFloater([Column([_warning(context), view, legend], Space.NONE), _message(context)])
    return Box([screen, _ribbon(context.new_awards, screen) if context.new_awards else None])
