"""A run's rules, its charms and its guardian decide which tools and aids its board has."""

from functools import partial

from msgspec.structs import replace

from engine.reasoning.techniques import Tier
from game.modes.arcade.run import Run
from game.modes.expedition.expedition import Expedition
from game.modes.expedition.trail import Guardian
from game.scenes.board import tools
from game.scenes.board.control import BoardControl
from game.scenes.board.ways import WaysPanel
from game.scenes.common.scene import Scene
from game.text.messages import say
from game.ui.audio.sounds import Sound
from game.ui.board.state import NO_SLIDE, BoardState
from game.ui.effects.board import animate
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button


class RunTools:
    def __init__(self, scene: Scene, run: Run, control: BoardControl) -> None:
        self._scene, self._run, self._control = scene, run, control
        self.ways = WaysPanel(scene, control)

    @property
    def _has_ways(self) -> bool:
        return self._run.rules.allows_undo and not self._run.bare_sums

    @property
    def _shows_ways(self) -> bool:
        return self._has_ways and self._scene.context.settings.show_ways

    def ways_panel(self, takes_marks: bool) -> Node | None:
        """Between boards the panel is empty but keeps its room, so that nothing else moves."""
        if not self._shows_ways:
            return None
        return self.ways.view(NO_SLIDE, is_live=True) if takes_marks else Node()

    def shown_on(self, state: BoardState) -> BoardState:
        """Return the state with a way previewed, or with what the guardian hides taken out."""
        if bare_sums := self._run.bare_sums:
            settings = state.settings._replace(show_needs=False)
            return replace(state, settings=settings, bare_sums=bare_sums)
        return self.ways.shown_on(state) if self._shows_ways and self._run.is_live else state

    def actions(self) -> dict[Action, Callback]:
        to_ways = {Action.CHOOSE_WAY: self._go_to_ways} if self._has_ways else {}
        return {**self._control.actions(), **to_ways}

    def _go_to_ways(self) -> None:
        self._control.lift()
        self._scene.context.saves.change_setting("show_ways", True)
        self.ways.take_focus()

    def _take_hint(self, run: Expedition) -> None:
        scene = self._scene
        self._control.lift()
        events = run.take_hint()
        scene.context.speaker.play(Sound.HINT)
        animate(events, run.attempt.puzzle, scene.motion, scene.effects)
        scene.publish(events)

    def buttons(self, takes_marks: bool) -> list[Button]:
        run, control, context = self._run, self._control, self._scene.context
        shade, cross = tools.mark_switch(control)
        if run.guardian is Guardian.SPHINX:
            cross.on_press = None
        if not run.rules.allows_undo:
            return [shade, cross]
        aids = tools.undo_and_redo(control)
        # An Expedition's gentler boards need no trial, and its screen is full enough without.
        is_gentle = run.rules.depth and run.attempt.difficulty < Tier.HARD
        is_in_use = control.hand.in_trial or run.attempt.position.has_trial
        if is_in_use or (context.settings.trial_marks and not is_gentle):
            trial = tools.trial_switch(control, control.hand.toggle_trial)
            aids += [trial, tools.keep_button(control), tools.discard_button(control)]
        if self._has_ways:
            aids.append(tools.ways_switch(context))
        if isinstance(run, Expedition) and run.has_hint:
            hint = partial(self._take_hint, run)
            aids.append(action_button(say("Hint"), Action.HINT, hint, Glyph.BULB))
        for button in aids:
            button.on_press = button.on_press if takes_marks else None
        return [shade, cross, *aids]
