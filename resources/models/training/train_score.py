"""Trains the small network that weighs a comparison's evidence. See ../README.md."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from degrade import Degrader
from engine import Print
from fingers import mirrored, real_fingers, training_arguments
from fitting import write_layers
from sources import Floats
from teacher import LabelledPrint

SAME_FINGER = 600  # by screening; unrelated fingers reach about 300, and those in both sets over 850
RIVALS = 15  # the likeliest by screening; the rest teach little


def distinct(real: list[list[LabelledPrint]]) -> list[list[LabelledPrint]]:
    """A few fingers are in both sd4 and minex under other names, and must not be taught as unrelated."""
    prints = [Print(finger[0].grey) for finger in real]
    return [finger for n, finger in enumerate(real) if not (prints[n].screen(prints[:n]) > SAME_FINGER).any()]


def random_query(degrader: Degrader, print_: LabelledPrint) -> Print:
    size = int(degrader.random.choice([192, 224, 256, 288, 352]))
    mark = degrader.chance(0.3)
    impression = degrader.impression(
        print_, size, degrader.between(0, 0.8), *degrader.handling(), 0.8, inverts=mark
    )
    return Print(impression.grey, mark, bare=not mark and degrader.chance(0.08))


def gather_evidence(real: list[list[LabelledPrint]], rounds: int) -> Floats:
    """[query][its mate, then its rivals][hypothesis][term]. Query and mate are different scans."""
    degrader, tables = Degrader(3, [finger[0] for finger in real]), []
    fingers = real + [[mirrored(print_) for print_ in finger] for finger in real]
    for side in (0, 1):
        whole = [Print(finger[side].grey) for finger in fingers]
        worn = [
            Print(
                degrader.impression(f[side], 320, degrader.between(0, 0.5), 0.02, 2, 0.5, inverts=False).grey,
                bare=degrader.chance(0.1),
            )
            for f in fingers
        ]
        for mate, finger in enumerate(fingers):
            queries = [Print(finger[1 - side].grey)] + [
                random_query(degrader, finger[1 - side]) for _ in range(rounds)
            ]
            for query in queries:
                gallery = worn if degrader.chance(0.35) else whole
                rivals = [n for n in np.argsort(-query.screen(gallery)) if n != mate][:RIVALS]
                tables.append(query.evidence([gallery[n] for n in (mate, *rivals)]))
    return np.stack([table for table in tables if table[:, 0].any(1).all()])


class ScoreNet(nn.Module):
    """Must agree with engine/matching/score_model.cpp."""

    def __init__(self, terms: Tensor) -> None:
        super().__init__()
        self.mean, self.spread = terms.mean(0), terms.std(0) + 0.05
        self.hidden, self.last = nn.Linear(terms.shape[1], 32), nn.Linear(32, 1)

    def forward(self, terms: Tensor) -> Tensor:
        return self.last(functional.relu(self.hidden((terms - self.mean) / self.spread)))[..., 0]


def train(evidence: Floats, steps: int, output: Path) -> None:
    present, terms = torch.from_numpy(evidence.any(3)), torch.from_numpy(np.sqrt(evidence + 1))
    model = ScoreNet(terms[present])
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=steps)
    for step in range(1, steps + 1):
        picks = torch.randint(len(terms), (128,))
        verdicts = torch.full(present[picks].shape, -30.0)
        verdicts[present[picks]] = model(terms[picks][present[picks]])
        scores = verdicts.max(2).values
        # Some mates share no ridges with their query; the floor keeps them from teaching anything.
        mates = -(0.01 + torch.sigmoid(scores[:, 0])).log().mean()
        loss = mates + 3 * functional.softplus(scores[:, 1:]).sum(1).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 1000 == 0:
            print(
                step,
                round(loss.item(), 3),
                "first:",
                (scores.argmax(1) == 0).float().mean().item(),
                flush=True,
            )
    weight = model.hidden.weight / model.spread
    write_layers(
        output, [(weight, model.hidden.bias - weight @ model.mean), (model.last.weight, model.last.bias)]
    )


if __name__ == "__main__":
    arguments = training_arguments(__doc__, 4000)
    Print.load_engine(arguments.build)
    train(
        gather_evidence(distinct(real_fingers(arguments.data, arguments.build)), 8),
        arguments.steps,
        arguments.output,
    )
