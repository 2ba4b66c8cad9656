"""This module finds room over a screen for something that must cover no board and no control."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import product

from pygame import Rect

from game.ui.paint.metrics import Metrics, Space, Width
from game.ui.tree.boxes import Box, Column
from game.ui.tree.node import Node, Role
from game.ui.tree.scroll import Scroll

_WIDTHS = (Width.TEXT, Width.DIALOG, Width.CARD, Width.ASIDE)
_CONTROLS = (Role.BUTTON, Role.SWITCH, Role.TEXT_FIELD, Role.GRID)


class _Part(IntEnum):
    """These are the parts of a screen, from the one that it matters least to cover."""

    PANEL = auto()
    WORDS = auto()
    CONTROL = auto()


def _parts(node: Node, clip: Rect, metrics: Metrics) -> Iterator[tuple[Rect, _Part]]:
    """Yield where each control, label and panel shows."""
    if node.role is Role.GRID and node.children:  # A board is often smaller than its room.
        board = node.children[0].rect.unionall([child.rect for child in node.children])
        yield board.clip(clip), _Part.CONTROL
    elif node.role in _CONTROLS or (node.can_focus and not node.children):
        yield node.rect.clip(clip), _Part.CONTROL
    elif not node.children and node.label:
        yield node.drawn_part(metrics).clip(clip), _Part.WORDS
    else:
        if isinstance(node, Column) and node.takes_pointer:
            yield node.rect.clip(clip), _Part.PANEL
        inner = clip.clip(node.opening) if isinstance(node, Scroll) else clip
        for child in node.children:
            yield from _parts(child, inner, metrics)


def _rooms(size: Rect, within: Rect, taken: Sequence[Rect]) -> Iterator[Rect]:
    """Yield the free places of a size: the lowest first, and of those the most central."""
    tops = {within.top, within.bottom - size.height}
    tops |= {top for rect in taken for top in (rect.bottom, rect.top - size.height)}
    middle = within.centerx - size.width // 2
    for top in sorted(tops, reverse=True):
        band = within.move_to(top=top, height=size.height)
        if within.contains(band):
            near: list[Rect] = band.collideobjectsall(taken)
            lefts = {middle, *(x for rect in near for x in (rect.right, rect.left - size.width))}
            for left in sorted(lefts, key=lambda left: abs(left - middle)):
                room = size.move_to(left=left, top=top)
                if within.contains(room) and room.collidelist(near) < 0:
                    yield room


def free_room(over: Node, sizes: Sequence[Rect], metrics: Metrics) -> Rect | None:
    """Find a place for one of the sizes that hides nothing, or else a panel, or else words."""
    parts = [(rect, part) for rect, part in _parts(over, over.rect, metrics) if rect]
    margin = metrics.space(Space.MEDIUM)
    for least_spared, gap in product(_Part, (margin, margin // 4, 0)):
        taken = [rect.inflate(2 * gap, 2 * gap) for rect, part in parts if part >= least_spared]
        for size in sizes:
            if room := next(_rooms(size, over.rect.inflate(-2 * gap, -2 * gap), taken), None):
                return room
    return None


class WithFloater(Box):
    """The second item floats over the first. If there is no room, the first makes way for it."""

    def _arrange(self, inside: Rect, metrics: Metrics) -> None:
        screen, *floaters = self.children
        screen.place(inside, metrics)
        for floater in floaters:
            margin = metrics.space(Space.MEDIUM)
            most = min(floater.natural_width(metrics) + margin, inside.width - 2 * margin)
            widths = dict.fromkeys(min(metrics.px(width), most) for width in _WIDTHS)
            sizes = [Rect(0, 0, width, floater.height_for(width, metrics)) for width in widths]
            if not (room := free_room(screen, sizes, metrics)):
                room = sizes[0].move_to(midbottom=inside.move(0, -metrics.px(Space.HAIR)).midbottom)
                screen.place(inside.move_to(height=room.top - inside.top), metrics)
            floater.place(room, metrics)
