"""The player's figures."""

from functools import partial

from pygame import FRect

from game.model.phrases import clock_time, counted
from game.model.stats import CHART_WEEKS, KindFigures
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.ui import buttons
from game.ui.fonts import Weight
from game.ui.layout import Layout, inset, split_across, strip
from game.ui.pages import Column, header, page
from game.ui.widgets import Box


class Statistics(Scene):
    title = "Statistics"

    def enter(self) -> None:
        self._stats = self.context.saves.stats()
        self._chart(max(self._stats.kinds, key=lambda kind: kind.solved, default=None))

    def _chart(self, kind: KindFigures | None) -> None:
        self._charted = kind
        self._weeks = self._stats.weekly_medians(kind, self.context.today) if kind else {}

    def build(self, ui: Layout) -> None:
        stats, ui.first_focus = self._stats, "Back"
        totals = {
            "Solved": stats.solved,
            "Stars": stats.stars,
            "Streak": stats.streak(self.context.today),
            "Best streak": stats.best_streak,
        }
        with page(ui, header(ui, self.title, "", self.back)) as column:
            for rect, (name, figure) in zip(column.grid(4, 4, 84, 10), totals.items(), strict=True):
                ui.panel(rect)
                ui.text(
                    strip(inset(rect, 8), 4, 38),
                    f"{figure:,}",
                    30,
                    weight=Weight.BOLD,
                    align="centre",
                )
                ui.text(strip(inset(rect, 8), 44, 20), name, 15, ui.theme.quiet, align="centre")
            table, aside = column.beside(2) if column.width > 860 else (column, column)
            self._times_by_week(aside)
            self._times_by_kind(table)
            self._hinted(aside)

    def _times_by_week(self, column: Column) -> None:
        ui, theme = column.ui, column.ui.theme
        column.heading(
            f"{self._charted.title}, median by week" if self._charted else "Times by week"
        )
        rect = column.take(190)
        ui.panel(rect)
        times = [seconds for seconds in self._weeks.values() if seconds is not None]
        if not times:
            empty = (
                f"None solved in the last {CHART_WEEKS} weeks."
                if self._charted
                else "Solve a puzzle to start the chart."
            )
            ui.text(rect, empty, 15, theme.quiet, align="centre")
            return
        bars = split_across(inset(rect, 14, 10), CHART_WEEKS, 3)
        for place, (bar, (monday, seconds)) in enumerate(
            zip(bars, self._weeks.items(), strict=True)
        ):
            floor = bar.bottom - 22
            height = (
                2 if seconds is None else max(4, (floor - bar.top - 22) * seconds / max(*times, 1))
            )
            ui.add(
                Box(
                    FRect(bar.left + 3, floor - height, bar.width - 6, height),
                    4,
                    theme.outline if seconds is None else theme.teal,
                )
            )
            if seconds is not None:
                label = clock_time(seconds) if seconds < 600 else f"{seconds / 60:.0f}m"
                ui.text(
                    FRect(bar.left, floor - height - 20, bar.width, 18), label, 12, align="centre"
                )
            if place % 3 == 1:
                ui.text(
                    strip(bar, -18, 18).inflate(40, 0),
                    f"{monday.day} {monday:%b}",
                    13,
                    theme.quiet,
                    align="centre",
                )

    def _times_by_kind(self, column: Column) -> None:
        ui = column.ui
        column.heading("By size and difficulty")
        if not self._stats.kinds:
            column.note("Your solves, stars, and best and median times will be here.")
            return

        def cells(rect: FRect, name: str, figures: list[str], size: float, is_quiet: bool) -> None:
            row, ink = inset(rect, 14, 0), ui.theme.quiet if is_quiet else None
            ui.text(row.move_to(width=row.width * 0.34), name, size, ink, Weight.MEDIUM)
            for cell, text in zip(
                split_across(row.move_to(width=row.width * 0.66, right=row.right), 4, 4),
                figures,
                strict=True,
            ):
                ui.text(cell, text, size, ink, align="right")

        cells(column.take(20, 4), "", ["Solved", "Stars", "Best", "Median"], 14, True)
        for kind in self._stats.kinds:
            rect = column.take(buttons.HEIGHT, 6)
            buttons.tile(
                ui,
                rect,
                kind.title,
                partial(self._chart, kind),
                fill=ui.theme.cursor_soft if kind == self._charted else None,
            )
            cells(
                rect,
                kind.title,
                [
                    f"{kind.solved:,}",
                    f"{kind.stars:,}",
                    clock_time(kind.best_seconds),
                    clock_time(kind.median_seconds),
                ],
                16,
                False,
            )

    def _hinted(self, column: Column) -> None:
        ui = column.ui
        column.heading("Most often hinted")
        if not self._stats.most_hinted:
            column.note(
                "Hints from the puzzles that you finish are counted here, each with its practice."
            )
        for technique, count in self._stats.most_hinted[:5]:
            rect = column.take(buttons.HEIGHT, 6)
            buttons.tile(
                ui,
                rect,
                f"Practise {technique.title}",
                self.link(Study(technique.id, practice=True)),
            )
            row = inset(rect, 14, 0)
            after = ui.text(row, technique.title, 16, weight=Weight.MEDIUM).right
            ui.text(row.move_to(left=after + 10), counted(count, "hint"), 14, ui.theme.quiet)
            ui.text(row, "Practise", 15, ui.theme.cursor, align="right")
