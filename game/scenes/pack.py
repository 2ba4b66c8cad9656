"""The thirty levels of one pack."""

from pygame import FRect

from game.model.phrases import clock_time
from game.model.slots import Slot
from game.scenes.common.context import Context
from game.scenes.common.routes import Print, Start
from game.scenes.common.scene import Scene
from game.services.packs import packs
from game.ui import buttons
from game.ui.buttons import Button
from game.ui.fonts import Weight
from game.ui.layout import Layout, inset, strip
from game.ui.pages import header, page


class PackScene(Scene):
    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self.title, self._pack = name, packs()[name]

    def enter(self) -> None:
        saves, stats = self.context.saves, self.context.saves.stats()
        self._begun = {row.slot for row in saves.rows_in_progress(self._pack.prefix)}
        self._best = {slot: best for slot in self._pack.slots if (best := stats.best(slot.key))}

    def build(self, ui: Layout) -> None:
        slots = self._pack.slots
        body = header(ui, self.title, f"{len(self._best)} of {len(slots)} solved", self.back)
        ui.first_focus = next((slot for slot in slots if slot not in self._best), slots[0]).title
        with page(ui, body, widest=900) as column:
            across = 6 if body.width > body.height else 5
            height = min(max((body.height - 96) / (len(slots) / across) - 10, 56), 106)
            for rect, slot in zip(column.grid(len(slots), across, height, 10), slots, strict=True):
                self._level(ui, rect, slot)
            column.top += 6
            column.buttons(Button("Print this pack", "P", self.link(Print(pack=self._pack.name))))

    def _level(self, ui: Layout, rect: FRect, slot: Slot) -> None:
        theme, best = ui.theme, self._best.get(slot)
        buttons.tile(
            ui, rect, slot.title, self.link(Start(slot)), fill=theme.teal_soft if best else None
        )
        inside = inset(rect, 4).move_to(height=46, centery=rect.centery)
        is_begun = slot.key in self._begun
        number = strip(inside, 0, 28) if best or is_begun else inside
        ui.text(number, slot.item, 23, theme.teal if best else theme.text, Weight.BOLD, "centre")
        if is_begun:
            ui.text(strip(inside, 28, 18), "In progress", 14, theme.cursor, align="centre")
        elif best:
            ui.text(strip(inside, 28, 18), clock_time(best.seconds), 14, theme.teal, align="centre")
        if best:
            ui.icon(
                (rect.right - 14, rect.top + 14),
                "star" if best.star else "tick",
                14,
                theme.hint if best.star else theme.teal,
            )
