"""These nodes draw a gamepad, its buttons, and a legend of what they do on this screen."""

from pygame import Surface

from game.text.messages import say, translatable
from game.ui.input.actions import Action
from game.ui.paint import fonts, sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.pad_glyphs import HEIGHT, glyph_width, paint_glyph
from game.ui.paint.theme import Colour, Face, Ink, KeyColours
from game.ui.tree.node import Node, Role
from game.ui.widgets.text import Type

_LEGEND_HEIGHT, _BESIDE_GLYPH, _BETWEEN = 32, 6, 22
_DIAGRAM_SIZE = (320, 236)
_OUTLINE = (
    "M84 54h152c34 0 54 16 62 48l18 78c10 46-38 62-62 28l-16-22H82l-16 22"
    "c-24 34-72 18-62-28l18-78c8-32 28-48 62-48z"
)
_PLACES = {
    "LT": (82, 13),
    "LB": (82, 40),
    "RT": (238, 13),
    "RB": (238, 40),
    "L3": (80, 102),
    "Up": (118, 152),
    "R3": (194, 154),
    "View": (140, 92),
    "Menu": (176, 92),
    "Y": (238, 81),
    "X": (215, 104),
    "B": (261, 104),
    "A": (238, 127),
}
_STICKS = ("L3", "Up", "R3")
_AT_THE_BOARD = {
    Action.TAP_SHADE: translatable("Shade"),
    Action.TAP_CROSS: translatable("Cross"),
    Action.LOWER_SUM: translatable("Lower"),
    Action.RAISE_SUM: translatable("Higher"),
}


class PadDiagram(Node):
    role = Role.IMAGE
    own_width = _DIAGRAM_SIZE[0]
    own_height = _DIAGRAM_SIZE[1]

    def paint(self, canvas: Canvas) -> None:
        theme, (left, top) = canvas.theme, self.rect.topleft
        canvas.image(_body(self.rect.size, theme.faces[Face.CURSOR], theme.well), (left, top))
        for button, (x, y) in _PLACES.items():
            paint_glyph(canvas, button, (left + canvas.px(x), top + canvas.px(y)))


@sprite
def _body(size: tuple[int, int], colours: KeyColours, hollow: Colour) -> Surface:
    lip, hollows = sprites.ink(colours.lip), ((*_PLACES[name], 23) for name in _STICKS)
    body = (
        sprites.gradient(colours.top, colours.bottom, 50, 220)
        + f'<path d="{_OUTLINE}" transform="translate(0 9)" fill="{lip}"/>'
        + f'<path d="{_OUTLINE}" fill="url(#g)"/>'
        + "".join(
            f'<circle cx="{x}" cy="{y}" r="{r}" fill="{sprites.ink(hollow)}"/>'
            for x, y, r in (*hollows, (238, 104, 39))
        )
    )
    return sprites.from_svg(body, *size, "0 0 {} {}".format(*_DIAGRAM_SIZE))


class PadButton(Node):
    role = Role.IMAGE
    own_height = HEIGHT
    button: str

    @property
    def label(self) -> str:
        """Return the button's name, or nothing for a stick, which has none printed on it."""
        return "" if self.button in (Action.UP.pad, Action.PAGE_DOWN.pad) else self.button

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(glyph_width(self.button))

    def paint(self, canvas: Canvas) -> None:
        paint_glyph(canvas, self.button, self.rect.center)


class PadLegend(Node):
    """The legend lists the pad's actions that no button on the screen stands for."""

    own_height = _LEGEND_HEIGHT
    view: Node

    def entries(self, focused: str) -> dict[Action, str]:
        nodes = [*self.view.walk()]
        if not (board := next((node for node in nodes if node.keeps_focus), None)):
            return {Action.TAP: say("Choose")}
        if board.id != focused:
            return {Action.TAP: say("Choose"), Action.TO_BUTTONS: say("Back to the board")}
        offered = {action for node in board.self_and_ancestors() for action in node.actions or ()}
        own = {action: say(_AT_THE_BOARD[action]) for action in _AT_THE_BOARD if action in offered}
        return {**own, **(board.pad_legend or {}), Action.TO_BUTTONS: say("Go to the buttons")}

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
