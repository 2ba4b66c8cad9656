"""The compositor draws a frame's stamps on the window, but only where they have changed."""

from pygame import BLEND_RGBA_MULT, SRCALPHA, Rect, Surface

from game.ui.paint.canvas import Stamp

_MOST_PATCHES = 300


class Compositor:
    def __init__(self) -> None:
        self._shown: set[Stamp] = set()
        self._backdrop: Surface | None = None

    def forget(self) -> None:
        """Draw everything next time, because something else has drawn on the window."""
        self._backdrop = None

    def draw(self, surface: Surface, backdrop: Surface, stamps: list[Stamp]) -> bool:
        """Bring the surface up to date, and return whether anything changed."""
        wanted = set(stamps)
        if backdrop is self._backdrop and not wanted.isdisjoint(self._shown):
            patches = _merged([Rect(stamp.rect) for stamp in wanted ^ self._shown])
        else:
            patches = [surface.get_rect()]
        self._shown, self._backdrop = wanted, backdrop
        rects = [Rect(stamp.rect) for stamp in stamps] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(backdrop, patch, patch)
            for index in patch.collidelistall(rects):
                if (stamp := stamps[index]).alpha == 255:
                    surface.blit(stamp.image, stamp.rect, stamp.source, stamp.blend)
                else:
                    _blit_faded(surface, stamp)
        surface.set_clip(None)
        return bool(patches)


def _blit_faded(surface: Surface, stamp: Stamp) -> None:
    image, shown = stamp.image, surface.get_clip().clip(stamp.rect)
    if not shown:  # It has slid out of the window.
        return
    if image.get_flags() & SRCALPHA:  # Fading a copy is three times as quick as a fading blit.
        across, down = stamp.source[0] - stamp.rect[0], stamp.source[1] - stamp.rect[1]
        faint = image.subsurface(shown.move(across, down)).copy()
        faint.fill((255, 255, 255, stamp.alpha), special_flags=BLEND_RGBA_MULT)
        surface.blit(faint, shown, special_flags=stamp.blend)
    else:
        image.set_alpha(stamp.alpha)
        surface.blit(image, stamp.rect, stamp.source, stamp.blend)
        image.set_alpha(None)


def _merged(rects: list[Rect]) -> list[Rect]:
    """Return patches that cover the rectangles, joining those that touch."""
    patches: list[Rect] = []
    for rect in rects:
        while (touching := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touching))
        patches.append(rect)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
