"""A puzzle from elsewhere, before it is played."""

from engine.formats.fields import Reading
from game.model.phrases import size_name
from game.scenes.common.context import Context
from game.scenes.common.judging import JudgingScene
from game.scenes.common.routes import Edit
from game.text.reading import notices_text
from game.ui import buttons
from game.ui.board.geometry import areas_of
from game.ui.buttons import Button
from game.ui.cards import place_card
from game.ui.layout import Layout
from game.ui.pages import header, is_snug


class PreviewScene(JudgingScene):
    title = "Preview"

    def __init__(self, context: Context, reading: Reading, straight_in: bool) -> None:
        super().__init__(context, reading.puzzle)
        self._reading = reading
        self.holds_input = straight_in and not reading.notices

    def judged(self) -> None:
        super().judged()
        if self.holds_input and self.verdict and self.verdict.rating:
            self.play()
        else:
            self.holds_input = False

    def build(self, ui: Layout) -> None:
        label = self.verdict.label if self.verdict else ""
        areas = areas_of(
            header(ui, self.title, f"{size_name(self.puzzle)} {label}", self.back), 4, is_snug(ui)
        )
        self.place_puzzle(ui, areas.board)
        swap = Button("Swap rows and columns", "S", lambda: self.judge(self.puzzle.transposed()))
        buttons.place_row(
            ui,
            areas.toolbar,
            [swap, Button("Edit", "E", self.link(Edit(self.puzzle), replace=True))],
        )
        card = self.verdict_card(
            notices_text(self._reading) if self.puzzle == self._reading.puzzle else ""
        )
        place_card(ui, areas.side, card)
        ui.first_focus = card.buttons[0].label if card.buttons[0].command else "Edit"
