"""This module makes the panel of tools, colours and sizes that stands beside the easel."""

from functools import partial

from engine.rules.puzzle import Mark
from game.modes.studio.desk import Desk, Tool
from game.modes.studio.fitting import SIDES
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.messages import say, translatable_as
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Space
from game.ui.paint.theme import Face
from game.ui.studio.controls import POT_SIDE, Pot, size_steppers
from game.ui.tree.boxes import Column, Grid, spacer
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import note

_TOOLS = {
    Tool.PENCIL: (translatable_as("tool", "Draw"), Glyph.PENCIL, Action.PENCIL),
    Tool.FILL: (translatable_as("tool", "Fill"), Glyph.BUCKET, Action.FILL),
    Tool.ERASER: (translatable_as("tool", "Erase"), Glyph.RUBBER, Action.ERASER),
    Tool.PICKER: (translatable_as("tool", "Pick"), Glyph.DROPPER, Action.PICKER),
    Tool.MOVE: (translatable_as("tool", "Move"), Glyph.MOVE, Action.MOVE),
}


def tool_name(tool: Tool) -> str:
    name, _, _ = _TOOLS[tool]
    return say(name)


def toolbox(scene: Scene, desk: Desk, finish: Callback) -> Node:
    """Make the panel. `finish` is called once a change to the drawing is complete."""
    tools = [
        _tool(say(name), glyph, action, desk.tool is tool, partial(setattr, desk, "tool", tool))
        for tool, (name, glyph, action) in _TOOLS.items()
    ]
    flip = partial(setattr, desk, "is_mirrored", not desk.is_mirrored)
    name = say(translatable_as("tool", "Mirror"))
    tools.append(_tool(name, Glyph.MIRROR, Action.MIRROR, desk.is_mirrored, flip))
    tools[-1].face = Face.ARCADE if desk.is_mirrored else Face.PLAIN  # It matches its axis.
    middle = _shading(desk, finish) if desk.shows_shading else _colours(scene, desk)
    parts = [
        Grid(tools, Space.SMALL, across=3),
        middle,
        spacer(),
        _sizes(desk, finish),
        picture_button(scene),
    ]
    return Panel(parts, pad=Space.MEDIUM, grow=1, id="toolbox")


def picture_button(scene: Scene) -> Button:
    go = scene.going_to(routes.Trace())
    return action_button(say("From a picture…"), Action.FROM_PICTURE, go, Glyph.IMAGE, id="trace")


def _tool(name: str, glyph: Glyph, action: Action, is_on: bool, press: Callback) -> Button:
    id = f"tool/{action.name.lower()}"
    return Button(
        name, glyph, is_selected=is_on, is_stacked=True, action=action, on_press=press, id=id
    )


def _colours(scene: Scene, desk: Desk) -> Node:
    colours = desk.colours_on_offer
    pots = [
        Pot(
            colour,
            is_selected=colour == desk.colour,
            on_press=partial(desk.choose_colour, colour),
            id=f"colour/{bytes(colour).hex()}",
        )
        for colour in colours
    ]
    place = colours.index(desk.colour)
    turns = {
        action: partial(desk.choose_colour, colours[(place + step) % len(colours)])
        for action, step in ((Action.NEXT, 1), (Action.PREVIOUS, -1))
    }
    mix = scene.going_to(routes.MixColour(desk))
    other = action_button(say("Another colour…"), Action.MIX_COLOUR, mix, id="mix")
    return Column([Grid(pots, Space.HAIR, least=POT_SIDE), other], Space.SMALL, actions=turns)


def _shading(desk: Desk, finish: Callback) -> Node:
    def follow() -> None:
        desk.show(desk.drawing.with_marks(range(len(desk.drawing.colours)), Mark.OPEN))
        finish()

    words = say(
        "These are the cells that the solver shades. They follow your colours, "
        "except where you change them here."
    )
    on_press = follow if any(desk.drawing.chosen_marks) else None
    again = action_button(say("Follow the colours"), Action.RESET, on_press, id="follow")
    return Column([note(words), again])


def _sizes(desk: Desk, finish: Callback) -> Node:
    def resize(width: int, height: int) -> None:
        if desk.stroke:
            desk.lift()
        desk.show(desk.history.now.resized(height, width))  # Sliding back then loses nothing.

    height, width = desk.drawing.height, desk.drawing.width
    names = say("Width {size}", size=width), say("Height {size}", size=height)
    return Column(size_steppers(names, (width, height), SIDES, resize, finish), Space.SMALL)
