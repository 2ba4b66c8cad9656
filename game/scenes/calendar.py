"""A month of dailies, with the weekly and the monthly puzzle. Only the future is closed."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.model.dailies import dailies_of
from game.model.phrases import day_name
from game.model.slots import DAILY, Slot
from game.scenes.common.context import Context
from game.scenes.common.puzzle_tiles import place_dated_tile
from game.scenes.common.scene import Scene
from game.ui import buttons
from game.ui.buttons import Button
from game.ui.fonts import Weight
from game.ui.keys import Action
from game.ui.layout import Layout, split_across, strip
from game.ui.pages import Column, header, is_snug, page
from game.ui.theme import Colour
from game.ui.widgets import Box

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Calendar(Scene):
    title = "Calendar"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = self._day = context.today

    def enter(self) -> None:
        self._today = self.context.today
        self._select(min(self._day, self._today))

    def update(self, seconds: float) -> None:
        if self.context.today != self._today:
            self.enter()
            self.is_stale = True

    def _select(self, day: date) -> None:
        self._day = day
        prefixes = (f"{DAILY}/{day.isoformat()[:7]}", Slot.weekly(day).key, Slot.monthly(day).key)
        self._rows = {
            row.slot: row for prefix in prefixes for row in self.context.saves.rows_under(prefix)
        }

    def _pick(self, day: date) -> None:
        """A second press on the chosen day goes on to its puzzles."""
        if day == self._day:
            self.interaction.reveal("Easy")
        self._select(day)

    def build(self, ui: Layout) -> None:
        first, stats = self._day.replace(day=1), self.context.saves.stats()
        following = (first + timedelta(31)).replace(day=1)
        months = [
            Button(
                "Previous month",
                Action.PREVIOUS,
                partial(self._select, first - timedelta(1)),
                "bare",
                "back",
            ),
            Button(
                "Next month",
                Action.NEXT,
                partial(self._select, following) if following <= self._today else None,
                "bare",
                "forward",
            ),
        ]
        streak = f"Streak {stats.streak(self._today)} · best {stats.best_streak}"
        body = header(ui, f"{first:%B} {first.year}", streak, self.back, months)
        ui.first_focus = day_name(self._day)
        with page(ui, body) as column:
            month, puzzles = column, column
            if body.width > body.height:
                aside = max(210, column.width * 0.3)
                month = Column(ui, column.left, column.top, column.width - aside - 16)
                puzzles = Column(ui, month.left + month.width + 16, column.top, aside)
            weeks = -(-(first.weekday() + (following - first).days) // 7)
            height = min(max((body.height - 100) / weeks - 6, buttons.HEIGHT), month.width / 7 - 6)
            self._month(ui, month, first, following, max(height, buttons.HEIGHT))
            ui.text(puzzles.take(24, 6), day_name(self._day), 18, weight=Weight.BOLD)
            slots = [*dailies_of(self._day), Slot.weekly(self._day), Slot.monthly(self._day)]
            cells = puzzles.grid(5, puzzles.fitting(220), 62 if is_snug(ui) else 104, 8)
            for rect, slot, key in zip(cells, slots, "123WM", strict=True):
                place_dated_tile(self, ui, rect, slot, self._rows.get(slot.key), key)

    def _month(
        self, ui: Layout, column: Column, first: date, following: date, height: float
    ) -> None:
        for rect, name in zip(split_across(column.take(24, 6), 7, 4), _WEEKDAYS, strict=True):
            ui.text(rect, name, 14, ui.theme.quiet, align="centre")
        cells = column.grid(
            first.weekday() + (following - first).days, 7, height, 4 if is_snug(ui) else 6
        )
        for number, rect in enumerate(cells[first.weekday() :]):
            self._date(ui, rect, first + timedelta(number))
        key = column.take(24)
        left = key.left
        for icon, meaning in (("tick", "Solved"), ("star", "No hints"), ("half", "In progress")):
            ui.icon((left + 8, key.centery), icon, 14, self._colour(ui, icon))
            left = ui.text(key.move_to(left=left + 22), meaning, 14, ui.theme.quiet).right + 18

    @staticmethod
    def _colour(ui: Layout, icon: str) -> Colour:
        return {"tick": ui.theme.teal, "star": ui.theme.hint, "half": ui.theme.cursor}.get(
            icon, ui.theme.outline
        )

    def _date(self, ui: Layout, rect: FRect, day: date) -> None:
        theme = ui.theme
        number = strip(rect, rect.height * 0.36 - 11, 22)
        if day > self._today:
            ui.text(number, str(day.day), 16, theme.quiet, align="centre")
            return
        is_chosen = day == self._day
        box = Box(
            rect,
            12,
            theme.cursor_soft if is_chosen else theme.card,
            theme.text if is_chosen else theme.outline,
        )
        ui.control(box, "list item", day_name(day), partial(self._pick, day))
        weight = Weight.BOLD if is_chosen or day == self._today else Weight.REGULAR
        ui.text(
            number,
            str(day.day),
            17,
            theme.cursor if day == self._today else theme.text,
            weight,
            "centre",
        )
        size, stats = min(16, rect.width / 4), self.context.saves.stats()
        for place, slot in enumerate(dailies_of(day), -1):
            best, row = stats.best(slot.key), self._rows.get(slot.key)
            icon = (
                ("star" if best.star else "tick")
                if best
                else "half"
                if row and row.is_in_progress
                else "ring"
            )
            at = (rect.centerx + place * size * 1.15, rect.top + rect.height * 0.74)
            ui.icon(at, icon, size * (0.6 if icon == "ring" else 1), self._colour(ui, icon))
