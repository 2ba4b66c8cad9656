"""This module keeps a running screen reader up to date, and does what it asks."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from pygame import Rect

from game.play.events import Event
from game.ui.input.actions import Action
from game.ui.input.inputs import ReaderRequest
from game.ui.screen_reader.announcer import Announcer, board_in, whole_screen
from game.ui.screen_reader.bridge import ReaderBridge
from game.ui.screen_reader.outline import Element, outline
from game.ui.screen_reader.phrases import (
    as_name,
    as_speech,
    lines_in_play,
    lines_on_easel,
    pointed_out,
)
from game.ui.screen_reader.updates import Updates
from game.ui.studio.easel import Easel
from game.ui.tree.focus import Focus, Response
from game.ui.tree.layout import Layout
from game.ui.tree.node import Callback, Node, Role, State


class Narrator:
    """A narrator exists for as long as one screen reader runs."""

    def __init__(self, bridge: ReaderBridge) -> None:
        self._bridge, self._updates = bridge, Updates(bridge.has_live_regions)
        self._announcer = Announcer(is_for_orca=not bridge.has_live_regions)
        self._layout: Layout | None = None
        self._focus: Focus | None = None  # Each screen has its own, so it tells them apart.
        self._place: tuple[Rect, bool] | None = None
        self._asked_for: list[str] = []
        self._focused = ""

    def follow(self, layout: Layout, focus: Focus, title: str, events: Sequence[Event]) -> None:
        """Send the reader whatever has changed on the screen, and what to say about it."""
        if layout is self._layout and not events:
            return
        if focus is not self._focus:
            self._updates.new_screen()
            self._announcer.new_screen()
        self._layout, self._focus, screen = layout, focus, outline(layout.root, title)
        focused = self._focused_in(screen, focus.node(layout))
        self._focused = focused.id
        phrases = [*self._announcer.news(screen, layout, focused, events), *self._asked_for]
        self._asked_for = []
        speech = as_speech(phrases)
        self._bridge.send(self._updates.update(screen, focused.id, speech))

    def report_window(self, on_desktop: Rect, has_focus: bool) -> None:
        if self._place != (on_desktop, has_focus):
            self._place = (on_desktop, has_focus)
            self._bridge.report_window(on_desktop, has_focus)

    def _focused_in(self, screen: Element, node: Node | None) -> Element:
        """Find the focused element: on a board, the cursor's cell; with none, the last one."""
        elements = {element.id: element for element in screen.walk()}
        if not (node and (element := elements.get(node.id))):
            return elements.get(self._focused, screen)
        return next((each for each in element.walk() if State.SELECTED in each.states), element)

    def read_out(self, layout: Layout, actions: Sequence[Action]) -> None:
        """Have the cursor's lines or the whole screen spoken, if one of the actions asks that."""
        board = board_in(layout)
        if Action.READ_LINES in actions and board:
            self._asked_for = [*lines_in_play(board)]
        elif Action.READ_LINES in actions:
            for easel in (node for node in layout.nodes if isinstance(node, Easel)):
                self._asked_for = [as_name([easel.cursor.label]), *lines_on_easel(easel)]
        elif Action.READ_SCREEN in actions:
            self._asked_for = whole_screen(outline(layout.root, ""))
            self._asked_for += pointed_out(board, with_ghosts=True) if board else ()

    def response_to(self, layout: Layout, focus: Focus, asked: ReaderRequest) -> Response | None:
        """Find how to do what the reader asks, or return None if it meant an earlier screen."""
        node = layout.by_id.get(self._updates.id_of(asked.number))
        if not node or focus is not self._focus:
            return None
        if not asked.is_click:
            return Response(layout.root, partial(focus.take, node))
        if node.role is Role.CELL:
            return Response(node, partial(_tap, *islice(node.self_and_ancestors(), 2)))
        return (
            Response(node, partial(_click, node, node.on_press, focus)) if node.on_press else None
        )


def _tap(cell: Node, board: Node) -> None:
    if drag := board.grab(cell.rect.center, False):
        drag.end()


def _click(node: Node, press: Callback, focus: Focus) -> None:
    if node.role is Role.SUM:  # Pressing a sum moves the board's cursor.
        focus.reset()
    press()
