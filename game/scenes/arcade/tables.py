"""A mode's top ten and its medals, and sharing a run."""

from game.modes.arcade.medals import Medal, medal_for, medals_of, score_for
from game.modes.arcade.rules import Rules
from game.progress.items.runs import ArcadeMode, RunRecord
from game.scenes.arcade.friends import own_name
from game.scenes.common.context import Context
from game.scenes.common.routes import ArcadeRun
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number, short_date
from game.text.messages import say
from game.text.modes import arcade as words
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.medals import MedalImage
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button, main_button
from game.ui.widgets.graphics import Size
from game.ui.widgets.panels import Appearing, ListLine
from game.ui.widgets.text import Text, Type

PLACES, _ROW_MEDAL = 10, 23


def sharing(context: Context, run: RunRecord | None) -> Callback | None:
    """A score from format 1 has no seed, so no one can race it."""
    if not (run and run.seed and run.boards):
        return None
    done = say("Copied your score. A friend can paste it to race you on the same boards.")
    return lambda: context.copy(words.share_text(run, own_name(context)), done)


def again_and_share(scene: Scene, run: RunRecord, was_race: bool) -> list[Button]:
    """Make the buttons that follow a finished run. Another is on new boards of the same sort."""
    name = say("Rematch") if was_race else say("Play again")
    again = scene.going_to(ArcadeRun(run.mode, waits=True, variant=run.variant), replace=True)
    share = sharing(scene.context, run)
    return [
        main_button(name, again, Glyph.PLAY, Face.ARCADE, id="again"),
        action_button(say("Share"), Action.COPY, share, Glyph.SHARE, id="share"),
    ]


def top_ten(
    mode: ArcadeMode,
    runs: list[RunRecord],
    lines: int,
    details: int,
    lit_id: str = "",
    lit_delay: float = 0,
) -> Node:
    """Places that no run has taken stand empty. A narrow table gives fewer `details` of each."""
    rows: list[Node] = []
    for place, run in enumerate(runs, 1):
        line = _line(place, run, details, is_lit := run.id == lit_id)
        rows.append(Appearing([line], cue=ArcadeCue.TALLY, delay=lit_delay) if is_lit else line)
    for place in range(len(runs) + 1, lines + 1):
        parts = [_place(place, Ink.QUIET), MedalImage(None, "", _ROW_MEDAL)]
        rows.append(ListLine(parts, is_silent=True))
    return Grid(rows, Space.HAIR, across=1, grow=1, id=f"table/{mode}")


def _place(place: int, ink: Ink) -> Node:
    return Box([Text(number(place), Type.TAG, ink, Align.END, wraps=False)], width=Size.MEDIUM)


def _line(place: int, run: RunRecord, details: int, is_lit: bool) -> Node:
    medal, id = medal_for(run.score, run.mode), f"table/{run.mode}/{place}"
    strong, quiet = (Ink.ARCADE, Ink.ARCADE) if is_lit else (Ink.TEXT, Ink.QUIET)
    when = say("This run") if is_lit else short_date(run.day or run.played_at.date())
    said = dotted(*[when, words.boards(run.boards)][:details][::-1])
    parts = [
        _place(place, quiet),
        MedalImage(medal, words.medal_name(medal) if medal else "", _ROW_MEDAL),
        Text(words.result_figure(run), Type.LABEL, strong, wraps=False, id=f"{id}/score"),
        Text(said, Type.NOTE, quiet, Align.END, wraps=False, grow=1) if said else None,
        Node(),
    ]
    return ListLine(parts, is_selected=is_lit, id=id)


def medal_shelf(rules: Rules, best: int, size: Size) -> Node:
    """Show each medal over the score that earns it."""

    def stand(medal: Medal) -> Node:
        needed = score_for(medal, rules.mode)
        picture = MedalImage(medal, words.medal_name(medal), size, best >= needed)
        ink = Ink.TEXT if best >= needed else Ink.QUIET
        figure = Text(words.medal_figure(medal, rules), Type.TAG, ink, Align.CENTRE, wraps=False)
        return Column([picture, figure], Space.NONE)

    return Grid([stand(medal) for medal in medals_of(rules.mode)], Space.HAIR)
