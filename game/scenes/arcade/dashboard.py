"""Time or lives, score and combo, large and around the board, in a window of any shape."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from game.modes.arcade.ghost import Ghost
from game.modes.arcade.medals import next_medal, score_for
from game.modes.arcade.pacing import RunPhase
from game.modes.arcade.rules import HIGHEST_COMBO
from game.modes.arcade.run import Run
from game.scenes.arcade import reactions
from game.scenes.arcade.reactions import Reactions, Spot
from game.scenes.board.needs import needs_if_room
from game.text.formats import clock_time, number
from game.text.messages import say, say_count
from game.text.modes import arcade as words
from game.text.puzzles.names import kind_name
from game.ui.arcade.combo import ComboRing
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.figures import Pop, Readout, RollingScore
from game.ui.arcade.meters import Lives, RaceBar, TimeBar
from game.ui.arcade.signs import Alarm, Banner
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, RoomFor, Row, centred, spacer
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.text import Text, Type

_LARGE_RING, _SMALL_RING = 190, 118


def _line(text: str, id: str, ink: Ink = Ink.QUIET, type: Type = Type.LABEL) -> Node:
    return Text(text, type, ink, Align.CENTRE, wraps=False, id=id)


@dataclass
class Dashboard:
    run: Run
    phase: RunPhase
    ghost: Ghost | None
    reactions: Reactions

    def view(self, shape: Shape, board: Node, pause: Button, tools: Sequence[Button]) -> Node:
        top = Row([RoomFor(pause) if shape.is_wide else None, self._stake(shape), pause])
        for button in tools:
            button.is_stacked = len(tools) > 2 and button.glyph is not None
        bar = centred(Grid(tools, Space.SMALL, across=len(tools)), Width.CARD + 50 * len(tools))
        # A banner keeps clear of the board for as long as that can be played.
        text, banner = self.reactions.news(Spot.BANNER).text, None
        if self.run.is_over:
            ending = Banner(text, Face.BROKEN, stays=True, is_news=True, id="banner")
            board = Box([board, Column([ending], justify=Align.CENTRE)], grow=1)
        elif text:
            banner = Banner(text, Face.ARCADE, is_news=True, id="banner")
        parts = [top, *self._middle(shape, board), bar]
        return Box(
            [
                Alarm(spoken=say("Time is nearly up"), is_news=True, id="alarm")
                if self.run.is_tense
                else None,
                Column(parts, Space.SMALL, Space.MEDIUM),
                Column([banner], justify=Align.END),
            ]
        )

    def _middle(self, shape: Shape, board: Node) -> list[Node]:
        if shape.is_wide:
            score = [spacer(), *self._score(76), needs_if_room(board)]
            combo = self._combo(_LARGE_RING)
            left, right = (
                Column(side, Space.SMALL, width=Width.ASIDE + Space.WIDE, justify=Align.CENTRE)
                for side in (score, combo)
            )
            row = Row([left, board, right], align=Align.STRETCH)
            return [centred(row, shape.height + 2 * Width.ASIDE, grow=1)]
        if shape.is_tall:
            ring = _LARGE_RING - Space.WIDE if shape.is_very_tall else _SMALL_RING
            sides = (self._score(64), self._combo(ring))
            return [Row([Column(side, Space.HAIR, grow=1) for side in sides]), board]
        parts = [*self._score(56), *self._combo(_SMALL_RING)]
        side = Column(parts, Space.NONE, width=Width.TILE + Space.WIDE, justify=Align.CENTRE)
        return [Row([board, side], align=Align.STRETCH, grow=1)]

    def _pop(self, spot: Spot, units: float, tilt: int = 0, room_for: str = "") -> Node:
        news = self.reactions.news(spot)
        id = f"news/{spot.name.lower()}"
        return Pop(news.text, units, news.ink, spot, room_for, tilt, is_news=True, id=id)

    def _stake(self, shape: Shape) -> Node:
        """Show what is at stake: the lives, or else the clock."""
        run, change = self.run, self.reactions.news(Spot.STAKE).amount
        if lives := run.rules.lives:
            regained = run.clean_boards / lives.clean_boards_for_one
            name = words.lives(run.lives)
            hearts = Lives(
                name, run.lives, lives.most, regained, round(-change), id=reactions.LIVES
            )
            to_go = lives.clean_boards_for_one - run.clean_boards
            promise = say_count(
                "{count} clean board wins a life", "{count} clean boards win a life", to_go
            )
            note = Text(promise, Type.TAG, Ink.QUIET, Align.END, id="regaining")
            left = Column([note if 0 < run.lives < lives.most else None], grow=1)
            right = Row([self._pop(Spot.STAKE, 30)], grow=1)
            return Row([left, hearts, right], Space.LARGE, grow=1)
        time, is_tense = clock_time(ceil(run.seconds_left)), run.is_tense
        ink = Ink.BROKEN if is_tense else Ink.TEXT
        clock = Readout(time, 56, ink, ArcadeCue.TICKED, clock_time(0), id="clock")
        full = ceil(run.most_seconds / 60) * 60
        bar = TimeBar(time, run.seconds_left, full, change, is_tense, grow=1, id="time")
        row = Row([clock, bar, self._pop(Spot.STAKE, 32, room_for=words.time_change(99))])
        return centred(row, Width.PAGE, grow=1)

    def _score(self, units: float) -> list[Node]:
        gain, score = round(self.reactions.news(Spot.POINTS).amount), self.run.record.score
        if self.phase is RunPhase.CLEARED:  # its points have yet to leave the board
            gain, score = 0, score - gain
        figure = RollingScore(number(score), units, score=score, gain=gain, id=reactions.SCORE)
        caption = _line(say("SCORE"), "score/caption", type=Type.TAG)
        return [self._pop(Spot.POINTS, units * 0.55, tilt=7), caption, figure, *self._race(score)]

    def _race(self, score: int) -> list[Node]:
        """Show the race against the ghost until it is beaten, and then towards the next medal."""
        ghost, mode = self.ghost, self.run.record.mode
        if ghost and score <= ghost.score:
            beside, goal = ghost.score_beside(self.run.record), words.ghost_goal(ghost)
            lead, total = self.run.record.score - beside, max(ghost.score, 1)
            return [
                RaceBar(goal, score / total, beside / total, id="race"),
                _line(words.lead(lead), "race/lead", Ink.GOLD if lead > 0 else Ink.CURSOR),
                _line(goal, "race/goal", type=Type.TAG),
            ]
        medal = next_medal(score, mode)
        goal = words.medal_goal(medal, mode) if medal else ""
        return [
            RaceBar(goal, score / score_for(medal, mode) if medal else 1, None, id="race"),
            _line(words.ghost_beaten(ghost) if ghost else "", "race/lead", Ink.GOLD),
            _line(goal, "race/goal", type=Type.TAG),
        ]

    def _combo(self, units: float) -> list[Node]:
        run, name = self.run, words.combo_name(self.run.combo)
        is_between = self.phase in (RunPhase.CLEARED, RunPhase.ARRIVING)
        ring = ComboRing(
            say("Combo {combo}", combo=name),
            run.combo,
            HIGHEST_COMBO,
            1 if is_between else run.fuse,
            name,
            say("COMBO"),
            units,
            is_burning=bool(run.rules.fuse) and self.phase is RunPhase.PLAYING,
            id=reactions.COMBO,
        )
        gain = round(self.reactions.news(Spot.POINTS).amount)
        worth = gain if gain and run.attempt.is_solved else run.worth
        place = say(
            "Board {number} · worth {points}", number=number(run.board_number), points=number(worth)
        )
        kind = run.kind_of_board(run.board_number)
        coming = say("Next: {kind}", kind=kind_name(kind)) if kind else ""
        footnote = _line(coming, "coming", type=Type.TAG)
        if halved := self.reactions.news(Spot.WORTH).text if run.wrong_shades else "":
            footnote = _line(halved, "news/worth", Ink.BROKEN, Type.TAG)
        return [
            self._pop(Spot.COMBO, 28, tilt=-5),
            ring,
            _line(place, "place", Ink.TEXT),
            footnote,
        ]
