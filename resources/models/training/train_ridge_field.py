"""Trains the network that finds ridge flow, spacing and extent. See ../README.md."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from degrade import STEP, Degrader, Impression
from fingers import mirrored, real_fingers, training_arguments
from fitting import Optimiser, folded, write_layers
from sources import Floats
from teacher import LabelledPrint, halve, normalise

CROP, BATCH = 192, 16
USUAL_PERIOD = 9.0


class Block(nn.Module):
    def __init__(self, inputs: int, outputs: int, side: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, side, stride, (side - 1) // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        return functional.relu(self.norm(self.conv(x)), inplace=True)


class RidgeFieldNet(nn.Module):
    """Must agree with engine/extraction/ridge_field.cpp."""

    def __init__(self) -> None:
        super().__init__()
        self.filters = nn.Conv2d(1, 32, 8, 2, 3, bias=False)
        self.filters.weight.data = gabor_pairs()
        shapes = [
            (32, 48, 2, 2),
            (48, 32, 3, 1),
            (32, 48, 3, 2),
            (48, 48, 3, 1),
            (48, 64, 3, 2),
            (64, 64, 3, 1),
            (64, 64, 3, 1),
            (64, 48, 1, 1),
            (48, 48, 3, 1),
            (48, 32, 1, 1),
            (32, 32, 3, 1),
            (32, 32, 1, 1),
        ]
        self.blocks = nn.ModuleList(Block(*shape) for shape in shapes)
        self.head = nn.Conv2d(32, 4, 1)

    def forward(self, x: Tensor) -> Tensor:
        b = self.blocks
        fine = b[1](b[0](self.filters(x).abs()))
        middle = b[3](b[2](fine))
        coarse = b[6](b[5](b[4](middle)))
        middle = b[8](middle + functional.interpolate(b[7](coarse), scale_factor=2))
        return self.head(b[11](b[10](fine + functional.interpolate(b[9](middle), scale_factor=2))))


def gabor_pairs() -> Tensor:
    x, y = np.meshgrid(np.arange(8) - 3.5, np.arange(8) - 3.5)
    filters = [
        np.exp(-(x * x + y * y) / 12) * np.cos(2 * np.pi * (x * np.cos(a) + y * np.sin(a)) / period + phase)
        for period, offset in ((3.6, 0.0), (5.4, 0.5))
        for a in (np.arange(8) + offset) * np.pi / 8
        for phase in (0, np.pi / 2)
    ]
    return torch.tensor(np.array(filters)[:, None] / 4, dtype=torch.float32)


def turned_labels(impression: Impression) -> Floats:
    """Carries the ridge normal and period through the warp."""
    labels = impression.labels.copy()
    angle = np.arctan2(labels[..., 1], labels[..., 0]) / 2
    normal = np.dstack([np.cos(angle), np.sin(angle)])
    down, across = ((slope * normal).sum(2) for slope in np.gradient(impression.source, STEP, axis=(0, 1)))
    power = across**2 + down**2
    labels[..., 0], labels[..., 1] = (across**2 - down**2) / power, 2 * across * down / power
    labels[..., 3] *= labels[..., 2] > 1.65  # at the rim the period is mixed with the zeros beyond it
    labels[..., 2] -= np.log(power) / 2 + np.log(USUAL_PERIOD)
    return labels


def batch(degrader: Degrader) -> tuple[Tensor, Tensor]:
    inputs, targets = [], []
    for pick in degrader.random.integers(len(degrader.prints), size=BATCH):
        impression = degrader.impression(
            degrader.prints[pick], CROP, degrader.between(0, 1) ** 0.6, 0.25, 3, 1
        )
        inputs.append(normalise(halve(impression.grey))[..., None])
        targets.append(turned_labels(impression))
    return torch.from_numpy(np.stack(inputs)).permute(0, 3, 1, 2), torch.from_numpy(
        np.stack(targets)
    ).permute(0, 3, 1, 2)


def losses(output: Tensor, target: Tensor) -> Tensor:
    trust, inside, outside = target[:, 3], target[:, 4], target[:, 5]
    # Close to a squared error for gross mistakes, so that the length of the flow vector tells its certainty.
    squared = (output[:, :2] - target[:, :2]).square().sum(1)
    flow = ((0.5 * squared + 0.5 * (squared + 0.01).sqrt()) * trust).sum() / trust.sum()
    period = (
        functional.smooth_l1_loss(output[:, 2] / 4, target[:, 2], reduction="none", beta=0.05) * trust
    ).sum()
    known = (inside + outside).clamp(max=1)
    extent = functional.binary_cross_entropy_with_logits(output[:, 3] * 4, inside, known)
    return torch.stack([flow, 1.5 * period / trust.sum(), 0.5 * extent])


def train(prints: list[LabelledPrint], steps: int, output: Path) -> None:
    degrader, model = Degrader(1, prints), RidgeFieldNet().to(memory_format=torch.channels_last)
    optimiser = Optimiser(model, (block.conv.weight for block in model.blocks), steps, 0.02)
    recent = torch.zeros(3)
    for step in range(1, steps + 1):
        inputs, target = batch(degrader)
        loss = losses(model(inputs), target)
        optimiser.step(loss.sum())
        recent += loss.detach()
        if step % 250 == 0 or step == steps:
            print(step, (recent / 250).numpy().round(4), flush=True)
            recent.zero_()
            write_layers(
                output,
                [
                    (model.filters.weight, torch.zeros(32)),
                    *(folded(block.conv, block.norm) for block in model.blocks),
                    (model.head.weight, model.head.bias),
                ],
            )


if __name__ == "__main__":
    arguments = training_arguments(__doc__, 10000)
    real = [print_ for finger in real_fingers(arguments.data, arguments.build) for print_ in finger]
    train(real + [mirrored(print_) for print_ in real], arguments.steps, arguments.output)
