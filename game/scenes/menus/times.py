"""This page of Statistics gives one kind's averages, top ten, latest solves and weekly medians."""

from collections.abc import Mapping, Sequence
from functools import partial

from engine.rules.rulers import Twist
from game.progress.items.results import PuzzleKind, Result
from game.progress.stats import CHART_WEEKS, LISTED, KindFigures
from game.scenes.common.context import Context
from game.scenes.menus.topics import RAIL_WIDTH
from game.text.formats import dotted, number, result_time, short_date
from game.text.messages import say, say_count, translatable_as
from game.text.modes.attempts import hints_used
from game.text.puzzles.names import puzzle_kind_name
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, Row, spacer
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Icon, Size
from game.ui.widgets.pages import Emblem, Pager, empty_state
from game.ui.widgets.panels import ListLine, Panel
from game.ui.widgets.plot import Dot, Plot
from game.ui.widgets.text import Heading, Text, Type, note

_KINDS_A_PAGE, _LINE_HEIGHT = 6, 30


class TimesPage:
    """The page opens on the kind that the player has solved most."""

    def __init__(self, context: Context) -> None:
        self._context, self._pager = context, Pager(_KINDS_A_PAGE)
        self._chosen: PuzzleKind | None = None
        self._shown_for: object = None

    def _choose(self, kind: PuzzleKind) -> None:
        self._chosen = kind

    def view(self, shape: Shape) -> Node:
        stats = self._context.progress.stats
        if not (kinds := sorted(stats.kinds, key=lambda each: -each.solved)):
            promise = say("Your solves, stars, and best and median times will be here.")
            return Panel([empty_state(Emblem.CUP, promise)], pad=Space.WIDE)
        shown = next((each for each in kinds if each.kind == self._chosen), kinds[0])
        if self._shown_for != (stats, shown):  # Sorting a long history is too slow for every view.
            self._shown_for, self._times = (stats, shown), stats.times_of(shown.kind)
            self._weeks = stats.weekly_medians(shown.kind, self._context.today)
        tiles = [self._tile(kinds[place], shown) for place in self._pager.shown(len(kinds))]
        picker = [Grid(tiles, Space.SMALL, least=Width.TILE), self._pager.view(len(kinds))]
        lists = [
            _list("top", say("Top ten"), self._times.top_ten, is_ranked=True),
            _list("latest", say("Latest solves"), self._times.latest, is_ranked=False),
        ]
        if not shape.is_wide:
            return Column([*picker, self._figures(shown), Grid(lists, across=2), self._by_week()])
        tables = Grid([*lists, self._by_week()], across=3, grow=1)
        right = Column([self._figures(shown), tables], grow=1)
        left = Column(picker, Space.SMALL, width=RAIL_WIDTH)
        return Row([left, right], Space.LARGE, align=Align.STRETCH, grow=1)

    def _tile(self, figures: KindFigures, shown: KindFigures) -> Node:
        kind, is_shown = figures.kind, figures is shown
        thinned = "-missing" if kind.missing_sums else ""
        twisted = "" if kind.twist is Twist.CLASSIC else f"-{kind.twist}"
        strong, quiet = (Ink.ON_BRIGHT, Ink.ON_BRIGHT) if is_shown else (Ink.TEXT, Ink.QUIET)
        counts = [
            Icon(Glyph.TICK, quiet, size=Size.TINY),
            Text(number(figures.solved), Type.NOTE, quiet, wraps=False),
            Node(),
            Icon(Glyph.STAR, quiet, size=Size.TINY),
            Text(number(figures.stars), Type.NOTE, quiet, wraps=False),
            Text(_time(figures.best_seconds), Type.TAG, strong, Align.END, wraps=False, grow=1),
        ]
        return Tile(
            [Text(puzzle_kind_name(kind), Type.TAG, strong), Row(counts, Space.HAIR)],
            Space.NONE,
            Space.SMALL,
            face=Face.MET if is_shown else Face.PLAIN,
            is_selected=is_shown,
            on_press=partial(self._choose, kind),
            spoken=say(
                "{kind}. Solved: {solved}. Stars: {stars}. Best: {best}. Median: {median}",
                kind=puzzle_kind_name(kind),
                solved=number(figures.solved),
                stars=number(figures.stars),
                best=_time(figures.best_seconds),
                median=_time(figures.median_seconds),
            ),
            id=f"kind/{kind.tier.id}-{kind.height}x{kind.width}{twisted}{thinned}",
        )

    def _figures(self, figures: KindFigures) -> Node:
        named = {
            "best": (say(translatable_as("shortest time", "Best")), _time(figures.best_seconds)),
            "median": (say("Median"), _time(figures.median_seconds)),
        }
        for count, seconds in self._times.averages.items():
            named[f"last_{count}"] = say("Average of {count}", count=count), _time(seconds)
        how = say(
            "A time counts only from a first win with no hint. An average takes the last 5 or 12, "
            "and leaves out the fastest and the slowest."
        )
        return Panel([figure_row(named, Ink.MET), note(how, Align.CENTRE)], Space.SMALL)

    def _by_week(self) -> Node:
        title = Heading(say("Median by week"), Type.LABEL)
        if not (times := [seconds for seconds in self._weeks.values() if seconds is not None]):
            none = say_count(
                "None solved without a hint in the last {count} week.",
                "None solved without a hint in the last {count} weeks.",
                CHART_WEEKS,
            )
            return Panel([title, empty_state(Emblem.CHART, none)], pad=Space.MEDIUM)
        dots = [Dot(seconds, id=f"week/{n}") for n, seconds in enumerate(self._weeks.values())]
        for dot, monday in zip(dots, self._weeks, strict=True):
            if dot.value is not None:
                dot.label, dot.is_best = result_time(dot.value), dot.value == min(times)
                dot.spoken = dotted(short_date(monday), dot.label)
        first, *_, last = (note(short_date(monday)) for monday in self._weeks)
        parts = [title, Plot(dots, Ink.CURSOR, grow=1), Row([first, spacer(), last], Space.NONE)]
        return Panel(parts, Space.SMALL, Space.MEDIUM)


def figure_row(named: Mapping[str, tuple[str, str]], ink: Ink) -> Node:
    """Set large figures over their names, by their ids. The first is the best, and is gold."""
    columns = [
        Column(
            [
                Text(figure, Type.FIGURE, ink if place else Ink.GOLD, Align.CENTRE, wraps=False),
                Text(name, Type.TAG, align=Align.CENTRE),
            ],
            Space.NONE,
            spoken=dotted(name, figure),
            id=f"figure/{id}",
        )
        for place, (id, (name, figure)) in enumerate(named.items())
    ]
    return Grid(columns, across=len(columns))


def _time(seconds: float | None) -> str:
    return "–" if seconds is None else result_time(seconds)


def _list(id: str, title: str, wins: Sequence[Result], is_ranked: bool) -> Node:
    """List wins with their dates. The places that no win has taken stand empty."""
    lines = []
    for place in range(1, LISTED + 1):
        rank = Text(number(place), Type.TAG, Ink.QUIET, Align.END, wraps=False)
        parts: list[Node] = [Box([rank], width=Size.MEDIUM)] if is_ranked else [Node()]
        if place <= len(wins):
            win = wins[place - 1]
            ink = Ink.QUIET if win.hints else Ink.GOLD if is_ranked and place == 1 else Ink.TEXT
            parts.append(Text(result_time(win.seconds), Type.TAG, ink, wraps=False))
            if win.hints:
                parts.append(Icon(Glyph.BULB, Ink.CURSOR, label=hints_used(len(win.hints))))
            day = short_date(win.won_at.date())
            parts += [Text(day, Type.NOTE, Ink.QUIET, Align.END, wraps=False, grow=1), Node()]
        lines.append(ListLine(parts, is_silent=place > len(wins), id=f"{id}/{place}"))
    table = Grid(lines, Space.HAIR, across=1, height=LISTED * _LINE_HEIGHT, grow=1)
    return Panel([Heading(title, Type.LABEL), table], Space.SMALL, Space.MEDIUM)
