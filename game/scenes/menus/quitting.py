"""Asking before a close that would lose moves or typed sums."""

from game.scenes.common.routes import BackUp
from game.scenes.common.scene import Scene
from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.metrics import Shape
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node
from game.ui.widgets.buttons import action_button
from game.ui.widgets.panels import alone, question


class ConfirmQuitScene(Scene):
    def _quit(self) -> None:
        self.context.is_running = False

    def view(self, shape: Shape) -> Node:
        back_up = self.going_to(BackUp(), replace=True)
        buttons = [
            action_button(say("Keep playing"), Action.BACK, self.back),
            action_button(say("Back up elsewhere"), Action.BACK_UP, back_up),
            action_button(say("Close anyway"), Action.QUIT, self._quit),
        ]
        if self.context.saves.is_behind:
            title, ink = say("Your last changes are not saved"), Ink.BROKEN
            text = say(
                "If you close now, they are lost. A backup in another folder would keep them."
            )
        else:
            title, ink = say("Your changes are saved now"), Ink.MET
            text = say("It is safe to close.")
        asking = question("card", title, text, *buttons)
        asking.edge = ink
        return alone(asking)
