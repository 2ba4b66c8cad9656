"""The list of lessons."""

from game.modes.lessons.course import LESSONS
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.text.lessons import lesson_idea, lesson_title
from game.text.messages import say, say_count
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.pages import header, page
from game.ui.widgets.pictures import Badge, Size
from game.ui.widgets.text import Text, Type, note


class LearnScene(Scene):
    @property
    def title(self) -> str:
        return say("Learn")

    def view(self, shape: Shape) -> Node:
        recall = self.context.progress.recall
        passed = [lesson for lesson in LESSONS if recall(f"lesson/{lesson}", bool)]
        up_next = next((lesson for lesson in LESSONS if lesson not in passed), None)
        tiles = []
        for number, lesson in enumerate(LESSONS, 1):
            face = Face.MET if lesson in passed else Face.GOLD if lesson == up_next else None
            name = say("Passed") if lesson in passed else ""
            badge = Badge(str(number), face, is_ticked=lesson in passed, size=Size.LARGE, name=name)
            words = Column(
                [Text(lesson_title(lesson), Type.HEADING), note(lesson_idea(lesson))],
                Space.HAIR,
                grow=1,
            )
            tiles.append(
                Tile(
                    [Row([badge, words], align=Align.START)],
                    is_default=lesson == (up_next or LESSONS[0]),
                    on_press=self.link(Study(lesson)),
                    id=f"lesson/{lesson}",
                )
            )
        count = say_count(
            "{passed} of {count} lesson",
            "{passed} of {count} lessons",
            len(LESSONS),
            passed=len(passed),
        )
        grid = Grid(tiles, least=Width.CARD + Width.SMALL_TILE / 2)
        return page(header(self.title, count, self.back), [grid], Width.BROAD, Align.CENTRE)
