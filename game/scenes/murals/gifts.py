"""This screen takes in gifts that have just arrived, and lists all that the player keeps."""

from collections.abc import Sequence
from functools import partial

from game.modes.studio.gift import Gift
from game.modes.studio.gifts_kept import KeptGift, kept_gifts
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.gifts import keep_gift, route_to_gift
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import medals
from game.text.messages import say, translatable
from game.text.modes.mosaics import mosaic_details, mosaic_name
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.tree.boxes import Box, Column, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, action_button, picture_tile
from game.ui.widgets.graphics import Size
from game.ui.widgets.pages import Emblem, Pager, empty_state, header, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.picture import PictureView
from game.ui.widgets.text import Text, Type, note


class GiftsScene(Scene):
    """A gift that arrives alone is opened at once, so the list is then never seen."""

    name = translatable("Gifts")

    def __init__(self, context: Context, arriving: Sequence[Gift]) -> None:
        super().__init__(context)
        self._arrived = [keep_gift(context.saves, gift) for gift in arriving]
        self._pager = Pager(8)

    def enter(self) -> None:
        # A removed gift keeps its row until the screen is left, so that Undo can bring it back.
        self._listed = kept_gifts(self.context.progress)
        if len(self._arrived) == 1:
            self.go(route_to_gift(self._arrived[0], self.context.progress.stats), replace=True)

    def view(self, shape: Shape) -> Node:
        count = len(self._listed)
        rows = [self._row(place + 1, self._listed[place]) for place in self._pager.shown(count)]
        how = say("Paste a friend's gift or drop its file on any screen, and it is kept here.")
        reading = self.going_to(routes.Read())
        paste = action_button(say("Paste"), Action.PASTE, reading)
        paste.is_default = not rows
        body = (
            [*rows, self._pager.view(count)] if rows else [Panel([empty_state(Emblem.TRAY, how)])]
        )
        return page(header(self.title, "", self.back, paste), body, Width.TEXT)

    def _row(self, place: int, kept: KeptGift) -> Node:
        saves, stats, id = self.context.saves, self.context.progress.stats, f"gift/{place}"
        if not ((saved := saves.progress.saved_gift(kept.saved.id)) and saved.code):
            restore = partial(keep_gift, saves, kept.gift)
            undo = Button(say("Undo"), Glyph.UNDO, on_press=restore, id=f"{id}/remove")
            told = Text(say("The gift was removed."), grow=1, is_news=True, id=id)
            return Panel([Row([told, undo])])
        small = PictureView(kept.picture, kept.covered(stats), is_wrapped=True)
        words = [
            Text(mosaic_name(kept, stats), Type.HEADING),
            Row([note(mosaic_details(kept, stats)), *medals(kept.record(stats))], Space.SMALL),
        ]
        shown = Box([small], width=Size.POSTER, height=Size.POSTER * 0.8)
        tile = picture_tile(id, self.going_to(route_to_gift(kept, stats)), shown, *words)
        tile.is_default, tile.grow = place == 1, 1
        pass_on = self.going_to(routes.GiftCard(kept.gift, is_received=True))
        remove = partial(saves.remove_gift, kept.saved.id)
        buttons = [
            Button(say("Pass it on"), Glyph.SHARE, on_press=pass_on, id=f"{id}/pass_on"),
            Button(say("Remove"), Glyph.CROSS, on_press=remove, id=f"{id}/remove"),
        ]
        return Row([tile, Column(buttons, Space.SMALL, justify=Align.CENTRE)], align=Align.STRETCH)
