"""This scene lists the packs of levels, group by group."""

from itertools import groupby

from engine.formats.notation import marks_from
from game.modes.journey.learnt import tier_proved
from game.modes.levels import Group, Pack, count_solved_levels, level_puzzle, packs
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.formats import number, out_of, signed
from game.text.messages import say, translatable
from game.text.modes.titles import pack_label
from game.text.puzzles.names import group_name
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Icon, Size, Thumbnail
from game.ui.widgets.meters import Bar
from game.ui.widgets.pages import header, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type, note

_TWISTS_ACROSS = 3  # in a narrow window, since a twist's name is longer than a size
_SAMPLE_LEVEL = 15  # It is 6×6, which is enough weights to show their pattern.
# Each group has a colour, and an emblem of five cells by five.
_LOOKS = {
    Group.EASY: (Face.MET, Ink.MET, ".#.#. .#.#. ..... #...# .###."),
    Group.MEDIUM: (Face.CURSOR, Ink.CURSOR, "....# ...## ..### .#### #####"),
    Group.HARD: (Face.ARCADE, Ink.ARCADE, "..##. .##.. ##### ..##. .##.."),
    Group.MISSING: (Face.GOLD, Ink.GOLD, ".###. #...# ..##. ..... ..#.."),
    Group.EXPERT: (Face.BROKEN, Ink.BROKEN, "#.#.# #.#.# ##### #.#.# #####"),
    Group.GIANT: (Face.SHADED, Ink.TEXT, "##.## #...# ..#.. #...# ##.##"),
    Group.TWISTS: (Face.MINUS, Ink.TEXT, "##### ....# ###.# #...# #####"),
}


class LevelsScene(Scene):
    name = translatable("Levels")

    def enter(self) -> None:
        """Suggest the first pack of the hardest tier that the player has solved on the Journey."""
        group = Group(tier_proved(self.context.progress.stats).id)
        self._first = next(pack for pack in packs().values() if pack.group is group)

    def view(self, shape: Shape) -> Node:
        solved = count_solved_levels(self.context.progress.stats)
        total = sum(len(pack.codes) for pack in packs().values())
        by_group = groupby(packs().values(), lambda pack: pack.group)
        *classic, twists = [self._group(group, [*members], shape) for group, members in by_group]
        count = say("{solved} of {total} solved", solved=number(solved), total=number(total))
        grid = Grid(classic, Space.MEDIUM, across=2 if shape.is_wide else 1)
        body = [Column([grid, twists], Space.MEDIUM)]
        return page(header(self.title, count, self.back), body, Width.BROAD, Align.CENTRE)

    def _group(self, group: Group, members: list[Pack], shape: Shape) -> Node:
        face, ink, emblem = _LOOKS[group]
        stats = self.context.progress.stats
        solved = sum(pack.count_solved(stats) for pack in members)
        total = sum(len(pack.codes) for pack in members)
        top = [
            Thumbnail(marks_from(emblem), 5, face=face, size=Size.MEDIUM),
            Heading(group_name(group), Type.TITLE, ink, grow=1),
            note(out_of(solved, total)),
        ]
        tiles = [self._tile(pack, face) for pack in members]
        across = _TWISTS_ACROSS if group is Group.TWISTS and not shape.is_wide else len(tiles)
        return Panel([Row(top), Grid(tiles, Space.SMALL, across=across)], Space.SMALL, Space.MEDIUM)

    def _tile(self, pack: Pack, face: Face) -> Node:
        stats, is_first = self.context.progress.stats, pack is self._first
        solved, total = pack.count_solved(stats), len(pack.codes)
        is_start = is_first and not count_solved_levels(stats)
        is_complete = pack.is_complete(stats)
        is_lit = is_start or is_complete
        under: list[Node]
        if is_complete:
            trophy = Icon(
                Glyph.TROPHY, Ink.ON_BRIGHT, size=Size.MEDIUM, label=say("Pack complete!")
            )
            under = [trophy]
        elif is_start:
            under = [Text(say("Start here"), Type.TAG, Ink.ON_BRIGHT, Align.CENTRE, wraps=False)]
        else:
            count = out_of(solved, total)
            words = Text(count, Type.NOTE, Ink.QUIET, Align.CENTRE, wraps=False)
            under = [words, Bar(solved / total, face)]
        ink = Ink.ON_BRIGHT if is_lit else Ink.TEXT
        return Tile(
            [_name(pack, ink), Column(under, Space.HAIR)],
            Space.NONE,
            justify=Align.CENTRE,
            face=Face.GOLD if is_lit else Face.PLAIN,
            is_default=is_first,
            on_press=self.going_to(routes.Pack(pack.id)),
            id=f"pack/{pack.id}",
        )


def _name(pack: Pack, ink: Ink) -> Node:
    """Return a pack's size, or its twist's name over the weights of one of its levels."""
    if pack.group is not Group.TWISTS:
        return Text(pack_label(pack), Type.TITLE, ink, Align.CENTRE, wraps=False)
    weights = "  ".join(map(signed, level_puzzle(pack.slots[_SAMPLE_LEVEL]).across))
    parts = [
        Text(pack_label(pack), Type.HEADING, ink, Align.CENTRE, wraps=False),
        Text(weights, Type.TAG, Ink.GOLD if ink is Ink.TEXT else ink, Align.CENTRE, wraps=False),
    ]
    return Column(parts, Space.NONE)
