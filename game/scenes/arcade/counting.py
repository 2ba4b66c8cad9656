"""An Expedition's gains come all at once, and are shown one by one so that each can be followed."""

from collections import deque
from collections.abc import Sequence

from game.modes.expedition import events as on
from game.modes.expedition.charms import Gain
from game.play.events import Event
from game.progress.items.runs import Carried
from game.scenes.arcade.reactions import Reactions, Spot
from game.text.formats import dotted, number
from game.text.messages import say
from game.text.modes import expedition as words
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.emblems import firing
from game.ui.audio.sounds import Sound
from game.ui.board.state import sum_id
from game.ui.effects.flights import Flight
from game.ui.effects.particles import Sparks
from game.ui.paint.theme import Face, Ink

SPARKS, GLOW = "sparks", "glow"  # These are the ids of the two counters.
_Step = on.LinePaid | on.CharmFired | on.DoorPaid | on.TotalMade
_STEP_SECONDS, _QUICKEST_STEP, _QUICKENING, TOTAL_SECONDS = 0.24, 0.08, 0.88, 1.3
_GLOW_GAINS = (Gain.GLOW, Gain.TIMES_GLOW)
_CHARM_SOUNDS = {
    Gain.GLOW: Sound.GLOW,
    Gain.TIMES_GLOW: Sound.CHARM_MULTIPLIES,
    Gain.TIMES_SPARKS: Sound.CHARM_MULTIPLIES,
    Gain.BROKEN: Sound.CHARM_BREAKS,
}


def charm_id(charm: str) -> str:
    return f"charm/{charm}"


class Counting:
    """This trails behind the run's kit. A long chain of gains quickens, and rises in pitch."""

    def __init__(self, reactions: Reactions) -> None:
        self._reactions, self._scene, self._run = reactions, reactions.scene, reactions.run
        self._waiting: deque[_Step] = deque()
        self._chain = 0
        self.seconds_to_next = 0.0
        self._catch_up()

    def _catch_up(self) -> None:
        kit = self._run.kit
        self.sparks, self.glow, self.purse = kit.sparks, kit.glow, kit.purse
        self.charms: Sequence[Carried] = kit.charms

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting) or self.seconds_to_next > 0

    @property
    def points_to_come(self) -> int:
        """Give what the run has scored, but has not yet been seen to."""
        return self._run.kit.purse - self.purse

    def hear(self, events: Sequence[Event]) -> None:
        self._waiting.extend(event for event in events if isinstance(event, _Step))
        self.tick(0)

    def tick(self, seconds: float) -> None:
        self.seconds_to_next -= seconds
        while self._waiting and self.seconds_to_next <= 0:
            self.seconds_to_next += self._show(self._waiting.popleft())
            self._chain += 1
        if not self.is_busy:
            self.skip()

    def skip(self) -> None:
        self._waiting.clear()
        self._chain, self.seconds_to_next = 0, 0
        self._catch_up()

    def _show(self, step: _Step) -> float:
        """Show one gain, and return how long it has the stage."""
        scene, reactions, play = self._scene, self._reactions, self._scene.context.speaker.play
        for id, was, now in ((SPARKS, self.sparks, step.sparks), (GLOW, self.glow, step.glow)):
            if now != was:
                scene.motion.begin(id)
        self.sparks, self.glow = step.sparks, step.glow
        match step:
            case on.LinePaid(line, amount):
                scene.effects.add(Flight(amount, sum_id(line), SPARKS))
                play(Sound.SPARKS, self._chain)
            case on.CharmFired(charm, gain, amount):
                text, is_glow = words.gain_text(gain, amount), gain in _GLOW_GAINS
                ink, face = (Ink.ARCADE, Face.ARCADE) if is_glow else (Ink.GOLD, Face.GOLD)
                reactions.tell(charm, text, ink)
                reactions.tell(Spot.CHARM, dotted(words.charm_name(charm), text), ink)
                scene.motion.begin(firing(charm))
                scene.effects.add(Sparks(charm_id(charm), (face,), count=10, reach=34))
                play(_CHARM_SOUNDS.get(gain, Sound.CHARM), self._chain)
            case on.DoorPaid(reward):
                reactions.tell(Spot.TOTAL, words.reward_text(reward), Ink.CURSOR)
                play(Sound.GLOW, self._chain)
            case on.TotalMade(points=points):
                self.purse += points
                reactions.tell(
                    Spot.TOTAL, say("+{points}", points=number(points)), Ink.GOLD, points
                )
                product = f"{number(self.sparks)} × {number(self.glow)} = {number(points)}"
                reactions.over_board = product if points else ""
                scene.motion.begin(ArcadeCue.BANNER)
                reactions.burst()
                play(Sound.PAID)
                return TOTAL_SECONDS
        return max(_STEP_SECONDS * _QUICKENING**self._chain, _QUICKEST_STEP)
