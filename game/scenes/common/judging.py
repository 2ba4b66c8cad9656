"""The base of the screens that show a puzzle from elsewhere while its solutions are counted."""

from datetime import date
from functools import partial

from pygame import FRect

from engine.core.network import ShouldStop
from engine.formats.notation import code_of
from engine.rules.puzzle import Line, Mark, Puzzle
from engine.rules.solve import Status
from game.model.dailies import dated_holding
from game.model.explain import Ghost, Page
from game.model.position import Position
from game.model.slots import Slot
from game.model.verdict import Verdict
from game.scenes.common.context import Context
from game.scenes.common.routes import Play, Start
from game.scenes.common.scene import Scene
from game.services.packs import level_holding
from game.system.jobs import SEARCH_SECONDS, Job, after
from game.ui.board.geometry import Geometry
from game.ui.board.look import Look
from game.ui.board.view import place_board
from game.ui.buttons import Button
from game.ui.cards import Card
from game.ui.layout import Layout

_TONES = {Status.UNIQUE: "teal", Status.NONE: "red"}


def _judge(puzzle: Puzzle, today: date, cancelled: ShouldStop) -> tuple[Verdict, Slot | None]:
    """The verdict and, if the puzzle is one of the game's own, where it belongs."""
    verdict = Verdict.reach(puzzle, after(SEARCH_SECONDS, cancelled))
    if not verdict.rating:
        return verdict, None
    return verdict, level_holding(code_of(puzzle)) or dated_holding(puzzle, today, cancelled)


class JudgingScene(Scene):
    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context)
        self.verdict: Verdict | None = None
        self._own_slot: Slot | None = None
        self.judge(puzzle)

    def judge(self, puzzle: Puzzle) -> None:
        self.puzzle, self.verdict, self._plays_when_judged = puzzle, None, False
        self.work("judging", partial(_judge, puzzle, self.context.today), self._counted)

    def _counted(self, job: Job[tuple[Verdict, Slot | None]]) -> None:
        self.verdict, self._own_slot = job.result()
        self.judged()

    def judged(self) -> None:
        if self._plays_when_judged:
            self.play()

    def play(self) -> None:
        """Pressed while the count is under way, it takes effect when the count is in."""
        self._plays_when_judged = self.verdict is None
        if self.verdict and self.verdict.is_playable:
            slot = self._own_slot or self.context.saves.slot_holding(code_of(self.puzzle))
            self.go(Start(slot) if slot else Play(self.verdict.attempt()), replace=True)

    def place_puzzle(
        self, ui: Layout, room: FRect, typing: Line | None = None, shows_differences: bool = True
    ) -> Geometry:
        differing = self.verdict.found.differing if self.verdict and shows_differences else []
        page = Page("", (), dict.fromkeys(differing, Ghost(Mark.OPEN)))
        return place_board(
            ui,
            room,
            Look(
                self.puzzle,
                Position.of(self.puzzle.blank),
                self.context.settings,
                page,
                typing=typing,
            ),
        )

    def verdict_card(self, notice: str = "") -> Card:
        verdict = self.verdict
        if not verdict:
            return Card(
                "Checking",
                "cursor",
                "Counting its solutions, for ten seconds at most.",
                [Button("Play", "G", self.play), Button("Cancel", "Esc", self.back)],
            )
        label = "Play" if verdict.rating or not verdict.is_playable else "Play anyway"
        play = Button(label, "G", self.play if verdict.is_playable else None, "strong")
        return Card(
            verdict.headline,
            _TONES.get(verdict.found.status, "hint"),
            f"{verdict.details} {notice}".strip(),
            [play],
        )
