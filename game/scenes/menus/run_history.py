"""This page of Statistics plots the runs of one arcade mode, oldest first."""

from functools import partial

from game.modes.arcade.medals import medals_of, score_for, seconds_for
from game.modes.arcade.rules import RULES, VARIANTS, Rules
from game.progress.items.runs import ArcadeMode, RunRecord
from game.progress.progress import Progress
from game.scenes.menus.times import figure_row
from game.scenes.menus.topics import Topic, Topics
from game.text.formats import dotted, number, short_date
from game.text.messages import say, translatable, translatable_as
from game.text.modes import arcade as words
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Row, spacer
from game.ui.tree.node import Node
from game.ui.widgets.choices import choices
from game.ui.widgets.pages import Emblem, Pager, empty_state
from game.ui.widgets.panels import Panel
from game.ui.widgets.plot import Dot, Plot
from game.ui.widgets.text import note

_RUNS_A_PAGE = 30
_TOPICS = (
    Topic(ArcadeMode.RUSH, translatable("Rush"), "comet", Face.ARCADE),
    Topic(ArcadeMode.DAILY, translatable("Daily Rush"), "rooster", Face.GOLD),
    Topic(ArcadeMode.SURVIVAL, translatable("Survival"), "umbrella", Face.CURSOR),
    Topic(ArcadeMode.SPRINT, translatable("Sprint"), "hourglass", Face.MET),
    Topic(ArcadeMode.EXPEDITION, translatable("Expedition"), "compass", Face.MINUS),
)


class RunHistory:
    def __init__(self, progress: Progress) -> None:
        self._progress, self._topics = progress, Topics(_TOPICS)
        self._variants: dict[ArcadeMode, int] = {}
        self._pagers: dict[tuple[ArcadeMode, int], Pager] = {}

    def view(self, shape: Shape) -> Node:
        mode = ArcadeMode(self._topics.open.id)
        if not (scored := self._progress.scored_runs(mode)):
            nothing = empty_state(Emblem.CHART, say("Each run that scores will be plotted here."))
            return self._topics.around(Panel([nothing], justify=Align.CENTRE), shape)
        variant = self._variants.get(mode, scored[-1].variant)
        rules = VARIANTS[mode][variant] if mode in VARIANTS else RULES[mode]
        runs = [run for run in scored if run.variant == variant]
        best = max(runs, key=lambda run: run.score)
        named = {
            "best": (say(translatable_as("run", "Best")), words.result_figure(best)),
            "latest": (say(translatable_as("run", "Latest")), words.result_figure(runs[-1])),
            "runs": (say(translatable_as("how many", "Runs")), number(len(runs))),
        }
        parts = [
            figure_row(named, Ink.ARCADE),
            self._plot(rules, runs, best),
            self._variant_picker(rules, {run.variant for run in scored}),
        ]
        return self._topics.around(Panel(parts), shape)

    def _variant_picker(self, rules: Rules, played: set[int]) -> Node | None:
        if rules.mode not in VARIANTS:
            return None
        names = {n: words.variant_name(each) for n, each in VARIANTS[rules.mode].items()}
        choose = partial(self._variants.__setitem__, rules.mode)
        title = say("Depth") if rules.depth else say("Size")
        return choices("variant", title, names, rules.variant, choose, played.__contains__)

    def _plot(self, rules: Rules, runs: list[RunRecord], best: RunRecord) -> Node:
        """Plot a page of runs, which is at first the latest, against the medals."""
        pager = self._pagers.setdefault(
            (rules.mode, rules.variant), Pager(_RUNS_A_PAGE, ending_with=len(runs))
        )
        shown = [runs[place] for place in pager.shown(len(runs))]
        days = [short_date(run.day or run.played_at.date()) for run in shown]
        dots = []
        for place, (run, day) in enumerate(zip(shown, days, strict=True)):
            figure, is_best = words.result_figure(run), run is best
            spoken = dotted(day, figure, say(translatable_as("run", "Best")) if is_best else "")
            value = run.seconds if rules.stopwatch else run.score
            dots.append(Dot(value, figure, is_best, spoken=spoken, id=f"run/{place}"))
        guides = {
            seconds_for(medal, rules) if rules.stopwatch else score_for(medal, rules.mode): (
                words.medal_name(medal)
            )
            for medal in medals_of(rules.mode)
        }
        foot = Row([note(days[0]), spacer(), pager.view(len(runs)), spacer(), note(days[-1])])
        return Column([Plot(dots, Ink.ARCADE, guides, grow=1), foot], Space.SMALL, grow=1)
