"""The audit finds anything on a screen that is clipped, cut, overlapping, faint or too small."""

from itertools import combinations

from game.app.display import lay_out
from game.ui.board.board import Board
from game.ui.board.needs import NeedsNode
from game.ui.input.actions import key_label
from game.ui.paint.theme import THEMES
from game.ui.tree.node import Role
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button, Tile, icons_of, key_cap_rect
from game.ui.widgets.graphics import Badge, Icon, Size
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text

FINGER = 39
UNCOVERED = (Role.BUTTON, Role.SWITCH, Role.TEXT_FIELD, Role.CELL, Role.SUM, Role.WEIGHT)


def laid_out(game, size, text_size):
    return lay_out(game.scene, size, text_size)


def contrast(one, other):
    def luminance(colour):
        red, green, blue = (
            c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def _is_in_message(node):
    return any(each.id == "message_layer" for each in node.self_and_ancestors())


def faults(layout):
    metrics = layout.metrics
    if len(layout.by_id) < len(layout.nodes):
        ids = [node.id for node in layout.nodes]
        yield f"nodes share the ids {sorted({id for id in ids if ids.count(id) > 1})}"
    solid = [n for n in layout.nodes if isinstance(n, Text | Button | Board | NeedsNode)]
    for node in solid:
        name, around = f"{node.id} ({node.label[:30]!r})", list(node.self_and_ancestors())[1:]
        holder = next((n for n in around if isinstance(n, Scroll | Panel | Tile)), layout.root)
        room = holder.content.rect if isinstance(holder, Scroll) else holder.rect
        if not room.inflate(2, 2).contains(node.rect):
            yield f"{name} spills out of {holder.id}"
        if not isinstance(node, Board) and node.is_cut(metrics):
            yield f"{name} is cut"
        if node.rect.height < node.height_for(node.rect.width, metrics) - 1 and not isinstance(
            node, Board
        ):
            yield f"{name} is squashed"
        if (
            isinstance(node, Text)
            and node.wraps
            and node.splits_a_word(metrics)
            and "/" not in node.text
        ):
            yield f"{name} splits a word"
    for node in layout.nodes:
        is_free = not any(isinstance(n, Scroll) for n in list(node.self_and_ancestors())[1:])
        if isinstance(node, Panel | Tile) and is_free and not layout.root.rect.contains(node.rect):
            yield f"{node.id} is clipped"
        if isinstance(node, Scroll) and node.overflow and node.rect.height < metrics.px(30):
            yield f"{node.id} is too short to read"
        if isinstance(node, Icon | Badge) and node.side < metrics.px(Size.TINY) - 2:
            yield f"{node.id} is an icon squeezed to a speck"
        if isinstance(node, Button | Tile) and node.on_press and min(node.rect.size) < FINGER:
            yield f"{node.id} is too small for a finger"
        if node.on_press and node.role is not Role.GROUP and not node.label:
            yield f"{node.id} has no name"
    if callout := layout.by_id.get("callout"):
        keys = (n for n in layout.by_id["stage"].children if isinstance(n, Button | Tile))
        yield from (f"callout covers {n.id}" for n in keys if n.rect.colliderect(callout.rect))
    if message := layout.by_id.get("message_layer"):
        for node in layout.nodes:
            is_needed = node.role in UNCOVERED and not _is_in_message(node)
            if is_needed and message.rect.colliderect(node.rect.clip(node.clip)):
                yield f"the message covers {node.id}"
    for node in layout.nodes:
        if isinstance(node, Button | Tile) and node.action and node.action.keys:
            cap = key_cap_rect(node, key_label(node.action.keys[0]), metrics)
            if cap.collidelist(icons_of(node, metrics)) >= 0:
                yield f"the shortcut of {node.id} covers its icon"
    uncovered = [n for n in solid if not _is_in_message(n)]
    shown = [(n, n.rect.clip(n.clip).inflate(-2, -2)) for n in uncovered]
    for (one, here), (other, there) in combinations([p for p in shown if min(p[1].size) > 0], 2):
        if here.colliderect(there):
            yield f"{one.id} overlaps {other.id}"
    pressed = [node.action for node in layout.nodes if node.action and node.on_press]
    for one, other in combinations(set(pressed), 2):
        if shared := set(one.keys) & set(other.keys):
            yield f"{one.name} and {other.name} both take {shared}"


def faint_texts(game):
    """Yield each text with too little contrast against the pixels really behind it."""
    picture, layout = game.still_picture(), game.layout
    theme = THEMES[game.context.settings.theme]
    for node in layout.nodes:
        if isinstance(node, Text) and node.text and node.clip.contains(node.rect):
            if game.context.message and not _is_in_message(node):
                continue
            width = min(node.natural_width(layout.metrics), node.rect.width)
            left = node.rect.left + (node.rect.width - width) * node.align.value
            behind = [picture.get_at((left + width * n / 6, node.rect.top)) for n in range(1, 6)]
            ratios = sorted(contrast(theme.inks[node.ink], pixel) for pixel in behind)
            if ratios[1] < 4.5:  # one of them may be a star, or an accent
                yield f"{node.id} ({node.text[:30]!r}) has a contrast of {ratios[1]:.1f}"
