"""This scene offers a fresh puzzle of any kind, and lists those still in progress."""

from engine.generation.draw_rulers import draw_ruler
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.rules.puzzle import Mark, Puzzle, marked
from game.play.position import Position
from game.play.slots import Source
from game.scenes.common.context import Context
from game.scenes.common.kind_picker import KindPicker
from game.scenes.common.routes import Start
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import saved_tiles
from game.text.messages import say, translatable
from game.text.puzzles.names import kind_name
from game.ui.board.board import Board
from game.ui.board.state import BoardState
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import main_button
from game.ui.widgets.pages import Pager, header, page, section
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import note


class FreePlayScene(Scene):
    name = translatable("Free play")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picker = KindPicker(context.saves, "free_play/kind", self._prepare)

    def enter(self) -> None:
        self._unfinished, self._pager = self.context.progress.in_progress(Source.FREE), Pager(12)
        self._prepare()

    def _prepare(self) -> None:
        self.context.ready_puzzles.prepare(self._picker.kind)

    def _sample(self, kind: Kind) -> Node:
        """Return a part-solved example of the chosen kind. It is not the one that will be dealt."""
        rng, size = Rng("sample", kind.size), kind.size
        shading = tuple(rng.choice((Mark.SHADED, Mark.CROSSED)) for _ in range(size * size))
        across, down = (draw_ruler(kind.twist, size, rng) for _ in range(2))
        whole = Puzzle.from_shading(shading, size, across, down)
        puzzle = whole.without(whole.lines[1:size:2] if kind.missing_sums else ())
        undone = [cell for cell in range(size * size) if sum(divmod(cell, size)) >= size]
        position = Position.of(marked(shading, undone, Mark.OPEN))
        board = Board(BoardState(puzzle, position, self.context.settings))
        caption, side = note(say("Example"), Align.CENTRE), Width.DIALOG
        return Column([board, caption], Space.HAIR, width=side, height=side)

    def view(self, shape: Shape) -> Node:
        kind, count = self._picker.kind, len(self._unfinished)
        start = main_button(say("New puzzle"), self.going_to(Start(kind)), Glyph.DIE, is_large=True)
        tiles = saved_tiles(self, [self._unfinished[place] for place in self._pager.shown(count)])
        unfinished = (
            section(Glyph.PLAY, Face.GOLD, say("In progress"), tiles, self._pager.view(count))
            if count
            else None
        )
        choosing = Panel([*self._picker.view(), start], justify=Align.CENTRE, grow=1)
        sample = self._sample(kind) if shape.is_wide else None
        body = [Row([sample, choosing], Space.LARGE, align=Align.STRETCH), unfinished]
        width = Width.BROAD if shape.is_wide else Width.TEXT
        return page(header(self.title, kind_name(kind), self.back), body, width, Align.CENTRE)
