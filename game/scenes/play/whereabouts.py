"""This module makes the small map that shows where a board lies in its picture."""

from game.modes.collection import Collection
from game.modes.mosaic import Mosaic
from game.play.slots import Slot, Source
from game.progress.progress import Progress
from game.text.messages import say
from game.ui.paint.metrics import Align, Space
from game.ui.tree.boxes import Column
from game.ui.tree.node import Node
from game.ui.widgets.graphics import Size
from game.ui.widgets.panels import Panel
from game.ui.widgets.picture import PictureView

_LARGE_SIDE, _LARGE_HEIGHT = 208, 160


def whereabouts(
    collection: Collection, slot: Slot, progress: Progress, is_large: bool
) -> Node | None:
    """Return the map, on a panel or small enough for a header. A gift of one board is a parcel."""
    if not isinstance(collection, Mosaic) or slot not in collection.boards:
        return None
    picture, piece = collection.picture, collection.boards[slot]
    longer = max(picture.width / picture.height, 1)
    view = PictureView(
        picture,
        collection.covered(progress.stats),
        say("Board at row {row}, column {column}", row=piece.top + 1, column=piece.left + 1),
        is_wrapped=slot.source is Source.GIFT,
        marked=piece,
        side=min(_LARGE_HEIGHT * longer, _LARGE_SIDE)
        if is_large
        else Size.LARGE * min(longer, 1.5),
        id="whereabouts",
    )
    if collection.is_one_board:
        view.name, view.marked = "", None
    return Column([Panel([view], pad=Space.MEDIUM, align=Align.CENTRE)]) if is_large else view
