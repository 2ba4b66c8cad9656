"""This scene is behind Home's Puzzles door. It leads to the levels, and to the tools."""

from game.modes.levels import count_solved_levels, packs
from game.scenes.common.scene import Scene
from game.scenes.home.places import PLACES, Place
from game.text.formats import number
from game.text.messages import say, translatable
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
    name = translatable("Puzzles")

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
        levels = place_tile(
            self, Action.LEVELS, PLACES[Action.LEVELS], Face.CURSOR, count, is_main=True
        )
        tiles = [place_tile(self, key, PLACES[key], face, detail) for key, face, detail in others]
        body = [Column([levels, Grid(tiles, across=2)])]
        return page(header(self.title, "", self.back), body, justify=Align.CENTRE)


def place_tile(
    scene: Scene,
    action: Action,
    place: Place,
    face: Face,
    detail: str,
    *,
    is_main: bool = False,
    is_small: bool = False,
) -> Tile:
    """Return a tile that names a place, says what is there, and leads to it."""
    emblem: Node = Badge(place.glyph, face, size=Size.BADGE if is_small else Size.THUMBNAIL)
    name = Text(say(place.name), Type.HEADING if is_small else Type.TITLE)
    words = Text(detail, Type.NOTE if is_small else Type.BODY, Ink.QUIET)
    if is_main:
        emblem = Porthole(Icon(place.glyph, Ink.GOLD, size=Size.POSTER), size=Size.POSTER)
        name.type, name.ink, words.ink = Type.FIGURE, Ink.ON_BRIGHT, Ink.ON_BRIGHT
    gap = Space.MEDIUM if is_small else Space.LARGE
    return Tile(
        [Row([emblem, Column([name, words], Space.NONE, grow=1)], gap)],
        pad=Space.WIDE if is_main else gap,
        justify=Align.CENTRE,
        face=face if is_main else Face.PLAIN,
        action=action,
        on_press=scene.going_to(place.route),
        is_default=is_main,
        id=action.name.lower(),
    )
