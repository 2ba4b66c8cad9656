"""This screen offers the ways to bring a puzzle in, and lists those brought in before."""

from engine.formats.notation import from_code, marks_from
from game.progress.items.work import TypedSums, Version
from game.scenes.common.choosing import Chooser
from game.scenes.common.routes import Edit, Gifts, Read
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import saved_tiles
from game.scenes.opening.choosing import first_sums
from game.text.formats import dotted
from game.text.messages import say, translatable
from game.text.puzzles.names import size_name
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, Tile, action_button
from game.ui.widgets.graphics import Icon, Size, Thumbnail
from game.ui.widgets.pages import Emblem, Pager, empty_state, header, page, section
from game.ui.widgets.panels import Panel, button_grid
from game.ui.widgets.paper import Paper
from game.ui.widgets.text import Text, Type, note


class OpenScene(Scene):
    name = translatable("Open a puzzle")

    def enter(self) -> None:
        self._opened, self._pager = self.context.progress.opened(), Pager(12)
        self._drafts, self._chooser = self.context.progress.drafts(), Chooser(self)

    def view(self, shape: Shape) -> Node:
        typing = Button(
            say("Type the sums"),
            Glyph.PENCIL,
            Face.MET,
            action=Action.TYPE_SUMS,
            on_press=self.going_to(Edit()),
            is_default=True,
            id="type_sums",
        )
        paste = action_button(say("Paste"), Action.PASTE, self.going_to(Read()))
        choose = self._chooser.open_button(self.title, lambda path: self.go(Read(path)))
        bringing = section(
            Glyph.BULB,
            Face.MET,
            say("Stuck on a puzzle from somewhere else?"),
            Text(say("Bring it here, and Hint shows the next step.")),
            button_grid([typing, paste, choose]),
            note(
                say(
                    "Paste a screenshot of it, or drop a picture or a file on the window, on any "
                    "screen. A code such as r6.10.10.8.5-c7.6.10.6.8 works too, and so do a typed "
                    "board and lines like these:\nRows: 6 10 10 8 5\nColumns: 7 6 10 6 8"
                )
            ),
        )
        if count := len(self._opened):
            listed = saved_tiles(self, [self._opened[place] for place in self._pager.shown(count)])
        else:
            promise = say("Puzzles that you open are kept here, with your progress.")
            listed = empty_state(Emblem.TRAY, promise)
        before = section(
            Glyph.FOLDER, Face.CURSOR, say("Opened before"), listed, self._pager.view(count)
        )
        body = [
            None if shape.is_snug else _from_paper_to_board(),
            bringing,
            self._drafts_view(),
            before,
        ]
        gifts = action_button(
            say("Gifts"), Action.GO, self.going_to(Gifts()), Glyph.GIFT, id="gifts"
        )
        return page(header(self.title, "", self.back, gifts), body, Width.TEXT, Align.CENTRE)

    def _drafts_view(self) -> Node | None:
        if not self._drafts:
            return None
        tiles = [self._draft_tile(place, *draft) for place, draft in enumerate(self._drafts, 1)]
        how = note(say("To throw one away, open it and press Clear."))
        grid = Grid(tiles, least=Width.ASIDE)
        return section(Glyph.PENCIL, Face.GOLD, say("Sums being typed"), grid, how)

    def _draft_tile(self, place: int, version: Version, sums: TypedSums) -> Node:
        puzzle = from_code(sums.code)
        origin = say("Being corrected") if sums.is_correction else ""
        title = dotted(size_name(puzzle.height, puzzle.width), origin)
        lines = [
            Text(title, Type.LABEL),
            Text(first_sums(puzzle), Type.NOTE, Ink.QUIET, wraps=False),
        ]
        return Tile(lines, on_press=self.going_to(Edit(saved=version)), id=f"draft/{place}")


def _from_paper_to_board() -> Node:
    paper = Box([Paper((1, 1), [4])], width=Width.SMALL_TILE)
    arrow = Icon(Glyph.FORWARD, Ink.GOLD, size=Size.LARGE)
    board = Thumbnail(marks_from("#..# .##. ..## ##.."), 4, size=Size.POSTER)
    return Row([paper, arrow, Panel([board], pad=Space.MEDIUM)], Space.WIDE, justify=Align.CENTRE)
