"""This scene prints the current puzzle, a collection, a fresh set, or work for a class."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from engine.core.network import ShouldStop
from engine.generation.generate import generate_distinct
from engine.generation.kinds import GenerationError
from engine.generation.rng import Rng
from game.modes.collection import Collection
from game.modes.journey.chapters import Chapter, chapters
from game.modes.journey.murals import Mural, murals
from game.modes.levels import Group, Pack, packs
from game.modes.verdict import Verdict
from game.play.attempt import Attempt
from game.scenes.common.choosing import Chooser
from game.scenes.common.context import Context
from game.scenes.common.kind_picker import KindPicker
from game.scenes.common.saved_file import saved_file_notice
from game.scenes.common.scene import Scene
from game.scenes.printing.class_forms import ClassForm, ClassMuralForm, ClassSheetsForm, Printed
from game.system.files import FileError, new_path, write_together
from game.system.jobs import SEARCH_SECONDS, Job, stop_after, until_cancelled
from game.system.paper.answer_pages import answers_on, answers_warning
from game.system.paper.sheets import GRIDS, PAPERS, Sheet, SheetOptions, sheets_pdf
from game.text.formats import dotted
from game.text.messages import say, translatable, translatable_as
from game.text.modes.attempts import board_details
from game.text.modes.journey import chapter_title
from game.text.modes.titles import pack_label, titles_of
from game.text.puzzles.names import group_name
from game.text.puzzles.verdicts import why_not_made
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import choices, switch
from game.ui.widgets.pages import header, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.paper import Paper
from game.ui.widgets.text import Text, Type, note

T = TypeVar("T")
_COUNTS, _PRINTING = (1, 2, 4, 6, 12, 24, 36), "printing"
_DEFAULTS = {"count": 4, "per_page": 4, "paper": "a4"}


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
        self._class_forms: dict[What, ClassForm] = {
            What.CLASS_SHEETS: ClassSheetsForm(context),
            What.CLASS_MURAL: ClassMuralForm(context, self._mural),
        }
        self._written: Path | None = None
        self._key_written: Path | None = None
        self._chooser = Chooser(self)

    @property
    def title(self) -> str:
        return say(translatable_as("title", "Print"))

    @property
    def _collections(self) -> dict[What, Collection]:
        """This is the collection that is picked under each choice that prints one."""
        return {What.PACK: self._pack, What.CHAPTER: self._chapter, What.MURAL: self._mural}

    @property
    def _class_form(self) -> ClassForm | None:
        return self._class_forms.get(self._what)

    def _chosen(self, name: str, options: Iterable[T]) -> T:
        """Return the remembered option of that name, or its default."""
        saved, offered = self.context.progress.recall(f"print/{name}", object), list(options)
        wanted = saved if saved in offered else _DEFAULTS[name]
        return next(option for option in offered if option == wanted)

    def _remembered(self, name: str, label: str, options: Mapping[T, str]) -> Node:
        remember = partial(self.context.saves.remember, f"print/{name}")
        return choices(name, label, options, self._chosen(name, options), remember)

    @property
    def _options(self) -> SheetOptions:
        per_page = 1 if self._what is What.CURRENT else self._chosen("per_page", GRIDS)
        answers = bool(self.context.progress.recall("print/answers", bool))
        paper = self._chosen("paper", PAPERS)
        return SheetOptions(per_page, paper, answers, self.context.settings.swap_sides)

    def view(self, shape: Shape) -> Node:
        what, how = Panel(self._what_to_print(), grow=1), Panel(self._how(), grow=1)
        form = self._class_form
        between = form.preview() if isinstance(form, ClassMuralForm) else None
        body: Node = Column([what, between, how], Space.LARGE)
        if shape.is_wide:
            paper = Box([form.preview() if form else self._paper()], width=Width.CARD)
            body = Row([what, paper, how], Space.LARGE, align=Align.START)
        top = header(self.title, say("Puzzle sheets as PDF"), self.back)
        return page(top, [body], Width.BROAD if shape.is_wide else Width.TEXT)

    def _what_to_print(self) -> list[Node | None]:
        offered = {
            what: say(what.value) for what in What if self._attempt or what is not What.CURRENT
        }
        top = choices("what", say("What to print"), offered, self._what, self._choose_what)
        if self._attempt and self._what is What.CURRENT:
            title = titles_of(self._attempt.slot).puzzle
            return [top, note(dotted(title, board_details(self._attempt)))]
        if self._class_form:
            return [top, *self._class_form.what()]
        if self._what is What.FRESH:
            return [top, *self._picker.view()]
        if isinstance(shown := self._collections[self._what], Chapter | Mural):
            numbers = {chapter.number: str(chapter.number) for chapter in chapters()}
            chosen = chapters()[shown.number - 1]
            return [
                top,
                choices("chapter", say("Chapter"), numbers, chosen.number, self._choose_chapter),
                note(dotted(chapter_title(chosen), say("No picture is named."))),
            ]
        groups = {group: group_name(group) for group in Group}
        alike = (pack for pack in packs().values() if pack.group is self._pack.group)
        labels = {pack.id: pack_label(pack) for pack in alike}
        differing = say("Weights") if self._pack.group is Group.TWISTS else say("Size")
        return [
            top,
            choices("group", say("Packs"), groups, self._pack.group, self._choose_group),
            choices("pack", differing, labels, self._pack.id, self._choose_pack),
        ]

    def _paper(self) -> Node:
        sides = {What.PACK: self._pack.size, What.FRESH: self._picker.kind.size}
        side = sides.get(self._what) or (self._attempt.puzzle.width if self._attempt else 8)
        per_page = self._options.per_page
        return Paper(GRIDS[per_page], [side] * per_page, self._options.solutions)

    def _how(self) -> list[Node | None]:
        answers, is_busy = self._options.solutions, self.tasks.is_running(_PRINTING)
        per_page = self._remembered(
            "per_page", say("Puzzles on a page"), {n: str(n) for n in GRIDS}
        )
        toggle = partial(self.context.saves.remember, "print/answers", not answers)
        make = Button(
            say("Making it… Cancel") if is_busy else say("Make the PDF"),
            Glyph.PRINTER,
            Face.PLAIN if is_busy else Face.MET,
            is_large=True,
            action=Action.GO,
            on_press=partial(self.tasks.cancel, _PRINTING) if is_busy else self._make,
            id="go",
        )
        how_many = self._remembered("count", say("How many"), {n: str(n) for n in _COUNTS})
        paper = self._remembered(
            "paper", say("Paper"), {paper: say(name) for paper, name in PAPERS.items()}
        )
        options = [
            how_many if self._what is What.FRESH else None,
            None if self._what is What.CURRENT else per_page,
            paper,
            switch("answers", say("Add answer pages"), answers, toggle),
            note(answers_warning(), id="answers/note") if answers else None,
        ]
        return [
            *(self._class_form.how(paper) if self._class_form else options),
            make,
            self._chooser.save_button(say("Make the PDF"), ".pdf", None if is_busy else self._make),
            self._notice(self._written) if self._written else None,
        ]

    def _notice(self, written: Path) -> Node:
        key = None
        if self._key_written:
            where = say("The key is in the same folder, as {name}", name=self._key_written.name)
            key = Text(where, Type.NOTE, Ink.MET, id="file/key")
        return saved_file_notice(self, written, can_open=True, remark=key)

    def _choose_what(self, what: What) -> None:
        self._what, self._written = what, None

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
        rng, count = Rng(self.context.new_seed()), self._chosen("count", _COUNTS)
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
            made = list(until_cancelled(sheets(cancelled), cancelled))
            return Printed(sheets_pdf(made, options), answers_on(made) if options.solutions else [])

        return name, work

    def _make(self, chosen: Path | None = None) -> None:
        name, work = self._printing()
        self._written = self._key_written = None
        self.tasks.start(_PRINTING, work, partial(self._made, f"kakurasu-{name}", chosen))

    def _made(self, stem: str, chosen: Path | None, job: Job[Printed]) -> None:
        try:
            path = chosen or new_path(self.context.documents, stem, ".pdf")
            pdf, answers, key = job.result()
            files = {path: pdf}
            if key:
                self._key_written = new_path(path.parent, f"{path.stem}-key", ".pdf")
                files[self._key_written] = key
            write_together(files, replace=bool(chosen))
        except FileError as error:
            self.context.tell(str(error), is_bad=True)
        except GenerationError as error:
            self.context.tell(why_not_made(error), is_bad=True)
        else:
            self.context.saves.note_answers_shown(answers)
            self._written = path
            self.focus.move_to("file/open")
