"""A readout is a large number that draws the eye as it rolls, counts up, pops or beats."""

from collections.abc import Callable, Hashable

from pygame import Rect

from game.text.formats import number
from game.ui.arcade.cues import ArcadeCue
from game.ui.paint import fonts, sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump, ease_out, spring
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node, Role

_SNUG, _ROLL_SECONDS, _ROLL_DELAY = 0.72, 0.45, 0.25


class Readout(Node):
    """A readout is one line of heavy type, which shrinks to fit and swells when `cue` begins."""

    role = Role.TEXT
    label: str
    units: float
    ink: Ink = Ink.TEXT
    cue: Hashable = None
    room_for: str = ""  # so that its neighbours hold still as it changes

    def _full_size(self, metrics: Metrics) -> int:
        return metrics.px(self.units * _SNUG if metrics.is_snug else self.units)

    def _size(self, metrics: Metrics) -> int:
        return fonts.fitted(
            self.label, self._full_size(metrics), Boldness.BLACK, self.rect.width, 0.4
        )

    def natural_width(self, metrics: Metrics) -> int:
        return fonts.width_of(self.room_for or self.label, self._full_size(metrics), Boldness.BLACK)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return round(self._full_size(metrics) * 1.05)

    def paint(self, canvas: Canvas) -> None:
        share = canvas.progress(self.cue, 0.35)
        self._write(canvas, self.label, 1 + 0.35 * (1 - ease_out(share)))

    def _write(self, canvas: Canvas, text: str, scale: float = 1, tilt: int = 0) -> None:
        size, scale = self._size(canvas.metrics), round(scale * 20) / 20
        if text and scale > 0:
            image = fonts.drawn(text, size, Boldness.BLACK, canvas.ink(self.ink))
            below = (image.height / 2 - fonts.middle_of(size, Boldness.BLACK)) * scale
            image = image if (scale, tilt) == (1, 0) else sprites.turned(image, tilt, scale)
            canvas.centred(image, (self.rect.centerx, self.rect.centery + below))

    def _shine(self, canvas: Canvas, strength: float) -> None:
        size = self._size(canvas.metrics)
        core = Rect(0, 0, fonts.width_of(self.label, size, Boldness.BLACK), size // 2)
        light = canvas.theme.faces[Face.GOLD].lip
        canvas.glow(core.move_to(center=self.rect.center), size, light, strength, is_round=True)


class Pop(Readout):
    """A pop shows a gain or a loss springing out at a tilt. With no text it keeps its room."""

    tilt: int = 0

    def paint(self, canvas: Canvas) -> None:
        share = canvas.progress(self.cue, 0.3)
        self._write(canvas, self.label, spring(share) + 0.3 * bump(share), self.tilt)


class RollingScore(Readout, kw_only=True):
    """The score rolls up by `gain` as the points land."""

    score: int
    gain: int

    def paint(self, canvas: Canvas) -> None:
        share = canvas.progress(ArcadeCue.SCORED, _ROLL_SECONDS, _ROLL_DELAY)
        self._shine(canvas, 0.4 + 0.5 * round(bump(share) * 2) / 2)
        shown = self.score - round(self.gain * (1 - ease_out(share)))
        self._write(canvas, number(shown), 1 + 0.15 * bump(share))


class CountUp(Readout, kw_only=True):
    """A number counts from 0 up to `total`, when its turn comes in the tally."""

    total: int
    written: Callable[[int], str]
    delay: float
    seconds: float
    shines: bool = False

    def paint(self, canvas: Canvas) -> None:
        share = canvas.progress(ArcadeCue.TALLY, self.seconds, self.delay)
        landing = canvas.progress(ArcadeCue.TALLY, 0.2, self.delay + self.seconds)
        if self.shines and share >= 1:
            self._shine(canvas, 0.5)
        if share >= 0:
            text = self.label if share >= 1 else self.written(round(self.total * share))
            self._write(canvas, text, 1 + 0.2 * bump(landing))
