"""These stops on the gallery's tour make a drawing and send it."""

from collections.abc import Iterator

import pygame

from driver import Driver
from engine.rules.puzzle import Mark
from game.modes.journey.palette import PALETTE
from game.modes.studio.drawing import Drawing
from game.scenes.common import routes
from game.text.messages import say
from game.ui.input.text_entry import TextEntry

_FOX = """
    o...o..... oo.oo..... ooooo...w. okoko..ww. wwoww..oo.
    .wkw...oo. .owoo.ooo. .owooooo.. .dodooo... gggggggggg
"""
FOX = Drawing.of(10, tuple(map(PALETTE.get, "".join(_FOX.split()))))


def _sunset() -> pygame.Surface:
    sky = pygame.Surface((1, 2))
    sky.set_at((0, 0), PALETTE["x"])
    sky.set_at((0, 1), PALETTE["o"])
    image = pygame.transform.smoothscale(sky, (300, 200))
    pygame.draw.aacircle(image, PALETTE["y"], (190, 120), 45)
    pygame.draw.polygon(image, PALETTE["k"], [(0, 200), (80, 90), (170, 170), (300, 200)])
    return image


def studio_stops(game: Driver) -> Iterator[str]:
    game.go(routes.Studio())
    yield "studio-empty"
    game.go(routes.Draw(FOX))
    game.click("gift/title")
    game.type(say("Orange"))
    game.click("tier/medium")
    yield "studio"
    game.press("G")
    game.wait(9)
    yield "studio-send"
    game.go(routes.Draw(FOX.with_marks([0, 1, 14, 27, 45, 46, 53, 66, 72, 94], Mark.CROSSED)))
    game.press("S")
    game.click("classic")
    yield "studio-shading"
    game.press("S", "A")
    yield "studio-colours"
    game.go(routes.PadKeyboard(say("Title"), TextEntry(say("Orange"), 60)))
    yield "pad-keyboard"
    game.go(routes.Trace())
    yield "studio-no-picture"
    game.go(routes.Home())
    pygame.image.save(_sunset(), path := game.folder / "sunset.png")
    game.drop(path)
    game.press(*["Ctrl+Left"] * 4)
    yield "studio-crop"
    game.press("G")
    yield "studio-large"
    game.go(routes.Studio())
    yield "studio-drawings"
    game.click("delete/0")
    yield "studio-delete"
    game.go(routes.Home())
