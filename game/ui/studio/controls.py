"""These are the Studio's small parts: a pot of colour, a drawing in miniature and a stepper."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.modes.picture import Colour
from game.modes.studio.fitting import Colours
from game.text.messages import say
from game.text.studio import colour_name
from game.ui.input.actions import Action
from game.ui.input.inputs import Point
from game.ui.paint import fonts, sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics, Space
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Row
from game.ui.tree.node import Callback, Drag, Node, Role
from game.ui.widgets.buttons import Button, paint_focus_ring
from game.ui.widgets.text import Type

POT_SIDE, _TRACK_HEIGHT = 38, 40


class Pot(Node):
    """A pot is one colour to choose."""

    role = Role.BUTTON
    own_width = POT_SIDE
    own_height = POT_SIDE
    colour: Colour

    @property
    def label(self) -> str:
        return colour_name(self.colour)

    def paint(self, canvas: Canvas) -> None:
        radius, inset = canvas.px(9), canvas.px(10 if self.is_selected else 2)
        if self.is_selected:
            canvas.box(self.rect, radius, None, canvas.ink(Ink.TEXT), canvas.px(3))
        inside = self.rect.inflate(-inset, -inset)
        canvas.box(inside, radius - inset // 2, self.colour, canvas.theme.edge, 1)
        paint_focus_ring(canvas, self, radius)


class DrawingView(Node):
    """This shows a drawing as large as its room allows, and is at least `height` tall."""

    role = Role.IMAGE
    across: int
    colours: Colours
    height: float
    label: str = ""

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(self.height)

    def paint(self, canvas: Canvas) -> None:
        room = self.rect.inflate(-canvas.px(12), -canvas.px(12))
        down = len(self.colours) // self.across
        pitch = max(min(room.width // self.across, room.height // down), 1)
        image = sprites.pixel_grid(self.colours, self.across, pitch)
        mount = image.get_rect(center=self.rect.center).inflate(canvas.px(12), canvas.px(12))
        canvas.box(mount if self.grow else self.rect, canvas.px(12), canvas.theme.picture_well)
        canvas.centred(image, self.rect.center)


class _Track(Node):
    """A track shows a number, which a drag along it changes."""

    role = Role.METER
    takes_pointer = True
    own_height = _TRACK_HEIGHT
    label: str
    value: int
    values: range
    show: Callable[[int], object]
    settle: Callback

    def grab(self, at: Point, is_secondary: bool) -> Drag:
        def slide(to: Point) -> None:
            share = min(max((to[0] - self.rect.left) / self.rect.width, 0), 1)
            self.show(self.values[round(share * (len(self.values) - 1))])

        slide(at)
        return Drag(slide, self.settle)

    def paint(self, canvas: Canvas) -> None:
        rect, kind, ink = self.rect, Type.TAG, canvas.ink(Ink.CURSOR)
        size = fonts.fitted(self.label, kind.size(canvas.metrics), kind.weight, rect.width)
        canvas.text(self.label, (rect.centerx, rect.top + canvas.px(9)), size, canvas.ink(Ink.TEXT))
        rail = Rect(rect.left, rect.bottom - canvas.px(14), rect.width, canvas.px(6))
        rail.inflate_ip(-canvas.px(16), 0)
        share = (self.value - self.values[0]) / (self.values[-1] - self.values[0])
        canvas.box(rail, rail.height // 2, canvas.theme.edge)
        canvas.centred(
            sprites.disc(canvas.px(16), ink), (rail.left + share * rail.width, rail.centery)
        )


def stepper(
    id: str,
    text: str,
    value: int,
    values: range,
    actions: tuple[Action, Action],
    show: Callable[[int], object],
    settle: Callback = lambda: None,
) -> Node:
    """Make a slider between a minus and a plus. `settle` is called when a change is complete."""

    def step_to(other: int) -> None:
        show(other)
        settle()

    def button(name: str, glyph: Glyph, other: int, id: str) -> Button:
        other = min(max(other, values[0]), values[-1])
        on_press = partial(step_to, other) if other != value else None
        return Button(name, glyph, shows_text=False, on_press=on_press, id=id)

    less = button(say("{name}: less", name=text), Glyph.MINUS, value - values.step, f"{id}/less")
    more = button(say("{name}: more", name=text), Glyph.PLUS, value + values.step, f"{id}/more")
    # The row takes the keys, since their names would not fit on the buttons.
    keys = {key: b.on_press for key, b in zip(actions, (less, more), strict=True) if b.on_press}
    track = _Track(text, value, values, show, settle, grow=1, is_news=True, id=id)
    return Row([less, track, more], Space.HAIR, actions=keys)


def size_steppers(
    names: tuple[str, str],
    size: tuple[int, int],
    values: range,
    resize: Callable[[int, int], object],
    settle: Callback = lambda: None,
) -> list[Node]:
    """Make the steppers of a width and a height. `resize` is given both, in that order."""
    (width, height), (across, down) = size, names
    sideways, upwards = (Action.NARROWER, Action.WIDER), (Action.SMALLER, Action.LARGER)
    return [
        stepper("width", across, width, values, sideways, lambda n: resize(n, height), settle),
        stepper("height", down, height, values, upwards, lambda n: resize(width, n), settle),
    ]
