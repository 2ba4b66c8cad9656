"""Painting a layout, with its hover, focus ring and scroll bars."""

from pygame import FRect

from game.ui.interaction import Interaction
from game.ui.layout import Layout
from game.ui.painter import Painter, to_pixels
from game.ui.widgets import Region


def render(painter: Painter, ui: Layout, interaction: Interaction, show_focus: bool) -> None:
    """Only within the surface's clip."""
    surface, scale, whole = painter.surface, painter.scale, painter.surface.get_clip()
    if hovered := interaction.hovered(ui):
        hovered.is_hovered, hovered.is_pressed = True, hovered.name == interaction.pressed
    focused = interaction.focused(ui) if show_focus else None
    spill = painter.pixels(16)  # a focus ring or a descender reaches past its rectangle
    for widget in ui.widgets:
        pixels = to_pixels(widget.rect, scale)
        clip = to_pixels(widget.region.view, scale).clip(whole) if widget.region else whole
        if not pixels.inflate(spill, spill).colliderect(clip):
            continue
        surface.set_clip(clip)
        widget.paint(painter, pixels)
        if focused and widget is focused and focused.role != "grid":  # a board has its cursor
            reach = painter.pixels(4)
            ring, radius = (
                pixels.inflate(2 * reach, 2 * reach),
                painter.pixels(focused.radius) + reach,
            )
            painter.box(ring, radius, None, painter.theme.cursor, painter.pixels(2.6))
    surface.set_clip(whole)
    if hovered:
        hovered.is_hovered = False
    for region in ui.regions:
        if region.overflow:
            _scroll_bar(painter, region)


def _scroll_bar(painter: Painter, region: Region) -> None:
    view = region.view
    track = view.height - 8
    length = max(24, track * view.height / (view.height + region.overflow))
    top = view.top + 4 + (track - length) * region.offset / region.overflow
    thumb = to_pixels(FRect(view.right - 9, top, 5, length), painter.scale)
    painter.box(thumb, thumb.width, painter.theme.quiet)
