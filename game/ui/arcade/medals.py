"""Each of the four medals has its own number of stars, so they differ without colour."""

from math import cos, pi, sin

from pygame import Rect, Surface

from game.modes.arcade.medals import Medal
from game.ui.arcade.cues import ArcadeCue
from game.ui.paint import sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import ease_out
from game.ui.paint.theme import colour
from game.ui.tree.node import Node, Role

# The metal's light, its body and its shade.
_METALS = {
    Medal.BRONZE: "FFC79A D9854A 7E4018",
    Medal.SILVER: "FFFFFF B9C0D8 555C7C",
    Medal.GOLD: "FFF3B8 FFC233 96590A",
    Medal.PLATINUM: "F0FDFF 8FD8FF 3E48B8",
    Medal.CROWN: "FFE3F6 FF74C4 7A1F8F",
}
# Each star's middle and radius, on a medal 100 wide.
_STARS = {
    Medal.BRONZE: ((50, 61, 19),),
    Medal.SILVER: ((38, 61, 12.5), (62, 61, 12.5)),
    Medal.GOLD: ((50, 50, 11.5), (38.5, 68, 11.5), (61.5, 68, 11.5)),
    Medal.PLATINUM: ((50, 46, 10), (35.5, 60.5, 10), (64.5, 60.5, 10), (50, 75, 10)),
    Medal.CROWN: ((50, 45, 8), (65, 56, 8), (59, 73, 8), (41, 73, 8), (35, 56, 8)),
}
_RIBBON = (
    '<path d="M18 0h24l20 34-20 8z" fill="#6EA5FB"/><path d="M82 0H58L38 34l20 8z" fill="#FF74C4"/>'
)
DROP_SECONDS, _FAINT = 0.25, 0.3


def _points(x: float, y: float, outer: float, inner: float, tips: int) -> str:
    turns = ((pi * n / tips, inner if n % 2 else outer) for n in range(2 * tips))
    return " ".join(f"{x + r * sin(angle):.1f},{y - r * cos(angle):.1f}" for angle, r in turns)


@sprite
def _medal(medal: Medal, side: int) -> Surface:
    light, body, shade = map(colour, _METALS[medal].split())
    dark = sprites.ink(shade)
    stars = "".join(
        f'<polygon points="{_points(x, y, r, r * 0.48, 5)}" fill="{dark}"/>'
        for x, y, r in _STARS[medal]
    )
    drawing = (
        sprites.gradient(light, body, 22, 85)
        + _RIBBON
        + f'<polygon points="{_points(50, 63, 37, 34, 16)}" fill="{dark}"/>'
        + f'<polygon points="{_points(50, 60, 37, 34, 16)}" fill="url(#g)"/>'
        + f'<circle cx="50" cy="60" r="28" fill="none" stroke="{dark}" stroke-opacity=".45"/>'
        + stars
    )
    return sprites.from_svg(drawing, side, side, "0 0 100 100")


class MedalImage(Node):
    """A medal is faint until it is earned. With a `delay` it is stamped down in the tally."""

    role = Role.IMAGE
    medal: Medal | None
    label: str
    units: float
    is_earned: bool = True
    delay: float | None = None

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(self.units)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(self.units)

    def paint(self, canvas: Canvas) -> None:
        if not self.medal:
            return
        image, opacity = _medal(self.medal, min(self.rect.size)), 1 if self.is_earned else _FAINT
        if self.delay is not None and self.is_earned:
            share = canvas.progress(ArcadeCue.TALLY, DROP_SECONDS, self.delay)
            if share < 0:
                image, opacity = _medal(Medal.BRONZE, image.width), _FAINT
            elif share < 1:
                image = sprites.turned(image, 0, round(25 - 15 * ease_out(share)) / 10)
                opacity = share * 2
            else:
                core = Rect(0, 0, *[image.width * 2 // 3] * 2).move_to(center=self.rect.center)
                light = colour(_METALS[self.medal].split()[1])
                canvas.glow(core.move(0, image.width // 10), core.width // 2, light, 0.5, True)
        canvas.centred(image, self.rect.center, opacity)
