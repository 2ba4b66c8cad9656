"""This module takes the gallery's tour through printing for a class."""

from collections.abc import Iterator

from driver import Driver
from game.scenes.common import routes


def classroom_stops(game: Driver) -> Iterator[str]:
    game.go(routes.Print())
    game.click("what/class_sheets", "sheet_title")
    game.type("Class 4B")
    game.click("go")
    yield "class-sheets"
    game.click("what/class_mural", "picture/more", "picture/more")
    yield "class-mural-secret"
    game.click("show")
    yield "class-mural"
    game.go(routes.Home())
