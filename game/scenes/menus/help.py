"""How to play: the rules on a worked picture, the techniques, tips and the keys."""

from enum import Enum
from functools import partial
from typing import NamedTuple

from engine.formats.codes import puzzle_of
from engine.formats.notation import marks_from
from engine.reasoning.techniques import Technique
from game.play.position import Position
from game.progress.settings import Settings
from game.scenes.common.context import Context
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.scenes.menus.key_help import KeyHelp
from game.scenes.menus.pad_help import pad_help
from game.text.hints.slides import Slide
from game.text.messages import say, translatable
from game.text.puzzles.names import technique_idea, technique_name, tier_name
from game.ui.board.board import Board
from game.ui.board.sketch import SKETCHES, LineSketch, Sketch
from game.ui.board.state import BoardState
from game.ui.input.actions import DIGITS
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Box, Column, Grid, Row, centred
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, picture_tile
from game.ui.widgets.pages import header, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, note

EXAMPLE = puzzle_of("r5.5.7.3-c5.6.5.4")
EXAMPLE_MARKS = marks_from("#xx# x##x xx## ##xx")
_RULES = (
    translatable(
        "Shade cells so that every row and every column makes its sum, the number in its ring."
    ),
    translatable(
        "The small numbers along the edges are the weights. A shaded cell adds its column's "
        "weight to its row, and its row's weight to its column. A twist has other weights."
    ),
    translatable(
        "Here row 1 has columns 1 and 4 shaded: 1+4 makes its sum of 5. "
        "Column 2 has rows 2 and 4 shaded: 2+4 makes 6."
    ),
    translatable(
        "A ring fills as you shade, and its gold number is what is still to go. "
        "It turns teal when its sum is met, and into a red square when it no longer can be. "
        "A dash is a missing sum, not 0."
    ),
    translatable(
        "Cross the cells that you know stay empty. Meet every sum to win. You never need to guess."
    ),
)


class Tip(NamedTuple):
    title: str
    text: str
    sketch: Sketch
    is_met: bool = False


TIPS = (
    Tip(
        translatable("Start at the extremes"),
        translatable("A sum near the least or the most that its line can make has few ways."),
        Sketch(14, "XSSSS"),
    ),
    Tip(
        translatable("Cross as you go"),
        translatable(
            "A cross tells the line that runs through it as much as a shade does. "
            "Click a teal sum to cross the rest of its line."
        ),
        Sketch(6, "X#X#X"),
        is_met=True,
    ),
    Tip(
        translatable("Heavy cells first"),
        translatable("The cells that weigh most are the first to be too big, or too big to skip."),
        Sketch(12, "...SS"),
    ),
    Tip(
        translatable("Follow each mark"),
        translatable("After marking a cell in a row, look at its column."),
        Sketch(5, "XS#XX"),
    ),
    Tip(
        translatable("Count what to leave out"),
        translatable("On a nearly full line, work out which weights stay empty."),
        Sketch(13, "SXSSS"),
    ),
    Tip(
        translatable("Let the game add up"),
        translatable(
            "Ways lists what is still possible. Point at a way to see it, choose it to try it, "
            "and strike it out if it breaks a line."
        ),
        Sketch(7, "ctcct"),
    ),
    Tip(
        translatable("Odd or even"),
        translatable(
            "If every open weight is odd, an odd need takes an odd number of cells, and an even "
            "need an even number. Here 12 takes two: 3+9 or 5+7."
        ),
        Sketch(12, ".????", (1, 3, 5, 7, 9)),
    ),
    Tip(
        translatable("Count the cells"),
        translatable(
            "If no weight is small, a sum tells how many cells it takes. "
            "Here 11 takes two, since even 3+4+5 is too much."
        ),
        Sketch(11, ".????", (3, 4, 5, 6, 7)),
    ),
    Tip(
        translatable("Met is not always done"),
        translatable(
            "With minus weights, a met line may need more cells. Here 1 + 2 − 3 adds 0, "
            "so do not cross those yet."
        ),
        Sketch(4, "???#x", (1, 2, -3, 4, -5)),
        is_met=True,
    ),
)


class Tab(Enum):
    RULES = translatable("Rules")
    TECHNIQUES = translatable("Techniques")
    TIPS = translatable("Tips")
    KEYS = translatable("Keys")
    GAMEPAD = translatable("Gamepad")


class HelpScene(Scene):
    is_aside = True
    name = translatable("How to play")

    def __init__(self, context: Context, at_keys: bool) -> None:
        super().__init__(context)
        self._tab = Tab.KEYS if at_keys else Tab.RULES
        self._key_help = KeyHelp()

    def _show(self, tab: Tab) -> None:
        self._tab = tab
        self.focus.reset()

    def view(self, shape: Shape) -> Node:
        tabs = [
            Button(
                say(tab.value),
                is_selected=tab is self._tab,
                is_default=tab is self._tab,
                action=key,
                on_press=partial(self._show, tab),
                id=f"tab/{tab.name.lower()}",
            )
            for tab, key in zip(Tab, DIGITS[1:], strict=False)
        ]
        bar = Grid(tabs, Space.SMALL, across=len(tabs))
        if shape.is_wide:
            top = header(self.title, "", self.back, bar)
        else:
            top = Column([header(self.title, "", self.back), centred(bar, Width.TEXT)])
        views = {
            Tab.RULES: self._rules,
            Tab.TECHNIQUES: self._techniques,
            Tab.TIPS: _tips,
            Tab.KEYS: self._key_help.view,
            Tab.GAMEPAD: pad_help,
        }
        body = views[self._tab](shape)
        return page(top, [body], Width.BROAD, Align.CENTRE, id=self._tab.name.lower())

    def _rules(self, shape: Shape) -> Node:
        lit = Slide("", (EXAMPLE.lines[0], EXAMPLE.lines[5]))
        settings = Settings(swap_sides=self.context.settings.swap_sides)
        board = Board(BoardState(EXAMPLE, Position.of(EXAMPLE_MARKS), settings, lit))
        words = Panel([Text(say(rule)) for rule in _RULES], pad=Space.WIDE, grow=1, is_news=True)
        if shape.is_tall:
            return Column([Box([board], height=Width.DIALOG), words])
        side = Width.CARD if shape.is_snug else Width.DIALOG + Width.SMALL_TILE
        align = Align.START if shape.is_snug else Align.CENTRE
        return Row([Box([board], width=side, height=side), words], Space.LARGE, align=align)

    def _techniques(self, shape: Shape) -> Node:
        tiles = [self._technique(technique) for technique in Technique]
        how = say(
            "Easiest first. Hint always shows the easiest that applies. Choose one for its lesson."
        )
        return Column([note(how, Align.CENTRE), Grid(tiles, least=Width.DIALOG)])

    def _technique(self, technique: Technique) -> Node:
        name = Heading(technique_name(technique), grow=1)
        words = [Row([name, note(tier_name(technique.tier))]), note(technique_idea(technique))]
        sketch = Box([LineSketch(SKETCHES[technique.id])], width=Width.TILE)
        study = self.going_to(Study(technique.id))
        return picture_tile(f"lesson/{technique.id}", study, sketch, *words, gap=Space.LARGE)


def _tips(shape: Shape) -> Node:
    tips = [
        Panel(
            [Heading(say(title), ink=Ink.GOLD), LineSketch(sketch, is_met), Text(say(text))],
            pad=Space.WIDE,
        )
        for title, text, sketch, is_met in TIPS
    ]
    return Grid(tips, Space.LARGE, least=Width.CARD + Width.SMALL_TILE / 2)
