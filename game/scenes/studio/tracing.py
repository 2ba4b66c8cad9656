"""This screen makes a drawing from an image, which the player crops while watching the result."""

from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect

from engine.formats.fields import Cause, ReadError
from game.modes.studio.drawing import Drawing
from game.modes.studio.fitting import SIDES, areas_of
from game.scenes.common import routes
from game.scenes.common.choosing import Chooser
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.common.waiting import waiting_view
from game.system.contents import ImageData
from game.system.tracing import USUAL_SIZE, Original, Tracing
from game.text.formats import dotted, sentences
from game.text.messages import say, translatable
from game.text.puzzles.names import size_name
from game.text.puzzles.reading import fault_text
from game.text.studio import boards_text
from game.ui.input.actions import STEPS, Action
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face
from game.ui.studio.controls import DrawingView, size_steppers, stepper
from game.ui.studio.cropper import LEAST_SIDE, WHOLE, Cropper
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.choices import switch
from game.ui.widgets.pages import Emblem, empty_state, header, page
from game.ui.widgets.panels import Panel, button_grid
from game.ui.widgets.text import Text, Type, note

_FRAME_SIDES, _NUDGE = range(LEAST_SIDE, WHOLE.width + 1, LEAST_SIDE), 2


class TracingScene(Scene):
    wants_pictures = True
    name = translatable("From a picture")

    def __init__(self, context: Context, image: ImageData | None, is_offer: bool) -> None:
        super().__init__(context)
        self._is_offer, self._chooser = is_offer, Chooser(self)
        self._original: Original | None = None
        self._frame, self._size, self._is_exact = WHOLE, USUAL_SIZE, True
        if image:
            self.tasks.start("decoding", lambda _: Original(*image), self._decoded, self.give_up)

    def _decoded(self, original: Original) -> None:
        self._original, image = original, original.image
        self._traced = lru_cache(maxsize=1)(original.traced)
        self._surface = pygame.image.frombytes(image.tobytes(), image.size, "RGBA")

    def _tracing(self, original: Original) -> Tracing:
        if self._is_exact and original.pixel_art:
            return original.pixel_art
        left, top, right, bottom = (
            n / WHOLE.w for n in (*self._frame.topleft, *self._frame.bottomright)
        )
        return self._traced(self._size, (left, top, right, bottom))

    def _set_frame(self, frame: Rect) -> None:
        self._frame = frame.clamp(WHOLE)

    def _resize_frame(self, width: int, height: int) -> None:
        self._set_frame(Rect(0, 0, width, height).move_to(center=self._frame.center))

    def _read(self, path: Path | None) -> None:
        self.go(routes.Read(path, wants_pictures=True))

    def view(self, shape: Shape) -> Node:
        if self.tasks.is_running("decoding"):
            return waiting_view(say("Reading…"), self.back)
        if not (original := self._original):
            return self._invitation()
        width, colours = self._tracing(original)
        height, is_exact = len(colours) // width, self._is_exact and bool(original.pixel_art)
        draw = self.going_to(routes.Draw(Drawing.of(width, colours)), replace=True)
        use = Button(
            say("Use it"),
            face=Face.MET,
            action=Action.GO,
            on_press=draw,
            is_default=is_exact,
            id="use",
        )
        preview = DrawingView(width, colours, 0, grow=1, id="preview")
        pictures = [preview] if is_exact else [self._cropper(), preview]
        turn = partial(setattr, self, "_is_exact", not is_exact)
        controls = [
            switch("exact", say("Pixel art, cell for cell"), is_exact, turn)
            if original.pixel_art
            else None,
            None if is_exact else note(say("Frame the subject closely, so that it stays clear.")),
            None if is_exact else self._steppers(),
        ]
        offer = sentences(
            fault_text(ReadError(Cause.NO_DIAGRAM)), say("Or make a puzzle from it here.")
        )
        made = dotted(size_name(height, width), boards_text(len(areas_of(width, height))))
        stack = Column if shape.is_very_tall else Row
        parts = [
            header(self.title, made, self.back, use),
            Text(offer, Type.NOTE, align=Align.CENTRE, is_news=True, id="offer")
            if self._is_offer
            else None,
            stack(pictures, Space.LARGE, align=Align.STRETCH, grow=1),
            Panel(controls, Space.SMALL, Space.MEDIUM),
        ]
        return Column(parts, Space.MEDIUM, Space.LARGE, id="page")

    def _cropper(self) -> Node:
        nudges = {
            action: partial(self._set_frame, self._frame.move(across * _NUDGE, down * _NUDGE))
            for action, (down, across) in STEPS.items()
        }
        return Cropper(
            self._surface,
            self._frame,
            self._set_frame,
            on_press=partial(self.focus.move_to, "use"),
            actions=nudges,
            is_default=True,
            keeps_focus=True,
            grow=1,
            id="cropper",
        )

    def _steppers(self) -> Node:
        width, height = self._frame.size
        names = say("Width {share}%", share=width), say("Height {share}%", share=height)
        frame = size_steppers(names, (width, height), _FRAME_SIDES, self._resize_frame)
        cells, keys = say("Cells: {size}", size=self._size), (Action.ZOOM_OUT, Action.ZOOM_IN)
        size = stepper("size", cells, self._size, SIDES, keys, partial(setattr, self, "_size"))
        return Grid([*frame, size], Space.LARGE, across=3)

    def _invitation(self) -> Node:
        words = say(
            "Drop a PNG or a JPEG on this window, or paste one. "
            "Pixel art is taken cell for cell, and you crop a photograph."
        )
        paste = action_button(say("Paste"), Action.PASTE, partial(self._read, None))
        buttons = button_grid([self._chooser.open_button(self.title, self._read), paste])
        panel = Panel([empty_state(Emblem.TRAY, words), buttons])
        return page(header(self.title, "", self.back), [panel], Width.DIALOG, Align.CENTRE)
