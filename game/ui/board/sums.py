"""A line's sum is drawn as a gauge, which fills as the line is shaded and says what is to go."""

from pygame import Rect

from engine.rules.lines import LineState, Standing
from engine.rules.puzzle import Line
from game.text.formats import dotted, signed
from game.text.messages import say, say_count
from game.text.puzzles.broken import broken_headline
from game.text.puzzles.names import line_name
from game.ui.board.cells import shake
from game.ui.board.geometry import Geometry
from game.ui.board.state import BoardState, Cue
from game.ui.input.inputs import Point
from game.ui.paint import fonts, sprites
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.motion import bump
from game.ui.paint.theme import Colour, Face, Ink
from game.ui.tree.node import Node, Role, State

_POP_SECONDS, _FILL_SECONDS = 0.3, 0.4


class SumNode(Node):
    role = Role.SUM
    can_focus = False
    board: BoardState
    line: Line
    state: LineState | None  # None for a missing sum
    is_lit: bool = False

    def place_on(self, geometry: Geometry) -> None:
        self.rect, self._geometry = geometry.sum(self.line), geometry
        self._has_ring = geometry.has_rings
        self._is_turned = geometry.turns_sums and not self.line.is_row

    @property
    def _standing(self) -> Standing:
        if self.state is None:
            return Standing.PLAIN
        standing = self.state.standing
        is_told = self.board.settings.live_red or self.line in self.board.slide.broken
        return Standing.PLAIN if standing.is_broken and not is_told else standing

    def _total(self, state: LineState) -> str:
        bare = self.board.bare_sums
        return signed((bare.sum_of(self.line) or 0) if bare else state.total)

    @property
    def label(self) -> str:
        name, state = line_name(self.line), self.state
        if self.board.selects_weight:  # A listener finds a line's weight where its sum is.
            return say(
                "{line}: weight {weight}", line=name, weight=signed(self.line.crossing_weight)
            )
        if state is None:
            return say("{line}: no sum", line=name)
        total = self._total(state)
        if self.board.bare_sums and self._standing is not Standing.MET:
            bare = say("{line}: sum {total}", line=name, total=total)
            return dotted(bare, say("no way") if self._standing.is_broken else "")
        if self._standing.is_broken:
            return broken_headline(self.line, state)
        if self._standing is Standing.MET:
            return say("{line}: sum {total}, met", line=name, total=total)
        if (ways := self.board.way_counts.get(self.line)) is not None:
            return say_count("{line}: {count} way", "{line}: {count} ways", ways, line=name)
        return say(
            "{line}: sum {total}, {need} to go", line=name, total=total, need=signed(state.need)
        )

    @property
    def states(self) -> set[State]:
        facts = {
            State.MET: self._standing is Standing.MET,
            State.BROKEN: self._standing.is_broken,
            State.HINTED: self.line in self.board.slide.lines,
            State.WRONG: self.state is not None and self.line in self.board.slide.broken,
            State.DOUBTED: self.line in self.board.doubted,
            State.SELECTED: self.line == self.board.selected_sum,
        }
        return {state for state, holds in facts.items() if holds}

    def pose(self, canvas: Canvas) -> Pose:
        if self.board.is_won and self.board.colours:  # a picture is best seen alone
            return Pose(opacity=1 - max(canvas.progress(Cue.WON, 0.4, 0.8), 0))
        return shake(canvas, (Cue.BROKEN, self.id), min(self.rect.size) * 0.1)

    def paint(self, canvas: Canvas) -> None:
        state, standing = self.state, self._standing
        filled = canvas.glide((self.id, self.board.puzzle), share_made(state), _FILL_SECONDS)
        if self.line in self.board.doubted:
            self._paint_doubted(canvas)
        elif state is None:
            self._paint_sum(canvas, "–", canvas.ink(Ink.QUIET))
        elif standing is Standing.MET or self.board.is_won:
            self._paint_met(canvas, state)
        elif standing.is_broken or self.line in self.board.slide.broken:
            self._paint_broken(canvas, state)
        elif self.board.bare_sums:
            self._paint_gauge(canvas, 0)
            self._paint_sum(canvas, self._total(state), canvas.ink(Ink.TEXT))
        else:
            self._paint_gauge(canvas, filled)
            self._paint_plain_numbers(canvas, state)
        is_typed = self.line == self.board.selected_sum and not self.board.selects_weight
        if is_typed or self.line in self.board.slide.lines:
            out, radius = canvas.px(3), min(self.rect.size) // (2 if self._has_ring else 4)
            ring = self.rect.inflate(2 * out, 2 * out)
            canvas.box(ring, radius + out, None, canvas.ink(Ink.CURSOR), canvas.px(2.5))

    def _paint_gauge(self, canvas: Canvas, filled: float) -> None:
        theme, rect = canvas.theme, self.rect
        fill = theme.lit_well if self.is_lit else theme.well
        track = theme.edge if not theme.is_flat else theme.lit_well
        if self._has_ring:
            steps, line = round(filled * sprites.ARC_STEPS), max(3.0, rect.width * 0.068)
            track = theme.cross if theme.is_flat and not steps else track
            canvas.image(
                sprites.ring(rect.width, line, steps, theme.gauge, track, fill), rect.topleft
            )
            return
        radius = min(rect.size) // 4
        canvas.box(rect, radius, fill, theme.edge, 1)
        bar = Rect(rect.left + radius // 2, rect.bottom - 2, (rect.width - radius) * filled, 2)
        canvas.box(bar, 0, theme.gauge)

    def _paint_plain_numbers(self, canvas: Canvas, state: LineState) -> None:
        total, ink = signed(state.total), canvas.ink(Ink.TEXT)
        if (ways := self.board.way_counts.get(self.line)) is not None:
            (x, y), size = self._paint_sum(canvas, total, ink, has_note=True)
            colours, count = canvas.theme.faces[Face.CURSOR], str(ways)
            width = max(fonts.width_of(count, size, Boldness.BOLD) + size // 2, round(size * 1.2))
            chip = Rect(0, 0, width, round(size * 1.15)).move_to(center=(x, y))
            canvas.box(chip, chip.height // 2, colours.bottom)
            canvas.text(count, chip.center, size, colours.ink)
        elif self.board.settings.show_to_go and state.need != state.total:
            at, size = self._paint_sum(canvas, total, ink, has_note=True)
            self._write(canvas, signed(state.need), at, size, canvas.ink(Ink.GOLD), Boldness.BOLD)
        else:
            self._paint_sum(canvas, total, ink)

    def _paint_met(self, canvas: Canvas, state: LineState) -> None:
        colours = canvas.theme.faces[Face.MET]
        pop = bump(canvas.progress((Cue.MET, self.id), _POP_SECONDS))
        swell = round(pop * min(self.rect.size) * 0.03) * 4
        rect = self.rect.inflate(swell, swell)
        canvas.glow(self.rect, min(self.rect.size) // 3, colours.bottom, 0.3, is_round=True)
        if self._has_ring:
            canvas.image(sprites.disc(rect.width, colours.top, colours.bottom), rect.topleft)
        else:
            is_long = self.line.is_row or self._is_turned
            canvas.box(rect, min(rect.size) // (2 if is_long else 3), colours.bottom)
        at, size = self._paint_sum(canvas, self._total(state), colours.ink, has_note=True)
        canvas.icon(Glyph.TICK, at, size, colours.ink)

    def _paint_doubted(self, canvas: Canvas) -> None:
        colours, rect = canvas.theme.faces[Face.CURSOR], self.rect
        canvas.box(rect, min(rect.size) // (2 if self._has_ring else 4), colours.bottom)
        total = signed(self.state.total) if self.state else "–"
        at, size = self._paint_sum(canvas, total, colours.ink, has_note=True)
        canvas.text("?", at, size, colours.ink, Boldness.BLACK)

    def _paint_broken(self, canvas: Canvas, state: LineState) -> None:
        colours, rect = canvas.theme.faces[Face.BROKEN], self.rect
        canvas.key(rect, min(rect.size) // 10, colours, 0, 1)
        at, size = self._paint_sum(canvas, self._total(state), colours.ink, has_note=True)
        is_over = state.standing is Standing.OVER and not self.board.bare_sums
        why = say("{excess} over", excess=-state.need) if is_over else say("no way")
        size = fonts.fitted(why, size, Boldness.BOLD, round(rect.width * 0.86), smallest=0.5)
        if self._has_ring and size >= canvas.px(12):
            canvas.text(why, at, size, colours.ink)
        else:
            canvas.icon(Glyph.ALERT, at, min(rect.size) * 0.34, colours.ink)

    def _paint_sum(
        self, canvas: Canvas, total: str, colour: Colour, has_note: bool = False
    ) -> tuple[Point, int]:
        """Paint the sum, and return the place and the type size for a note beside it."""
        rect, side, size = self.rect, min(self.rect.size), self._geometry.sum_type
        (x, y), note_size = map(float, rect.center), round(size * 0.76)
        if self._has_ring:
            at, note, note_size = (x, y - side * 0.11), (x, y + side * 0.235), round(side * 0.27)
        elif self.line.is_row:
            at, note = (x - rect.width * 0.21, y), (x + rect.width * 0.25, y)
        elif self._is_turned:
            at, note = (x, y + rect.height * 0.21), (x, y - rect.height * 0.25)
        else:
            at, note = (x, y - rect.height * 0.2), (x, y + rect.height * 0.215)
        self._write(canvas, total, at if has_note else (x, y), size, colour, Boldness.BLACK)
        return note, note_size

    def _write(
        self, canvas: Canvas, number: str, at: Point, size: int, colour: Colour, weight: Boldness
    ) -> None:
        """Paint a number along the gauge, smaller if it would not fit."""
        room = self._geometry.sum_room
        if not (self.line.is_row or self._is_turned):
            room = min(room, round(self.rect.width * 0.92))
        write = canvas.text_upwards if self._is_turned else canvas.text
        write(number, at, fonts.fitted(number, size, weight, room, 0.5), colour, weight)


def share_made(state: LineState | None) -> float:
    """Return how full a gauge is. Where a total can come back down, going past empties it again."""
    if not (state and state.total):
        return 0
    to_go = state.need / state.total
    return min(max(1 - (abs(to_go) if state.has_minus else to_go), 0), 1)
