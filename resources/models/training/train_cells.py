"""Learns the 256 x 256 cells that the default index sorts descriptors into. See ../README.md."""

import numpy as np
import scipy.linalg
import torch

from engine import Print
from fingers import real_fingers, training_arguments
from fitting import write_layers
from sources import Floats
from train_descriptor import Examples, gather_examples

SIGNATURE_BITS, COMPONENTS, CELLS_EACH_WAY = 64, 32, 256


def steady_components(signs: Floats, examples: Examples) -> Floats:
    """The uncorrelated directions that change least between impressions, each scaled by how little."""
    pairs, weights = np.concatenate(examples.pairs), np.concatenate(examples.weights)
    changes = signs[pairs[:, 0]] - signs[pairs[:, 1]]
    noise = (changes.T * weights) @ changes / (2 * weights.sum())
    shares, axes = scipy.linalg.eigh(noise, signs.T @ signs / len(signs))
    return np.asarray((axes * (1 - shares))[:, :COMPONENTS], np.float32)


def centres(points: Floats, rounds: int, random: np.random.Generator) -> Floats:
    """Spherical k-means."""
    sums = points[random.choice(len(points), CELLS_EACH_WAY, replace=False)]
    for _ in range(rounds):
        units = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        sums = 1e-3 * units
        np.add.at(sums, (points @ units.T).argmax(1), points)
    return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), np.float32)


if __name__ == "__main__":
    arguments = training_arguments(__doc__, 20)
    Print.load_engine(arguments.build)
    examples = gather_examples(real_fingers(arguments.data, arguments.build), [])
    bits = np.concatenate([Print.describe(rows.astype(np.float32)) for rows in examples.surroundings])
    signs = 2 * bits[:, SIGNATURE_BITS:].astype(np.float32) - 1
    components, random = steady_components(signs, examples), np.random.default_rng(1)
    layers = []
    # Rows and columns of cells get equally steady halves.
    for remainders in ((0, 3), (1, 2)):
        half = components[:, [n for n in range(COMPONENTS) if n % 4 in remainders]]
        layers += [half.T, centres(signs @ half, arguments.steps, random)]
    write_layers(arguments.output, [(torch.from_numpy(w), torch.zeros(len(w))) for w in layers])
