"""A mode's top ten and its medals, and sharing a run."""

from functools import partial

from game.modes.arcade.medals import Medal, medal_for, score_for
from game.progress.runs import ArcadeMode, RunRecord
from game.scenes.common.context import Context
from game.text import arcade as words
from game.text.formats import number, short_date
from game.text.messages import say
from game.ui.arcade.medals import MedalPicture
from game.ui.paint.metrics import Align, Space
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Box, Column, Grid, Row
from game.ui.tree.node import Callback, Node
from game.ui.widgets.pictures import Size
from game.ui.widgets.text import Text, Type

_PLACES, _ROW_MEDAL = 10, 24


def sharing(context: Context, run: RunRecord | None) -> Callback | None:
    """A score from format 1 has no seed, so no one can race it."""
    if not (run and run.seed and run.boards):
        return None
    done = say("Copied your score. A friend can paste it to race you on the same boards.")
    return partial(context.copy, words.share_text(run), done)


def top_ten(mode: ArcadeMode, runs: list[RunRecord], shows_dates: bool, lit_id: str = "") -> Node:
    rows = [
        _row(place, run, shows_dates, run.id == lit_id) for place, run in enumerate(runs, 1)
    ] + [_vacancy(place) for place in range(len(runs) + 1, _PLACES + 1)]
    return Column(rows, Space.HAIR, id=f"table/{mode}")


def _place(place: int, ink: Ink) -> Node:
    return Box([Text(number(place), Type.TAG, ink, Align.END, wraps=False)], width=Size.SMALL)


def _row(place: int, run: RunRecord, shows_date: bool, is_lit: bool) -> Node:
    medal, id = medal_for(run.score, run.mode), f"table/{run.mode}/{place}"
    strong, quiet = (Ink.ARCADE, Ink.ARCADE) if is_lit else (Ink.TEXT, Ink.QUIET)
    when = say("This run") if is_lit else short_date(run.day or run.played_at.date())
    parts = [
        _place(place, quiet),
        MedalPicture(medal, words.medal_name(medal) if medal else "", _ROW_MEDAL),
        Text(number(run.score), Type.LABEL, strong, wraps=False, id=f"{id}/score"),
        Text(when, Type.NOTE, quiet, Align.END, wraps=False, grow=1) if shows_date else None,
    ]
    return Row(parts, Space.SMALL, id=id)


def _vacancy(place: int) -> Node:
    blank = MedalPicture(None, "", _ROW_MEDAL)
    return Row([_place(place, Ink.QUIET), blank, Text("–", Type.LABEL, Ink.QUIET)], Space.SMALL)


def medal_shelf(mode: ArcadeMode, best: int, across: int) -> Node:
    """Each medal over the score that earns it."""

    def stand(medal: Medal) -> Node:
        needed = score_for(medal, mode)
        picture = MedalPicture(medal, words.medal_name(medal), Size.LARGE, best >= needed)
        ink = Ink.TEXT if best >= needed else Ink.QUIET
        figure = Text(number(needed), Type.TAG, ink, Align.CENTRE, wraps=False)
        return Column([picture, figure], Space.NONE)

    return Grid([stand(medal) for medal in Medal], Space.HAIR, across=across)
