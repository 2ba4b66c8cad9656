"""Free play: a fresh puzzle of any kind, and those still in progress."""

from game.play.slots import Source
from game.scenes.common.context import Context
from game.scenes.common.kind_picker import KindPicker
from game.scenes.common.routes import Start
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import saved_tiles
from game.text.messages import say
from game.text.names import kind_name
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Width
from game.ui.paint.theme import Face
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import Pager, header, page, section
from game.ui.widgets.panels import Panel


class FreePlayScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picker = KindPicker(context.saves, "free_play/kind", self._prepare)

    @property
    def title(self) -> str:
        return say("Free play")

    def enter(self) -> None:
        self._unfinished, self._pager = self.context.progress.in_progress(Source.FREE), Pager(12)
        self._prepare()

    def _prepare(self) -> None:
        self.context.ready_puzzles.prepare(self._picker.kind)

    def view(self, shape: Shape) -> Node:
        kind, count = self._picker.kind, len(self._unfinished)
        start = Button(
            say("New puzzle"),
            Glyph.DIE,
            Face.MET,
            is_large=True,
            action=Action.GO,
            on_press=self.link(Start(kind)),
            is_default=True,
            id="go",
        )
        tiles = saved_tiles(self, [self._unfinished[place] for place in self._pager.shown(count)])
        unfinished = section(say("In progress"), tiles, self._pager.view(count)) if count else None
        body = [Panel([*self._picker.view(), start]), unfinished]
        return page(header(self.title, kind_name(kind), self.back), body, Width.TEXT, Align.CENTRE)
