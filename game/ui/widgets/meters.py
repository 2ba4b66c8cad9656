"""These meters show an amount, or that work is under way, with bars and steps."""

from collections.abc import Hashable

from pygame import Rect

from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import ease_out
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node, Role

_THICKNESS, _BUSY_PITCH = 8, 40


class Bar(Node):
    role = Role.METER
    own_height = _THICKNESS
    share: float
    face: Face = Face.MET

    def paint(self, canvas: Canvas) -> None:
        rect, theme = self.rect, canvas.theme
        track = theme.well if theme.glows else theme.plate
        canvas.box(rect, rect.height // 2, track, theme.edge if theme.is_flat else None, 1)
        if share := canvas.glide(self.id, min(self.share, 1)):
            filled = rect.move_to(width=max(round(rect.width * share), rect.height))
            canvas.box(filled, rect.height // 2, theme.faces[self.face].bottom)


class Busy(Node):
    """Four cells light in turn, during work whose end cannot be told."""

    role = Role.METER
    own_width = 4 * _BUSY_PITCH
    own_height = _BUSY_PITCH

    def paint(self, canvas: Canvas) -> None:
        lit, pitch = int(canvas.drift() * 2.5) % 4, self.rect.height
        for place in range(4):
            cell = Rect(self.rect.left + place * pitch, self.rect.top, pitch, pitch).scale_by(0.86)
            fill = canvas.theme.faces[Face.SHADED].bottom if place == lit else canvas.theme.edge
            canvas.box(cell, pitch // 5, fill)


class Steps(Node):
    """A little staircase is lit as far as the step `reached`."""

    role = Role.METER
    own_height = 16
    reached: int
    count: int
    label: str

    def natural_width(self, metrics: Metrics) -> int:
        return self.count * metrics.px(7)

    def paint(self, canvas: Canvas) -> None:
        rect, pitch = self.rect, self.rect.width // self.count
        for place in range(self.count):
            step = Rect(0, 0, pitch * 0.75, rect.height * (place + 1) / self.count)
            step.bottomleft = (rect.left + place * pitch, rect.bottom)
            canvas.box(step, 1, canvas.theme.gauge if place < self.reached else canvas.theme.cross)


class ParBar(Node):
    """A time runs as a bar towards the post that marks par, once the scene begins `cue`."""

    role = Role.METER
    own_height = 36
    seconds: float
    post: float
    label: str
    cue: Hashable = None

    def paint(self, canvas: Canvas) -> None:
        theme, thickness = canvas.theme, canvas.px(_THICKNESS)
        track = self.rect.move(0, thickness // 2).move_to(height=thickness)
        whole = max(self.post * 1.35, self.seconds)
        run = self.seconds / whole * ease_out(canvas.progress(self.cue, 0.7))
        canvas.box(track, thickness // 2, theme.well if theme.glows else theme.plate, theme.edge, 1)
        bar = track.move_to(width=max(round(track.width * run), thickness))
        canvas.box(bar, thickness // 2, theme.faces[Face.MET].bottom)
        post = Rect(
            track.left + track.width * self.post / whole, self.rect.top, canvas.px(3), 2 * thickness
        )
        canvas.box(post, 1, canvas.ink(Ink.ARCADE))
        at = (post.centerx, self.rect.bottom - thickness)
        canvas.text(self.label, at, canvas.px(14), canvas.ink(Ink.ARCADE), lean=self.post / whole)
