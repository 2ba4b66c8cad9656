"""This scene lists the levels of one pack. A solved one shows its board and its medals."""

from game.modes.levels import level_par, level_puzzle, packs
from game.play.slots import Slot
from game.scenes.common.context import Context
from game.scenes.common.routes import Print, Start
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import medals, thumbnail
from game.text.formats import clock_time, result_time
from game.text.messages import say
from game.text.modes.titles import pack_title
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile, action_button
from game.ui.widgets.graphics import Icon, Size
from game.ui.widgets.pages import header, page
from game.ui.widgets.text import Text, Type


class PackScene(Scene):
    def __init__(self, context: Context, pack_id: str) -> None:
        super().__init__(context)
        self._pack = packs()[pack_id]

    @property
    def title(self) -> str:
        return pack_title(self._pack)

    def view(self, shape: Shape) -> Node:
        stats, slots = self.context.progress.stats, self._pack.slots
        solved = self._pack.count_solved(stats)
        up_next = next((slot for slot in slots if not stats.is_solved(slot)), None)
        tiles = [self._level(slot, slot == up_next, shape) for slot in slots]
        (tiles[slots.index(up_next)] if up_next else tiles[0]).is_default = True
        printing = self.going_to(Print(collection=self._pack))
        top = header(
            self.title,
            say("{solved} of {total} solved", solved=solved, total=len(slots)),
            self.back,
            None
            if up_next
            else Icon(
                Glyph.TROPHY, Ink.GOLD, size=Size.LARGE, label=say("Pack complete!"), id="trophy"
            ),
            action_button(say("Print"), Action.PRINT, printing, Glyph.PRINTER),
        )
        has_room = shape.breadth >= Breadth.COMPACT and not shape.is_tall
        grid = Grid(tiles, across=6 if has_room else 5, grow=1)
        return page(top, [grid], Width.PAGE)

    def _level(self, slot: Slot, is_next: bool, shape: Shape) -> Tile:
        progress = self.context.progress
        record, outline = progress.stats.record(slot), progress.outline(slot)
        is_begun = bool(outline and outline.is_in_progress)
        ink = Ink.ON_BRIGHT if is_next and not is_begun else Ink.TEXT
        par = None if self.context.settings.hide_clock or shape.is_snug else level_par(slot)
        aim = say("Par {time}", time=clock_time(par)) if par else ""
        quiet = Ink.QUIET if ink is Ink.TEXT else ink
        content: Node = Column(
            [
                Text(slot.item, Type.FIGURE, ink, Align.CENTRE),
                Text(aim, Type.NOTE, quiet, Align.CENTRE, wraps=False) if aim else None,
            ],
            Space.NONE,
        )
        if record or is_begun:
            time = None
            if record and not (is_begun or self.context.settings.hide_clock):
                time = Text(result_time(record.seconds), Type.TAG, Ink.MET, wraps=False)
            awards = medals(record, Size.TINY if shape.is_snug else Size.SMALL)
            begun = Icon(Glyph.HALF, Ink.GOLD, label=say("In progress")) if is_begun else None
            facts = Column(
                [Text(slot.item, Type.HEADING), time, Row([begun, *awards], Space.HAIR)], Space.NONE
            )
            board = thumbnail(self, slot, level_puzzle(slot).width, Size.THUMBNAIL)
            content = Row([board, facts], Space.SMALL, justify=Align.CENTRE)
        return Tile(
            [content],
            pad=Space.SMALL,
            justify=Align.CENTRE,
            face=Face.GOLD if ink is Ink.ON_BRIGHT else Face.PLAIN,
            on_press=self.going_to(Start(slot)),
            id=slot.key,
        )
