"""The ribbon tells of a new award, in a place where it covers no board and no button."""

from collections.abc import Hashable

from pygame import Rect

from game.ui.album.keepsakes import AlbumEmblem, emblem_id
from game.ui.paint import fonts
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump, ease_out
from game.ui.paint.theme import Face, Ink
from game.ui.tree.floating import free_room
from game.ui.tree.node import Node, Role

_HEIGHTS, _SECONDS = (68, 48), 1.4
# Each sparkle is across and down from the emblem's middle, in its widths, and then its delay.
_SPARKLES = ((0.38, -0.3, 0.1), (-0.36, 0.28, 0.3), (-0.3, -0.34, 0.5), (0.36, 0.32, 0.65))


class Ribbon(Node):
    """A ribbon must be placed after the view that it lies over."""

    role = Role.TEXT
    over: Node
    award_id: str
    lines: tuple[str, str]
    cue: Hashable

    def __post_init__(self) -> None:
        super().__post_init__()
        self._emblem = AlbumEmblem(emblem_id(self.award_id), 0, face=Face.GOLD, id="emblem")

    @property
    def label(self) -> str:
        return "\n".join(self.lines)

    def place(self, rect: Rect, metrics: Metrics) -> None:
        sizes = [self._room(metrics.px(height)) for height in _HEIGHTS]
        room = free_room(self.over, sizes, metrics)
        self.rect = room or Rect(0, 0, 0, 0)  # With no room at all, it is only spoken.
        side = self.rect.height
        self._emblem.place(self.rect.move_to(width=side).scale_by(0.84), metrics)

    def _room(self, height: int) -> Rect:
        words = zip(self.lines, _sizes(height), strict=True)
        widest = max(fonts.width_of(line, size, Boldness.BOLD) for line, size in words)
        return Rect(0, 0, widest + height * 3 // 2, height)

    def paint(self, canvas: Canvas) -> None:
        if not (height := self.rect.height):
            return
        theme, emblem = canvas.theme, self._emblem.rect
        canvas.box(self.rect, height // 2, theme.panel, theme.gauge, canvas.px(2))
        self._emblem.paint(canvas)
        styles = zip(self.lines, _sizes(height), (Ink.GOLD, Ink.TEXT), (0.35, 0.69), strict=True)
        for line, size, ink, down in styles:
            at = (self.rect.left + height * 1.08, self.rect.top + height * down)
            canvas.text(line, at, size, canvas.ink(ink), lean=0)
        share = canvas.progress(self.cue, _SECONDS)
        for across, down, delay in _SPARKLES:
            at = emblem.move(across * height, down * height).center
            canvas.icon(Glyph.SPARKLE, at, height * 0.3 * bump((share - delay) / 0.35), theme.gauge)

    def pose(self, canvas: Canvas) -> Pose:
        return Pose(opacity=ease_out(5 * canvas.progress(self.cue, _SECONDS)))


def _sizes(height: int) -> tuple[int, int]:
    """Return the sizes of a ribbon's two lines."""
    return round(height * 0.32), round(height * 0.26)
