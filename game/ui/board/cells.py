"""A cell is drawn as a dark well, which becomes a lit key when it is shaded."""

from math import sin

from pygame import Rect

from engine.rules.puzzle import Cell, Mark
from game.text.formats import series, signed
from game.text.messages import say, translatable
from game.text.puzzles.names import cell_name
from game.ui.board.geometry import Geometry
from game.ui.board.state import BoardState, Cue
from game.ui.paint import fonts, sprites
from game.ui.paint.canvas import AT_REST, Canvas, Pose
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.motion import bump
from game.ui.paint.theme import Colour, Face, Ink, KeyColours, blend
from game.ui.tree.node import Node, Role, State

PRESS_SECONDS, SWEEP_SECONDS, COLOUR_DELAY = 0.13, 0.5, 0.85
_HOP_SECONDS, _SHAKE_SECONDS, _DEAL_SECONDS = 0.26, 0.35, 0.32
_LABELS = {
    (Mark.OPEN, False): translatable("{cell}: open"),
    (Mark.SHADED, False): translatable("{cell}: shaded"),
    (Mark.CROSSED, False): translatable("{cell}: crossed"),
    (Mark.SHADED, True): translatable("{cell}: shaded on trial"),
    (Mark.CROSSED, True): translatable("{cell}: crossed on trial"),
}


def shake(canvas: Canvas, cue: object, reach: float) -> Pose:
    share = canvas.progress(cue, _SHAKE_SECONDS)
    return Pose(across=round(reach * sin(share * 19) * (1 - share))) if share < 1 else AT_REST


class CellNode(Node):
    role = Role.CELL
    can_focus = False  # the board has focus, and its cursor says where
    board: BoardState
    cell: Cell
    weight: int = 0  # shown while its row or column is lit
    is_lit: bool = False
    is_hinted: bool = False

    def place_on(self, geometry: Geometry) -> None:
        self._geometry, self._tile = geometry, geometry.cells[self.cell]
        self.rect = geometry.cell_areas[self.cell]

    @property
    def label(self) -> str:
        """Name the cell, its mark and, on a twist, its weights, which its place does not tell."""
        position, puzzle, cell = self.board.position, self.board.puzzle, self.cell
        trial = position.trial[cell]
        name = say(
            _LABELS[position.marks[cell] or trial, bool(trial)], cell=cell_name(puzzle, cell)
        )
        if puzzle.is_classic:
            return name
        across, down = (signed(line.weight(cell)) for line in puzzle.lines_through(cell))
        worth = say("worth {across} to its row and {down} to its column", across=across, down=down)
        return series([name, worth])

    @property
    def states(self) -> set[State]:
        position, slide, cell = self.board.position, self.board.slide, self.cell
        mark = position.marks[cell] or position.trial[cell]
        facts = {
            State.SHADED: mark is Mark.SHADED,
            State.CROSSED: mark is Mark.CROSSED,
            State.TRIAL: bool(position.trial[cell]),
            State.SUPPOSED: cell in position.supposed,
            State.HINTED: cell in slide.ghosts,
            State.WRONG: cell in slide.wrong,
            State.SELECTED: cell == self.board.cursor,
        }
        return {state for state, holds in facts.items() if holds}

    def pose(self, canvas: Canvas) -> Pose:
        if self.board.is_won:
            hop = bump(canvas.progress(Cue.WON, _HOP_SECONDS, self._sweep_delay))
            return Pose(down=-round(hop * self._tile.height * 0.14))
        age = canvas.motion.age  # nearly every cell is at rest, which this tells most quickly
        if age(Cue.DEALT) < _DEAL_SECONDS:
            canvas.changes_in(0)
            dealt = canvas.progress(Cue.DEALT, 0.12, self._sweep_delay * 0.4)
            return Pose(opacity=max(dealt, 0) if self._is_blank else 1)
        if age(refusal := (Cue.REFUSED, self.id)) < _SHAKE_SECONDS:
            return shake(canvas, refusal, self._tile.width * 0.12)
        return AT_REST

    @property
    def _is_blank(self) -> bool:
        return not (self.board.position.marks[self.cell] or self.board.position.trial[self.cell])

    @property
    def _sweep_delay(self) -> float:
        puzzle = self.board.puzzle
        return SWEEP_SECONDS * sum(divmod(self.cell, puzzle.width)) / (puzzle.width + puzzle.height)

    def _is_swept(self, canvas: Canvas) -> bool:
        """Tell whether the wave that follows a win has reached this cell."""
        since_win = canvas.motion.age(Cue.WON)
        return since_win > self._sweep_delay + _HOP_SECONDS / 4

    def paint(self, canvas: Canvas) -> None:
        board, cell = self.board, self.cell
        if board.is_won and self._is_swept(canvas):
            self._paint_won(canvas)
            return
        mark, trial = board.position.marks[cell], board.position.trial[cell]
        ghost = board.slide.ghosts.get(cell)
        if mark is Mark.SHADED:
            sunk = self._paint_key(canvas, canvas.theme.faces[Face.SHADED], canvas.theme.motif)
            self._paint_weight(canvas, canvas.theme.shaded_weight, sunk - self._lip / 2)
        else:
            self._paint_well(canvas, is_dashed=bool(ghost or trial))
            if mark is Mark.CROSSED:
                self._paint_cross(canvas, canvas.theme.cross)
            elif ghost and ghost.mark:
                ink = Ink.GOLD if canvas.theme.is_flat else Ink.CURSOR  # blue is too near white
                self._paint_tentative(canvas, ghost.mark, ink, ghost.number == 1)
                self._paint_link_number(canvas, ghost.number)
            elif trial:
                self._paint_tentative(canvas, trial, Ink.ARCADE, cell in board.position.supposed)
            elif ghost:
                self._paint_outline(canvas, canvas.ink(Ink.CURSOR))
                canvas.icon(Glyph.HELP, self._tile.center, self._side(0.42), canvas.ink(Ink.CURSOR))
            elif self.weight:
                self._paint_weight(canvas, canvas.ink(Ink.TEXT if self.is_hinted else Ink.CURSOR))
        if cell in board.slide.wrong or canvas.progress((Cue.REFUSED, self.id), 0.6) < 1:
            self._paint_wrong(canvas)

    def _side(self, share: float) -> int:
        return round(self._tile.width * share)

    @property
    def _lip(self) -> int:
        return max(2, self._side(0.085))

    def _paint_key(self, canvas: Canvas, colours: KeyColours, motif: str = "") -> int:
        share, lip = canvas.progress((Cue.MARKED, self.id), PRESS_SECONDS), self._lip
        sunk = round(lip * (1 - share * share))
        side, radius, pen = self._tile.width, self._geometry.radius, canvas.theme.motif_colour
        key = sprites.patterned_key(side, radius, colours, lip, sunk, motif, pen)
        canvas.image(key, self._tile.topleft)
        return sunk

    def _paint_well(self, canvas: Canvas, is_dashed: bool) -> None:
        theme = canvas.theme
        fill = (
            theme.hinted_well if self.is_hinted else theme.lit_well if self.is_lit else theme.well
        )
        if self.board.pointed == self.cell:
            fill = blend(theme.lit_well, canvas.ink(Ink.CURSOR), 0.16)
        edge = theme.edge if theme.is_flat and not is_dashed else None
        canvas.box(self._tile, self._geometry.radius, fill, edge, 1)

    def _paint_weight(self, canvas: Canvas, colour: Colour, down: float = 0) -> None:
        if self.weight:
            at = (self._tile.centerx, self._tile.centery + down)
            text, size = signed(self.weight), self._geometry.weight_size
            canvas.text(text, at, fonts.fitted(text, size, Boldness.BOLD, self._side(0.92)), colour)

    def _paint_cross(self, canvas: Canvas, colour: Colour) -> None:
        swell = 1 + 0.35 * (1 - canvas.progress((Cue.MARKED, self.id), PRESS_SECONDS))
        size = max(self._side(0.34), min(canvas.px(14), self._side(0.55)))
        canvas.icon(Glyph.CROSS, self._tile.center, size * swell // 2 * 2, colour)

    def _paint_outline(self, canvas: Canvas, colour: Colour) -> None:
        canvas.box(self._tile, self._geometry.radius, None, colour, max(2, self._side(0.045)))

    def _paint_tentative(self, canvas: Canvas, mark: Mark, ink: Ink, is_supposed: bool) -> None:
        """Paint a trial's or a hint's mark: flagged if it is supposed, dashed if it follows."""
        colour, tile, radius = canvas.ink(ink), self._tile, self._geometry.radius
        if mark is Mark.SHADED:
            face = canvas.theme.faces[Face[ink.name]]
            core = tile.inflate(-2 * self._side(0.17), -2 * self._side(0.17))
            canvas.box(core, round(radius * 0.7), face.bottom)
            self._paint_weight(canvas, face.ink)
        else:
            self._paint_cross(canvas, colour)
            if self.weight and self._geometry.has_rings:  # a hint names the cell by its weight
                at = tile.inflate(-self._side(0.38), -self._side(0.38)).bottomright
                text, size = signed(self.weight), self._side(0.22)
                size = fonts.fitted(text, size, Boldness.BOLD, self._side(0.3))
                canvas.text(text, at, size, canvas.ink(Ink.TEXT))
        if is_supposed:
            self._paint_outline(canvas, colour)
            canvas.image(sprites.corner_flag(self._side(0.36), radius, colour), tile.topleft)
        else:
            line = max(1.3, tile.width * 0.03)
            canvas.image(sprites.dashed_box(tile.size, radius, colour, line), tile.topleft)

    def _paint_badge(self, canvas: Canvas, colours: KeyColours) -> tuple[Rect, int]:
        side = max(self._side(0.34), min(canvas.px(17), self._side(0.6)))
        badge = Rect(0, 0, side, side).move_to(topright=self._tile.move(1, -1).topright)
        canvas.image(sprites.disc(side, colours.top), badge.topleft)
        return badge, round(side * 0.74)

    def _paint_link_number(self, canvas: Canvas, number: int) -> None:
        if number:
            colours = canvas.theme.faces[Face.GOLD]
            badge, size = self._paint_badge(canvas, colours)
            canvas.text(str(number), badge.center, size, colours.ink)

    def _paint_wrong(self, canvas: Canvas) -> None:
        colours = canvas.theme.faces[Face.BROKEN]
        canvas.box(
            self._tile, self._geometry.radius, None, colours.bottom, max(2, self._side(0.08))
        )
        badge, size = self._paint_badge(canvas, colours)
        canvas.icon(Glyph.ALERT, badge.center, size * 0.85, colours.ink)

    def _paint_won(self, canvas: Canvas) -> None:
        theme, colours, radius = canvas.theme, self.board.colours, self._geometry.radius
        share = canvas.progress(Cue.WON, 0.2, COLOUR_DELAY + self._sweep_delay) if colours else 0
        if share < 1 and self.board.position.marks[self.cell] is Mark.SHADED:
            self._paint_key(canvas, theme.faces[Face.MET])
        else:
            edge = theme.edge if theme.is_flat and share <= 0 else None
            canvas.box(
                self._tile, radius, theme.picture_well if share > 0 else theme.won_well, edge, 1
            )
        if share > 0 and (colour := colours[self.cell]):
            closer = self._geometry.gap // 3 * 2
            canvas.box(
                self._tile.inflate(closer, closer), round(radius * 0.7), colour, opacity=share
            )
