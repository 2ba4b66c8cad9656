"""Printing the current puzzle, a pack or a fresh set."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from engine.core.network import ShouldStop
from engine.generation.generate import generate_distinct
from engine.generation.kinds import GenerationError
from engine.generation.rng import Rng
from game.model.attempt import Attempt
from game.model.sheets import GRIDS, PAPERS, Sheet, SheetOptions
from game.model.verdict import Verdict
from game.scenes.common.context import Context
from game.scenes.common.kind_picker import KindPicker
from game.scenes.common.saved_file import place_saved_file
from game.scenes.common.scene import Scene
from game.services.packs import make_level, packs
from game.system.files import FileError, new_path, write_whole
from game.system.jobs import SEARCH_SECONDS, Job, after, until_cancelled
from game.ui.buttons import Button
from game.ui.layout import Layout
from game.ui.pages import Column, header, page

T = TypeVar("T")
_CURRENT, _PACK, _FRESH = "This puzzle", "A pack", "A fresh set"
_COUNTS = {count: str(count) for count in (4, 1, 2, 6, 12, 24, 36)}
_PER_PAGE = {count: str(count) for count in (4, *GRIDS)}


class Printing(Scene):
    title = "Print"

    def __init__(self, context: Context, attempt: Attempt | None, pack: str) -> None:
        super().__init__(context)
        self._attempt, self._pack = attempt, packs()[pack or next(iter(packs()))]
        self._source = _CURRENT if attempt else _PACK if pack else _FRESH
        self._picker = KindPicker(context.saves, "print/kind")
        self._written: Path | None = None

    def _chosen(self, name: str, options: Mapping[T, str]) -> T:
        """The remembered choice, or else the first on offer."""
        saved = self.context.saves.values.get(f"print/{name}")
        return next((option for option in options if option == saved), next(iter(options)))

    def _choices(self, column: Column, label: str, name: str, options: Mapping[T, str]) -> None:
        in_order = dict(sorted(options.items(), key=lambda pair: (len(pair[1]), pair[1])))
        column.choices(
            label,
            in_order,
            self._chosen(name, options),
            partial(self.context.saves.set_value, f"print/{name}"),
        )

    @property
    def _options(self) -> SheetOptions:
        per_page = 1 if self._source == _CURRENT else self._chosen("per_page", _PER_PAGE)
        answers = bool(self.context.saves.values.get("print/answers"))
        return SheetOptions(
            per_page, self._chosen("paper", PAPERS), answers, self.context.settings.swap_sides
        )

    def build(self, ui: Layout) -> None:
        with page(ui, header(ui, self.title, "Puzzle sheets as PDF", self.back)) as column:
            what, how = column.beside(2) if column.width > 900 else (column, column)
            sources = {
                source: source
                for source in (_CURRENT, _PACK, _FRESH)
                if self._attempt or source != _CURRENT
            }
            what.choices("What to print", sources, self._source, partial(setattr, self, "_source"))
            if self._source == _FRESH:
                self._picker.place(what)
                self._choices(what, "How many", "count", _COUNTS)
            elif self._source == _PACK:
                self._pack_picker(what)
            elif self._attempt:
                what.note(f"{self._attempt.slot.title} · {self._attempt.subtitle}")
            if self._source != _CURRENT:
                self._choices(how, "Puzzles on a page", "per_page", _PER_PAGE)
            self._choices(how, "Paper", "paper", PAPERS)
            answers = self._options.solutions
            how.switch(
                "Add answer pages",
                answers,
                partial(self.context.saves.set_value, "print/answers", not answers),
            )
            how.top += 10
            if self.is_working("printing"):
                how.buttons(Button("Making it… Cancel", "G", self.cancel))
            else:
                how.buttons(Button("Make the PDF", "G", self._make, "strong"))
            if self._written:
                place_saved_file(self, how, self._written, can_open=True)

    def _pack_picker(self, column: Column) -> None:
        firsts = {pack.group: pack for pack in reversed(packs().values())}
        groups = {pack.group: pack.group for pack in packs().values()}
        column.choices(
            "Packs", groups, self._pack.group, lambda group: setattr(self, "_pack", firsts[group])
        )
        sizes = {
            name: name.split()[0]
            for name, pack in packs().items()
            if pack.group == self._pack.group
        }
        column.choices(
            "Size", sizes, self._pack.name, lambda name: setattr(self, "_pack", packs()[name])
        )

    def _sheets(self) -> tuple[str, Callable[[ShouldStop], Iterable[Sheet]]]:
        """A name for the file, and how to make its sheets."""
        attempt, pack, kind = self._attempt, self._pack, self._picker.kind
        if attempt and self._source == _CURRENT:
            title = " · ".join(filter(None, (attempt.slot.title, attempt.slot.when)))
            return attempt.slot.title, lambda stop: [
                Sheet(Verdict.reach(attempt.puzzle, after(SEARCH_SECONDS, stop)), title)
            ]
        if self._source == _PACK:
            return pack.name, lambda _: (
                Sheet(Verdict.of(make_level(slot)), slot.title) for slot in pack.slots
            )
        rng, count = Rng(self.context.new_seed()), self._chosen("count", _COUNTS)
        return kind.title, lambda stop: (
            Sheet(Verdict.of(made)) for made in islice(generate_distinct(kind, rng, stop), count)
        )

    def _make(self) -> None:
        (name, sheets), options = self._sheets(), self._options

        def pdf(cancelled: ShouldStop) -> bytes:
            from game.services.printing import sheets_pdf  # reportlab is slow to import

            return sheets_pdf(list(until_cancelled(sheets(cancelled), cancelled)), options)

        self._written = None
        self.work(
            "printing",
            pdf,
            partial(self._made, f"kakurasu {name}".lower().replace("×", "x").replace(" ", "-")),
        )

    def _made(self, stem: str, job: Job[bytes]) -> None:
        try:
            path = new_path(self.context.documents, stem, ".pdf")
            write_whole(path, job.result())
        except (FileError, GenerationError) as error:
            self.context.tell(str(error), is_bad=True)
        else:
            self._written = path
            self.interaction.reveal("Open it")
