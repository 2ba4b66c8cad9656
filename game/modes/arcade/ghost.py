"""Another run to race: a friend's, or the player's own best."""

from typing import NamedTuple

from game.modes.arcade.challenges import Challenge, Pace
from game.modes.arcade.rules import RULES
from game.progress.items.runs import RunRecord
from game.progress.progress import Progress


class Ghost(NamedTuple):
    pace: Pace
    is_friend: bool
    name: str = ""

    @classmethod
    def of(cls, run: RunRecord, rival: Challenge | None, progress: Progress) -> "Ghost | None":
        if rival:
            return cls(rival.pace, is_friend=True, name=rival.name)
        # A resumed run may itself be the best.
        others = (other for other in progress.top_ten(run.mode, run.variant) if other.id != run.id)
        best = next(others, None)
        return cls(best.pace or _even_pace(best), is_friend=False) if best else None

    @property
    def score(self) -> int:
        return self.pace[-1][1] if self.pace else 0

    def score_beside(self, run: RunRecord) -> int:
        """Give the ghost's score after as many boards as `run` or, in a Rush, as much time."""
        if not RULES[run.mode].fuse:
            reached = [score for _, score in self.pace[: run.boards]]
        else:
            reached = [score for seconds, score in self.pace if seconds <= run.seconds]
        return max(reached, default=0)

    def split(self, run: RunRecord) -> float | None:
        """Give how many seconds later than the ghost the run solved its latest board."""
        if not 0 < len(run.pace) <= len(self.pace):
            return None
        return round(run.pace[-1][0] - self.pace[len(run.pace) - 1][0], 2)


def _even_pace(run: RunRecord) -> Pace:
    """A score from format 1 kept no pace, so its boards are spread over its time."""
    boards = range(1, run.boards + 1)
    return tuple((run.seconds * n / run.boards, run.score * n // run.boards) for n in boards)
