"""Doors are pictured keys that choose among the pages of one screen. The open one is lit."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from game.text.messages import say
from game.ui.arcade.emblems import EmblemImage
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Badge, Size
from game.ui.widgets.text import Text, Type

RAIL_WIDTH = 256


class Door(NamedTuple):
    id: str
    name: str  # It is translated when it is shown.
    picture: Glyph | str  # This is an icon, or the id of an emblem.
    face: Face


class Doors:
    """This remembers which door is open. At first it is the first."""

    def __init__(self, doors: Sequence[Door], keys: Sequence[Action] = ()) -> None:
        self._keys = dict(zip_longest(doors, keys[: len(doors)]))
        self.open = doors[0]

    def _choose(self, door: Door) -> None:
        self.open = door

    def across(self) -> Node:
        """Put the doors side by side, in as many rows as they need."""
        tiles = [self._tile(door, Size.BADGE, Type.TAG, Space.SMALL) for door in self._keys]
        return Grid(tiles, Space.SMALL)

    def around(self, content: Node, shape: Shape) -> Node:
        """Put the doors beside their page or, in a narrow window, over it."""
        if not shape.is_wide:
            return Column([self.across(), content])
        size = Size.THUMBNAIL if len(self._keys) <= 5 else Size.LARGE
        tiles = [self._tile(door, size, Type.LABEL, Space.MEDIUM) for door in self._keys]
        rail = Grid(tiles, Space.SMALL, width=RAIL_WIDTH, across=1)
        content.grow = 1
        return Row([rail, content], Space.LARGE, align=Align.STRETCH, grow=1)

    def _tile(self, door: Door, size: Size, type: Type, pad: Space) -> Node:
        is_open = door is self.open
        if isinstance(door.picture, Glyph):
            picture: Node = Badge(door.picture, door.face, size=size)
        else:
            picture = EmblemImage(door.picture, size, face=door.face)
        name = Text(say(door.name), type, Ink.ON_BRIGHT if is_open else Ink.TEXT, grow=1)
        return Tile(
            [Row([picture, name], pad)],
            pad=pad,
            justify=Align.CENTRE,
            face=door.face if is_open else Face.PLAIN,
            is_selected=is_open,
            action=self._keys[door],
            on_press=partial(self._choose, door),
            id=f"door/{door.id}",
        )
