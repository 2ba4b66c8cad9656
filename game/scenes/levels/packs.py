"""The packs of levels."""

from itertools import groupby
from math import ceil

from engine.rules.puzzle import Mark
from game.modes.levels import Pack, packs
from game.play.slots import Source
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.formats import number
from game.text.messages import say
from game.text.names import group_name, size_name
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.meters import Bar
from game.ui.widgets.pages import header, page
from game.ui.widgets.pictures import Icon, Size, Thumbnail
from game.ui.widgets.text import Heading, Text, Type

_ACROSS = 5


class LevelsScene(Scene):
    @property
    def title(self) -> str:
        return say("Levels")

    def view(self, shape: Shape) -> Node:
        solved = self.context.progress.stats.solved_in(Source.LEVEL)
        total = sum(len(pack.codes) for pack in packs().values())
        groups: list[Node] = []
        for group, members in groupby(packs().values(), lambda pack: pack.group):
            name = Heading(group_name(group))
            tiles = Grid([self._tile(pack, shape) for pack in members], across=_ACROSS, grow=1)
            beside = Row([Box([name], width=Width.TILE - Space.WIDE), tiles])
            groups.append(beside if shape.is_wide else Column([name, tiles], Space.SMALL))
        count = say("{solved} of {total} solved", solved=number(solved), total=number(total))
        return page(header(self.title, count, self.back), groups, Width.BROAD, Align.CENTRE)

    def _tile(self, pack: Pack, shape: Shape) -> Node:
        stats, is_first = self.context.progress.stats, pack.id == next(iter(packs()))
        solved, total = stats.solved_in(Source.LEVEL, pack.id), len(pack.codes)
        is_done = solved == total
        if is_first and not stats.solved_in(Source.LEVEL):
            count = Text(say("Start here"), Type.TAG, Ink.GOLD, wraps=False)
        else:
            words = say("{solved} of {total}", solved=solved, total=total)
            count = Text(words, Type.NOTE, Ink.ON_BRIGHT if is_done else Ink.QUIET, wraps=False)
        name = Text(
            size_name(pack.size, pack.size),
            Type.HEADING,
            Ink.ON_BRIGHT if is_done else Ink.TEXT,
            wraps=False,
        )
        words_and_bar = Column(
            [name, count, None if is_done else Bar(solved / total)], Space.HAIR, grow=1
        )
        return Tile(
            [Row([self._emblem(pack, solved / total) if shape.is_wide else None, words_and_bar])],
            pad=Space.SMALL if shape.is_wide and shape.height < 860 else Space.MEDIUM,
            justify=Align.CENTRE,
            face=Face.GOLD if is_done else Face.PLAIN,
            is_default=is_first,
            on_press=self.link(routes.Pack(pack.id)),
            id=f"pack/{pack.id}",
        )

    @staticmethod
    def _emblem(pack: Pack, share: float) -> Node:
        """A board of the pack's size, which fills from the bottom as the pack is solved."""
        if share == 1:
            return Icon(
                Glyph.TROPHY, Ink.ON_BRIGHT, size=Size.THUMBNAIL, name=say("Pack complete!")
            )
        cells = pack.size**2
        lit = ceil(share * cells)
        marks = (Mark.OPEN,) * (cells - lit) + (Mark.SHADED,) * lit
        return Thumbnail(marks, pack.size, is_solved=True, size=Size.THUMBNAIL)
