"""The moment in which a friend's text is searched for a challenge."""

from game.modes.arcade.challenges import BadChallenge, Challenge, challenge_in
from game.modes.arcade.starts import run_to_resume
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.common.waiting import waiting_view
from game.system.clipboard import ClipboardError, Paste, begin_paste
from game.system.clipboard_reader import Kind
from game.system.jobs import Job
from game.text.messages import say
from game.text.modes.arcade import why_no_race
from game.ui.paint.metrics import Shape
from game.ui.tree.node import Node


class RaceScene(Scene):
    def __init__(self, context: Context, text: str | None) -> None:
        super().__init__(context)
        self._fetch: Paste = begin_paste([Kind.TEXT]) if text is None else lambda _: text

    @property
    def is_passing(self) -> bool:
        return True

    def enter(self) -> None:
        self.tasks.start("pasting", lambda stop: challenge_in(str(self._fetch(stop))), self._race)

    def _race(self, job: Job[Challenge]) -> None:
        context = self.context
        try:
            rival = job.result()
        except BadChallenge as error:
            self.give_up(why_no_race(error))
            return
        except ClipboardError as error:
            self.give_up(str(error))
            return
        if run_to_resume(rival.mode, rival, context.today, context.progress):
            context.tell(say("You already have a run on these boards, so that one goes on."))
        elif context.progress.runs_under_way():
            context.tell(say("Your other run is saved, and waits in the Arcade."))
        self.go(routes.ArcadeRun(rival.mode, rival, waits=True), replace=True)

    def view(self, shape: Shape) -> Node:
        return waiting_view(say("Reading…"), self.back)
