"""One turn of the game: take input, let time pass, and draw if anything changed."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

import pygame

from engine.formats.fields import ReadError
from game.app.stack import Stack
from game.app.stage import Stage
from game.scenes.common.context import Context
from game.scenes.common.routes import BackUp, Choose, Help, Preview, Route
from game.services.backups import SUFFIX
from game.services.upkeep import Upkeep
from game.system.contents import read_file
from game.text.reading import fault_text
from game.ui.input import (
    NOWHERE,
    Dropped,
    Input,
    InputReader,
    Key,
    Move,
    Press,
    Release,
    Signal,
    Wheel,
)
from game.ui.keys import Action
from game.ui.window import Window

WINDOW_SIZE = "window/size"
# A longer gap between turns means that the computer slept, and that is not playing time.
LONGEST_TURN = 2.0


class App:
    def __init__(
        self, window: Window, context: Context, now: float, first: Route | None = None
    ) -> None:
        self.window, self.context = window, context
        context.now = now
        self.stack, self.stage = Stack(context, first), Stage(window, context)
        self.is_running = True
        self._reader, self._upkeep = InputReader(), Upkeep(context.saves)
        self._shows_focus = self._must_draw = True
        self._held_keys: list[Key] = []
        self._drawn: object = None
        self._size = window.size

    def turn(self, events: Iterable[pygame.Event], now: float) -> None:
        context = self.context
        passed, context.now = now - context.now, now
        if passed < LONGEST_TURN:
            self.stack.top.update(passed)
        else:
            self._handle(Signal.WOKE)
        self._follow()
        for event in events:
            for each in self._reader.read(event, now, self.stage.zoom):
                self._handle(each)
        for each in self._reader.repeats(now):
            self._handle(each)
        self._collect_reading()
        self._follow()
        self._upkeep.run(now)
        if notices := context.saves.file.notices:
            context.tell(notices.pop(), is_bad=True, stays=True)
        if context.message and now > context.message.until:
            context.message = None

    def draw(self) -> bool:
        """Returns whether there was anything new to draw."""
        scene = self.stack.top
        if scene.wants_fade:
            scene.wants_fade = False
            self.stage.begin_fade()
        message, is_fading = self.context.message, self.stage.is_fading
        moment = (self.stage.layout(scene), message, scene.is_moving, is_fading)
        has_changed = self._must_draw or is_fading or moment != self._drawn
        if not (has_changed or scene.is_moving):
            return False
        self._drawn, self._must_draw = moment, False
        self.stage.draw(scene, self._shows_focus, only_motion=not (has_changed or message))
        return True

    def close(self) -> None:
        try:
            self.stack.top.leave()
        finally:
            for scene in self.stack.scenes:
                scene.cancel()
            self._remember_size()
            self._upkeep.finish()

    def _remember_size(self) -> None:
        if not self.window.is_full_screen and self.window.size != self._size:
            self._size = self.window.size
            self.context.saves.set_value(WINDOW_SIZE, list(self._size))

    def _follow(self) -> None:
        while True:
            self.stack.top.collect_work()
            if not self.stack.follow():
                break
            self.stack.top.wants_fade = True
            self._remember_size()
            if (message := self.context.message) and not message.follows_player(self.context.now):
                self.context.message = None
        if self._held_keys and not self.stack.top.holds_input:
            held, self._held_keys = self._held_keys, []
            for key in held:
                self._handle(key)

    def _handle(self, event: Input) -> None:
        scene = self.stack.top
        if isinstance(event, Key) and scene.holds_input:
            self._held_keys.append(event)
            if event.name in Action.BACK.keys:
                self._held_keys.clear()
                scene.back()
                self._follow()
            return
        self.context.has_focus = event is not Signal.FOCUS_LOST and (
            self.context.has_focus or event is Signal.FOCUS_GAINED or isinstance(event, Key | Press)
        )
        if isinstance(event, Key | Press):
            self._shows_focus = isinstance(event, Key)
        if not self._dismisses_message(event) and not scene.intercept(
            event, self.stage.layout(scene)
        ):
            self._route(event)
        scene.settle()
        scene.is_stale |= not isinstance(event, Move)
        self._follow()

    def _dismisses_message(self, event: Input) -> bool:
        message = self.context.message
        is_on_it = isinstance(event, Press) and self.stage.message_rect.collidepoint(event.at)
        if dismissed := bool(message and (is_on_it or (message.is_bad and event == Key("Esc")))):
            self.context.message = None
        return dismissed

    def _route(self, event: Input) -> None:
        scene = self.stack.top
        if isinstance(event, Key):
            scene.settle()  # the key may have ended a drag, which changes what the buttons do
        ui, interaction = self.stage.layout(scene), scene.interaction
        match event:
            case Key(name, may_be_question_mark):
                if not interaction.key(ui, name):
                    self._everywhere_key("?" if may_be_question_mark else name)
            case Press(at, secondary) if not secondary:
                interaction.press(ui, at)
            case Move(at):
                hovered = interaction.hovered(ui)
                scene.is_stale |= interaction.move(at)
                self._must_draw |= interaction.hovered(ui) is not hovered
            case Release(at):
                interaction.release(ui, at)
            case Wheel(notches):
                interaction.wheel(ui, notches)
            case Dropped(text, is_file):
                self._dropped(text, is_file)
            case Signal.FOCUS_LOST:
                interaction.release(ui, NOWHERE)
            case Signal.QUIT:
                self.is_running = False

    def _everywhere_key(self, key: str) -> None:
        if key in Action.FULL_SCREEN.keys:
            self._remember_size()
            self.window.toggle_full_screen()
        elif key in Action.HELP.keys:
            self.stack.top.go(Help("Keys"))
        elif key in Action.PASTE.keys:
            self.context.paste()

    def _dropped(self, text: str, is_file: bool) -> None:
        if is_file and text.endswith(SUFFIX):
            self.stack.top.go(BackUp(Path(text)))
        else:
            self.context.read(partial(read_file, Path(text)) if is_file else lambda: text)

    def _collect_reading(self) -> None:
        context = self.context
        if (job := context.reading) and job.is_done():
            context.reading = None
            try:
                readings = job.result()
            except ReadError as error:
                context.tell(f"That did not open. {fault_text(error)}", is_bad=True)
            else:
                context.message = None
                self.stack.top.go(Preview(readings[0]) if len(readings) == 1 else Choose(readings))
