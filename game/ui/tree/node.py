"""This module defines the node. A scene makes its nodes afresh, and only their ids last."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import ClassVar, NamedTuple, TypeAlias
from weakref import ref

from msgspec import Struct
from pygame import Rect

from game.ui.input.actions import Action
from game.ui.input.inputs import Point
from game.ui.paint.canvas import AT_REST, Canvas, Pose
from game.ui.paint.metrics import Metrics

Callback: TypeAlias = Callable[[], object]


class Role(Enum):
    """A role says what kind of thing a node is, for a screen reader and for the tests."""

    GROUP = auto()
    TEXT = auto()
    HEADING = auto()
    IMAGE = auto()
    METER = auto()
    BUTTON = auto()
    SWITCH = auto()
    CHOICES = auto()
    TEXT_FIELD = auto()
    LIST_ITEM = auto()
    SCROLL = auto()
    GRID = auto()
    GRID_ROW = auto()
    CELL = auto()
    SUM = auto()
    WEIGHT = auto()


class State(Enum):
    """A state is a fact about a node that its look shows, such as that it is disabled."""

    DISABLED = auto()
    SELECTED = auto()
    SHADED = auto()
    CROSSED = auto()
    TRIAL = auto()
    SUPPOSED = auto()
    HINTED = auto()
    WRONG = auto()
    MET = auto()
    BROKEN = auto()
    STRUCK = auto()
    DOUBTED = auto()


class Drag(NamedTuple):
    """A drag follows the pointer for a node, from the press until the release."""

    move: Callable[[Point], object]  # It returns False if the screen need not be asked again.
    end: Callback = lambda: None


class Node(Struct, eq=False, kw_only=True, dict=True, weakref=True):
    """A node is one part of a screen."""

    role: ClassVar[Role] = Role.GROUP
    own_width: ClassVar[float] = 0  # These are in units, for a node whose size never varies.
    own_height: ClassVar[float] = 0

    id: str = ""  # If it is empty, the layout makes one from the parent's id.
    grow: int = 0  # This is its share of the room left over in a row or a column.
    on_press: Callback | None = None
    action: Action | None = None  # The keys of this action press it.
    # A control answers these while it has the focus, and a group always does.
    actions: Mapping[Action, Callback] | None = None
    on_point: Callback | None = None  # It is called when the pointer comes onto the node.
    on_leave: Callback | None = None
    on_focus: Callback | None = None
    is_default: bool = False  # It has the focus until the player moves that.
    is_selected: bool = False
    keeps_focus: bool = False  # As the default, it keeps the focus when a button is clicked.
    spoken: str = ""  # A screen reader says this in place of the label.
    is_news: bool = False  # A screen reader says it when it appears or changes.
    is_silent: bool = False  # A screen reader passes over it, as it would tell nothing new.
    outlasts_screen: bool = False  # It stays as screens come and go, so it is news only once.
    pad_legend: Mapping[Action, str] | None = None  # The legend shows it while this has the focus.

    def __post_init__(self) -> None:
        self.children: Sequence[Node] = ()
        self.rect = self.clip = _UNPLACED
        # It is weak, so that an old view is freed at once and no frame waits for the collector.
        self.parent: ref[Node] | None = None

    @property
    def label(self) -> str:
        """Return all that the node says, as whole text. A subclass may make this a field."""
        return ""

    @property
    def states(self) -> set[State]:
        is_control = self.role in (Role.BUTTON, Role.SWITCH)
        facts = {State.DISABLED: is_control and not self.on_press, State.SELECTED: self.is_selected}
        return {state for state, holds in facts.items() if holds}

    @property
    def can_focus(self) -> bool:
        return self.on_press is not None

    @property
    def takes_pointer(self) -> bool:
        return bool(self.on_press or self.on_point)

    @property
    def can_shrink(self) -> bool:
        """Tell whether the node can do with less height than it asks for, as a scroll can."""
        return any(child.can_shrink for child in self.children)

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(self.own_width)

    def least_width(self, metrics: Metrics) -> int:
        """Return the width to which a grid may squeeze the node, sooner than start another row."""
        return self.natural_width(metrics)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(self.own_height)

    def drawn_part(self, metrics: Metrics) -> Rect:
        """Return the part of its room that the node fills."""
        return self.rect

    def place(self, rect: Rect, metrics: Metrics) -> None:
        """Take this room, and place the children within it."""
        self.rect = rect

    def paint(self, canvas: Canvas) -> None:
        """Paint the node itself. Its children are painted afterwards, over it."""

    def pose(self, canvas: Canvas) -> Pose:
        """Return how the node and its children are moved or faded just now."""
        return AT_REST

    def content_pose(self, canvas: Canvas) -> Pose:
        """Return how the children alone are moved or faded just now."""
        return AT_REST

    def grab(self, at: Point, is_secondary: bool) -> Drag | None:
        """Return the drag that a press here begins, or None if the node is not dragged."""
        return None

    def roll(self, at: Point, notches: int) -> bool:
        """Answer the wheel as it turns over the node, or return False to let it scroll."""
        return False

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def self_and_ancestors(self) -> Iterator["Node"]:
        """Yield the node, and then each node that it is in. This works while its layout lasts."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent() if node.parent else None


_UNPLACED = Rect(0, 0, 0, 0)
