"""The combo stands in a ring, which burns down like a fuse until the combo is lost."""

from math import ceil, cos, pi, sin

from pygame import Rect

from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.heat import heat_colour
from game.ui.arcade.meters import Meter
from game.ui.board.cells import shake
from game.ui.input.inputs import Point
from game.ui.paint import fonts, sprites
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.fonts import Boldness
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump, ease_out
from game.ui.paint.theme import Colour, Ink

_GOLDEN = 0.618034  # its multiples spread evenly, and never line up


class ComboRing(Meter):
    combo: int
    most: int
    fuse: float
    multiplier: str
    caption: str
    units: float
    is_burning: bool

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(self.units)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(metrics.px(self.units), width)

    def pose(self, canvas: Canvas) -> Pose:
        return shake(canvas, ArcadeCue.COMBO_LOST, self.rect.height * 0.12)

    def paint(self, canvas: Canvas) -> None:
        theme, side, (x, y) = canvas.theme, min(self.rect.size), self.rect.center
        heat = round(canvas.glide((self.id, "heat"), self.combo, 0.25))
        colour, line = heat_colour(theme, heat), side * 0.075
        unlit = theme.lit_well if theme.is_flat else theme.edge
        square = Rect(0, 0, side, side).move_to(center=(x, y))
        canvas.glow(square, side // 3, colour, 0.14 * (heat - 1), is_round=True)
        self._paint_embers(canvas, side, colour)
        steps = ceil(canvas.glide(self.id, self.fuse, 0.2) * sprites.ARC_STEPS)
        canvas.centred(sprites.ring(side, line, steps, colour, unlit, theme.well), (x, y))
        if self.is_burning and steps:
            turn = steps / sprites.ARC_STEPS
            self._paint_spark(canvas, self._around(turn, (side - line) / 2), line)
        size = round(side * 0.42)
        lettering = fonts.drawn(self.multiplier, size, Boldness.BLACK, canvas.ink(Ink.TEXT))
        rose = canvas.progress(ArcadeCue.COMBO_ROSE, 0.4)
        if rose < 1:
            lettering = sprites.turned(lettering, 0, round(10 + 7 * bump(ease_out(rose))) / 10)
        canvas.centred(lettering, (x, y - side * 0.08))
        small = fonts.fitted(
            self.caption, max(round(side * 0.1), canvas.px(13)), Boldness.BOLD, side
        )
        canvas.text(self.caption, (x, y + side * 0.17), small, canvas.ink(Ink.QUIET))
        for step in range(self.most):
            lamp = heat_colour(theme, step + 1) if step < self.combo else unlit
            at = (x + (step - (self.most - 1) / 2) * side * 0.075, y + side * 0.3)
            canvas.centred(sprites.disc(round(side * 0.05), lamp), at)

    def _around(self, turn: float, radius: float) -> Point:
        x, y = self.rect.center
        return x + radius * sin(2 * pi * turn), y - radius * cos(2 * pi * turn)

    def _paint_spark(self, canvas: Canvas, at: Point, line: float) -> None:
        gold, size = canvas.theme.gauge, round(line * 1.3)
        canvas.glow(Rect(0, 0, size, size).move_to(center=at), size * 2, gold, 1, is_round=True)
        canvas.centred(sprites.disc(size, (255, 255, 255), gold), at)
        for place in range(0 if canvas.motion.is_reduced else 5):
            flights, share = divmod(canvas.drift() * 2.2 + place / 5, 1)
            angle, out = 2 * pi * _GOLDEN * (flights * 5 + place), line * (0.7 + 1.6 * share)
            chip = sprites.disc(max(2, round(line * 0.4 * (1 - share))), gold)
            canvas.centred(chip, (at[0] + out * cos(angle), at[1] + out * sin(angle)))

    def _paint_embers(self, canvas: Canvas, side: int, colour: Colour) -> None:
        count = 0 if canvas.motion.is_reduced else 7 * max(self.combo - 2, 0)
        for place in range(count):
            flights, share = divmod(canvas.drift() * (0.5 + place % 4 * 0.12) + place * 0.37, 1)
            x, y = self._around(_GOLDEN * (place + 7 * flights), side * (0.46 + 0.2 * share))
            size = max(2, round(side * (0.035 + place % 3 * 0.014) * (1 - share**2)))
            chip = sprites.box((size, size), size // 3, colour if place % 3 else canvas.theme.gauge)
            canvas.centred(chip, (x, y - side * 0.16 * share**2))
