"""The stall between an Expedition's boards has a striped awning, and arched doors that lead on."""

from pygame import Rect, Surface

from game.ui.paint import sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Colour, blend
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile, paint_focus_ring, paint_key_cap
from game.ui.widgets.panels import Panel

_STRIPES = (("#C2407C", "#F0629E"), ("#DCC8A4", "#FFF6DE"))  # Each has its shade and its light.
_STRIPE_COUNT, _ARCH, _LEAST_HEIGHT = 11, 100, 250


@sprite
def _awning(width: int, height: int) -> Surface:
    stripes = "".join(
        f'<path d="M{10 * n} 0h10v6a5 4 0 0 1-10 0z" fill="{light}"/>'
        f'<path d="M{10 * n} 0h10v1.6h-10z" fill="{shade}"/>'
        for n in range(_STRIPE_COUNT)
        for shade, light in (_STRIPES[n % 2],)
    )
    stretch = f"scale({width / _STRIPE_COUNT / 10} {height / 10})"
    return sprites.from_svg(f'<g transform="{stretch}">{stripes}</g>', width, height)


class Awning(Node):
    """An awning stands first in a panel, and hangs over that panel's top and sides."""

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(16 if metrics.is_snug else 36)

    def paint(self, canvas: Canvas) -> None:
        panel = next(node for node in self.self_and_ancestors() if isinstance(node, Panel)).rect
        height = self.rect.bottom - panel.top
        canvas.image(_awning(panel.width + canvas.px(8), height), (panel.x - canvas.px(4), panel.y))


@sprite
def _arch(
    size: tuple[int, int], rise: int, line: float, frame: Colour, dark: Colour, light: Colour
) -> Surface:
    width, height = size
    left, right = line / 2, width - line / 2
    outline = f"M{left} {height}V{rise}A{width / 2 - left} {rise - left} 0 0 1 {right} {rise}"
    pen = f'stroke="{sprites.ink(frame)}" stroke-width="{line}"'
    body = f'<path d="{outline}V{height}" fill="url(#g)" {pen}/>'
    return sprites.from_svg(sprites.gradient(dark, light, height / 2, height) + body, *size)


class Doorway(Tile):
    """A doorway is a tile under an arch. Light spills from it when it is pointed at."""

    def _rise(self, metrics: Metrics) -> int:
        return metrics.px(_ARCH / 2 if metrics.is_snug else _ARCH)

    def height_for(self, width: int, metrics: Metrics) -> int:
        least = 0 if metrics.is_snug else metrics.px(_LEAST_HEIGHT)
        return max(super().height_for(width, metrics) + self._rise(metrics) // 3, least)

    def place(self, rect: Rect, metrics: Metrics) -> None:
        top = self._rise(metrics) // 3
        super().place(Rect(rect.x, rect.y + top, rect.width, rect.height - top), metrics)
        self.rect = rect

    def paint(self, canvas: Canvas) -> None:
        theme, frame = canvas.theme, canvas.theme.faces[self.face].bottom
        is_open = self.id in (canvas.attention.pointed, canvas.attention.focused)
        light = blend(theme.well, frame, 0 if theme.is_flat else 0.24 if is_open else 0.1)
        rise = self._rise(canvas.metrics)
        line = rise * (1.3 if is_open else 1) / 10
        canvas.image(_arch(self.rect.size, rise, line, frame, theme.well, light), self.rect.topleft)
        paint_focus_ring(canvas, self, canvas.px(12))
        paint_key_cap(canvas, self)
