"""The lantern is an Expedition's clock, and its two keys show a board's sparks and glow."""

from math import sin

from pygame import Rect, Surface

from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.meters import Meter
from game.ui.board.cells import shake
from game.ui.paint import fonts, sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.fonts import Boldness
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump
from game.ui.paint.theme import Colour, Face, Ink, colour

# The lantern is drawn 100 wide and 170 high. Its glass runs down from 42 to 132.
_ASPECT, _LEVELS = 100 / 170, 24
_FLAME = (
    '<path d="M20 0C24 14 37 22 37 37a17 17 0 0 1-34 0C3 24 16 16 20 0z" fill="#FF8636"/>'
    '<path d="M20 23c3 7 9 11 9 19a9 9 0 0 1-18 0c0-7 6-11 9-19z" fill="#FFF3C4"/>'
)
_FIRELIGHT = colour("FF9A3C")


def _surface_of_oil(level: int) -> float:
    return 130 - 40 * level / _LEVELS


@sprite
def _body(height: int, level: int, oil: Colour) -> Surface:
    top = _surface_of_oil(level)
    drawing = (
        '<path d="M31 26v-4a19 19 0 0 1 38 0v4" fill="none" stroke="#C98F3A" stroke-width="5"/>'
        '<rect x="9" y="40" width="82" height="94" rx="16" fill="#2A1840"/>'
        f'<rect x="11" y="{top}" width="78" height="{134 - top}" rx="4" fill="{sprites.ink(oil)}"/>'
        f'<rect x="11" y="{top}" width="78" height="4" fill="#FFF6DE"/>'
        '<g fill="none" stroke-linecap="round">'
        '<path d="M19 76V58q0-7 6-8" stroke="#FFF" stroke-opacity=".3" stroke-width="4"/>'
        '<rect x="9" y="40" width="82" height="96" rx="14" stroke="#E2A664" stroke-width="5"/></g>'
        '<path d="M20 42l8-15q2-3 6-3h32q4 0 6 3l8 15z" fill="#E2A664"/>'
        '<rect x="2" y="130" width="96" height="39" rx="10" fill="#E2A664"/>'
        '<rect x="6" y="134" width="88" height="31" rx="7" fill="#1B1232"/>'
    )
    return sprites.from_svg(drawing, round(height * _ASPECT), height, "0 0 100 170")


@sprite
def _flame(height: int) -> Surface:
    return sprites.from_svg(_FLAME, height * 40 // 56, height, "0 0 40 56")


class Lantern(Meter):
    """The oil sinks and the flame shrinks as time runs out. The time is written on the foot."""

    time: str
    share: float
    units: float
    is_tense: bool
    burn_rate: float  # It is 0 while the lantern waits.

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(self.units * _ASPECT)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(self.units)

    def pose(self, canvas: Canvas) -> Pose:
        return shake(canvas, ArcadeCue.SLIPPED, self.rect.height * 0.06)

    def paint(self, canvas: Canvas) -> None:
        (x, top), height = self.rect.midtop, self.rect.height
        unit, share = height / 170, canvas.glide(self.id, round(min(self.share, 1), 1), 0.5)
        level = round(min(self.share, 1) * _LEVELS)
        glass = Rect(0, 0, 120 * unit, 130 * unit).move_to(center=(x, top + 86 * unit))
        canvas.glow(glass, round(52 * unit), _FIRELIGHT, 0.2 + 0.25 * share, is_round=True)
        face = canvas.theme.faces[Face.BROKEN if self.is_tense else Face.GOLD]
        canvas.centred(_body(height, level, face.bottom), self.rect.center)
        if self.share > 0:
            is_still = canvas.motion.is_reduced or not self.burn_rate
            flicker = 0 if is_still else sin(canvas.drift() * 5 * self.burn_rate) * self.burn_rate
            flame = _flame(round((34 + 6 * share + 8 * (self.burn_rate > 1) + flicker) * unit))
            foot = top + (_surface_of_oil(level) - 1) * unit
            canvas.image(flame, (x - flame.width // 2, foot - flame.height))
        beat = 0.2 * round(bump(canvas.progress(ArcadeCue.TICKED, 0.3)))
        ink = face.top if self.is_tense else colour("FFF6DE")
        size = round(27 * unit * (1 + beat))
        canvas.text(self.time, (x, top + 149.5 * unit), size, ink, Boldness.BLACK)


class Counter(Meter):
    """A counter is a key with a figure on it, which hops when the motion of its id begins."""

    figure: str
    face: Face
    units: float

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(self.units * 1.3)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(self.units)

    def pose(self, canvas: Canvas) -> Pose:
        return Pose(down=-round(self.rect.height * 0.12 * bump(canvas.progress(self.id, 0.18))))

    def paint(self, canvas: Canvas) -> None:
        colours, rect, lip = canvas.theme.faces[self.face], self.rect, self.rect.height // 12
        canvas.glow(rect, rect.height // 4, colours.lip, 0.4)
        canvas.key(rect, rect.height // 4, colours, lip, canvas.px(1.5))
        room = rect.width - canvas.px(10)
        size = fonts.fitted(self.figure, round(rect.height * 0.55), Boldness.BLACK, room, 0.3)
        at = (rect.centerx, rect.centery - lip / 2)
        canvas.text(self.figure, at, size, canvas.ink(Ink.ON_BRIGHT), Boldness.BLACK)
