"""A ruler shows the weights along one side of a board."""

from engine.rules.puzzle import Line
from game.text.formats import signed
from game.ui.board.geometry import Geometry
from game.ui.board.state import BoardState, Cue
from game.ui.paint import sprites
from game.ui.paint.canvas import AT_REST, Canvas, Pose
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node, Role


class WeightNode(Node):
    """This node shows what the cells of the line beside it add to the lines that cross it.

    A classic weight is a quiet number. Any other stands on a key, so that nobody overlooks it: a
    round key for a plus weight, and a square violet one for a minus weight.
    """

    role = Role.WEIGHT
    can_focus = False
    board: BoardState
    line: Line
    is_lit: bool = False

    def place_on(self, geometry: Geometry) -> None:
        self.rect, self._geometry = geometry.weight(self.line), geometry

    @property
    def label(self) -> str:
        return signed(self.line.crossing_weight) if self.line.crossing_weight else "–"

    def pose(self, canvas: Canvas) -> Pose:
        if self.board.is_won:
            return Pose(opacity=1 - max(canvas.progress(Cue.WON, 0.4, 0.4), 0))
        return AT_REST

    def paint(self, canvas: Canvas) -> None:
        if self.board.selects_weight and self.line == self.board.selected_sum:
            out = canvas.px(4)
            ring = self.rect.inflate(2 * out, 2 * out) if self._geometry.has_keys else self.rect
            canvas.box(ring, min(ring.size) // 3, None, canvas.ink(Ink.CURSOR), canvas.px(2.5))
        if self._geometry.has_keys:
            self._paint_key(canvas)
            return
        ink, size = canvas.ink(Ink.QUIET), self._geometry.weight_size
        if self.is_lit:
            colours = canvas.theme.faces[Face.CURSOR]
            canvas.centred(sprites.disc(round(size * 1.5), colours.bottom), self.rect.center)
            ink = colours.ink
        canvas.text(self.label, self.rect.center, size, ink)

    def _paint_key(self, canvas: Canvas) -> None:
        geometry, key, is_minus = self._geometry, self.rect, self.line.crossing_weight < 0
        face = Face.CURSOR if self.is_lit else Face.MINUS if is_minus else Face.PLAIN
        colours, side = canvas.theme.faces[face], min(key.size)
        lip, radius = side // 14, side // 7 if is_minus else side // 2
        canvas.key(key, radius, colours, lip, max(1.0, side / 28))
        write = canvas.text_upwards if geometry.turns_keys and not self.line.is_row else canvas.text
        write(self.label, (key.centerx, key.centery - lip // 2), geometry.key_type, colours.ink)
