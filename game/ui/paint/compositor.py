"""The compositor draws a frame's stamps on the window, but only where they have changed."""

from pygame import Rect, Surface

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
    image = stamp.image
    own = image.get_alpha()  # None for an opaque one, which 255 would make slow
    image.set_alpha(stamp.alpha)
    surface.blit(image, stamp.rect, stamp.source, stamp.blend)
    image.set_alpha(own)


def _merged(rects: list[Rect]) -> list[Rect]:
    """Return patches that cover the rectangles, joining those that touch."""
    patches: list[Rect] = []
    for rect in rects:
        while (touching := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touching))
        patches.append(rect)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
