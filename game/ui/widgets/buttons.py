"""Buttons and tiles are drawn as keys, which stand on a lip and sink when pressed."""

from pygame import Rect

from game.ui.input.actions import Action, key_label
from game.ui.paint import fonts
from game.ui.paint.canvas import AT_REST, Canvas, Pose
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Metrics, Space
from game.ui.paint.motion import bump
from game.ui.paint.pad_glyphs import paint_glyph
from game.ui.paint.theme import Face, Ink, blend
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Callback, Node, Role
from game.ui.widgets.graphics import Pictogram
from game.ui.widgets.text import Type

PRESS_SECONDS = 0.12
_HEIGHT, _LARGE_HEIGHT, _STACKED_HEIGHT, _LEAST = 52, 64, 72, 47
_LIP, _RADIUS, _ICON, _SQUEEZED_PAD = 5, 15, 21, 4
_CAP_TYPE = 12
_DISABLED = Pose(opacity=0.45)


def paint_focus_ring(canvas: Canvas, node: Node, radius: int) -> None:
    if canvas.attention.focused == node.id:
        out = canvas.px(5)
        ring = node.rect.inflate(2 * out, 2 * out)
        canvas.box(ring, radius + out, None, canvas.ink(Ink.CURSOR), canvas.px(3))


def icons_of(node: Node, metrics: Metrics) -> list[Rect]:
    """Return the places of the icons on a key."""
    if isinstance(node, Button):
        return [node.icon_rect(metrics)] if node.glyph else []
    return [each.square for each in node.walk() if isinstance(each, Pictogram)]


def key_cap_rect(node: Node, label: str, metrics: Metrics) -> Rect:
    """Place a shortcut's cap on a key's corner, raised as far as it takes to clear any icon."""
    width = fonts.width_of(label, metrics.px(_CAP_TYPE), Boldness.BOLD) + metrics.px(10)
    cap = Rect(0, 0, width, metrics.px(17))
    cap.topright = (node.rect.right + metrics.px(2), node.rect.top - metrics.px(6))
    for icon in icons_of(node, metrics):
        if cap.colliderect(kept_clear := icon.inflate(metrics.px(4), metrics.px(4))):
            cap.bottom = kept_clear.top
    return cap


def paint_key_cap(canvas: Canvas, node: Node) -> None:
    """Paint a node's shortcut on its corner, once the keyboard or a gamepad is in use."""
    if not (canvas.attention.shows_keys and node.action and node.on_press):
        return
    if canvas.attention.lettering:
        if node.action.pad:
            corner = (node.rect.right - canvas.px(9), node.rect.top + canvas.px(4))
            paint_glyph(canvas, node.action.pad, corner)
    elif (label := key_label(node.action.keys[0])) != node.label:
        size, cap = canvas.px(_CAP_TYPE), key_cap_rect(node, label, canvas.metrics)
        canvas.box(cap, canvas.px(6), canvas.theme.well, canvas.ink(Ink.QUIET), 1)
        canvas.text(label, cap.center, size, canvas.ink(Ink.TEXT))


def _sunk(canvas: Canvas, node: Node) -> int:
    depth = canvas.px(_LIP) - 1
    if canvas.attention.pressed == node.id:
        return depth
    share = canvas.progress(("press", node.id), PRESS_SECONDS)
    return round(depth * bump(0.5 + share / 2)) if share < 1 else 0


def _paint_key(canvas: Canvas, node: Node, face: Face, radius: int) -> None:
    theme, colours = canvas.theme, canvas.theme.faces[face]
    if canvas.attention.pointed == node.id and node.on_press:
        toward = canvas.ink(Ink.CURSOR) if face is Face.PLAIN else (255, 255, 255)
        top, bottom = (blend(shade, toward, 0.16) for shade in colours[:2])
        colours = colours._replace(top=top, bottom=bottom)
    line = canvas.px(2) if theme.is_flat else max(1.0, canvas.scale * 1.4)
    canvas.key(node.rect, radius, colours, canvas.px(_LIP), line, _sunk(canvas, node))
    paint_focus_ring(canvas, node, radius)


class Button(Node):
    """A button is a key with a label or an icon. With no `on_press` it is disabled."""

    role = Role.BUTTON
    text: str
    glyph: Glyph | None = None
    face: Face = Face.PLAIN
    is_large: bool = False
    is_stacked: bool = False  # its glyph stands over a small label
    shows_text: bool = True

    @property
    def label(self) -> str:
        return self.text

    @property
    def _type(self) -> Type:
        if self.is_stacked:
            return Type.TAG
        return Type.HEADING if self.is_large else Type.LABEL

    def natural_width(self, metrics: Metrics) -> int:
        if not self.shows_text:
            return self.height_for(0, metrics)
        text = fonts.width_of(self.text, self._type.size(metrics), Boldness.BOLD)
        if self.is_stacked:
            return max(text + metrics.px(10), metrics.px(_LEAST))
        padded = text + 2 * metrics.space(Space.LARGE) + self._glyph_room(metrics)
        return max(padded, metrics.px(_LEAST))

    def least_width(self, metrics: Metrics) -> int:
        slack = 2 * (metrics.space(Space.LARGE) - metrics.px(_SQUEEZED_PAD))
        is_padded = self.shows_text and not self.is_stacked
        return max(self.natural_width(metrics) - (slack if is_padded else 0), metrics.px(_LEAST))

    def height_for(self, width: int, metrics: Metrics) -> int:
        if self.is_stacked:
            return metrics.px(_HEIGHT + 4 if metrics.is_snug else _STACKED_HEIGHT)
        if metrics.is_snug:
            return metrics.px(_LEAST)
        return metrics.px(_LARGE_HEIGHT if self.is_large else _HEIGHT)

    def _glyph_room(self, metrics: Metrics) -> int:
        return metrics.px(_ICON + 8) if self.glyph and not self.is_stacked else 0

    def _text_room(self, metrics: Metrics) -> int:
        return self.rect.width - metrics.px(8) - self._glyph_room(metrics)

    def _size(self, metrics: Metrics) -> int:
        size, smallest = self._type.size(metrics), 0.7 if metrics.has_small_type else 0.62
        return fonts.fitted(self.text, size, Boldness.BOLD, self._text_room(metrics), smallest)

    def is_cut(self, metrics: Metrics) -> bool:
        width = fonts.width_of(self.text, self._size(metrics), Boldness.BOLD)
        return self.shows_text and width > self._text_room(metrics)

    def _content_left(self, metrics: Metrics) -> float:
        text = fonts.width_of(self.text, self._size(metrics), Boldness.BOLD)
        return self.rect.centerx - (text + self._glyph_room(metrics)) / 2

    def icon_rect(self, metrics: Metrics) -> Rect:
        face = self.rect.move_to(height=self.rect.height - metrics.px(_LIP))
        icon = Rect(0, 0, metrics.px(_ICON), metrics.px(_ICON)).move_to(center=face.center)
        if not self.shows_text:
            return icon
        if self.is_stacked:
            side = round(face.height * 0.39)
            return Rect(0, 0, side, side).move_to(center=face.move(0, -face.height * 0.17).center)
        return icon.move_to(left=round(self._content_left(metrics)))

    def paint(self, canvas: Canvas) -> None:
        face = Face.CURSOR if self.is_selected and self.face is Face.PLAIN else self.face
        face = face if self.on_press else Face.PLAIN
        _paint_key(canvas, self, face, canvas.px(_RADIUS))
        ink, height = canvas.theme.faces[face].ink, self.rect.height - canvas.px(_LIP)
        x, y = self.rect.centerx, self.rect.top + height / 2 + _sunk(canvas, self)
        metrics, size = canvas.metrics, self._size(canvas.metrics)
        if self.glyph:
            icon = self.icon_rect(metrics).move(0, _sunk(canvas, self))
            canvas.icon(self.glyph, icon.center, icon.width, ink)
        if self.glyph and self.is_stacked and self.shows_text:
            canvas.text(self.text, (x, y + height * 0.25), size, ink)
        elif self.shows_text or not self.glyph:
            left = self._content_left(metrics) + self._glyph_room(metrics)
            canvas.text(self.text, (left, y), size, ink, lean=0)
        paint_key_cap(canvas, self)

    def pose(self, canvas: Canvas) -> Pose:
        return AT_REST if self.on_press else _DISABLED


def action_button(
    text: str,
    action: Action,
    on_press: Callback | None,
    glyph: Glyph | None = None,
    face: Face = Face.PLAIN,
    *,
    is_selected: bool = False,
    id: str = "",
) -> Button:
    """Make a button that an action's keys also press. With no id, it takes the action's name."""
    id = id or action.name.lower()
    return Button(
        text, glyph, face, is_selected=is_selected, action=action, on_press=on_press, id=id
    )


def main_button(
    text: str,
    on_press: Callback | None,
    glyph: Glyph | None = None,
    face: Face = Face.MET,
    *,
    is_large: bool = False,
    id: str = "",
) -> Button:
    """Make a screen's main button, which has the focus at first."""
    button = action_button(text, Action.GO, on_press, glyph, face, id=id)
    button.is_default, button.is_large = True, is_large
    return button


class Tile(Column):
    """A tile is a large key that holds other nodes."""

    role = Role.BUTTON
    pad: Space = Space.MEDIUM
    gap: Space = Space.HAIR
    face: Face = Face.PLAIN

    @property
    def label(self) -> str:
        inside = (node for child in self.children for node in child.walk())
        return "\n".join(node.label for node in inside if node.label and not node.children)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return max(super().height_for(width, metrics) + metrics.px(_LIP), metrics.px(_LEAST))

    def place(self, rect: Rect, metrics: Metrics) -> None:
        super().place(rect.move_to(height=rect.height - metrics.px(_LIP)), metrics)
        self.rect = rect

    def paint(self, canvas: Canvas) -> None:
        radius = min(
            max(min(self.rect.size) // 7, canvas.px(_RADIUS * 0.8)), canvas.px(_RADIUS * 1.6)
        )
        _paint_key(canvas, self, self.face, radius)
        if self.is_selected:
            face = self.rect.move_to(height=self.rect.height - canvas.px(_LIP))
            canvas.box(face, radius, None, canvas.ink(Ink.GOLD), canvas.px(2.5))
        paint_key_cap(canvas, self)

    def content_pose(self, canvas: Canvas) -> Pose:
        return Pose(down=_sunk(canvas, self))


def picture_tile(
    id: str, on_press: Callback, picture: Node | None, *lines: Node, gap: Space = Space.MEDIUM
) -> Tile:
    """Make a tile that has some lines beside a picture."""
    content = Row([picture, Column(lines, Space.HAIR, grow=1)], gap)
    return Tile([content], pad=gap, justify=Align.CENTRE, on_press=on_press, id=id)
