"""This module decides what is worth saying aloud as a screen changes."""

from collections.abc import Iterator, Sequence
from difflib import ndiff
from itertools import groupby

from engine.rules.puzzle import Puzzle
from game.modes.arcade.events import WrongShade
from game.play.events import Event, Marked, Refused
from game.text.messages import say
from game.text.modes.attempts import GAME
from game.ui.board.board import Board
from game.ui.board.state import NO_SLIDE, cell_id
from game.ui.input.actions import Action, key_label
from game.ui.screen_reader.outline import Element
from game.ui.screen_reader.phrases import as_name, pointed_out, what_happened
from game.ui.tree.layout import Layout
from game.ui.tree.node import Role, State

_WORDS = (Role.TEXT, Role.HEADING, Role.IMAGE, Role.METER)


def board_in(layout: Layout) -> Board | None:
    """Return the screen's board, unless it is only there to be looked at, as in Settings."""
    boards = (node for node in layout.nodes if isinstance(node, Board))
    heard = (board for board in boards if not any(n.is_silent for n in board.self_and_ancestors()))
    return next(heard, None)


def whole_screen(screen: Element) -> list[str]:
    """List what a screen says and what is chosen on it. Cells and controls are visited instead."""
    names: list[str] = []
    for element in screen.walk():
        if element.role is Role.CHOICES:
            chosen = (each.name for each in element.walk() if State.SELECTED in each.states)
            names.append(as_name([element.name, *chosen]))
        elif element.role is Role.HEADING and element.name in names:
            continue  # Two facing pages have one heading.
        elif element.role in (*_WORDS, Role.SUM, Role.LIST_ITEM) and not element.can_focus:
            names.append(element.name)
    return [name for name, _ in groupby(names)]  # A caption may repeat its picture's name.


class Announcer:
    """This compares each state of a screen with the last, so that nothing is said twice."""

    def __init__(self, is_for_orca: bool) -> None:
        self._is_for_orca = is_for_orca
        self._taught: set[str] = set()  # A key is named only the first time that it is of use.
        self._lasting_words: dict[str, str] = {}  # These are not forgotten with their screen.
        self.new_screen()

    def new_screen(self) -> None:
        """Forget what was on the last screen."""
        self._words: dict[str, str] | None = None  # The keys are the elements' ids.
        self._covered_words: dict[str, str] = {}
        self._switched_on: dict[str, bool] = {}
        self._focused: Element | None = None
        self._slide = NO_SLIDE
        self._in_play: Puzzle | None = None

    def news(
        self, screen: Element, layout: Layout, focused: Element, events: Sequence[Event]
    ) -> list[str]:
        """Return the phrases to say about what has changed since the last call."""
        was = self._focused if self._focused and self._focused.id == focused.id else None
        self._focused, has_moved = focused, was is None
        if has_moved:  # Arriving on a cell says its mark already.
            events = [
                e for e in events if not (isinstance(e, Marked) and cell_id(e.cell) == focused.id)
            ]
        happened = [*what_happened(events, layout, focused.id)]
        if self._is_for_orca:
            happened[:0] = _missed_by_orca(screen, was, focused)
        switches = self._switched_from_afar(screen, focused.id)
        is_refused = any(isinstance(event, Refused) for event in events)
        is_slip = any(isinstance(event, WrongShade) for event in events)  # No card explains it.
        words = self._new_words(screen, layout, repeats_news=is_refused and not is_slip)
        keys = [key for key in _key_tips(screen, layout, focused.id) if key not in self._taught]
        self._taught.update(keys)
        phrases = [
            *(happened or switches),
            *words,
            *self._new_on_the_board(board_in(layout)),
            *keys,
        ]
        said_anyway = [GAME, *(_names_on_arrival(screen, focused) if has_moved else ())]
        return [phrase for phrase in dict.fromkeys(phrases) if phrase not in said_anyway]

    def _new_words(self, screen: Element, layout: Layout, repeats_news: bool) -> list[str]:
        """Return the words that have changed. On arrival and during play, only news counts."""
        news = {
            id: name
            for element in screen.walk()
            if element.is_news
            for id, name in _words(element).items()
        }
        before, self._words = self._words, _words(screen)
        known = {
            *(before or {}).items(),
            *self._covered_words.items(),
            *self._lasting_words.items(),
        }
        self._lasting_words = {each.id: each.name for each in screen.walk() if each.outlasts_screen}
        # The card that a hint covered is no news when it comes back.
        is_covered = _has_closable_card(layout)
        self._covered_words = (self._covered_words or before or {}) if is_covered else {}
        fresh = {id for id, name in news.items() if repeats_news or (id, name) not in known}
        if before is not None and not any(node.keeps_focus for node in layout.nodes):
            fresh |= {id for id, name in self._words.items() if name not in before.values()}
        return [name for id, name in self._words.items() if id in fresh]

    def _new_on_the_board(self, board: Board | None) -> Iterator[str]:
        if not board:
            return
        if board.state.cursor is not None:
            if self._in_play not in (None, board.state.puzzle):
                yield board.label
            self._in_play = board.state.puzzle
        slide, earlier, self._slide = board.state.slide, self._slide, board.state.slide
        if slide != earlier:
            # New words explain their own ghost marks, but "Show me" may change the marks alone.
            has_same_words = bool(slide.text) and slide.text == earlier.text
            yield from pointed_out(board, has_same_words and slide.ghosts != earlier.ghosts)

    def _switched_from_afar(self, screen: Element, focused: str) -> list[str]:
        """Describe the buttons that a key has switched from afar, not the focused one."""
        buttons = {element.id: element for element in screen.walk() if element.role is Role.BUTTON}
        before = self._switched_on
        self._switched_on = {
            id: State.SELECTED in element.states for id, element in buttons.items()
        }
        changed = [id for id, is_on in self._switched_on.items() if before.get(id, is_on) != is_on]
        if focused in changed:
            return []
        on = [say("{name}: on", name=buttons[id].name) for id in changed if self._switched_on[id]]
        return on or [say("{name}: off", name=buttons[id].name) for id in changed]


def _missed_by_orca(screen: Element, was: Element | None, focused: Element) -> Iterator[str]:
    """Yield what other readers say unasked of the focused element, which `was` as it stood before.

    Orca 43 waits to see a key before it says most of this, and SDL shows it none.
    """
    if not was:
        yield from filter(None, [focused.value.strip()])
    elif was.value != focused.value:
        yield _difference(was.value, focused.value).strip() or key_label("Space")
    elif focused.role is Role.LIST_ITEM and was.name != focused.name:
        yield focused.name
    elif State.SELECTED in focused.states - was.states and any(
        each.role is Role.CHOICES and focused in each.children for each in screen.walk()
    ):
        yield say("{name}: on", name=focused.name)


def _difference(before: str, after: str) -> str:
    """Return the text that was typed or, if there is none, the text that was deleted."""
    changes = [*ndiff(before, after)]
    typed, deleted = ("".join(each[-1] for each in changes if each[0] == sign) for sign in "+-")
    return typed or deleted


def _has_closable_card(layout: Layout) -> bool:
    """Tell whether some news has its own Back button, as a hint that covers another card has."""
    cards = (node for node in layout.nodes if node.is_news)
    return any(node.action is Action.BACK for card in cards for node in card.walk())


def _names_on_arrival(screen: Element, focused: Element) -> list[str]:
    """List what the reader says by itself: the focused element, and each group around it."""
    groups = (element for element in screen.walk() if element.role is Role.GROUP)
    return [focused.name, *(group.name for group in groups if focused in group.walk())]


def _words(element: Element) -> dict[str, str]:
    return {each.id: each.name for each in element.walk() if each.role in _WORDS}


def _key_tips(screen: Element, layout: Layout, focused: str) -> Iterator[str]:
    """Yield a phrase for each key that is of use on this screen."""
    board = board_in(layout)
    if board and board.state.cursor is not None:
        cards = (element for element in screen.walk() if element.is_news)
        for button in (element for card in cards for element in card.walk()):
            if button.key and button.can_press and button.id != focused:
                yield say("{name}: press {key}", name=button.name, key=button.key)
        shade, cross, read = (
            key_label(action.keys[0]) for action in (Action.SHADE, Action.CROSS, Action.READ_LINES)
        )
        yield say(
            "{shade} shades, {cross} crosses, and {read} reads the row and the column",
            shade=shade,
            cross=cross,
            read=read,
        )
    yield say("{key} reads the whole screen", key=key_label(Action.READ_SCREEN.keys[0]))
