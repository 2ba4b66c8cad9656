"""What each event of a run sounds like, looks like and says."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from engine.rules.puzzle import Mark, cells_with
from game.modes.arcade import events as on
from game.modes.arcade.rules import HIGHEST_COMBO
from game.modes.arcade.run import TENSE_SECONDS, Run
from game.play.events import Event
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number
from game.text.messages import say
from game.text.modes.arcade import combo_name, lives_lost, time_change
from game.text.puzzles.names import kind_name
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.effects import Burst, Cost, Shatter, Shockwave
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


class News(NamedTuple):
    text: str = ""
    ink: Ink = Ink.TEXT
    amount: float = 0
    until: float = 0


@dataclass
class Reactions:
    """Turns a run's events into sound, effects and news, which Reduce motion keeps in the view."""

    scene: Scene
    run: Run

    def __post_init__(self) -> None:
        self._news: dict[Spot, News] = {}

    def news(self, spot: Spot) -> News:
        news = self._news.get(spot, News())
        return news if self.scene.context.now < news.until else News()

    def _tell(self, spot: Spot, text: str, ink: Ink, amount: float = 0) -> None:
        self._news[spot] = News(text, ink, amount, self.scene.context.now + BANNER_SECONDS)
        self.scene.motion.begin(spot)

    def _cue(self, cue: ArcadeCue, sound: Sound, step: int = 0) -> None:
        self.scene.motion.begin(cue)
        self.scene.context.speaker.play(sound, step)

    def announce(self, text: str) -> None:
        self._tell(Spot.BANNER, text, Ink.ARCADE)
        self.scene.motion.begin(ArcadeCue.BANNER)

    def burst(self) -> None:
        """Send the solved board's cells to the score, just before the next takes its place."""
        attempt, is_swapped = self.run.attempt, self.scene.context.settings.swap_sides
        shaded = cells_with(attempt.marks, Mark.SHADED)
        self.scene.effects.add(Burst(attempt.puzzle, shaded, is_swapped, SCORE))
        self.scene.effects.add(Sparks(SCORE, (Face.GOLD,), count=16, reach=50), 0.35)
        self.scene.motion.begin(ArcadeCue.SCORED)
        self.scene.motion.begin(ArcadeCue.ARRIVED)

    def hear(self, events: Sequence[Event]) -> None:
        motion, effects = self.scene.motion, self.scene.effects
        slipped_at = ""
        for event in events:
            match event:
                case on.WrongShade(cells):
                    slipped_at = cell_id(cells[0])
                case on.TimeLost(seconds):
                    self._charge(time_change(-seconds), -seconds, slipped_at)
                case on.LivesLost(count):
                    self._charge(lives_lost(count), -count, slipped_at)
                    self.scene.context.speaker.play(Sound.LIFE_LOST)
                case on.TimeWon(seconds):
                    self._tell(Spot.STAKE, time_change(seconds), Ink.MET, seconds)
                    motion.begin(ArcadeCue.TIME_CHANGED)
                case on.LifeWon():
                    self._tell(Spot.STAKE, say("A life back!"), Ink.ARCADE)
                    self._cue(ArcadeCue.LIFE_WON, Sound.LIFE_WON)
                    effects.add(Sparks(LIVES, (Face.ARCADE, Face.GOLD), count=22))
                case on.BoardCleared(points):
                    gain = say("+{points}", points=number(points))
                    self._tell(Spot.POINTS, gain, Ink.GOLD, points)
                    self._cue(ArcadeCue.CLEARED, Sound.BOARD_CLEARED)
                case on.ComboRose(combo):
                    cheer = say("Top combo!") if combo == HIGHEST_COMBO else say("Combo up!")
                    self._tell(Spot.COMBO, cheer, Ink.ARCADE)
                    self._cue(ArcadeCue.COMBO_ROSE, Sound.COMBO_UP, combo - 2)
                    effects.add(Shockwave(COMBO, combo))
                case on.ComboLost(was):
                    self._tell(Spot.COMBO, say("Combo lost"), Ink.BROKEN)
                    self._cue(ArcadeCue.COMBO_LOST, Sound.COMBO_LOST)
                    effects.add(Shatter(COMBO, was, combo_name(was)))
                case on.SteppedUp(kind):
                    self.announce(kind_name(kind))
                case on.LastSeconds(left):
                    self._cue(ArcadeCue.TICKED, Sound.TICK, TENSE_SECONDS - left)
                case on.BoardForfeited():
                    why = say("You had help with this board elsewhere, so it scores nothing.")
                    self.scene.context.tell(why, is_bad=True)
                case on.RunEnded(ending) if ending is not on.Ending.GAVE_UP:
                    is_time_up = ending is on.Ending.TIME_UP
                    self.announce(say("Time's up!") if is_time_up else say("Out of lives"))
                    self.scene.context.speaker.play(Sound.TIME_UP)

    def _charge(self, cost: str, amount: float, cell: str) -> None:
        self._tell(Spot.STAKE, cost, Ink.BROKEN, amount)
        self._tell(Spot.WORTH, halved := say("Half points"), Ink.BROKEN)
        self._cue(ArcadeCue.SLIPPED, Sound.MISTAKE)
        self.scene.motion.begin(ArcadeCue.TIME_CHANGED)
        self.scene.effects.replace(Cost(dotted(cost, halved), cell))
