"""This module tracks which node has the keyboard, and finds the node that an action goes to."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.input.actions import STEPS, Action
from game.ui.tree.layout import Layout
from game.ui.tree.node import Callback, Node
from game.ui.tree.scroll import Scroll, scrolls_around

_ARROW_SCROLL = 60


class Response(NamedTuple):
    """A response is what an input does: the node that takes it, and the function to call."""

    node: Node
    act: Callback


class Focus:
    """This holds one screen's focused node, and how far each of its scrolls is scrolled."""

    def __init__(self) -> None:
        self.id = ""  # It is empty while the screen's default node has the focus.
        self.scrolled: dict[str, int] = {}
        self._must_show = True

    def move_to(self, node_id: str) -> None:
        """Give a node the focus, and scroll it into view once it is laid out."""
        self.id, self._must_show = node_id, True

    def reset(self) -> None:
        """Give the focus back to the screen's default node."""
        self.id = ""

    def node(self, layout: Layout) -> Node | None:
        """Return the node that has the focus, if any can."""
        if (chosen := layout.by_id.get(self.id)) and chosen.can_focus:
            return chosen
        stops = _stops(layout)
        return next((node for node in stops if node.is_default), stops[0] if stops else None)

    def scroll_into_view(self, layout: Layout) -> bool:
        """Scroll to a newly focused node, and return whether that calls for a new layout."""
        must_show, self._must_show = self._must_show, False
        if must_show and (node := self.node(layout)):
            for scroll in scrolls_around(node):
                self.scrolled[scroll.id] = scroll.offset_showing(node.rect)
                return self.scrolled[scroll.id] != scroll.offset
        return False

    def response_to_key(self, layout: Layout, actions: Sequence[Action]) -> Response | None:
        """Find what a key does, or return None if nothing on the screen wants it.

        The focused node is asked first, then groups, then buttons. Failing those, the focus moves.
        """
        focused = self.node(layout)
        around, focused_id = (focused.self_and_ancestors(), focused.id) if focused else ((), "")
        for node in (*around, *layout.nodes):
            if node.actions and (node.on_press is None or node.id == focused_id):
                for action in actions:
                    if action in node.actions:
                        return Response(node, node.actions[action])
            if (press := node.on_press) and Action.TAP in actions and node.id == focused_id:
                return Response(node, press)
        for node in layout.nodes:
            if node.on_press and node.action in actions:
                return Response(node, node.on_press)
        moves = (self._move_for(layout, action) for action in actions)
        return next((Response(layout.root, move) for move in moves if move), None)

    def response_to_pad(self, layout: Layout, actions: Sequence[Action]) -> Response | None:
        """Find what a pad's button does. With no Tab key, its arrows go among the buttons."""
        focused, stops = self.node(layout), _stops(layout)
        buttons = [node for node in stops if not node.keeps_focus]
        step = next((STEPS[action] for action in actions if action in STEPS), None)
        if not focused or focused.keeps_focus:
            if buttons and Action.TO_BUTTONS in actions:
                return Response(layout.root, partial(self.take, buttons[-1]))
        elif buttons == stops:
            if step:
                return Response(layout.root, partial(self._step, layout, *step))
        elif step:  # The focus jumps over the board, if that is in the way.
            return Response(
                layout.root, partial(self.take, _nearest(focused, buttons, *step) or focused)
            )
        elif Action.TO_BUTTONS in actions or Action.BACK in actions:
            return Response(layout.root, self.reset)
        return self.response_to_key(layout, actions)

    def _move_for(self, layout: Layout, action: Action) -> Callback | None:
        match action:
            case Action.FOCUS_NEXT | Action.FOCUS_PREVIOUS:
                return partial(self._tab, layout, 1 if action is Action.FOCUS_NEXT else -1)
            case Action.PAGE_DOWN | Action.PAGE_UP:
                return partial(self._page, layout, 1 if action is Action.PAGE_DOWN else -1)
        return partial(self._step, layout, *STEPS[action]) if action in STEPS else None

    def take(self, node: Node) -> None:
        """Give a node the focus, and tell the node so."""
        self.move_to(node.id)
        if node.on_focus:
            node.on_focus()

    def _tab(self, layout: Layout, places: int) -> None:
        if focused := self.node(layout):
            stops = _stops(layout)
            self.take(stops[(stops.index(focused) + places) % len(stops)])

    def _step(self, layout: Layout, down: int, across: int) -> None:
        focused = self.node(layout)
        nearest = _nearest(focused, _stops(layout), down, across) if focused else None
        scroll = self._scroll_in_use(layout)
        # Text that lies beyond the last button is reached by scrolling.
        leaves_scroll = scroll and not (nearest and scroll in nearest.self_and_ancestors())
        if scroll and leaves_scroll and 0 <= scroll.offset + down <= scroll.overflow and down:
            self.scrolled[scroll.id] = scroll.offset + down * layout.metrics.px(_ARROW_SCROLL)
        elif nearest:
            self.take(nearest)

    def _page(self, layout: Layout, pages: int) -> None:
        if scroll := self._scroll_in_use(layout):
            self.scrolled[scroll.id] = scroll.offset + round(pages * scroll.rect.height * 0.85)

    def _scroll_in_use(self, layout: Layout) -> Scroll | None:
        focused = self.node(layout)
        own = scrolls_around(focused) if focused else ()
        others = (node for node in layout.nodes if isinstance(node, Scroll) and node.overflow)
        return next(iter((*own, *others)), None)


def _stops(layout: Layout) -> list[Node]:
    """List the nodes that can have the focus, in reading order."""
    return [node for node in layout.nodes if node.can_focus]


def _nearest(start: Node, stops: list[Node], down: int, across: int) -> Node | None:
    """Find the closest stop in a direction, preferring one straight ahead in the same scroll."""
    here, scroll = start.rect, next(scrolls_around(start), None)

    def ahead(node: Node) -> float:
        there = node.rect
        if down:
            return there.top - here.bottom if down > 0 else here.top - there.bottom
        return there.left - here.right if across > 0 else here.left - there.right

    def cost(node: Node) -> tuple[bool, float]:
        there = node.rect
        if down:
            clear, aside = max(there.left - here.right, here.left - there.right), there.x - here.x
        else:
            clear, aside = max(there.top - here.bottom, here.top - there.bottom), there.y - here.y
        is_outside = scroll is not None and scroll not in node.self_and_ancestors()
        return is_outside, ahead(node) + 4 * max(clear, 0) + abs(aside) / 20

    return min((n for n in stops if n is not start and ahead(n) > -4), key=cost, default=None)
