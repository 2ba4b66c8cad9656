"""Everything is built from these shapes, drawn from SVG because pygame's curves are jagged."""

from io import BytesIO
from math import cos, pi, sin

import pygame
from pygame import Surface

from game.ui.paint.cache import sprite
from game.ui.paint.theme import Colour, KeyColours

ARC_STEPS = 60
_TILE_AREA = 100_000  # in pixels


def ink(colour: Colour | None) -> str:
    return f"#{bytes(colour).hex()}" if colour else "none"


def from_svg(body: str, width: int, height: int, view: str = "") -> Surface:
    width, height = max(width, 1), max(height, 1)
    box = view or f"0 0 {width} {height}"
    svg = f'<svg width="{width}" height="{height}" viewBox="{box}">{body}</svg>'
    return pygame.image.load(BytesIO(svg.encode()), "sprite.svg").convert_alpha()


def gradient(top: Colour, bottom: Colour, y1: float, y2: float) -> str:
    """Return the SVG of a vertical gradient, which a shape uses as `fill="url(#g)"`."""
    return (
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="{y1}" x2="0" y2="{y2}">'
        f'<stop offset="0" stop-color="{ink(top)}"/><stop offset="1" stop-color="{ink(bottom)}"/>'
        "</linearGradient>"
    )


def _rounded(x: float, y: float, width: float, height: float, radius: float, style: str) -> str:
    radius = max(0, min(radius, width / 2, height / 2))
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {style}/>'


def _outlined(
    y: float, width: int, height: float, radius: int, fill: str, edge: Colour | None, line: float
) -> str:
    style = f'fill="{fill}" stroke="{ink(edge)}" stroke-width="{line}"'
    return _rounded(line / 2, y + line / 2, width - line, height - line, radius - line / 2, style)


def ends_width(radius: int, line: float) -> int:
    """Return the least width at which a box or key has both ends and some straight middle."""
    return 2 * radius + 2 * int(line) + 4


def middle_tiles(narrow: Surface, width: int) -> list[tuple[int, Surface]]:
    """Return the tiles that repeat between a shape's ends, solid and shadow, with their tops."""
    column = narrow.subsurface(narrow.width // 2, 0, 1, narrow.height)
    solid, shadow = column.get_bounding_rect(255), column.get_bounding_rect()
    bands = ((solid.top, solid.height, True), (solid.bottom, shadow.bottom - solid.bottom, False))
    return [
        (top, _tile(narrow, top, (min(width, _TILE_AREA // height), height), is_solid))
        for top, height, is_solid in bands
        if height
    ]


@sprite
def _tile(narrow: Surface, top: int, size: tuple[int, int], is_solid: bool) -> Surface:
    column = narrow.subsurface(narrow.width // 2, top, 1, size[1])
    return pygame.transform.scale(column.convert() if is_solid else column, size)


def _widened(narrow: Surface, width: int) -> Surface:
    """Stretch a shape's middle. Only its ends went through SVG, so a wide one is cheap."""
    if width <= narrow.width:
        return narrow
    half, height = narrow.width // 2, narrow.height
    wide = pygame.transform.scale(narrow.subsurface(half, 0, 1, height), (width, height))
    for x, left in ((0, 0), (width - half, narrow.width - half)):
        wide.fill((0, 0, 0, 0), (x, 0, half, height))
        wide.blit(narrow, (x, 0), (left, 0, half, height))
    return wide


def _heightened(low: Surface, height: int) -> Surface:
    if height <= low.height:
        return low
    return pygame.transform.rotate(_widened(pygame.transform.rotate(low, 90), height), -90)


@sprite
def box(
    size: tuple[int, int],
    radius: int,
    fill: Colour | None,
    edge: Colour | None = None,
    line: float = 0,
    shadow: Colour | None = None,
    drop: int = 0,
) -> Surface:
    """Draw a rounded box. Its shadow hangs `drop` pixels below `size`."""
    ends = ends_width(radius, line)
    width, height = min(size[0], ends), min(size[1], ends + drop)
    under = _rounded(0, drop, width, height, radius, f'fill="{ink(shadow)}" fill-opacity=".45"')
    body = _outlined(0, width, height, radius, ink(fill), edge, line if edge else 0)
    corners = from_svg(under * bool(drop) + body, width, height + drop)
    return _widened(_heightened(corners, size[1] + drop), size[0])


@sprite
def key(
    size: tuple[int, int], radius: int, colours: KeyColours, lip: int, line: float, sunk: int = 0
) -> Surface:
    """Draw a key: a face that stands on a lip, and sinks into it when it is pressed."""
    width, face = min(size[0], ends_width(radius, line)), size[1] - lip
    body = (
        gradient(colours.top, colours.bottom, sunk, sunk + face)
        + _rounded(0, lip, width, face, radius, f'fill="{ink(colours.lip)}"')
        + _outlined(sunk, width, face, radius, "url(#g)", colours.edge, line)
    )
    return _widened(from_svg(body, width, size[1]), size[0])


@sprite
def patterned_key(
    side: int, radius: int, colours: KeyColours, lip: int, sunk: int, motif: str, pen: Colour
) -> Surface:
    """Draw a square key with a motif on its face. As one sprite, it costs a frame no more."""
    image = key((side, side), radius, colours, lip, max(1.0, side / 55), sunk)
    if motif:
        style = 'fill="none" stroke="INK" stroke-width="1.5" stroke-linecap="round"'
        body, face = f"<g {style}>{motif}</g>".replace("INK", ink(pen)), side - lip
        image = image.copy()
        image.blit(from_svg(body, face, face, "0 0 48 48"), (lip // 2, sunk))
    return image


@sprite
def dashed_box(size: tuple[int, int], radius: int, colour: Colour, line: float) -> Surface:
    dashes = f'stroke-dasharray="{line * 2.2} {line * 1.8}"'
    style = f'fill="none" stroke="{ink(colour)}" stroke-width="{line}" {dashes}'
    body = _rounded(line / 2, line / 2, size[0] - line, size[1] - line, radius - line / 2, style)
    return from_svg(body, *size)


@sprite
def disc(diameter: int, top: Colour, bottom: Colour | None = None) -> Surface:
    r = diameter / 2
    body = f'<circle cx="{r}" cy="{r}" r="{r}" fill="url(#g)"/>'
    return from_svg(gradient(top, bottom or top, 0, diameter) + body, diameter, diameter)


@sprite
def ring(
    diameter: int,
    line: float,
    steps: int,
    colour: Colour,
    track: Colour | None,
    fill: Colour | None,
) -> Surface:
    """Draw a ring that is filled clockwise from the top, for `steps` of ARC_STEPS."""
    c, r = diameter / 2, (diameter - line) / 2
    pen = f'stroke-width="{line}" stroke-linecap="round"'
    whole = colour if steps >= ARC_STEPS else track
    body = f'<circle cx="{c}" cy="{c}" r="{r}" fill="{ink(fill)}" stroke="{ink(whole)}" {pen}/>'
    if 0 < steps < ARC_STEPS:
        angle = 2 * pi * steps / ARC_STEPS
        arc = f"A{r} {r} 0 {int(angle > pi)} 1 {c + r * sin(angle):.2f} {c - r * cos(angle):.2f}"
        body += f'<path d="M{c} {c - r}{arc}" fill="none" stroke="{ink(colour)}" {pen}/>'
    return from_svg(body, diameter, diameter)


@sprite
def glow(size: tuple[int, int], spread: int, colour: Colour, is_round: bool = False) -> Surface:
    """Draw the light around a shape, to be added to what is under it."""
    whole = (size[0] + 2 * spread, size[1] + 2 * spread)
    shrink = max(1.0, spread / 6)
    small = Surface((round(whole[0] / shrink), round(whole[1] / shrink)))
    margin = round(spread / shrink)
    shape = small.get_rect().inflate(-2 * margin, -2 * margin)
    pygame.draw.rect(small, colour, shape, border_radius=min(shape.size) // (2 if is_round else 6))
    blurred = pygame.transform.gaussian_blur(small, max(margin // 2, 1))  # it reaches twice this
    return pygame.transform.smoothscale(blurred, whole)


@sprite
def turned(image: Surface, degrees: int, scale: float = 1) -> Surface:
    """Rotate and scale an image. Round `scale` first, so that an animation needs only a few."""
    if not degrees:
        return pygame.transform.smoothscale_by(image, scale)
    return pygame.transform.rotozoom(image, degrees, scale)


@sprite
def pixel_grid(
    colours: tuple[Colour | None, ...], across: int, pitch: int, gap: int = 0
) -> Surface:
    """Draw a grid of coloured squares. With a gap they are rounded, like a board's cells."""
    down, side = len(colours) // across, pitch - gap
    image = Surface((across * pitch - gap, down * pitch - gap), pygame.SRCALPHA)
    for place, colour in enumerate(colours):
        at = (place % across * pitch, place // across * pitch)
        if colour and gap:
            image.blit(box((side, side), max(1, side // 4), colour), at)
        elif colour:
            image.fill(colour, (at, (side, side)))
    return image


@sprite
def corner_flag(side: int, radius: int, colour: Colour) -> Surface:
    """Draw a triangle that fills the top left corner of a rounded box."""
    r = min(radius, side)
    path = f"M0 {side}V{r}A{r} {r} 0 0 1 {r} 0H{side}z"
    return from_svg(f'<path d="{path}" fill="{ink(colour)}"/>', side, side)
