"""This module makes Home's main button, which says what comes next and where it belongs."""

from typing import NamedTuple

from game.modes.dailies import DAILY_KINDS
from game.modes.journey.stations import stations
from game.modes.next_step import BoardLeft, NextStep, Occasion, RunLeft
from game.play.slots import Slot, Source
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import thumbnail
from game.text.formats import dotted
from game.text.messages import say
from game.text.modes.attempts import board_name
from game.text.modes.titles import dated_labels, mode_name, titles_of
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Icon, Porthole, Size
from game.ui.widgets.text import Text, Type


class Offer(NamedTuple):
    words: str
    detail: str
    route: routes.Route


def offer_of(step: NextStep) -> Offer:
    match step:
        case Occasion.FIRST_PICTURE:
            first = routes.Start(stations()[0].slot)
            return Offer(say("Uncover your first picture"), say("Learn the rules as you go"), first)
        case Occasion.ENDING:
            return Offer(say("Launch the rocket"), say("Journey"), routes.Ending())
        case BoardLeft(slot):
            return _board_offer(say("Continue"), slot)
        case RunLeft(mode, version):
            resume = routes.ArcadeRun(mode, saved=version, waits=True)
            return Offer(dotted(say("Continue"), mode_name(mode)), say("Arcade"), resume)
        case Slot():
            return _board_offer(say("Play"), step)
    mural = titles_of(step.slot)
    return Offer(dotted(say("Play"), mural.puzzle), mural.place, routes.Uncover(step))


def _board_offer(verb: str, slot: Slot) -> Offer:
    titles = titles_of(slot)
    tier = dated_labels(slot)[0] if slot.source is Source.DAILY and slot.item in DAILY_KINDS else ""
    detail = dotted(titles.place, titles.period)
    return Offer(dotted(verb, titles.puzzle, tier), detail, routes.Start(slot))


def next_step_button(scene: Scene, step: NextStep, shape: Shape) -> Node:
    """A board that was left shows its own marks, and any other step shows an arrow."""
    words, detail, route = offer_of(step)
    emblem: Node = Icon(Glyph.PLAY, Ink.MET, size=Size.BADGE)
    if isinstance(step, BoardLeft) and (outline := scene.context.progress.outline(step.slot)):
        emblem = thumbnail(scene, step.slot, outline.puzzle.width, Size.BADGE)
        detail = detail or board_name(outline)
    lines = [
        Text(words, Type.HEADING, Ink.ON_BRIGHT, wraps=False, id="main/words"),
        None if shape.is_snug or not detail else Text(detail, Type.TAG, Ink.ON_BRIGHT, wraps=False),
    ]
    porthole = Porthole(emblem, size=Size.LARGE if shape.is_snug else Size.THUMBNAIL)
    continues = isinstance(step, BoardLeft | RunLeft)
    return Tile(
        [Row([porthole, Column(lines, Space.NONE), Node()])],
        pad=Space.SMALL,
        justify=Align.CENTRE,
        face=Face.GOLD,
        action=Action.CONTINUE if continues else Action.GO,
        on_press=scene.going_to(route),
        is_default=True,
        id="continue" if continues else "go",
    )
