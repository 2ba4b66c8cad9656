"""One lesson: the idea, the player's own move, and then practice without end."""

from functools import partial

from engine.generation.kinds import GenerationError
from engine.generation.rng import Rng
from engine.reasoning.steps import Step
from game.model.dailies import dailies_of
from game.model.exercise import Exercise, Stage, drill_stage
from game.model.explain import Page, sentence
from game.model.lessons import LESSONS
from game.model.position import Position
from game.model.practice import RULES, Drill, find_drill
from game.scenes.common.board_scene import BoardScene
from game.scenes.common.context import Context
from game.scenes.common.routes import Start, Study
from game.scenes.common.walk import Walk
from game.system.jobs import Job
from game.ui.board.geometry import areas_of
from game.ui.buttons import Button
from game.ui.cards import Card, place_card
from game.ui.keys import Action
from game.ui.layout import Layout
from game.ui.pages import header, is_snug


class LessonScene(BoardScene):
    def __init__(self, context: Context, lesson_id: str, practice: bool) -> None:
        self._lesson = LESSONS[lesson_id]
        self._stages, self._place = self._lesson.stages(), 0
        self._exercise = Exercise(self._stages[0])
        super().__init__(context, self._exercise.attempt)
        self.title = self._lesson.title
        self._objection: Page | None = None
        self._answer: Walk | None = None
        self._drills_done = 0
        self._next_drill: Drill | None = None
        self._is_practising = self._awaits_drill = False
        self._find_drill()
        if practice:
            self._practise()

    @property
    def takes_marks(self) -> bool:
        return bool(self._exercise.stage.goals) and not (
            self._exercise.reached or self._awaits_drill
        )

    def _begin(self, stage: Stage, carries_on: bool = False) -> None:
        self._exercise = Exercise(stage, self.pen.attempt.marks if carries_on else None)
        if carries_on:
            self.pen.attempt = self._exercise.attempt
        else:
            self.wants_fade = stage.puzzle != self.pen.attempt.puzzle
            self.take_up(self._exercise.attempt)
        self._objection = self._answer = None
        self.interaction.focus = ""

    def _turn(self, stages: int) -> None:
        self._place += stages
        self._begin(self._stages[self._place])

    def _find_drill(self) -> None:
        self.work(
            "drill",
            partial(find_drill, self._lesson.id, Rng(self.context.new_seed())),
            self._found_drill,
        )

    def _found_drill(self, job: Job[Drill]) -> None:
        try:
            self._next_drill = job.result()
        except GenerationError:
            self._find_drill()
        if self._awaits_drill:
            self._practise()

    def _practise(self) -> None:
        self._is_practising, self._awaits_drill = True, self._next_drill is None
        if self._next_drill:
            self._begin(drill_stage(self._next_drill, is_guided=False))
            self._next_drill = None
            self._find_drill()

    def moved(self) -> None:
        self._answer, self._objection = None, self._exercise.judge()
        if self._objection:
            self.context.sound("broken")
        # The stages of the first lesson are all on one board, and one move can finish several.
        while (
            self._exercise.reached
            and not self._is_practising
            and self._place < len(self._stages) - 1
        ):
            self._place += 1
            self._begin(self._stages[self._place], carries_on=True)
        if self._exercise.reached:
            self.context.sound("met")
            self._drills_done += self._is_practising
            if not self._is_practising:
                self.context.saves.set_value(self._lesson.key, True)

    def build(self, ui: Layout) -> None:
        number = list(LESSONS).index(self._lesson.id) + 1
        where = (
            f"Practice · {self._drills_done} done"
            if self._is_practising
            else f"Lesson {number} of {len(LESSONS)}"
        )
        body = header(ui, self._lesson.title, where, self.back)
        goals, pen = self._exercise.stage.goals, self.pen
        tools = [Button("Show me", Action.HINT, self._show_answer)]
        if self._lesson.id.startswith("try_"):
            tools[:0] = [
                Button("Trial", Action.TRIAL, self._toggle_trial).lit(pen.in_pencil),
                Button(
                    "Discard",
                    Action.DISCARD,
                    pen.discard_pencil if pen.position.has_pencil else None,
                ),
            ]
        areas = areas_of(body, len(tools) + 2, is_snug(ui))
        page, card = self._teaching()
        if not self._awaits_drill:
            self.place_board(
                ui, areas.board, page, Position.of(pen.position.marks) if self._answer else None
            )
            if goals:
                self.place_toolbar(ui, areas.toolbar, tools)
        place_card(ui, areas.side, card)
        if not self.takes_marks:
            ui.first_focus = next((b.label for b in card.buttons if b.style == "strong"), "")

    def _toggle_trial(self) -> None:
        self.pen.in_pencil = not self.pen.in_pencil

    def _show_answer(self) -> None:
        self._answer = Walk(self._exercise.answer())

    def _teaching(self) -> tuple[Page, Card]:
        stage = self._exercise.stage
        corner = "" if self._is_practising else f"{self._place + 1}/{len(self._stages)}"
        if self._awaits_drill:
            return stage.page, Card("Practice", "cursor", "Finding a position…")
        if not stage.goals:
            previous = Button(
                "Previous", Action.PREVIOUS, partial(self._turn, -1) if self._place else None
            )
            offered = [previous, Button("Next", Action.NEXT, partial(self._turn, 1), "strong")]
            if not self._place:
                offered[0] = Button("Practise", "P", self._practise)
            return stage.page, Card(
                "Example" if self._place else "The idea",
                "hint",
                stage.page.text,
                offered,
                corner=corner,
                siblings=[each.page.text for each in self._stages],
            )
        if goal := self._exercise.reached:
            why = (
                sentence(stage.puzzle, goal)
                if isinstance(goal, Step)
                else (
                    "That is the whole game. Every puzzle can be reasoned out, "
                    "and Hint shows you how."
                )
            )
            lines = (goal.line,) if isinstance(goal, Step) and goal.line else ()
            return Page(why, lines, {}), Card("Well done", "teal", why, self._onward())
        if walk := self._answer:
            return walk.page, Card(
                "Like this",
                "hint",
                walk.page.text,
                walk.buttons,
                corner=walk.corner,
                siblings=walk.texts,
            )
        if self._objection:
            return self._objection, Card("Not quite", "red", self._objection.text, corner=corner)
        return stage.page, Card(
            "Practice" if self._is_practising else "Your turn",
            "cursor",
            stage.page.text,
            corner=corner,
        )

    def _onward(self) -> list[Button]:
        later = list(LESSONS)[list(LESSONS).index(self._lesson.id) + 1 :]
        offered = [Button("Another" if self._is_practising else "Practise", "P", self._practise)]
        if later:
            offered.insert(
                self._is_practising,
                Button("Next lesson", Action.NEXT, self.link(Study(later[0]), replace=True)),
            )
        if self._lesson.id == RULES and not self._is_practising:
            offered.append(
                Button(
                    "Today's puzzle",
                    "G",
                    self.link(Start(dailies_of(self.context.today)[0]), replace=True),
                )
            )
        return [offered[0]._replace(style="strong"), *offered[1:]]
