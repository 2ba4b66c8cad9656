"""This module turns a screen's outline into AccessKit's nodes."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any

import accesskit

from game.text.formats import encodable
from game.text.messages import language
from game.text.modes.attempts import GAME
from game.ui.screen_reader.bridge import IS_UNIX, bounds
from game.ui.screen_reader.outline import Element
from game.ui.tree.node import Role, State

WINDOW = 0
# On entering a group Orca reads every label in it, and would repeat what is announced.
_TEXT = accesskit.Role.PARAGRAPH if IS_UNIX else accesskit.Role.LABEL
_ROLES = {
    Role.GROUP: accesskit.Role.GROUP,
    Role.CHOICES: accesskit.Role.RADIO_GROUP,
    Role.TEXT: _TEXT,
    Role.HEADING: accesskit.Role.HEADING,
    Role.IMAGE: accesskit.Role.IMAGE,
    Role.METER: _TEXT,  # Its name says how much.
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.SWITCH: accesskit.Role.CHECK_BOX,
    Role.TEXT_FIELD: accesskit.Role.TEXT_INPUT,
    Role.LIST_ITEM: accesskit.Role.LIST_ITEM,
    Role.GRID: accesskit.Role.GRID,
    Role.GRID_ROW: accesskit.Role.ROW,
    Role.CELL: accesskit.Role.CELL,
}


class Updates:
    """This numbers the elements and remembers what was sent, so that only changes are sent."""

    def __init__(self, has_live_regions: bool) -> None:
        self._has_live_regions, self._counter = has_live_regions, count(WINDOW + 1)
        self._sent: dict[int, object] = {}
        self._speech, self._spoken_at, self._announcement = "", "", 0
        self.new_screen()

    def new_screen(self) -> None:
        """Number the elements afresh, since two screens may use one id for different things."""
        self._numbers: dict[str, int] = defaultdict(self._counter.__next__)

    def id_of(self, number: int) -> str:
        return next((id for id, each in self._numbers.items() if each == number), "")

    def update(self, screen: Element, focused: str, speech: str) -> Any:
        """Return AccessKit's update for this state of the screen, with any speech in it."""
        if speech := encodable(speech):
            # Only a change is spoken, so the same words again must differ by a space.
            self._speech = f"{speech} " if speech == self._speech else speech
            self._spoken_at, self._announcement = focused, next(self._counter)
        elif focused != self._spoken_at:
            self._speech = ""
        update = accesskit.TreeUpdate(self._numbers[focused])
        update.tree, before, self._sent = accesskit.Tree(WINDOW), self._sent, {}
        for element, role in _with_roles(screen, _ROLES[screen.role]):
            number, children = (
                self._numbers[element.id],
                [self._numbers[c.id] for c in element.children],
            )
            has_speech = element.id == focused and not self._has_live_regions
            description = self._speech if has_speech else ""
            self._sent[number] = (element._replace(children=()), children, description)
            if before.get(number) != self._sent[number]:
                update.nodes.append((number, _node(element, role, children, description)))
        update.nodes.extend(self._window(screen))
        # A reader takes what has gone for dead, so anything that comes back needs a new number.
        for id in [id for id, number in self._numbers.items() if number not in self._sent]:
            del self._numbers[id]
        return update

    def _window(self, screen: Element) -> Iterator[tuple[int, Any]]:
        window = accesskit.Node(accesskit.Role.WINDOW)
        window.set_label(GAME)
        window.set_language(language())
        window.set_bounds(bounds(screen.rect))
        window.push_child(self._numbers[screen.id])
        if self._has_live_regions and self._speech:
            live = accesskit.Node(accesskit.Role.LABEL)
            live.set_value(self._speech)
            live.set_live(accesskit.Live.POLITE)
            window.push_child(self._announcement)
            yield self._announcement, live
        yield WINDOW, window


def _with_roles(element: Element, role: Any) -> Iterator[tuple[Element, Any]]:
    """Yield an element and all that is in it, each with its role in AccessKit."""
    yield element, role
    for child in element.children:
        if child.role is Role.SUM:
            is_over_cells = element.children[-1].role is Role.SUM
            own = accesskit.Role.COLUMN_HEADER if is_over_cells else accesskit.Role.ROW_HEADER
        elif child.role is Role.BUTTON and element.role is Role.CHOICES:
            own = accesskit.Role.RADIO_BUTTON
        else:
            own = _ROLES[child.role]
        yield from _with_roles(child, own)


def _node(element: Element, role: Any, children: list[int], description: str) -> Any:
    node = accesskit.Node(role)
    node.set_author_id(element.id)
    node.set_bounds(bounds(element.rect))
    node.set_children(children)
    if element.name:
        (node.set_value if role == accesskit.Role.LABEL else node.set_label)(
            encodable(element.name)
        )
    if element.value:
        node.set_value(encodable(element.value))
    if description:
        node.set_description(description)
    if element.key:
        node.set_keyboard_shortcut(element.key)
    if element.can_press:
        node.add_action(accesskit.Action.CLICK)
    if element.can_focus:
        node.add_action(accesskit.Action.FOCUS)
    if State.DISABLED in element.states:
        node.set_disabled()
    if State.SELECTED in element.states and element.role in (Role.BUTTON, Role.SWITCH):
        node.set_toggled(accesskit.Toggled.TRUE)
    elif role in (accesskit.Role.CHECK_BOX, accesskit.Role.RADIO_BUTTON):
        node.set_toggled(accesskit.Toggled.FALSE)
    return node
