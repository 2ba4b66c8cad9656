"""This scene is behind Home's Puzzles door. It leads to the levels, and to the tools."""

from game.modes.levels import count_solved_levels, packs
from game.scenes.common.scene import Scene
from game.scenes.home.places import PLACES
from game.text.formats import number
from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Badge, Icon, Porthole, Size
from game.ui.widgets.pages import header, page
from game.ui.widgets.text import Text, Type


class PuzzlesScene(Scene):
    @property
    def title(self) -> str:
        return say("Puzzles")

    def view(self, shape: Shape) -> Node:
        solved = count_solved_levels(self.context.progress.stats)
        total = sum(len(pack.codes) for pack in packs().values())
        count = say("{solved} of {total} solved", solved=number(solved), total=number(total))
        others = (
            (Action.FREE_PLAY, Face.MET, say("Any size, difficulty and twist")),
            (Action.CALENDAR, Face.GOLD, say("Past dailies, the weekly and the monthly")),
            (Action.LEARN, Face.ARCADE, say("A lesson for each technique")),
            (Action.GIFTS, Face.MINUS, say("Pictures from your friends")),
            (Action.OPEN, Face.CURSOR, say("A puzzle from anywhere else")),
            (Action.PRINT, Face.MET, say("Sheets to solve on paper")),
        )
        levels = self._tile(Action.LEVELS, Face.CURSOR, count, is_main=True)
        grid = Grid([self._tile(*other) for other in others], across=2)
        body = [Column([levels, grid])]
        return page(header(self.title, "", self.back), body, justify=Align.CENTRE)

    def _tile(self, action: Action, face: Face, detail: str, is_main: bool = False) -> Tile:
        name, glyph, route = PLACES[action]
        emblem: Node = Badge(glyph, face, size=Size.THUMBNAIL)
        if is_main:
            emblem = Porthole(Icon(glyph, Ink.GOLD, size=Size.POSTER), size=Size.POSTER)
        title, ink = (Type.FIGURE, Ink.ON_BRIGHT) if is_main else (Type.TITLE, Ink.TEXT)
        lines = [Text(say(name), title, ink), Text(detail, ink=ink if is_main else Ink.QUIET)]
        return Tile(
            [Row([emblem, Column(lines, Space.NONE, grow=1)], Space.LARGE)],
            pad=Space.WIDE if is_main else Space.LARGE,
            justify=Align.CENTRE,
            face=face if is_main else Face.PLAIN,
            action=action,
            on_press=self.going_to(route),
            is_default=is_main,
            id=action.name.lower(),
        )
