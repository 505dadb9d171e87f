"""The optimiser and the weight file that all the models share."""

import struct
from collections.abc import Iterable
from pathlib import Path

import torch
from torch import Tensor, nn


class Optimiser:
    """Orthogonalised momentum (Muon) for the inner layers, as it needs few steps; AdamW for the rest."""

    def __init__(self, model: nn.Module, inner: Iterable[Tensor], steps: int, rate: float) -> None:
        self.inner = list(inner)
        self.momenta = [torch.zeros_like(weight) for weight in self.inner]
        others = [p for p in model.parameters() if all(p is not weight for weight in self.inner)]
        self.adam = torch.optim.AdamW(others, weight_decay=0.0)
        self.model, self.steps, self.rate, self.done = model, steps, rate, 0

    @staticmethod
    def orthogonalised(update: Tensor) -> Tensor:
        x = update.reshape(len(update), -1)
        tall = x.shape[0] > x.shape[1]
        x = (x.T if tall else x) / (x.norm() + 1e-7)
        for _ in range(5):
            gram = x @ x.T
            x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
        return (x.T if tall else x).reshape(update.shape)

    def step(self, loss: Tensor) -> None:
        self.model.zero_grad(set_to_none=True)
        loss.backward()
        self.done += 1
        rate = self.rate * min(self.done / 50, 1, 1.5 * (1 - self.done / self.steps) + 0.01)
        self.adam.param_groups[0]["lr"] = rate / 5
        self.adam.step()
        with torch.no_grad():
            for weight, momentum in zip(self.inner, self.momenta, strict=True):
                assert weight.grad is not None
                momentum.mul_(0.9).add_(weight.grad)
                weight.mul_(1 - 0.03 * rate).sub_(
                    self.orthogonalised(weight.grad + 0.9 * momentum), alpha=rate
                )


def folded(layer: nn.Conv2d | nn.Linear, norm: nn.BatchNorm1d | nn.BatchNorm2d) -> tuple[Tensor, Tensor]:
    """The weights and biases of a bias-free layer with its batch normalisation folded in."""
    assert norm.running_var is not None and norm.running_mean is not None
    gain = norm.weight / (norm.running_var + norm.eps).sqrt()
    return layer.weight * gain.reshape(
        -1, *[1] * (layer.weight.dim() - 1)
    ), norm.bias - gain * norm.running_mean


def write_layers(path: Path, layers: list[tuple[Tensor, Tensor]]) -> None:
    """As engine/inference/model.h reads them: side, inputs, outputs, weights[y][x][input][output], biases."""
    with path.open("wb") as file:
        for weight, bias in layers:
            kernel = weight if weight.dim() == 4 else weight[..., None, None]
            file.write(struct.pack("<3i", kernel.shape[2], kernel.shape[1], kernel.shape[0]))
            for values in (kernel.permute(2, 3, 1, 0), bias):
                file.write(values.detach().contiguous().numpy().astype("<f4").tobytes())
