"""The easel shows a drawing large, with the sums and weights of the board under the cursor."""

from collections.abc import Callable, Collection, Sequence

from pygame import Rect, Surface, Vector2

from engine.rules.puzzle import Cell, Mark
from game.modes.picture import Piece
from game.modes.studio.desk import Desk, Place
from game.modes.studio.fitting import Colours
from game.text.formats import signed
from game.ui.input.inputs import Point
from game.ui.paint import fonts, sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face, Ink, Theme, blend
from game.ui.studio.viewport import Viewport
from game.ui.tree.node import Drag, Node, Role

_MARGIN, _SNUG_MARGIN, _RIM, _BAR = 48, 32, 10, 6
_STRIP = 8  # Cells are drawn this many at a time, so a stroke redraws little.
_ROUNDED_FROM, _LEAST_TYPE = 26, 7  # Both are in pixels.


class Cursor(Node):
    """The cursor holds the focus, and tells a screen reader what is under it."""

    role = Role.LIST_ITEM
    takes_pointer = False
    label: str


class Easel(Node):
    takes_pointer = True
    desk: Desk
    viewport: Viewport
    cursor: Cursor
    boards: Sequence[Piece]
    doubts: Collection[Cell]
    settling: Collection[Cell]
    begin_stroke: Callable[[Place, bool], Drag]
    swaps_sides: bool

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children = [self.cursor]

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect = rect
        self._margin = metrics.px(_SNUG_MARGIN if metrics.is_snug else _MARGIN)
        self._fit_viewport()
        self.cursor.rect = self.viewport.rect_of(self.desk.cursor).clamp(rect)

    def _fit_viewport(self) -> None:
        room = self.rect.inflate(-2 * self._margin, -2 * self._margin)
        self.viewport.fit(room, self.desk.drawing.height, self.desk.drawing.width)

    def grab(self, at: Point, is_secondary: bool) -> Drag | None:
        """Draw on the cells. Around them, a drag works the scroll bars of a zoomed drawing."""
        viewport, last = self.viewport, Vector2(at)
        if viewport.opening.collidepoint(at):
            return self.begin_stroke(viewport.place_at(at), is_secondary)

        def pan(to: Point) -> None:
            speed = Vector2(viewport.whole.size).elementwise() / Vector2(viewport.opening.size)
            viewport.pan(*(Vector2(to) - last).elementwise() * speed)
            last.update(to)

        return Drag(pan) if viewport.steps else None

    def roll(self, at: Point, notches: int) -> bool:
        if notches:
            self.viewport.zoom(1 if notches > 0 else -1, at)
        return True

    def paint(self, canvas: Canvas) -> None:
        self._fit_viewport()  # Another layout may have used it since this one was made.
        theme, opening, outside = canvas.theme, self.viewport.opening, canvas.clip
        plate = opening.inflate(2 * canvas.px(_RIM), 2 * canvas.px(_RIM))
        canvas.box(plate, canvas.px(16), theme.plate, theme.edge, max(1.0, canvas.scale * 1.4))
        self._paint_bars(canvas)
        canvas.clip = outside.clip(opening)
        self._paint_cells(canvas)
        self._paint_doubts(canvas)
        canvas.clip = outside.clip(opening.inflate(canvas.px(6), canvas.px(6)))
        board = self._paint_guides(canvas)
        canvas.clip = outside
        if board:
            self._paint_numbers(canvas, board, plate)

    def _paint_cells(self, canvas: Canvas) -> None:
        desk, viewport, theme = self.desk, self.viewport, canvas.theme
        colours, width = desk.drawing.colours, desk.drawing.width
        if desk.shows_shading:
            shaded = theme.faces[Face.SHADED].bottom
            colours = tuple(shaded if m is Mark.SHADED else None for m in desk.drawing.shading)
        for row in range(desk.drawing.height):
            for column in range(0, width, _STRIP):
                rect = viewport.rect_of((row, column), 1, _STRIP)
                if rect.colliderect(viewport.opening):
                    strip = colours[row * width : (row + 1) * width][column : column + _STRIP]
                    canvas.image(_strip(strip, viewport.pitch, theme), rect.topleft)

    def _paint_doubts(self, canvas: Canvas) -> None:
        pitch, width = self.viewport.pitch, self.desk.drawing.width
        gold, dark = canvas.theme.faces[Face.GOLD].bottom, canvas.ink(Ink.ON_BRIGHT)
        for cell in self.doubts:
            centre = self.viewport.rect_of(divmod(cell, width)).center
            side = min(round(pitch * 0.8), max(pitch // 2, canvas.px(14)))
            canvas.centred(sprites.disc(side, dark), centre)
            canvas.text("?", centre, round(side * 0.75), gold)
        for cell in self.settling:
            centre = self.viewport.rect_of(divmod(cell, width)).center
            for span, line, colour in ((0.92, 0.15, dark), (0.86, 0.08, gold)):
                ring = sprites.ring(round(pitch * span), pitch * line, 0, colour, colour, None)
                canvas.centred(ring, centre)

    def _paint_guides(self, canvas: Canvas) -> Piece | None:
        """Paint the cuts between boards, the mirror and the cursor. Return the cursor's board."""
        viewport, ink, current = self.viewport, canvas.ink(Ink.CURSOR), None
        cursor, line = viewport.rect_of(self.desk.cursor), max(canvas.px(1), 1)
        for board in self.boards:
            puzzle = board.puzzle
            rect = viewport.rect_of((board.top, board.left), puzzle.height, puzzle.width)
            is_current = rect.contains(cursor)
            current = board if is_current else current
            if len(self.boards) > 1:
                for corner in (rect.topleft, rect.move(0, -line).bottomleft)[: 1 + is_current]:
                    canvas.box(Rect(corner, (rect.width, line)), 0, ink, opacity=0.5)
                for corner in (rect.topleft, rect.move(-line, 0).topright)[: 1 + is_current]:
                    canvas.box(Rect(corner, (line, rect.height)), 0, ink, opacity=0.5)
        if self.desk.is_mirrored:
            axis = viewport.opening.move_to(width=2 * line, centerx=viewport.whole.centerx)
            canvas.box(axis, 0, canvas.ink(Ink.ARCADE))
        thickness = canvas.px(4 if canvas.attention.focused == self.cursor.id else 2)
        ring = cursor.inflate(canvas.px(6), canvas.px(6))
        canvas.box(ring, ring.width // 6, None, ink, thickness)
        return current

    def _paint_numbers(self, canvas: Canvas, board: Piece, plate: Rect) -> None:
        viewport, puzzle, reach = self.viewport, board.puzzle, self._margin - canvas.px(_RIM)
        legible = min(viewport.pitch, canvas.px(12))
        size = min(round(self._margin * 0.42), max(round(viewport.pitch * 0.56), legible))
        frame, seen = plate.inflate(reach, reach), viewport.opening
        sums = {line: signed(puzzle.sum_of(line) or 0) for line in puzzle.lines}
        widest = max(fonts.width_of(text, size, Boldness.BOLD) for text in sums.values())
        for line in puzzle.lines if size >= _LEAST_TYPE else ():
            place = line.number - 1
            x, y = viewport.rect_of((board.top + place, board.left + place)).center
            if line.is_row and seen.top < y < seen.bottom:
                near, far = (frame.left, y), (frame.right, y)
            elif not line.is_row and seen.left < x < seen.right:
                near, far = (x, frame.top), (x, frame.bottom)
            else:
                continue
            if self.swaps_sides:
                near, far = far, near
            is_turned = not line.is_row and widest > viewport.pitch * 0.9
            write = canvas.text_upwards if is_turned else canvas.text
            write(sums[line], near, size, canvas.ink(Ink.TEXT))
            canvas.text(
                signed(line.crossing_weight), far, round(size * 0.85), canvas.ink(Ink.QUIET)
            )

    def _paint_bars(self, canvas: Canvas) -> None:
        whole, opening, bar = self.viewport.whole, self.viewport.opening, canvas.px(_BAR)
        across, down = opening.width / whole.width, opening.height / whole.height
        seen = Rect(
            opening.left + (opening.left - whole.left) * across,
            opening.top + (opening.top - whole.top) * down,
            opening.width * across,
            opening.height * down,
        )
        gap, ink = canvas.px(_RIM - _BAR) // 2, canvas.ink(Ink.QUIET)
        if across < 1:
            canvas.box(seen.move_to(height=bar, top=opening.bottom + gap), bar // 2, ink)
        if down < 1:
            canvas.box(seen.move_to(width=bar, left=opening.right + gap), bar // 2, ink)


@sprite
def _strip(colours: Colours, pitch: int, theme: Theme) -> Surface:
    """Draw some cells side by side. A blank one has a dot, which tells it from a like colour."""
    image, is_rounded = Surface((len(colours) * pitch, pitch)), pitch >= _ROUNDED_FROM
    image.fill(theme.plate)
    gap, dot = pitch // 40 + 1, max(pitch // 10, 1)
    is_day = not (theme.glows or theme.is_flat)  # An open cell is then as light as white paint.
    blank = blend(theme.well, theme.edge, 0.5) if is_day else theme.well
    for place, colour in enumerate(colours):
        cell = Rect(place * pitch, 0, pitch, pitch)
        if is_rounded:
            inside = cell.inflate(-gap, -gap)
            image.blit(sprites.box(inside.size, pitch // 9, colour or blank), inside)
        else:
            image.fill(colour or blank, cell if colour else cell.inflate(-1, -1))
        if not colour:
            speck = Rect(0, 0, dot, dot).move_to(center=cell.center)
            image.fill(blend(blank, theme.cross, 0.35), speck)
    return image
