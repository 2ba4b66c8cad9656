"""This module makes the page of Help that says what each key does, a part of the game at a time."""

from collections.abc import Sequence

from game.scenes.menus.topics import Topic, Topics
from game.text.messages import say, translatable
from game.ui.input.actions import Action, key_label
from game.ui.paint.metrics import Shape, Space
from game.ui.paint.theme import Face
from game.ui.tree.boxes import Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.keyboard import Keyboard, KeyCap
from game.ui.widgets.panels import ListLine, Panel
from game.ui.widgets.text import Text, Type

_LEAST_COLUMN = 380
_MARKING = Topic("marking", translatable("Marking"), "feather", Face.MET)

# Each topic has the actions from this one, in their table's order, up to the next topic's.
_TOPIC_FROM = {
    Action.SHADE: _MARKING,
    Action.CHECK: Topic("help", translatable("Help at the board"), "owl", Face.CURSOR),
    Action.COPY: Topic("everywhere", translatable("Everywhere"), "compass", Face.GOLD),
    Action.QUIT: Topic("arcade", translatable("Arcade"), "comet", Face.ARCADE),
    Action.CONTINUE: Topic("home", translatable("Home"), "snail", Face.MET),
    Action.PRACTISE: Topic("pictures", translatable("Journey and Album"), "mountain", Face.GOLD),
    Action.PENCIL: Topic("studio", translatable("Studio"), "chameleon", Face.MINUS),
    Action.TYPE_SUMS: Topic("typing", translatable("Typing a puzzle in"), "domino", Face.CURSOR),
}
_GESTURES = (
    (translatable("Click or tap"), translatable("Place the selected mark, or clear it")),
    (translatable("Drag"), translatable("The same along many cells")),
    (translatable("Right-click"), translatable("Cross, whichever mark is selected")),
    (translatable("Click a teal sum"), translatable("Cross the rest of that line")),
    (translatable("Arrows"), translatable("Move the cursor; with Shift, paint")),
)


class KeyHelp:
    def __init__(self) -> None:
        self._topics = Topics([*_TOPIC_FROM.values()])

    def _actions(self) -> list[Action]:
        """List the open topic's actions that have a purpose to tell."""
        topic, actions = _MARKING, []
        for action in Action:
            topic = _TOPIC_FROM.get(action, topic)
            if topic is self._topics.open and action.purpose:
                actions.append(action)
        return actions

    def view(self, shape: Shape) -> Node:
        topic, actions = self._topics.open, self._actions()
        rows = [_row([*map(key_label, each.keys)], each.purpose, topic.face) for each in actions]
        if topic is _MARKING:
            rows += [_row([say(gesture)], purpose, Face.PLAIN) for gesture, purpose in _GESTURES]
        lit = {key for action in actions for key in action.keys}
        parts = [
            None if shape.is_snug else Keyboard(lit, topic.face),
            Grid(rows, Space.HAIR, least=_LEAST_COLUMN, id="keys/list"),
        ]
        return self._topics.around(Panel(parts, Space.LARGE), shape)


def _row(keys: Sequence[str], purpose: str, face: Face) -> Node:
    caps = Row([KeyCap(key, face) for key in keys], Space.HAIR)
    return ListLine([Text(say(purpose), Type.NOTE, grow=1), caps], Space.MEDIUM, Space.SMALL)
