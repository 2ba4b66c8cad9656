"""Before and after a run of Rush: how it works, how it went, and the top ten."""

from datetime import datetime

from game.model.phrases import clock_time, counted
from game.model.results import RushScore
from game.model.rush import HIGHEST_MULTIPLIER, MISTAKE_SECONDS, START_SECONDS
from game.scenes.common.context import Context
from game.scenes.common.routes import Screen
from game.scenes.common.scene import Scene
from game.ui.buttons import Button
from game.ui.fonts import Weight
from game.ui.input import Input, Key, Press
from game.ui.keys import Action
from game.ui.layout import Layout, inset
from game.ui.pages import Column, header, page
from game.ui.widgets import Box

_HOW = (
    (
        f"You start with {START_SECONDS / 60:.0f} minutes. Only shading is needed, "
        "and the boards grow larger and harder."
    ),
    (
        "Each board earns points and time. Clean, quick boards raise your combo, "
        f"up to ×{HIGHEST_MULTIPLIER}."
    ),
    (
        f"Each wrongly shaded cell costs {MISTAKE_SECONDS:.0f} seconds, "
        "your combo and half of that board's points. There are no hints."
    ),
)


class RushScores(Scene):
    title = "Rush"

    def __init__(self, context: Context, run: RushScore | None = None, mistakes: int = 0) -> None:
        super().__init__(context)
        self._run, self._mistakes = run, mistakes
        self._ready_at = context.now + (0.8 if run else 0)

    def enter(self) -> None:
        self._top_ten = self.context.saves.top_ten()

    def intercept(self, event: Input, ui: Layout) -> bool:
        # A tap meant for the board, just as time ran out, must not start another run.
        is_tap = isinstance(event, Press) or (
            isinstance(event, Key) and event.name in Action.TAP.keys
        )
        return is_tap and self.context.now < self._ready_at

    def build(self, ui: Layout) -> None:
        with page(ui, header(ui, self.title, "Beat the clock", self.back), widest=940) as column:
            words, table = column.beside(2, 24) if column.width > 540 else (column, column)
            if run := self._run:
                places = [n for n, score in enumerate(self._top_ten, 1) if score.id == run.id]
                words.heading(
                    "A new best!"
                    if places == [1]
                    else f"Number {places[0]} in your top ten"
                    if places
                    else "The run is over"
                )
                ui.text(words.take(70), f"{run.score:,}", 60, ui.theme.teal, Weight.BOLD)
                words.paragraph(
                    f"{counted(run.boards, 'board')} solved, "
                    f"with {counted(self._mistakes, 'wrong shade')}."
                )
            else:
                words.heading("How it works")
                for text in _HOW:
                    words.paragraph(text, 17 if words.width > 320 else 15)
            words.buttons(
                Button(
                    "Run again" if run else "Start",
                    "G",
                    self.link(Screen.RUSH, replace=True),
                    "strong",
                )
            )
            self._table(table)

    def _table(self, column: Column) -> None:
        ui = column.ui
        column.heading("Top ten")
        if not self._top_ten:
            column.note("No runs yet.")
        for place, score in enumerate(self._top_ten, 1):
            rect = column.take(36 if column.width > 320 else 30, 4)
            is_this_run = bool(self._run and score.id == self._run.id)
            ui.add(
                Box(
                    rect,
                    10,
                    ui.theme.teal_soft if is_this_run else ui.theme.card,
                    ui.theme.teal if is_this_run else None,
                )
            )
            row, day = inset(rect, 10, 0), datetime.fromisoformat(score.played_at)
            ui.text(row, str(place), 15, ui.theme.quiet)
            ui.text(row.move(28, 0), f"{score.score:,}", 17, weight=Weight.BOLD)
            details = [
                counted(score.boards, "board"),
                clock_time(score.seconds),
                f"{day.day} {day:%b}",
            ]
            ui.text(
                row,
                " · ".join(details[:: 1 if column.width > 320 else 2]),
                14,
                ui.theme.quiet,
                align="right",
            )
