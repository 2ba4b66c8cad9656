"""Tell which digit a blob is, by a small network over the directions of its strokes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np

from engine.formats.images.blobs import IS_DARK, LEFT, RIGHT, Array, centres, heights, widths

Model: TypeAlias = Sequence[tuple[Array, Array]]  # each layer's weights and biases

# What a blob can be, after the digits 0 to 9.
MISSING_SIGN, JOINED, OTHER = 10, 11, 12
KINDS = 13

_TALLEST = 160
_MOST_BLOBS = 16_000
_ROWS, _COLS = 20, 16  # a blob is stretched to this
_ANGLES = np.arange(8) * np.pi / 4
_CUTS = [(cut,) for cut in (0.34, 0.42, 0.5, 0.58, 0.66)] + [(0.33, 0.67), (0.27, 0.63)]


class Glyphs(NamedTuple):
    """Glyphs are blobs with what the network made of them. Each array has a row for each blob."""

    blobs: Array
    contrasts: Array
    features: Array
    chances: Array  # of each kind


def could_be_digits(blobs: Array) -> Array:
    """Keep the blobs shaped like one to three digits. If there are too many, keep the tallest."""
    tall, wide = heights(blobs), widths(blobs)
    blobs = blobs[(tall <= _TALLEST) & (wide <= 2.8 * tall) & (wide >= 0.08 * tall)]
    return np.asarray(blobs[np.argsort(-heights(blobs), kind="stable")[:_MOST_BLOBS]])


def read_glyphs(grey: Array, blobs: Array, model: Model) -> Glyphs:
    """Classify each blob, and also the parts of any that seem to be digits that touch."""
    totals = running_totals(grey)

    def read(blobs: Array) -> Glyphs:
        patches = patches_of(totals, blobs)
        features = features_of(patches, blobs)
        chances = chances_of(layers_of(features, model)[-1])
        middles = patches[:, 1:-1, _COLS // 2 - 3 : _COLS // 2 + 3]  # clear of any neighbour
        return Glyphs(blobs, middles.max((1, 2)), features, chances)

    whole = read(could_be_digits(blobs))
    # Besides those that look joined, any that is too wide to be the digit that it may be.
    is_wide = widths(whole.blobs) > 1.05 * heights(whole.blobs)
    suspicion = whole.chances[:, JOINED] + is_wide * whole.chances[:, :10].sum(1)
    joined = whole.blobs[np.argsort(-suspicion)[: min(250, np.count_nonzero(suspicion > 0.25))]]
    parts = read(_cut_up(joined))
    chosen = _best_cuts(parts.chances[:, :10].max(1), len(joined))
    return Glyphs(*[np.concatenate([a, b[chosen]]) for a, b in zip(whole, parts, strict=True)])


def _cut_up(blobs: Array) -> Array:
    """Return every part that each of the ways of cutting gives, blob by blob."""
    shares = np.array([pair for cuts in _CUTS for pair in pairwise((0, *cuts, 1))])
    parts = np.repeat(blobs, len(shares), axis=0)
    sides = blobs[:, LEFT, None, None] + widths(blobs)[:, None, None] * shares
    parts[:, [LEFT, RIGHT]] = np.rint(sides).reshape(-1, 2)
    return parts


def _best_cuts(certainty: Array, count: int) -> Array:
    """Return the indexes of the parts that each blob's most convincing cut gives."""
    ways = np.repeat(np.arange(len(_CUTS)), [len(cuts) + 1 for cuts in _CUTS])
    certainty = certainty.reshape(count, len(ways))
    scores = np.column_stack([certainty[:, ways == way].prod(1) for way in range(len(_CUTS))])
    return np.flatnonzero((ways == scores.argmax(1)[:, None]) & (scores.max(1) > 0.2)[:, None])


def running_totals(grey: Array) -> Array:
    """Total all above and left of each pixel, from which the mean of any box follows."""
    totals = np.zeros((grey.shape[0] + 1, grey.shape[1] + 1), np.uint32)
    np.cumsum(grey, axis=1, dtype=np.uint32, out=totals[1:, 1:])
    for row in range(1, len(totals)):  # far quicker than a cumulative sum down the columns
        totals[row] += totals[row - 1]
    return totals


def features_of(patches: Array, blobs: Array) -> Array:
    """Describe each patch for the network: its strokes' directions, its ink and its shape."""
    ink = patches / (patches.max((1, 2), keepdims=True) + 1)
    padded = np.pad(ink, ((0, 0), (1, 1), (1, 1)))
    rise = padded[:, 2:, 1:-1] - padded[:, :-2, 1:-1]
    run = padded[:, 1:-1, 2:] - padded[:, 1:-1, :-2]
    pool = np.kron(_pooling(_ROWS, 6), _pooling(_COLS, 4))
    rise, run = (each.reshape(len(blobs), _ROWS * _COLS) for each in (rise, run))
    sideways = 0.7 * np.sqrt(rise * rise + run * run)
    strokes = [
        np.maximum(run * float(np.cos(angle)) + rise * float(np.sin(angle)) - sideways, 0) @ pool
        for angle in _ANGLES
    ]
    coarse = ink.reshape(rise.shape) @ np.kron(_pooling(_ROWS, 10), _pooling(_COLS, 8))
    shape = np.column_stack([widths(blobs), np.full(len(blobs), 6)]) / heights(blobs)[:, None]
    return np.hstack([2 * np.sqrt(np.hstack(strokes)), coarse, shape], dtype=np.float32)


def _pooling(length: int, parts: int) -> Array:
    """Return the weights that average a line of pixels into a few overlapping parts."""
    places = (np.arange(length) + 0.5) * parts / length - 0.5
    weights = np.maximum(0, 1 - np.abs(places[:, None] - np.arange(parts)))
    return np.asarray(weights / weights.sum(0), np.float32)


def patches_of(totals: Array, blobs: Array) -> Array:
    """Stretch each blob to one size, giving how far each pixel is from its ground."""
    middle, tall = centres(blobs), heights(blobs)
    margin = 1.5 + 0.06 * tall
    wide = np.maximum(widths(blobs), 0.5 * tall) + margin
    top, bottom = _spans(middle.imag, tall + margin, _ROWS, totals.shape[0] - 1)
    left, right = _spans(middle.real, wide, _COLS, totals.shape[1] - 1)
    stride, flat = totals.shape[1], totals.ravel()
    upper, lower = top[:, :, None] * stride, bottom[:, :, None] * stride
    near, far = left[:, None, :], right[:, None, :]
    inside = flat[lower + far] - flat[lower + near] - flat[upper + far] + flat[upper + near]
    ink = inside.astype(np.float32)
    ink /= ((bottom - top)[:, :, None] * (far - near)).astype(np.float32)
    ink[blobs[:, IS_DARK] == 1] *= -1
    return np.asarray(ink - ink.min((1, 2), keepdims=True))


def _spans(middles: Array, lengths: Array, count: int, limit: int) -> tuple[Array, Array]:
    """Return the pixels that each of `count` equal parts of a length covers: at least one."""
    edges = middles[:, None] + lengths[:, None] * np.linspace(-0.5, 0.5, count + 1)
    starts = np.clip(np.floor(edges[:, :-1] + 0.15), 0, limit - 1).astype(np.int32)
    return starts, np.clip(np.ceil(edges[:, 1:] - 0.15).astype(np.int32), starts + 1, limit)


def layers_of(features: Array, model: Model) -> list[Array]:
    """Run the network. Return what goes into each layer, and lastly the score of each kind."""
    layers = [features]
    for number, (weights, biases) in enumerate(model, 1):
        scores = layers[-1] @ weights + biases
        layers.append(scores if number == len(model) else np.maximum(scores, 0))
    return layers


def chances_of(scores: Array) -> Array:
    """Turn each row of scores into chances that add up to 1."""
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return np.asarray(odds / odds.sum(1, keepdims=True))
