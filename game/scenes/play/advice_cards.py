"""This module makes the card that shows each kind of advice from Hint and Check."""

from functools import partial

from engine.reasoning.hints import Reveal, WrongMark
from engine.reasoning.steps import Step
from engine.rules.puzzle import Mark
from game.play.commands import Rewind
from game.scenes.board.control import BoardControl
from game.scenes.board.tools import lesson_button
from game.scenes.common.scene import Scene
from game.scenes.play import adviser as kinds
from game.scenes.play.adviser import Advice, Adviser
from game.text.formats import sentences
from game.text.hints.slides import hint_title
from game.text.messages import say, say_count
from game.text.puzzles.broken import why_broken
from game.ui.input.actions import Action
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.panels import card


class AdviceCards:
    def __init__(self, scene: Scene, control: BoardControl, adviser: Adviser) -> None:
        self._scene, self._control, self._adviser = scene, control, adviser

    def card(self, advice: Advice) -> Node:
        match advice:
            case kinds.Searching():
                text = say("Looking for the next step…")
                return card(say("Hint"), Ink.CURSOR, text, [self._close()])
            case kinds.NoHint():
                text = say(
                    "The search found no solution in ten seconds, "
                    "so it has no step that it can vouch for."
                )
                return card(say("No hint"), Ink.CURSOR, text, [self._close()])
            case kinds.Nudged(slide=slide):
                buttons = [self._go_on(say("Tell me")), self._close()]
                return card(say("Nudge"), Ink.CURSOR, slide.text, buttons)
            case kinds.Explained():
                return self._explained(advice)
            case kinds.Checked():
                return self._checked(advice)
            case kinds.Compared():
                return self._compared(advice)

    def _close(self) -> Button:
        return action_button(say("Close"), Action.BACK, self._adviser.dismiss, id="close")

    def _go_on(self, text: str) -> Button:
        hint = self._adviser.hint
        return action_button(text, Action.HINT, hint, face=Face.CURSOR, id="apply")

    @property
    def _trial_note(self) -> str:
        has_trial = self._control.mode.attempt.position.has_trial
        return say("Your trial marks are set aside meanwhile.") if has_trial else ""

    def _explained(self, advice: kinds.Explained) -> Node:
        hint, show = advice.hint, advice.slideshow
        verbs = {Reveal: say("Reveal"), WrongMark: say("Clear it")}
        book = lesson_button(self._scene, hint.technique.id) if isinstance(hint, Step) else None
        ink = Ink.BROKEN if isinstance(hint, WrongMark) else Ink.CURSOR
        opening = sentences(show.slides[0].text, self._trial_note)
        buttons = [self._go_on(verbs.get(type(hint), say("Apply"))), self._close()]
        return show.card(hint_title(hint), ink, opening, buttons, book, "card")

    def _checked(self, advice: kinds.Checked) -> Node:
        attempt, compare = self._control.mode.attempt, None
        if attempt.solution and any(attempt.marks):
            compare = action_button(
                say("Compare (a hint)"),
                Action.COMPARE,
                partial(self._adviser.compare, attempt.solution),
            )
        if broken := advice.broken:
            title = say_count("{count} sum is broken", "{count} sums are broken", len(broken))
            text = "\n".join(why_broken(line, state) for line, state in broken.items())
        else:
            title, left = say("No sum is broken"), attempt.marks.count(Mark.OPEN)
            text = say_count("{count} cell is still open.", "{count} cells are still open.", left)
            if compare:
                text = sentences(text, say("A mark can be wrong and break nothing yet."))
        ink = Ink.BROKEN if broken else Ink.CURSOR
        return card(title, ink, sentences(text, self._trial_note), [compare, self._close()])

    def _compared(self, advice: kinds.Compared) -> Node:
        if not advice.wrong:
            text = say("Every mark agrees with the solution.")
            return card(say("No wrong marks"), Ink.MET, text, [self._close()])
        show = None if advice.is_shown else partial(self._adviser.compare, advice.solution, True)
        rewind = self._control.command(Rewind(advice.solution))
        return card(
            say_count("{count} wrong mark", "{count} wrong marks", len(advice.wrong)),
            Ink.BROKEN,
            say("Rewind takes the board back to just before your first mistake."),
            [
                action_button(say("Show wrong marks"), Action.COMPARE, show, id="show_wrong"),
                action_button(say("Rewind"), Action.REWIND, rewind),
                self._close(),
            ],
        )
