"""Smooth shapes, drawn once from SVG because pygame's own curves are jagged."""

from functools import lru_cache
from io import BytesIO

import pygame

from game.ui.theme import Colour

_DASHED_BOX = (
    '<rect x="2" y="2" width="20" height="20" rx="3.5" stroke-width="1" '
    'stroke-dasharray="2.4 2.2"/>'
)
_STAR = "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z"

# On a grid of 24, stroked unless they say otherwise.
ICONS = {
    "back": '<path d="M15.5 4.5L8 12l7.5 7.5"/>',
    "forward": '<path d="M8.5 4.5L16 12l-7.5 7.5"/>',
    "pause": '<path d="M8.5 5v14M15.5 5v14" stroke-width="3"/>',
    "help": '<path d="M7.5 8.5a4.5 4.5 0 1 1 6.6 4c-1.4.8-2.1 1.5-2.1 3M12 20v.1"/>',
    "tick": '<path d="M4 13l5.5 5.5L20 6.5" stroke-width="3.2"/>',
    "cross": '<path d="M4 4l16 16M20 4L4 20" stroke-width="2"/>',
    "bold cross": '<path d="M4 4l16 16M20 4L4 20" stroke-width="3.4"/>',
    "alert": '<path d="M12 4v9.5M12 20v.1" stroke-width="4.4"/>',
    "square": '<rect x="3" y="3" width="18" height="18" rx="4" fill="INK"/>',
    "star": f'<path d="{_STAR}" fill="#FFC933" stroke-width="1.4"/>',
    "ring": '<circle cx="12" cy="12" r="8" stroke-width="2.5"/>',
    "half": (
        '<circle cx="12" cy="12" r="9" stroke-width="2.5"/><path d="M12 3a9 9 0 0 0 0 18z" '
        'fill="INK"/>'
    ),
    "minus": '<path d="M5 12h14"/>',
    "plus": '<path d="M5 12h14M12 5v14"/>',
    "trial shade": (
        f'{_DASHED_BOX}<path d="M5.5 10.5l5-5M5.5 16l10.5-10.5M8 18.5L18.5 8M13.5 18.5l5-5" '
        'stroke-width="2.4"/>'
    ),
    "trial cross": f'{_DASHED_BOX}<path d="M9 9l6 6M15 9l-6 6" stroke-width="1.2"/>',
}


def _svg(body: str, side: float, size: int) -> pygame.Surface:
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 '
        f'{side} {side}">'
    )
    return pygame.image.load(
        BytesIO(f"{opening}{body}</svg>".encode()), "shape.svg"
    ).convert_alpha()


def _hex(colour: Colour | None) -> str:
    return f"#{bytes(colour).hex()}" if colour else "none"


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    style = (
        'fill="none" stroke="INK" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"'
    )
    return _svg(f"<g {style}>{ICONS[name]}</g>".replace("INK", _hex(colour)), 24, size)


@lru_cache(maxsize=512)
def disc(radius: int, fill: Colour | None, border: Colour | None, thickness: int) -> pygame.Surface:
    """Its four quarters are the corners of a rounded box."""
    circle = f'<circle cx="{radius}" cy="{radius}"'
    body = (
        f'{circle} r="{radius - thickness / 2}" fill="{_hex(fill)}" stroke="{_hex(border)}" '
        f'stroke-width="{thickness}"/>'
    )
    return _svg(body, 2 * radius, 2 * radius)
