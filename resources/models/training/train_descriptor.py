"""Trains the network that gives the same 256 bits to a minutia in any impression. See ../README.md."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from scipy.interpolate import RBFInterpolator
from torch import Tensor, nn
from torch.nn import functional

from degrade import STEP, Degrader
from engine import Print
from fingers import generated_print, mirrored, real_fingers, training_arguments
from fitting import Optimiser, folded, write_layers
from sources import Floats
from teacher import LabelledPrint

BITS, BATCH, VIEW = 256, 768, 320
Mapping = Callable[[Floats], Floats]


def unmoved(places: Floats) -> Floats:
    return places


@dataclass
class Examples:
    surroundings: list[NDArray[np.float16]] = field(default_factory=list)
    places: list[Floats] = field(default_factory=list)  # on the finger; each finger lies far from the others
    pairs: list[NDArray[np.int64]] = field(default_factory=list)  # two rows that show the same minutia
    weights: list[Floats] = field(default_factory=list)
    rows: int = 0
    fingers: int = 0

    def add_finger(self, views: list[tuple[int, Print, Mapping]]) -> None:
        seen = []
        for impression, view, mapping in views:
            if len(view.minutiae) == 0:
                continue
            centres, angles = view.minutiae[:, :2], view.minutiae[:, 2]
            places = mapping(centres)
            ahead = mapping(centres + 6 * np.stack([np.cos(angles), np.sin(angles)], 1)) - places
            seen.append(
                (impression, self.rows, places, ahead / (np.linalg.norm(ahead, axis=1, keepdims=True) + 1e-6))
            )
            self.surroundings.append(view.surroundings().astype(np.float16))
            self.places.append(places + 2000 * np.array(divmod(self.fingers, 64), np.float32))
            self.rows += len(places)
        for (one, first, here, heading), (other, second, there, bearing) in combinations(seen, 2):
            apart = np.linalg.norm(here[:, None] - there, axis=2) + 100 * (heading @ bearing.T < 0.87)
            a, b = np.nonzero((apart < 9) & (apart == apart.min(0)) & (apart == apart.min(1, keepdims=True)))
            self.pairs.append(np.stack([first + a, second + b], 1))
            # Pairs from one real scan share its flaws, and there are many of them.
            self.weights.append(
                np.full(len(a), 4 if len(views) < 6 else 1 if one != other else 0.2, np.float32)
            )
        self.fingers += 1


def degraded_view(degrader: Degrader, print_: LabelledPrint, onward: Mapping) -> tuple[Print, Mapping]:
    impression = degrader.impression(print_, VIEW, degrader.between(0, 0.9), *degrader.handling(), 0.6)

    def mapping(places: Floats) -> Floats:
        cells = ((places - (STEP - 1) / 2) / STEP)[None].astype(np.float32)
        return onward(
            cv2.remap(impression.source, cells, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)[0]
        )

    return Print(impression.grey, bare=degrader.chance(0.08)), mapping


def add_real_finger(examples: Examples, degrader: Degrader, finger: list[LabelledPrint]) -> None:
    first, second = (Print(print_.grey) for print_ in finger)
    pairs = second.pairs(first)
    if len(pairs) < 10:
        return
    onto_first = RBFInterpolator(
        second.minutiae[pairs[:, 0], :2], first.minutiae[pairs[:, 1], :2], smoothing=3000
    )
    mappings: list[Mapping] = [unmoved, lambda places: np.asarray(onto_first(places), np.float32)]
    views = [(0, first, mappings[0]), (1, second, mappings[1])]
    views += [(n % 2, *degraded_view(degrader, finger[n % 2], mappings[n % 2])) for n in range(12)]
    examples.add_finger(views)


def gather_examples(real: list[list[LabelledPrint]], generated: list[Path]) -> Examples:
    examples, degrader = Examples(), Degrader(2, [finger[0] for finger in real])
    for finger in real:
        add_real_finger(examples, degrader, finger)
        add_real_finger(examples, degrader, [mirrored(print_) for print_ in finger])
    for print_ in map(generated_print, generated):
        examples.add_finger([(0, *degraded_view(degrader, print_, unmoved)) for _ in range(4)])
    return examples


class DescriptorNet(nn.Module):
    """Must agree with engine/matching/descriptor.cpp."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        sizes = [inputs, 384, 384, BITS]
        self.layers = nn.ModuleList(
            nn.Linear(a, b, bias=False) for a, b in zip(sizes, sizes[1:], strict=False)
        )
        self.norms = nn.ModuleList(nn.BatchNorm1d(size) for size in sizes[1:])
        self.log_sharpness = nn.Parameter(torch.tensor(3.0))

    def forward(self, x: Tensor, hardness: float) -> Tensor:
        for layer, norm in zip(self.layers[:-1], self.norms[:-1], strict=True):
            x = functional.relu(norm(layer(x)))
        soft = torch.tanh(1.5 * self.norms[-1](self.layers[-1](x)))
        return functional.normalize(soft + hardness * (soft.sign() - soft).detach())


def contrastive_loss(logits: Tensor, places: Tensor) -> Tensor:
    """Each true pair against its row, its column and all, so that one threshold suits every minutia."""
    same = ((places[:, None, 0] - places[:, 0]).abs_() < 12) & (
        (places[:, None, 1] - places[:, 1]).abs_() < 12
    )
    odds, true = logits.exp() * ~same, logits.diagonal()
    rows, columns = odds.sum(1), odds.sum(0)
    # The square root keeps pairs that damage has made unrecognisable from ruling the gradient.
    return torch.stack(
        [
            (functional.softplus(rivals.log() - true) + 2).sqrt().mean()
            for rivals in (rows, columns, rows.mean())
        ]
    ).sum()


def train(examples: Examples, steps: int, output: Path) -> None:
    inputs = torch.from_numpy(np.concatenate(examples.surroundings))
    places = torch.from_numpy(np.concatenate(examples.places))
    pairs = torch.from_numpy(np.concatenate(examples.pairs))
    weights = torch.from_numpy(np.concatenate(examples.weights))
    print(len(inputs), "minutiae,", len(pairs), "pairs", flush=True)
    model = DescriptorNet(inputs.shape[1])
    optimiser = Optimiser(model, (layer.weight for layer in model.layers), steps, 0.02)
    recent = 0.0
    for step, picks in enumerate(torch.multinomial(weights, steps * BATCH, True).split(BATCH), 1):
        rows = pairs[picks].T
        first, second = model(inputs[rows.flatten()].float(), min(1, 1.5 * step / steps)).split(BATCH)
        loss = contrastive_loss(first * model.log_sharpness.exp() @ second.T, places[rows[0]])
        optimiser.step(loss)
        recent += loss.item()
        if step % 250 == 0:
            print(step, round(recent / 250, 4), round(model.log_sharpness.exp().item(), 1), flush=True)
            recent = 0
    write_layers(output, [folded(layer, norm) for layer, norm in zip(model.layers, model.norms, strict=True)])


if __name__ == "__main__":
    arguments = training_arguments(__doc__, 3000)
    Print.load_engine(arguments.build)
    files = sorted(arguments.generated.glob("*.pgm"))
    train(
        gather_examples(real_fingers(arguments.data, arguments.build), files),
        arguments.steps,
        arguments.output,
    )
