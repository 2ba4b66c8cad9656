"""The arcade's colours warm with the combo, from dusk through blue, violet and pink to gold."""

from functools import cache
from math import cos, pi, sin

from game.ui.paint.backdrops import Backdrop
from game.ui.paint.theme import THEMES, Colour, Theme, colour

_BRIGHT = tuple(map(colour, ("9C99DC", "7FB2FF", "BE92FF", "FF8AD0", "FFC94D")))
_DEEP = tuple(map(colour, ("6F69A8", "2F66DE", "7B3FE0", "D02A90", "D97A00")))  # for daylight
# These are deep by night and pale by day, so that quiet text reads on any mix of them.
_RAYS = {2: ("#142FC8",) * 2, 3: ("#5C0EBC",) * 2, 4: ("#8E0660",) * 2, 5: ("#920A2C", "#8A2400")}
_DAY_RAYS = {
    2: ("#A9CCFF",) * 2,
    3: ("#DDBFFF",) * 2,
    4: ("#FFB5DF",) * 2,
    5: ("#FFC48A", "#FFE27A"),
}
_SUN, _HORIZON = 800, 735  # in the scenery's units
_GRID = "".join(f"M{_SUN + 75 * n} {_HORIZON}L{_SUN + 1040 * n} 1800" for n in range(-14, 15))
_GRID += "".join(f"M-500 {y}H2100" for y in (745, 761, 785, 820, 868, 934, 1024))


def heat_colour(theme: Theme, combo: int) -> Colour:
    return (_DEEP if theme.scenery == "day" else _BRIGHT)[combo - 1]


@cache
def arcade_backdrop(theme_id: str, combo: int) -> Backdrop:
    """Return the backdrop with the combo's lights baked in, where they cost a frame nothing."""
    return Backdrop("arcade", lights=_lights(THEMES[theme_id], combo) if combo > 1 else "")


def _fade(id: str, shape: str, light: str, opacity: float) -> str:
    kind = shape.split()[0]
    return (
        f'<{shape} id="{id}" gradientUnits="userSpaceOnUse">'
        f'<stop offset="0" stop-color="{light}" stop-opacity="{opacity}"/>'
        f'<stop offset="1" stop-color="{light}" stop-opacity="0"/></{kind}>'
    )


def _rays(combo: int, first: int) -> str:
    """Return the SVG path of every other ray in a fan from the sun."""
    count = 3 * combo - 2

    def rim(place: float) -> str:
        angle = pi * place / count
        return f"{_SUN + 2000 * cos(angle):.0f} {_HORIZON - 2000 * sin(angle):.0f}"

    rays = range(first, count, 2)
    return "".join(f"M{_SUN} {_HORIZON}L{rim(ray + 0.25)}L{rim(ray + 0.75)}z" for ray in rays)


def _lights(theme: Theme, combo: int) -> str:
    """Return the SVG of the rays, which grow with the combo, and of the floor's neon grid."""
    rays, opacity = (_DAY_RAYS, 0.9) if theme.scenery == "day" else (_RAYS, 0.75)
    odd, even = rays[combo]
    around_sun = f'radialGradient cx="{_SUN}" cy="{_HORIZON}" r="{900 + 160 * combo}"'
    down_floor = f'linearGradient x1="0" y1="{_HORIZON}" x2="0" y2="{_HORIZON + 55 * combo}"'
    return (
        _fade("odd", around_sun, odd, opacity)
        + _fade("even", around_sun, even, opacity)
        + _fade("shine", down_floor, odd, opacity / 2)
        + f'<path d="{_rays(combo, 0)}" fill="url(#odd)"/>'
        + f'<path d="{_rays(combo, 1)}" fill="url(#even)"/>'
        + f'<rect x="-500" y="{_HORIZON}" width="2600" height="400" fill="url(#shine)"/>'
        + f'<path d="{_GRID}" fill="none" stroke="{odd}" stroke-width="{1.5 + combo / 2}"/>'
        + f'<rect x="-500" y="{_HORIZON - 2}" width="2600" height="4" fill="{odd}"/>'
    )
