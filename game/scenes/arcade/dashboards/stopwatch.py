"""This dashboard shows a clock that counts up, and each board's split against the ghost."""

from game.modes.arcade.medals import medals_of, seconds_for
from game.scenes.arcade import reactions
from game.scenes.arcade.dashboards.base import Dashboard, line
from game.scenes.arcade.reactions import Spot
from game.text.formats import clock_time, number
from game.text.modes import arcade as words
from game.ui.arcade.figures import Readout
from game.ui.arcade.medals import MedalImage
from game.ui.paint.metrics import Align, Space
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column, Row, spacer
from game.ui.tree.node import Node
from game.ui.widgets.panels import ListLine, Panel
from game.ui.widgets.text import Text, Type


class StopwatchDashboard(Dashboard):
    def top(self) -> Node:
        seconds = self.run.record.seconds
        time = clock_time(seconds) if self.run.is_live else words.split_time(seconds)
        clock = Readout(time, 56, room_for=words.split_time(600), id=reactions.SCORE)
        return Row([spacer(), clock, Row([self.pop(Spot.STAKE, 32)], grow=1)])

    def left(self) -> list[Node | None]:
        assert self.run.rules.stopwatch
        boards = self.run.rules.stopwatch.boards
        title = line(words.board_of(self.run.board_number, boards), "place", Ink.TEXT)
        title.is_news = True
        return [Panel([title, *map(self._split, range(boards))], Space.HAIR, Space.MEDIUM)]

    def _split(self, board: int) -> Node:
        """Show when a board was solved and how that compares or, until then, the time to beat."""
        own = [seconds for seconds, _ in self.run.record.pace[board : board + 1]]
        other = [seconds for seconds, _ in self.ghost.pace[board : board + 1]] if self.ghost else []
        time = words.split_time([*own, *other][0]) if own or other else "–"
        behind = own[0] - other[0] if own and other else None
        gap = "" if behind is None else words.split_gap(behind)
        ink = Ink.GOLD if behind and behind < 0 else Ink.CURSOR
        parts = [
            Node(),
            Text(number(board + 1), Type.TAG, Ink.QUIET),
            Text(time, Type.LABEL, Ink.TEXT if own else Ink.QUIET, wraps=False, grow=1),
            Text(gap, Type.LABEL, ink, wraps=False, is_news=True, id=f"split/{board + 1}/gap"),
            Node(),
        ]
        return ListLine(parts, is_selected=board == self.run.record.boards, id=f"split/{board + 1}")

    def right(self) -> list[Node | None]:
        """Show the best medal that is still within reach, and whose splits those are."""
        rules, seconds, ghost = self.run.rules, self.run.record.seconds, self.ghost
        in_reach = [each for each in medals_of(rules.mode) if seconds <= seconds_for(each, rules)]
        lines: list[Node] = []
        if medal := max(in_reach, default=None):
            picture = MedalImage(medal, "", 110 if self.shape.is_wide else 44)
            lines += [picture, line(words.medal_goal(medal, rules), "race/medal", Ink.TEXT)]
        if ghost and ghost.pace:
            goal = words.ghost_goal(ghost, words.split_time(ghost.pace[-1][0]))
            lines.append(line(goal, "race/goal", type=Type.TAG))
        panel = Panel(lines, Space.HAIR, Space.MEDIUM) if lines else None
        return [Column([panel], justify=Align.CENTRE)]
