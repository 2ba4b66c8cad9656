"""A tileset is the look of a board's shaded cells: their colours and a motif. Each chapter has one.

None is teal or red, which mean met and broken. A motif keeps clear of the weight in the middle.
"""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ui.paint.theme import Face, KeyColours, Theme, blend, colour

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


class Tileset(NamedTuple):
    night: str  # These are the top, the bottom and the lip, as hex digits.
    day: str
    motif: str  # This is SVG on a grid of 48, stroked unless it gives a fill.


def _solid(path: str) -> str:
    return f'<path d="{path}" fill="INK" stroke="none"/>'


def _star(x: int, y: int, r: float) -> str:
    return _solid(f"M{x} {y - r}q0 {r} {r} {r}q-{r} 0-{r} {r}q0-{r}-{r}-{r}q{r} 0 {r}-{r}z")


_LANTERN = '<path d="M12 6q-8 18 0 36M36 6q8 18 0 36M18 6h12M18 42h12"/>'
_WHEAT = (
    '<path d="M9 43V22M5 35l4 4 4-4M5 30l4 4 4-4M5 25l4 4 4-4'
    'M39 26V6M35 19l4 4 4-4M35 14l4 4 4-4M35 9l4 4 4-4"/>'
)
_LEAVES = _solid("M5 17Q4 5 17 5 17 17 5 17zM43 31q1 12-12 12 0-12 12-12zM36 9q3-5 8-2-3 5-8 2z")
_SAILCLOTH = '<rect x="6" y="6" width="36" height="36" rx="5" stroke-dasharray="3 4"/>'
_BUBBLES = (
    '<circle cx="37" cy="11" r="5"/><circle cx="41" cy="22" r="2"/>'
    '<path d="M6 41q3-4 6 0t6 0 6 0 6 0 6 0 6 0"/>'
)
_DUNES = _solid("M39 5a4 4 0 1 0 .01 0z") + '<path d="M5 39q9-8 19-1t19-3M14 43q5-3 10 0t14-1"/>'
_SNOWFLAKES = (
    '<path d="M11 4v14M5 7.5l12 7M5 14.5l12-7M38 33v10M33.7 35.5l8.6 5M33.7 40.5l8.6-5'
    'M39 10v.1M9 38v.1"/>'
)
_STARS = _star(37, 11, 8) + _star(10, 38, 6) + _star(10, 10, 3) + _star(39, 39, 3)

TILESETS = {
    "1-garden": Tileset("FFF0D2 FFC680 C9823A", "94500F 753A08 452103", _LANTERN),
    "2-farm": Tileset("FFFBD0 F7E26B B89B2A", "7E3A72 5E2656 361230", _WHEAT),
    "3-wood": Tileset("F0FFD0 BFE67E 6F9A35", "476B1B 324F10 1A2C06", _LEAVES),
    "4-harbour": Tileset("FFFFFF EFE3D0 5A7FC4", "2B4A85 1B3263 0C1936", _SAILCLOTH),
    "5-sea": Tileset("E4F6FF A8DBFF 4388C4", "155FA8 0C4682 06264A", _BUBBLES),
    "6-desert": Tileset("FBEBD0 E3BE8A A3743F", "7A5738 5C3F26 342112", _DUNES),
    "7-north": Tileset("FFFFFF D9E3F5 8594BA", "4D5B78 36425C 1C2436", _SNOWFLAKES),
    "8-stars": Tileset("F7EEFF D6BDFF 8460C9", "6437A8 472380 26104A", _STARS),
}


@cache
def with_tileset(theme: Theme, chapter_id: str | None) -> Theme:
    """Return the theme with a chapter's tiles. High contrast keeps its own, which are flat."""
    if theme.is_flat or chapter_id not in TILESETS:
        return theme
    tileset, usual = TILESETS[chapter_id], theme.faces[Face.SHADED]
    top, bottom, lip = map(colour, (tileset.night if theme.glows else tileset.day).split())
    if theme.glows:
        edge, motif, weight = blend(top, _WHITE, 0.5), lip, blend(lip, _BLACK, 0.6)
    else:
        edge, motif, weight = blend(top, _WHITE, 0.14), blend(top, _WHITE, 0.36), _WHITE
    return replace(
        theme,
        faces={**theme.faces, Face.SHADED: KeyColours(top, bottom, lip, edge, usual.ink)},
        shaded_weight=weight,
        motif=tileset.motif,
        motif_colour=blend(bottom, motif, 0.55),
    )
