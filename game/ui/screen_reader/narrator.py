"""Keeping a running screen reader up to date, and doing what it asks."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from pygame import Rect

from game.play.events import Event
from game.ui.input.actions import Action
from game.ui.input.inputs import Requested
from game.ui.screen_reader.announcer import Announcer, board_in, whole_screen
from game.ui.screen_reader.link import Link
from game.ui.screen_reader.outline import Item, outline
from game.ui.screen_reader.phrases import as_speech, lines_in_play, pointed_out
from game.ui.screen_reader.updates import Updates
from game.ui.tree.focus import Focus
from game.ui.tree.layout import Layout
from game.ui.tree.node import Callback, Node, Role, State


class Narrator:
    def __init__(self, link: Link) -> None:
        self._link, self._updates = link, Updates(link.has_live_regions)
        self._announcer = Announcer()
        self._layout: Layout | None = None
        self._focus: Focus | None = None  # each screen has its own
        self._place: tuple[Rect, bool] | None = None
        self._asked_for: list[str] = []
        self._focused = ""

    def follow(self, layout: Layout, focus: Focus, title: str, events: Sequence[Event]) -> None:
        if layout is self._layout and not events:
            return
        if focus is not self._focus:
            self._updates.new_screen()
            self._announcer.arrive()
        self._layout, self._focus, screen = layout, focus, outline(layout.root, title)
        focused = self._focused_in(screen, focus.node(layout))
        self._focused = focused.id
        phrases = [*self._announcer.news(screen, layout, focused, events), *self._asked_for]
        self._asked_for = []
        speech = as_speech(phrases)
        self._link.send(self._updates.update(screen, focused.id, speech))

    def place(self, on_desktop: Rect, has_focus: bool) -> None:
        if self._place != (on_desktop, has_focus):
            self._place = (on_desktop, has_focus)
            self._link.place(on_desktop, has_focus)

    def _focused_in(self, screen: Item, node: Node | None) -> Item:
        """A board's focus is at its cursor. Between two boards it stays where it was."""
        items = {item.id: item for item in screen.walk()}
        if not (node and (item := items.get(node.id))):
            return items.get(self._focused, screen)
        return next((each for each in item.walk() if State.SELECTED in each.states), item)

    def read_out(self, layout: Layout, actions: Sequence[Action]) -> None:
        board = board_in(layout)
        if Action.READ_LINES in actions and board:
            self._asked_for = [*lines_in_play(board)]
        elif Action.READ_SCREEN in actions:
            self._asked_for = whole_screen(outline(layout.root, ""))
            self._asked_for += pointed_out(board, with_ghosts=True) if board else ()

    def taker(self, layout: Layout, focus: Focus, asked: Requested) -> tuple[Node, Callback] | None:
        """A request that was meant for an earlier screen finds nothing."""
        node = layout.by_id.get(self._updates.id_of(asked.number))
        if not node or focus is not self._focus:
            return None
        if not asked.is_click:
            return layout.root, partial(focus.take, node)
        if node.role is Role.CELL:
            return node, partial(_tap, *islice(node.lineage(), 2))
        return (node, partial(_click, node, node.on_press, focus)) if node.on_press else None


def _tap(cell: Node, board: Node) -> None:
    if drag := board.grab(cell.rect.center, False):
        drag.end()


def _click(node: Node, press: Callback, focus: Focus) -> None:
    if node.role is Role.SUM:  # it moves the board's cursor
        focus.reset()
    press()
