"""A run of Rush."""

from functools import partial
from math import ceil

from pygame import FRect, Rect

from engine.generation.generate import Made
from game.model.explain import Page
from game.model.phrases import clock_time
from game.model.results import RushScore
from game.model.rush import HIGHEST_MULTIPLIER, MISTAKE_SECONDS, START_SECONDS, Rush, make_board
from game.scenes.common.board_scene import BoardScene
from game.scenes.common.context import Context
from game.scenes.common.routes import RushOver
from game.services.supply import fresh_id
from game.system.jobs import Job
from game.ui.board.geometry import areas_of
from game.ui.board.look import NO_PAGE
from game.ui.buttons import Button
from game.ui.easing import bump
from game.ui.fonts import Weight
from game.ui.input import Input, Signal
from game.ui.keys import Action
from game.ui.layout import Layout, inset, strip
from game.ui.pages import header, is_snug, pause_menu, progress_bar
from game.ui.painter import Painter
from game.ui.tones import TICKS
from game.ui.widgets import Picture

COUNTDOWN, TENSE_SECONDS, _NEWS_SECONDS = 3.0, 32, 2.5


class RushScene(BoardScene):
    title = "Rush"

    def __init__(self, context: Context) -> None:
        self._seed = context.new_seed()
        self.rush = Rush(make_board(self._seed, 0))
        super().__init__(context, self.rush.attempt)
        self._countdown, self._is_paused = COUNTDOWN, False
        self._news = ("", False, 0.0)  # the words, whether good, and until when
        self._slip = NO_PAGE
        self._score_id = fresh_id()
        self._prepare_next()

    def _prepare_next(self) -> None:
        self._next: Job[Made] = Job(partial(make_board, self._seed, self.rush.boards + 1))

    @property
    def takes_marks(self) -> bool:
        return self._countdown <= 0 and not (self._is_paused or self.rush.is_over)

    @property
    def is_moving(self) -> bool:
        return super().is_moving or (self._is_tense and not self.context.settings.reduced_motion)

    @property
    def _is_tense(self) -> bool:
        return self.takes_marks and self.rush.seconds_left < TENSE_SECONDS

    def leave(self) -> None:
        super().leave()
        self._is_paused = True

    def update(self, seconds: float) -> None:
        if self._is_paused:
            return
        if self._countdown > 0:
            before, self._countdown = ceil(self._countdown), self._countdown - seconds
            if ceil(self._countdown) != before:
                self.is_stale = True
                self.context.sound("tick 0" if self._countdown > 0 else "go")
            return
        before = ceil(self.rush.seconds_left * 2)
        self.rush.tick(seconds)
        if (half_seconds := ceil(self.rush.seconds_left * 2)) != before:
            self.is_stale = True
            # The ticks rise in pitch, and come twice as fast at the very end.
            if self._is_tense and (half_seconds % 2 == 0 or half_seconds < 20):
                tension = 1 - self.rush.seconds_left / TENSE_SECONDS
                self.context.sound(f"tick {min(TICKS - 1, int(TICKS * tension))}")
        if self.rush.is_over:
            self._end()

    def moved(self) -> None:
        rush, now = self.rush, self.context.now
        self._slip = NO_PAGE
        mistakes, wrong = rush.mistakes, rush.judge()
        if wrong:
            self._slip = Page("", (), {}, wrong=tuple(wrong))
            self.context.sound("broken")
        if lost := (rush.mistakes - mistakes) * MISTAKE_SECONDS:
            self._news = (f"Wrong shade: −{lost:.0f} s", False, now + _NEWS_SECONDS)
        if rush.is_board_done and not rush.is_over:
            points, bonus = rush.bank()
            self._news = (f"+{points:,} points, +{bonus:.0f} s", True, now + _NEWS_SECONDS)
            self.context.sound("go")
            self._record()
            rush.deal(self._next.result())
            mark = self.pen.mark
            self.take_up(rush.attempt)
            self.pen.mark, self._slip, self.wants_fade = mark, NO_PAGE, True
            self._prepare_next()
            if not self.context.settings.reduced_motion:
                self.motion.greet(now)

    def _record(self) -> RushScore:
        """Saved after every board under one id, so that a run cut short still has its score."""
        rush = self.rush
        when = self.context.wall_clock().isoformat(timespec="seconds")
        run = RushScore(
            self._score_id, rush.score, rush.boards, round(rush.seconds_played, 1), when
        )
        if rush.boards:
            self.context.saves.record_rush(run)
        return run

    def _end(self) -> None:
        self.context.sound("time up")
        self.go(RushOver(self._record(), self.rush.mistakes), replace=True)

    def _toggle_pause(self) -> None:
        self._is_paused = not self._is_paused
        self.interaction.focus = ""

    def intercept(self, event: Input, ui: Layout) -> bool:
        taken = super().intercept(event, ui)
        self._is_paused |= event in (Signal.FOCUS_LOST, Signal.WOKE)
        return taken

    def build(self, ui: Layout) -> None:
        rush = self.rush
        pause = Button("Pause", Action.PAUSE, self._toggle_pause, "bare", "pause")
        body = header(
            ui,
            self.title,
            f"Board {rush.boards + 1} · {rush.attempt.kind}",
            self._end if self._is_paused else self._toggle_pause,
            [pause],
        )
        if self._is_paused:
            resume = Button("Resume", Action.PAUSE, self._toggle_pause, "strong")
            pause_menu(ui, body, resume, Button("End this run", "Q", self._end))
            return
        areas = areas_of(body, 2, is_snug(ui))
        if self._countdown > 0:
            ui.first_focus = pause.label
            ui.text(
                areas.board, str(ceil(self._countdown)), 130, weight=Weight.BOLD, align="centre"
            )
        else:
            self.place_board(ui, areas.board, self._slip)
        self.place_toolbar(ui, areas.toolbar)
        self._scoreboard(ui, areas.side.move_to(height=214))

    def _scoreboard(self, ui: Layout, rect: FRect) -> None:
        theme, rush, inside = ui.theme, self.rush, inset(rect, 18, 14)
        ui.panel(rect)
        if self._is_tense:
            ui.moving.append(rect)
            ui.add(Picture(rect, "Time is running out", self._heartbeat))
        urgency = theme.red if self._is_tense else None
        ui.text(strip(inside, 0, 50), "Time", 15, theme.quiet)
        ui.figures(
            strip(inside, 0, 50), clock_time(ceil(rush.seconds_left)), 42, urgency, Weight.BOLD
        )
        progress_bar(ui, strip(inside, 54, 10), rush.seconds_left / START_SECONDS, urgency)
        ui.text(strip(inside, 76, 36), "Score", 15, theme.quiet)
        ui.text(strip(inside, 76, 36), f"{rush.score:,}", 28, weight=Weight.BOLD, align="right")
        combo = strip(inside, 118, 28)
        ui.text(
            combo,
            f"Combo ×{rush.multiplier}",
            15,
            theme.hint if rush.multiplier > 1 else theme.quiet,
            Weight.MEDIUM,
        )
        for level in range(1, HIGHEST_MULTIPLIER + 1):
            at = (combo.right - 8 - (HIGHEST_MULTIPLIER - level) * 18, combo.centery)
            earned = level <= rush.multiplier
            ui.icon(
                at,
                "star" if earned else "ring",
                16 if earned else 10,
                theme.hint if earned else theme.outline,
            )
        news, is_good, until = self._news
        if self.context.now < until:
            ui.text(
                strip(inside, -28, 28), news, 17, theme.teal if is_good else theme.red, Weight.BOLD
            )
        else:
            ui.text(strip(inside, -28, 28), "Only shading is needed.", 15, theme.quiet)

    def _heartbeat(self, painter: Painter, pixels: Rect) -> None:
        left = self.rush.seconds_left
        beat = (
            0 if self.context.settings.reduced_motion else bump(left * (2 if left < 10 else 1) % 1)
        )
        thickness = painter.pixels(2 + beat * (2 + 4 * (1 - left / TENSE_SECONDS)))
        painter.box(pixels, painter.pixels(16), None, painter.theme.red, thickness)
