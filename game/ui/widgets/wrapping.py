"""This module draws the paper, the ribbon and the bow in which a gift is wrapped."""

from pygame import Surface

from game.ui.paint import sprites
from game.ui.paint.cache import sprite

_PAPER_TOP, _PAPER_BOTTOM = (190, 78, 170), (116, 58, 186)
_RIBBON, _SHEEN, _FOLD = "#FFC94D", "#FFE7A3", "#B9791F"
_STARS_ACROSS = 9
_STAR = "M0 -1Q.16 -.16 1 0Q.16 .16 0 1Q-.16 .16 -1 0Q-.16 -.16 0 -1z"
_HALF_BOW = (
    f'<g stroke="{_FOLD}" stroke-width=".5" stroke-linejoin="round">'
    f'<path d="M0 0Q7 6 13 17L9 16L7.5 20Q3 9 -2 3z" fill="{_RIBBON}"/>'
    f'<path d="M0 0C5 -12 17 -16 19 -8C21 1 10 4 0 0z" fill="{_SHEEN}"/>'
    f'<path d="M2 -1C7 -7 13 -9 14 -6C14 -3 8 -1 2 -1z" fill="{_FOLD}"/></g>'
)
_BOW = (
    f'{_HALF_BOW}<g transform="scale(-1 1)">{_HALF_BOW}</g>'
    f'<rect x="-3.4" y="-3.6" width="6.8" height="7" rx="2.4" fill="{_RIBBON}" '
    f'stroke="{_FOLD}" stroke-width=".5"/>'
)


@sprite
def parcel(size: tuple[int, int]) -> Surface:
    """Draw a wrapped gift of that size, as seen from above."""
    width, height = size
    unit, pitch = min(size) / 100, max(size) / _STARS_ACROSS
    stars = "".join(
        f'<path d="{_STAR}" fill="#FFF" opacity=".26" transform="translate('
        f'{(column + row % 2 / 2) * pitch} {(row + 0.5) * pitch / 2}) scale({pitch / 7})"/>'
        for row in range(2 * _STARS_ACROSS)
        for column in range(_STARS_ACROSS + 1)
    )
    ribbon = "".join(
        f'<path d="M{width / 2} 0V{height}M0 {height / 2}H{width}" fill="none" '
        f'stroke="{colour}" stroke-width="{breadth * unit}"/>'
        for colour, breadth in ((_FOLD, 9), (_RIBBON, 8), (_SHEEN, 1.5))
    )
    paper = f'<rect width="{width}" height="{height}" fill="url(#g)"/>'
    bow = f'<g transform="translate({width / 2} {height / 2}) scale({1.15 * unit})">{_BOW}</g>'
    shades = sprites.gradient(_PAPER_TOP, _PAPER_BOTTOM, 0, height)
    return sprites.from_svg(shades + paper + stars + ribbon + bow, width, height)
