"""How to play: the rules on a worked picture, the techniques, tips and the keys."""

from functools import partial

from engine.formats.codes import puzzle_of
from engine.formats.notation import marks_from
from engine.reasoning.techniques import Technique
from game.model.explain import Page
from game.model.position import Position
from game.model.settings import Settings
from game.model.wording import IDEAS
from game.scenes.common.context import Context
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.ui import buttons
from game.ui.board.look import Look
from game.ui.board.view import place_board
from game.ui.buttons import Button
from game.ui.fonts import Weight
from game.ui.keys import Action, key_label
from game.ui.layout import Layout, strip
from game.ui.pages import Column, header, page

RULES, TECHNIQUES, TIPS, KEYS = TABS = ("Rules", "Techniques", "Tips", "Keys")
EXAMPLE = puzzle_of("r5.5.7.3-c5.6.5.4")
EXAMPLE_MARKS = marks_from("#xx# x##x xx## ##xx")
_RULES = (
    "Shade cells so that every row and every column makes its sum, the bold number at its end.",
    (
        "The grey numbers are the weights. A shaded cell adds its column number to its row, "
        "and its row number to its column."
    ),
    (
        "Here row 1 has columns 1 and 4 shaded: 1+4 makes its sum of 5. "
        "Column 2 has rows 2 and 4 shaded: 2+4 makes 6."
    ),
    (
        "Cross the cells that stay empty. A sum turns teal with a tick when it is met, "
        "and red with an outline when it no longer can be. A dash is a missing sum, not 0."
    ),
    "The puzzle is solved when every sum is met and no cell is open. You never need to guess.",
)
_TIPS = (
    ("Start at the extremes", "Very small and very large sums have the fewest ways."),
    (
        "Cross as you go",
        (
            "A cross tells the line that runs through it as much as a shade does. "
            "Click a teal sum to cross the rest of its line."
        ),
    ),
    (
        "Heavy cells first",
        (
            "The last rows and columns weigh most, so they are the first to be too big, "
            "or too big to skip."
        ),
    ),
    ("Follow each mark", "After marking a cell in a row, look at its column."),
    ("Count what to leave out", "On a nearly full line, work out which weights stay empty."),
    (
        "Let the game add up",
        (
            "Ways lists what is still possible. "
            "Trial lets you pencil in a supposition and take it all back."
        ),
    ),
)
_POINTER = (
    ("Click or tap", "Place the selected mark, or clear it"),
    ("Drag", "The same along many cells"),
    ("Right-click", "Cross, whichever mark is selected"),
    ("Click a teal sum", "Cross the rest of that line"),
    ("Arrows", "Move the cursor; with Shift, drag"),
)


class Help(Scene):
    title = "How to play"

    def __init__(self, context: Context, tab: str) -> None:
        super().__init__(context)
        self._tab = tab

    def _show(self, tab: str) -> None:
        self._tab = self.interaction.focus = tab

    def build(self, ui: Layout) -> None:
        body = header(ui, self.title, "", self.back)
        ui.first_focus = self._tab
        tabs = [
            Button(tab, str(n), partial(self._show, tab)).lit(tab == self._tab)
            for n, tab in enumerate(TABS, 1)
        ]
        buttons.place_row(
            ui,
            strip(body, 6, buttons.HEIGHT).move_to(
                width=min(620, body.width - 36), centerx=body.centerx
            ),
            tabs,
        )
        with page(ui, strip(body, 64, body.height - 64), widest=980, name=self._tab) as column:
            {RULES: self._rules, TECHNIQUES: self._techniques, TIPS: self._tips, KEYS: self._keys}[
                self._tab
            ](column)

    def _rules(self, column: Column) -> None:
        picture, words = column.beside(2, 20) if column.width > 540 else (column, column)
        lit = Page("", (EXAMPLE.lines[0], EXAMPLE.lines[5]), {})
        look = Look(
            EXAMPLE,
            Position.of(EXAMPLE_MARKS),
            Settings(swap_sides=self.context.settings.swap_sides),
            lit,
        )
        place_board(
            column.ui, picture.take(min(picture.width, 300 if picture is words else 440)), look
        )
        for text in _RULES:
            words.paragraph(text, 18 if words.width > 400 else 15)

    def _techniques(self, column: Column) -> None:
        ui = column.ui
        column.note(
            "Easiest first. Hint always shows the easiest that applies. Choose one for its lesson."
        )
        across = column.fitting(440)
        for rect, technique in zip(
            column.grid(len(Technique), across, 92, 10), Technique, strict=True
        ):
            buttons.tile(ui, rect, technique.title, self.link(Study(technique.id)))
            inside = rect.inflate(-32, -18)
            ui.text(strip(inside, 0, 26), technique.title, 18, weight=Weight.BOLD)
            ui.text(strip(inside, 0, 26), technique.tier.title, 14, ui.theme.quiet, align="right")
            ui.paragraph(strip(inside, 28, 0), IDEAS[technique], 15)

    def _tips(self, column: Column) -> None:
        column = Column(
            column.ui,
            column.left + max(0, column.width - 620) / 2,
            column.top,
            min(column.width, 620),
        )
        for heading, text in _TIPS:
            column.heading(heading)
            column.paragraph(text, gap=8)

    def _keys(self, column: Column) -> None:
        ui = column.ui
        rows = [
            *_POINTER,
            *((", ".join(map(key_label, action.keys)), action.purpose) for action in Action),
        ]
        for rect, (keys, purpose) in zip(
            sorted(column.grid(len(rows), column.fitting(450), 30, 4), key=lambda cell: cell.left),
            rows,
            strict=True,
        ):
            ui.text(rect.move_to(width=176), keys, 15, weight=Weight.BOLD)
            ui.text(rect.move_to(left=rect.left + 186, width=rect.width - 196), purpose, 15)
