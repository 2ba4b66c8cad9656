"""Find the minus sign before a number. It is too short to be one of the blobs that are read."""

import numpy as np

from engine.formats.diagrams import Numeral
from engine.formats.images.blobs import Array

# These lengths are in heights of a digit.
_SHORTEST, _WIDEST_GAP, _REACH = 0.24, 0.5, 1.3


def has_minus(grey: Array, numeral: Numeral, is_dark: bool) -> bool:
    """Say whether a short level bar stands just before a numeral, and does not run through it."""
    height, (x, y) = numeral.height, (numeral.at.real, numeral.at.imag)
    left, right = round(x - numeral.width / 2), round(x + numeral.width / 2)
    top, bottom, reach = round(y - 0.36 * height), round(y + 0.44 * height), round(_REACH * height)
    start = max(0, left - reach)
    ink = grey[max(0, top) : bottom, start : right + reach].astype(int) * (-1 if is_dark else 1)
    if len(ink) < 4 or left - start < 3 or right <= left:
        return False
    # Where there is a bar, the ink between the top and the bottom stands out from both.
    contrast = np.ptp(ink[:, left - start : right - start])
    is_bar = ink[1:-1].max(0) - np.maximum(ink[0], ink[-1]) > 0.4 * contrast
    shortest = max(2, round(_SHORTEST * height))
    if is_bar[right - start :][:shortest].sum() == shortest:
        return False
    before = is_bar[: left - start][::-1]
    edges = np.flatnonzero(np.diff(before, prepend=False, append=False)).reshape(-1, 2)
    return any(
        near <= _WIDEST_GAP * height and far - near >= shortest and far < len(before)
        for near, far in edges.tolist()
    )
