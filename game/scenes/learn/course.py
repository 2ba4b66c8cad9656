"""This scene lists the lessons, each with a small line that shows its idea."""

from game.modes.journey.learnt import lessons_passed
from game.modes.lessons.course import LESSONS
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.text.messages import say, say_count, translatable
from game.text.modes.lessons import lesson_idea, lesson_title
from game.ui.board.sketch import SKETCHES, LineSketch
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Icon
from game.ui.widgets.pages import header, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text, Type, note


class LearnScene(Scene):
    name = translatable("Learn")

    def view(self, shape: Shape) -> Node:
        passed = lessons_passed(self.context.progress)
        up_next = next((lesson for lesson in LESSONS if lesson not in passed), LESSONS[0])
        tiles = [self._tile(lesson, lesson in passed, lesson == up_next) for lesson in LESSONS]
        count = say_count(
            "{passed} of {count} lesson",
            "{passed} of {count} lessons",
            len(LESSONS),
            passed=len(passed),
        )
        pointed = (self.pointer.pointed, self.focus.id)
        told = next((each for id in pointed for each in LESSONS if id == f"lesson/{each}"), up_next)
        ideas = [lesson_idea(lesson) for lesson in LESSONS]
        idea = Text(lesson_idea(told), align=Align.CENTRE, room_for=ideas, id="idea")
        body = [Panel([idea]), Grid(tiles, least=Width.ASIDE)]
        return page(header(self.title, count, self.back), body, Width.BROAD, Align.CENTRE)

    def _tile(self, lesson: str, is_passed: bool, is_next: bool) -> Node:
        number = note(str(LESSONS.index(lesson) + 1))
        title = Text(lesson_title(lesson), Type.HEADING, wraps=False, grow=1)
        tick = Icon(Glyph.TICK, Ink.MET, label=say("Passed")) if is_passed else None
        return Tile(
            [Row([number, title, tick], Space.SMALL), LineSketch(SKETCHES[lesson], is_passed)],
            Space.MEDIUM,
            Space.LARGE,
            is_selected=is_next and not is_passed,
            is_default=is_next,
            on_press=self.going_to(Study(lesson)),
            id=f"lesson/{lesson}",
        )
