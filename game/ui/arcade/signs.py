"""The arcade has lights around the board, alarms and banners, and its name in bulbs."""

from pygame import SRCALPHA, Rect, Surface, transform

from game.modes.arcade.pacing import ARRIVING_SECONDS, CLEARED_SECONDS
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.heat import heat_colour
from game.ui.board.board import Board
from game.ui.board.cells import shake
from game.ui.paint import fonts, sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump, ease_out
from game.ui.paint.theme import Colour, Face, Ink, blend
from game.ui.tree.boxes import Box
from game.ui.tree.node import Node, Role

BANNER_SECONDS = 1.9
# A board is seen to be solved, and then warms, each in a later frame than its last shade's.
SOLVED_DELAY, _WARMING_SECONDS = 0.03, 0.35


class LitBoard(Box, kw_only=True):
    """Neon surrounds a board, which slides in, jumps when solved, and shakes at a mistake."""

    board: Board
    combo: int

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children, self.grow = [self.board], 1

    def paint(self, canvas: Canvas) -> None:
        heat = round(canvas.glide("board/heat", self.combo, _WARMING_SECONDS))
        if heat > 1:
            geometry, colour = self.board.geometry, heat_colour(canvas.theme, heat)
            out = min(canvas.px(1 + heat * 0.7), geometry.gap)  # clear of the sums
            _glow_around(canvas, geometry.plate, colour, 0.14 * heat)
            border = geometry.plate.inflate(2 * out, 2 * out)
            border.height += canvas.px(6)  # under the plate's shadow, as a lip
            canvas.box(border, geometry.radius + geometry.rim + out, colour)

    def pose(self, canvas: Canvas) -> Pose:
        if (arrived := canvas.progress(ArcadeCue.ARRIVED, ARRIVING_SECONDS)) < 1:
            away = self.clip.right - self.board.geometry.plate.left
            # The frame that deals a board is busy enough, so the next is the first to paint it.
            return Pose(across=round(away * (1 - arrived) ** 2), opacity=1 if arrived else 0)
        hop = bump(canvas.progress(ArcadeCue.CLEARED, CLEARED_SECONDS / 2, SOLVED_DELAY))
        return shake(canvas, ArcadeCue.SLIPPED, canvas.px(16))._replace(down=-canvas.px(9 * hop))


def _glow_around(canvas: Canvas, plate: Rect, colour: Colour, strength: float) -> None:
    """Light the four edges. One light under the whole plate would be slow to make and to add."""
    spread = canvas.px(22)
    across = plate.inflate(-2 * spread, 0).move_to(height=spread)
    down = plate.inflate(0, -2 * spread).move_to(width=spread)
    canvas.glows([across, across.move_to(bottom=plate.bottom)], spread, colour, strength)
    canvas.glows([down, down.move_to(right=plate.right)], spread, colour, strength)


@sprite
def _edge_light(size: tuple[int, int], colour: Colour, is_left: bool) -> Surface:
    row = Surface((size[0], 1), SRCALPHA)
    for x in range(size[0]):
        row.set_at((x, 0), (*colour, round(150 * (1 - x / size[0]) ** 2)))
    return transform.scale(transform.flip(row, not is_left, False), size)


class Alarm(Node):
    """The sides of the window burn red, and beat with each of the last seconds."""

    def paint(self, canvas: Canvas) -> None:
        red, rect = canvas.theme.faces[Face.BROKEN].bottom, self.rect
        strength = 1 - 0.55 * round(canvas.progress(ArcadeCue.TICKED, 0.6) * 8) / 8
        if canvas.theme.is_flat:
            for x in (rect.left, rect.right - canvas.px(6)):
                canvas.box(Rect(x, rect.top, canvas.px(6), rect.height), 0, red)
            return
        size = (rect.width // 10, rect.height)
        canvas.image(_edge_light(size, red, True), rect.topleft, strength)
        canvas.image(_edge_light(size, red, False), (rect.right - size[0], rect.top), strength)


class Sign(Node):
    role = Role.HEADING
    label: str


class Banner(Sign):
    """A banner that stays sweeps in from the side. Any other drops in from above, and leaves."""

    face: Face
    stays: bool = False

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px((100 if metrics.is_snug else 130) if self.stays else 0)

    def pose(self, canvas: Canvas) -> Pose:
        coming = 1 - ease_out(canvas.progress(ArcadeCue.BANNER, 0.25))
        if self.stays or canvas.motion.is_reduced:
            return Pose(across=round(canvas.clip.width * coming))
        going = max(canvas.progress(ArcadeCue.BANNER, 0.2, BANNER_SECONDS - 0.2), 0)
        return Pose(down=-round(self.rect.bottom * (coming + going**2)))

    def paint(self, canvas: Canvas) -> None:
        colours, rect = canvas.theme.faces[self.face], self.rect
        lip, side = canvas.px(5), rect.height
        canvas.image(sprites.key(rect.size, side // 4, colours, lip, canvas.px(2)), rect.topleft)
        y = rect.centery - lip / 2
        size = fonts.fitted(self.label, side // 2, Boldness.BLACK, rect.width - side, 0.5)
        canvas.text(self.label, (rect.centerx, y), size, colours.ink, Boldness.BLACK)
        half = fonts.width_of(self.label, size, Boldness.BLACK) / 2
        # Beside a board's total, arrowheads would read as greater than and less than.
        left, right = (
            (Glyph.SPARKLE,) * 2 if self.face is Face.GOLD else (Glyph.FORWARD, Glyph.BACK)
        )
        for place in range(4):
            out, opacity = half + side * (0.6 + 0.36 * place), 1 - place / 4
            if out > (rect.width - side) / 2:
                break
            for glyph, x in ((left, rect.centerx - out), (right, rect.centerx + out)):
                canvas.icon(glyph, (x, y), side * 0.45, colours.ink, opacity)


class Marquee(Sign):
    """A marquee shows a name in lights, with bulbs that chase around it."""

    def _size(self, metrics: Metrics) -> int:
        return metrics.px(28 if metrics.is_snug else 46)

    def natural_width(self, metrics: Metrics) -> int:
        size = self._size(metrics)
        return fonts.width_of(self.label, size, Boldness.BLACK) + 4 * size

    def height_for(self, width: int, metrics: Metrics) -> int:
        return round(self._size(metrics) * 1.9)

    def paint(self, canvas: Canvas) -> None:
        theme, rect, pink = canvas.theme, self.rect, canvas.ink(Ink.ARCADE)
        canvas.glow(rect, rect.height // 2, pink, 0.4)
        canvas.box(rect, rect.height // 4, theme.panel, pink, canvas.px(3))
        size = fonts.fitted(self.label, self._size(canvas.metrics), Boldness.BLACK, rect.width)
        canvas.text(self.label, rect.center, size, canvas.ink(Ink.TEXT), Boldness.BLACK)
        for x in (rect.left + size * 1.15, rect.right - size * 1.15):
            canvas.icon(Glyph.BOLT, (x, rect.centery), size * 0.8, theme.gauge)
        track = rect.inflate(-rect.height // 2, -round(rect.height * 0.28))
        count, step = max(track.width // (rect.height // 5), 1), int(canvas.drift() * 2.5)
        dim = blend(theme.panel, theme.gauge, 0.3)
        for place in range(count + 1):
            x = track.left + track.width * place / count
            for y, chase in ((track.top, place - step), (track.bottom, place + step)):
                bulb = sprites.disc(max(rect.height // 14, 3), dim if chase % 3 else theme.gauge)
                canvas.centred(bulb, (x, y))
