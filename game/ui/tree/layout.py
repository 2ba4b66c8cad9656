"""A tree with every node in its place."""

from weakref import ref

from pygame import Rect

from game.ui.input.inputs import Point
from game.ui.paint.canvas import AT_REST, Canvas, Stamp
from game.ui.paint.metrics import Metrics
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll


class Layout:
    def __init__(self, root: Node, size: tuple[int, int], metrics: Metrics) -> None:
        self.root, self.metrics = root, metrics
        self.nodes: list[Node] = []  # in reading order
        self._still: dict[Node, list[Stamp]] = {}
        root.id = root.id or "window"
        root.place(Rect((0, 0), size), metrics)
        self._adopt(root, root.rect)
        self.by_id = {node.id: node for node in self.nodes}

    def _adopt(self, node: Node, clip: Rect) -> None:
        self.nodes.append(node)
        node.clip = clip
        inner = clip.clip(node.opening) if isinstance(node, Scroll) else clip
        for place, child in enumerate(node.children):
            child.parent, child.id = ref(node), child.id or f"{node.id}.{place}"
            self._adopt(child, inner)

    def under(self, at: Point) -> Node:
        """The topmost node that does something with the pointer there, or else the root."""
        for node in reversed(self.nodes):
            if node.takes_pointer and node.rect.collidepoint(at) and node.clip.collidepoint(at):
                return node
        return self.root

    def stamps(self, canvas: Canvas) -> list[Stamp]:
        """A part that holds still is painted once for each layout."""
        return self._stamps_of(self.root, canvas)

    def _stamps_of(self, node: Node, canvas: Canvas) -> list[Stamp]:
        if (stamps := self._still.get(node)) is not None:
            return stamps
        if node.rect.top > node.clip.bottom or node.rect.bottom < node.clip.top:
            return []
        was_moving, was_drifting = canvas.is_moving, canvas.is_drifting
        canvas.is_moving = canvas.is_drifting = False
        canvas.clip, canvas.stamps = node.clip, (stamps := [])
        node.paint(canvas)
        if node.children:
            inside = [stamp for child in node.children for stamp in self._stamps_of(child, canvas)]
            stamps += node.content_pose(canvas).applied_to(inside)
        if (pose := node.pose(canvas)) is not AT_REST:
            stamps = pose.applied_to(stamps)
        if not (canvas.is_moving or canvas.is_drifting):
            self._still[node] = stamps
        canvas.is_moving |= was_moving
        canvas.is_drifting |= was_drifting
        return stamps
