"""Playing one puzzle: the clock, the toolbar, pausing, saving and winning."""

from pygame import FRect

from engine.formats.notation import code_of
from engine.rules.puzzle import Line
from game.model.attempt import Attempt
from game.model.phrases import clock_time
from game.model.position import Position
from game.model.results import Result
from game.model.slots import OPENED
from game.scenes.common.board_scene import BoardScene
from game.scenes.common.context import Context
from game.scenes.common.routes import Help, Print, Replay, Screen, Start
from game.scenes.play.adviser import Adviser
from game.scenes.play.cards import about_card, prompt_card, win_card
from game.scenes.play.onward import next_puzzle
from game.services.supply import fresh_id
from game.ui.board.geometry import areas_of
from game.ui.board.ways import place_ways
from game.ui.buttons import Button
from game.ui.cards import Card, place_card
from game.ui.input import Input, Key, Signal
from game.ui.keys import Action
from game.ui.layout import Layout
from game.ui.pages import header, is_snug, pause_menu

_CLOCK_SAVED_EVERY = 5


class PlayScene(BoardScene):
    def __init__(self, context: Context, attempt: Attempt) -> None:
        self._is_paused = False
        super().__init__(context, attempt)

    def take_up(self, attempt: Attempt) -> None:
        super().take_up(attempt)
        attempt.begun_on = attempt.begun_on or self.context.today.isoformat()
        self._adviser = Adviser(self, self.pen, self._save)
        self._win: Card | None = self._win_card() if attempt.is_solved else None
        self._name_window()

    def _name_window(self) -> None:
        attempt = self.pen.attempt
        self.title = " · ".join(
            [attempt.slot.title, attempt.subtitle, *(["Solved"] if self._win else [])]
        )

    @property
    def takes_marks(self) -> bool:
        return not (self._is_paused or self._win)

    def enter(self) -> None:
        # A restore, or another copy of the game, may have changed the save meanwhile.
        attempt = self.pen.attempt
        saved = self.context.saves.attempt(attempt.slot)
        if saved and (saved.saved_at, saved.history) != (attempt.saved_at, attempt.history):
            self.take_up(saved)
        elif not saved and attempt.slot.source == OPENED:
            self.context.saves.keep(attempt)
        self.pen.in_pencil &= self.context.settings.trial_marks

    def leave(self) -> None:
        super().leave()
        self._save()

    def _save(self) -> None:
        """A won board was saved with its result, and one only glanced at is not worth a save."""
        attempt = self.pen.attempt
        if not self._win and (
            attempt.has_moves
            or attempt.hinted
            or attempt.saved_at
            or attempt.seconds >= _CLOCK_SAVED_EVERY
        ):
            self.context.saves.keep(attempt)

    def update(self, seconds: float) -> None:
        if self.takes_marks and self.context.has_focus:
            attempt = self.pen.attempt
            before, attempt.seconds = int(attempt.seconds), attempt.seconds + seconds
            if int(attempt.seconds) != before:
                self.is_stale |= not self.context.settings.hide_clock
                if int(attempt.seconds) // _CLOCK_SAVED_EVERY != before // _CLOCK_SAVED_EVERY:
                    self._save()

    def moved(self) -> None:
        attempt = self.pen.attempt
        self._adviser.dismiss()
        if attempt.is_solved:
            self.context.saves.keep(
                attempt, Result.of(attempt, self.context.wall_clock(), fresh_id())
            )
            self._win = self._win_card()
            self.interaction.focus = ""
            self._name_window()
        else:
            self._save()

    def intercept(self, event: Input, ui: Layout) -> bool:
        if super().intercept(event, ui):
            return True
        if event is Signal.FOCUS_LOST:
            self.settle()
            self._save()
        elif event is Signal.FOCUS_GAINED and not self.pen.is_dragging:
            self.enter()
        elif isinstance(event, Key) and event.name in Action.FINISH.keys and self.takes_marks:
            self.pen.finish()
        elif isinstance(event, Key) and event.name in Action.COPY.keys:
            self._copy()
        elif isinstance(event, Key) and event.name in Action.PRINT.keys:
            self.go(Print(self.pen.attempt))
        else:
            return False
        return True

    def build(self, ui: Layout) -> None:
        attempt, settings = self.pen.attempt, self.context.settings
        tools = [Button("Help", Action.HELP, self.link(Help("Keys")), "bare", "help")]
        if not self._win:
            tools.insert(0, Button("Pause", Action.PAUSE, self._toggle_pause, "bare", "pause"))
        clock = "" if settings.hide_clock else clock_time(attempt.seconds)
        body = header(ui, attempt.slot.title, attempt.subtitle, self.back, tools, clock)
        if self._is_paused:
            pause_menu(ui, body, *self._pause_buttons())
            return
        toolbar = self._tools()
        areas = areas_of(body, sum(map(len, toolbar)) + 2, is_snug(ui))
        advice = self._adviser.card
        # Advice speaks of the real marks alone, so the trial marks step aside while it is shown.
        position = Position.of(self.pen.position.marks) if advice else self.pen.position
        self.place_board(ui, areas.board, self._adviser.page, position)
        self.place_toolbar(ui, areas.toolbar, *toolbar)
        shows_ways = settings.show_ways and not self._win
        side, about = areas.side, None if shows_ways else about_card(attempt)
        card = self._win or advice or prompt_card(self.pen, is_brief=shows_ways) or about
        taken = place_card(ui, side, card) + 10 if card else 0
        if shows_ways:
            rest = FRect(side.left, side.top + taken, side.width, side.height - taken)
            place_ways(ui, rest, attempt.puzzle, position.shown, self._lines_in_view())
        if self._win:
            ui.first_focus = self._win.buttons[0].label

    def _tools(self) -> list[list[Button]]:
        pen, history, settings = self.pen, self.pen.attempt.history, self.context.settings
        trial = Button("Trial", Action.TRIAL, self._toggle_trial).lit(pen.in_pencil)
        ways = Button("Ways", Action.WAYS, self._toggle_ways).lit(settings.show_ways)
        return [
            [
                Button("Undo", Action.UNDO, pen.undo if history.can_undo else None),
                Button("Redo", Action.REDO, pen.redo if history.can_redo else None),
                Button("Reset", Action.RESET, pen.reset),
            ],
            [trial, ways] if settings.trial_marks else [ways],
            [
                Button("Check", Action.CHECK, self._adviser.check),
                Button("Hint", Action.HINT, self._adviser.hint),
            ],
        ]

    def _lines_in_view(self) -> list[Line]:
        """The row and the column whose ways are shown: a hint's, the pointer's or the cursor's."""
        cell = self.pen.cursor if self.pointed_cell is None else self.pointed_cell
        lines = {line.is_row: line for line in self.pen.attempt.puzzle.lines_through(cell)}
        return [*(lines | {line.is_row: line for line in self._adviser.page.lines}).values()]

    def _toggle_trial(self) -> None:
        self._adviser.dismiss()
        self.pen.in_pencil = not self.pen.in_pencil

    def _toggle_ways(self) -> None:
        self.context.saves.change_setting("show_ways", not self.context.settings.show_ways)

    def _toggle_pause(self) -> None:
        self._is_paused = not self._is_paused
        self.interaction.focus = ""
        self._save()

    def _copy(self) -> None:
        attempt = self.pen.attempt
        if self._win:
            self.context.copy(
                attempt.share_text, "your result. A friend can paste it to play this puzzle"
            )
        else:
            self.context.copy(code_of(attempt.puzzle), "the puzzle's code")

    def _play_again(self) -> None:
        self.take_up(self.pen.attempt.afresh())
        self.context.saves.keep(self.pen.attempt)

    def _win_card(self) -> Card:
        attempt, stats = self.pen.attempt, self.context.saves.stats()
        offered = [
            Button(
                "Next puzzle",
                Action.NEXT,
                self.link(Start(next_puzzle(attempt, stats)), replace=True),
                "strong",
            ),
            Button("Replay", "V", self.link(Replay(attempt))),
            Button("Share", Action.COPY, self._copy),
            Button("Start over", "A", self._play_again),
        ]
        return win_card(attempt, stats, offered)

    def _pause_buttons(self) -> list[Button]:
        return [
            Button("Resume", Action.PAUSE, self._toggle_pause, "strong"),
            Button("Settings", "S", self.link(Screen.SETTINGS)),
            Button("How to play", "H", self.link(Help())),
            Button("Copy the code", Action.COPY, self._copy),
            Button("Print this puzzle", Action.PRINT, self.link(Print(self.pen.attempt))),
        ]
