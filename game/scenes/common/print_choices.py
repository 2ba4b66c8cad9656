"""This module keeps the choices about printing in the save, from one visit to the next."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Generic, TypeVar

from msgspec import Struct

from game.storage.saves import Saves
from game.system.paper.sheets import PAPERS
from game.text.messages import say
from game.ui.tree.node import Node
from game.ui.widgets.choices import choices, switch

T = TypeVar("T")


class PrintChoice(Struct, Generic[T]):
    """This is one choice about printing. Its name is also the id of its control."""

    saves: Saves
    name: str
    options: Collection[T]
    usual: T

    @property
    def value(self) -> T:
        saved = self.saves.progress.recall(f"print/{self.name}", object)
        return next((option for option in self.options if option == saved), self.usual)

    def choose(self, value: object) -> None:
        self.saves.remember(f"print/{self.name}", value)

    def keys(self, title: str, name_of: Callable[[T], str] = str) -> Node:
        names = {option: name_of(option) for option in self.options}
        return choices(self.name, title, names, self.value, self.choose)

    def switch(self, text: str) -> Node:
        return switch(self.name, text, bool(self.value), partial(self.choose, not self.value))


class PaperChoice(PrintChoice[str]):
    name: str = "paper"
    options: Collection[str] = tuple(PAPERS)
    usual: str = "a4"

    def view(self) -> Node:
        return self.keys(say("Paper"), lambda paper: say(PAPERS[paper]))
