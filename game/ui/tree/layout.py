"""This module gives every node of a screen its place, and collects what each one paints."""

from math import inf
from weakref import ref

from pygame import Rect

from game.ui.input.inputs import Point
from game.ui.paint.canvas import AT_REST, Canvas, Stamp
from game.ui.paint.metrics import Metrics
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll


class Layout:
    """A layout is a tree of nodes that has been fitted to the window, with an id for each."""

    def __init__(self, root: Node, size: tuple[int, int], metrics: Metrics) -> None:
        self.root, self.metrics = root, metrics
        self.nodes: list[Node] = []  # They are in reading order.
        self._painted: dict[Node, tuple[list[Stamp], float]] = {}  # Each holds until its time.
        root.id = root.id or "window"
        root.place(Rect((0, 0), size), metrics)
        self._adopt(root, root.rect)
        self.by_id = {node.id: node for node in self.nodes}

    def _adopt(self, node: Node, clip: Rect) -> None:
        """List a node and all that is in it, giving each its parent, its id and its clip."""
        self.nodes.append(node)
        node.clip = clip
        if not node.children:
            return
        parent, inner = ref(node), clip.clip(node.opening) if isinstance(node, Scroll) else clip
        for place, child in enumerate(node.children):
            child.parent, child.id = parent, child.id or f"{node.id}.{place}"
            self._adopt(child, inner)

    def under(self, at: Point) -> Node:
        """Return the topmost node that does something with the pointer there, or else the root."""
        for node in reversed(self.nodes):
            if node.takes_pointer and node.rect.collidepoint(at) and node.clip.collidepoint(at):
                return node
        return self.root

    def stamps(self, canvas: Canvas, in_view: Rect | None = None) -> list[Stamp]:
        """List the sprites that show the screen. A node is painted again only once it changes.

        While a screen slides in, only the part `in_view` is painted. That spreads the drawing of
        its sprites over several frames.
        """
        return self._stamps_of(self.root, canvas, in_view)

    def _stamps_of(self, node: Node, canvas: Canvas, in_view: Rect | None) -> list[Stamp]:
        now = canvas.motion.now
        if (painted := self._painted.get(node)) and now < painted[1]:
            canvas.changes_in(painted[1] - now)
            return painted[0]
        if node.rect.top > node.clip.bottom or node.rect.bottom < node.clip.top:
            return []
        if in_view and (node.rect.left > in_view.right or node.rect.right < in_view.left):
            canvas.changes_in(0)
            return []
        others_hold_for, canvas.holds_for = canvas.holds_for, inf
        canvas.clip, canvas.stamps = node.clip, (stamps := [])
        if (pose := node.pose(canvas)).opacity > 0:  # What has yet to fade in needs no sprites.
            node.paint(canvas)
            if node.children:
                inside: list[Stamp] = []
                for child in node.children:
                    inside += self._stamps_of(child, canvas, in_view)
                stamps += node.content_pose(canvas).applied_to(inside)
        if pose is not AT_REST:
            stamps = pose.applied_to(stamps)
        self._painted[node] = (stamps, now + canvas.holds_for)
        if others_hold_for < canvas.holds_for:
            canvas.holds_for = others_hold_for
        return stamps
