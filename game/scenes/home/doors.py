"""This module makes Home's four doors."""

from game.modes.journey.palette import PALETTE
from game.modes.journey.stations import Station, stations
from game.progress.items.runs import ArcadeMode
from game.progress.progress import Progress
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.formats import number, out_of
from game.text.messages import say
from game.text.modes.titles import mode_name
from game.ui.input.actions import Action
from game.ui.paint.metrics import Align, Breadth, Shape, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import PixelArt, Porthole, Size
from game.ui.widgets.text import Text, Type

# The emblems are drawn in the letters of the Journey's palette.
_LANTERN = "..eee.. .nnnnn. roayaor raywyar raywyar roayaor .nnnnn. ...r..."
_BOLT = "....yyya. ...yyya.. ..yyya... .yywyyya. .yyyyya.. ...yya... ..yya.... ..ya..... .ya......"
_CELLS = "cc.nn.cc aa.nn.aa ........ nn.qq.cc nn.jj.aa ........ cc.cc.nn aa.aa.nn"
_PENCIL = ".....pp. ....spph ...yyshh ..yyaos. .yyao... .cao.... ctt..... ec......"
_ROUTES = {
    Action.JOURNEY: routes.Journey(),
    Action.ARCADE: routes.Arcade(),
    Action.PUZZLES: routes.Puzzles(),
    Action.STUDIO: routes.Studio(),
}


def _emblem(rows: str) -> PixelArt:
    return PixelArt(tuple(map(PALETTE.get, rows.replace(" ", ""))), rows.index(" "))


def _arcade_news(progress: Progress) -> str:
    if runs := progress.runs_under_way():
        return say("Waiting: {what}", what=mode_name(runs[0][1].record.mode))
    best = progress.top_ten(ArcadeMode.RUSH)
    return say("Best {score}", score=number(best[0].score)) if best else say("Beat the clock")


def doors(scene: Scene, shape: Shape, solved: list[Station]) -> Node:
    """Return the doors. The Journey's shows the furthest picture that is solved."""

    def door(action: Action, face: Face, title: str, detail: str, emblem: Node) -> Tile:
        is_large = shape.breadth >= Breadth.FULL or shape.is_very_tall
        name = Text(title, Type.FIGURE if is_large else Type.TITLE, Ink.ON_BRIGHT, wraps=False)
        lines = [name, Text(detail, Type.TAG, Ink.ON_BRIGHT, id=f"{action.name.lower()}/detail")]
        porthole = Porthole(emblem, is_dark=True, size=Size.EMBLEM if is_large else Size.THUMBNAIL)
        has_porthole = is_large or shape.breadth >= Breadth.ROOMY
        words = Column(lines, Space.NONE, grow=1)
        return Tile(
            [Row([words, porthole if has_porthole else None], Space.HAIR)],
            pad=Space.LARGE if is_large else Space.MEDIUM,
            justify=Align.CENTRE,
            face=face,
            action=action,
            on_press=scene.going_to(_ROUTES[action]),
            id=action.name.lower(),
        )

    found = out_of(len(solved), len(stations()))
    picture = solved[-1].picture if solved else None
    latest = PixelArt(picture.colours, picture.width) if picture else _emblem(_LANTERN)
    news = _arcade_news(scene.context.progress)
    tiles = [
        door(Action.JOURNEY, Face.MET, say("Journey"), found, latest),
        door(Action.ARCADE, Face.ARCADE, say("Arcade"), news, _emblem(_BOLT)),
        door(Action.PUZZLES, Face.CURSOR, say("Puzzles"), say("Levels and more"), _emblem(_CELLS)),
        door(Action.STUDIO, Face.MINUS, say("Studio"), say("Make a puzzle"), _emblem(_PENCIL)),
    ]
    return Grid(tiles, Space.MEDIUM, across=2 if shape.is_very_tall else len(tiles), id="doors")
