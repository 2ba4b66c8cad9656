"""This screen prints a gift as a folded card, and passes on one that the player was given."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.modes.studio.gift import Gift
from game.modes.studio.gifts_kept import gift_holding, gift_slot
from game.scenes.common.context import Context
from game.scenes.common.gifts import GIFT_STEM, copy_gift, note_made, save_letter
from game.scenes.common.print_choices import PaperChoice
from game.scenes.common.saved_file import FileSaver
from game.scenes.common.scene import Scene
from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.lettering import gift_lettering
from game.ui.paint.metrics import Align, Shape, Width
from game.ui.paint.theme import Face
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.pages import header, page, section
from game.ui.widgets.panels import button_grid
from game.ui.widgets.text import Text, note

_PRINTING = "printing"


class GiftCardScene(Scene):
    def __init__(self, context: Context, gift: Gift, is_received: bool) -> None:
        super().__init__(context)
        self._gift, self._is_received, self._files = gift, is_received, FileSaver(self)
        self._paper = PaperChoice(context.saves)

    @property
    def title(self) -> str:
        return say("Pass it on") if self._is_received else say("A folded card")

    @property
    def _is_wrapped(self) -> bool:
        """Tell whether this player has yet to earn the title, the message and the colours."""
        progress = self.context.progress
        kept = gift_holding(gift_slot(self._gift), progress)
        return self._is_received and not (kept and kept.is_complete(progress.stats))

    def view(self, shape: Shape) -> Node:
        notice = self._files.notice()
        body = [self._code_section() if self._is_received else None, self._card_section(), notice]
        return page(header(self.title, "", self.back), body, Width.TEXT, Align.CENTRE)

    def _code_section(self) -> Node:
        copy = partial(copy_gift, self.context, self._gift)
        buttons = [
            action_button(say("Copy the code"), Action.COPY, copy, Glyph.SHARE),
            Button(say("Save it as a file"), Glyph.FOLDER, on_press=self._save_code, id="save"),
        ]
        title = say("For a friend with the game")
        return section(Glyph.GIFT, Face.ARCADE, title, button_grid(buttons))

    def _card_section(self) -> Node:
        make = None if self.tasks.is_running(_PRINTING) else self._make
        go = action_button(say("Make the PDF"), Action.GO, make, Glyph.PRINTER, Face.MET)
        how = say(
            "Print on one side. Fold the first sheet's top half back, then fold it like a book. "
            "The puzzle is inside, and the title and the message are upside down on the back."
        )
        secret = say("Until you solve it, the card leaves out its title, message and colours.")
        return section(
            Glyph.PRINTER,
            Face.CURSOR,
            say("For a friend without the game"),
            Text(how),
            note(secret, id="secret") if self._is_wrapped else None,
            self._paper.view(),
            button_grid([go, self._files.save_button(say("Make the PDF"), ".pdf", make)]),
        )

    def _save_code(self) -> None:
        if save_letter(self._files, self._gift):
            self.focus.move_to("file/open")

    def _make(self, chosen: Path | None = None) -> None:
        gift, paper, swap = self._gift, self._paper.value, self.context.settings.swap_sides
        if self._is_wrapped:
            blank = (None,) * len(gift.picture.colours)
            gift = Gift(replace(gift.picture, name="", colours=blank))
        lettering = gift_lettering(gift)

        def pdf() -> bytes:
            from game.system.paper.card import card_pdf  # reportlab is slow to import.

            return card_pdf(gift, paper, swap, lettering)

        self.tasks.start(_PRINTING, lambda _: pdf(), partial(self._made, chosen))

    def _made(self, chosen: Path | None, pdf: bytes) -> None:
        if self._files.write(GIFT_STEM, ".pdf", pdf, chosen):
            self.focus.move_to("file/open")
            if not self._is_received:
                note_made(self, self._gift)
