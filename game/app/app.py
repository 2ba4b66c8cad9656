"""One turn of the game: let time pass, pass input on, and follow the scene where it goes."""

from collections.abc import Sequence

import pygame

from game.app.display import Display
from game.app.router import Router
from game.app.stack import Stack
from game.progress.placement import PLACEMENT_KEYS
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.text.attempts import GAME
from game.text.formats import dotted
from game.text.messages import language, speak
from game.ui.input import inputs
from game.ui.input.devices import Devices
from game.ui.input.inputs import Input, Signal
from game.ui.input.rumbles import rumble_for
from game.ui.screen_reader.link import Link
from game.ui.screen_reader.reader import ScreenReader
from game.ui.tree.layout import Layout
from game.ui.window import Window

# A longer gap between turns means that the computer slept, and that is not playing time.
LONGEST_TURN = 2.0
LEFT_ALONE_SECONDS = 60
_UNSEEN_SECONDS = 0.2  # a passing scene is shown only if it stays longer


class App:
    def __init__(
        self,
        window: Window,
        context: Context,
        now: float,
        first: routes.Route | None = None,
        link: Link | None = None,
    ) -> None:
        self.window, self.context = window, context
        context.now = self._input_at = self._arrived_at = now
        speak(context.language)
        self.stack, self.display = Stack(context, first), Display(window, context)
        self._devices, self.reader = Devices(), ScreenReader(link or Link())
        self._router = Router(self.stack, self.display, self.reader, self._devices, window)
        self._placement, self._wall_time = window.placement, context.wall_clock()
        self._shown: tuple[Scene, int] | None = None  # and how deep in the stack it was

    @property
    def scene(self) -> Scene:
        return self.stack.top

    @property
    def layout(self) -> Layout:
        return self.display.layout(self.scene)

    @property
    def _is_unseen(self) -> bool:
        return self.scene.is_passing and self.context.now - self._arrived_at < _UNSEEN_SECONDS

    def open_devices(self) -> None:
        """What the first frame need not wait for."""
        self._devices.pads.open()

    def turn(self, events: Sequence[pygame.Event], now: float) -> None:
        self.window.follow(events, now)
        self._pass_time(now)
        for event in events:
            for each in self._devices.read(event, now, self.window.density):
                self._handle(each)
        for each in self._devices.repeats(now):
            self._handle(each)
        self._pass_on_events()
        self._remember_placement()
        self._look_after_saves()
        self._set_sound()
        self.window.set_title(dotted(GAME, self.scene.title))

    def draw(self) -> bool:
        scene, depth = self.scene, len(self.stack.scenes)
        if self._is_unseen:
            return False
        if self._shown and self._shown[0] is not scene:
            self.display.move_on(-1 if depth < self._shown[1] else 1)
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
        self.window.keep_awake(is_watched and display.lettering is not None)
        if gap >= LONGEST_TURN:
            self._handle(Signal.WOKE)
            return
        if display.is_ambient_running:
            display.ambient_time += passed
        self.scene.tick(passed)
        if context.message and now > context.message.until:
            context.message = None
            display.forget_layout()
        self._follow(passed)

    def _pass_on_events(self) -> None:
        events, self.context.events = self.context.events, []
        may_rumble = self.display.lettering and self.context.settings.rumble
        if may_rumble and (rumble := rumble_for(events)):
            self._devices.pads.rumble(rumble)
        self.reader.catch_up()
        if (narrator := self.reader.narrator) and not self._is_unseen:
            narrator.follow(self.layout, self.scene.focus, self.scene.title, events)
            narrator.place(self.window.on_desktop, self.context.has_focus)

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

    def _follow(self, passed: float = 0) -> None:
        """Run the scene's tasks, and go wherever it has asked to."""
        context = self.context
        if context.language != language():  # chosen just now, or by another copy or a restore
            speak(context.language)
            self.display.forget_layout()
        if self.scene.tasks.run_due(passed):
            self.display.forget_layout()
        while exit_ := self.scene.exit:
            self.stack.take(exit_)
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
        self._follow()
