"""A topic is one page of a screen. Each has a pictured key, and the open one's is lit."""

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


class Topic(NamedTuple):
    id: str
    name: str  # It is translated when it is shown.
    picture: Glyph | str  # This is an icon, or the id of an emblem.
    face: Face


class Topics:
    """This remembers which topic is open. At first it is the first."""

    def __init__(self, topics: Sequence[Topic], keys: Sequence[Action] = ()) -> None:
        self._keys = dict(zip_longest(topics, keys[: len(topics)]))
        self.open = topics[0]

    def _choose(self, topic: Topic) -> None:
        self.open = topic

    def across(self) -> Node:
        """Put the topics' keys side by side, in as many rows as they need."""
        tiles = [self._tile(topic, Size.BADGE, Type.TAG, Space.SMALL) for topic in self._keys]
        return Grid(tiles, Space.SMALL)

    def around(self, content: Node, shape: Shape) -> Node:
        """Put the topics' keys beside the open page or, in a narrow window, over it."""
        if not shape.is_wide:
            return Column([self.across(), content])
        size = Size.THUMBNAIL if len(self._keys) <= 5 else Size.LARGE
        tiles = [self._tile(topic, size, Type.LABEL, Space.MEDIUM) for topic in self._keys]
        rail = Grid(tiles, Space.SMALL, width=RAIL_WIDTH, across=1)
        content.grow = 1
        return Row([rail, content], Space.LARGE, align=Align.STRETCH, grow=1)

    def _tile(self, topic: Topic, size: Size, type: Type, pad: Space) -> Node:
        is_open = topic is self.open
        if isinstance(topic.picture, Glyph):
            picture: Node = Badge(topic.picture, topic.face, size=size)
        else:
            picture = EmblemImage(topic.picture, size, face=topic.face)
        name = Text(say(topic.name), type, Ink.ON_BRIGHT if is_open else Ink.TEXT, grow=1)
        return Tile(
            [Row([picture, name], pad)],
            pad=pad,
            justify=Align.CENTRE,
            face=topic.face if is_open else Face.PLAIN,
            is_selected=is_open,
            is_default=is_open,
            action=self._keys[topic],
            on_press=partial(self._choose, topic),
            id=f"topic/{topic.id}",
        )
