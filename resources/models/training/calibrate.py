"""Puts scores on their scale, from the verdicts on unrelated real fingers. See ../README.md."""

import numpy as np
import torch

from degrade import Degrader
from engine import Print
from fingers import mirrored, real_fingers, training_arguments
from fitting import write_layers
from sources import Floats
from teacher import LabelledPrint
from train_score import distinct

KNOTS = np.array([0, 1, 3, 6, 10, 15, 20, 25, 30, 35, 40], np.float32)
FAR_KNOT = 100


def readable_fragment(degrader: Degrader, print_: LabelledPrint, mark: bool) -> Print:
    """One worth searching: a hopeless one resembles nobody, and would flatter the scale."""
    for _ in range(10):
        grey = degrader.impression(print_, 256, degrader.between(0, 0.6), 0.04, 2.5, 0.6, inverts=mark).grey
        query = Print(grey, mark)
        if (query.minutiae[:, 3] > 40).sum() >= 8:
            break
    return query


def impostor_verdicts(real: list[list[LabelledPrint]]) -> Floats:
    """A row each for whole prints, fragments and marks, against every other finger and its mirror image."""
    degrader = Degrader(4, [finger[0] for finger in real])
    gallery = [(n, Print(p.grey)) for n, finger in enumerate(real) for p in (finger[0], mirrored(finger[0]))]
    verdicts = []
    for number, (_, second) in enumerate(real):
        others = [print_ for n, print_ in gallery if n != number]
        queries = [Print(second.grey), *(readable_fragment(degrader, second, mark) for mark in (False, True))]
        verdicts.append(np.stack([query.verdicts(others) for query in queries]))
    return np.concatenate(verdicts, 1)


def knots(verdicts: Floats) -> tuple[Floats, Floats]:
    """Verdicts and their scores, by the worst kind of query. The last lies beyond what was measured."""
    levels = np.max([np.quantile(row[np.isfinite(row)], 1 - 10 ** (-KNOTS / 10)) for row in verdicts], 0)
    # A verdict is trained as log odds, so its tail should fall at least as e^-verdict. Take the slower fall.
    slope = max(np.polyfit(KNOTS[KNOTS >= 20], levels[KNOTS >= 20], 1)[0], np.log(10) / 10)
    return np.append(levels, levels[-1] + slope * (FAR_KNOT - KNOTS[-1])), np.append(KNOTS, FAR_KNOT)


if __name__ == "__main__":
    arguments = training_arguments(__doc__, 0)
    Print.load_engine(arguments.build)
    measured = impostor_verdicts(distinct(real_fingers(arguments.data, arguments.build)))
    levels, scores = knots(measured)
    print(measured.size, "pairs:", dict(zip(scores, levels.round(2), strict=True)))
    write_layers(arguments.output, [(torch.tensor(levels)[:, None], torch.tensor(scores))])
