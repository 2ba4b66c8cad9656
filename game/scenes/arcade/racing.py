"""A friend's text is searched for a challenge. If that is a reply, this screen says who won."""

from game.modes.arcade.challenges import Challenge, challenge_in
from game.modes.arcade.rivals import Outcome, Race, race_with, rival_run
from game.modes.arcade.rules import rules_of
from game.modes.arcade.starts import run_to_resume
from game.scenes.arcade.friends import tally_with
from game.scenes.arcade.saved_run import is_copy_of
from game.scenes.arcade.tables import again_and_share
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.common.waiting import waiting_view
from game.system.clipboard import Paste, begin_paste
from game.system.clipboard_reader import Offer
from game.text.messages import say
from game.text.modes import arcade as words
from game.ui.arcade.figures import Readout
from game.ui.arcade.heat import arcade_backdrop
from game.ui.audio.sounds import Sound
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column, Grid
from game.ui.tree.node import Node
from game.ui.widgets.graphics import PrizeIcon, Size
from game.ui.widgets.pages import header, page
from game.ui.widgets.panels import Panel, button_grid
from game.ui.widgets.text import Heading, Text, Type


class RaceScene(Scene):
    def __init__(self, context: Context, text: str | None, waits: bool) -> None:
        super().__init__(context)
        self._waits = waits
        self._result: Race | None = None
        self._fetch: Paste = begin_paste([Offer.TEXT]) if text is None else lambda _: text

    @property
    def is_passing(self) -> bool:
        return self._result is None

    @property
    def backdrop(self) -> Backdrop:
        return arcade_backdrop(self.context.settings.theme, 1) if self._result else Backdrop()

    def enter(self) -> None:
        if not self._result:
            self.tasks.start(
                "pasting",
                lambda stop: challenge_in(str(self._fetch(stop))),
                self._race,
                self.give_up,
            )

    def _race(self, rival: Challenge) -> None:
        context = self.context
        own_runs = context.progress.runs_on(rival.mode, rival.seed)
        if not any(is_copy_of(rival, run) for run in own_runs):
            context.saves.note_rival(rival_run(rival))
            self._result = race_with(rival, context.progress)
        if not self._result:
            self._take_up(rival)
        elif self._result.outcome is Outcome.WON:
            context.speaker.play(Sound.MEDAL)

    def _take_up(self, rival: Challenge) -> None:
        context = self.context
        if run_to_resume(rival.mode, rival, context.today, context.progress):
            context.tell(say("You already have a run on these boards, so that one goes on."))
        elif context.progress.runs_under_way():
            context.tell(say("Your other run is saved, and waits in the Arcade."))
        self.go(routes.ArcadeRun(rival.mode, rival, waits=self._waits), replace=True)

    def view(self, shape: Shape) -> Node:
        if not (race := self._result):
            return waiting_view(say("Reading…"), self.back)
        mine, theirs = race
        sides = [
            _side(say("You"), Challenge.of(mine), race.outcome is not Outcome.LOST),
            _side(theirs.name or say("Your friend"), theirs, race.outcome is not Outcome.WON),
        ]
        parts = [
            Heading(words.race_result(mine, theirs), Type.TITLE, align=Align.CENTRE, id="race"),
            Grid(sides, across=len(sides)),
            tally_with(self.context, theirs.name),
            button_grid(again_and_share(self, mine, was_race=True)),
        ]
        panel = Panel(parts, Space.LARGE, Space.WIDE, edge=Ink.ARCADE, is_news=True)
        return page(header(words.run_title(mine), "", self.back), [panel], Width.TEXT, Align.CENTRE)


def _side(name: str, run: Challenge, has_cup: bool) -> Node:
    parts = [
        PrizeIcon(Glyph.TROPHY, has_cup, size=Size.POSTER),
        Readout(words.pace_figure(run.pace, rules_of(run)), 56, Ink.GOLD if has_cup else Ink.TEXT),
        Text(name, Type.HEADING, align=Align.CENTRE),
        Text(words.boards(len(run.pace)), Type.NOTE, Ink.QUIET, Align.CENTRE),
    ]
    return Column(parts, Space.HAIR)
