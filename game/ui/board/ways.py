"""The Ways panel: what is still possible in one row and one column."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Rect

from engine.rules.lines import LineState
from engine.rules.puzzle import Line, Mark, Marks, Puzzle
from game.model.phrases import counted
from game.ui.fonts import Weight
from game.ui.layout import Layout, inset, split_across, strip
from game.ui.painter import Painter
from game.ui.widgets import Picture

_HEAD, _LEAST = 38.0, 72.0
_ways_of = lru_cache(maxsize=8)(LineState.ways)


def place_ways(
    ui: Layout, room: FRect, puzzle: Puzzle, marks: Marks, lines: Sequence[Line]
) -> None:
    """Shows nothing if a card has left too little room."""
    row, column = lines
    if room.width > 420:
        if room.height >= _LEAST:
            for rect, line in zip(split_across(room, 2, 10), (row, column), strict=True):
                _panel(ui, rect, line, puzzle.sum_of(line), marks)
    elif room.height >= 2 * _LEAST + 10:
        taken = _panel(ui, strip(room, 0, room.height / 2 - 5), row, puzzle.sum_of(row), marks) + 10
        _panel(ui, strip(room, taken, room.height - taken), column, puzzle.sum_of(column), marks)


def _panel(ui: Layout, rect: FRect, line: Line, total: int | None, marks: Marks) -> float:
    """Returns its height, which shrinks as the ways do."""
    state = None if total is None else LineState.of(line, total, marks)
    ways = _ways_of(state) if state else []
    pitch = min((rect.width - 26) / len(line.cells), 48)
    height = min(max(pitch, 24), 38)
    rect = rect.move_to(height=min(rect.height, _HEAD + height * len(ways) + (8 if ways else 4)))
    ui.panel(rect)
    head = strip(inset(rect, 14, 0), 4, _HEAD - 4)
    count = "no sum" if total is None else counted(len(ways), "way") if ways else "no way"
    ui.text(head, line.name.capitalize(), 16, weight=Weight.MEDIUM)
    to_go = f" to add {state.need}" if state and state.need > 0 and rect.width > 250 else ""
    ui.text(head, count + to_go, 15, ui.theme.quiet, align="right")

    def draw(painter: Painter, pixels: Rect) -> None:
        theme, clip = painter.theme, painter.surface.get_clip()
        across, down, gap = (
            int(pitch * painter.scale),
            height * painter.scale,
            painter.pixels(pitch / 12),
        )
        size, radius = round(min(15 * painter.scale, across * 0.66)), painter.pixels(pitch / 6)
        for index, way in enumerate(ways):
            top = pixels.top + round(index * down)
            if not clip.top - down < top < clip.bottom:
                continue
            for weight, cell in enumerate(line.cells, 1):
                chip = Rect(
                    pixels.left + (weight - 1) * across,
                    top,
                    across - gap,
                    round(down) - painter.pixels(4),
                )
                if marks[cell] is Mark.CROSSED:
                    painter.icon("bold cross", chip.center, size * 0.55, theme.quiet)
                    continue
                ink = theme.quiet
                if weight in way:
                    ink = theme.cursor
                    painter.box(chip, radius, theme.cursor_soft, ink, painter.pixels(1.5))
                elif marks[cell] is Mark.SHADED:
                    ink = theme.page
                    painter.box(chip, radius, theme.shaded)
                painter.text(str(weight), chip.center, size, ink, Weight.MEDIUM)

    view = FRect(rect.left, rect.top + _HEAD, rect.width, max(0, rect.height - _HEAD - 8))
    with ui.scrolling(f"ways of {'row' if line.is_row else 'column'}", view):
        room = FRect(view.left + 13, view.top, pitch * len(line.cells), height * len(ways))
        ui.add(Picture(room, f"{line.name.capitalize()}: {count}", draw))
    return rect.height
