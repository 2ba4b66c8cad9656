"""Drawing what stands around a board: the sums and the weight rulers."""

from pygame import Rect

from engine.rules.lines import LineState, Standing
from engine.rules.puzzle import Line
from game.ui.board.geometry import Geometry
from game.ui.board.look import Look
from game.ui.board.motion import Motion
from game.ui.board.tiles import resized
from game.ui.fonts import Weight, width_of
from game.ui.painter import Painter
from game.ui.theme import Colour


class Margins:
    def __init__(self, painter: Painter, geometry: Geometry, look: Look, motion: Motion) -> None:
        self._painter, self._geometry, self._look, self._motion = painter, geometry, look, motion
        self._lit = look.pointed_lines

    def draw(self, states: dict[Line, LineState], standings: dict[Line, Standing]) -> None:
        for line in self._look.puzzle.lines:
            self._weight(line)
            self._sum(line, states.get(line), standings.get(line, Standing.PLAIN))

    def _weight(self, line: Line) -> None:
        painter, geometry, look = self._painter, self._geometry, self._look
        rect, theme = geometry.weight(line), painter.theme
        ink, weight = theme.quiet, Weight.REGULAR
        if line in self._lit:
            side = min(rect.size)
            painter.box(Rect(0, 0, side, side).move_to(center=rect.center), side, theme.cursor)
            ink, weight = theme.page, Weight.BOLD
        elif line in look.lit_lines:
            ink, weight = theme.cursor, Weight.BOLD
        painter.text(str(line.number), rect.center, geometry.weight_size, ink, weight)

    def _colours(
        self, line: Line, standing: Standing
    ) -> tuple[Colour, Colour | None, Colour | None]:
        """Ink, ground and border. Met and broken differ in shape too: a tick, and an outline."""
        theme, look = self._painter.theme, self._look
        lit = theme.cursor if line in self._lit else None
        if line == look.typing:
            return theme.cursor, theme.cursor_soft, theme.cursor
        if standing.is_broken:
            return theme.red, theme.red_soft, theme.red
        if standing is Standing.MET:
            return theme.teal, theme.teal_soft, theme.hint if line in look.page.lines else lit
        if line in look.page.lines:
            return theme.hint, theme.hint_soft, None
        if lit:
            return theme.cursor, theme.cursor_soft, None
        return (theme.text, theme.card, theme.outline) if look.typing else (theme.text, None, None)

    def _sum(self, line: Line, state: LineState | None, standing: Standing) -> None:
        painter, geometry, now = self._painter, self._geometry, self._painter.now
        rect = geometry.sum(line).move(round(self._motion.shake(line, now) * painter.pixels(5)), 0)
        ink, ground, border = self._colours(line, standing)
        if ground:
            pill = resized(rect, 1 + 0.12 * self._motion.swell(line, now))
            thickness = painter.pixels(2 if standing.is_broken or line == self._look.typing else 1)
            painter.box(pill, geometry.radius * 5 // 4, ground, border, thickness)
        if state is None:
            painter.text(
                "–",
                (rect.centerx, rect.centery - geometry.sum_size * 0.2),
                geometry.sum_size,
                painter.theme.quiet,
            )
            return
        total = str(state.total)
        size = _fitted(total, geometry.sum_size, Weight.BOLD, rect.width)
        if self._look.typing:
            painter.text(total, rect.center, size, ink, Weight.BOLD)
            return
        if line.is_row and geometry.notes_beside:
            outward = 1 if geometry.swap_sides else -1
            sum_at = (rect.centerx - outward * rect.width * 0.25, float(rect.centery))
            note_at = (rect.centerx + outward * rect.width * 0.23, float(rect.centery))
        else:
            sum_at = (rect.centerx, rect.centery - geometry.note_size * 0.62)
            note_at = (rect.centerx, rect.centery + geometry.sum_size * 0.54)
        painter.text(total, sum_at, size, ink, Weight.BOLD)
        if standing is Standing.MET:
            painter.icon("tick", note_at, geometry.note_size * 1.15, ink)
        elif note := self._note(state, standing):
            size = _fitted(note, geometry.note_size, Weight.MEDIUM, rect.width - painter.pixels(5))
            painter.text(note, note_at, size, ink if ground else painter.theme.quiet, Weight.MEDIUM)
        elif standing.is_broken:
            painter.icon("alert", note_at, geometry.note_size, ink)

    def _note(self, state: LineState, standing: Standing) -> str:
        in_words = self._geometry.is_roomy
        if not self._look.settings.show_to_go:
            return ""
        if state.need < 0:
            return f"{-state.need} over" if in_words else f"+{-state.need}"
        if standing.is_broken:
            return "no way" if in_words else ""
        if state.need == state.total:
            return ""
        return f"{state.need} to go" if in_words else f"({state.need})"


def _fitted(text: str, size: int, weight: Weight, width: int) -> int:
    while size > 6 and width_of(text, size, weight) > width:
        size -= 1
    return size
