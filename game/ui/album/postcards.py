"""This module makes a postcard of any view."""

from pygame import Rect, Surface

from game.ui.album.photos import PAPER, PAPER_INK, paint_caption
from game.ui.paint.canvas import Canvas
from game.ui.paint.compositor import Compositor
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import Motion
from game.ui.paint.theme import Theme
from game.ui.tree.layout import Layout
from game.ui.tree.node import Node

_BORDER, _FOOT, _CAPTION = 44, 120, 48  # These are in the postcard's pixels.


def postcard(view: Node, backdrop: Surface, caption: str, theme: Theme) -> Surface:
    """Paint a view over its backdrop, and mount that on cream paper with a caption."""
    metrics, art = Metrics(1.25, window=backdrop.size), backdrop.copy()
    canvas = Canvas(theme, metrics, Motion(), art.get_rect())
    Compositor().draw(art, backdrop, Layout(view, art.size, metrics).stamps(canvas))
    paper = Surface((art.width + 2 * _BORDER, art.height + _BORDER + _FOOT))
    paper.fill(PAPER)
    canvas.clip, canvas.stamps = paper.get_rect(), []
    canvas.image(art, (_BORDER, _BORDER))
    foot = Rect(_BORDER, paper.height - _FOOT, art.width, _FOOT)
    paint_caption(canvas, caption, foot, _CAPTION, PAPER_INK)
    Compositor().draw(card := paper.copy(), paper, canvas.stamps)
    return card
