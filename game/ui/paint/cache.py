"""The cache keeps drawn sprites for reuse, within one budget of memory."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from msgspec import Struct
from pygame import Surface

P = ParamSpec("P")
_WINDOWS_KEPT, _LEAST_BUDGET = 2.5, 3_000_000  # the budget in windows, and in pixels
_OVERHEAD = 150  # what a surface costs beyond its pixels, in pixels


class _Entry(Struct, eq=False, gc=False):
    key: object
    image: Surface


class _Sprites:
    def __init__(self) -> None:
        self.kept: dict[object, _Entry] = {}
        # The order is kept by entry, which is far quicker to hash a second time than its key.
        self.by_last_use: OrderedDict[_Entry, None] = OrderedDict()
        self.budget = _LEAST_BUDGET
        self._pixels = 0

    def add(self, key: object, image: Surface) -> None:
        self.kept[key] = entry = _Entry(key, image)
        self.by_last_use[entry] = None
        self._pixels += image.width * image.height + _OVERHEAD
        while self._pixels > self.budget and len(self.kept) > 1:
            oldest, _ = self.by_last_use.popitem(last=False)
            del self.kept[oldest.key]
            self._pixels -= oldest.image.width * oldest.image.height + _OVERHEAD


_sprites = _Sprites()


def fit_sprites_to(window: tuple[int, int]) -> None:
    _sprites.budget = max(round(_WINDOWS_KEPT * window[0] * window[1]), _LEAST_BUDGET)


def sprite(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache a drawing function. Getting the same surface tells a frame that nothing changed."""
    find, note_use = _sprites.kept.get, _sprites.by_last_use.move_to_end

    @wraps(draw)
    def remembered(*arguments: P.args, **named: P.kwargs) -> Surface:
        key = (draw, arguments, *named.items()) if named else (draw, arguments)
        if (entry := find(key)) is None:
            _sprites.add(key, image := draw(*arguments, **named))
            return image
        note_use(entry)
        return entry.image

    return remembered
