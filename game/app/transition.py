"""How one screen, or one backdrop, gives way to the next."""

from typing import NamedTuple

from pygame import Surface

from game.ui.paint.canvas import Pose, Stamp
from game.ui.paint.motion import ease_out

PUSH_SECONDS = 0.3
_FADE_SECONDS, _FADE_STEPS = 0.24, 5  # blending a whole window is slow, so it is done few times


class Frame(NamedTuple):
    backdrop: Surface
    stamps: list[Stamp]


def _whole(image: Surface, opacity: float = 1) -> Stamp:
    whole = (0, 0, *image.size)
    return Stamp(image, whole, whole, round(255 * opacity), 0)


class Push(NamedTuple):
    """The new screen pushes the old one out, to the left or, going back, to the right."""

    old: Frame
    began: float
    direction: int

    def stamps(self, new: Frame, now: float) -> list[Stamp] | None:
        """None once it is over."""
        if (share := (now - self.began) / PUSH_SECONDS) >= 1:
            return None
        width = new.backdrop.width * self.direction
        across = round(width * (1 - ease_out(0.12 + share * 0.88)))
        leaving, coming = self.old.stamps, new.stamps
        if self.old.backdrop is not new.backdrop:
            leaving, coming = [_whole(self.old.backdrop), *leaving], [_whole(new.backdrop), *coming]
        return Pose(across - width).applied_to(leaving) + Pose(across).applied_to(coming)


class Fade(NamedTuple):
    """Of the backdrop alone, under a screen that stays."""

    old: Frame
    began: float

    def stamps(self, new: Frame, now: float) -> list[Stamp] | None:
        left = _FADE_STEPS - 1 - int((now - self.began) / _FADE_SECONDS * _FADE_STEPS)
        return [_whole(self.old.backdrop, left / _FADE_STEPS), *new.stamps] if left > 0 else None
