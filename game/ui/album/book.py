"""This module draws the open book, the leaf that turns in it, and the dots that count its pages."""

from enum import Enum, auto
from math import cos, pi

from pygame import Rect

from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.metrics import Metrics, Space
from game.ui.paint.theme import Colour, Ink, Theme, blend, colour
from game.ui.tree.boxes import Box
from game.ui.tree.node import Node, Role

_COVER, _RADIUS, _GUTTER, _TURN_SECONDS = 14, 16, 12, 0.36
_LEATHER = colour("7A3558")
_DOT, _DOT_PITCH, _MOST_DOTS = 9, 20, 16


class Turn(Enum):
    """These are the motions of a leaf, which turns towards the book's end or its beginning."""

    ON = auto()
    BACK = auto()


def _paper(theme: Theme) -> Colour:
    return theme.panel if theme.is_flat else blend(theme.panel, theme.edge, 0.4)


def _turn(canvas: Canvas) -> tuple[Turn, float]:
    """Return which way the latest leaf turned, and how far it has got."""
    turn = min(Turn, key=canvas.motion.age)
    return turn, canvas.progress(turn, _TURN_SECONDS)


class Page(Box):
    """A page's content shows as the turning leaf uncovers it or lays it down."""

    pad: Space = Space.WIDE
    is_laid_by: Turn | None = None

    def content_pose(self, canvas: Canvas) -> Pose:
        turn, share = _turn(canvas)
        return Pose(opacity=min(max(4 * share - 3, 0) if turn is self.is_laid_by else 3 * share, 1))


class _Leaf(Node):
    spine: int = 0

    def paint(self, canvas: Canvas) -> None:
        turn, share = _turn(canvas)
        if share < 0.8:
            reach = cos(pi * share / 0.8) * (1 if turn is Turn.ON else -1)
            room = self.rect.right - self.spine if reach > 0 else self.spine - self.rect.left
            leaf = self.rect.move_to(left=self.spine, width=round(reach * room))
            leaf.normalize()
            lifted = blend(_paper(canvas.theme), canvas.theme.edge, round(1 - abs(reach), 1) / 2)
            canvas.box(leaf, canvas.px(_RADIUS), lifted, canvas.theme.edge, 2, drop=canvas.px(8))


class Book(Node):
    """The book lies open at two pages or, in a narrow window, is folded back to one."""

    pages: list[Page]

    def __post_init__(self) -> None:
        super().__post_init__()
        self._leaf = _Leaf()
        self.children = [*self.pages, self._leaf]
        for page, turn in zip(self.pages, Turn, strict=False):
            page.is_laid_by = turn if len(self.pages) > 1 else None

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect, cover = rect, metrics.px(_COVER / 2 if metrics.is_snug else _COVER)
        inside = Rect(rect.left + cover, rect.top, rect.width - 2 * cover, rect.height - cover)
        width = inside.width // len(self.pages)
        for place, page in enumerate(self.pages):
            page.place(inside.move_to(left=inside.left + place * width, width=width), metrics)
        self._leaf.rect, self._leaf.spine = inside, self.pages[-1].rect.left

    def paint(self, canvas: Canvas) -> None:
        theme, radius, inside = canvas.theme, canvas.px(_RADIUS), self._leaf.rect
        paper, rim = _paper(theme), inside.left - self.rect.left
        if not theme.is_flat:
            cover = self.rect.move_to(top=self.rect.top + rim, height=self.rect.height - rim)
            canvas.box(cover, radius + rim // 2, blend(_LEATHER, theme.sky_bottom, 0.3))
            leaves = inside.inflate(rim // 2, -rim).move(0, rim * 0.8)
            canvas.box(leaves, radius, blend(paper, theme.shadow, 0.4))
        for page in self.pages:
            canvas.box(page.rect, radius, paper, theme.edge if theme.is_flat else None, 2)
        for share in () if theme.is_flat else (1, 0.6, 0.25):
            gutter = inside.inflate(0, -radius).move_to(width=canvas.px(2 * _GUTTER * share))
            gutter = gutter.move_to(centerx=self._leaf.spine).clip(inside)
            canvas.box(gutter, 0, theme.shadow, opacity=0.16)


class Dots(Node):
    """There is a dot for each opening of a section, and the one on show is lit."""

    role = Role.METER
    own_width = _DOT_PITCH * _MOST_DOTS * 0.8
    lit: int
    count: int
    label: str

    def paint(self, canvas: Canvas) -> None:
        if self.count > _MOST_DOTS:
            canvas.text(self.label, self.rect.center, canvas.px(16), canvas.ink(Ink.TEXT))
            return
        pitch = min(canvas.px(_DOT_PITCH), self.rect.width / self.count)
        for place in range(self.count):
            size, ink = (_DOT * 1.5, Ink.TEXT) if place == self.lit else (_DOT, Ink.QUIET)
            at = (self.rect.centerx + (place + 0.5 - self.count / 2) * pitch, self.rect.centery)
            dot = sprites.disc(canvas.px(size), canvas.ink(ink))
            canvas.centred(dot, at, 1 if place == self.lit else 0.55)
