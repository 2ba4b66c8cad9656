"""The Arcade's front: a cabinet for each mode, the runs under way, and each mode's table."""

from game.modes.arcade.rules import RULES
from game.modes.arcade.starts import run_to_resume
from game.progress.items.runs import ArcadeMode, RunState
from game.progress.items.work import Version
from game.scenes.arcade.tables import medal_shelf, sharing, top_ten
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number
from game.text.messages import say
from game.text.modes import arcade as words
from game.ui.arcade.heat import arcade_backdrop
from game.ui.arcade.signs import Marquee
from game.ui.audio.sounds import Music
from game.ui.input.actions import Action
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, Row, spacer
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.graphics import Icon, Porthole, Size
from game.ui.widgets.pages import icon_button, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type

_CABINETS = {
    ArcadeMode.RUSH: (Face.ARCADE, Glyph.BOLT, Ink.GOLD, Action.DIGIT_1),
    ArcadeMode.DAILY: (Face.GOLD, Glyph.CALENDAR, Ink.CURSOR, Action.DIGIT_2),
    ArcadeMode.SURVIVAL: (Face.CURSOR, Glyph.HEART, Ink.ARCADE, Action.DIGIT_3),
}
_LEAST_LINES = 5


class ArcadeScene(Scene):
    @property
    def title(self) -> str:
        return say("Arcade")

    @property
    def backdrop(self) -> Backdrop:
        return arcade_backdrop(self.context.settings.theme, 4)

    @property
    def music(self) -> tuple[Music | None, int]:
        return Music.BEAT, 3

    def view(self, shape: Shape) -> Node:
        back = icon_button("back", say("Back"), Glyph.BACK, Action.BACK, self.back)
        race = Button(
            say("Paste a challenge") if shape.breadth >= Breadth.ROOMY else say("Race"),
            Glyph.GHOST,
            action=Action.PASTE,
            on_press=self.going_to(routes.Race()),
            id="paste",
        )
        sign = Row([Marquee(self.title, id="title")], justify=Align.CENTRE)
        top = Box([Row([back, spacer(), race]), sign])
        cabinets, tables = (
            Grid([part(mode, shape) for mode in _CABINETS], Space.LARGE, across=len(_CABINETS))
            for part in (self._cabinet, self._table)
        )
        start_rush = self.going_to(routes.ArcadeRun(ArcadeMode.RUSH, waits=True))
        body = [cabinets, self._runs_under_way(), tables]
        return page(top, body, Width.BROAD, Align.CENTRE, {Action.GO: start_rush})

    def _cabinet(self, mode: ArcadeMode, shape: Shape) -> Node:
        face, glyph, ink, action = _CABINETS[mode]
        emblem = Porthole(Icon(glyph, ink, size=Size.POSTER), size=Size.THUMBNAIL)
        type = Type.FIGURE if shape.breadth >= Breadth.AMPLE else Type.TITLE
        name = Text(words.mode_name(mode), type, Ink.ON_BRIGHT, wraps=False, grow=1)
        status = Text(self._status(mode), Type.LABEL, Ink.ON_BRIGHT, grow=1, id=f"{mode}/status")
        parts = [
            Row([name, emblem])
            if shape.breadth >= Breadth.ROOMY
            else Column([Row([emblem]), name]),
            Text(words.mode_rules(mode), Type.TAG, Ink.ON_BRIGHT, grow=1),
            Text(words.mistake_cost(mode), Type.NOTE, Ink.ON_BRIGHT, id=f"{mode}/cost"),
            Row([Icon(Glyph.PLAY, Ink.ON_BRIGHT), status], Space.SMALL),
        ]
        return Tile(
            parts,
            Space.SMALL,
            Space.LARGE,
            face=face,
            action=action,
            on_press=self.going_to(routes.ArcadeRun(mode, waits=True)),
            is_default=mode is ArcadeMode.RUSH,
            id=mode,
        )

    def _status(self, mode: ArcadeMode) -> str:
        progress, today = self.context.progress, self.context.today
        if saved := run_to_resume(mode, None, today, progress):
            return words.where_it_stands(saved[1])
        if not RULES[mode].is_daily:
            return say("Play")
        if first := progress.daily_rush(today):
            return dotted(say("Practise"), say("Today {score}", score=number(first.score)))
        return say("Practise") if progress.runs_on(mode, today.isoformat()) else say("Play today's")

    def _runs_under_way(self) -> Node | None:
        """List every run under way, unless each is already offered by its mode's cabinet."""
        progress, today = self.context.progress, self.context.today
        on_cabinets = [run_to_resume(mode, None, today, progress) for mode in _CABINETS]
        runs = progress.runs_under_way()
        if all(run in on_cabinets for run in runs):
            return None
        tiles = [self._run_tile(place, *run) for place, run in enumerate(runs, 1)]
        grid = Grid(tiles, Space.SMALL, least=Width.CARD)
        return Panel([Heading(say("Runs under way")), grid], Space.SMALL, id="under_way")

    def _run_tile(self, place: int, version: Version, state: RunState) -> Node:
        record = state.record
        _, glyph, ink, _ = _CABINETS[record.mode]
        title = dotted(words.run_title(record), say("Against a friend") if state.rival else "")
        standing = dotted(words.where_it_stands(state), words.points(record.score))
        lines = [Text(title, Type.LABEL), Text(standing, Type.TAG, Ink.GOLD)]
        return Tile(
            [Row([Icon(glyph, ink, size=Size.MEDIUM), Column(lines, Space.NONE, grow=1)])],
            justify=Align.CENTRE,
            on_press=self.going_to(routes.ArcadeRun(record.mode, saved=version, waits=True)),
            id=f"under_way/{place}",
        )

    def _table(self, mode: ArcadeMode, shape: Shape) -> Node:
        """Show a mode's best runs, with a button that shares the best or, if daily, today's."""
        context = self.context
        details = 2 if shape.breadth >= Breadth.FULL else 1 if shape.breadth >= Breadth.ROOMY else 0
        runs = context.progress.top_ten(mode)
        best = runs[0] if runs else None
        is_daily = RULES[mode].is_daily
        share = sharing(context, context.progress.daily_rush(context.today) if is_daily else best)
        name = say("Share today's") if is_daily else say("Share your best")
        button = Button(name, Glyph.SHARE, shows_text=False, on_press=share, id=f"{mode}/share")
        return Panel(
            [
                Row([Heading(say("Best runs"), wraps=False, grow=1), button]),
                top_ten(mode, runs, _LEAST_LINES, details),
                medal_shelf(
                    mode, best.score if best else 0, 4 if shape.breadth >= Breadth.COMPACT else 2
                ),
            ],
            Space.SMALL,
        )
