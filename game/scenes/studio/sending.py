"""This screen sends a gift: as a message on the clipboard, as a small file or as a card."""

from pathlib import Path

from game.modes.studio.gift import Gift
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.gifts import copy_gift, note_made, save_letter
from game.scenes.common.saved_file import FileSaver
from game.scenes.common.scene import Scene
from game.text.messages import say, translatable
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape
from game.ui.paint.theme import Face
from game.ui.studio.controls import DrawingView
from game.ui.tree.node import Node
from game.ui.widgets.buttons import action_button, main_button
from game.ui.widgets.pages import header, page, section, side_by_side
from game.ui.widgets.panels import Panel, button_grid
from game.ui.widgets.text import Text, Type, note


class SendingScene(Scene):
    name = translatable("Send as a gift")

    def __init__(self, context: Context, gift: Gift) -> None:
        super().__init__(context)
        self._gift, self._files = gift, FileSaver(self)

    def _copy(self) -> None:
        if copy_gift(self.context, self._gift):
            note_made(self, self._gift)

    def _save(self, chosen: Path | None = None) -> None:
        if save_letter(self._files, self._gift, chosen):
            note_made(self, self._gift)

    def view(self, shape: Shape) -> Node:
        gift, picture = self._gift, self._gift.picture
        hidden = [
            note(say("Shown when it is solved"), Align.CENTRE),
            DrawingView(picture.width, picture.colours, 160 if shape.is_snug else 340),
            Text(gift.title, Type.HEADING, align=Align.CENTRE) if gift.title else None,
            Text(gift.message, align=Align.CENTRE) if gift.message else None,
        ]
        copy = main_button(say("Copy the gift"), self._copy, Glyph.SHARE, is_large=True, id="copy")
        save = action_button(say("Save a file"), Action.SAVE_GIFT, self._save, id="save")
        printing = self.going_to(routes.GiftCard(gift))
        card = action_button(say("Print a card"), Action.PRINT, printing, id="card")
        how = say(
            "Your friend pastes it into Kakurasu. The colours, the title and the message "
            "stay hidden until it is solved."
        )
        ways = [
            section(Glyph.SHARE, Face.MET, say("In a chat"), note(how), copy),
            section(
                Glyph.FOLDER,
                Face.CURSOR,
                say("As a file"),
                button_grid([save, self._files.save_button(self.title, ".txt", self._save)]),
                self._files.notice(can_open=False),
            ),
            section(Glyph.PRINTER, Face.GOLD, say("On paper"), card),
        ]
        body = side_by_side(shape.breadth >= Breadth.COMPACT, ways, [Panel(hidden)])
        top = header(self.title, "", self.back)
        return page(top, [body], justify=Align.CENTRE, actions={Action.COPY: self._copy})
