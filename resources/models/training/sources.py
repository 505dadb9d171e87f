"""Which real images may be trained on."""

import csv
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def training_pairs(data: Path) -> list[tuple[Path, Path]]:
    """Both impressions of each finger in sd4 and minex, without the first third of the subjects."""
    pairs = []
    for name in ("sd4", "minex"):
        tables = []
        for manifest in ("gallery.csv", "probes.csv"):
            with (data / name / manifest).open(newline="") as file:
                tables.append({row["subject"]: data / name / row["file"] for row in csv.DictReader(file)})
        gallery, probes = tables
        fingers = list(gallery)
        # A minex subject is "person_finger": a person with any finger in the first third stays out whole.
        held_out = {finger.split("_")[0] for finger in fingers[: -(-len(fingers) // 3)]}
        pairs += [(gallery[f], probes[f]) for f in fingers if f in probes and f.split("_")[0] not in held_out]
    return pairs


def read_grey(path: Path) -> Floats:
    return np.asarray(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE), np.float32)
