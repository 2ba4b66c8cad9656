"""These meters show a run's time, its race with a ghost, and its lives."""

from pygame import Rect

from game.ui.arcade.cues import ArcadeCue
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump, ease_out
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node, Role

_NOTCH = 60  # the seconds between notches, by which a change of scale is seen


class Meter(Node):
    role = Role.METER
    label: str


class TimeBar(Meter):
    """The bar shows the time left. A gain is pale before it fills, and a loss red."""

    seconds: float
    full: float
    change: float
    is_tense: bool

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(24 if metrics.is_snug else 30)

    def paint(self, canvas: Canvas) -> None:
        theme, rect = canvas.theme, self.rect
        canvas.box(rect, rect.height // 2, theme.well, theme.edge, canvas.px(2))
        inside = rect.inflate(-canvas.px(10), -canvas.px(10))
        full = canvas.glide((self.id, "full"), self.full, 0.4)
        settled = ease_out(canvas.progress(ArcadeCue.TIME_CHANGED, 0.5, 0.7))
        unsettled = self.change if canvas.motion.is_reduced else self.change * (1 - settled)
        solid, tip = sorted((self.seconds, self.seconds - unsettled))

        def reaching(seconds: float) -> Rect:
            width = round(inside.width * min(seconds / full, 1))
            return inside.move_to(width=max(width, inside.height) if seconds > 0 else 0)

        radius = inside.height // 2
        if unsettled:
            pale = canvas.ink(Ink.TEXT) if unsettled > 0 else theme.faces[Face.BROKEN].bottom
            canvas.box(reaching(tip), radius, pale)
        if (bar := reaching(solid)).width:
            face = theme.faces[Face.BROKEN if self.is_tense else Face.MET]
            step = 2 * inside.height  # its glow is slow to make, so it follows in steps
            halo = bar.move_to(width=max(bar.width // step * step, inside.height))
            canvas.glow(halo, inside.height, face.bottom, 0.3, is_round=True)
            colours = face._replace(edge=face.top if theme.glows else face.lip)
            canvas.image(sprites.key(bar.size, radius, colours, 0, 1), bar.topleft)
        for second in range(_NOTCH, round(min(full, self.full)), _NOTCH):
            x = inside.left + round(inside.width * second / full)
            notch = Rect(x, inside.top, canvas.px(2), inside.height)
            canvas.box(notch, 0, theme.well if second < tip else theme.edge)


class RaceBar(Meter):
    """The bar shows the score on its way to a goal, and where the ghost has got to."""

    own_height = 36
    share: float
    ghost_share: float | None

    def paint(self, canvas: Canvas) -> None:
        theme, thickness = canvas.theme, canvas.px(10)
        track = self.rect.inflate(-canvas.px(24), 0).move_to(height=thickness)
        track.bottom = self.rect.bottom
        canvas.box(track, thickness // 2, theme.well, theme.edge, canvas.px(1.5))
        if share := canvas.glide(self.id, min(self.share, 1), 0.7):
            filled = track.move_to(width=max(round(track.width * share), thickness))
            canvas.box(filled, thickness // 2, theme.gauge)
        if self.ghost_share is None:
            goal = (track.right - canvas.px(6), self.rect.top + canvas.px(12))
            canvas.icon(Glyph.TROPHY, goal, canvas.px(22), theme.gauge)
        else:
            along = canvas.glide((self.id, "ghost"), self.ghost_share, 0.5)
            x, colour = track.left + round(track.width * along), canvas.ink(Ink.CURSOR)
            canvas.icon(Glyph.GHOST, (x, self.rect.top + canvas.px(11)), canvas.px(25), colour)
            canvas.box(Rect(x - canvas.px(2), track.top, canvas.px(4), thickness), 1, colour)


class Lives(Meter):
    """Hearts show the lives. The first empty one fills as clean boards win it back."""

    lives: int
    most: int
    regained: float
    just_lost: int

    def _pitch(self, metrics: Metrics) -> int:
        return metrics.px(44 if metrics.is_snug else 62)

    def natural_width(self, metrics: Metrics) -> int:
        return self.most * self._pitch(metrics)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return round(self._pitch(metrics) * 0.84)

    def paint(self, canvas: Canvas) -> None:
        pitch, side, pink = self._pitch(canvas.metrics), self.rect.height, canvas.ink(Ink.ARCADE)
        for place in range(self.most):
            at = (self.rect.centerx + (place - (self.most - 1) / 2) * pitch, self.rect.centery)
            if place < self.lives:
                is_newest = place == self.lives - 1
                swell = 1 + 0.6 * bump(canvas.progress(ArcadeCue.LIFE_WON, 0.6)) if is_newest else 1
                core = Rect(0, 0, side // 2, side // 2).move_to(center=at)
                canvas.glow(core, side // 2, pink, 0.55, is_round=True)
                canvas.icon(Glyph.HEART, at, side * swell // 2 * 2, pink)
                continue
            canvas.icon(Glyph.EMPTY_HEART, at, side, canvas.ink(Ink.QUIET))
            if place == self.lives and self.regained:
                canvas.icon(Glyph.HEART, at, side * (0.1 + 0.75 * self.regained), pink)
            fallen = canvas.progress(ArcadeCue.SLIPPED, 0.8)
            if place < self.lives + self.just_lost and fallen < 1:
                below = (at[0], at[1] + 2 * side * fallen**2)
                red = canvas.ink(Ink.BROKEN)
                canvas.icon(Glyph.HEART, below, side * 1.2, red, 1 - fallen)
