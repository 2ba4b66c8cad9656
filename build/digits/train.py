"""Make assets/digits.npz: `PYTHONPATH=.:build python -m digits.train`."""

from itertools import pairwise
from random import Random

import numpy as np

from digits.samples import samples_of
from digits.typefaces import LEARNT, families, our_own
from engine.formats.images.blobs import Array
from engine.formats.images.glyphs import KINDS, Model, chances_of, layers_of
from game.system.images import MODEL_FILE

SEED, SHEETS, EPOCHS, BATCH = 1, 4600, 14, 256
HIDDEN = (256, 128)


def trained(features: Array, kinds: Array) -> Model:
    """Train the network by Adam, with noise on the features and a rate that falls to nothing."""
    rng = np.random.default_rng(SEED)
    model = [
        (rng.normal(0, (2 / ins) ** 0.5, (ins, outs)).astype("f"), np.zeros(outs, "f"))
        for ins, outs in pairwise((features.shape[1], *HIDDEN, KINDS))
    ]
    values = [value for layer in model for value in layer]
    means, squares = ([np.zeros_like(value) for value in values] for _ in range(2))
    order = np.concatenate([rng.permutation(len(kinds)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    for step, batch in enumerate(batches):
        noise = rng.random((len(batch), features.shape[1]), np.float32) - 0.5
        slopes = _slopes(model, features[batch] + 0.3 * noise, kinds[batch])
        rate = 0.002 * min(1, (step + 1) / 200) * (1 - step / len(batches))
        for value, slope, mean, square in zip(values, slopes, means, squares, strict=True):
            slope += 1e-5 * value
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope + 1e-16 - square)
            value -= rate * mean / np.sqrt(square)
    return model


def _slopes(model: Model, features: Array, kinds: Array) -> list[Array]:
    """Return the gradient of the loss for each layer's weights and biases."""
    *layers, scores = layers_of(features, model)
    error = chances_of(scores)
    error[np.arange(len(kinds)), kinds] -= 1
    error /= len(kinds)
    slopes: list[Array] = []
    for layer, (weights, _) in zip(layers[::-1], model[::-1], strict=True):
        slopes[:0] = [layer.T @ error, error.sum(0)]
        error = (error @ weights.T) * (layer > 0)
    return slopes


def main() -> None:
    rng, typefaces = Random(SEED), [*families(LEARNT), our_own(), our_own()]
    sheets = [samples_of(typefaces, rng) for _ in range(SHEETS)]
    features, kinds = (np.concatenate(part) for part in zip(*sheets, strict=True))
    spare = len(kinds) // 30
    model = trained(features[spare:], kinds[spare:])
    np.savez_compressed(MODEL_FILE, *[value.astype(np.float16) for pair in model for value in pair])
    guesses = layers_of(features[:spare], model)[-1].argmax(1)
    right = (guesses == kinds[:spare])[kinds[:spare] < 10].mean()
    print(f"Learnt from {len(kinds) - spare:,} blobs; {right:.2%} of the spare digits are right.")


if __name__ == "__main__":
    main()
