"""These are the Print screen's choices for a class: its sheets, and its mural."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.core.network import ShouldStop
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark, Marks
from game.modes.classroom.class_mural import (
    Shade,
    class_areas,
    class_mural,
    count_to_solve,
    shadings_of,
)
from game.modes.classroom.class_sheets import PUPILS, class_sheets, rising_kinds
from game.modes.journey.murals import Mural
from game.modes.picture import Picture
from game.modes.studio.fitting import answers_in
from game.modes.studio.gift import LONGEST_TITLE
from game.scenes.common.context import Context
from game.scenes.common.kind_picker import KindPicker
from game.scenes.common.print_choices import PrintChoice
from game.scenes.printing.picture_picker import PicturePicker
from game.system.paper.sheets import Answers, SheetOptions, answers_warning, grid_for
from game.text.formats import dotted, sentences
from game.text.messages import say, translatable
from game.text.puzzles.names import size_name, tier_name
from game.ui.input.actions import Action
from game.ui.input.text_entry import TextEntry
from game.ui.paint.lettering import lettered
from game.ui.paint.metrics import Space
from game.ui.studio.controls import DrawingView, stepper
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import choices
from game.ui.widgets.panels import Panel
from game.ui.widgets.paper import Paper
from game.ui.widgets.text import Text, note
from game.ui.widgets.text_field import TextField

_PREVIEW_HEIGHT, _INK, _PAPER = 200, (30, 30, 30), (255, 255, 255)
_SHADES = {
    Shade.AS_DRAWN: translatable("As drawn"),
    Shade.DARK: translatable("Dark parts"),
    Shade.LIGHT: translatable("Light parts"),
    Shade.SHAPE: translatable("Silhouette"),
}


class Printed(NamedTuple):
    """This is a finished PDF, the answers that it gives away, and perhaps a key to go with it."""

    pdf: bytes
    answers: Answers
    key: bytes = b""


class ClassForm(ABC):
    """A form asks what any work for a class needs: its pupils, a title and an example."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._title = TextEntry("", LONGEST_TITLE)
        self._pupils = PrintChoice(context.saves, "pupils", PUPILS, 24)
        self._example = PrintChoice(context.saves, "example", (False, True), False)

    @abstractmethod
    def what(self) -> list[Node | None]: ...

    @abstractmethod
    def preview(self) -> Node: ...

    @abstractmethod
    def printing(self, options: SheetOptions) -> Callable[[ShouldStop], Printed]:
        """Return the work of printing what is chosen now, which may run on another thread."""

    def _filled_in(self, options: SheetOptions) -> SheetOptions:
        return options._replace(title=lettered(self._title.text), has_example=self._example.value)

    def how(self, paper: Node) -> list[Node | None]:
        pupils, keys = self._pupils, (Action.ZOOM_OUT, Action.ZOOM_IN)
        count = say("Pupils: {count}", count=pupils.value)
        key = say("The key is a file of its own.")
        return [
            stepper("pupils", count, pupils.value, PUPILS, keys, pupils.choose),
            TextField(say("Title"), self._title, id="sheet_title"),
            self._example.switch(say("Add a worked example")),
            paper,
            note(sentences(key, answers_warning()), id="answers/note"),
        ]


class ClassSheetsForm(ClassForm):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picker = KindPicker(context.saves, "print/class_kind")
        self._per_sheet = PrintChoice(context.saves, "per_sheet", (2, 3, 4), 3)

    def what(self) -> list[Node | None]:
        return [note(say("Choose the last and hardest puzzle of a sheet.")), *self._picker.view()]

    def how(self, paper: Node) -> list[Node | None]:
        first, *_, last = (
            f"{size_name(kind.size, kind.size)} {tier_name(kind.tier or Tier.EASY)}"
            for kind in rising_kinds(self._picker.kind, self._per_sheet.value)
        )
        rise = say("Every sheet is different, from {first} to {last}.", first=first, last=last)
        return [
            self._per_sheet.keys(say("Puzzles on a page")),
            note(rise, id="rise"),
            *super().how(paper),
        ]

    def preview(self) -> Node:
        sides = [kind.size for kind in rising_kinds(self._picker.kind, self._per_sheet.value)]
        grid, title, has_example = grid_for(len(sides)), self._title.text, self._example.value
        return Paper(grid, sides, has_answers=True, title=title, has_example=has_example)

    def printing(self, options: SheetOptions) -> Callable[[ShouldStop], Printed]:
        options = self._filled_in(options)._replace(per_page=self._per_sheet.value)
        rng = Rng(self._context.new_seed())
        deal = partial(class_sheets, self._picker.kind, options.per_page, self._pupils.value, rng)

        def work(should_stop: ShouldStop) -> Printed:
            from game.system.paper.class_pages import class_sheets_pdfs  # It is slow to import.

            sheets = deal(should_stop)
            pdf, key = class_sheets_pdfs(sheets, options)
            return Printed(pdf, [(m.puzzle, m.solution) for sheet in sheets for m in sheet], key)

        return work


class ClassMuralForm(ClassForm):
    def __init__(self, context: Context, mural: Mural) -> None:
        super().__init__(context)
        self._picker, self._tier = PicturePicker(context.progress, mural), Tier.EASY
        self._shades: dict[Picture, Shade] = {}
        self._shown: set[Picture] = set()

    @property
    def _shade(self) -> Shade:
        picture = self._picker.picture
        return self._shades.get(picture) or next(iter(shadings_of(picture)), Shade.AS_DRAWN)

    @property
    def _shading(self) -> Marks:
        picture = self._picker.picture
        return shadings_of(picture).get(self._shade, picture.shading)

    def what(self) -> list[Node | None]:
        picture, names = self._picker.picture, {each: say(name) for each, name in _SHADES.items()}
        tiers = {tier: tier_name(tier) for tier in (Tier.EASY, Tier.MEDIUM, Tier.HARD)}
        choose, offered = partial(self._shades.__setitem__, picture), shadings_of(picture)
        return [
            *self._picker.view(),
            choices(
                "shade", say("What is shaded"), names, self._shade, choose, offered.__contains__
            ),
            choices("tier", say("No board is harder than"), tiers, self._tier, self._choose_tier),
        ]

    def _choose_tier(self, tier: Tier) -> None:
        self._tier = tier

    def preview(self) -> Node:
        picture, shading = self._picker.picture, self._shading
        shown: list[Node]
        if self._picker.is_secret and picture not in self._shown:
            warning = say(
                "You have yet to finish this picture. Showing or printing it gives it away, "
                "and counts as a hint on its boards."
            )
            show = Button(say("Show the picture"), on_press=self._show, id="show")
            shown = [Text(warning, id="secret"), show]
        else:
            inks = tuple(_INK if mark is Mark.SHADED else _PAPER for mark in shading)
            name = say("The picture in black and white")
            shown = [DrawingView(picture.width, inks, _PREVIEW_HEIGHT, name, id="preview")]
        return Panel([*shown, note(self._boards_for_pupils(), id="boards")], pad=Space.MEDIUM)

    def _boards_for_pupils(self) -> str:
        width, shading, pupils = self._picker.picture.width, self._shading, self._pupils.value
        boards = count_to_solve(class_areas(shading, width, pupils), shading, width)
        outcome = say("Each pupil gets one.")
        if boards > pupils:
            outcome = say("The spare ones are for those who finish first.")
        elif boards < pupils:
            outcome = say("This picture makes no more, so some pupils will have to share.")
        return dotted(say("Boards to solve: {count}", count=boards), outcome)

    def _show(self) -> None:
        self._context.saves.note_answers_shown(answers_in(self._picker.picture))
        self._shown.add(self._picker.picture)

    def printing(self, options: SheetOptions) -> Callable[[ShouldStop], Printed]:
        options, source = self._filled_in(options), self._picker.picture
        fit = partial(class_mural, self._shading, source.width, self._pupils.value, self._tier)

        def work(should_stop: ShouldStop) -> Printed:
            from game.system.paper.class_pages import class_mural_pdfs  # It is slow to import.

            picture = fit(should_stop)
            pdf, key = class_mural_pdfs(picture, options)
            return Printed(pdf, answers_in(source) + answers_in(picture), key)

        return work
