"""This scene shows the player's totals, over a page of times, of arcade runs or of hints."""

from engine.reasoning.techniques import Technique
from game.modes.journey.chapters import chapters
from game.scenes.common.context import Context
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.scenes.menus.run_history import RunHistory
from game.scenes.menus.times import TimesPage
from game.scenes.menus.topics import Topic, Topics
from game.text.formats import dotted, number
from game.text.messages import say, translatable, translatable_as
from game.text.modes.attempts import hints_used
from game.text.puzzles.names import technique_name
from game.ui.board.sketch import SKETCHES, LineSketch
from game.ui.input.actions import DIGITS
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import picture_tile
from game.ui.widgets.graphics import Badge, Size
from game.ui.widgets.meters import Bar
from game.ui.widgets.pages import Emblem, empty_state, header, page, section
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text, Type, note

_MOST_HINTED = 8
_TIMES = Topic("times", translatable("Times"), "hourglass", Face.MET)
_ARCADE = Topic("arcade", translatable("Arcade"), "comet", Face.ARCADE)
_HINTS = Topic("hints", translatable("Hints"), "owl", Face.CURSOR)


class StatisticsScene(Scene):
    name = translatable("Statistics")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._topics = Topics([_TIMES, _ARCADE, _HINTS], DIGITS[1:])
        self._times, self._runs = TimesPage(context), RunHistory(context.progress)

    def view(self, shape: Shape) -> Node:
        pages = {_TIMES: self._times.view, _ARCADE: self._runs.view, _HINTS: self._hinted}
        topics, shown = self._topics.across(), pages[self._topics.open](shape)
        top = header(self.title, "", self.back, topics if shape.is_wide else None)
        body = [self._totals(shape), None if shape.is_wide else topics, shown]
        return page(top, body, Width.BROAD)

    def _totals(self, shape: Shape) -> Node:
        stats = self.context.progress.stats
        pictures = sum(chapter.count_solved(stats) for chapter in chapters())
        solved = say(translatable_as("how many", "Solved"))
        streak = stats.streaks.current(self.context.today)
        totals = (
            ("solved", solved, Glyph.TICK, Face.MET, stats.solved),
            ("pictures", say("Pictures"), Glyph.SPARKLE, Face.MINUS, pictures),
            ("stars", say("Stars"), Glyph.STAR, Face.GOLD, stats.stars),
            ("par_medals", say("Par medals"), Glyph.MEDAL, Face.ARCADE, stats.par_medals),
            ("streak", say("Streak"), Glyph.FLAME, Face.GOLD, streak),
            ("best_streak", say("Best streak"), Glyph.TROPHY, Face.CURSOR, stats.streaks.best),
        )
        parts = []
        for id, name, glyph, face, total in totals:
            figure = Text(number(total), Type.TITLE, wraps=False, id=f"total/{id}")
            words = Column(
                [figure, note(name)], Space.NONE, grow=1, spoken=dotted(name, figure.text)
            )
            parts.append(Row([Badge(glyph, face, size=Size.LARGE), words], Space.SMALL))
        return Panel([Grid(parts, Space.SMALL, across=6 if shape.is_wide else 3)], pad=Space.MEDIUM)

    def _hinted(self, shape: Shape) -> Node:
        counts = self.context.progress.stats.most_hinted[:_MOST_HINTED]
        tiles = [self._technique(technique, count, counts[0][1]) for technique, count in counts]
        promise = say(
            "Hints from the puzzles that you finish are counted here, each with its practice."
        )
        body = Grid(tiles, least=Width.DIALOG) if tiles else empty_state(Emblem.BULB, promise)
        return section(Glyph.BULB, Face.CURSOR, say("Most often hinted"), body)

    def _technique(self, technique: Technique, count: int, most: int) -> Node:
        foot = [Box([note(hints_used(count))], grow=1), Text(say("Practise"), Type.TAG, Ink.CURSOR)]
        words = [
            Text(technique_name(technique), Type.LABEL),
            Bar(count / most, Face.CURSOR),
            Row(foot),
        ]
        sketch = Box([LineSketch(SKETCHES[technique.id])], width=Width.TILE)
        practise = self.going_to(Study(technique.id, practice=True))
        return picture_tile(f"practise/{technique.id}", practise, sketch, *words)
