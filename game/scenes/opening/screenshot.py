"""Show what was read from an image beside the image, for the player to check and put right."""

from msgspec.structs import replace

from engine.formats.fields import Reading
from engine.rules.lines import sums_are_met
from engine.rules.puzzle import Cell, Line, Mark, marked
from game.play.position import Position
from game.scenes.board.page import BoardPage
from game.scenes.common.context import Context
from game.scenes.opening.editor import EditorScene
from game.scenes.opening.snapshot import Snapshot
from game.text.formats import sentences
from game.text.messages import say, say_count, translatable
from game.text.puzzles.reading import doubt_text
from game.ui.board.state import BoardState
from game.ui.input.actions import Action
from game.ui.paint.metrics import Shape, Space
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column
from game.ui.tree.node import Callback, Node
from game.ui.tree.tiling import Tiling
from game.ui.widgets.choices import switch
from game.ui.widgets.panels import button_grid, card


class CheckScreenshotScene(EditorScene):
    """This is the editor, with the player's image beside it and the doubtful sums marked."""

    is_broad = True
    name = translatable("Check the picture")

    def __init__(self, context: Context, reading: Reading) -> None:
        super().__init__(context, reading.puzzle)
        assert reading.sight
        self._reading, self._sight, self._carries = reading, reading.sight, True
        if self._sight.doubtful:
            self.draft.select(self._sight.doubtful[0])

    @property
    def _is_same_size(self) -> bool:
        puzzle, read = self.draft.puzzle, self._reading.puzzle
        return (puzzle.height, puzzle.width) == (read.height, read.width)

    @property
    def _doubted(self) -> tuple[Line, ...]:
        """A sum stays marked until it is changed, or a change gives the puzzle one solution."""
        puzzle, read, verdict = self.draft.puzzle, self._reading.puzzle, self.counting.verdict
        if not self._is_same_size or (puzzle != read and verdict and verdict.found.solution):
            return ()
        unchanged = (ln for ln in self._sight.doubtful if puzzle.sum_of(ln) == read.sum_of(ln))
        # A line holds its weights, so it is another line once one of them is corrected.
        return tuple(puzzle.lines[read.lines.index(line)] for line in unchanged)

    @property
    def _shaded(self) -> tuple[Cell, ...]:
        """These shaded cells can be carried over. A finished board would leave nothing to play."""
        puzzle, shaded = self.draft.puzzle, self._sight.shaded
        if not self._is_same_size or self.counting.is_our_own:
            return ()
        return () if sums_are_met(puzzle, marked(puzzle.blank, shaded, Mark.SHADED)) else shaded

    @property
    def _carried(self) -> tuple[Cell, ...]:
        return self._shaded if self._carries else ()

    @property
    def _is_ready(self) -> bool:
        """Nothing is in doubt and no editing has begun, so Enter plays."""
        draft = self.draft
        has_begun = draft.can_undo or draft.is_on_weight
        return not (self._reading.doubt or has_begun) and draft.line == draft.puzzle.lines[0]

    def enter_to_play(self) -> dict[Action, Callback]:
        """Leave Enter to go through the sums as they are checked, since all are there already."""
        return {}

    def _toggle_carrying(self) -> None:
        self._carries = not self._carries

    def board_state(self) -> BoardState:
        marks = marked(self.draft.puzzle.blank, self._carried, Mark.SHADED)
        # The sums are to be compared with the picture's, so they show nothing else.
        settings = self.context.settings._replace(live_red=False, show_to_go=False)
        state = super().board_state()
        return replace(state, position=Position.of(marks), settings=settings, doubted=self._doubted)

    def board_page(self, shape: Shape) -> BoardPage:
        page = super().board_page(shape)
        page.board.is_default = page.board.keeps_focus = not self._is_ready
        page.board = Tiling([Snapshot(self._sight, id="picture"), page.board], tallness=1, grow=1)
        return page

    def card(self) -> Node:
        play, carry = self.counting.play_button(self._carried), None
        if count := len(self._shaded):
            offer = say_count("Keep {count} shaded cell", "Keep {count} shaded cells", count)
            carry = switch("carry", offer, self._carries, self._toggle_carrying)
            carry.action = Action.KEEP
        play.is_default = self._is_ready
        controls = Column([carry, button_grid([play, self.undo_button()])], Space.SMALL)
        how = say("To change a sum, choose it and type.")
        if self._doubted or (self._reading.doubt and self.draft.puzzle == self._reading.puzzle):
            text = sentences(doubt_text(self._reading), how)
            return card(say("Check the sums"), Ink.CURSOR, text, [controls])
        return self.counting.card(how, controls)
