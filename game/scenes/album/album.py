"""This scene is the Album: one book, with a tab for each of its sections."""

from functools import partial

from game.modes.journey.chapters import Chapter
from game.modes.journey.progress import JourneyProgress
from game.scenes.album.sections import SECTIONS, Pages
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.text.formats import dotted, out_of
from game.text.messages import say
from game.ui.album.book import Book, Dots, Page, Turn
from game.ui.input.actions import DIGITS, Action
from game.ui.input.inputs import Signal
from game.ui.paint.metrics import Breadth, Shape, Space
from game.ui.tree.boxes import Column, Row, centred
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import header, page_turner

_WIDEST_BOOK = 1.6  # This is in heights of the window.


class AlbumScene(Scene):
    """The book opens at the given chapter, or else at the one that has been reached."""

    def __init__(self, context: Context, chapter: Chapter | None) -> None:
        super().__init__(context)
        reached = JourneyProgress.of(context.progress).station_reached.chapter_number
        self._section, self._page = 0, 2 * ((chapter.number if chapter else reached) - 1)
        self._pages: dict[int, Pages] = {}

    @property
    def title(self) -> str:
        return dotted(say("Album"), say(SECTIONS[self._section].title))

    def enter(self) -> None:
        self._pages = {}

    def notice(self, signal: Signal) -> None:
        if signal is Signal.FOCUS_GAINED:  # Another copy of the game may have earned something.
            self.enter()

    def _pages_of(self, section: int) -> Pages:
        if section not in self._pages:
            self._pages[section] = SECTIONS[section].pages(self)
        return self._pages[section]

    def _turn_to(self, section: int, page: int) -> None:
        """Open a section at a page. Page -1 is its last."""
        place = (section, page % len(self._pages_of(section)))
        if place != (self._section, self._page):
            self.motion.begin(Turn.ON if place > (self._section, self._page) else Turn.BACK)
            self._section, self._page = place

    def _turner(self, page: int) -> Callback | None:
        """Return a function that turns to a page, going into the next section at either end."""
        if page in range(len(self._pages_of(self._section))):
            return partial(self._turn_to, self._section, page)
        section, page = (self._section - 1, -1) if page < 0 else (self._section + 1, 0)
        return partial(self._turn_to, section, page) if section in range(len(SECTIONS)) else None

    def view(self, shape: Shape) -> Node:
        pages, across = self._pages_of(self._section), 2 if shape.is_wide else 1
        opening = min(self._page, len(pages) - 1) // across
        first, openings = opening * across, -(-len(pages) // across)
        shown = [Page([pages[n]()] if n < len(pages) else []) for n in range(first, first + across)]
        book = centred(Book(shown, id="book"), shape.height * _WIDEST_BOOK)
        book.grow = 1
        back, on = self._turner(first - 1), self._turner(first + across)
        dots = Dots(opening, openings, out_of(opening + 1, openings), is_news=True, id="place")
        footer = page_turner(back, dots, on)
        footer.children[-1].is_default = True
        turns = {Action.PAGE_UP: back, Action.PAGE_DOWN: on}
        return Column(
            [header(say("Album"), "", self.back, self._tabs(shape)), book, footer],
            Space.MEDIUM,
            Space.LARGE,
            actions={action: turn for action, turn in turns.items() if turn},
        )

    def _tabs(self, shape: Shape) -> Node:
        tabs = [
            Button(
                say(section.title),
                section.glyph,
                is_selected=place == self._section,
                shows_text=shape.breadth >= Breadth.FULL,
                action=DIGITS[place + 1],
                on_press=partial(self._turn_to, place, 0),
                id=f"section/{section.id}",
            )
            for place, section in enumerate(SECTIONS)
        ]
        return Row(tabs, Space.SMALL)
