"""The moment in which a friend's text is searched for a challenge."""

from game.modes.arcade.challenges import BadChallenge, challenge_in
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.common.waiting import waiting_view
from game.system.clipboard import pasted_text
from game.text.arcade import why_no_race
from game.text.messages import say
from game.ui.paint.metrics import Shape
from game.ui.tree.node import Node


class RaceScene(Scene):
    def __init__(self, context: Context, text: str | None) -> None:
        super().__init__(context)
        self._text = pasted_text() if text is None else text

    @property
    def is_passing(self) -> bool:
        return True

    def enter(self) -> None:
        try:
            rival = challenge_in(self._text)
        except BadChallenge as error:
            self.give_up(why_no_race(error))
        else:
            self.go(routes.ArcadeRun(rival.mode, rival), replace=True)

    def view(self, shape: Shape) -> Node:
        return waiting_view(say("Reading…"), self.back)
