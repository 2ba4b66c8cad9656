"""Stepping forwards and back through the pages of an explanation."""

from collections.abc import Sequence
from functools import partial

from game.model.explain import Page
from game.ui.buttons import Button
from game.ui.keys import Action


class Walk:
    """The first page is the whole hint in brief. Any others go through it link by link."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self._pages, self._place = pages, 0
        self.texts = [page.text for page in pages]

    @property
    def page(self) -> Page:
        return self._pages[self._place]

    @property
    def corner(self) -> str:
        return f"{self._place}/{len(self._pages) - 1}" if self._place else ""

    @property
    def buttons(self) -> list[Button]:
        if len(self._pages) == 1:
            return []
        has_next = self._place < len(self._pages) - 1
        return [
            Button("Previous", Action.PREVIOUS, partial(self._turn, -1) if self._place else None),
            Button(
                "Next" if self._place else "Show why",
                Action.NEXT,
                partial(self._turn, 1) if has_next else None,
            ),
        ]

    def _turn(self, pages: int) -> None:
        self._place += pages
