"""A day whose three dailies are solved, and sharing it."""

from datetime import date

from engine.reasoning.techniques import Tier
from game.modes.dailies import dailies_of
from game.progress.stats import Record
from game.scenes.common.context import Context
from game.text.attempts import shared_day
from game.text.formats import clock_time, dotted
from game.text.messages import say
from game.text.names import tier_name
from game.ui.input.actions import Action
from game.ui.paint.theme import Face
from game.ui.widgets.buttons import Button


def _records(context: Context, day: date) -> dict[Tier, Record]:
    found = ((slot, context.progress.stats.record(slot)) for slot in dailies_of(day))
    return {Tier[slot.item.upper()]: record for slot, record in found if record}


def is_day_done(context: Context, day: date) -> bool:
    return len(_records(context, day)) == len(dailies_of(day))


def day_times(context: Context, day: date) -> str:
    times = _records(context, day).items()
    return "\n".join(dotted(tier_name(tier), clock_time(record.seconds)) for tier, record in times)


def share_day_button(context: Context, day: date) -> Button | None:
    def share() -> None:
        streak = context.progress.stats.streaks.current(day) if day == context.today else 0
        text = shared_day(day, _records(context, day), streak)
        context.copy(text, say("Copied your day. It gives nothing away."))

    if not is_day_done(context, day):
        return None
    return Button(
        say("Share the day"),
        face=Face.GOLD,
        action=Action.SHARE_DAY,
        on_press=share,
        id="share_day",
    )
