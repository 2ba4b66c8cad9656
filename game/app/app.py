"""This module plays one turn: it lets time pass, passes input on, and changes scene if asked."""

from collections.abc import Sequence

import pygame

from game.app.display import Display
from game.app.herald import Herald
from game.app.router import Router
from game.app.stack import Stack
from game.progress.placement import PLACEMENT_KEYS
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.system.jobs import ahead_of_jobs
from game.text.formats import dotted
from game.text.messages import language, set_language
from game.text.modes.attempts import GAME
from game.ui.input import inputs
from game.ui.input.devices import Devices
from game.ui.input.inputs import Input, Signal
from game.ui.screen_reader.bridge import ReaderBridge
from game.ui.screen_reader.reader import ScreenReader
from game.ui.tree.layout import Layout
from game.ui.window import Window

# A longer gap between turns means that the computer slept, and that is not playing time.
LONGEST_TURN = 2.0
LEFT_ALONE_SECONDS = 60
_RESTING_SECONDS = 5
_UNSEEN_SECONDS = 0.2  # A passing scene is shown only if it stays longer.


class App:
    """This joins the window, the scenes and the devices. The loop calls `turn` and `draw`."""

    def __init__(
        self,
        window: Window,
        context: Context,
        now: float,
        first: routes.Route | None = None,
        bridge: ReaderBridge | None = None,
    ) -> None:
        self.window, self.context = window, context
        context.now = self._input_at = self._arrived_at = now
        set_language(context.language)
        self.stack, self.display = Stack(context, first), Display(window, context)
        self._devices, self.reader = Devices(), ScreenReader(bridge or ReaderBridge())
        self._router = Router(self.stack, self.display, self.reader, self._devices, window)
        self._placement, self._wall_time = window.placement, context.wall_clock()
        self._herald = Herald(context)
        self._shown: tuple[Scene, int] | None = None  # The number is its depth in the stack.

    @property
    def scene(self) -> Scene:
        return self.stack.top

    @property
    def layout(self) -> Layout:
        return self.display.layout(self.scene)

    @property
    def is_resting(self) -> bool:
        """Tell whether the player has been still for a while, and the scene waits for nothing."""
        is_still = self.context.now - self._input_at > _RESTING_SECONDS
        return is_still and not self.scene.tasks.is_waiting

    @property
    def _is_too_brief_to_show(self) -> bool:
        """Tell whether the top scene is a passing one that may yet be gone before it is noticed."""
        return self.scene.is_passing and self.context.now - self._arrived_at < _UNSEEN_SECONDS

    def open_devices(self) -> None:
        """Start the gamepads, which the first frame need not wait for."""
        self._devices.pads.open()

    @ahead_of_jobs()
    def turn(self, events: Sequence[pygame.Event], now: float) -> None:
        """Advance the game to `now`, and act on the events that have come since the last turn."""
        self.window.follow(events, now)
        self._pass_time(now)
        for event in events:
            if event.type == pygame.KEYDOWN:  # An earlier event may have moved the focus.
                self._router.follow_focus()
            for each in self._devices.read(event, now, self.window.density):
                self._handle(each)
        for each in self._devices.repeats(now):
            self._handle(each)
        self._router.follow_focus()
        self._pass_on_events()
        self._remember_placement()
        self._look_after_saves()
        self._set_sound()
        self.window.set_title(dotted(GAME, self.scene.title))

    @ahead_of_jobs()
    def draw(self) -> bool:
        """Paint the top scene, and return whether anything on the window changed."""
        scene, depth = self.scene, len(self.stack.scenes)
        if self._is_too_brief_to_show:
            return False
        if self._shown and self._shown[0] is not scene:
            self.display.begin_push(-1 if depth < self._shown[1] else 1)
        self._shown = (scene, depth)
        return self.display.draw(scene)

    def close(self) -> None:
        try:
            self.scene.leave()
        finally:
            for scene in self.stack.scenes:
                scene.tasks.cancel_all()
            self.window.settle()
            self._remember_placement()
            self.context.saves.close()

    def _pass_time(self, now: float) -> None:
        context, display, wall_time = self.context, self.display, self.context.wall_clock()
        passed, context.now = now - context.now, now
        # On Linux and macOS the monotonic clock stands still in sleep, but the wall's does not.
        gap, self._wall_time = max(passed, (wall_time - self._wall_time).total_seconds()), wall_time
        motion = self.scene.motion
        motion.now, motion.is_reduced = now, context.settings.reduced_motion
        is_watched = context.has_focus and now - self._input_at < LEFT_ALONE_SECONDS
        display.is_ambient_running = is_watched and not motion.is_reduced
        self.window.keep_awake(is_watched and context.uses_pad)
        if gap >= LONGEST_TURN:
            self._handle(Signal.WOKE)
            return
        if display.is_ambient_running:
            display.ambient_time += passed
        self.scene.tick(passed)
        if context.message and now > context.message.until:
            context.message = None
            display.forget_layout()
        self._run_tasks_and_exits(passed)

    def _pass_on_events(self) -> None:
        """Give the game's events of this turn to the awards, the pad and the screen reader."""
        if self._herald.follow(self.scene, self.context.events):
            self.display.forget_layout()
        events, self.context.events = self.context.events, []
        if self.context.uses_pad and self.context.settings.rumble:
            from game.ui.input.rumbles import rumble_for  # The launch need not wait for this.

            if rumble := rumble_for(events):
                self._devices.pads.rumble(rumble)
        self.reader.catch_up()
        if (narrator := self.reader.narrator) and not self._is_too_brief_to_show:
            narrator.follow(self.layout, self.scene.focus, self.scene.title, events)
            narrator.report_window(self.window.on_desktop, self.context.has_focus)

    def _look_after_saves(self) -> None:
        saves = self.context.saves
        saves.upkeep(self.context.now)
        for notice in saves.take_notices():
            self.context.tell(notice.text, is_bad=True, stays=True)
            self.display.forget_layout()

    def _set_sound(self) -> None:
        speaker, settings = self.context.speaker, self.context.settings
        level = 0 if settings.mute else 0.01
        speaker.set_volumes(settings.volume * level, settings.music_volume * level)
        speaker.set_focus(self.context.has_focus)
        if not self.scene.is_passing:
            speaker.set_music(*self.scene.music)

    def _remember_placement(self) -> None:
        """Save each change to the window as it happens, so that even a kill forgets none."""
        before, self._placement = self._placement, self.window.placement
        for key, old, new in zip(PLACEMENT_KEYS, before, self._placement, strict=True):
            if new != old:
                self.context.saves.remember(key, new)
                self.display.forget_layout()

    def _run_tasks_and_exits(self, passed: float = 0) -> None:
        """Run the scene's tasks, and go wherever it has asked to."""
        context = self.context
        if context.language != language():  # Settings, a restore or another copy changed it.
            set_language(context.language)
            self.display.forget_layout()
        if self.scene.tasks.run_due(passed):
            self.display.forget_layout()
        while exit_ := self.scene.exit:
            self.stack.follow(exit_)
            self.scene.tasks.run_due()
            self._arrived_at = context.now
            self.display.forget_layout()
            message = context.message
            if message and not (message.stays or message.since == context.now):
                context.message = None
        for asked in self._router.take_held_keys():
            self._handle(asked)

    def _handle(self, event: Input) -> None:
        scene, context = self.scene, self.context
        if not isinstance(event, Signal):
            self._input_at = context.now
        if isinstance(event, inputs.PointerMoved):
            if scene.pointer.move(self.layout, event.at):
                self.display.forget_layout()
        else:
            self._router.route(event)
            self.display.forget_layout()
        self._run_tasks_and_exits()
