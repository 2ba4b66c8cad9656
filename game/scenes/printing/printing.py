"""This scene prints the current puzzle, a collection, a fresh set, or work for a class."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import partial
from itertools import islice
from pathlib import Path

from engine.core.network import ShouldStop, until_stopped
from engine.generation.generate import generate_distinct
from engine.generation.rng import Rng
from game.modes.collection import Collection
from game.modes.journey.chapters import Chapter, chapters
from game.modes.journey.murals import Mural, murals
from game.modes.levels import Group, Pack, packs
from game.modes.verdict import Verdict
from game.play.attempt import Attempt
from game.scenes.common.context import Context
from game.scenes.common.kind_picker import KindPicker
from game.scenes.common.print_choices import PaperChoice, PrintChoice
from game.scenes.common.saved_file import FileSaver
from game.scenes.common.scene import Scene
from game.scenes.printing.class_forms import ClassForm, ClassMuralForm, ClassSheetsForm, Printed
from game.system.jobs import SEARCH_SECONDS, stop_after
from game.system.paper.sheets import (
    GRIDS,
    Sheet,
    SheetOptions,
    answers_on,
    answers_warning,
    sheets_pdf,
)
from game.text.formats import dotted
from game.text.messages import say, translatable, translatable_as
from game.text.modes.attempts import board_details
from game.text.modes.journey import chapter_title
from game.text.modes.titles import pack_label, titles_of
from game.text.puzzles.names import group_name
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face
from game.ui.tree.boxes import Column, Row, centred
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import choices
from game.ui.widgets.pages import header, page
from game.ui.widgets.panels import Panel, button_grid
from game.ui.widgets.paper import Paper
from game.ui.widgets.text import note

_PRINTING = "printing"


def _sheets_of(collection: Collection, should_stop: ShouldStop) -> Iterator[Sheet]:
    for slot in collection.slots:
        titles = titles_of(slot)
        made = collection.make(slot, should_stop)
        yield Sheet(Verdict.of(made), dotted(titles.place, titles.puzzle, titles.period))


class What(Enum):
    """These are the things that can be printed, each with its label."""

    CURRENT = translatable("This puzzle")
    PACK = translatable("A pack")
    CHAPTER = translatable("A chapter")
    MURAL = translatable("A mural")
    FRESH = translatable("A fresh set")
    CLASS_SHEETS = translatable("Class sheets")
    CLASS_MURAL = translatable("A class mural")

    @property
    def id(self) -> str:
        return self.name.lower()


class PrintScene(Scene):
    name = translatable_as("title", "Print")

    def __init__(
        self, context: Context, attempt: Attempt | None, collection: Collection | None
    ) -> None:
        super().__init__(context)
        self._attempt = attempt
        self._pack = collection if isinstance(collection, Pack) else next(iter(packs().values()))
        self._chapter = collection if isinstance(collection, Chapter) else chapters()[0]
        self._mural = collection if isinstance(collection, Mural) else murals()[0]
        given = (what for what, each in self._collections.items() if each is collection)
        self._what = What.CURRENT if attempt else next(given, What.FRESH)
        self._picker = KindPicker(context.saves, "print/kind")
        self._count = PrintChoice(context.saves, "count", (1, 2, 4, 6, 12, 24, 36), 4)
        self._per_page = PrintChoice(context.saves, "per_page", GRIDS, 4)
        self._answers = PrintChoice(context.saves, "answers", (False, True), False)
        self._paper = PaperChoice(context.saves)
        self._class_forms: dict[What, ClassForm] = {
            What.CLASS_SHEETS: ClassSheetsForm(context),
            What.CLASS_MURAL: ClassMuralForm(context, self._mural),
        }
        self._files = FileSaver(self)

    @property
    def _collections(self) -> dict[What, Collection]:
        """This is the collection that is picked under each choice that prints one."""
        return {What.PACK: self._pack, What.CHAPTER: self._chapter, What.MURAL: self._mural}

    @property
    def _class_form(self) -> ClassForm | None:
        return self._class_forms.get(self._what)

    @property
    def _options(self) -> SheetOptions:
        per_page = 1 if self._what is What.CURRENT else self._per_page.value
        swap = self.context.settings.swap_sides
        return SheetOptions(per_page, self._paper.value, self._answers.value, swap)

    def view(self, shape: Shape) -> Node:
        which, how = Panel(self._which(), Space.SMALL, grow=3), Panel(self._how(), grow=2)
        form, saved = self._class_form, self._files.notice()
        notice = Panel([saved], pad=Space.MEDIUM) if saved else None
        top, what = header(self.title, say("Puzzle sheets as PDF"), self.back), self._tabs(shape)
        if not shape.is_wide:
            between = form.preview() if isinstance(form, ClassMuralForm) else None
            return page(top, [what, which, between, how, self._buttons(), notice], Width.TEXT)
        preview = form.preview() if form else self._preview()
        if notice and isinstance(preview, Paper):
            preview = centred(preview, Width.SMALL_TILE)
        outcome = Column([preview, self._buttons(), notice], width=Width.CARD)
        return page(top, [what, Row([which, how, outcome], align=Align.START)], Width.BROAD)

    def _tabs(self, shape: Shape) -> Node:
        """Offer what to print. Its title is only spoken, which leaves room for the longest form."""
        offered = [what for what in What if self._attempt or what is not What.CURRENT]
        names, title = {what: say(what.value) for what in offered}, say("What to print")
        tabs = choices(
            "what",
            title,
            names,
            self._what,
            self._choose_what,
            title=Node(),
            is_one_row=shape.is_wide,
        )
        for tab in tabs.walk():
            tab.is_default = tab.is_selected
        return tabs

    def _which(self) -> Sequence[Node | None]:
        if self._attempt and self._what is What.CURRENT:
            title = titles_of(self._attempt.slot).puzzle
            return [note(dotted(title, board_details(self._attempt)))]
        if self._class_form:
            return self._class_form.what()
        if self._what is What.FRESH:
            return self._picker.view()
        if isinstance(shown := self._collections[self._what], Chapter | Mural):
            numbers = {chapter.number: str(chapter.number) for chapter in chapters()}
            chosen = chapters()[shown.number - 1]
            return [
                choices("chapter", say("Chapter"), numbers, chosen.number, self._choose_chapter),
                note(dotted(chapter_title(chosen), say("No picture is named."))),
            ]
        groups = {group: group_name(group) for group in Group}
        alike = (pack for pack in packs().values() if pack.group is self._pack.group)
        labels = {pack.id: pack_label(pack) for pack in alike}
        differing = say("Weights") if self._pack.group is Group.TWISTS else say("Size")
        return [
            choices("group", say("Packs"), groups, self._pack.group, self._choose_group),
            choices("pack", differing, labels, self._pack.id, self._choose_pack),
        ]

    def _preview(self) -> Node:
        sides = {What.PACK: self._pack.size, What.FRESH: self._picker.kind.size}
        side = sides.get(self._what) or (self._attempt.puzzle.width if self._attempt else 8)
        per_page = self._options.per_page
        return Paper(GRIDS[per_page], [side] * per_page, self._options.solutions)

    def _buttons(self) -> Node | None:
        is_busy = self.tasks.is_running(_PRINTING)
        make = Button(
            say("Making it… Cancel") if is_busy else say("Make the PDF"),
            Glyph.PRINTER,
            Face.PLAIN if is_busy else Face.MET,
            is_large=True,
            action=Action.GO,
            on_press=partial(self.tasks.cancel, _PRINTING) if is_busy else self._make,
            id="go",
        )
        save_as = self._files.save_button(
            say("Make the PDF"), ".pdf", None if is_busy else self._make
        )
        return button_grid([make, save_as])

    def _how(self) -> list[Node | None]:
        paper = self._paper.view()
        if self._class_form:
            return self._class_form.how(paper)
        return [
            self._count.keys(say("How many")) if self._what is What.FRESH else None,
            None if self._what is What.CURRENT else self._per_page.keys(say("Puzzles on a page")),
            paper,
            self._answers.switch(say("Add answer pages")),
            note(answers_warning(), id="answers/note") if self._answers.value else None,
        ]

    def _choose_what(self, what: What) -> None:
        self._what, self._files.path = what, None

    def _choose_group(self, group: Group) -> None:
        self._pack = next(pack for pack in packs().values() if pack.group is group)

    def _choose_chapter(self, number: int) -> None:
        self._chapter, self._mural = chapters()[number - 1], murals()[number - 1]

    def _choose_pack(self, pack_id: str) -> None:
        self._pack = packs()[pack_id]

    def _sheets(self) -> tuple[str, Callable[[ShouldStop], Iterable[Sheet]]]:
        """Return a name for the file, and a function that makes its sheets."""
        attempt, kind = self._attempt, self._picker.kind
        if attempt and self._what is What.CURRENT:
            titles = titles_of(attempt.slot)
            title = dotted(titles.puzzle, titles.period)
            return attempt.slot.source, lambda stop: [
                Sheet(Verdict.work_out(attempt.puzzle, stop_after(SEARCH_SECONDS, stop)), title)
            ]
        if collection := self._collections.get(self._what):
            return collection.file_name, partial(_sheets_of, collection)
        rng, count = Rng(self.context.new_seed()), self._count.value
        return kind.id, lambda stop: (
            Sheet(Verdict.of(made)) for made in islice(generate_distinct(kind, rng, stop), count)
        )

    def _printing(self) -> tuple[str, Callable[[ShouldStop], Printed]]:
        """Return a name for the file, and the work of printing what is chosen now."""
        options = self._options
        if form := self._class_form:
            return self._what.id.replace("_", "-"), form.printing(options)
        name, sheets = self._sheets()

        def work(cancelled: ShouldStop) -> Printed:
            made = list(until_stopped(sheets(cancelled), cancelled))
            return Printed(sheets_pdf(made, options), answers_on(made) if options.solutions else [])

        return name, work

    def _make(self, chosen: Path | None = None) -> None:
        name, work = self._printing()
        self._files.path = None
        self.tasks.start(_PRINTING, work, partial(self._made, f"kakurasu-{name}", chosen))

    def _made(self, stem: str, chosen: Path | None, printed: Printed) -> None:
        if self._files.write(stem, ".pdf", printed.pdf, chosen, printed.key):
            self.context.saves.note_answers_shown(printed.answers)
            self.focus.move_to("file/open")
