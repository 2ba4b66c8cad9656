"""The packs of levels."""

from itertools import groupby

from pygame import FRect

from game.scenes.common.routes import ShowPack
from game.scenes.common.scene import Scene
from game.services.packs import packs
from game.ui import buttons
from game.ui.fonts import Weight
from game.ui.layout import Layout, inset, strip
from game.ui.pages import Column, header, page, progress_bar


class Levels(Scene):
    title = "Levels"

    def enter(self) -> None:
        stats = self.context.saves.stats()
        self._solved = {
            name: sum(bool(stats.best(s.key)) for s in pack.slots) for name, pack in packs().items()
        }

    def build(self, ui: Layout) -> None:
        total = sum(len(pack.codes) for pack in packs().values())
        body = header(ui, self.title, f"{sum(self._solved.values())} of {total} solved", self.back)
        with page(ui, body) as page_column:
            column, height = page_column, 74
            if column.width > 900:  # the names of the groups stand to the left
                column, height = Column(ui, column.left + 160, column.top, column.width - 160), 92
            for group, members in groupby(packs().values(), lambda pack: pack.group):
                if column is page_column:
                    column.heading(group)
                else:
                    ui.text(
                        FRect(page_column.left, column.top, 150, height),
                        group,
                        20,
                        weight=Weight.BOLD,
                    )
                listed = list(members)
                for rect, pack in zip(
                    column.grid(len(listed), 5, height, 8 if height < 80 else 14),
                    listed,
                    strict=True,
                ):
                    solved, inside = (
                        self._solved[pack.name],
                        inset(rect, *((12, 8) if height < 80 else (18, 15))),
                    )
                    is_done = solved == len(pack.codes)
                    buttons.tile(
                        ui,
                        rect,
                        pack.name,
                        self.link(ShowPack(pack.name)),
                        fill=ui.theme.teal_soft if is_done else None,
                    )
                    ui.text(strip(inside, 0, 26), pack.name.split()[0], 20, weight=Weight.BOLD)
                    is_start = pack.name == next(iter(packs())) and not any(self._solved.values())
                    words = "Start here" if is_start else f"{solved} of {len(pack.codes)}"
                    ui.text(
                        strip(inside, 26, 18),
                        words,
                        14,
                        ui.theme.cursor if is_start else ui.theme.quiet,
                    )
                    progress_bar(ui, strip(inside, -9, 7), solved / len(pack.codes))
