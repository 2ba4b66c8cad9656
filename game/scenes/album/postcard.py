"""This scene shows a chapter's scene or a finished picture by itself, and makes its postcard."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from game.modes.journey.chapters import Chapter
from game.modes.month_pictures import MonthPicture
from game.modes.mosaic import Mosaic
from game.scenes.album.entries import to_boards
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.saved_file import FileSaver
from game.scenes.common.scene import Scene
from game.text.formats import dotted
from game.text.messages import say
from game.text.modes.journey import chapter_title
from game.text.modes.months import month_details, month_title
from game.text.modes.mosaics import mosaic_name
from game.ui.album.postcards import postcard
from game.ui.input.actions import Action
from game.ui.journey.air import air_view
from game.ui.journey.cutouts import Cutout
from game.ui.journey.places import plan_of
from game.ui.journey.stage import Stage
from game.ui.paint.backdrops import Backdrop, painted
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space, Width
from game.ui.paint.theme import THEMES, Theme
from game.ui.tree.boxes import Box, Column, Grid, centred, spacer
from game.ui.tree.node import Node, Role
from game.ui.widgets.buttons import Button, action_button, main_button
from game.ui.widgets.pages import header
from game.ui.widgets.panels import Panel
from game.ui.widgets.picture import PictureView

_SIZE, _DIMNESS = (1600, 1000), 0.7  # A postcard's picture fits in this many pixels.


class _Unadorned(Box):
    """This is the picture with nothing over it. Any press brings the buttons back."""

    role = Role.BUTTON
    label: str = ""


class PostcardScene(Scene):
    def __init__(self, context: Context, subject: Chapter | Mosaic | MonthPicture) -> None:
        super().__init__(context)
        self._subject, self._files, self._shows_buttons = subject, FileSaver(self), True

    @property
    def title(self) -> str:
        if isinstance(self._subject, Chapter):
            return chapter_title(self._subject)
        if isinstance(self._subject, MonthPicture):
            return dotted(month_title(self._subject), month_details(self._subject))
        return mosaic_name(self._subject, self.context.progress.stats)

    @property
    def backdrop(self) -> Backdrop:
        if isinstance(self._subject, Chapter):
            return Backdrop(self._subject.id, is_staged=True)
        if isinstance(self._subject, Mosaic) and self._subject.scenery:
            return Backdrop(self._subject.scenery, _DIMNESS)
        return Backdrop()

    def _art(self) -> Node:
        subject, stats = self._subject, self.context.progress.stats
        if not isinstance(subject, Chapter):
            covered = subject.covered(stats) if isinstance(subject, Mosaic) else ()
            return PictureView(subject.picture, covered, self.title, grow=1)
        is_alive = subject.is_complete(stats)
        solved = [station for station in subject.stations if stats.is_solved(station.slot)]
        stage = Stage([Cutout(station, is_alive=is_alive) for station in solved], has_trail=False)
        return Box([air_view(plan_of(subject.id).air, is_alive), stage])

    def _toggle_buttons(self) -> None:
        self._shows_buttons = not self._shows_buttons
        self.focus.reset()

    def view(self, shape: Shape) -> Node:
        toggle = self._toggle_buttons
        if not self._shows_buttons:
            actions = {Action.BACK: toggle, Action.HIDE_BUTTONS: toggle}
            bare = _Unadorned(
                [self._art()],
                label=say("Show the buttons"),
                on_press=toggle,
                actions=actions,
                id="bare",
            )
            return Box([bare])
        hide = Button(
            say("Hide the buttons"),
            Glyph.FRAME,
            shows_text=shape.breadth >= Breadth.ROOMY,
            action=Action.HIDE_BUTTONS,
            on_press=toggle,
            id="hide",
        )
        is_scene = isinstance(self._subject, Chapter)
        notice = self._files.notice()
        parts = [
            header(self.title, "", self.back, hide),
            spacer() if is_scene else self._art(),
            Column([Panel([notice])], align=Align.CENTRE) if notice else None,
            self._buttons(),
        ]
        return Box([self._art() if is_scene else None, Column(parts, pad=Space.LARGE)])

    def _buttons(self) -> Node:
        subject = self._subject
        save = main_button(
            say("Save a postcard"), partial(self._make, partial(self._save, None)), id="save"
        )
        copy = partial(self._make, self._copy)
        save_as = self._files.save_button(
            say("Save a postcard"), ".png", lambda path: self._make(partial(self._save, path))
        )
        buttons = [save, action_button(say("Copy"), Action.COPY, copy), save_as]
        if isinstance(subject, Mosaic):
            go = self.going_to(to_boards(self, subject))
            buttons.append(action_button(say("Its boards"), Action.OPEN_BOARDS, go, id="boards"))
        if isinstance(subject, MonthPicture):
            go = self.going_to(routes.Calendar(subject.days[0]))
            buttons.append(action_button(say("Calendar"), Action.CALENDAR, go))
        return centred(Grid(buttons, Space.SMALL), Width.TEXT)

    # Making the postcard

    def _make(self, then: Callable[[Surface], object]) -> None:
        """Paint the postcard's ground on a thread, and pass the finished card to `then`."""
        theme = THEMES[self.context.settings.theme]
        theme = THEMES["dark"] if theme.is_flat else theme  # High contrast has no scenery.

        def finish(ground: Surface) -> None:
            then(postcard(self._art(), ground, self.title, theme))

        self.tasks.start(then, lambda _: self._ground(theme), finish)

    def _ground(self, theme: Theme) -> Surface:
        if isinstance(self._subject, Chapter):
            return painted(self.backdrop, theme, _SIZE)
        picture = self._subject.picture
        pitch = min(_SIZE[0] // picture.width, _SIZE[1] // picture.height)
        return Surface((picture.width * pitch, picture.height * pitch))

    def _save(self, chosen: Path | None, card: Surface) -> None:
        def encode(_cancelled: object) -> bytes:
            pygame.image.save(card, png := BytesIO(), "postcard.png")
            return png.getvalue()

        stem = f"kakurasu-postcard-{self._subject.file_name}"
        self.tasks.start("saving", encode, lambda png: self._files.write(stem, ".png", png, chosen))

    def _copy(self, card: Surface) -> None:
        self.context.copy(card, say("Copied the postcard."))
