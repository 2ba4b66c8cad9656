"""This dashboard shows an Expedition's trail, its lantern, sparks and glow, and its charms."""

from collections.abc import Sequence
from functools import partial

from game.modes.expedition.stall import MOST_CHARMS
from game.modes.introductions import twist_due
from game.progress.items.runs import Carried
from game.scenes.arcade import kit, reactions
from game.scenes.arcade.counting import GLOW, SPARKS, Counting
from game.scenes.arcade.dashboards.base import Dashboard, line
from game.scenes.arcade.reactions import Spot
from game.text.formats import dotted, number
from game.text.messages import say, translatable
from game.text.modes import arcade
from game.text.modes import expedition as words
from game.text.puzzles.twists import twist_idea
from game.ui.arcade.emblems import EmblemImage
from game.ui.arcade.figures import RollingScore
from game.ui.arcade.lantern import Counter
from game.ui.paint.metrics import Align, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, Row, centred
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text, Type

_FIRST_TIPS = (
    translatable("Meet a line, and its sum is added to your sparks."),
    translatable("Solve the board before the lantern goes out. It pays sparks × glow."),
)


class LanternDashboard(Dashboard):
    counting: Counting
    is_first_run: bool
    has_tall_left = True

    def top(self) -> Node:
        notice = None if self.shape.is_wide else self._notice(40)
        return notice or kit.trail(self.run, self.run.board_number - 1)

    def _notice(self, units: float) -> Node | None:
        """Give the guardian's rule, or explain a new twist, or say what to do on a first board."""
        run, progress = self.run, self.reactions.scene.context.progress
        if run.is_next_board_known:  # A door is chosen, so the last board's notice is no news.
            return None
        if run.guardian:
            return kit.guardian_card(run.guardian, units)
        if twist := twist_due(run.attempt.puzzle, progress):
            return self._tip(twist_idea(twist))
        if self.is_first_run and run.board_number == 1:
            tips = [say(tip) for tip in _FIRST_TIPS]
            return self._tip(tips[self.counting.sparks > 0], tips)
        return None

    def _tip(self, text: str, room_for: Sequence[str] = ()) -> Node:
        type, pad = (Type.BODY, Space.MEDIUM) if self.is_roomy else (Type.NOTE, Space.SMALL)
        tip = Text(text, type, align=Align.CENTRE, room_for=room_for)
        return Panel([tip], pad=pad, edge=Ink.CURSOR, is_news=True, id="tip")

    def left(self) -> list[Node | None]:
        run, units = self.run, 66 if self.is_roomy else 42
        sparks = self._counter(SPARKS, self.counting.sparks, say("sparks"), Face.GOLD, units)
        glow = self._counter(GLOW, self.counting.glow, say("glow"), Face.ARCADE, units)
        times = Column(
            [line("×", ink=Ink.TEXT, type=Type.TITLE)],
            height=units,
            justify=Align.CENTRE,
            is_silent=True,
        )
        product = Row([sparks, times, glow], Space.HAIR, align=Align.START)
        total, held = self.reactions.news(Spot.TOTAL), self.counting.purse
        gain = round(total.amount)
        purse = kit.purse(RollingScore(number(held), 42, score=held, gain=gain, id=reactions.SCORE))
        if self.is_roomy:
            lantern = Row([kit.lantern(run, 176)], justify=Align.CENTRE)
            lines = [self.pop(Spot.TOTAL, 40, tilt=4), purse, *self._standing()]
            keys = centred(product, Width.ASIDE)
            return [Column([lantern, self.pop(Spot.STAKE, 26), keys, *lines], Space.HAIR)]
        spot = Spot.TOTAL if total.text else Spot.STAKE
        beside = Column([product, purse], Space.NONE, grow=1)
        return [Row([kit.lantern(run, 118), beside], Space.SMALL), self.pop(spot, 30)]

    def _counter(self, id: str, amount: int, name: str, face: Face, units: float) -> Node:
        key = Counter(number(amount), number(amount), face, units, id=id)
        spoken = dotted(name, number(amount))
        return Column([key, line(name, type=Type.TAG)], Space.HAIR, grow=1, spoken=spoken)

    def _standing(self) -> list[Node]:
        """Show all that the run has earned, and how that compares with the ghost."""
        record, to_come = self.run.record, self.counting.points_to_come
        points = line(arcade.points(record.score - to_come), "points", Ink.TEXT, Type.TAG)
        if not (ghost := self.ghost):
            return [points]
        lead = "" if to_come else arcade.lead(record.score - ghost.score_beside(record))
        race = Text(
            dotted(arcade.ghost_goal(ghost), lead),
            Type.TAG,
            Ink.CURSOR,
            Align.CENTRE,
            id="race/lead",
        )
        return [points, race]

    def right(self) -> list[Node | None]:
        charms = self.counting.charms
        notice = self._notice(56) if self.shape.is_wide else None
        empty = range(MOST_CHARMS - len(charms))
        if self.is_roomy and not self.ways:
            places = [Row([EmblemImage("", 62)]) for _ in empty if charms or not notice]
            rows = Column([*map(self._charm_row, charms), *places], Space.MEDIUM, Space.SMALL)
            return [notice, Scroll(rows, id="charms")]
        emblems = [self._emblem(carried, 47) for carried in charms]
        row = Grid(
            [*emblems, *(EmblemImage("", 47) for _ in empty)], Space.NONE, across=MOST_CHARMS
        )
        return [notice, row, self.pop(Spot.CHARM, 24)]

    def _emblem(self, carried: Carried, units: float) -> Node:
        """A press, by any device, spells the charm out."""
        emblem = kit.carried_emblem(carried, units)
        emblem.is_lit = bool(self.reactions.news(carried.id).text)
        emblem.on_press = partial(self.reactions.scene.context.tell, emblem.label)
        return emblem

    def _charm_row(self, carried: Carried) -> Node:
        title: Node = Text(words.charm_name(carried.id), Type.LABEL, wraps=False)
        if gain := self.reactions.news(carried.id).text:
            pop = self.pop(carried.id, 21)
            pop.spoken = dotted(words.charm_name(carried.id), gain)
            title = Box([Row([pop]), Text("", Type.LABEL)])
        if growth := words.charm_growth(carried):
            title = Column([title, Text(growth, Type.TAG)], Space.NONE)
        return kit.described(self._emblem(carried, 62), title, words.charm_rule(carried.id))
