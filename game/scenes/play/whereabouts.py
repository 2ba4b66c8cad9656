"""This module makes what stands beside a board of a mural or a gift: its map, and its paper."""

from collections.abc import Sequence

from game.modes.collection import Collection
from game.modes.mosaic import Mosaic
from game.modes.picture import Picture, Piece
from game.play.attempt import Attempt
from game.play.slots import Slot, Source
from game.progress.progress import Progress
from game.scenes.common.scene import Scene
from game.text.messages import say
from game.ui.audio.sounds import Sound
from game.ui.board.state import BOARD
from game.ui.effects.particles import FESTIVE, Sparks
from game.ui.effects.unwrapping import BURST_SECONDS, Unwrapping
from game.ui.paint.metrics import Align, Space
from game.ui.tree.boxes import Column
from game.ui.tree.node import Node
from game.ui.widgets.graphics import Size
from game.ui.widgets.panels import Panel
from game.ui.widgets.picture import PictureView

_LARGE_WIDTH, _LARGE_HEIGHT = 208, 160


def whereabouts(
    collection: Collection, slot: Slot, progress: Progress, is_large: bool
) -> Node | None:
    """Return the map of where a board lies, if it is part of a mural or a gift."""
    if not isinstance(collection, Mosaic) or slot not in collection.boards:
        return None
    covered, is_gift = collection.covered(progress.stats), slot.source is Source.GIFT
    return map_of(collection.picture, covered, collection.boards[slot], is_gift, is_large)


def map_of(
    picture: Picture, covered: Sequence[Piece], piece: Piece, is_wrapped: bool, is_large: bool
) -> Node:
    """Return a map, on a panel or small enough for a header. A lone board's is only its parcel."""
    view = PictureView(picture, covered, is_wrapped=is_wrapped, id="whereabouts")
    if len(picture.pieces) > 1:
        row, column = piece.top + 1, piece.left + 1
        view.label = say("Board at row {row}, column {column}", row=row, column=column)
        view.marked = piece
    breadth = max(picture.width / picture.height, 1)
    if not is_large:
        view.side = Size.LARGE * min(breadth, 1.5)
        return view
    view.side = min(_LARGE_HEIGHT * breadth, _LARGE_WIDTH)
    return Column([Panel([view], pad=Space.MEDIUM, align=Align.CENTRE)])


def is_untouched_gift(attempt: Attempt) -> bool:
    """Tell whether this is a gift's only board, with no move made on it yet."""
    return attempt.slot.source is Source.GIFT and not (attempt.slot.item or attempt.has_moves)


def unwrap(scene: Scene, attempt: Attempt) -> None:
    """Bring in an untouched gift's board in its paper, which then bursts."""
    if is_untouched_gift(attempt):
        begun = scene.context.progress.in_progress
        scene.effects.add(Unwrapping(BOARD, lambda: attempt.slot in begun(Source.GIFT)))
        scene.effects.add(Sparks(BOARD, FESTIVE, count=40, reach=120, seconds=0.9), BURST_SECONDS)
        scene.play_sound(Sound.UNWRAP, BURST_SECONDS)
