"""The fingers that the models learn from: real ones with two impressions, and generated ones with one."""

import argparse
import pickle
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch

from sources import read_grey, training_pairs
from teacher import LabelledPrint, blur, label


def training_arguments(description: str | None, steps: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder that holds sd4 and minex")
    parser.add_argument("output", type=Path, help="the .weights file to write")
    parser.add_argument(
        "--build", type=Path, default=Path("build"), help="a build folder; labels are kept there"
    )
    parser.add_argument("--generated", type=Path, help="a folder written by generate_prints")
    parser.add_argument("--steps", type=int, default=steps)
    torch.set_num_threads(1)
    torch.manual_seed(1)
    cv2.setNumThreads(1)
    return parser.parse_args()


def real_fingers(data: Path, build: Path) -> list[list[LabelledPrint]]:
    cache = build / "training" / "labelled.pickle"
    if not cache.exists():
        cache.write_bytes(
            pickle.dumps([[label(read_grey(file)) for file in pair] for pair in training_pairs(data)])
        )
    fingers: list[list[LabelledPrint]] = pickle.loads(cache.read_bytes())
    return [finger for finger in fingers if all(print_.labels[..., 3].sum() > 400 for print_ in finger)]


def mirrored(print_: LabelledPrint) -> LabelledPrint:
    """Another finger, as far as a matcher can tell."""
    labels = print_.labels[:, ::-1] * np.array([1, -1, 1, 1, 1, 1], np.float32)
    return replace(
        print_,
        grey=print_.grey[:, ::-1].copy(),
        ink=print_.ink[:, ::-1].copy(),
        wave=print_.wave[:, ::-1].copy(),
        labels=labels,
    )


def generated_print(file: Path) -> LabelledPrint:
    """With its extent, but no flow labels."""
    grey = read_grey(file)
    ink = 1 - grey / 255
    inside = blur(cv2.resize(ink, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA), 1.5) > 0.2
    labels = np.dstack([0 * inside] * 3 + [inside, inside, ~inside]).astype(np.float32)
    return LabelledPrint(grey.astype(np.uint8), blur(ink, 1), blur(ink, 1.5) * 3 - 1.5, labels)
