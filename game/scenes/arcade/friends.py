"""The player may sign challenges with a name, and the Arcade keeps the tally with each friend."""

from functools import partial

from game.modes.arcade.challenges import LONGEST_NAME, tidy_name
from game.modes.arcade.rivals import OWN_NAME, rivalries
from game.scenes.common.context import Context
from game.text.messages import say
from game.text.modes.arcade import rivalry_score
from game.ui.input.text_entry import TextEntry
from game.ui.paint.metrics import Align, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Box, Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type, note
from game.ui.widgets.text_field import TextField


def own_name(context: Context) -> str:
    return tidy_name(context.progress.recall(OWN_NAME, str) or "")


def name_entry(context: Context) -> TextEntry:
    return TextEntry(own_name(context), LONGEST_NAME, partial(context.saves.remember, OWN_NAME))


def name_field(entry: TextEntry) -> Node:
    return TextField(say("Your name"), entry, id="name")


def tally_with(context: Context, friend: str) -> Node | None:
    """Say how the races with one friend stand, if that friend gave a name."""
    for rivalry in rivalries(context.progress):
        if rivalry.name.casefold() == friend.casefold():
            return note(rivalry_score(rivalry), Align.CENTRE, id="rivalry")
    return None


def friends_panel(context: Context, entry: TextEntry) -> Node:
    why = note(say("Sign your challenges, and friends can keep a tally with you."))
    heading = Column([Heading(say("Friends")), why], Space.NONE, grow=1)
    tallies = [
        Column(
            [Text(each.name, Type.LABEL), Text(rivalry_score(each), Type.TAG, Ink.GOLD)],
            Space.NONE,
            id=f"friend/{place}",
        )
        for place, each in enumerate(rivalries(context.progress), 1)
    ]
    parts = [
        Row([heading, Box([name_field(entry)], width=Width.ASIDE)]),
        Grid(tallies, least=Width.ASIDE) if tallies else None,
    ]
    return Panel(parts, id="friends")
