"""A switch turns something on or off, and a set of choices picks one of several."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import starmap
from typing import TypeVar

from pygame import Rect

from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Space
from game.ui.paint.theme import Face, Ink, blend
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Callback, Node, Role
from game.ui.widgets.buttons import Button, Tile, paint_focus_ring
from game.ui.widgets.text import Text, Type

T = TypeVar("T")
_TRACK, _ROW_HEIGHT = (54, 30), 47


class _Knob(Node):
    own_width, own_height = _TRACK[0], _ROW_HEIGHT
    is_on: bool

    def paint(self, canvas: Canvas) -> None:
        theme, lit = canvas.theme, canvas.theme.faces[Face.CURSOR]
        track = Rect(0, 0, *map(canvas.px, _TRACK)).move_to(center=self.rect.center)
        share = canvas.glide(self.id, float(self.is_on), 0.14)
        fill = blend(theme.well, lit.bottom, round(share * 4) / 4)
        canvas.box(track, track.height // 2, fill, lit.bottom if self.is_on else theme.cross, 2)
        knob = track.height - canvas.px(8)
        x = track.left + track.height / 2 + share * (track.width - track.height)
        canvas.centred(
            sprites.disc(knob, lit.ink if self.is_on else theme.cross), (x, track.centery)
        )
        if self.is_on:
            canvas.icon(Glyph.TICK, (x, track.centery), knob * 0.6, lit.top)


class _Switch(Row):
    role = Role.SWITCH
    label: str = ""

    def paint(self, canvas: Canvas) -> None:
        paint_focus_ring(canvas, self, canvas.px(8))


def switch(id: str, text: str, is_on: bool, on_press: Callback | None) -> Node:
    words = Text(text, ink=Ink.TEXT if on_press else Ink.QUIET, grow=1)
    return _Switch([words, _Knob(is_on)], label=text, is_selected=is_on, on_press=on_press, id=id)


class _Choices(Column):
    role = Role.CHOICES
    label: str = ""


def choices(
    id: str,
    text: str,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    is_offered: Callable[[T], bool] = lambda _: True,
    pictures: Mapping[T, Node] | None = None,
    title: Node | None = None,  # in place of the small one
    is_one_row: bool = False,
) -> Node:
    """Return a titled grid of options. Each one's id is `id`, a slash, and its value."""

    def option(value: T, name: str) -> Node:
        key: Button | Tile = Button(name)
        if pictures:
            key = Tile([pictures[value], Text(name, Type.TAG, align=Align.CENTRE)], pad=Space.SMALL)
        key.id, key.is_selected = f"{id}/{getattr(value, 'id', value)}", value == chosen
        key.on_press = partial(choose, value) if is_offered(value) else None
        return key

    across = len(options) if pictures or is_one_row else 0
    keys = Grid([*starmap(option, options.items())], Space.SMALL, across=across)
    return _Choices(
        [title or Text(text, Type.TAG, Ink.QUIET), keys], Space.SMALL, label=text, id=id
    )
