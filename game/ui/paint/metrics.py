"""Sizes have names here. A unit is a pixel of a 1280×800 window at the normal text size."""

from enum import Enum, IntEnum
from typing import NamedTuple

from msgspec import Struct, field

_LANDSCAPE, _PORTRAIT, _LEAST_ROOM = (1280, 800), (760, 1100), (590, 470)
_LEAST_ZOOM = 0.85  # a button is then still large enough for a finger


class Space(IntEnum):
    NONE = 0
    HAIR = 3
    SMALL = 8
    MEDIUM = 12
    LARGE = 18
    WIDE = 26


class Width(IntEnum):
    SMALL_TILE = 104
    TILE = 170
    ASIDE = 236
    CARD = 300
    DIALOG = 440
    TEXT = 740
    PAGE = 1000
    BROAD = 1160


class Breadth(IntEnum):
    """A breadth names a range of window widths. Its value is the least of them, in units."""

    NARROW = 0
    COMPACT = 700
    MEDIUM = 720
    ROOMY = 900
    AMPLE = 960
    FULL = Width.BROAD


class Align(Enum):
    START = 0.0
    CENTRE = 0.5
    END = 1.0
    STRETCH = -1.0


class Shape(NamedTuple):
    """A shape is the window's size in units, by which a scene chooses its arrangement."""

    width: float
    height: float

    @classmethod
    def of(cls, size: tuple[float, float], zoom: float) -> "Shape":
        return cls(size[0] / zoom, size[1] / zoom)

    @property
    def breadth(self) -> Breadth:
        return max(breadth for breadth in Breadth if self.width >= breadth)

    @property
    def is_very_tall(self) -> bool:
        return self.is_tall and self.height >= 1000

    @property
    def is_tall(self) -> bool:
        return self.width < self.height * 1.05 and self.height >= 660

    @property
    def is_snug(self) -> bool:
        return min(self) < 700 or sum(self) < 1620

    @property
    def is_wide(self) -> bool:
        """Tell whether there is room for two columns of text."""
        return self.width >= 1000 and self.width > self.height * 1.3

    @property
    def fits_three_columns(self) -> bool:
        """Tell whether a board can have a panel on either side without being any smaller."""
        return self.is_wide and self.width >= self.height + 440


def zoom_for(size: tuple[float, float], text_size: int) -> float:
    """Return how many of the window's points make a unit."""

    def fitting(room: tuple[int, int]) -> float:
        return min(size[0] / room[0], size[1] / room[1])

    natural = max(fitting(_LANDSCAPE), fitting(_PORTRAIT), _LEAST_ZOOM)
    return min(natural * text_size / 100, fitting(_LEAST_ROOM))


class Metrics(Struct):
    scale: float  # pixels to a unit
    is_snug: bool = False  # spacings and pictures shrink
    has_small_type: bool = False  # for a small window, but never because the text is set larger
    scrolled: dict[str, int] = field(default_factory=dict)  # how far, by each scroll's id
    window: tuple[int, int] = _LANDSCAPE  # in pixels, for what must line up with the backdrop

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def space(self, space: Space) -> int:
        return self.px(space * 0.66 if self.is_snug and space > Space.HAIR else space)
