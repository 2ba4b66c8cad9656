"""This scene shows the player's totals, times and most often hinted techniques."""

from functools import partial

from engine.rules.rulers import Twist
from game.modes.journey.chapters import chapters
from game.progress.items.results import PuzzleKind
from game.progress.stats import CHART_WEEKS, KindFigures
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.text.formats import clock_time, dotted, number, short_date
from game.text.messages import say, say_count, translatable_as
from game.text.modes.attempts import hints_used, puzzle_kind_name
from game.text.puzzles.names import technique_name
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Grid, Row, spacer
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Icon, Size
from game.ui.widgets.meters import Pillar
from game.ui.widgets.pages import Emblem, empty_state, header, page, section, side_by_side
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text, Type, note

_MOST_HINTED = 5
_chart_section = partial(section, Glyph.CHART, Face.CURSOR, gap=Space.SMALL)
_kinds_section = partial(section, Glyph.TROPHY, Face.GOLD, gap=Space.SMALL)


class StatisticsScene(Scene):
    @property
    def title(self) -> str:
        return say("Statistics")

    def enter(self) -> None:
        kinds = self.context.progress.stats.kinds
        self._chart(max(kinds, key=lambda each: each.solved).kind if kinds else None)

    def _chart(self, kind: PuzzleKind | None) -> None:
        stats = self.context.progress.stats
        self._charted = kind
        self._weeks = stats.weekly_medians(kind, self.context.today) if kind else {}

    def view(self, shape: Shape) -> Node:
        week, hinted, kinds = self._by_week(), self._hinted(), self._by_kind()
        columns = side_by_side(shape.is_wide, [week, hinted], [kinds])
        if shape.is_wide and not self._charted:
            columns = Grid([week, kinds, hinted], Space.LARGE, across=3)
        return page(header(self.title, "", self.back), [self._totals(), columns], Width.BROAD)

    def _totals(self) -> Node:
        stats = self.context.progress.stats
        pictures = sum(chapter.count_solved(stats) for chapter in chapters())
        totals = (
            (
                "solved",
                say(translatable_as("how many", "Solved")),
                Glyph.TICK,
                Ink.MET,
                stats.solved,
            ),
            ("pictures", say("Pictures"), Glyph.SPARKLE, Ink.MET, pictures),
            ("stars", say("Stars"), Glyph.STAR, Ink.GOLD, stats.stars),
            ("par_medals", say("Par medals"), Glyph.MEDAL, Ink.ARCADE, stats.par_medals),
            (
                "streak",
                say("Streak"),
                Glyph.FLAME,
                Ink.GOLD,
                stats.streaks.current(self.context.today),
            ),
            ("best_streak", say("Best streak"), Glyph.TROPHY, Ink.CURSOR, stats.streaks.best),
        )
        panels = [
            Panel(
                [
                    Icon(glyph, ink, size=Size.MEDIUM),
                    Text(number(figure), Type.FIGURE, wraps=False, id=f"total/{id}"),
                    note(name, Align.CENTRE),
                ],
                Space.HAIR,
                Space.MEDIUM,
                align=Align.CENTRE,
            )
            for id, name, glyph, ink, figure in totals
        ]
        return Grid(panels, across=len(panels))

    def _by_week(self) -> Node:
        if not self._charted:
            return _chart_section(
                say("Times by week"),
                empty_state(Emblem.CHART, say("Solve a puzzle to start the chart.")),
            )
        title = say("{kind}, median by week", kind=puzzle_kind_name(self._charted))
        if not (times := [seconds for seconds in self._weeks.values() if seconds is not None]):
            none = say_count(
                "None solved without a hint in the last {count} week.",
                "None solved without a hint in the last {count} weeks.",
                CHART_WEEKS,
            )
            return _chart_section(title, empty_state(Emblem.CHART, none))
        pillars = [
            Pillar(
                (seconds or 0) / max(*times, 1),
                _brief(seconds),
                spoken=dotted(short_date(monday), clock_time(seconds)) if seconds else "",
                id=f"week/{place}",
            )
            for place, (monday, seconds) in enumerate(self._weeks.items())
        ]
        first, *_, last = (note(short_date(monday)) for monday in self._weeks)
        chart = Grid(pillars, Space.HAIR, across=len(pillars))
        return _chart_section(title, chart, Row([first, spacer(), last]))

    def _by_kind(self) -> Node:
        title, kinds = say("By size and difficulty"), self.context.progress.stats.kinds
        if not kinds:
            promise = say("Your solves, stars, and best and median times will be here.")
            return _kinds_section(title, empty_state(Emblem.CUP, promise))
        names = [
            say(translatable_as("how many", "Solved")),
            say("Stars"),
            say(translatable_as("shortest time", "Best")),
            say("Median"),
        ]
        top = Row([Node(), _table_row("", names, Ink.QUIET), Node()])
        return _kinds_section(title, top, *map(self._kind_tile, kinds))

    def _kind_tile(self, figures: KindFigures) -> Node:
        kind = figures.kind
        thinned = "-missing" if kind.missing_sums else ""
        twisted = "" if kind.twist is Twist.CLASSIC else f"-{kind.twist}"
        times = [
            "–" if t is None else clock_time(t)
            for t in (figures.best_seconds, figures.median_seconds)
        ]
        cells = [number(figures.solved), number(figures.stars), *times]
        return Tile(
            [_table_row(puzzle_kind_name(kind), cells, Ink.TEXT)],
            is_selected=kind == self._charted,
            justify=Align.CENTRE,
            on_press=partial(self._chart, kind),
            spoken=say(
                "{kind}. Solved: {solved}. Stars: {stars}. Best: {best}. Median: {median}",
                kind=puzzle_kind_name(kind),
                solved=cells[0],
                stars=cells[1],
                best=times[0],
                median=times[1],
            ),
            id=f"kind/{kind.tier.id}-{kind.height}x{kind.width}{twisted}{thinned}",
        )

    def _hinted(self) -> Node:
        tiles: list[Node] = [
            Tile(
                [
                    Row(
                        [
                            Text(technique_name(technique), Type.LABEL, wraps=False),
                            Box([note(hints_used(count))], grow=1),
                            Text(say("Practise"), Type.TAG, Ink.CURSOR),
                        ]
                    )
                ],
                on_press=self.going_to(Study(technique.id, practice=True)),
                id=f"practise/{technique.id}",
            )
            for technique, count in self.context.progress.stats.most_hinted[:_MOST_HINTED]
        ]
        promise = say(
            "Hints from the puzzles that you finish are counted here, each with its practice."
        )
        return section(
            Glyph.BULB,
            Face.ARCADE,
            say("Most often hinted"),
            *(tiles or [empty_state(Emblem.BULB, promise)]),
            gap=Space.SMALL,
        )


def _brief(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return clock_time(seconds) if seconds < 600 else say("{minutes}m", minutes=round(seconds / 60))


def _table_row(name: str, cells: list[str], ink: Ink) -> Node:
    figures = [Text(cell, Type.NOTE, ink, Align.END, wraps=False, grow=1) for cell in cells]
    return Row([Text(name, Type.TAG, grow=2), *figures], Space.HAIR, grow=1)
