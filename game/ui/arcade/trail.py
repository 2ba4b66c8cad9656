"""The trail shows an Expedition's boards in a row, with a guardian at the end of each act."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.arcade.emblems import EmblemImage
from game.ui.arcade.meters import Meter
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face, Ink

_PITCH, _HEIGHT = 48, 46


class Trail(Meter):
    own_height = _HEIGHT
    guardians: Sequence[str]  # This names each board's guardian, or is empty where it has none.
    here: int

    def __post_init__(self) -> None:
        super().__post_init__()
        self._emblems = {
            place: EmblemImage(name, _HEIGHT, face=Face.GOLD if place < self.here else Face.ARCADE)
            for place, name in enumerate(self.guardians)
            if name
        }
        self.children = list(self._emblems.values())

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(_PITCH * len(self.guardians))

    def _stop(self, place: int) -> tuple[int, int]:
        pitch = (self.rect.width - self.rect.height) / (len(self.guardians) - 1)
        return round(self.rect.left + self.rect.height / 2 + place * pitch), self.rect.centery

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect, side = rect, metrics.px(_HEIGHT)
        for place, emblem in self._emblems.items():
            emblem.is_lit = place == self.here
            emblem.place(Rect(0, 0, side, side).move_to(center=self._stop(place)), metrics)

    def paint(self, canvas: Canvas) -> None:
        theme, (left, y), last = canvas.theme, self._stop(0), len(self.guardians) - 1
        for end, colour in ((last, theme.cross), (self.here, theme.gauge)):
            line = Rect(left, y - canvas.px(1.5), self._stop(end)[0] - left, canvas.px(3))
            canvas.box(line, 0, colour)
        for place in range(last):
            colour = theme.gauge if place <= self.here else theme.cross
            canvas.centred(sprites.disc(2 * canvas.px(6.5), colour), self._stop(place))
        marker = sprites.ring(
            2 * canvas.px(13), canvas.px(4), 0, theme.gauge, theme.gauge, theme.well
        )
        canvas.centred(marker, self._stop(self.here))
        canvas.centred(sprites.disc(2 * canvas.px(6), canvas.ink(Ink.TEXT)), self._stop(self.here))
