"""These parts of an Expedition's screens are the same at the board, the stall and the pause."""

from math import ceil

from game.modes.arcade.run import Run
from game.modes.expedition.charms import CHARMS
from game.modes.expedition.trail import BOARDS, Guardian, act_of, guardian_of, is_guarded
from game.progress.items.runs import Carried
from game.scenes.arcade.counting import charm_id
from game.scenes.arcade.dashboards.base import line
from game.text.formats import clock_time, dotted
from game.text.messages import say
from game.text.modes import expedition as words
from game.text.modes.arcade import board_of
from game.ui.arcade.emblems import EmblemImage
from game.ui.arcade.figures import Readout
from game.ui.arcade.lantern import Lantern
from game.ui.arcade.trail import Trail
from game.ui.paint.metrics import Align, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Node
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text, Type


def lantern(run: Run, units: float) -> Node:
    time, share = clock_time(ceil(run.seconds_left)), run.seconds_left / run.most_seconds
    rate = run.burn_rate if run.is_live else 0
    name = say("Lantern: {time}", time=time)
    return Lantern(name, time, share, units, run.is_tense, rate, id="lantern")


def trail(run: Run, index: int) -> Node:
    """Show the twelve boards among which this one lies. An endless run has twelve after twelve."""
    first, seed = index - index % BOARDS, run.record.seed
    guardians = [
        guardian_of(seed, act_of(board)) if is_guarded(board) else ""
        for board in range(first, first + BOARDS)
    ]
    name = board_of(index + 1, first + BOARDS)
    return Row([Trail(name, guardians, index - first, id="trail")], justify=Align.CENTRE)


def charm_emblem(charm: str, units: float) -> EmblemImage:
    return EmblemImage(charm, units, face=Face.ARCADE if CHARMS[charm].is_rare else Face.MINUS)


def carried_emblem(carried: Carried, units: float) -> EmblemImage:
    """Make the emblem that stands for a charm wherever its name and rule are not beside it."""
    emblem = charm_emblem(carried.id, units)
    emblem.id, emblem.label = charm_id(carried.id), charm_in_words(carried)
    return emblem


def _charm_title(carried: Carried) -> str:
    return dotted(words.charm_name(carried.id), words.charm_growth(carried))


def charm_in_words(carried: Carried) -> str:
    return say("{name}: {rule}", name=_charm_title(carried), rule=words.charm_rule(carried.id))


def described(emblem: Node, title: Node, rule: str) -> Node:
    """Put a title and a sentence beside an emblem."""
    sentence = Text(rule, Type.NOTE, Ink.QUIET)
    return Row([emblem, Column([title, sentence], Space.NONE, grow=1)], Space.SMALL)


def charm_list(run: Run) -> Node | None:
    """List the charms that are carried, each with its rule."""
    rows = [
        described(
            charm_emblem(carried.id, 52),
            Text(_charm_title(carried), Type.LABEL),
            words.charm_rule(carried.id),
        )
        for carried in run.kit.charms
    ]
    return Panel(rows, Space.SMALL, id="charms") if rows else None


def guardian_card(guardian: Guardian, units: float, when: str = "") -> Node:
    emblem = EmblemImage(guardian, units, face=Face.ARCADE)
    name = Text(words.guardian_name(guardian), Type.TAG, Ink.ARCADE)
    parts = [
        Text(when, Type.TAG, align=Align.CENTRE) if when else None,
        described(emblem, name, words.guardian_rule(guardian)),
    ]
    return Panel(parts, Space.HAIR, Space.SMALL, edge=Ink.ARCADE, is_news=True, id="guardian")


def purse(figure: Readout) -> Node:
    """Put words under the purse's figure. They are spoken as a part of it."""
    figure.spoken = say("{amount} in your purse", amount=figure.label)
    caption = line(say("in your purse"), type=Type.NOTE)
    caption.is_silent = True
    return Column([figure, caption], Space.NONE)
