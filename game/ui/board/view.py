"""Putting a board, or a small picture of one, on a layout."""

from collections.abc import Collection

from pygame import FRect, Rect

from engine.rules.lines import LineState, Standing, line_states
from engine.rules.puzzle import Line, Mark, Marks
from game.model.phrases import size_name
from game.model.wording import why_broken
from game.ui import fonts
from game.ui.board.geometry import Geometry
from game.ui.board.look import Look
from game.ui.board.margins import Margins
from game.ui.board.motion import Motion
from game.ui.board.tiles import Tiles
from game.ui.fonts import Weight
from game.ui.layout import Layout
from game.ui.painter import Painter, to_pixels
from game.ui.widgets import Picture


def place_board(ui: Layout, room: FRect, look: Look, motion: Motion | None = None) -> Geometry:
    geometry = Geometry(to_pixels(room, ui.scale), look.puzzle, ui.scale, look.settings.swap_sides)
    moving = motion or Motion(look.puzzle)
    # While a trial is walked through, the sums count its ghost marks as the sentences do.
    supposed = {cell: ghost.mark for cell, ghost in look.page.ghosts.items() if ghost.number}
    marks = tuple(supposed.get(cell, mark) for cell, mark in enumerate(look.position.shown))
    states = line_states(look.puzzle, marks)
    standings = {line: _standing(look, line, state, supposed) for line, state in states.items()}

    def draw(painter: Painter, pixels: Rect) -> None:
        # The picture may have been scrolled since it was laid out.
        placed = (
            geometry
            if pixels.contains(geometry.whole) and not picture.region
            else Geometry(pixels, look.puzzle, ui.scale, look.settings.swap_sides)
        )
        Margins(painter, placed, look, moving).draw(states, standings)
        Tiles(painter, placed, look, moving).draw()
        line = look.pointed_sum
        if line in standings and standings[line].is_broken and look.settings.explain_red:
            _tooltip(painter, placed.sum(line), pixels, why_broken(line, states[line]))

    ui.moving.append(FRect([side / ui.scale for side in geometry.whole]).inflate(14, 14))
    picture = ui.add(Picture(room, f"{size_name(look.puzzle)} board", draw))
    return geometry


def _standing(look: Look, line: Line, state: LineState, supposed: Collection[int]) -> Standing:
    standing = state.standing
    is_shown = (look.settings.live_red and not supposed) or line in look.page.broken
    return Standing.PLAIN if standing.is_broken and not is_shown else standing


def _tooltip(painter: Painter, beside: Rect, within: Rect, text: str) -> None:
    size, pad = painter.pixels(15), painter.pixels(10)
    lines = fonts.wrapped(text, size, Weight.REGULAR, painter.pixels(250))
    pitch, width = (
        round(size * 1.4),
        max(fonts.width_of(line, size, Weight.REGULAR) for line in lines),
    )
    tip = Rect(beside.left, beside.bottom + pad // 2, width + 2 * pad, pitch * len(lines) + 2 * pad)
    if tip.bottom > within.bottom:
        tip.bottom = beside.top - pad // 2
    tip.clamp_ip(within)
    painter.box(tip, pad, painter.theme.red_soft, painter.theme.red)
    for number, line in enumerate(lines):
        painter.text(
            line,
            (tip.left + pad, tip.top + pad + pitch * (number + 0.5)),
            size,
            painter.theme.text,
            align="left",
        )


def place_thumbnail(ui: Layout, room: FRect, marks: Marks, width: int, is_solved: bool) -> None:
    height = len(marks) // width

    def draw(painter: Painter, pixels: Rect) -> None:
        theme, pitch = painter.theme, max(3, min(pixels.width // width, pixels.height // height))
        gap = max(1, round(pitch * 0.12))
        grid = Rect(0, 0, pitch * width - gap, pitch * height - gap).move_to(center=pixels.center)
        shaded, empty = (theme.teal, theme.teal_soft) if is_solved else (theme.shaded, theme.page)
        edge = theme.outline if empty == theme.card else None
        for cell, mark in enumerate(marks):
            row, column = divmod(cell, width)
            rect = Rect(
                grid.left + column * pitch, grid.top + row * pitch, pitch - gap, pitch - gap
            )
            if mark is Mark.SHADED:
                painter.box(rect, pitch // 5, shaded)
            else:
                painter.box(rect, pitch // 5, empty, edge, 1)

    ui.add(Picture(room, "Solved board" if is_solved else "Board", draw))
