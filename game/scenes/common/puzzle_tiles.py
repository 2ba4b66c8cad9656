"""A saved or unplayed puzzle as a tile to press."""

from collections.abc import Sequence

from pygame import FRect

from engine.formats.notation import marks_from
from engine.rules.puzzle import Mark
from game.model.dailies import kind_of
from game.model.phrases import clock_time
from game.model.records import AttemptRow
from game.model.slots import Slot
from game.model.stats import Best
from game.scenes.common.routes import Start
from game.scenes.common.scene import Scene
from game.ui import buttons
from game.ui.board.view import place_thumbnail
from game.ui.fonts import Weight
from game.ui.layout import Layout, inset, strip
from game.ui.pages import Column


def place_status(
    ui: Layout, room: FRect, row: AttemptRow | None, best: Best | None, unplayed: str = "Play"
) -> None:
    if row and row.is_in_progress and not best:
        ui.text(room, f"Continue · {clock_time(row.seconds)}", 15, ui.theme.cursor)
    elif best:
        after = ui.text(
            room.move_to(width=room.width - 20),
            f"Solved in {clock_time(best.seconds)}",
            15,
            ui.theme.teal,
        )
        if best.star:
            ui.icon((after.right + 12, room.centery), "star", 15, ui.theme.hint)
    else:
        ui.text(room, unplayed, 15, ui.theme.cursor)


def place_dated_tile(
    scene: Scene,
    ui: Layout,
    rect: FRect,
    slot: Slot,
    row: AttemptRow | None,
    key: str,
    unplayed: str = "Play",
) -> None:
    kind = kind_of(slot)
    title, size = (
        slot.item.title() or slot.title,
        f"{kind.size}×{kind.size}" if slot.item else kind.title,
    )
    buttons.tile(ui, rect, title, scene.link(Start(slot)), key)
    inside = inset(rect, 22 if rect.height > 140 else 12 if rect.height > 80 else 9)
    best = scene.context.saves.stats().best(slot.key)
    side = min(inside.height, inside.width - 128)
    if side >= 44 and (inside.height >= 76 or inside.width > 260):
        marks = (
            marks_from(row.solution if best else row.marks) if row else (Mark.OPEN,) * kind.size**2
        )
        place_thumbnail(ui, inside.move_to(width=side), marks, kind.size, bool(row and best))
        inside = FRect(
            inside.left + side + side / 7 + 4,
            inside.top,
            inside.width - side * 8 / 7 - 4,
            inside.height,
        )
    if inside.height >= 76:
        ui.text(
            strip(inside, 4, 28).move_to(width=inside.width - 12),
            title,
            25 if inside.height > 100 else 21,
            weight=Weight.BOLD,
        )
        ui.text(strip(inside, 34, 22), size, 17, ui.theme.quiet)
    else:
        after = ui.text(strip(inside, 0, 24), title, 18, weight=Weight.BOLD).right + 8
        ui.text(
            FRect(after, inside.top + 1, inside.right - after - 22, 24), size, 14, ui.theme.quiet
        )
    place_status(ui, strip(inside, -20, 20), row, best, unplayed)


def place_saved_tiles(scene: Scene, column: Column, rows: Sequence[AttemptRow]) -> None:
    ui, stats = column.ui, scene.context.saves.stats()
    for rect, row in zip(column.grid(len(rows), column.fitting(250), 88), rows, strict=True):
        attempt = row.outline()
        buttons.tile(ui, rect, attempt.kind, scene.link(Start(attempt.slot)), name=row.slot)
        inside = inset(rect, 12)
        place_thumbnail(
            ui, inside.move_to(width=64), attempt.marks, attempt.puzzle.width, bool(row.solved)
        )
        words = FRect(inside.left + 78, inside.top, inside.width - 78, inside.height)
        ui.text(strip(words, 6, 24), attempt.kind, 18, weight=Weight.BOLD)
        place_status(ui, strip(words, 36, 20), row, stats.best(row.slot))
