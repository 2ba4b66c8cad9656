"""This module looks for new awards after each deed, and tells the player of them once."""

from collections.abc import Sequence

from game.play.events import Deed, Event
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.ui.audio.sounds import Sound

RIBBON = "ribbon"
_DELAY, _SHOWN = 2.8, 5.0  # The win's own celebration comes first.


def _told_key(award_id: str) -> str:
    return f"award/{award_id}"


class Herald:
    """The save remembers only which awards were announced. Whether one is earned is worked out."""

    def __init__(self, context: Context) -> None:
        self._context, self._is_due = context, False
        self._waiting: list[str] = []
        self._shows_at = self._hides_at = 0.0

    def follow(self, scene: Scene, events: Sequence[Event]) -> bool:
        """Take a turn's events, and return whether the ribbon has come or gone.

        Awards are looked for in the turn after a deed, so that its own frame does not wait.
        """
        context = self._context
        if self._is_due:
            self._give_new_awards(scene)
        self._is_due = any(isinstance(event, Deed) for event in events)
        if self._waiting and context.now >= self._shows_at:
            context.new_awards, self._waiting = self._waiting, []
            self._hides_at = context.now + _SHOWN
            scene.motion.begin(RIBBON)
            context.speaker.play(Sound.AWARD)
            return True
        if context.new_awards and context.now >= self._hides_at:
            context.new_awards = []
            return True
        return False

    def _give_new_awards(self, scene: Scene) -> None:
        from game.modes.album.awards import AWARDS, Deeds  # The launch need not wait for these.
        from game.modes.progress_events import AwardEarned

        progress, deeds = self._context.progress, Deeds(self._context.progress)
        untold = (award for award in AWARDS if not progress.recall(_told_key(award.id), bool))
        earned = [award.id for award in untold if award.is_earned(deeds)]
        for award_id in earned:
            self._context.saves.remember(_told_key(award_id), True)
            self._shows_at = self._context.now + _DELAY
        self._waiting += earned
        scene.publish([*map(AwardEarned, earned)])
