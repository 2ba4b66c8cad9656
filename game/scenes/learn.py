"""The list of lessons."""

from game.model.lessons import LESSONS
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.ui import buttons
from game.ui.fonts import Weight
from game.ui.layout import Layout, inset, strip
from game.ui.pages import header, page


class Learn(Scene):
    title = "Learn"

    def build(self, ui: Layout) -> None:
        theme, lessons = ui.theme, list(LESSONS.values())
        done = [lesson for lesson in lessons if self.context.saves.values.get(lesson.key)]
        ui.first_focus = next(
            (lesson for lesson in lessons if lesson not in done), lessons[0]
        ).title
        with page(
            ui, header(ui, self.title, f"{len(done)} of {len(lessons)} lessons", self.back)
        ) as column:
            cells = column.grid(len(lessons), column.fitting(440), 96)
            for number, (rect, lesson) in enumerate(zip(cells, lessons, strict=True), 1):
                buttons.tile(
                    ui,
                    rect,
                    lesson.title,
                    self.link(Study(lesson.id)),
                    fill=theme.teal_soft if lesson in done else None,
                )
                inside = inset(rect, 18, 10)
                ui.text(strip(inside, 0, 28), f"{number}. {lesson.title}", 19, weight=Weight.BOLD)
                ui.paragraph(strip(inside, 30, 0), lesson.idea, 15, theme.quiet)
                if lesson in done:
                    ui.icon((inside.right - 8, inside.top + 14), "tick", 18, theme.teal)
