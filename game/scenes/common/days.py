"""This module makes the button that shares a day whose three dailies are solved."""

from game.modes.collection import Collection
from game.modes.dailies import Day
from game.scenes.common.context import Context
from game.text.messages import say
from game.text.modes.attempts import shared_day
from game.ui.input.actions import Action
from game.ui.paint.theme import Face
from game.ui.widgets.buttons import Button, action_button


def share_day_button(context: Context, collection: Collection) -> Button | None:
    """Return the button, or None unless the collection is a complete day."""
    if not (isinstance(collection, Day) and collection.is_complete(context.progress.stats)):
        return None

    def share() -> None:
        stats, day = context.progress.stats, collection.day
        streak = stats.streaks.current(day) if day == context.today else 0
        text = shared_day(day, collection.records(stats), streak)
        context.copy(text, say("Copied your day. It gives nothing away."))

    return action_button(say("Share the day"), Action.SHARE_DAY, share, face=Face.GOLD)
