"""Home: today's three puzzles, the game in progress, and the way to everything else."""

from pygame import FRect

from game.model.dailies import dailies_of
from game.model.lessons import LESSONS
from game.model.phrases import clock_time, day_name
from game.model.practice import RULES
from game.model.slots import DAILY, LEVEL
from game.scenes.common.puzzle_tiles import place_dated_tile
from game.scenes.common.routes import Help, Print, Route, Screen, Start, Study
from game.scenes.common.scene import Scene
from game.services.packs import packs
from game.ui import buttons
from game.ui.buttons import Button
from game.ui.fonts import Weight
from game.ui.layout import Layout, inset, strip
from game.ui.pages import Column, is_snug, page, progress_bar
from game.ui.widgets import Box

WELCOMED = "welcomed"


class Home(Scene):
    def enter(self) -> None:
        saves, self._day = self.context.saves, self.context.today
        self._todays = {row.slot: row for row in saves.rows_under(f"{DAILY}/{self._day}/")}
        self._unfinished = saves.rows_in_progress(most=1)
        self._streak = saves.stats().streak(self._day)
        self._levels = saves.stats().solved_among(f"{LEVEL}/")
        self._is_newcomer = not (saves.stats().has_results or self._unfinished)
        self._best_rush = saves.top_ten()[:1]

    def update(self, seconds: float) -> None:
        if self.context.today != self._day:
            self.enter()
            self.is_stale = True

    def build(self, ui: Layout) -> None:
        snug = is_snug(ui)
        with page(ui, ui.area) as column:
            has_banner = bool(self._unfinished) or self._offers_lesson
            spare = max(0, ui.area.height - 780) / 2.5 if column.width > 700 else 0
            column.top += 4 if snug else spare + (20 if has_banner else 38)
            self._masthead(
                ui, column.take(40 if snug else 48, 8 if snug else 20 if has_banner else 24)
            )
            self._banner(ui, column)
            self._dailies(ui, column)
            column.top += 0 if snug else 8
            self._modes(ui, column)
            column.top += 0 if snug or has_banner else 14
            column.buttons(
                Button("How to play", "H", self.link(Help())),
                Button("Statistics", "T", self.link(Screen.STATISTICS)),
                Button("Settings", "S", self.link(Screen.SETTINGS)),
                stretch=column.width < 700,
            )

    @property
    def _offers_lesson(self) -> bool:
        values = self.context.saves.values
        return self._is_newcomer and not (values.get(WELCOMED) or values.get(LESSONS[RULES].key))

    def _masthead(self, ui: Layout, row: FRect) -> None:
        theme, side = ui.theme, row.height * 0.45
        for place, colour in enumerate((theme.shaded, theme.outline, theme.shaded, theme.teal)):
            at = (row.left + place % 2 * side * 1.14, row.top + place // 2 * side * 1.14 + 1)
            ui.add(Box(FRect(at, (side, side)), side / 4, colour))
        ui.text(
            row.move(row.height + 14, 0), "Kakurasu", round(row.height * 0.8), weight=Weight.BOLD
        )
        if self._streak:
            text = f"{self._streak}-day streak"
            buttons.badge(
                ui, (row.right - ui.width_of(text, 15, Weight.BOLD) - 26, row.centery), text, "teal"
            )

    def _banner(self, ui: Layout, column: Column) -> None:
        if self._unfinished:
            attempt = self._unfinished[0].outline()
            heading, detail = attempt.slot.title, attempt.subtitle
            if not self.context.settings.hide_clock:
                detail += f" · {clock_time(self._unfinished[0].seconds)}"
            offered = [Button("Continue", "C", self.link(Start(attempt.slot)), "strong")]
        elif self._offers_lesson:
            heading, detail = "New to Kakurasu?", "Learn the rules in a minute."
            offered = [
                Button("First lesson", "G", self.link(Study(RULES)), "strong"),
                Button("Skip", "K", lambda: self.context.saves.set_value(WELCOMED, True)),
            ]
        else:
            return
        ui.first_focus = offered[0].label
        rect = column.take(62, 6 if is_snug(ui) else 10)
        ui.panel(rect)
        width = sum(buttons.natural_width(ui, button) + buttons.GAP for button in offered)
        buttons.place_row(
            ui, FRect(rect.right - width - 8, rect.top + 8, width, buttons.HEIGHT), offered
        )
        words = FRect(rect.left + 18, rect.top, rect.width - width - 34, rect.height)
        ui.text(strip(words, 9, 24), heading, 17, weight=Weight.BOLD)
        ui.text(strip(words, 32, 20), detail, 15, ui.theme.quiet)

    def _dailies(self, ui: Layout, column: Column) -> None:
        row = column.take(buttons.HEIGHT, 4)
        ui.text(row.move_to(width=row.width - 130), f"Today, {day_name(self._day)}", 18)
        buttons.place(
            ui,
            row.move_to(width=124, right=row.right),
            Button("Calendar", "D", self.link(Screen.CALENDAR), "bare"),
        )
        if column.width > 700:
            before = row.move_to(width=row.width - 130)
            ui.text(
                before, "Past days, the weekly and the monthly:", 15, ui.theme.quiet, align="right"
            )
        is_tall = column.width < 700 and ui.area.height > 800
        across, height = (
            (1, 96) if is_tall else (3, 104 if is_snug(ui) or column.width < 900 else 184)
        )
        slots = dailies_of(self._day)
        for number, (rect, slot) in enumerate(
            zip(column.grid(3, across, height, self._gap(ui)), slots, strict=True), 1
        ):
            unplayed = "Start here" if self._is_newcomer and number == 1 else "Play"
            place_dated_tile(
                self, ui, rect, slot, self._todays.get(slot.key), str(number), unplayed
            )
        unsolved = [slot for slot in slots if not self.context.saves.stats().best(slot.key)]
        ui.first_focus = ui.first_focus or (unsolved[0].item.title() if unsolved else "Levels")

    @staticmethod
    def _gap(ui: Layout) -> float:
        return 10 if is_snug(ui) else 18

    def _modes(self, ui: Layout, column: Column) -> None:
        levels = sum(len(pack.codes) for pack in packs().values())
        lessons = sum(
            bool(self.context.saves.values.get(lesson.key)) for lesson in LESSONS.values()
        )
        rush = f"Best score {self._best_rush[0].score:,}" if self._best_rush else "Beat the clock"
        modes: list[tuple[str, str, str, Route, float | None]] = [
            (
                "Levels",
                "L",
                f"{self._levels} of {levels} solved",
                Screen.LEVELS,
                self._levels / levels,
            ),
            ("Rush", "R", rush, Screen.RUSH_SCORES, None),
            (
                "Learn",
                "E",
                f"{lessons} of {len(LESSONS)} lessons",
                Screen.LEARN,
                lessons / len(LESSONS),
            ),
            ("Free play", "F", "Any size, any difficulty", Screen.FREE_PLAY, None),
            ("Open a puzzle", "O", "Paste it or type the sums", Screen.OPEN, None),
            ("Print", "P", "Puzzle sheets as PDF", Print(), None),
        ]
        snug = is_snug(ui)
        cells = column.grid(6, 3 if column.width > 550 else 2, 76 if snug else 108, self._gap(ui))
        for rect, (title, key, detail, route, share) in zip(cells, modes, strict=True):
            buttons.tile(ui, rect, title, self.link(route), key)
            inside = inset(rect, 12 if snug else 23, 8 if snug else 19)
            ui.text(
                strip(inside, 0, 28).move_to(width=inside.width - 16),
                title,
                18 if snug else 22,
                weight=Weight.BOLD,
            )
            ui.text(strip(inside, 27 if snug else 32, 20), detail, 15, ui.theme.quiet)
            if share is not None:
                progress_bar(ui, strip(inside, -8, 7), share)
