"""The trained parts of the sparse codec, and their file."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

import codec_engine as codec
from codec_engine import BASES, LEVELS, PIXELS, UNIT, dense

# The variance, in steps², below which a coefficient is not worth a bit.
NOISE = codec.BIT_WORTH / (2 * np.log(2))
HEADS = [PIXELS, BASES, codec.MEAN_TERMS, codec.SPREAD_TERMS]
# Outputs that must be precise learn through a small gain.
HEAD_GAINS = torch.tensor([0.3, 1.0, 0.5, 0.5]).repeat_interleave(torch.tensor(HEADS))
MEAN_GAIN, SPREAD_GAIN, CORRECTION_GAIN = 0.2, 0.5, 0.1


def layer_bytes(layer: nn.Linear, gain: Any = 1.0) -> bytes:
    return dense((layer.weight.detach().T * gain).T, layer.bias.detach() * gain * UNIT)


def first_bases() -> tuple[Tensor, Tensor]:
    """Atoms and their variances to start from: of ridges and edges at 18 angles, and of plain textures."""
    y, x = np.divmod(np.arange(PIXELS), 8)
    dx, dy = x[:, None] - x, y[:, None] - y
    texture = np.exp(-np.hypot(dx, 1.03 * dy) / 2)
    kernels = [
        size * texture + size * white * np.eye(PIXELS)
        for size in (0.003, 0.03, 0.1, 0.4, 2)
        for white in (0, 1)
    ]
    for angle in np.arange(18) * np.pi / 18:
        along, across = dx * np.cos(angle) + dy * np.sin(angle), dy * np.cos(angle) - dx * np.sin(angle)
        ridge = np.exp(-((along / 9) ** 2) - (across / 7) ** 2) * np.cos(across * 2 * np.pi / 9.5)
        edge = np.exp(-((along / 14) ** 2) - abs(across) / 2.5)
        kernels += [0.15 * ridge + 0.04 * texture, 0.6 * ridge + 0.15 * texture, 1.2 * edge + 0.03 * texture]
    doubt = 1 - 0.7 * np.exp(-np.minimum(x, y) / 2.5)
    variances, atoms = torch.linalg.eigh(torch.tensor(np.array(kernels) * np.outer(doubt, doubt)))
    return atoms.transpose(1, 2).float().contiguous(), variances.float().clamp(min=1e-4)


class BlockModel(nn.Module):
    """The context network and the bases."""

    atoms: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.energies, self.linear = (
            nn.Linear(codec.INPUTS, codec.WIDE),
            nn.Linear(codec.INPUTS, codec.NARROW),
        )
        self.mixing, self.summary = nn.Linear(codec.WIDE, codec.WIDE), nn.Linear(codec.WIDE, codec.NARROW)
        self.gates, self.heads = (
            nn.Linear(codec.NARROW, codec.NARROW),
            nn.Linear(2 * codec.NARROW, sum(HEADS)),
        )
        nn.init.constant_(self.gates.bias, 0.5)
        atoms, variances = first_bases()
        self.register_buffer("atoms", atoms)
        self.means = nn.Parameter(torch.zeros(BASES, codec.MEAN_TERMS, PIXELS))
        self.spreads = nn.Parameter(torch.zeros(BASES, codec.SPREAD_TERMS, PIXELS))
        self.spreads.data[:, 0] = 1
        self.octaves = nn.Parameter(variances.log2())
        # Sums over the blocks since the last turn_atoms(), and fading means over all before.
        self.slopes, self.curvatures = torch.zeros(2, BASES, PIXELS, PIXELS)
        self.register_buffer("usual_curvatures", torch.zeros(BASES, PIXELS, PIXELS))
        self.register_buffer("usual_octaves", variances.log2())

    def trunk(self) -> list[nn.Linear]:
        return [self.energies, self.mixing, self.summary, self.linear, self.gates, self.heads]

    def loss(self, blocks: NDArray[Any]) -> Tensor:
        """Error plus rate in bits a block, as if ideally coded. Each row of `blocks` chose one basis."""

        def column(name: str) -> Tensor:
            return torch.from_numpy(np.atleast_3d(blocks[name]).astype(np.float32))

        inputs, mean, scale = column("inputs").div_(UNIT), column("mean"), column("scale")
        basis = torch.from_numpy(blocks["basis"][:, 0].astype(np.int64))
        summary = self.summary(self.mixing(self.energies(inputs).abs()).relu()).relu()
        heads = self.heads(torch.cat([summary, self.gates(summary) * self.linear(inputs)], 2)) * HEAD_GAINS
        pixels, odds, mean_terms, spread_terms = heads.split(HEADS, 2)
        residual = column("source") - (mean + scale * pixels).clamp(0, 255 * codec.GREY)
        expected = (MEAN_GAIN * scale * mean_terms) @ self.means.index_select(0, basis)
        values = (residual @ self.atoms[basis].transpose(1, 2) - expected) * (
            codec.STEP / codec.GREY / column("step")
        )
        octaves = (SPREAD_GAIN * spread_terms) @ self.spreads.index_select(0, basis)
        octaves = octaves + self.octaves.index_select(0, basis)[:, None] + 2 * column("contrast") / UNIT
        variances = NOISE + (octaves.clamp(-12, 16) * np.log(2)).exp()
        deviations = values * variances.rsqrt()
        with torch.no_grad():
            pulls = deviations.clamp(-3, 3) * variances.rsqrt()
            self.slopes.index_add_(0, basis, pulls.transpose(1, 2) @ values)
            self.curvatures.index_add_(
                0, basis, variances.transpose(1, 2) @ variances.reciprocal() - blocks.shape[1]
            )
            self.usual_octaves.index_add_(
                0, basis, 0.01 * (variances.log2().mean(1) - self.usual_octaves[basis])
            )
        nats = functional.huber_loss(deviations, torch.zeros_like(deviations), reduction="sum", delta=3)
        nats = nats + 0.5 * (variances / NOISE).log().sum()
        choice = functional.cross_entropy(
            odds.flatten(0, 1) * np.log(2), basis.repeat_interleave(blocks.shape[1]), reduction="sum"
        )
        return (nats + choice) / (np.log(2) * blocks.size)

    @torch.no_grad()
    def turn_atoms(self, rate: float) -> None:
        """A damped Newton step for the angle between each two atoms of a basis."""
        curvatures = self.curvatures + self.curvatures.transpose(1, 2)
        self.usual_curvatures += 0.3 * (curvatures - self.usual_curvatures)
        slopes = self.slopes - self.slopes.transpose(1, 2)
        angles = -rate * slopes / (torch.maximum(curvatures, self.usual_curvatures) + 60)
        turn = torch.matrix_exp(angles.clamp(-0.1, 0.1))
        atoms = turn @ self.atoms
        self.atoms = 1.5 * atoms - 0.5 * atoms @ atoms.transpose(1, 2) @ atoms
        self.means.copy_(self.means @ turn.transpose(1, 2))
        self.slopes.zero_()
        self.curvatures.zero_()

    @torch.no_grad()
    def split(self, busy: int, idle: int) -> None:
        """Gives an unused basis half the work of a busy one."""
        for table in (
            self.atoms,
            self.means,
            self.spreads,
            self.octaves,
            self.usual_octaves,
            self.usual_curvatures,
        ):
            table[idle] = table[busy]
        nudge = 0.3 * torch.randn(PIXELS) + 0.3
        self.octaves[idle] += nudge
        self.octaves[busy] -= nudge
        self.heads.bias[PIXELS + busy] -= 1
        for table in (self.heads.weight, self.heads.bias):
            table[PIXELS + idle] = table[PIXELS + busy]

    def to_bytes(self, trust: float = 1) -> bytes:
        """With `trust` under 1 the bases' odds are flattened, so that none dies before it has learnt."""
        order = self.usual_octaves.argsort(1)

        def by_atom(table: Tensor) -> Tensor:
            return table.detach()[torch.arange(BASES)[:, None], order].flatten(0, 1)

        gains = HEAD_GAINS.clone()
        gains[PIXELS : PIXELS + BASES] *= trust
        level = codec.LEVEL * codec.LEVELS_PER_OCTAVE
        return b"".join(
            [layer_bytes(layer) for layer in self.trunk()[:-1]]
            + [
                layer_bytes(self.heads, gains),
                dense(by_atom(self.atoms), shift=codec.ATOM_BITS),
                dense(by_atom(self.means.transpose(1, 2)) * MEAN_GAIN),
                dense(
                    by_atom(self.spreads.transpose(1, 2)) * SPREAD_GAIN * level / UNIT,
                    (by_atom(self.octaves) - codec.LOWEST_OCTAVE) * level,
                ),
            ]
        )


class Quantisers:
    """The odds and points of both quantisers at each level, from fading counts of what the encoder chose."""

    def __init__(self) -> None:
        shared = [(2 + symbol % 2) << (3 + symbol // 2) for symbol in range(17)]
        starts = np.array([*range(16), *shared])
        self.symbol_of = np.searchsorted(starts, np.arange(4096), "right") - 1
        magnitudes, odd = np.arange(4096), np.arange(2)[:, None]
        points = (2 * magnitudes - odd).clip(0)
        variances = 2 ** (np.arange(LEVELS) / codec.LEVELS_PER_OCTAVE + codec.LOWEST_OCTAVE)[:, None, None]
        odds = (1 + points**2 / (10 * variances + 0.3)) ** -5.5 * np.where(magnitudes > 0, 2, 1)
        self.guess = np.add.reduceat(odds / odds.sum(2, keepdims=True), starts[:-1], 2)
        self.nominal = points[:, 1 : 1 + codec.TRAINED_POINTS]
        self.counts, self.sums = np.zeros((2, LEVELS, 2, codec.SYMBOLS))

    def learn(self, blocks: NDArray[Any], memory: float) -> None:
        table = blocks["levels"].astype(np.int32) * 2 + blocks["odd"]
        cells = (table * codec.SYMBOLS + self.symbol_of[abs(blocks["indexes"])]).ravel()
        sizes = abs(blocks["coefficients"] * (codec.STEP / codec.GREY / blocks["step"][:, None])).ravel()
        for tally, weights in ((self.counts, None), (self.sums, sizes)):
            tally *= memory
            tally += np.bincount(cells, weights, tally.size).reshape(tally.shape)

    def to_bytes(self) -> bytes:
        odds = self.counts + 200 * self.guess
        shares = 1 + (odds / odds.sum(2, keepdims=True) * (codec.ODDS_TOTAL - codec.SYMBOLS)).astype(np.int64)
        shares[..., 0] += codec.ODDS_TOTAL - shares.sum(2)
        trained = slice(1, 1 + codec.TRAINED_POINTS)
        points = (self.sums[..., trained] + 20 * self.nominal) / (self.counts[..., trained] + 20)
        records = np.empty(
            (LEVELS, 2), [("shares", "<u4", codec.SYMBOLS), ("points", "<i2", codec.TRAINED_POINTS)]
        )
        records["shares"], records["points"] = shares, np.rint(points * codec.STEP)
        return records.tobytes()


class Filter(nn.Module):
    """From windows [image][y][x][input] to corrections, in steps, of the cells that they cover."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(codec.WINDOW_INPUTS, codec.CHANNELS)
        self.inner = nn.ModuleList(nn.Conv2d(codec.CHANNELS, codec.CHANNELS, 2) for _ in range(4))
        self.last = nn.Conv2d(codec.CHANNELS, codec.CELL**2, 2)

    def forward(self, windows: Tensor) -> Tensor:
        cells = self.first(windows).relu_().permute(0, 3, 1, 2)
        for opening, closing in zip(self.inner[::2], self.inner[1::2], strict=True):
            cells = (closing(opening(cells).relu_()) + cells[..., 1:-1, 1:-1]).relu_()
        return functional.pixel_shuffle(self.last(cells) * CORRECTION_GAIN, codec.CELL)[:, 0]

    def to_bytes(self) -> bytes:
        def joined(layer: nn.Conv2d, gain: float) -> bytes:
            by_column = layer.weight.detach().permute(0, 3, 2, 1).flatten(1)
            return dense(by_column * gain, layer.bias.detach() * gain * UNIT)

        inner = b"".join(joined(layer, 1) for layer in self.inner)
        return layer_bytes(self.first) + inner + joined(self.last, CORRECTION_GAIN)
