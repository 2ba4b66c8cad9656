"""This screen lists the player's drawings, and starts or deletes one."""

from functools import partial

from game.modes.studio.drawing import Drawing
from game.progress.items.work import SavedDrawing, Version
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.studio.toolbox import picture_button
from game.storage.items.board_writer import fresh_id
from game.text.formats import dotted
from game.text.messages import say, translatable
from game.text.puzzles.names import size_name
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face
from game.ui.studio.controls import DrawingView
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, Tile, action_button, main_button
from game.ui.widgets.pages import Emblem, Pager, empty_state, header, page
from game.ui.widgets.panels import Panel, alone, question
from game.ui.widgets.text import Text, Type, note

_PER_PAGE, _CARD_WIDTH = 20, 210


def _view_of(saved: SavedDrawing, height: float) -> DrawingView:
    return DrawingView(saved.cells.width, Drawing.from_saved(saved.cells).colours, height)


class ShelfScene(Scene):
    wants_pictures = True
    name = translatable("Studio")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pager = Pager(_PER_PAGE)
        self._doomed: tuple[Version, SavedDrawing] | None = None

    def view(self, shape: Shape) -> Node:
        if self._doomed:
            return self._question(*self._doomed)
        drawings = self.context.progress.drawings()
        new = main_button(
            say("New drawing"), self.going_to(routes.Draw()), Glyph.PENCIL, is_large=True, id="new"
        )
        works = [version.work_id for version, _ in drawings]
        cards = [
            self._card(place, *drawings[place], has_twin=works.count(works[place]) > 1)
            for place in self._pager.shown(len(drawings))
        ]
        welcome = say(
            "Draw anything, or drop a photograph here. "
            "It becomes a fair puzzle to send to a friend."
        )
        top = header(self.title, say("Your drawings"), self.back)
        starts = [new, picture_button(self)]
        if not cards:
            panel = Panel([empty_state(Emblem.BULB, welcome), *starts])
            return page(top, [panel], Width.DIALOG, Align.CENTRE)
        body = [Grid(starts), Grid(cards, least=_CARD_WIDTH), self._pager.view(len(drawings))]
        return page(top, body)

    def _card(self, place: int, version: Version, saved: SavedDrawing, has_twin: bool) -> Node:
        miniature, name = _view_of(saved, 160), saved.title.strip() or say("Untitled")
        size = size_name(len(miniature.colours) // miniature.across, miniature.across)
        detail = dotted(size, say("One of several versions")) if has_twin else size
        open_it = self.going_to(routes.Draw(version))
        miniature.label = name
        tile = Tile([miniature], pad=Space.SMALL, on_press=open_it, id=f"drawing/{place}")
        delete = Button(
            say("Delete {name}", name=name),
            Glyph.BIN,
            shows_text=False,
            on_press=partial(self._ask_about, (version, saved)),
            id=f"delete/{place}",
        )
        words = Column([Text(name, Type.LABEL, wraps=False), note(detail)], Space.NONE, grow=1)
        return Panel([tile, Row([words, delete], Space.SMALL)], Space.SMALL, Space.MEDIUM)

    def _ask_about(self, doomed: tuple[Version, SavedDrawing] | None) -> None:
        self._doomed = doomed
        self.focus.reset()

    def _delete(self, version: Version) -> None:
        self.context.saves.keep_work(version.work_id, None, fresh_id(), version)
        self._ask_about(None)

    def _question(self, version: Version, saved: SavedDrawing) -> Node:
        keep = action_button(say("Keep it"), Action.BACK, partial(self._ask_about, None))
        on_press = partial(self._delete, version)
        delete = Button(say("Delete"), Glyph.BIN, Face.BROKEN, on_press=on_press, id="delete")
        title, picture = say("Delete this drawing?"), _view_of(saved, 160)
        text = say("This cannot be undone. Gifts that you have sent still work.")
        return alone(question("deleting", title, text, keep, delete, picture=picture))
