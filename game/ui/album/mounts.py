"""A mount waits in the Album for a photo. It hints at what will come, and gives nothing away."""

import pygame
from pygame import Rect, Surface

from game.text.formats import dotted
from game.ui.album.keepsakes import tile_of
from game.ui.album.photos import PAPER, paint_caption
from game.ui.paint import sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.theme import Colour, Face, Ink, blend
from game.ui.tree.node import Node, Role
from game.ui.widgets.buttons import paint_focus_ring
from game.ui.widgets.text import Type

_QUESTION = (".#####.", "##...##", ".....##", "....##.", "...##..", "...##..", ".......", "...##..")
_QUESTION_FACES = (Face.CURSOR, Face.GOLD, Face.ARCADE)
_AROUND_LOCK = (".##.##.", "#######", "###L###", ".#####.", "..###..", "...#...")


@sprite
def _corner(side: int, colour: Colour, quarter_turns: int) -> Surface:
    return pygame.transform.rotate(sprites.corner_flag(side, side // 4, colour), 90 * quarter_turns)


class Mount(Node):
    """A mount is four paper corners around a question mark. They are bright if it can be played."""

    role = Role.BUTTON
    caption: str
    detail: str = ""
    name: str = ""  # A screen reader says this in place of the caption.
    number: int = 0  # Mounts take their colours in turn, by this.

    @property
    def label(self) -> str:
        return dotted(self.name or self.caption, self.detail)

    def paint(self, canvas: Canvas) -> None:
        theme, rect, radius = canvas.theme, self.rect, canvas.px(8)
        attention = canvas.attention
        is_pointed = self.on_press and self.id in (attention.pointed, attention.focused)
        edge = theme.picture_well if theme.is_flat else None
        canvas.box(rect, radius, theme.lit_well if is_pointed else theme.well, edge, 2)
        side, colour = min(rect.height // 6, canvas.px(34)), PAPER if theme.glows else theme.gauge
        if not self.on_press:
            colour = blend(theme.edge, theme.cross, 0.4)
        for turns, corner in enumerate(("topleft", "bottomleft", "bottomright", "topright")):
            image = _corner(side, colour, turns)
            canvas.image(image, image.get_rect(**{corner: getattr(rect, corner)}).topleft)
        inside, size = rect.inflate(-side, -side), Type.TAG.size(canvas.metrics)
        line = inside.move_to(height=size, bottom=inside.bottom + size // 4)
        paint_caption(canvas, self.detail, line, size, canvas.ink(Ink.GOLD))
        line, ink = line.move(0, -size * 1.2), Ink.TEXT if self.on_press else Ink.QUIET
        paint_caption(canvas, self.caption, line, Type.LABEL.size(canvas.metrics), canvas.ink(ink))
        self._paint_hint(canvas, inside.move_to(height=line.top - inside.top - size // 3))
        paint_focus_ring(canvas, self, radius)

    def _paint_hint(self, canvas: Canvas, room: Rect) -> None:
        theme, across, down = canvas.theme, len(_QUESTION[0]), len(_QUESTION)
        face = theme.faces[_QUESTION_FACES[self.number % len(_QUESTION_FACES)]]
        lit = face.bottom if self.on_press else blend(theme.plate, face.bottom, 0.45)
        cells = tuple(lit if sign == "#" else None for sign in "".join(_QUESTION))
        pitch = max(min(room.width // across, room.height * 4 // 5 // down), 2)
        canvas.centred(sprites.pixel_grid(cells, across, pitch), room.center)


class MuralMount(Mount, kw_only=True):
    """A mural that is not yet open lies under its chapter's tiles and a lock."""

    chapter_id: str

    def _paint_hint(self, canvas: Canvas, room: Rect) -> None:
        theme, across, down = canvas.theme, len(_AROUND_LOCK[0]), len(_AROUND_LOCK)
        pitch = max(int(min(room.width / across, room.height / down) * 0.92), 4)
        side, board = pitch * 11 // 12, Rect(0, 0, across * pitch, down * pitch)
        board.center, tile = room.center, tile_of(self.chapter_id, side, theme)
        for place, sign in enumerate("".join(_AROUND_LOCK)):
            row, column = divmod(place, across)
            cell = Rect(board.left + column * pitch, board.top + row * pitch, side, side)
            if sign == "#":
                canvas.image(tile, cell.topleft)
            elif sign == "L":
                canvas.icon(Glyph.LOCK, cell.center, pitch * 0.8, canvas.ink(Ink.GOLD))
            else:
                canvas.box(cell, side // 6, blend(theme.well, theme.edge, 0.3))
