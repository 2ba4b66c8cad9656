"""Colour that builds with the combo: from dusk through blue, violet and pink to gold."""

from math import cos, pi, sin

from game.ui.paint.backdrops import Backdrop
from game.ui.paint.sprites import ink
from game.ui.paint.theme import Colour, Theme, colour

_BRIGHT = tuple(map(colour, ("9C99DC", "7FB2FF", "BE92FF", "FF8AD0", "FFC94D")))
_DEEP = tuple(map(colour, ("6F69A8", "2F66DE", "7B3FE0", "D02A90", "D97A00")))  # for daylight
_LIGHTS = tuple(map(colour, ("000000", "2F6BFF", "9440FF", "FF2E9E", "FF8A1E")))
_SUN, _HORIZON = 800, 735  # in the scenery's units


def heat_colour(theme: Theme, combo: int) -> Colour:
    return (_DEEP if theme.scenery == "day" else _BRIGHT)[combo - 1]


def arcade_backdrop(combo: int = 1) -> Backdrop:
    """The lights are part of the backdrop, so they cost a frame nothing and hold still."""
    return Backdrop("arcade", lights=_lights(combo) if combo > 1 else "")


def _fade(id: str, shape: str, light: Colour, opacity: float) -> str:
    kind = shape.split()[0]
    return (
        f'<{shape} id="{id}" gradientUnits="userSpaceOnUse">'
        f'<stop offset="0" stop-color="{ink(light)}" stop-opacity="{opacity}"/>'
        f'<stop offset="1" stop-color="{ink(light)}" stop-opacity="0"/></{kind}>'
    )


def _lights(combo: int) -> str:
    """Rays from the sun, more and brighter with each step, and their shine on the floor."""
    light, rays = _LIGHTS[combo - 1], 3 * combo - 2
    around_sun = f'radialGradient cx="{_SUN}" cy="{_HORIZON}" r="{800 + 110 * combo}"'
    down_floor = f'linearGradient x1="0" y1="{_HORIZON}" x2="0" y2="{_HORIZON + 55 * combo}"'

    def rim(share: float) -> str:
        return f"{_SUN + 2000 * cos(pi * share):.0f} {_HORIZON - 2000 * sin(pi * share):.0f}"

    fan = "".join(
        f"M{_SUN} {_HORIZON}L{rim((ray + 0.28) / rays)}L{rim((ray + 0.72) / rays)}z"
        for ray in range(rays)
    )
    return (
        _fade("rays", around_sun, light, 0.3 + 0.03 * combo)
        + _fade("shine", down_floor, light, 0.2 + 0.04 * combo)
        + f'<path d="{fan}" fill="url(#rays)"/>'
        + f'<rect x="-500" y="{_HORIZON}" width="2600" height="400" fill="url(#shine)"/>'
        + f'<rect x="-500" y="{_HORIZON - 2}" width="2600" height="4" fill="{ink(light)}"/>'
    )
