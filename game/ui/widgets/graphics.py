"""Pictograms are small square images: icons, badges, awards and thumbnails of boards."""

from collections.abc import Hashable
from enum import IntEnum

from pygame import Rect

from engine.rules.puzzle import Mark, Marks
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump, spring
from game.ui.paint.theme import Colour, Face, Ink, blend
from game.ui.tree.node import Node, Role

_POP_SECONDS = 0.35


class Size(IntEnum):
    TINY = 14
    SMALL = 19
    MEDIUM = 28
    BADGE = 36
    LARGE = 46
    THUMBNAIL = 64
    EMBLEM = 80
    POSTER = 100


class Pictogram(Node, kw_only=True):
    """A pictogram takes a square of room. With no name it is ornament, and is not spoken."""

    role = Role.IMAGE
    size: Size = Size.SMALL
    label: str = ""

    def natural_width(self, metrics: Metrics) -> int:
        shrinks = metrics.is_snug and self.size >= Size.LARGE
        return metrics.px(self.size * 0.7 if shrinks else self.size)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(self.natural_width(metrics), width)

    @property
    def side(self) -> int:
        return min(self.rect.size)

    @property
    def square(self) -> Rect:
        return Rect(0, 0, self.side, self.side).move_to(center=self.rect.center)


class Icon(Pictogram):
    glyph: Glyph
    ink: Ink = Ink.TEXT

    def paint(self, canvas: Canvas) -> None:
        colour = canvas.theme.gauge if self.ink is Ink.GOLD else canvas.ink(self.ink)
        canvas.icon(self.glyph, self.rect.center, self.side, colour)


class Badge(Pictogram):
    """A badge is an icon on a small bright key, to head a panel."""

    glyph: Glyph
    face: Face

    def paint(self, canvas: Canvas) -> None:
        colours, lip = canvas.theme.faces[self.face], self.side // 11
        canvas.key(self.square, self.side // 4, colours, lip, 1)
        centre = self.square.move(0, -lip // 2).center
        canvas.icon(self.glyph, centre, self.side * 0.6, colours.ink)


class PrizeIcon(Pictogram):
    """This star, medal or cup pops in when the scene begins the motion `cue`."""

    glyph: Glyph
    is_earned: bool
    ink: Ink = Ink.GOLD
    cue: Hashable = None

    def paint(self, canvas: Canvas) -> None:
        share = canvas.progress(self.cue, _POP_SECONDS) if self.is_earned else 0
        if share < 1:
            faint = 0.3 if canvas.theme.is_flat else 1  # there an edge is as bright as gold
            canvas.icon(self.glyph, self.rect.center, self.side * 0.9, canvas.theme.edge, faint)
        if share > 0:
            colour = canvas.theme.gauge if self.ink is Ink.GOLD else canvas.ink(self.ink)
            core = self.square.scale_by(0.6)
            canvas.glow(core, self.side // 2, colour, 0.4, is_round=True)
            swell = spring(share) + 0.3 * bump(share)
            canvas.icon(self.glyph, self.rect.center, self.side * swell // 2 * 2, colour)


class Thumbnail(Pictogram):
    """A thumbnail shows a board's shaded cells in miniature."""

    marks: Marks
    across: int
    is_solved: bool = False
    face: Face | None = None  # of its shaded cells, if not that of a board

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        pitch = max((self.side + 1) // max(self.across, len(self.marks) // self.across), 1)
        well = theme.well if theme.glows else blend(theme.plate, theme.edge, 0.35)
        shaded = theme.faces[self.face or (Face.MET if self.is_solved else Face.SHADED)].bottom
        colours = tuple(shaded if mark is Mark.SHADED else well for mark in self.marks)
        gap = max(1, pitch // 7) if pitch > 3 else 0
        canvas.centred(sprites.pixel_grid(colours, self.across, pitch, gap), self.rect.center)


class PixelArt(Pictogram):
    """This is a small picture, with a whole number of pixels to each cell."""

    colours: tuple[Colour | None, ...]
    across: int

    def paint(self, canvas: Canvas) -> None:
        pitch = max(round(self.side / max(self.across, len(self.colours) // self.across)), 1)
        canvas.centred(sprites.pixel_grid(self.colours, self.across, pitch), self.rect.center)


class Porthole(Pictogram):
    """A porthole puts another node in a dark disc, so that it reads on a bright key."""

    emblem: Node
    is_dark: bool = False  # It is then dark by day too, for an emblem with colours of its own.

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children = [self.emblem]

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect = rect
        self.emblem.place(self.square.scale_by(0.62), metrics)

    def paint(self, canvas: Canvas) -> None:
        colour = canvas.ink(Ink.ON_BRIGHT) if self.is_dark else canvas.theme.panel
        canvas.centred(sprites.disc(self.side, colour), self.rect.center)
