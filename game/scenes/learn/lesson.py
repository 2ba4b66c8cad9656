"""This scene teaches one lesson: the idea, the player's own move, and then endless practice."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.generation.rng import Rng
from engine.reasoning.where_to_try import ways_left
from game.modes.dailies import dailies_of
from game.modes.lessons.course import lesson_after
from game.modes.lessons.drills import RULES, Drill, find_drill
from game.modes.lessons.events import GoalReached
from game.modes.lessons.lesson import Lesson, Phase
from game.modes.progress_events import LessonPassed, events_of_lesson
from game.play.events import Event
from game.progress.progress import lesson_key
from game.scenes.board import tools
from game.scenes.board.control import BoardControl
from game.scenes.board.page import BoardPage
from game.scenes.board.slideshow import page_count
from game.scenes.board.ways import WaysPanel
from game.scenes.common.context import Context
from game.scenes.common.routes import Start, Study
from game.scenes.common.scene import Scene
from game.scenes.common.waiting import waiting_view
from game.text.hints.slides import Slide
from game.text.messages import say
from game.text.modes.lessons import (
    lesson_heading,
    lesson_pages,
    lesson_slide,
    lesson_subtitle,
    lesson_title,
)
from game.ui.audio.sounds import Music, Sound
from game.ui.board.state import BoardState
from game.ui.effects.particles import FESTIVE, Sparks
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.panels import card, counter

_INKS = {Phase.REFUSED: Ink.BROKEN, Phase.PROVED: Ink.MET, Phase.TASK: Ink.GOLD}
_DRILL, _DEAF_AFTER_GOAL = "drill", 0.5


class LessonScene(Scene):
    def __init__(self, context: Context, lesson_id: str, practice: bool) -> None:
        super().__init__(context)
        self.lesson = Lesson(lesson_id)
        self.control = BoardControl(self, self.lesson)
        self._ways = WaysPanel(self, self.control)
        self._change(self.lesson.practise if practice else lambda: None)

    @property
    def title(self) -> str:
        return lesson_title(self.lesson.id)

    @property
    def music(self) -> tuple[Music | None, int]:
        return Music.LANTERNS if self.context.settings.board_music else None, 1

    @property
    def seconds_unchanged(self) -> float:
        return 0.1 if self._shows_ways and self._ways.is_waiting else 1

    @property
    def _shows_ways(self) -> bool:
        return self.lesson.allows_trials and self.context.settings.show_ways

    def leave(self) -> None:
        self.control.lift()

    def tick(self, seconds: float) -> None:
        self._ways.tick(seconds)

    def _change(self, step: Callback = lambda: None) -> None:
        """Take a step of the lesson, deal any new position, and keep another in reserve."""
        exercise = self.lesson.exercise
        step()
        if self.lesson.exercise is not exercise:
            self.control.deal()
            self.focus.reset()
        if self.lesson.wants_drill and not self.tasks.is_running(_DRILL):
            find = partial(find_drill, self.lesson.id, Rng(self.context.new_seed()))
            self.tasks.start(_DRILL, find, self._found, lambda _: self._change())

    def _found(self, drill: Drill) -> None:
        self._change(partial(self.lesson.supply, drill))

    def hear(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, GoalReached):
                self.control.lift()
                self.focus.reset()
                self.deaf_until = self.context.now + _DEAF_AFTER_GOAL
            elif isinstance(event, LessonPassed):
                self.context.saves.remember(lesson_key(event.lesson_id), True)
                self.effects.add(Sparks("card", FESTIVE, count=26, reach=70, seconds=0.8))
                if not self.lesson.attempt.is_solved:  # A solved board has a sound of its own.
                    self.context.speaker.play(Sound.STAR)
        self.publish(events_of_lesson(self.lesson.id, events))

    def view(self, shape: Shape) -> Node:
        lesson, control = self.lesson, self.control
        if lesson.phase is Phase.WAITING:
            return waiting_view(say("Finding a position…"), self.back)
        slide = lesson_slide(lesson, self.context.uses_pad)
        is_live = lesson.takes_marks and not lesson.has_pages
        ways = self._ways.view(slide, is_live) if self._shows_ways else None
        actions = control.actions() if lesson.takes_marks else {}
        if self._shows_ways and is_live:
            actions[Action.CHOOSE_WAY] = partial(self._ways.take_focus, slide)
        show_me = action_button(say("Show me"), Action.HINT, lesson.show_answer, Glyph.BULB)
        return BoardPage(
            self.title,
            lesson_subtitle(lesson),
            self.back,
            control.view(self._board_state(slide), lesson.takes_marks),
            marks=tools.mark_switch(control),
            tools=self._tools(),
            main_tool=show_me,
            shows_tools=lesson.takes_marks,
            card=None if self._ways.needs_all_room(shape) else self._card(slide),
            aside=ways,
            actions=actions,
        ).view(shape)

    def _board_state(self, slide: Slide) -> BoardState:
        lesson, state = self.lesson, self.control.state
        if lesson.has_pages:
            state = replace(state, position=state.position.without_trial())
        if lesson.shows_way_counts:
            marks = slide.marks or state.position.shown
            state = replace(state, way_counts=ways_left(state.puzzle, marks))
        state = replace(state, slide=slide)
        return self._ways.shown_on(state) if self._shows_ways else state

    def _tools(self) -> list[Button]:
        buttons = tools.undo_and_redo(self.control)
        if self.lesson.allows_trials:
            trial = tools.trial_switch(self.control, self.control.hand.toggle_trial)
            buttons += [trial, tools.ways_switch(self.context)]
        return buttons

    def _card(self, slide: Slide) -> Node:
        lesson = self.lesson
        pages = lesson_pages(lesson) if lesson.has_pages else []
        buttons = self._buttons()
        if buttons and not lesson.takes_marks:
            main = buttons[-1] if lesson.has_pages else buttons[0]
            main.face, main.is_default = Face.CURSOR if lesson.has_pages else Face.MET, True
        return card(
            lesson_heading(lesson),
            _INKS.get(lesson.phase, Ink.CURSOR),
            slide.text,
            buttons,
            corner=counter(page_count(lesson.page + 1, len(pages))) if len(pages) > 1 else None,
            room_for=[page.text for page in pages],
        )

    def _buttons(self) -> list[Button]:
        lesson = self.lesson
        again = say("Another") if lesson.is_practising else say("Practise")
        practise = self._button(again, Action.PRACTISE, lesson.practise)
        match lesson.phase:
            case Phase.IDEA:
                return [practise, self._turner(say("Next"), Action.NEXT, 1)]
            case Phase.EXAMPLE | Phase.ANSWER if lesson.can_turn(1) or lesson.can_turn(-1):
                previous = self._turner(say("Previous"), Action.PREVIOUS, -1)
                return [previous, self._turner(say("Next"), Action.NEXT, 1)]
            case Phase.HELPED:
                return [self._button(say("Try another"), Action.NEXT, lesson.try_another)]
            case Phase.PROVED:
                onward = self._what_next()
                return [practise, *onward] if lesson.is_practising else [*onward, practise]
        if lesson.attempt.position.has_trial:
            return [tools.keep_button(self.control), tools.discard_button(self.control)]
        return []

    def _button(self, text: str, action: Action, step: Callback | None) -> Button:
        on_press = partial(self._change, step) if step else None
        return action_button(text, action, on_press)

    def _turner(self, text: str, action: Action, by: int) -> Button:
        lesson = self.lesson
        return self._button(text, action, partial(lesson.turn, by) if lesson.can_turn(by) else None)

    def _what_next(self) -> list[Button]:
        buttons = []
        if following := lesson_after(self.lesson.id):
            study = self.going_to(Study(following), replace=True)
            buttons.append(action_button(say("Next lesson"), Action.NEXT, study))
        if self.lesson.id == RULES and not self.lesson.is_practising:
            play = self.going_to(Start(dailies_of(self.context.today)[0]), replace=True)
            buttons.append(action_button(say("Today's puzzle"), Action.GO, play))
        return buttons
