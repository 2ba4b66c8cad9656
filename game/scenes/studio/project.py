"""This module keeps an open drawing saved and appraised, as it changes."""

from functools import partial

from msgspec.structs import replace

from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Cell, Puzzle
from game.modes.picture import Piece
from game.modes.studio.appraisal import Appraisal, Appraiser, Wish
from game.modes.studio.desk import Desk
from game.modes.studio.drawing import BLANK, Drawing
from game.modes.studio.fitting import LARGEST_BOARD
from game.modes.studio.gift import LONGEST_MESSAGE, LONGEST_TITLE, Gift
from game.progress.items.work import SavedDrawing, Version
from game.scenes.common.scene import Scene
from game.storage.items.board_writer import fresh_id
from game.ui.input.text_entry import TextEntry

_APPRAISING, _SETTLING = "appraising", "settling"


class Project:
    """A project is a drawing on its desk, with its title, its message and its appraisal."""

    def __init__(self, scene: Scene, start: Version | Drawing | None) -> None:
        self._tasks, self._saves, self._visit = scene.tasks, scene.context.saves, fresh_id()
        self._version = start if isinstance(start, Version) else None
        stored = self._version.content if self._version else None
        self._kept = kept = (
            stored if isinstance(stored, SavedDrawing) else SavedDrawing(BLANK.saved())
        )
        self.desk = Desk(start if isinstance(start, Drawing) else Drawing.from_saved(kept.cells))
        self.title = TextEntry(kept.title, LONGEST_TITLE, lambda _: self.catch_up())
        self.message = TextEntry(kept.message, LONGEST_MESSAGE, lambda _: self.catch_up())
        self.wish = Wish(Tier(kept.tier) if kept.tier else None, kept.keeps_classic)
        self.appraisal: Appraisal | None = None  # It may lag a little behind the drawing.
        self.settling: frozenset[Cell] | None = None
        self._appraiser = Appraiser()
        self._asked: tuple[Drawing, Wish] | None = None

    @property
    def is_appraised(self) -> bool:
        is_asked = self._asked == (self.desk.drawing, self.wish)
        return is_asked and not self._tasks.is_running(_APPRAISING)

    @property
    def gift(self) -> Gift | None:
        if not (self.is_appraised and self.appraisal and self.appraisal.can_be_played):
            return None
        return Gift(replace(self.appraisal.picture, name=self.title.text), self.message.text)

    @property
    def boards(self) -> list[Piece]:
        """List the boards. A single one has its new sums at once, on the weights it last had."""
        drawing, picture = self.desk.drawing, self.appraisal and self.appraisal.picture
        if not picture or (picture.width, picture.height) != (drawing.width, drawing.height):
            return []
        if len(picture.pieces) > 1:
            return [*picture.pieces]
        old = picture.pieces[0].puzzle
        return [Piece(Puzzle.from_shading(drawing.shading, drawing.width, old.across, old.down))]

    def catch_up(self) -> None:
        """Save a finished stroke, and appraise what has changed. Call this after any change."""
        drawing = self.desk.drawing
        is_finished = drawing == self.desk.history.now
        if is_finished:
            self._keep(drawing)
        if self._asked != (drawing, self.wish):
            self._tasks.cancel(_SETTLING)
            self._tasks.cancel(_APPRAISING)
            self._asked = self.settling = None
            # Many boards wait for the end of the stroke, which their work would make stutter.
            if is_finished or max(drawing.width, drawing.height) <= LARGEST_BOARD:
                self._asked = (drawing, self.wish)
                work = partial(self._appraiser.appraise, *self._asked)
                self._tasks.start(_APPRAISING, work, self._appraised)

    def _keep(self, drawing: Drawing) -> None:
        tier, keeps_classic = self.wish
        words = self.title.text, self.message.text
        content = SavedDrawing(drawing.saved(), *words, int(tier or 0), keeps_classic)
        if content != self._kept:
            work_id = self._version.work_id if self._version else f"drawing-{self._visit}"
            self._version = self._saves.keep_work(work_id, content, self._visit, self._version)
            self._kept = content

    def _appraised(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        if self.appraisal.unfair_boards:
            self._tasks.start(_SETTLING, self.appraisal.settling_cells, self._settled)

    def _settled(self, cells: frozenset[Cell]) -> None:
        self.settling = cells
