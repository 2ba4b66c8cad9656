"""Typing a puzzle in, with a live count of its solutions. What is typed is saved at once."""

from functools import partial

from msgspec.structs import replace

from engine.formats.notation import code_of, from_code
from engine.rules.puzzle import Puzzle
from engine.rules.solve import Status
from game.modes.draft import BLANK, NO_WEIGHT, Draft
from game.progress.items.work import TypedSums, Version
from game.progress.progress import Progress
from game.scenes.board.page import BoardPage
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.opening.counting import Counting
from game.storage.items.board_writer import fresh_id
from game.text.formats import dotted, number, signed
from game.text.messages import say, translatable
from game.text.puzzles.names import LineName, line_name, size_name
from game.ui.board.board import Board
from game.ui.board.state import BoardState
from game.ui.input.actions import DIGITS, STEPS, Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Callback, Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.pages import icon_button
from game.ui.widgets.panels import Panel, card
from game.ui.widgets.text import Text, Type


def _last_typed(progress: Progress) -> Version | None:
    """Find the latest draft that was typed from a blank grid."""
    return next((version for version, sums in progress.drafts() if not sums.is_correction), None)


class EditorScene(Scene):
    is_broad = False  # A broad board leaves no third column for the steppers.
    name = translatable("Type a puzzle")

    def __init__(
        self, context: Context, puzzle: Puzzle | None, saved: Version | None = None
    ) -> None:
        """A puzzle that is given becomes a draft of its own, so it replaces no typed sums."""
        super().__init__(context)
        self._saved = saved or (None if puzzle else _last_typed(context.progress))
        self._visit, self._is_correction = fresh_id(), puzzle is not None
        if self._saved and isinstance(sums := self._saved.content, TypedSums):
            puzzle, self._is_correction = from_code(sums.code), sums.is_correction
        self.draft = Draft(puzzle or BLANK)
        self.counting = Counting(self, self.draft.puzzle)

    def _edit(self, change: Callback) -> None:
        change()
        if (puzzle := self.draft.puzzle) != self.counting.puzzle:
            self.counting = Counting(self, puzzle)
            self._keep(puzzle)

    def _keep(self, puzzle: Puzzle) -> None:
        """Save the draft. One that is cleared is over, until Undo brings it back."""
        work_id = self._saved.work_id if self._saved else f"draft-{self._visit}"
        sums = None if self.draft.is_blank else TypedSums(code_of(puzzle), self._is_correction)
        self._saved = self.context.saves.keep_work(work_id, sums, self._visit, self._saved)

    def _editing(self, change: Callback, is_possible: bool = True) -> Callback | None:
        return partial(self._edit, change) if is_possible else None

    def board_state(self) -> BoardState:
        state = self.counting.board_state(not self.draft.is_early)
        return replace(state, selected_sum=self.draft.line, selects_weight=self.draft.is_on_weight)

    def view(self, shape: Shape) -> Node:
        return self.board_page(shape).view(shape)

    def board_page(self, shape: Shape) -> BoardPage:
        draft = self.draft
        moves = {action: partial(draft.advance, sum(step)) for action, step in STEPS.items()}
        board = Board(
            self.board_state(),
            press_sum=draft.select,
            press_weight=partial(draft.select, is_weight=True),
            on_press=moves[Action.RIGHT],
            actions={**moves, **self.enter_to_play()},
            is_default=True,
            keeps_focus=True,
        )
        card, steppers = self._weights_card() or self.card(), self._steppers()
        has_aside = shape.fits_three_columns and not self.is_broad
        return BoardPage(
            self.title,
            dotted(size_name(draft.puzzle.height, draft.puzzle.width), line_name(draft.line)),
            self.back,
            board,
            tools=self._number_pad(),
            card=card if has_aside else Scroll(Column([card, steppers]), id="side"),
            aside=Column([steppers]) if has_aside else None,
            is_broad=self.is_broad,
            actions={
                Action.LEAVE_MISSING: partial(self._edit, draft.leave_missing),
                Action.LOWER_SUM: partial(self._edit, partial(draft.raise_number, -1)),
                Action.RAISE_SUM: partial(self._edit, partial(draft.raise_number, 1)),
            },
        )

    def enter_to_play(self) -> dict[Action, Callback]:
        """Until then, Enter goes on to the next sum as Space does."""
        verdict = self.counting.verdict
        is_ready = self.draft.is_finished and verdict and verdict.rating
        return {Action.PLAY_TYPED: self.counting.play} if is_ready else {}

    def _weights_card(self) -> Node | None:
        """Say what is wrong with the weights or, while the sums are few, how to type them."""
        draft, buttons = self.draft, [self._clear_button(), self.undo_button()]
        if fault := _weights_fault(draft.puzzle):
            return card(say("Check the weights"), Ink.GOLD, fault, buttons)
        if not (draft.is_on_weight and draft.is_early):
            return None
        how = say("Type the weights across and then those down, with Space after each.")
        return card(say("Keep typing"), Ink.CURSOR, how, buttons)

    def card(self) -> Node:
        draft, counting = self.draft, self.counting
        has_sums, play = bool(draft.puzzle.printed), counting.play_button()
        clear, undo = self._clear_button(), self.undo_button()
        is_impossible = counting.verdict and counting.verdict.found.status is Status.NONE
        if is_impossible or not draft.is_early:
            resize = say(
                'If the grid is the wrong size, clear it, and use "Rows done" after the rows.'
            )
            may_be_misfit = is_impossible and not draft.is_finished
            return counting.card(resize if may_be_misfit else "", play, clear, undo)
        play.text, play.on_press = say("Play"), play.on_press if has_sums else None
        how = say(
            'Type the row sums from the top, with Space after each. "Rows done" fits the grid '
            "to them. Then type the column sums. A blank is a missing sum."
        )
        return card(say("Keep typing"), Ink.CURSOR, how, [play, clear, undo])

    def _clear_button(self) -> Button:
        clear = self._editing(self.draft.clear, not self.draft.is_blank)
        return action_button(say("Clear"), Action.RESET, clear, id="clear")

    def undo_button(self) -> Button:
        undo = self._editing(self.draft.undo, self.draft.can_undo)
        return action_button(say("Undo"), Action.UNDO, undo)

    def _number_pad(self) -> list[Button]:
        draft = self.draft
        digits = [
            action_button(
                str(n), DIGITS[n], self._editing(partial(draft.type_digit, str(n))), id=f"digit/{n}"
            )
            for n in range(10)
        ]
        return [
            *digits[1:],
            icon_button(
                "erase", say("Erase"), Glyph.ERASE, Action.ERASE, self._editing(draft.erase)
            ),
            digits[0],
            icon_button(
                "next_sum",
                say("Next sum"),
                Glyph.FORWARD,
                Action.NEXT_SUM,
                partial(draft.advance, 1),
            ),
        ]

    def _steppers(self) -> Node:
        draft, puzzle = self.draft, self.draft.puzzle

        def stepper(name: str, glyph: Glyph, action: Action, rows: int, columns: int) -> Button:
            on_press = self._editing(
                partial(draft.resize, rows, columns), draft.can_resize(rows, columns)
            )
            return icon_button(action.name.lower(), name, glyph, action, on_press)

        size = [
            stepper(say("Smaller"), Glyph.MINUS, Action.SMALLER, -1, -1),
            _reading(say("Size"), size_name(puzzle.height, puzzle.width), "size"),
            stepper(say("Larger"), Glyph.PLUS, Action.LARGER, 1, 1),
        ]
        columns = [
            stepper(say("Narrower"), Glyph.MINUS, Action.NARROWER, 0, -1),
            _reading(say("Columns"), number(puzzle.width), "columns"),
            stepper(say("Wider"), Glyph.PLUS, Action.WIDER, 0, 1),
        ]
        rows_done = action_button(
            say("Rows done"), Action.ROWS_DONE, self._editing(draft.end_rows, draft.can_end_rows)
        )
        weights = Button(
            say("Weights"),
            is_selected=draft.is_on_weight,
            action=Action.TYPE_WEIGHTS,
            on_press=draft.toggle_weights,
            grow=1,
            id="weights",
        )
        minus = Button(
            "(\N{MINUS SIGN})",  # A calculator writes it so, and a bare one is "Smaller" here.
            action=Action.MINUS_SIGN,
            on_press=self._editing(draft.type_minus),
            spoken=say("Minus sign"),
            id="minus",
        )
        twisting = Row([weights, minus], Space.SMALL)
        rows = [Row(size, Space.HAIR), Row(columns, Space.HAIR), rows_done, twisting]
        return Panel(rows, Space.MEDIUM)


def _weights_fault(puzzle: Puzzle) -> str:
    """Say why the puzzle's weights cannot stand, or nothing if they can."""
    for line in puzzle.lines:
        weight = line.crossing_weight
        if weight == NO_WEIGHT:
            return say("{line:start} needs a weight other than 0.", line=LineName(line))
        if (puzzle.down if line.is_row else puzzle.across).count(weight) > 1:
            return say(
                "The weight {text} stands twice on one side, but no two may be alike.",
                text=signed(weight),
            )
    if any(total < 0 < min(line.ruler) for line, total in puzzle.printed):
        return say('A sum can be below 0 only if a weight is. Use "Weights" to type them.')
    return ""


def _reading(name: str, value: str, id: str) -> Node:
    parts = [
        Text(value, Type.LABEL, align=Align.CENTRE, wraps=False, id=id),
        Text(name, Type.TAG, Ink.QUIET, Align.CENTRE, wraps=False),
    ]
    return Column(parts, Space.NONE, grow=1)
