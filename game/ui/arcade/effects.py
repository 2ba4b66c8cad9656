"""The arcade's effects show points being won, a mistake's cost, and the combo changing."""

from collections.abc import Sequence
from math import cos, pi, sin

from msgspec import Struct
from pygame import Surface

from engine.rules.puzzle import Cell, Puzzle
from game.ui.arcade.heat import heat_colour
from game.ui.board.geometry import geometry_for
from game.ui.board.state import BOARD
from game.ui.effects.layer import Find
from game.ui.paint import fonts, sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.motion import bump, ease_out
from game.ui.paint.theme import Face

_FLIGHT_SECONDS = 0.34


@sprite
def _coin(side: int) -> Surface:
    face = '<circle cx="12" cy="12" r="11" fill="#FFD45E" stroke="#C98F3A" stroke-width="2"/>'
    star = Glyph.STAR.value.replace("INK", "#FFF9E6")
    drawing = f'{face}<g transform="translate(3.6 3.4) scale(.7)">{star}</g>'
    return sprites.from_svg(drawing, side, side, "0 0 24 24")


class Burst(Struct):
    """The shaded cells of a board that has gone shrink into coins, and stream to the score."""

    puzzle: Puzzle
    cells: Sequence[Cell]
    is_swapped: bool
    score_id: str
    seconds: float = 0.55

    def paint(self, canvas: Canvas, find: Find, age: float) -> None:
        room, score = find(BOARD), find(self.score_id)
        if not (room and score):
            return
        geometry = geometry_for(room, self.puzzle, canvas.scale, self.is_swapped)
        teal = canvas.theme.faces[Face.MET]
        coin = canvas.px(34)
        for place, cell in enumerate(self.cells):
            tile = geometry.cells[cell]
            spread = place * 0.618 % 1
            share = age / (_FLIGHT_SECONDS + (self.seconds - _FLIGHT_SECONDS) * spread)
            if share >= 1:
                continue
            # It is thrown outwards first, and then drawn in.
            thrown, drawn = 0.45 * bump(ease_out(share) / 2), share**2.2
            x, y = (
                (start + (start - middle) * thrown) * (1 - drawn) + end * drawn
                for start, middle, end in zip(
                    tile.center, geometry.grid.center, score.center, strict=True
                )
            )
            if share < 0.3:
                side = round(tile.width + (coin - tile.width) * (share // 0.06 + 1) / 6)
                image = sprites.box(
                    (side, side), side // 4, teal.top if share > 0.1 else teal.bottom
                )
            else:
                image = _coin(coin)
                halo = image.get_rect(center=(x, y))
                canvas.glow(halo, coin // 2, canvas.theme.gauge, 0.45, is_round=True)
            canvas.centred(image, (x, y))


class Cost(Struct):
    """A tag rises from a wrongly shaded cell, and says what the mistake cost."""

    text: str
    start: str
    seconds: float = 1.1

    def paint(self, canvas: Canvas, find: Find, age: float) -> None:
        if not (start := find(self.start)):
            return
        red, size, share = canvas.theme.faces[Face.BROKEN], canvas.px(24), age / self.seconds
        tag = start.move_to(
            size=(fonts.width_of(self.text, size, Boldness.BLACK) + size, size * 1.5)
        )
        tag.center = (start.centerx, round(start.top - canvas.px(44) * ease_out(share)))
        tag.clamp_ip(canvas.clip)
        opacity = min((1 - share) * 4, 1)
        canvas.box(tag, tag.height // 2, red.bottom, red.edge, canvas.px(2), opacity)
        canvas.text(self.text, tag.center, size, red.ink, Boldness.BLACK, opacity=opacity)


class Shockwave(Struct):
    """A ring of dots spreads from the combo as it rises."""

    around: str
    combo: int
    seconds: float = 0.4

    def paint(self, canvas: Canvas, find: Find, age: float) -> None:
        if rect := find(self.around):
            share, colour = age / self.seconds, heat_colour(canvas.theme, self.combo)
            radius = min(rect.size) * (0.5 + 0.4 * ease_out(share))
            dot = sprites.disc(max(2, canvas.px(13 * (1 - share))), colour)
            for angle in (2 * pi * place / 28 for place in range(28)):
                at = (rect.centerx + radius * cos(angle), rect.centery + radius * sin(angle))
                canvas.centred(dot, at)


class Shatter(Struct):
    """A lost combo's ring breaks up, and its multiplier drops out."""

    around: str
    combo: int
    text: str
    seconds: float = 0.9

    def paint(self, canvas: Canvas, find: Find, age: float) -> None:
        if not (rect := find(self.around)):
            return
        side, share = min(rect.size), age / self.seconds
        colour, fall = heat_colour(canvas.theme, self.combo), side * 1.8 * share**2
        chip = sprites.box((side // 9, side // 14), side // 40, colour)
        for place in range(16):
            angle, out = 2 * pi * place / 16, side * (0.46 + (0.2 + place % 3 * 0.12) * share)
            shard = sprites.turned(chip, (90 - place * 22 + int(share * 4) * 22) % 176)
            at = (rect.centerx + out * cos(angle), rect.centery + out * sin(angle) + fall)
            canvas.centred(shard, at, 1 - share**2)
        lettering = fonts.drawn(self.text, round(side * 0.42), Boldness.BLACK, colour)
        at = (rect.centerx + side * 0.2 * share, rect.centery + fall)
        canvas.centred(sprites.turned(lettering, -5 * int(share * 8)), at, 1 - share**2)
