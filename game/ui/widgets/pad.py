"""A gamepad on the screen: one of its buttons, and the line that says what they do here."""

from game.text.messages import later, say
from game.ui.input.actions import Action
from game.ui.paint import fonts
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.pad_glyphs import HEIGHT, glyph_width, paint_glyph
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node, Role
from game.ui.widgets.text import Type

_LEGEND_HEIGHT, _BESIDE_GLYPH, _BETWEEN = 32, 6, 22
_AT_THE_BOARD = {
    Action.TAP_SHADE: later("Shade"),
    Action.TAP_CROSS: later("Cross"),
    Action.LOWER_SUM: later("Lower"),
    Action.RAISE_SUM: later("Higher"),
}


class PadButton(Node):
    role = Role.IMAGE
    button: str

    @property
    def label(self) -> str:
        """A stick has nothing printed on it."""
        return "" if self.button in (Action.UP.pad, Action.PAGE_DOWN.pad) else self.button

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(glyph_width(self.button))

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        paint_glyph(canvas, self.button, self.rect.center)


class PadLegend(Node):
    """For what no button on the screen stands for."""

    view: Node

    def entries(self, focused: str) -> dict[Action, str]:
        nodes = [*self.view.walk()]
        if not (board := next((node for node in nodes if node.holds_focus), None)):
            return {Action.TAP: say("Choose")}
        if board.id != focused:
            return {Action.TAP: say("Choose"), Action.TO_BUTTONS: say("Back to the board")}
        offered = {action for node in board.lineage() for action in node.actions or ()}
        own = {action: say(_AT_THE_BOARD[action]) for action in _AT_THE_BOARD if action in offered}
        return {**own, Action.TO_BUTTONS: say("Go to the buttons")}

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(_LEGEND_HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.rect, 0, canvas.theme.panel)
        size, weight = Type.TAG.size(canvas.metrics), Type.TAG.weight
        right, y = self.rect.right - canvas.px(_BETWEEN), self.rect.centery
        for action, words in reversed(self.entries(canvas.attention.focused).items()):
            canvas.text(words, (right, y), size, canvas.ink(Ink.TEXT), weight, lean=1)
            right -= fonts.width_of(words, size, weight) + canvas.px(_BESIDE_GLYPH)
            width = canvas.px(glyph_width(action.pad))
            paint_glyph(canvas, action.pad, (right - width / 2, y))
            right -= width + canvas.px(_BETWEEN)
