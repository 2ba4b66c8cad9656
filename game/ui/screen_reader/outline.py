"""This module reduces a screen to what says or does something, in reading order."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.ui.board.board import Board
from game.ui.board.cells import CellNode
from game.ui.board.sums import SumNode
from game.ui.input.actions import key_label
from game.ui.screen_reader.phrases import as_name, remarks_on
from game.ui.tree.node import Node, Role, State
from game.ui.widgets.panels import Panel
from game.ui.widgets.text_field import TextField

_ONE_PIECE = (Role.BUTTON, Role.SWITCH, Role.LIST_ITEM, Role.METER)


class Element(NamedTuple):
    """An element is one part of a screen as a screen reader meets it."""

    id: str
    role: Role
    name: str
    rect: Rect
    children: tuple["Element", ...] = ()
    states: frozenset[State] = frozenset()
    key: str = ""
    can_press: bool = False
    can_focus: bool = False
    is_news: bool = False
    outlasts_screen: bool = False
    value: str = ""  # This is what a text field holds.

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


def outline(root: Node, title: str) -> Element:
    """Return the element for a whole screen, with the others nested in it."""
    return Element(root.id, Role.GROUP, as_name([title]), root.rect, _inside(root))


def _inside(node: Node) -> tuple[Element, ...]:
    return tuple(element for child in node.children for element in _elements(child))


def _elements(node: Node) -> tuple[Element, ...]:
    """Return a node as one element or, if it only arranges others, as their elements."""
    if node.is_silent:
        return ()
    if isinstance(node, Board):
        return (_grid(node),)
    if node.role in _ONE_PIECE or node.spoken or not node.children:
        return (_element(node),) if _name(node) else ()
    inside = _inside(node)
    name = node.label or _heading_of(node)
    if not (name or node.is_news):
        return inside
    role = Role.GROUP
    if node.role is Role.CHOICES:  # Its title is its name already.
        role, inside = Role.CHOICES, tuple(each for each in inside if each.name != name)
    return (Element(node.id, role, name, node.rect, inside, is_news=node.is_news),)


def _heading_of(node: Node) -> str:
    """Name a panel by its heading and the text beside that. News is announced, so has no name."""
    if not isinstance(node, Panel) or node.is_news:
        return ""
    top = [
        element
        for element in _elements(node.children[0])
        if element.role in (Role.HEADING, Role.TEXT)
    ]
    return (
        as_name(element.name for element in top[:2]) if top and top[0].role is Role.HEADING else ""
    )


def _name(node: Node) -> str:
    own = node.spoken or node.label
    return as_name([own, *remarks_on(node)] if own else [element.name for element in _inside(node)])


def _element(node: Node) -> Element:
    is_control = node.on_press is not None and node.role in (Role.GROUP, Role.IMAGE)
    return Element(
        node.id,
        Role.BUTTON if is_control else Role.TEXT if node.role is Role.GROUP else node.role,
        _name(node),
        node.rect,
        states=frozenset(node.states),
        key=key_label(node.action.keys[0]) if node.action and node.action.keys else "",
        can_press=node.on_press is not None,
        can_focus=node.can_focus,
        is_news=node.is_news,
        outlasts_screen=node.outlasts_screen,
        value=node.entry.text if isinstance(node, TextField) else "",
    )


def _grid(board: Board) -> Element:
    """Make a board into a table: the column sums, and then each row with its sum first."""
    puzzle, is_live = board.state.puzzle, board.handler is not None
    sums = {
        node.line: _element(node)._replace(can_focus=node.line == board.state.selected_sum)
        for node in board.children
        if isinstance(node, SumNode)
    }
    cells = [
        _element(node)._replace(can_press=is_live, can_focus=node.on_focus is not None)
        for node in board.children
        if isinstance(node, CellNode)
    ]
    rows = [
        [sums[line] for line in puzzle.lines if not line.is_row],
        *([sums[line], *(cells[c] for c in line.cells)] for line in puzzle.lines if line.is_row),
    ]
    return Element(
        board.id,
        Role.GRID,
        board.label,
        board.rect,
        tuple(
            Element(f"{board.id}/row/{place}", Role.GRID_ROW, "", _around(row), tuple(row))
            for place, row in enumerate(rows)
        ),
        can_focus=board.can_focus,
    )


def _around(elements: list[Element]) -> Rect:
    return elements[0].rect.unionall([element.rect for element in elements])
