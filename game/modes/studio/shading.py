"""Work out which cells of a drawing are shaded, from its colours."""

from collections.abc import Sequence

from engine.rules.puzzle import Mark, Marks
from game.modes.picture import Colour
from game.modes.studio.fitting import Colours, areas_of

_PAPER = 256  # The background counts as lighter than white.
_WORTH_SOLVING = (0.25, 0.75)  # This share of a board is shaded, where its colours allow.
_MOSTLY_FILLED = 0.8  # A shape that fills more of its drawing than this says little.


def shading_for(colours: Colours, width: int) -> Marks:
    """Shade the darker of just two colours, one board's shape, or each board's darker cells."""
    if len(set(colours)) == 2:
        return darker_overall(colours)
    is_one_board = len(areas_of(width, len(colours) // width)) == 1
    if is_one_board and colours.count(None) >= (1 - _MOSTLY_FILLED) * len(colours):
        return shape(colours)
    return darker_in_each_board(colours, width)


def shape(colours: Colours) -> Marks:
    """Shade every cell that is not background."""
    return tuple(_mark(colour is not None) for colour in colours)


def darker_overall(colours: Colours) -> Marks:
    """Shade the darker cells of the whole drawing. This reads best in black and white."""
    levels = [_lightness(colour) for colour in colours]
    limit = _dividing_level(levels)
    return tuple(_mark(level <= limit) for level in levels)


def darker_in_each_board(colours: Colours, width: int) -> Marks:
    """Shade each board's darker cells, as near to `darker_overall` as leaves it worth solving."""
    levels = [_lightness(colour) for colour in colours]
    overall = _dividing_level(levels)
    least, most = _WORTH_SOLVING
    shading = [Mark.CROSSED] * len(colours)
    for area in areas_of(width, len(colours) // width):
        cells = area.cells(width)
        here = [levels[cell] for cell in cells]
        choices = []
        for limit in _levels_below_the_lightest(here):
            share = sum(level <= limit for level in here) / len(here)
            changed = sum((level <= limit) != (level <= overall) for level in here)
            choices.append((max(least - share, share - most, 0), changed, limit))
        limit = min(choices)[-1] if choices else overall
        for cell in cells:
            shading[cell] = _mark(levels[cell] <= limit)
    return tuple(shading)


def _mark(is_shaded: bool) -> Mark:
    return Mark.SHADED if is_shaded else Mark.CROSSED


def _lightness(colour: Colour | None) -> float:
    return _PAPER if colour is None else 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def _levels_below_the_lightest(levels: Sequence[float]) -> list[float]:
    return sorted(set(levels))[:-1]


def _dividing_level(levels: Sequence[float]) -> float:
    """Return the lightest level of the dark cells, by Otsu's method. One colour counts as dark."""

    def separation(limit: float) -> float:
        dark = [level for level in levels if level <= limit]
        light = len(levels) - len(dark)
        gap = (total - sum(dark)) / light - sum(dark) / len(dark)
        return len(dark) * light * gap**2

    total = sum(levels)
    return max(_levels_below_the_lightest(levels), key=separation, default=_PAPER - 0.5)
