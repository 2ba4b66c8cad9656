"""Typing a puzzle in, with a live count of its solutions."""

from functools import partial

from pygame import FRect

from engine.rules.puzzle import Puzzle
from engine.rules.solve import Status
from game.model.draft import Draft
from game.model.phrases import size_name
from game.scenes.common.context import Context
from game.scenes.common.judging import JudgingScene
from game.ui import buttons
from game.ui.board.geometry import Geometry, areas_of
from game.ui.buttons import Button
from game.ui.cards import Card, place_card
from game.ui.input import Input, Key, Press
from game.ui.keys import Action
from game.ui.layout import Layout, split_across, strip
from game.ui.pages import header, is_snug
from game.ui.widgets import Box

_BLANK = Puzzle((None,) * 6, (None,) * 6)
_SUMS = "Sums"
_MOVES = {
    "Space": 1,
    "Enter": 1,
    ",": 1,
    ";": 1,
    ".": 1,
    "Down": 1,
    "Right": 1,
    "Up": -1,
    "Left": -1,
}
_MISSING_KEYS = ("X", "-", "Delete")
_HOW = (
    "Type the row sums from the top, then the column sums, with Space after each. "
    "A blank is a missing sum."
)


class Editor(JudgingScene):
    title = "Type a puzzle"

    def __init__(self, context: Context, puzzle: Puzzle | None) -> None:
        super().__init__(context, puzzle or context.draft or _BLANK)
        self._draft = Draft(self.puzzle)
        self.geometry: Geometry | None = None
        self.interaction.clicks_take_focus = False

    def play(self) -> None:
        super().play()
        if self.exit:
            self.context.draft = None

    def intercept(self, event: Input, ui: Layout) -> bool:
        focused = self.interaction.focused(ui)
        if isinstance(event, Press) and self.geometry and (line := self.geometry.sum_at(event.at)):
            self._draft.select(line)
            self.interaction.focus = _SUMS
        elif isinstance(event, Key) and event.name in _MISSING_KEYS:
            self._draft.leave_missing()
        elif isinstance(event, Key) and event.name in _MOVES and focused and focused.name == _SUMS:
            self._draft.advance(_MOVES[event.name])
        else:
            return False
        return True

    def settle(self) -> None:
        if self._draft.puzzle != self.puzzle:
            self.judge(self._draft.puzzle)
            self.context.draft = self.puzzle

    def build(self, ui: Layout) -> None:
        draft = self._draft
        body = header(ui, self.title, f"{size_name(self.puzzle)} · {draft.line.name}", self.back)
        areas = areas_of(body, 12, is_snug(ui))
        ui.control(Box(areas.board, 0, None), "grid", _SUMS, partial(draft.advance, 1))
        ui.first_focus = _SUMS
        # While both a row and a column are blank there are always several solutions: no news.
        is_early = None in self.puzzle.rows and None in self.puzzle.cols
        self.geometry = self.place_puzzle(
            ui, areas.board, draft.line, shows_differences=not is_early
        )
        self._number_pad(ui, areas.toolbar)
        card, has_sums = self.verdict_card(), bool(self.puzzle.printed)
        if is_early and not (self.verdict and self.verdict.found.status is Status.NONE):
            card = Card(
                "Keep typing",
                "cursor",
                _HOW,
                [Button("Play", "G", self.play if has_sums else None)],
            )
        clear = Button("Clear", Action.RESET, draft.clear if has_sums else None)
        card = card._replace(buttons=[card.buttons[0], clear])
        side = areas.side
        if side.width > 420:
            steppers, side = (
                side.move_to(width=210),
                side.move_to(width=side.width - 220, right=side.right),
            )
        else:
            steppers, side = side, strip(side, 106, side.height - 106)
        self._stepper(ui, strip(steppers, 0, buttons.HEIGHT), "Size", 1, ("Ctrl+Up", "Ctrl+Down"))
        self._stepper(
            ui, strip(steppers, 52, buttons.HEIGHT), "Columns", 0, ("Ctrl+Left", "Ctrl+Right")
        )
        place_card(ui, side, card)

    def _number_pad(self, ui: Layout, room: FRect) -> None:
        draft = self._draft
        keys = [Button(digit, digit, partial(draft.type_digit, digit)) for digit in "1234567890"]
        keys += [
            Button("Erase", "Backspace", draft.erase, icon="back"),
            Button("Next sum", "N", partial(draft.advance, 1), icon="forward"),
        ]
        for rect, key in zip(split_across(room, len(keys), 3), keys, strict=True):
            buttons.place(ui, rect, key)

    def _stepper(
        self, ui: Layout, row: FRect, label: str, rows: int, keys: tuple[str, str]
    ) -> None:
        value = size_name(self.puzzle) if rows else self.puzzle.width
        ui.text(row.move_to(width=row.width - 122), f"{label} {value}", 16, ui.theme.quiet)
        rects = split_across(row.move_to(width=118, right=row.right), 2, 6)
        for rect, key, sign, icon in zip(rects, keys, (-1, 1), ("minus", "plus"), strict=True):
            command = (
                partial(self._draft.resize, sign * rows, sign)
                if self._draft.can_resize(sign * rows, sign)
                else None
            )
            buttons.place(ui, rect, Button(f"{label} {icon}", key, command, icon=icon))
