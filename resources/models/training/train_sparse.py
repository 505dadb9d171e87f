"""Trains the sparse codec on what its own encoder does with fresh crops: the blocks, then the filter."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from codec_engine import BASES, UNIT, USUAL_EFFORT, Coder, codec_arguments, dictionary_file
from fitting import Optimiser
from sensors import Sensors
from sparse_model import BlockModel, Filter, Quantisers

CROP, CROPS_A_ROUND, STEPS_A_ROUND, ROUNDS_KEPT = 128, 144, 30, 3
GROUP, GROUPS_A_STEP = 16, 128
FILTER_CROP, FILTER_POOL, FILTER_BATCH = 128, 1000, 6


def grouped(bases: NDArray[Any], random: np.random.Generator) -> NDArray[np.int64]:
    """Shuffled rows of blocks that chose the same basis."""
    members = (random.permutation(np.flatnonzero(bases == basis)) for basis in np.unique(bases))
    rows = [np.resize(chosen, (-(-len(chosen) // GROUP), GROUP)) for chosen in members]
    return random.permutation(np.concatenate(rows))


def train_blocks(
    model: BlockModel, quantisers: Quantisers, sensors: Sensors, rounds: int, report: Callable[[str], None]
) -> None:
    unused_filter = Filter().to_bytes()
    optimiser = Optimiser(model, [layer.weight for layer in model.trunk()], rounds * STEPS_A_ROUND, 0.015)
    recent: list[NDArray[Any]] = []
    for number in range(rounds):
        done = number / rounds
        coder = Coder(model.to_bytes(min(1, 0.4 + 2 * done)) + unused_filter + quantisers.to_bytes())
        fresh = np.concatenate([coder.encode(*sensors.crop(CROP))[0] for _ in range(CROPS_A_ROUND)])
        quantisers.learn(fresh[:: 3 if done < 0.85 else 1], 0.6 + 0.35 * done)
        recent = [*recent[1 - ROUNDS_KEPT :], fresh]
        blocks = np.concatenate(recent)
        rows = np.resize(grouped(blocks["basis"], sensors.random), (STEPS_A_ROUND, GROUPS_A_STEP, GROUP))
        total = 0.0
        for batch in rows:
            loss = model.loss(blocks.take(batch))
            optimiser.step(loss)
            total += loss.item() / STEPS_A_ROUND
        model.turn_atoms(0.6 * (1 - done) ** 2 + 0.03)
        shares = np.bincount(fresh["basis"], minlength=BASES) / len(fresh)
        if 0.1 < done < 0.7 and number % 3 == 0 and shares.min() < 0.002:
            work = np.bincount(fresh["basis"], (fresh["indexes"] != 0).sum(1), BASES)
            model.split(int(work.argmax()), int(shares.argmin()))
            recent = []
        report(f"round {number}: {total:.2f} bits a block, {(shares > 0.002).sum()} bases in use")


def train_filter(
    network: Filter, coder: Coder, sensors: Sensors, steps: int, report: Callable[[str], None]
) -> None:
    def example() -> tuple[NDArray[np.int16], NDArray[np.float32]]:
        image, step = sensors.crop(FILTER_CROP)
        coder.encode(image, step, USUAL_EFFORT)
        return coder.windows(), (image.astype(np.float32) - coder.decoded()) / np.float32(step)

    pool = [example() for _ in range(FILTER_POOL)]
    optimiser = Optimiser(network, [layer.weight for layer in (network.first, *network.inner)], steps, 0.02)
    before = after = 0.0
    for number in range(steps):
        pool[number % FILTER_POOL] = example()
        batch = [pool[index] for index in sensors.random.integers(FILTER_POOL, size=FILTER_BATCH)]
        windows, errors = (torch.from_numpy(np.stack(part)).float() for part in zip(*batch, strict=True))
        # Each crop counts by its share of error removed, as in a mean of decibels.
        weights = 1 / (errors.square().mean((1, 2), keepdim=True) + 0.05)
        loss = ((network(windows.div_(UNIT)) - errors).square() * weights).mean()
        optimiser.step(loss)
        before, after = before + (errors.square() * weights).mean().item(), after + loss.item()
        if number % 250 == 249:
            report(f"step {number + 1}: {10 * np.log10(before / after):.3f} dB gained")
            before = after = 0.0


def main() -> None:
    parser = codec_arguments(__doc__)
    parser.add_argument("--rounds", type=int, default=280)
    parser.add_argument("--filter-steps", type=int, default=3000)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    Coder.load_engine(arguments.build)
    sensors = Sensors(arguments.data, arguments.generated, 0)
    model, quantisers, network = BlockModel(), Quantisers(), Filter()

    def whole() -> bytes:
        return model.to_bytes() + network.to_bytes() + quantisers.to_bytes()

    train_blocks(model, quantisers, sensors, arguments.rounds, print)
    train_filter(network, Coder(whole()), sensors, arguments.filter_steps, print)
    arguments.output.write_bytes(dictionary_file("Whorl sparse 1", sparse=whole()))


if __name__ == "__main__":
    main()
