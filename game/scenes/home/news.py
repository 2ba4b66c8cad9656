"""This scene is the card that shows, once, what is new to a player of an older release."""

from game.progress.progress import NEWS_DUE
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.scenes.home.places import PLACES, Place
from game.scenes.home.puzzles import place_tile
from game.text.messages import say, translatable
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Grid
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import main_button
from game.ui.widgets.panels import Panel, alone
from game.ui.widgets.text import Heading, Type, note

_NEWS = {
    Action.JOURNEY: (
        Place(translatable("Murals"), Glyph.FRAME, routes.Journey()),
        Face.MET,
        translatable("Each chapter ends in a picture of many boards"),
    ),
    Action.FREE_PLAY: (
        Place(translatable("Twists"), Glyph.DIE, routes.FreePlay()),
        Face.CURSOR,
        translatable("Odd, prime and minus weights, and more"),
    ),
    Action.STUDIO: (
        Place(translatable("Studio"), Glyph.PENCIL, routes.Studio()),
        Face.MINUS,
        translatable("Draw a puzzle, and send it as a gift"),
    ),
    Action.ARCADE: (
        Place(translatable("Arcade"), Glyph.BOLT, routes.Arcade()),
        Face.ARCADE,
        translatable("Two more modes: Sprint and Expedition"),
    ),
    Action.CALENDAR: (
        PLACES[Action.CALENDAR],
        Face.GOLD,
        translatable("Your dailies uncover a picture each month"),
    ),
    Action.ALBUM: (
        PLACES[Action.ALBUM],
        Face.MET,
        translatable("Awards and postcards. Your earlier play counts"),
    ),
}


class NewsScene(Scene):
    name = translatable("New since you last played")

    def leave(self) -> None:
        self.context.saves.remember(NEWS_DUE, False)

    def view(self, shape: Shape) -> Node:
        is_small = shape.breadth < Breadth.ROOMY
        tiles = [
            place_tile(self, action, place, face, say(detail), is_small=is_small)
            for action, (place, face, detail) in _NEWS.items()
        ]
        moved = say(
            "Levels, Free play, Learn, Open and Print are now behind Puzzles. "
            "Their keys still work on Home."
        )
        body = Column([Grid(tiles, Space.SMALL, across=2), note(moved, Align.CENTRE)])
        close = main_button(say("Let's play"), self.back, face=Face.GOLD, is_large=not is_small)
        heading = Heading(self.title, Type.TITLE, Ink.GOLD, Align.CENTRE, id="title")
        card = Panel([heading, Scroll(body, id="news/scroll"), close], is_news=True, id="news")
        card.actions = {Action.BACK: self.back}
        return alone(card, Width.PAGE)
