"""Drawing a board's cells."""

from functools import lru_cache

from pygame import Rect, Surface

from engine.rules.puzzle import Cell, Mark
from game.model.explain import Ghost
from game.ui.board.geometry import Geometry
from game.ui.board.look import Look
from game.ui.board.motion import Motion
from game.ui.easing import ease_out, overshoot
from game.ui.fonts import Weight
from game.ui.painter import Painter
from game.ui.theme import Colour, Theme, blend

_CROSS = 0.4  # of a tile's side


def resized(rect: Rect, across: float, down: float | None = None) -> Rect:
    """Scaled about its middle by an even number of pixels, so that it does not tremble."""
    down = across if down is None else down
    if across == down == 1:
        return rect
    return rect.inflate(
        2 * round(rect.width * (across - 1) / 2), 2 * round(rect.height * (down - 1) / 2)
    )


@lru_cache(maxsize=16)
def _stamp(
    side: int, radius: int, fill: Colour, border: Colour | None, theme: Theme, scale: float
) -> Surface:
    picture = Surface((side, side)).convert()
    picture.fill(theme.card)
    Painter(picture, theme, scale, 0).box(picture.get_rect(), radius, fill, border)
    return picture


class Tiles:
    def __init__(self, painter: Painter, geometry: Geometry, look: Look, motion: Motion) -> None:
        self._painter, self._geometry, self._look, self._motion = painter, geometry, look, motion
        self._theme, self._now = painter.theme, painter.now

    def draw(self) -> None:
        painter, geometry, look, theme = self._painter, self._geometry, self._look, self._theme
        frame = geometry.grid.inflate(2 * geometry.rim, 2 * geometry.rim)
        painter.box(frame, geometry.radius + geometry.rim, theme.card, theme.outline)
        grounds, ripples = self._grounds(), self._motion.ripples(self._now)
        for cell, rect in enumerate(geometry.cells):
            ground = grounds.get(cell, theme.page)
            if look.is_won and (turned := self._motion.turned(cell, self._now)):
                self._won_tile(cell, rect, turned)
                continue
            if ripple := ripples.get(cell, 0):
                rect, ground = (
                    resized(rect, 1 - 0.12 * ripple),
                    blend(ground, theme.teal_soft, ripple),
                )
            if ghost := look.page.ghosts.get(cell):
                self._ghost(rect, ghost)
            else:
                self._tile(cell, rect, ground, ripple)
        self._weights_in_line()
        for cell in look.page.wrong:
            self._flag(geometry.cells[cell])
        if look.cursor is not None and not look.is_won:
            reach = max(2, geometry.gap // 2 + 1)
            ring = geometry.cells[look.cursor].inflate(2 * reach, 2 * reach)
            painter.box(
                ring, geometry.radius + reach, None, theme.cursor, min(reach, painter.pixels(3.4))
            )
        if look.is_won:
            self._sparks()

    def _grounds(self) -> dict[Cell, Colour]:
        look, theme = self._look, self._theme
        lit = () if look.page.lines or look.page.ghosts or look.page.broken else look.lit_lines
        tints = (
            ([look.typing] if look.typing else lit, theme.cursor_soft),
            (look.page.lines, theme.hint_soft),
            (look.page.broken, theme.red_soft),
        )
        return {cell: tint for lines, tint in tints for line in lines for cell in line.cells}

    def _tile(self, cell: Cell, rect: Rect, ground: Colour, ripple: float) -> None:
        painter, theme, radius = self._painter, self._theme, self._geometry.radius
        mark, pencilled = self._look.position.marks[cell], self._look.position.pencil[cell]
        arrived, before = self._motion.pop(cell, self._now)
        # A new mark starts most of its size, so that it shows plainly in the very next frame.
        grown = 0.62 + 0.38 * overshoot(arrived) if arrived < 1 else 1
        if mark is not Mark.SHADED or arrived < 1:
            pointed = cell == self._look.pointed_cell
            self._face(rect, radius, ground, theme.quiet if pointed else theme.outline)
        if mark is Mark.SHADED:
            self._face(resized(rect, grown), radius, blend(theme.shaded, theme.teal, ripple))
        elif mark is Mark.CROSSED:
            painter.icon(self._cross(rect), rect.center, rect.width * _CROSS * grown, theme.quiet)
        elif pencilled:
            name = "trial shade" if pencilled is Mark.SHADED else "trial cross"
            painter.icon(name, rect.center, rect.width * 0.94 * min(grown, 1), theme.cursor)
        elif arrived < 1 and before is Mark.SHADED:
            left = 1 - ease_out(arrived)
            painter.box(resized(rect, 0.6 * left), radius, blend(ground, theme.shaded, left * 0.6))

    def _face(self, rect: Rect, radius: int, fill: Colour, border: Colour | None = None) -> None:
        """Most tiles are at rest and alike, so those are stamped from one picture."""
        geometry, painter = self._geometry, self._painter
        side = geometry.pitch - geometry.gap
        if rect.size == (side, side) and radius == geometry.radius:
            painter.surface.blit(
                _stamp(side, radius, fill, border, painter.theme, painter.scale), rect
            )
        else:
            painter.box(rect, radius, fill, border)

    @staticmethod
    def _cross(rect: Rect) -> str:
        return "cross" if rect.width > 44 else "bold cross"

    def _ghost(self, rect: Rect, ghost: Ghost) -> None:
        painter, theme, geometry = self._painter, self._theme, self._geometry
        painter.box(
            rect,
            geometry.radius,
            theme.hint_soft,
            theme.hint,
            painter.pixels(2 if geometry.is_roomy else 1.4),
        )
        # In a small cell the mark moves out of its number's way.
        aside = round(rect.width * 0.13) if ghost.number and not geometry.is_roomy else 0
        mark = rect.move(-aside, aside)
        if ghost.mark is Mark.SHADED:
            painter.box(resized(mark, 0.46), geometry.radius * 2 // 3, theme.hint)
        elif ghost.mark is Mark.CROSSED:
            painter.icon("bold cross", mark.center, rect.width * 0.36, theme.hint)
        else:
            painter.icon("help", mark.center, rect.width * 0.5, theme.hint)
        if ghost.number:  # a disc, so that it is not taken for a weight
            side = round(geometry.note_size * 1.45)
            disc = Rect(0, 0, side, side).move_to(topright=rect.move(1, -1).topright)
            painter.box(disc, side, theme.text, theme.hint_soft)
            painter.text(
                str(ghost.number), disc.center, geometry.note_size, theme.page, Weight.BOLD
            )

    def _weights_in_line(self) -> None:
        """A hint speaks of "the 4", so the open cells of its line show their weights."""
        page, geometry = self._look.page, self._geometry
        lines = page.lines or (page.broken if page.ghosts else ())
        for weight, cell in enumerate(
            lines[0].cells if len(lines) == 1 and geometry.is_roomy else (), 1
        ):
            if not self._look.position.shown[cell]:
                rect = geometry.cells[cell]
                at = (rect.left + rect.width * 0.16, rect.top + rect.height * 0.16)
                ink = self._theme.hint if page.lines else self._theme.red
                self._painter.text(str(weight), at, geometry.note_size, ink, Weight.BOLD)

    def _flag(self, rect: Rect) -> None:
        painter, theme = self._painter, self._theme
        painter.box(
            rect,
            self._geometry.radius,
            None,
            theme.red,
            painter.pixels(3 if self._geometry.is_roomy else 2),
        )
        side = max(round(rect.width * 0.4), min(painter.pixels(13), rect.width * 2 // 3))
        flag = Rect(rect.right - side, rect.top, side, side)
        painter.box(flag, self._geometry.radius, theme.red)
        painter.icon("alert", flag.center, side * 0.7, theme.card)

    def _won_tile(self, cell: Cell, rect: Rect, turned: float) -> None:
        """The tile turns over like a card, and is teal on the other side."""
        theme, radius = self._theme, self._geometry.radius
        is_shaded = self._look.position.marks[cell] is Mark.SHADED
        if turned < 0.5:
            fill = theme.shaded if is_shaded else theme.page
            self._face(
                resized(rect, 1 - (2 * turned) ** 2, 1),
                radius,
                fill,
                None if is_shaded else theme.outline,
            )
            return
        if turned < 1:
            rect = resized(rect, overshoot(2 * turned - 1), 1)
        elif is_shaded and (hop := self._motion.hop(cell, self._now)):
            rect = resized(rect, 1 - 0.22 * hop)
            radius += round(hop * rect.width / 4)
        self._face(rect, radius, theme.teal if is_shaded else theme.teal_soft)

    def _sparks(self) -> None:
        theme, grid = self._theme, self._geometry.grid
        colours = (theme.hint, theme.teal, theme.cursor, blend(theme.hint, theme.hint_soft, 0.5))
        for spark in self._motion.sparks(self._now):
            side = 2 * round(self._painter.pixels(4 + spark.number % 4) * spark.size)
            centre = (
                grid.centerx + spark.across * grid.width,
                grid.centery + spark.down * grid.height,
            )
            rect = Rect(0, 0, side, side).move_to(center=centre).clamp(self._geometry.whole)
            self._painter.box(rect, side // 3, colours[spark.number % 4])
