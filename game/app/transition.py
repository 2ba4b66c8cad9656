"""This module animates how one screen, or one backdrop, gives way to the next."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.paint.canvas import Pose, Stamp
from game.ui.paint.motion import ease_out

PUSH_SECONDS = 0.3
_HEAD_START = 0.02  # The first frame of a push already moves, but has little that is new to draw.
_FADE_SECONDS, _FADE_STEPS = 0.24, 5  # Blending a whole window is slow, so steps are few.


class PaintedScreen(NamedTuple):
    """A painted screen is a backdrop and the sprites that are stamped over it."""

    backdrop: Surface
    stamps: list[Stamp]


def _whole(image: Surface, opacity: float = 1) -> Stamp:
    whole = (0, 0, *image.size)
    return Stamp(image, whole, whole, round(255 * opacity), 0)


class Push(NamedTuple):
    """The new screen pushes the old one out, to the left or, going back, to the right."""

    old: PaintedScreen
    began: float
    direction: int

    def _still_to_go(self, now: float) -> int:
        """Return how far to the right of its place the new screen is, in pixels."""
        share = _HEAD_START + (1 - _HEAD_START) * (now - self.began) / PUSH_SECONDS
        return round(self.old.backdrop.width * self.direction * (1 - ease_out(share)))

    def in_view(self, now: float) -> Rect:
        """Return where the window is at this moment, as the new screen sees it."""
        return self.old.backdrop.get_rect(left=-self._still_to_go(now))

    def showing(self, new: PaintedScreen, now: float) -> PaintedScreen | None:
        """Return what to show at this moment, or None once the push is over."""
        if now - self.began >= PUSH_SECONDS:
            return None
        width, across = new.backdrop.width * self.direction, self._still_to_go(now)
        leaving, coming = self.old.stamps, new.stamps
        if self.old.backdrop is not new.backdrop:
            leaving, coming = [_whole(self.old.backdrop), *leaving], [_whole(new.backdrop), *coming]
        stamps = Pose(across - width).applied_to(leaving) + Pose(across).applied_to(coming)
        return PaintedScreen(new.backdrop, stamps)


class Fade(NamedTuple):
    """The old backdrop fades into the new one, under a screen that stays."""

    old: PaintedScreen
    began: float

    def showing(self, new: PaintedScreen, now: float) -> PaintedScreen | None:
        if now == self.began:  # Whatever changed the backdrop has kept this frame busy enough.
            return PaintedScreen(self.old.backdrop, new.stamps)
        left = _FADE_STEPS - 1 - int((now - self.began) / _FADE_SECONDS * _FADE_STEPS)
        fading = _whole(self.old.backdrop, left / _FADE_STEPS)
        return PaintedScreen(new.backdrop, [fading, *new.stamps]) if left > 0 else None
