"""This module follows the mouse or a finger as it points, presses, drags and scrolls."""

from itertools import chain

from game.ui.input.inputs import NOWHERE, Point
from game.ui.tree.focus import Focus
from game.ui.tree.layout import Layout
from game.ui.tree.node import Callback, Drag, Node, Role
from game.ui.tree.scroll import Scroll, scrolls_around

_NOTCH, _SLACK = 64, 10  # A press that wanders further than the slack scrolls instead.


class Pointer:
    """This holds what the pointer is on, and what it is pressing or dragging, on one screen."""

    def __init__(self, focus: Focus) -> None:
        self.pointed = self.pressed = ""  # Each is a node's id, or empty.
        self._focus = focus
        self._at: Point = NOWHERE
        self._on_leave: Callback | None = None  # It is kept, since the pointed node may go.
        self._drag: Drag | None = None
        self._pull: tuple[Scroll, float] | None = None  # A drag would scroll it from this height.

    def move(self, layout: Layout, at: Point) -> bool:
        """Follow the pointer to a new place, and return whether the screen may have changed."""
        self._at = at
        has_dragged = self._drag is not None and self._drag.move(at) is not False
        if self._pull and at != NOWHERE:
            scroll, start = self._pull
            if not self.pressed or abs(at[1] - start) > layout.metrics.px(_SLACK):
                self._focus.scrolled[scroll.id] = scroll.offset + round(start - at[1])
                self.pressed = ""
                return True
        node = layout.under(at)
        if node.id == self.pointed:
            return has_dragged
        self.pointed = node.id
        if self._on_leave:
            self._on_leave()
        self._on_leave = node.on_leave
        if node.on_point:
            node.on_point()
        return True

    def press(self, layout: Layout, at: Point, is_secondary: bool) -> None:
        self.let_go()
        self.move(layout, at)
        node = layout.under(at)
        focused = layout.by_id.get(self._focus.id)
        if node.role is Role.TEXT_FIELD and node.can_focus:
            self._focus.id = node.id
        elif focused and focused.role is Role.TEXT_FIELD:
            self._focus.reset()
        drags = (each.grab(at, is_secondary) for each in node.self_and_ancestors())
        self._drag = next((drag for drag in drags if drag), None)
        if not (self._drag or is_secondary):
            self.pressed = node.id if node.on_press else ""
            scroll = next(scrolls_around(node), None)
            self._pull = (scroll, at[1]) if scroll else None

    def release(self, layout: Layout, at: Point) -> Node | None:
        """End the press, and return the node that was clicked, if any."""
        if self._drag and at != NOWHERE:
            self._drag.move(at)
        node, pressed = layout.under(at), self.pressed
        self.let_go()
        if node.id != pressed or not node.on_press:
            return None
        holds = any(each.is_default and each.keeps_focus for each in layout.nodes)
        self._focus.id = "" if holds else node.id
        return node

    def let_go(self) -> None:
        """End any press or drag without clicking anything."""
        if self._drag:
            self._drag.end()
        self._drag, self._pull, self.pressed = None, None, ""

    def leave(self) -> None:
        """Let go and stop pointing, since another screen is taking this one's place."""
        self.let_go()
        if self._on_leave:
            self._on_leave()
        self.pointed, self._on_leave = "", None

    def wheel(self, layout: Layout, notches: int) -> None:
        if layout.under(self._at).roll(self._at, notches):
            return
        others = (node for node in layout.nodes if isinstance(node, Scroll) and node.overflow)
        if scroll := next(chain(scrolls_around(layout.under(self._at)), others), None):
            self._focus.scrolled[scroll.id] = scroll.offset - notches * layout.metrics.px(_NOTCH)
