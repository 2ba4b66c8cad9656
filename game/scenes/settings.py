"""Settings, each saved and applied at once."""

from functools import partial

from game.model.settings import OPTIONS, Option, Value
from game.scenes.common.routes import BackUp
from game.scenes.common.scene import Scene
from game.ui.buttons import Button
from game.ui.layout import Layout
from game.ui.pages import Column, header, page


class SettingsScene(Scene):
    title = "Settings"

    def build(self, ui: Layout) -> None:
        with page(ui, header(ui, self.title, "", self.back)) as whole:
            columns = whole.beside(2) if whole.width > 900 else [whole]
            for number, (section, options) in enumerate(OPTIONS.items()):
                column = columns[number * len(columns) // len(OPTIONS)]
                column.heading(section)
                for option in options:
                    self._option(column, option)
            whole.top = columns[0].top + 8
            whole.buttons(Button("Back up or restore", "B", self.link(BackUp())))

    def _option(self, column: Column, option: Option) -> None:
        value = getattr(self.context.settings, option.name)
        if option.is_switch:
            column.switch(option.label, value, partial(self._change, option, not value))
        else:
            column.choices(option.label, option.choices, value, partial(self._change, option))

    def _change(self, option: Option, value: Value) -> None:
        self.context.saves.change_setting(option.name, value)
        if option in OPTIONS["Sound"]:
            self.context.sound("met")
