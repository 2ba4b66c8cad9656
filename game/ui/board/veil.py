"""A veil stands in a board's place while the player is in another window."""

from math import dist

from pygame import Rect

from engine.rules.puzzle import Puzzle
from game.text.messages import say
from game.ui.board.geometry import geometry_for
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face, Ink, KeyColours, blend
from game.ui.tree.node import Node, Role

_LEAST_SIDE = 220
_MOON_SHARE = 0.36  # The moon's disc takes this much of the board's shorter side.
_SHADES = 8  # Tiles come in a few shades only, so that they share their sprites.


class Veil(Node):
    """A veil shows a board's cells face down, as a night sky. It knows no sum and no mark."""

    role = Role.IMAGE
    own_width = _LEAST_SIDE
    blank: Puzzle  # It has the board's size and rulers, and none of its sums.
    swaps_sides: bool

    def __post_init__(self) -> None:
        super().__post_init__()
        self.grow = 1

    @property
    def label(self) -> str:
        return say("The board is hidden")

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(metrics.px(_LEAST_SIDE), width)

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect = rect
        self._geometry = geometry_for(rect, self.blank, metrics.scale, self.swaps_sides)

    def paint(self, canvas: Canvas) -> None:
        theme, geometry = canvas.theme, self._geometry
        line, radius = max(1.0, canvas.scale * 1.4), geometry.radius + geometry.rim
        canvas.box(geometry.plate, radius, theme.plate, theme.edge, line, drop=canvas.px(6))
        for index, tile in enumerate(geometry.cells):
            self._paint_tile(canvas, tile, *divmod(index, self.blank.width))
        self._paint_moon(canvas)

    def _paint_tile(self, canvas: Canvas, tile: Rect, row: int, column: int) -> None:
        """Paint one tile, brighter the nearer it is to the moon. Every other one has a star."""
        theme, geometry = canvas.theme, self._geometry
        grid, plain, blue = geometry.grid, theme.faces[Face.PLAIN], theme.faces[Face.CURSOR]
        nearness = 1 - dist(tile.center, grid.center) / dist(grid.topleft, grid.center)
        light = 0 if theme.is_flat else 0.8 * round(nearness**1.5 * _SHADES) / _SHADES
        colours = KeyColours(*(blend(*pair, light) for pair in zip(plain, blue, strict=True)))
        lip = tile.height // 12
        canvas.key(tile, geometry.radius, colours, lip, 1)
        if (row + column) % 2 == 0:
            centre, size = tile.move(0, -lip // 2).center, tile.width * (0.2 + 0.3 * nearness)
            canvas.icon(Glyph.SPARKLE, centre, size, theme.gauge, 0.45 + 0.55 * nearness)

    def _paint_moon(self, canvas: Canvas) -> None:
        theme, grid = canvas.theme, self._geometry.grid
        side, rim = round(min(grid.size) * _MOON_SHARE), canvas.px(3)
        disc = Rect(0, 0, side, side).move_to(center=grid.center)
        canvas.glow(disc, side // 2, canvas.ink(Ink.CURSOR), 0.3, is_round=True)
        canvas.centred(sprites.disc(side + 2 * rim, theme.gauge), disc.center)
        canvas.centred(sprites.disc(side, theme.panel), disc.center)
        canvas.icon(Glyph.MOON, disc.center, side * 0.62, theme.gauge)
