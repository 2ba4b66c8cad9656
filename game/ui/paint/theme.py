"""There are three themes. Near a board, teal only ever means met and red only broken."""

from collections.abc import Mapping
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from msgspec import Struct

Colour: TypeAlias = tuple[int, int, int]


class Ink(IntEnum):
    """An ink colours text and icons. Each reads on the sky, on a panel and on a plain key."""

    TEXT = auto()
    QUIET = auto()
    MET = auto()
    BROKEN = auto()
    GOLD = auto()
    CURSOR = auto()
    ARCADE = auto()
    ON_BRIGHT = auto()  # on a teal, red, gold, blue or pink key


class Face(IntEnum):
    """A face names the colours of a key, which may be a button, a weight or a shaded cell."""

    PLAIN = auto()
    SHADED = auto()
    MET = auto()
    BROKEN = auto()
    GOLD = auto()
    CURSOR = auto()
    ARCADE = auto()
    MINUS = auto()  # a minus weight


class KeyColours(NamedTuple):
    top: Colour
    bottom: Colour
    lip: Colour
    edge: Colour
    ink: Colour


class Theme(Struct, frozen=True, eq=False):
    scenery: str | None  # which set of backdrops it uses; with none it is flat
    glows: bool
    sky_top: Colour
    sky_bottom: Colour
    panel: Colour
    edge: Colour
    shadow: Colour
    plate: Colour  # under a board's cells
    well: Colour  # an open cell, and the inside of a gauge
    lit_well: Colour  # in the pointed row and column
    hinted_well: Colour
    won_plate: Colour
    won_well: Colour
    picture_well: Colour  # around a revealed picture, which may be white or nearly black
    cross: Colour
    shaded_weight: Colour
    gauge: Colour
    inks: Mapping[Ink, Colour]
    faces: Mapping[Face, KeyColours]
    motif: str  # on a shaded cell, if it has a chapter's tiles
    motif_colour: Colour

    @property
    def is_flat(self) -> bool:
        return self.scenery is None


def colour(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


@lru_cache(maxsize=1024)
def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


# Each row is Night, Day, High contrast.
_GROUNDS = {
    "sky_top": "0C0B2E CFE2FF 000000",
    "sky_bottom": "2A1F66 FFEFE0 000000",
    "panel": "1E1D4A FFFCF7 000000",
    "edge": "3B3A7A CFC8E8 D0D0D0",
    "shadow": "08071F 9C94C4 000000",
    "plate": "28265E DDD7F2 000000",
    "well": "15143A FFFDF9 000000",
    "lit_well": "302F7C E9F0FF 14284A",
    "hinted_well": "2B4392 CFE0FF 0B3A80",
    "won_plate": "14505E A5EBDD 000000",
    "won_well": "0F3747 F0FFFA 000000",
    "picture_well": "0F3747 7FD3C6 404040",
    "cross": "8F8CD0 7A74AC E0E0E0",
    "shaded_weight": "7D4F0C D9D6FF 000000",
    "gauge": "FFC94D E8960C FFE14A",
}
_INKS = {
    Ink.TEXT: "F4F2FF 1F1B4D FFFFFF",
    Ink.QUIET: "B7B5E2 4A4778 E0E0E0",
    Ink.MET: "2EE6C8 00655A 3CFFE4",
    Ink.BROKEN: "FF8E9B B01E38 FF9C9C",
    Ink.GOLD: "FFC94D 804C00 FFE14A",
    Ink.CURSOR: "8DBAFF 1E4FC2 8FC4FF",
    Ink.ARCADE: "FF8AD0 A3186F FFA6E0",
    Ink.ON_BRIGHT: "14123A 14123A 000000",
}
# Top, bottom, lip, edge and ink.
_BRIGHT_FACES = {
    Face.MET: "7CFFE6 27D0B7 12897B B5FFF1 14123A",
    Face.BROKEN: "FF9DA8 FF6477 B03850 FFC2C9 14123A",
    Face.GOLD: "FFF6DE FFD98A C98F3A FFFBEF 14123A",
    Face.CURSOR: "ACCDFF 6EA5FB 3560B0 D3E4FF 14123A",
    Face.ARCADE: "FFB0E0 FF74C4 B03A84 FFD3EE 14123A",
    Face.MINUS: "C9A6FF AE84F8 6A43B8 E0CCFF 14123A",
}
_FACES = (
    {
        **_BRIGHT_FACES,
        Face.PLAIN: "3A3882 2D2B6C 15143C 4C4A98 F4F2FF",
        Face.SHADED: _BRIGHT_FACES[Face.GOLD],
    },
    {
        **_BRIGHT_FACES,
        Face.PLAIN: "FFFFFF F1EDFB B9B1DC D5CFEC 1F1B4D",
        Face.SHADED: "4B46A0 2F2B72 191646 625DB8 FFFFFF",
        Face.GOLD: "FFE7A3 FFC94D C2841F FFF3CF 14123A",
    },
    {
        Face.PLAIN: "000000 000000 D0D0D0 D0D0D0 FFFFFF",
        Face.SHADED: "FFFFFF FFFFFF FFFFFF FFFFFF 000000",
        Face.MET: "3CFFE4 3CFFE4 3CFFE4 3CFFE4 000000",
        Face.BROKEN: "FF9C9C FF9C9C FF9C9C FF9C9C 000000",
        Face.GOLD: "FFE14A FFE14A FFE14A FFE14A 000000",
        Face.CURSOR: "8FC4FF 8FC4FF 8FC4FF 8FC4FF 000000",
        Face.ARCADE: "FFA6E0 FFA6E0 FFA6E0 FFA6E0 000000",
        Face.MINUS: "D9BFFF D9BFFF D9BFFF D9BFFF 000000",
    },
)


def _theme(place: int, scenery: str | None, glows: bool) -> Theme:
    return Theme(
        scenery,
        glows,
        motif="",
        motif_colour=(0, 0, 0),
        inks={ink: colour(row.split()[place]) for ink, row in _INKS.items()},
        faces={face: KeyColours(*map(colour, row.split())) for face, row in _FACES[place].items()},
        **{role: colour(row.split()[place]) for role, row in _GROUNDS.items()},
    )


THEMES = {
    "dark": _theme(0, "night", glows=True),
    "light": _theme(1, "day", glows=False),
    "contrast": _theme(2, None, glows=False),
}
