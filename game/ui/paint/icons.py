"""The icons are SVG on a grid of 24, and are stroked unless they give a fill."""

from enum import StrEnum

from pygame import Surface

from game.ui.paint.cache import sprite
from game.ui.paint.sprites import from_svg, ink
from game.ui.paint.theme import Colour

_STAR = "M12 2.6l2.9 6 6.5.9-4.7 4.6 1.1 6.5-5.8-3.1-5.8 3.1 1.1-6.5L2.6 9.5l6.5-.9z"
_HEART = "M12 21C6 16.5 2.5 13 2.5 8.7a5 5 0 0 1 9.5-2.2 5 5 0 0 1 9.5 2.2C21.5 13 18 16.5 12 21z"
_SOLID = 'fill="INK" stroke-width="1.4"'
_LOCK_BODY = f'<rect x="4.5" y="11" width="15" height="10" rx="2.5" {_SOLID}/>'


class Glyph(StrEnum):
    BACK = '<path d="M15 4.5L7.5 12l7.5 7.5" stroke-width="3.2"/>'
    FORWARD = '<path d="M9 4.5l7.5 7.5L9 19.5" stroke-width="3.2"/>'
    PAUSE = '<path d="M8 5v14M16 5v14" stroke-width="4"/>'
    PLAY = f'<path d="M7 4.5l12.5 7.5L7 19.5z" {_SOLID}/>'
    HELP = '<path d="M7.5 8.5a4.5 4.5 0 1 1 6.6 4c-1.4.8-2.1 1.5-2.1 3M12 20v.1"/>'
    TICK = '<path d="M4 13l5.5 5.5L20 6.5" stroke-width="3.2"/>'
    CROSS = '<path d="M4.5 4.5l15 15M19.5 4.5l-15 15" stroke-width="3"/>'
    SQUARE = f'<rect x="3.5" y="3.5" width="17" height="17" rx="4" {_SOLID}/>'
    ALERT = '<path d="M12 4v9.5M12 20v.1" stroke-width="4.4"/>'
    MINUS = '<path d="M5 12h14" stroke-width="3"/>'
    PLUS = '<path d="M5 12h14M12 5v14" stroke-width="3"/>'
    UNDO = '<path d="M9 4L4 9l5 5M4.5 9H14a5.5 5.5 0 0 1 0 11h-4"/>'
    REDO = '<path d="M15 4l5 5-5 5M19.5 9H10a5.5 5.5 0 0 0 0 11h4"/>'
    RESET = '<path d="M4 12.5a8 8 0 1 0 2.6-6.4L4 8.5M3.8 3.5v5h5"/>'
    PENCIL = '<path d="M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"/>'
    BUCKET = '<path d="M10 3l8 8-7.5 7.5L3 11l6-6M3.5 11H17M20.5 16.5v3.5"/>'
    RUBBER = '<path d="M14 4l7 7-9 9H7l-4-4.5zM8.5 10l7 6.5M12 20h8"/>'
    DROPPER = '<path d="M4 20l1-4 9-9 3 3-9 9zM12 5l7 7"/><path d="M16 8l3-3" stroke-width="5"/>'
    MIRROR = '<path d="M12 3v18M8 7.5v9L3 12zM16 7.5v9l5-4.5z" stroke-width="2.2"/>'
    MOVE = '<path d="M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"/>'
    IMAGE = '<rect x="3" y="4" width="18" height="16" rx="3"/><path d="M4 17l5-6 5 6 3-3 3 3"/>'
    BIN = '<path d="M4 6.5h16M9.5 3.5h5M6 7l1 13.5h10L18 7M10 11v5.5M14 11v5.5"/>'
    ZOOM_IN = '<circle cx="10.5" cy="10.5" r="7.5"/><path d="M16 16l5 5M7.5 10.5h6M10.5 7.5v6"/>'
    ZOOM_OUT = '<circle cx="10.5" cy="10.5" r="7.5"/><path d="M16 16l5 5M7.5 10.5h6"/>'
    WAYS = '<path d="M4 6h4M12 6h8M4 12h9M17 12h3M4 18h2M10 18h10"/>'
    ROW = '<path d="M7 7l-5 5 5 5M17 7l5 5-5 5M3 12h18" stroke-width="3"/>'
    COLUMN = '<path d="M7 7l5-5 5 5M7 17l5 5 5-5M12 3v18" stroke-width="3"/>'
    BULB = '<path d="M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 21h4"/>'
    ERASE = '<path d="M8.5 5H21v14H8.5L2.5 12zM11.5 9.5l5 5M16.5 9.5l-5 5"/>'
    STAR = f'<path d="{_STAR}" {_SOLID}/>'
    EMPTY_STAR = f'<path d="{_STAR}" stroke-width="1.3"/>'
    MEDAL = (
        '<path d="M9.5 2.5h5M12 3v3M18.5 6.5l1.3-1.3" stroke-width="2.4"/>'
        '<path fill-rule="evenodd" fill="INK" stroke="none" d="M12 5a9 9 0 1 0 .01 0z'
        "M10.8 9.4a1.2 1.2 0 0 1 2.4 0v3.9l2.6 1.7a1.2 1.2 0 0 1-1.3 2"
        'l-3.1-2a1.2 1.2 0 0 1-.6-1z"/>'
    )
    FLAME = (
        f'<path {_SOLID} d="M12.5 2.5c.5 4.5 6.5 6.5 6.5 12.2a7 6.8 0 0 1-14 0'
        'c0-2.2 1-3.9 2.4-5.1.2 1.5.8 2.4 1.8 2.8C9 8.5 9.8 4.8 12.5 2.5z"/>'
    )
    BOLT = f'<path d="M14.5 1.5L5 13.5h6L9.5 22.5 19 10h-6z" {_SOLID}/>'
    HEART = f'<path d="{_HEART}" {_SOLID}/>'
    EMPTY_HEART = f'<path d="{_HEART}" stroke-width="1.1"/>'
    GHOST = (
        '<path fill-rule="evenodd" fill="INK" stroke="none" d="M3.5 22V10.5a8.5 8.5 0 0 1 17 0V22'
        'l-4.2-3-4.3 3-4.3-3zM9 8a1.7 2.3 0 1 0 .01 0zM15 8a1.7 2.3 0 1 0 .01 0z"/>'
    )
    SHARE = '<path d="M12 15V3.5M7.5 8L12 3.5 16.5 8M4.5 13v7.5h15V13"/>'
    TROPHY = (
        f'<path d="M7 3.5h10v6a5 5 0 0 1-10 0zM8.5 20.5h7v-1h-7z" {_SOLID}/>'
        '<path d="M12 14v5M7 5.5H3.5c0 4 1.5 5.5 4 5.5'
        'M17 5.5h3.5c0 4-1.5 5.5-4 5.5" stroke-width="2"/>'
    )
    LOCK = f'<path d="M7.5 11V7.5a4.5 4.5 0 0 1 9 0V11"/>{_LOCK_BODY}'
    UNLOCKED = f'<path d="M7.5 11V6.5a4.5 4.5 0 0 1 8.7-1.6"/>{_LOCK_BODY}'
    SPARKLE = f'<path d="M12 1q1 10 11 11-10 1-11 11-1-10-11-11 10-1 11-11z" {_SOLID}/>'
    DOT = '<circle cx="12" cy="12" r="11" fill="INK" stroke="none"/>'
    RING = '<circle cx="12" cy="12" r="6" stroke-width="2.5"/>'
    HALF = '<circle cx="12" cy="12" r="9"/><path d="M12 3a9 9 0 0 0 0 18z" fill="INK"/>'
    BOOK = '<path d="M12 7C10 5 7 4.5 3 5v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13"/>'
    DIE = (
        '<rect x="3.5" y="3.5" width="17" height="17" rx="4.5"/>'
        '<path d="M8.5 8.4v.2M12 11.9v.2M15.5 15.4v.2" stroke-width="3"/>'
    )
    CALENDAR = (
        '<rect x="3.5" y="5" width="17" height="15.5" rx="3.5"/>'
        '<path d="M4 10.5h16M8 3v3.5M16 3v3.5"/>'
    )
    FRAME = (
        '<rect x="3" y="4.5" width="18" height="15" rx="3"/>'
        '<path d="M4 17l5-5.5 4 4 2.5-2.5 4.5 4M16 9v.1"/>'
    )
    FOLDER = (
        '<path d="M3 7a2 2 0 0 1 2-2h4l2.5 3H19a2 2 0 0 1 2 2v7.5a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z"/>'
    )
    PRINTER = '<path d="M7 8V3.5h10V8M7 17H3.5V8.5h17V17H17M7 13.5h10v7H7z"/>'
    CHART = '<path d="M5.5 20v-6M12 20V4.5M18.5 20V10" stroke-width="3.6"/>'
    MOON = f'<path d="M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z" {_SOLID}/>'
    GLOBE = (
        '<path stroke-width="2" d="M12 3a9 9 0 1 0 .01 0c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18"/>'
    )
    PAD_VIEW = '<path d="M5 14V6h10M9.5 10.5H19V18H9.5z" stroke-width="2.2"/>'
    PAD_MENU = '<path d="M6 7h12M6 12h12M6 17h12"/>'
    PAD_ARROWS = '<path d="M12 4.5v15M4.5 12h15" stroke-width="5.5" stroke-linecap="square"/>'
    PAD_STICK = '<path d="M8 6l4-3.5L16 6M8 18l4 3.5 4-3.5"/><circle cx="12" cy="12" r="2"/>'
    PAD_CIRCLE = '<circle cx="12" cy="12" r="8.5" stroke-width="3"/>'
    PAD_SQUARE = '<path d="M4.5 4.5h15v15h-15z" stroke-width="3"/>'
    PAD_TRIANGLE = '<path d="M12 2.5l9 15.5H3z" stroke-width="3"/>'
    GIFT = (
        '<path stroke-width="2.1" d="M3.5 8h17v4.5h-17zM5.5 12.5V21h13v-8.5M12 8v13'
        'M12 8C10 1 3.5 3.5 8 7.5M12 8c2-7 8.5-4.5 4-.5"/>'
    )
    SLIDERS = (
        '<path d="M3.5 7.5h8M17.5 7.5h3M3.5 16.5h3M12.5 16.5h8"/>'
        '<circle cx="14.5" cy="7.5" r="2.8"/><circle cx="9.5" cy="16.5" r="2.8"/>'
    )


@sprite
def icon(glyph: Glyph, size: int, colour: Colour) -> Surface:
    pen = 'stroke="INK" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"'
    body = f'<g fill="none" {pen}>{glyph.value}</g>'.replace("INK", ink(colour))
    return from_svg(body, size, size, "0 0 24 24")
