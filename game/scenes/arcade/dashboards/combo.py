"""This dashboard shows time or lives, the score in its race, and the combo."""

from math import ceil

from game.modes.arcade.medals import next_medal, score_for
from game.modes.arcade.pacing import RunPhase
from game.modes.arcade.rules import HIGHEST_COMBO, Lives
from game.scenes.arcade import reactions
from game.scenes.arcade.dashboards.base import Dashboard, line
from game.scenes.arcade.reactions import Spot
from game.text.formats import clock_time, number
from game.text.messages import say, say_count
from game.text.modes import arcade as words
from game.text.puzzles.names import kind_name
from game.ui.arcade import meters
from game.ui.arcade.combo import ComboRing
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.figures import Readout, RollingScore
from game.ui.paint.metrics import Align, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column, Row, centred
from game.ui.tree.node import Node
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text, Type

_LARGE_RING, _SMALL_RING = 190, 104


class ComboDashboard(Dashboard):
    def top(self) -> Node:
        run, change = self.run, self.reactions.news(Spot.STAKE).amount
        if run.rules.lives:
            return self._lives(run.rules.lives, round(-change))
        time, is_tense = clock_time(ceil(run.seconds_left)), run.is_tense
        ink = Ink.BROKEN if is_tense else Ink.TEXT
        clock = Readout(time, 56, ink, ArcadeCue.TICKED, clock_time(0), id="clock")
        full = ceil(run.most_seconds / 60) * 60
        bar = meters.TimeBar(time, run.seconds_left, full, change, is_tense, id="time")
        news = self.pop(Spot.STAKE, 32, room_for=words.time_change(99))
        return centred(Row([clock, self.under_banner(bar), news]), Width.PAGE)

    def _lives(self, lives: Lives, just_lost: int) -> Node:
        run, to_go = self.run, lives.clean_boards_for_one - self.run.clean_boards
        regained = run.clean_boards / lives.clean_boards_for_one
        hearts = meters.Lives(
            words.lives(run.lives), run.lives, lives.most, regained, just_lost, id=reactions.LIVES
        )
        promise = say_count(
            "{count} clean board wins a life", "{count} clean boards win a life", to_go
        )
        is_due = 0 < run.lives < lives.most
        note = Text(promise if is_due else "", Type.TAG, align=Align.END, id="regaining")
        right = Row([self.pop(Spot.STAKE, 30)], grow=1)
        if self.shape.is_wide:
            return Row([self.under_banner(note), hearts, right], Space.LARGE)
        return self.under_banner(Row([Column([note], grow=1), hearts, right], Space.LARGE))

    def left(self) -> list[Node | None]:
        units = 76 if self.shape.is_wide else 64 if self.is_stacked else 50
        gain, score = round(self.reactions.news(Spot.POINTS).amount), self.run.record.score
        if self.phase is RunPhase.CLEARED:  # Its points have yet to leave the board.
            gain, score = 0, score - gain
        figure = RollingScore(number(score), units, score=score, gain=gain, id=reactions.SCORE)
        if self.ways and not (self.shape.is_wide or self.is_stacked):
            return [figure]
        caption = line(say("SCORE"), "score/caption", type=Type.TAG) if self.is_roomy else None
        pad = Space.MEDIUM if self.shape.is_wide else Space.HAIR
        panel = Panel([caption, figure, *self._race(score)], Space.NONE, pad)
        return [self.pop(Spot.POINTS, units * 0.55, tilt=7), panel]

    def _race(self, score: int) -> list[Node]:
        """Show the race against the ghost until it is beaten, and then towards the next medal."""
        ghost, mode = self.ghost, self.run.record.mode
        if ghost and score <= ghost.score:
            beside, goal = ghost.score_beside(self.run.record), words.ghost_goal(ghost)
            lead, total = self.run.record.score - beside, max(ghost.score, 1)
            return [
                meters.RaceBar(goal, score / total, beside / total, id="race"),
                line(words.lead(lead), "race/lead", Ink.GOLD if lead > 0 else Ink.CURSOR),
                line(goal, "race/goal", type=Type.TAG),
            ]
        medal = next_medal(score, mode)
        goal = words.medal_goal(medal, self.run.rules) if medal else ""
        return [
            meters.RaceBar(goal, score / score_for(medal, mode) if medal else 1, None, id="race"),
            line(words.ghost_beaten(ghost) if ghost else "", "race/lead", Ink.GOLD),
            line(goal, "race/goal", type=Type.TAG),
        ]

    def right(self) -> list[Node | None]:
        run, name = self.run, words.combo_name(self.run.combo)
        is_between = self.phase in (RunPhase.CLEARED, RunPhase.ARRIVING)
        is_large = (self.shape.is_wide or self.shape.is_very_tall) and not self.ways
        ring = ComboRing(
            say("Combo {combo}", combo=name),
            run.combo,
            HIGHEST_COMBO,
            1 if is_between else run.fuse,
            name,
            say("COMBO"),
            _LARGE_RING if is_large else _SMALL_RING,
            is_burning=bool(run.rules.fuse) and self.phase is RunPhase.PLAYING,
            id=reactions.COMBO,
        )
        gain = round(self.reactions.news(Spot.POINTS).amount)
        worth = gain if gain and run.attempt.is_solved else run.worth
        place = say(
            "Board {number} · worth {points}", number=number(run.board_number), points=number(worth)
        )
        kind = run.rules.kind_of_board(run.board_number)
        coming = say("Next: {kind}", kind=kind_name(kind))
        footnote = line(coming, "coming", type=Type.TAG)
        if (news := self.reactions.news(Spot.WORTH)).text:
            footnote = line(news.text, "news/worth", news.ink, Type.TAG)
        pad = Space.SMALL if self.shape.is_wide else Space.HAIR
        panel = Panel([line(place, "place", Ink.TEXT), footnote], Space.NONE, pad)
        return [self.pop(Spot.COMBO, 28, tilt=-5), ring, panel]
