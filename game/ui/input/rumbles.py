"""This module chooses how a gamepad rumbles for a mistake and for a win."""

from collections.abc import Sequence

from game.modes.arcade.events import BoardCleared
from game.modes.lessons.events import GoalReached
from game.play.events import Event, LineBroken, Refused, Won
from game.ui.input.gamepad import Rumble

MISTAKE, WIN = Rumble(0.35, 0, 110), Rumble(0.15, 0.4, 260)


def rumble_for(events: Sequence[Event]) -> Rumble | None:
    if any(isinstance(event, Won | BoardCleared | GoalReached) for event in events):
        return WIN
    return MISTAKE if any(isinstance(event, LineBroken | Refused) for event in events) else None
