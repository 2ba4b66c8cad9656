"""This module draws the Album's small things: a chapter's tile, and emblems with their words."""

from math import isqrt

from pygame import Surface

from game.ui.arcade.emblems import EmblemImage, pictures
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.metrics import Metrics, Space
from game.ui.paint.theme import THEMES, Face, Ink, Theme, blend
from game.ui.paint.tilesets import with_tileset
from game.ui.tree.boxes import Column
from game.ui.tree.node import Role
from game.ui.widgets.buttons import paint_focus_ring
from game.ui.widgets.graphics import Pictogram


def tile_of(chapter_id: str, side: int, theme: Theme) -> Surface:
    """Draw one of a chapter's tiles. High contrast has none, so it gets Night's."""
    theme = with_tileset(THEMES["dark"] if theme.is_flat else theme, chapter_id)
    face, pen = theme.faces[Face.SHADED], theme.motif_colour
    return sprites.patterned_key(side, side // 6, face, side // 12, 0, theme.motif, pen)


class TileSample(Pictogram):
    chapter_id: str

    def paint(self, canvas: Canvas) -> None:
        canvas.centred(tile_of(self.chapter_id, self.side, canvas.theme), self.rect.center)


class AlbumEmblem(EmblemImage):
    """An emblem is faint until `share` reaches 1, and meanwhile its ring fills."""

    share: float = 1

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(self.units * 0.7 if metrics.is_snug else self.units)

    def paint(self, canvas: Canvas) -> None:
        first = len(canvas.stamps)
        super().paint(canvas)
        if self.share < 1:
            canvas.stamps[first:] = Pose(opacity=0.45).applied_to(canvas.stamps[first:])
            theme, side = canvas.theme, min(self.rect.size)
            steps, pen = int(self.share * sprites.ARC_STEPS), canvas.ink(Ink.CURSOR)
            track = theme.picture_well if theme.is_flat else theme.edge
            ring = sprites.ring(side, max(side // 14, 2), steps, pen, track, None)
            canvas.centred(ring, self.rect.center)


class Shadow(AlbumEmblem):
    """A charm that is yet to be found is dim, and all in the colour of its ring."""

    def paint(self, canvas: Canvas) -> None:
        theme, side, centre = canvas.theme, min(self.rect.size), self.rect.center
        face = theme.faces[self.face]
        colour = blend(theme.well, face.bottom if theme.glows else face.lip, 0.8)
        canvas.centred(sprites.ring(side, side / 30, 0, colour, colour, theme.well), centre)
        dim = blend(theme.well, colour, 0.3)
        shape = tuple(
            each and blend(dim, colour, sum(each) // 192 / 3) for each in pictures()[self.picture]
        )
        across = isqrt(len(shape))
        canvas.centred(sprites.pixel_grid(shape, across, int(side * 0.64 / across)), centre)


class Entry(Column):
    """An entry is an emblem with its words, written straight on the page."""

    role = Role.LIST_ITEM
    pad: Space = Space.HAIR

    @property
    def label(self) -> str:
        inside = (node for child in self.children for node in child.walk())
        return "\n".join(node.label for node in inside if node.label)

    def paint(self, canvas: Canvas) -> None:
        if self.on_press and canvas.attention.pointed == self.id:
            canvas.box(self.rect, canvas.px(14), canvas.theme.lit_well)
        paint_focus_ring(canvas, self, canvas.px(14))


def emblem_id(award_id: str) -> str:
    return f"award/{award_id}"
