"""A puzzle from elsewhere, before it is played."""

from engine.formats.fields import Reading
from game.modes.verdict import Verdict
from game.scenes.board.page import BoardPage
from game.scenes.common.context import Context
from game.scenes.common.routes import Edit
from game.scenes.common.scene import Scene
from game.scenes.opening.counting import Counting
from game.text.messages import say, translatable
from game.text.puzzles.names import size_name
from game.text.puzzles.reading import notices_text
from game.text.puzzles.verdicts import verdict_label
from game.ui.board.board import Board
from game.ui.input.actions import Action
from game.ui.paint.metrics import Shape
from game.ui.tree.node import Node
from game.ui.widgets.buttons import action_button


class PreviewScene(Scene):
    """The board can be read here, so the time spent here goes on its clock."""

    name = translatable("Preview")

    def __init__(self, context: Context, reading: Reading, straight_in: bool) -> None:
        super().__init__(context)
        self._reading = reading
        self._goes_straight_in = straight_in and not reading.notices
        self._counting = Counting(self, reading.puzzle, self._counted)
        self._seconds_shown = 0.0

    @property
    def is_passing(self) -> bool:
        return self._goes_straight_in

    def tick(self, seconds: float) -> None:
        self._seconds_shown += 0 if self.context.is_minimised or self.is_passing else seconds

    def leave(self) -> None:
        self._add_to_clock(even_if_new=False)

    def _add_to_clock(self, even_if_new: bool) -> None:
        if self._seconds_shown and self._counting.add_to_clock(self._seconds_shown, even_if_new):
            self._seconds_shown = 0

    def _play(self) -> None:
        self._add_to_clock(even_if_new=True)
        self._counting.play()

    def _counted(self, verdict: Verdict) -> None:
        self._goes_straight_in &= verdict.rating is not None
        if self._goes_straight_in:
            self._counting.play()

    def _swap(self) -> None:
        self._goes_straight_in = False
        self._add_to_clock(even_if_new=False)
        self._counting = Counting(self, self._counting.puzzle.transposed())

    def view(self, shape: Shape) -> Node:
        counting = self._counting
        puzzle, verdict, play = counting.puzzle, counting.verdict, counting.play_button()
        play.on_press = play.on_press and self._play
        editing = self.going_to(Edit(puzzle), replace=True)
        swap = action_button(say("Swap rows and columns"), Action.SWAP, self._swap)
        edit = action_button(say("Edit"), Action.EDIT, editing)
        (play if play.on_press else edit).is_default = True
        notice = notices_text(self._reading) if puzzle == self._reading.puzzle else ""
        return BoardPage(
            self.title,
            verdict_label(verdict) if verdict else size_name(puzzle.height, puzzle.width),
            self.back,
            Board(counting.board_state()),
            card=counting.card(notice, play, swap, edit),
        ).view(shape)
