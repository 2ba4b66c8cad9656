"""The palettes."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, int, int]


class Theme(NamedTuple):
    page: Colour
    card: Colour
    outline: Colour
    text: Colour
    quiet: Colour
    shaded: Colour
    teal: Colour
    teal_soft: Colour
    red: Colour
    red_soft: Colour
    hint: Colour
    hint_soft: Colour
    cursor: Colour
    cursor_soft: Colour

    def tone(self, name: str) -> tuple[Colour, Colour]:
        """A strong colour and the ground that it sits on: teal, red, hint or cursor."""
        return getattr(self, name), getattr(self, f"{name}_soft")


_PALETTES = {  # light, dark, high contrast
    "page": ("F6F3EC", "11161F", "000000"),
    "card": ("FFFFFF", "1B222E", "000000"),
    "outline": ("C9C2B2", "3A465A", "D0D0D0"),
    "text": ("1E2733", "EAEEF4", "FFFFFF"),
    "quiet": ("5A6370", "9AA5B5", "E0E0E0"),
    "shaded": ("243142", "DCE3EE", "FFFFFF"),
    "teal": ("08706B", "3FD6C6", "3CFFE4"),
    "teal_soft": ("D5F0EC", "123B3A", "003D38"),
    "red": ("B82A35", "FF8A8F", "FF9C9C"),
    "red_soft": ("FBE0E0", "47202A", "520010"),
    "hint": ("8A5A00", "FFCB5C", "FFE14A"),
    "hint_soft": ("FFEDBF", "43361A", "423400"),
    "cursor": ("2A5BD0", "86A9FF", "8FC4FF"),
    "cursor_soft": ("E4EBFA", "222C3D", "10284A"),
}


def _colour(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


THEMES = {
    name: Theme(**{role: _colour(shades[place]) for role, shades in _PALETTES.items()})
    for place, name in enumerate(("light", "dark", "contrast"))
}


def blend(start: Colour, end: Colour, share: float) -> Colour:
    """In eighths, so that a fade needs only a few cached shapes."""
    if (eighths := round(8 * min(share, 1))) <= 0:
        return start
    red, green, blue = (a + (b - a) * eighths // 8 for a, b in zip(start, end, strict=True))
    return red, green, blue
