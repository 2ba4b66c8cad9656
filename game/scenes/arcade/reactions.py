"""What each event of a run sounds like, looks like and says."""

from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from engine.rules.puzzle import Mark, cells_with
from game.modes.arcade import events as on
from game.modes.arcade.ghost import Ghost
from game.modes.arcade.rules import HIGHEST_COMBO
from game.modes.arcade.run import Run
from game.modes.arcade.stakes import TENSE_SECONDS
from game.modes.expedition.events import CrossRefused
from game.play.events import Event
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number
from game.text.messages import say
from game.text.modes.arcade import combo_name, lives_lost, time_change
from game.text.puzzles.names import kind_name
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.effects import Burst, Cost, Shatter, Shockwave
from game.ui.arcade.emblems import firing
from game.ui.arcade.signs import BANNER_SECONDS
from game.ui.audio.sounds import Sound
from game.ui.board.state import cell_id
from game.ui.effects.particles import Sparks
from game.ui.paint.theme import Face, Ink

SCORE, COMBO, LIVES = "score", "combo", "lives"  # ids


class Spot(Enum):
    """Where news is shown."""

    POINTS = auto()
    STAKE = auto()  # time, or lives
    COMBO = auto()
    WORTH = auto()  # of the board
    BANNER = auto()
    CHARM = auto()  # the one that has just fired
    TOTAL = auto()  # of sparks and glow


class Flash(NamedTuple):
    """A flash is a piece of news that one spot shows for a short while."""

    text: str = ""
    ink: Ink = Ink.TEXT
    amount: float = 0
    until: float = 0


class Reactions(Struct, dict=True):
    """Turns a run's events into sound, effects and news, which Reduce motion keeps in the view."""

    scene: Scene
    run: Run
    ghost: Ghost | None

    def __post_init__(self) -> None:
        self._news: dict[Hashable, Flash] = {}  # Each is under its spot, or its charm's id.
        self.over_board = ""  # A banner says this across a board that is finished with.

    def news(self, spot: Hashable) -> Flash:
        news = self._news.get(spot, Flash())
        return news if self.scene.context.now < news.until else Flash()

    def tell(self, spot: Hashable, text: str, ink: Ink, amount: float = 0) -> None:
        self._news[spot] = Flash(text, ink, amount, self.scene.context.now + BANNER_SECONDS)
        self.scene.motion.begin(spot)

    def clear(self) -> None:
        """Drop all news of a board that has gone."""
        self._news, self.over_board = {}, ""
        self.scene.effects.clear()

    def _cue(self, cue: ArcadeCue, sound: Sound, step: int = 0) -> None:
        self.scene.motion.begin(cue)
        self.scene.context.speaker.play(sound, step)

    def burst(self) -> None:
        """Send the solved board's cells to the score."""
        attempt, is_swapped = self.run.attempt, self.scene.context.settings.swap_sides
        shaded = cells_with(attempt.marks, Mark.SHADED)
        self.scene.effects.add(Burst(attempt.puzzle, shaded, is_swapped, SCORE))
        self.scene.effects.add(Sparks(SCORE, (Face.GOLD,), count=16, reach=50), 0.35)
        self.scene.motion.begin(ArcadeCue.SCORED)

    def hear(self, events: Sequence[Event]) -> None:
        motion, effects = self.scene.motion, self.scene.effects
        slipped_at = ""
        for event in events:
            match event:
                case on.WrongShade(cells):
                    slipped_at = cell_id(cells[0])
                case on.TimeLost(seconds):
                    change = seconds if self.run.rules.stopwatch else -seconds
                    self._charge(time_change(change), -seconds, slipped_at)
                case on.LivesLost(count):
                    self._charge(lives_lost(count), -count, slipped_at)
                    self.scene.context.speaker.play(Sound.LIFE_LOST)
                case on.TimeWon(seconds):
                    self.tell(Spot.STAKE, time_change(seconds), Ink.MET, seconds)
                    motion.begin(ArcadeCue.TIME_CHANGED)
                case on.LifeWon():
                    self.tell(Spot.STAKE, say("A life back!"), Ink.ARCADE)
                    self._cue(ArcadeCue.LIFE_WON, Sound.LIFE_WON)
                    effects.add(Sparks(LIVES, (Face.ARCADE, Face.GOLD), count=22))
                case on.BoardCleared(points):
                    gain = say("+{points}", points=number(points))
                    self.tell(Spot.POINTS, gain, Ink.GOLD, points)
                    self._cue(ArcadeCue.CLEARED, Sound.BOARD_CLEARED)
                    self._sound_split()
                case on.FusePaid(points):
                    paid = say("+{points} for the fuse", points=number(points))
                    self.tell(Spot.WORTH, paid, Ink.GOLD)
                case on.ComboRose(combo):
                    cheer = say("Top combo!") if combo == HIGHEST_COMBO else say("Combo up!")
                    self.tell(Spot.COMBO, cheer, Ink.ARCADE)
                    self._cue(ArcadeCue.COMBO_ROSE, Sound.COMBO_UP, combo - 2)
                    effects.add(Shockwave(COMBO, combo))
                case on.ComboLost(was):
                    self._lose_combo(was, say("Combo lost"))
                case on.ComboDropped(combo):
                    self._lose_combo(combo + 1, say("The fuse is out"))
                case CrossRefused() if self.run.guardian:
                    motion.begin(firing(self.run.guardian))
                case on.SteppedUp(kind):
                    self.tell(Spot.BANNER, kind_name(kind), Ink.ARCADE)
                    motion.begin(ArcadeCue.BANNER)
                case on.LastSeconds(left):
                    beat = Sound.LANTERN_LOW if self.run.rules.depth else Sound.TICK
                    self._cue(ArcadeCue.TICKED, beat, TENSE_SECONDS - left)
                case on.BoardForfeited():
                    why = say("You had help with this board elsewhere, so it scores nothing.")
                    self.scene.context.complain(why)
                case on.RunEnded(ending) if ending is not on.Ending.GAVE_UP:
                    self._end(ending)

    def _lose_combo(self, was: int, why: str) -> None:
        self.tell(Spot.COMBO, why, Ink.BROKEN)
        self._cue(ArcadeCue.COMBO_LOST, Sound.COMBO_LOST)
        # It waits for the ring to cool, which also spares the slip's own frame.
        self.scene.effects.add(Shatter(COMBO, was, combo_name(was)), 0.04)

    def _sound_split(self) -> None:
        split = self.ghost.split(self.run.record) if self.ghost else None
        if self.run.rules.stopwatch and split is not None:
            self.scene.context.speaker.play(Sound.SPLIT_AHEAD if split <= 0 else Sound.SPLIT_BEHIND)

    def _end(self, ending: on.Ending) -> None:
        if ending is on.Ending.FINISHED:
            self.over_board, sound = say("Finished!"), Sound.FANFARE
        elif ending is on.Ending.NO_LIVES:
            self.over_board, sound = say("Out of lives"), Sound.TIME_UP
        elif self.run.rules.depth:
            self.over_board, sound = say("The lantern is out"), Sound.LANTERN_OUT
        else:
            self.over_board, sound = say("Time's up!"), Sound.TIME_UP
        self._cue(ArcadeCue.BANNER, sound)

    def _charge(self, cost: str, amount: float, cell: str) -> None:
        halved = say("Half points") if self.run.rules.has_combo else ""
        self.tell(Spot.STAKE, cost, Ink.BROKEN, amount)
        self.tell(Spot.WORTH, halved, Ink.BROKEN)
        self._cue(ArcadeCue.SLIPPED, Sound.MISTAKE)
        self.scene.motion.begin(ArcadeCue.TIME_CHANGED)
        self.scene.effects.replace(Cost(dotted(cost, halved), cell))
