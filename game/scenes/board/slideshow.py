"""A slideshow steps forwards and back through the slides of an explanation."""

from collections.abc import Sequence
from functools import partial

from game.text.hints.slides import Slide
from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.metrics import Space
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.panels import card, counter


def page_count(page: int, pages: int) -> str:
    return say("{page}/{pages}", page=page, pages=pages)


class Slideshow:
    """The first slide is the whole hint in brief. Any others go through it link by link."""

    def __init__(self, slides: Sequence[Slide]) -> None:
        self.slides, self.place = slides, 0

    @property
    def slide(self) -> Slide:
        return self.slides[self.place]

    def card(
        self, title: str, ink: Ink, opening: str, last: Sequence[Node], book: Node | None, id: str
    ) -> Node:
        """Return the card that tells the slides. `opening` stands for the first one's text."""
        texts = [opening, *(slide.text for slide in self.slides[1:])]
        count = counter(page_count(self.place, len(texts) - 1)) if self.place else None
        buttons, corner = [*self._buttons(), *last], Row([count, book], Space.SMALL)
        return card(title, ink, texts[self.place], buttons, corner=corner, room_for=texts, id=id)

    def _buttons(self) -> list[Button]:
        if len(self.slides) == 1:
            return []
        earlier = partial(self._turn, -1) if self.place else None
        later = partial(self._turn, 1) if self.place < len(self.slides) - 1 else None
        forward = say("Next") if self.place else say("Show why")
        return [
            action_button(say("Previous"), Action.PREVIOUS, earlier),
            action_button(forward, Action.NEXT, later),
        ]

    def _turn(self, by: int) -> None:
        self.place += by
