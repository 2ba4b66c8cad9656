"""Join digits that stand side by side into numerals, and say what each may be."""

from collections.abc import Iterator
from itertools import product
from math import prod

import numpy as np

from engine.formats.diagrams import Diagram, Numeral
from engine.formats.images.blobs import (
    BOTTOM,
    IS_DARK,
    LEFT,
    RIGHT,
    TOP,
    Array,
    centres,
    heights,
    widths,
)
from engine.formats.images.glyphs import MISSING_SIGN, Glyphs
from engine.formats.images.minus import has_minus
from engine.rules.puzzle import Sum

_MOST_DIGITS = 2000
_TOO_LARGE = 200


class Numbers:
    """These are the numerals of one look at an image.

    Each run of up to three digits is one, since only a diagram can tell where a number ends.
    """

    def __init__(self, grey: Array, glyphs: Glyphs) -> None:
        self.grey, self.glyphs, self.middles = grey, glyphs, centres(glyphs.blobs)
        self._chances = glyphs.chances.copy()
        self.runs: dict[Numeral, tuple[int, ...]] = {}
        self._is_minus: dict[Numeral, bool] = {}  # Each diagram that is tried asks again.
        is_digit = self._chances[:, :10].sum(1)
        digits = np.argsort(-is_digit)[: min(_MOST_DIGITS, np.count_nonzero(is_digit > 0.25))]
        digits = digits[~_are_false(glyphs.blobs[digits], glyphs.chances[digits])]
        following = _following(glyphs.blobs[digits], glyphs.contrasts[digits])
        for first in range(len(digits)):
            run = [first]
            while len(run) <= 3 and run[-1] >= 0:
                self._add(tuple(digits[run].tolist()))
                run.append(following[run[-1]])

    def _add(self, run: tuple[int, ...]) -> None:
        boxes = self.glyphs.blobs[list(run)].tolist()
        left, right = boxes[0][LEFT], boxes[-1][RIGHT]
        top, bottom = min(box[TOP] for box in boxes), max(box[BOTTOM] for box in boxes)
        text = "".join([str(self._chances[glyph, :10].argmax()) for glyph in run])
        height = sum(box[BOTTOM] - box[TOP] for box in boxes) / len(boxes)
        if int(text) < _TOO_LARGE:
            at = complex(left + right, top + bottom) / 2
            self.runs[Numeral(text, at, right - left, height)] = run

    def learn_from(self, diagram: Diagram) -> None:
        """Use a diagram's weights as samples of this typeface's digits, to read its sums by."""
        features = self.glyphs.features / np.linalg.norm(self.glyphs.features, axis=1)[:, None]
        likeness = np.zeros_like(self._chances)
        for ruler in diagram.rulers:
            for weight in range(1, min(9, ruler.length) + 1):
                near = abs(self.middles - ruler.first - ruler.step * (weight - 1))
                suits = np.where(near < 0.2 * abs(ruler.step), self._chances[:, weight], 0)
                if suits.max() > 0.02:
                    alike = features @ features[suits.argmax()]
                    likeness[:, weight] = np.maximum(likeness[:, weight], alike)
        odds = self.glyphs.chances * np.exp(3 * np.clip((likeness - 0.92) / 0.06, 0, 1))
        self._chances = odds / odds.sum(1, keepdims=True)

    def values_of(self, numeral: Numeral, may_be_minus: bool) -> list[tuple[Sum, float]]:
        """Return what a numeral may be, likeliest first, each with its chance."""
        run = self.runs[numeral]
        minus = "-" if may_be_minus and self.is_minus(numeral) else ""
        values: dict[Sum, float] = {None: self._chances[list(run), MISSING_SIGN].prod()}
        for signs in product(*[list(self._signs(glyph)) for glyph in run]):
            if text := "".join(sign for sign, _ in signs):
                value = int(minus + text)
                values[value] = values.get(value, 0) + prod(chance for _, chance in signs)
        return sorted(values.items(), key=lambda value: -value[1])

    def _signs(self, glyph: int) -> Iterator[tuple[str, float]]:
        """Yield a glyph's three likeliest digits, and then no digit, each with its chance."""
        chances = self._chances[glyph].tolist()
        for digit in sorted(range(10), key=lambda digit: -chances[digit])[:3]:
            yield str(digit), chances[digit]
        yield "", sum(chances[10:])

    def is_minus(self, numeral: Numeral) -> bool:
        """Say whether a minus sign stands before a numeral."""
        if numeral not in self._is_minus:
            is_dark = self.glyphs.blobs[self.runs[numeral][0], IS_DARK]
            self._is_minus[numeral] = has_minus(self.grey, numeral, is_dark)
        return self._is_minus[numeral]

    def is_missing_sign(self, at: complex, height: float) -> bool:
        """Say whether a `?` or an `x` stands at a point."""
        is_there = abs(self.middles - at) < 0.6 * height
        return bool((self._chances[is_there, MISSING_SIGN] > 0.5).any())

    def has_ink_beside(self, numeral: Numeral, reach: float) -> bool:
        """Say whether what may be a digit, or a part of one, stands unread by a numeral."""
        blobs, offset = self.glyphs.blobs, self.middles - numeral.at
        is_beside = abs(offset.real) - widths(blobs) / 2 > numeral.width / 2 - 2
        is_beside &= abs(offset.real) < numeral.width / 2 + 0.65 * numeral.height
        is_beside &= abs(offset.real) + widths(blobs) / 2 < reach
        is_beside &= abs(offset.imag) + heights(blobs) / 2 < 0.62 * numeral.height + 1
        is_beside &= (heights(blobs) > 0.45 * numeral.height) & (widths(blobs) > 2)
        is_small_print = heights(blobs) < 0.88 * numeral.height
        is_beside &= ~(is_small_print & (self._chances[:, :10].max(1) > 0.5))
        digit, contrasts = self.runs[numeral][0], self.glyphs.contrasts
        is_beside &= contrasts > 0.55 * contrasts[digit]
        return bool((is_beside & (blobs[:, IS_DARK] == blobs[digit, IS_DARK])).any())


def _are_false(blobs: Array, chances: Array) -> Array:
    """Mark rings around sums, and the worse of two that overlap: a fragment, a hole or a double."""
    near = np.maximum(blobs[:, None, :2], blobs[:, :2]).astype(np.int32)
    shared = np.maximum(0, np.minimum(blobs[:, None, 2:4], blobs[:, 2:4]) - near).prod(2)
    tall, wide = heights(blobs), widths(blobs)
    is_within = shared > 0.7 * (tall * wide)[:, None]
    is_held = (chances[:, 1:10].max(1) > 0.9)[:, None] & (tall[:, None] < 0.7 * tall)
    is_ring = (is_within & is_held).any(0) & (wide > 0.88 * tall)
    merit = np.where(is_ring, 0, chances[:, :10].max(1) * tall**0.5 * wide**0.1)
    rank = np.argsort(np.argsort(merit))
    is_beaten = (is_within | is_within.T) & (rank > rank[:, None])
    is_beaten &= np.minimum(tall[:, None], tall) > 0.3 * np.maximum(tall[:, None], tall)
    return np.asarray(is_ring | is_beaten.any(1))


def _following(blobs: Array, contrasts: Array) -> list[int]:
    """Return for each digit the one that comes next in its number, or -1."""
    if not len(blobs):
        return []
    one, other, tall = blobs[:, None], blobs[None, :], heights(blobs)
    taller, shorter = np.maximum(tall[:, None], tall), np.minimum(tall[:, None], tall)
    tops, bottoms = (abs(one[..., side] - other[..., side]) for side in (TOP, BOTTOM))
    gap = other[..., LEFT] - one[..., RIGHT]
    advance = centres(blobs).real - centres(blobs).real[:, None]
    unlikeness = abs(contrasts[:, None] - contrasts) / (contrasts[:, None] + contrasts + 1)
    is_next = (gap > -0.25 * taller) & (gap < 0.75 * taller) & (advance > 0.25 * taller)
    is_next &= (np.maximum(tops, bottoms) < 0.45 * taller) & (shorter > 0.62 * taller)
    is_next &= (one[..., IS_DARK] == other[..., IS_DARK]) & (unlikeness < 0.35)
    # Old-style digits differ in height too, but they share a top or a foot, or at least their ink.
    is_small_print = (shorter < 0.88 * taller - 0.5) & (np.minimum(tops, bottoms) > 0.07 * taller)
    is_next &= ~(is_small_print & ((gap > 0.3 * taller) | (unlikeness > 0.12)))
    nearest = np.where(is_next, advance, np.inf).argmin(1)
    return list(np.where(is_next.any(1), nearest, -1).tolist())
