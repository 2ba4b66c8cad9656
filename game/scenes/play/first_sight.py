"""This module makes the card that explains a twist to a player who has not yet met it."""

from functools import partial

from engine.rules.puzzle import Puzzle
from engine.rules.rulers import Twist
from game.modes.introductions import introduced_key, twist_due
from game.modes.lessons.drills import MINUS_WEIGHTS
from game.scenes.board.tools import lesson_button
from game.scenes.common.scene import Scene
from game.text.messages import say
from game.text.puzzles.twists import twist_idea, twist_name
from game.ui.input.actions import Action
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node
from game.ui.widgets.buttons import action_button
from game.ui.widgets.panels import card


def first_sight(scene: Scene, puzzle: Puzzle) -> Node | None:
    """Return the card for the puzzle's twist, if that is due. Minus weights offer their lesson."""
    if not (twist := twist_due(puzzle, scene.context.progress)):
        return None
    lesson = lesson_button(scene, MINUS_WEIGHTS)
    lesson.shows_text = True
    close = partial(scene.context.saves.remember, introduced_key(twist), True)
    buttons = [
        lesson if twist is Twist.MINUS else None,
        action_button(say("Got it"), Action.SKIP, close),
    ]
    title = say("New weights: {twist}", twist=twist_name(twist))
    return card(title, Ink.GOLD, twist_idea(twist), buttons, id="first_sight")
