"""This module lists the places that have a key on Home, besides Today and the doors."""

from typing import NamedTuple

from game.scenes.common import routes
from game.text.messages import translatable, translatable_as
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph


class Place(NamedTuple):
    name: str  # It is in English.
    glyph: Glyph
    route: routes.Route


PLACES = {
    Action.LEVELS: Place(translatable("Levels"), Glyph.STAR, routes.Levels()),
    Action.FREE_PLAY: Place(translatable("Free play"), Glyph.DIE, routes.FreePlay()),
    Action.LEARN: Place(translatable("Learn"), Glyph.BOOK, routes.Learn()),
    Action.CALENDAR: Place(translatable("Calendar"), Glyph.CALENDAR, routes.Calendar()),
    Action.GIFTS: Place(translatable("Gifts"), Glyph.GIFT, routes.Gifts()),
    Action.OPEN: Place(
        translatable_as("a puzzle from elsewhere", "Open"), Glyph.FOLDER, routes.Open()
    ),
    Action.PRINT: Place(translatable("Print"), Glyph.PRINTER, routes.Print()),
    Action.ALBUM: Place(translatable("Album"), Glyph.TROPHY, routes.Album()),
    Action.STATISTICS: Place(translatable("Statistics"), Glyph.CHART, routes.Statistics()),
    Action.SETTINGS: Place(translatable("Settings"), Glyph.SLIDERS, routes.Settings()),
    Action.HOW_TO_PLAY: Place(translatable("Help"), Glyph.HELP, routes.Help()),
}
