"""Putting the top scene on the window, with the messages that stand over every scene."""

import pygame
from pygame import FRect

from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.ui.easing import ease_out
from game.ui.interaction import Interaction
from game.ui.layout import LINE_SPACING, Layout, inset, scale_for
from game.ui.painter import Painter, to_pixels
from game.ui.render import render
from game.ui.theme import THEMES
from game.ui.widgets import Box
from game.ui.window import Window

FADE_SECONDS = 0.16


class Stage:
    def __init__(self, window: Window, context: Context) -> None:
        self._window, self._context = window, context
        self._layout: Layout | None = None
        self._laid_out_for: object = None
        self._old_screen: pygame.Surface | None = None
        self._fade_began = 0.0
        self._has_drawn = False
        self.message_rect = FRect()

    @property
    def zoom(self) -> float:
        return scale_for(self._window.size, self._context.settings.text_size)

    @property
    def is_fading(self) -> bool:
        return self._old_screen is not None

    def layout(self, scene: Scene) -> Layout:
        context, pixels = self._context, self._window.surface.size
        moment = (scene, pixels, context.settings, context.saves.file.problem)
        if scene.is_stale or moment != self._laid_out_for or not self._layout:
            self._layout, self._laid_out_for = self._build(scene), moment
            if scene.interaction.must_reveal:
                scene.interaction.reveal_focus(self._layout)
                self._layout = self._build(scene)
        return self._layout

    def _blank(self, offsets: dict[str, float]) -> Layout:
        width, height = self._window.surface.size
        scale = self.zoom * width / self._window.size[0]
        return Layout(
            FRect(0, 0, width / scale, height / scale),
            scale,
            THEMES[self._context.settings.theme],
            offsets,
        )

    def _build(self, scene: Scene) -> Layout:
        ui = self._blank(scene.interaction.offsets)
        if text := self._context.saves.file.warning:
            # It has a strip of its own, since it may stay for as long as the game is played.
            banner = _note(ui, ui.area, text, "red", size=13, pad=3, radius=0)
            ui.area = FRect(0, banner.bottom, ui.area.width, ui.area.height - banner.bottom)
        scene.is_stale = False
        scene.build(ui)
        return ui

    def begin_fade(self) -> None:
        if self._has_drawn and not self._context.settings.reduced_motion:
            self._old_screen, self._fade_began = self._window.surface.copy(), self._context.now

    def draw(self, scene: Scene, show_focus: bool, only_motion: bool) -> None:
        context, ui, surface = self._context, self.layout(scene), self._window.surface
        painter = Painter(surface, ui.theme, ui.scale, context.now)
        parts = [to_pixels(rect, ui.scale) for rect in ui.moving]
        for part in parts if only_motion else [surface.get_rect()]:
            surface.set_clip(part)
            surface.fill(ui.theme.page)
            render(painter, ui, scene.interaction, show_focus)
        surface.set_clip(None)
        share = (context.now - self._fade_began) / FADE_SECONDS
        if self._old_screen and share < 1 and self._old_screen.size == surface.size:
            self._old_screen.set_alpha(round(220 * (1 - ease_out(share))))
            surface.blit(self._old_screen, (0, 0))
        else:
            self._old_screen = None
        self.message_rect = FRect()
        if message := context.message:
            over = self._blank({})
            width = min(over.width_of(message.text, 16) + 44, over.area.width - 120, 680)
            room = FRect(0, ui.area.top + 8, width, 0).move_to(centerx=over.area.centerx)
            self.message_rect = _note(
                over,
                room,
                message.text,
                "red" if message.is_bad else "teal",
                size=16,
                pad=12,
                radius=14,
            )
            render(painter, over, Interaction(), show_focus=False)
        self._window.show(f"Kakurasu · {scene.title}" if scene.title else "Kakurasu")
        self._has_drawn = True


def _note(
    ui: Layout, room: FRect, text: str, tone: str, size: float, pad: float, radius: float
) -> FRect:
    ink, ground = ui.theme.tone(tone)
    words = inset(room, 16, 0).move(0, pad)
    rect = room.move_to(
        height=len(ui.lines_of(text, size, words.width)) * size * LINE_SPACING + 2 * pad
    )
    ui.add(Box(rect, radius, ground, ink if radius else None))
    ui.paragraph(words, text, size, align="centre")
    return rect
