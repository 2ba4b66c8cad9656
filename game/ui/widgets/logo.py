"""The logo spells the game's name on eight keys that bob."""

from math import sin

from pygame import SRCALPHA, Rect, Surface

from game.ui.paint import fonts, sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face, KeyColours
from game.ui.tree.node import Node, Role

NAME = "Kakurasu"
_TEAL_LETTERS = (0, 3, 4)
_TILTS = (4, -3, 2, -4, 3, -2, 3, -4)


@sprite
def _letter(letter: str, side: int, colours: KeyColours, tilt: int) -> Surface:
    """Draw one tilted key. It is made at twice its size, so that its edges stay smooth."""
    big, lip = 2 * side, side // 6
    image = Surface((big + 8, big + 8), SRCALPHA)
    image.fill((*colours.lip, 0))
    image.blit(sprites.key((big, big), big // 4, colours, lip, side / 20), (4, 4))
    size = round(big * 0.68)
    glyph = fonts.drawn(letter, size, Boldness.BLACK, colours.ink)
    top = 4 + (big - lip) // 2 - fonts.middle_of(size, Boldness.BLACK)
    image.blit(glyph, (4 + (big - glyph.width) // 2, top))
    return sprites.turned(image, tilt, 0.5)


class Logo(Node):
    role = Role.HEADING
    label = NAME

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(400 if metrics.is_snug else 600)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(metrics.px(54 if metrics.is_snug else 84), width // 7)

    def paint(self, canvas: Canvas) -> None:
        side = min(round(self.rect.height * 0.8), canvas.px(80), self.rect.width // 9)
        pitch, time = side * 1.06, canvas.drift()
        for place, letter in enumerate(NAME.upper()):
            colours = canvas.theme.faces[Face.MET if place in _TEAL_LETTERS else Face.GOLD]
            rise = 0.06 * (-1) ** (place + 1) + 0.03 * sin(time * 1.3 + place * 0.9)
            x = self.rect.centerx + (place - (len(NAME) - 1) / 2) * pitch
            key = Rect(0, 0, side, side).move_to(center=(x, self.rect.centery + rise * side))
            canvas.glow(key, side // 3, colours.bottom, 0.2)
            canvas.centred(_letter(letter, side, colours, _TILTS[place]), key.center)
