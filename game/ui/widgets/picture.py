"""This module draws a picture at any size, with some of its pieces still covered."""

from collections.abc import Sequence
from enum import Enum, auto

import pygame
from pygame import Rect, Surface

from engine.rules.puzzle import Mark
from game.modes.picture import Picture, Piece
from game.modes.studio.fitting import pieces_to_solve
from game.ui.paint import sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump
from game.ui.paint.theme import Colour, Face, Ink, Theme
from game.ui.tree.node import Node, Role
from game.ui.widgets.areas import rect_of
from game.ui.widgets.wrapping import parcel

UNCOVER_SECONDS = 1.1
_EVEN_PITCH = 8  # From this many pixels a cell, every cell is of the very same size.


class PictureCue(Enum):
    """These are the motions of a picture."""

    UNCOVERED = auto()  # It is begun as a pair with its piece.
    FINISHED = auto()


@sprite
def _painted(
    picture: Picture,
    size: tuple[int, int],
    covered: tuple[Piece, ...],
    is_secret: bool,
    theme: Theme,
) -> Surface:
    """Draw the cells that are not covered. While it is secret, only solved boards have colours."""
    colours = [colour or theme.picture_well for colour in picture.colours]
    if is_secret:
        boards = {cell for piece in pieces_to_solve(picture) for cell in picture.cells_of(piece)}
        for cell in set(range(len(colours))) - boards:
            colours[cell] = _plain_colour(picture.shading[cell], theme)
    for piece in covered:
        for cell in picture.cells_of(piece):
            colours[cell] = theme.well
    cells = sprites.pixel_grid(tuple(colours), picture.width, 1)
    return pygame.transform.scale(cells.convert(), size)


def _plain_colour(mark: Mark, theme: Theme) -> Colour:
    return theme.faces[Face.SHADED].bottom if mark is Mark.SHADED else theme.well


class PictureView(Node):
    """This shows a picture in the middle of its room, as large as fits."""

    role = Role.IMAGE
    picture: Picture
    covered: Sequence[Piece] = ()
    label: str = ""
    is_wrapped: bool = False  # Its covers are then a gift's paper, and not keys.
    marked: Piece | None = None  # This piece is ringed.
    side: float = 0  # It asks for a longer side of this many units, or else for no room at all.

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(self.side * min(self.picture.width / self.picture.height, 1))

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(self.natural_width(metrics), width) * self.picture.height // self.picture.width

    def room(self) -> Rect:
        """Return the room that the cells may fill."""
        return self.rect

    @property
    def area(self) -> Rect:
        """This is where the cells are on the window."""
        room, across, down = self.room(), self.picture.width, self.picture.height
        pitch = max(min(room.width / across, room.height / down), 0)
        pitch = int(pitch) if pitch >= _EVEN_PITCH else pitch
        return Rect(0, 0, round(pitch * across), round(pitch * down)).move_to(center=room.center)

    def area_of(self, piece: Piece) -> Rect:
        return rect_of(piece.area, self.picture, self.area)

    def paint(self, canvas: Canvas) -> None:
        area, covered = self.area, tuple(self.covered)
        is_unfinished = bool(covered) or canvas.progress(PictureCue.FINISHED, UNCOVER_SECONDS) < 0
        is_secret = self.is_wrapped and is_unfinished
        canvas.image(
            _painted(self.picture, area.size, covered, is_secret, canvas.theme), area.topleft
        )
        for piece in self.picture.pieces:
            share = canvas.progress((PictureCue.UNCOVERED, piece), UNCOVER_SECONDS)
            if piece in covered or share < 0:
                self._paint_cover(canvas, piece)
            elif share < 1:
                self._paint_uncovering(canvas, piece, share)
        if self.marked:
            ring = self.area_of(self.marked).inflate(canvas.px(4), canvas.px(4))
            canvas.box(ring, canvas.px(5), None, canvas.ink(Ink.CURSOR), canvas.px(2.5))

    def _paint_cover(self, canvas: Canvas, piece: Piece) -> None:
        rect, theme = self.area_of(piece), canvas.theme
        canvas.box(rect, 0, theme.well)
        if self.is_wrapped:
            self._paint_paper(canvas, rect)
        elif min(face := key_in(rect).size) > 0:
            line = 2 if theme.is_flat else 1
            canvas.key(key_in(rect), min(face) // 7, theme.faces[Face.PLAIN], min(face) // 24, line)

    def _paint_paper(self, canvas: Canvas, rect: Rect, share_off: float = 0) -> None:
        """Paint one piece of the wrapping paper, which lifts and fades as it comes off."""
        clip, rise = canvas.clip, round(-rect.height * share_off**2)
        canvas.clip = clip.clip(rect.inflate(-2, -2).move(0, rise))
        canvas.image(parcel(self.area.size), self.area.move(0, rise).topleft, 1 - share_off)
        canvas.clip = clip

    def _paint_uncovering(self, canvas: Canvas, piece: Piece, share: float) -> None:
        """Show the solved board, whose cells flash and turn to colour in a wave from its corner."""
        rect, theme, puzzle = self.area_of(piece), canvas.theme, piece.puzzle
        width, height = rect.width / puzzle.width, rect.height / puzzle.height
        for cell, mark in enumerate(self.picture.shading_of(piece)):
            row, column = divmod(cell, puzzle.width)
            turned = 4 * share - 1.2 - 1.8 * (row + column) / (puzzle.width + puzzle.height)
            square = Rect(
                rect.left + column * width, rect.top + row * height, width + 1, height + 1
            )
            canvas.box(square.clip(rect), 0, _plain_colour(mark, theme), opacity=1 - 2 * turned)
            canvas.box(square.clip(rect), 0, (255, 255, 255), opacity=round(0.6 * bump(turned), 2))
        if self.is_wrapped and share < 0.4:
            self._paint_paper(canvas, rect, share / 0.4)


def key_in(area: Rect) -> Rect:
    """Return where the key stands that covers an area of a picture."""
    gap = 2 * max(1, min(area.size) // 26)
    return area.inflate(-gap, -gap)
