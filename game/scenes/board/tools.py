"""These functions make the buttons that act on a board, such as Undo and Trial."""

from functools import partial

from engine.rules.puzzle import Mark
from game.play.commands import DiscardTrial, KeepTrial, Redo, Undo
from game.scenes.board.control import BoardControl
from game.scenes.common.context import Context
from game.scenes.common.routes import Study
from game.scenes.common.scene import Scene
from game.text.messages import say, translatable_as
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.theme import Face
from game.ui.tree.node import Callback
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.pages import icon_button


def mark_switch(control: BoardControl) -> list[Button]:
    hand = control.hand
    kinds = (
        (Mark.SHADED, say(translatable_as("tool", "Shade")), Glyph.SQUARE),
        (Mark.CROSSED, say(translatable_as("tool", "Cross")), Glyph.CROSS),
    )
    return [
        Button(
            text,
            glyph,
            Face.GOLD if mark is hand.mark else Face.PLAIN,
            is_selected=mark is hand.mark,
            action=None if mark is hand.mark else Action.SWITCH_MARK,
            on_press=partial(hand.select, mark),
            id=f"mark/{mark.name.lower()}",
        )
        for mark, text, glyph in kinds
    ]


def undo_and_redo(control: BoardControl) -> list[Button]:
    history = control.mode.attempt.history
    undo = control.command(Undo()) if history.can_undo else None
    redo = control.command(Redo()) if history.can_redo else None
    return [
        action_button(say("Undo"), Action.UNDO, undo, Glyph.UNDO),
        action_button(say("Redo"), Action.REDO, redo, Glyph.REDO),
    ]


def trial_switch(control: BoardControl, on_press: Callback) -> Button:
    button = action_button(
        say("Trial"), Action.TRIAL, on_press, Glyph.PENCIL, is_selected=control.hand.in_trial
    )
    button.face = Face.ARCADE if control.hand.in_trial else Face.PLAIN
    return button


def keep_button(control: BoardControl) -> Button:
    keep = control.command(KeepTrial()) if control.mode.attempt.position.has_trial else None
    return action_button(say("Keep"), Action.KEEP, keep)


def discard_button(control: BoardControl) -> Button:
    def discard() -> None:
        control.run(DiscardTrial())
        control.hand.in_trial = False

    has_any = control.hand.in_trial or control.mode.attempt.position.has_trial
    on_press = discard if has_any else None
    return action_button(say("Discard"), Action.DISCARD, on_press)


def ways_switch(context: Context) -> Button:
    is_on = context.settings.show_ways
    toggle = partial(context.saves.change_setting, "show_ways", not is_on)
    return action_button(say("Ways"), Action.WAYS, toggle, Glyph.WAYS, is_selected=is_on)


def lesson_button(scene: Scene, lesson_id: str) -> Button:
    study = scene.going_to(Study(lesson_id))
    return icon_button("lesson", say("Lesson"), Glyph.BOOK, Action.LESSON, study)
