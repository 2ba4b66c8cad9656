"""What every part of a screen is. A scene makes its nodes afresh; only their ids last."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import ClassVar, Protocol, TypeAlias
from weakref import ref

from msgspec import Struct
from pygame import Rect

from game.ui.input.actions import Action
from game.ui.input.inputs import Point
from game.ui.paint.canvas import AT_REST, Canvas, Pose
from game.ui.paint.metrics import Metrics

Callback: TypeAlias = Callable[[], object]


class Role(Enum):
    GROUP = auto()
    TEXT = auto()
    HEADING = auto()
    IMAGE = auto()
    METER = auto()
    BUTTON = auto()
    SWITCH = auto()
    CHOICES = auto()
    LIST_ITEM = auto()
    SCROLL = auto()
    GRID = auto()
    GRID_ROW = auto()
    CELL = auto()
    SUM = auto()
    WEIGHT = auto()


class State(Enum):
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


class Drag(Protocol):
    """A node that follows the pointer itself, from the press on."""

    def move(self, at: Point) -> bool:
        """Returns whether that did anything."""

    def end(self) -> None: ...


class Node(Struct, eq=False, kw_only=True, dict=True, weakref=True):
    """A struct, since a dataclass for each kind of node would slow the launch and every view."""

    role: ClassVar[Role] = Role.GROUP

    id: str = ""  # one is made from its parent's and its place, if nothing needs to name it
    grow: int = 0  # its share of the room left over in a row or a column
    on_press: Callback | None = None
    action: Action | None = None  # whose keys press it
    actions: Mapping[Action, Callback] | None = (
        None  # a control's while it has focus; a group's always
    )
    on_point: Callback | None = None  # the pointer has come onto it
    on_leave: Callback | None = None
    on_focus: Callback | None = None
    is_default: bool = False  # has focus until the player moves it
    holds_focus: bool = False  # as the default, a clicked button takes no key from it
    spoken: str = ""  # for a screen reader, in place of a label that leans on what is around it
    is_news: bool = False  # a screen reader says it when it appears or changes

    def __post_init__(self) -> None:
        self.children: Sequence[Node] = ()
        self.rect = self.clip = _UNPLACED
        # Weak, so that an old view is freed at once and no frame waits for the collector.
        self.parent: ref[Node] | None = None

    @property
    def label(self) -> str:
        """All that it says, as whole text."""
        return ""

    @property
    def states(self) -> set[State]:
        return set()

    @property
    def can_focus(self) -> bool:
        return self.on_press is not None

    @property
    def takes_pointer(self) -> bool:
        return bool(self.on_press or self.on_point)

    @property
    def can_shrink(self) -> bool:
        """Whether it can do with less height than it asks for, as a scroll can."""
        return any(child.can_shrink for child in self.children)

    def natural_width(self, metrics: Metrics) -> int:
        return 0

    def least_width(self, metrics: Metrics) -> int:
        """For a grid, which would sooner squeeze its items a little than start another row."""
        return self.natural_width(metrics)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return 0

    def place(self, rect: Rect, metrics: Metrics) -> None:
        """Take this room, and place the children within it."""
        self.rect = rect

    def paint(self, canvas: Canvas) -> None:
        """Under its children."""

    def pose(self, canvas: Canvas) -> Pose:
        return AT_REST

    def content_pose(self, canvas: Canvas) -> Pose:
        """Of its children alone."""
        return AT_REST

    def grab(self, at: Point, is_secondary: bool) -> Drag | None:
        return None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def lineage(self) -> Iterator["Node"]:
        """Itself, and then each node that it is in, while its layout lasts."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent() if node.parent else None


_UNPLACED = Rect(0, 0, 0, 0)
