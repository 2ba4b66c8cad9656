"""This screen offers colours beyond the Journey's: a chart of them, and any other by its code."""

from colorsys import hls_to_rgb
from contextlib import suppress
from functools import partial

from game.modes.picture import Colour, colour_from
from game.modes.studio.desk import Desk
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.text.messages import say, translatable
from game.ui.input.actions import Action
from game.ui.input.text_entry import TextEntry
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face
from game.ui.studio.controls import Pot
from game.ui.tree.boxes import Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import header, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import note
from game.ui.widgets.text_field import TextField

_HUES = (0, 20, 38, 54, 85, 130, 165, 195, 220, 255, 290, 330)
# Each row of the chart has one lightness and one saturation.
_ROWS = ((0.86, 0.9), (0.72, 0.9), (0.55, 0.9), (0.4, 0.8), (0.24, 0.7), (0.68, 0.35), (0.42, 0.3))


def _chart() -> list[Colour]:
    shades = [hls_to_rgb(hue / 360, *row) for row in _ROWS for hue in _HUES]
    shades += [hls_to_rgb(0, step / (len(_HUES) - 1), 0) for step in range(len(_HUES))]
    return [
        (round(255 * red), round(255 * green), round(255 * blue)) for red, green, blue in shades
    ]


class MixingScene(Scene):
    name = translatable("Colours")

    def __init__(self, context: Context, desk: Desk) -> None:
        super().__init__(context)
        self._desk, self._code = desk, TextEntry(f"#{bytes(desk.colour).hex()}", len("#rrggbb"))

    def _choose(self, colour: Colour) -> None:
        self._desk.choose_colour(colour)
        self.back()

    def view(self, shape: Shape) -> Node:
        pots = [Pot(colour, on_press=partial(self._choose, colour)) for colour in _chart()]
        pots[0].is_default = True
        sample, use = None, Button(say("Use it"), face=Face.MET, action=Action.GO, id="use")
        with suppress(ValueError):  # The code is not yet whole.
            sample = Pot(colour_from(self._code.text.removeprefix("#")))
            use.on_press = partial(self._choose, sample.colour)
        field = TextField(say("Colour code"), self._code, grow=1, id="code")
        parts = [
            Grid(pots, Space.HAIR, across=len(_HUES), id="chart"),
            note(say("Or type a colour's code, such as #3a86ff.")),
            Row([field, sample, use]),
        ]
        return page(header(self.title, "", self.back), [Panel(parts)], Width.TEXT, Align.CENTRE)
