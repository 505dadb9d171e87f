"""Makes a new, worse impression of a labelled print, and knows where each of its pixels came from."""

from dataclasses import dataclass

import cv2
import numpy as np

from sources import Floats
from teacher import LabelledPrint, blur

STEP = 8  # pixels between the samples of a warp


@dataclass
class Impression:
    grey: Floats
    source: Floats  # for the centre of each 8 x 8 cell, its place in the labelled print
    labels: Floats  # LabelledPrint.labels at those places, not yet turned


class Degrader:
    def __init__(self, seed: int, prints: list[LabelledPrint]) -> None:
        self.random = np.random.default_rng(seed)
        self.prints = prints
        white = self.random.standard_normal((1200, 1200)).astype(np.float32)
        self.grains = [white] + [g / g.std() for g in (blur(white, sigma) for sigma in (0.8, 1.3, 2, 3.2, 6))]

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    def chance(self, share: float) -> bool:
        return bool(self.random.random() < share)

    def handling(self) -> tuple[float, float]:
        """A zoom and a stretch for impression(): mostly slight, but some fingers are dragged hard."""
        return (0.1, self.between(4, 8)) if self.chance(0.3) else (0.04, 2.5)

    def grain(self, size: int, low: int, high: int) -> Floats:
        x, y = self.random.integers(0, 1200 - size, 2)
        return self.grains[self.random.integers(low, high + 1)][y : y + size, x : x + size]

    def cloud(self, size: int, scale: float) -> Floats:
        knots = int(size / scale) + 2
        coarse = self.random.standard_normal((knots, knots)).astype(np.float32)
        return np.asarray(cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC))

    def warp(self, print_: LabelledPrint, size: int, zoom: float, stretch: float, wander: float) -> Floats:
        cells = size // STEP
        axis = (np.arange(cells, dtype=np.float32) - (cells - 1) / 2) * STEP
        turn = self.between(0, 2 * np.pi)
        matrix = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
        matrix = (np.eye(2) + self.random.normal(0, 0.012 * stretch, (2, 2))) @ matrix
        matrix *= np.exp(self.between(-zoom, zoom))
        rows, columns = np.nonzero(print_.labels[::2, ::2, 4])
        pick = self.random.integers(len(rows))
        middle = np.array([columns.mean(), rows.mean()])
        centre = STEP * (middle + wander * (np.array([columns[pick], rows[pick]]) - middle))
        skin = np.dstack([self.cloud(cells, 16), self.cloud(cells, 16)]) * self.between(0.3, 1.2) * stretch
        return np.asarray(np.dstack(np.meshgrid(axis, axis)) @ matrix + centre + skin, np.float32)

    def pressed(self, ink: Floats, harm: float) -> Floats:
        """Dry skin breaks ridges into dots; wet skin and too much ink close the valleys."""
        size = len(ink)
        level = self.between(-0.45, 0.45) * harm + self.cloud(size, 70) * (0.22 * harm * self.between(0, 1))
        rough = self.grain(size, 1, 3) * self.between(0.03, 0.1 + 0.2 * harm)
        return np.asarray(np.clip((ink - 0.5 + level + rough) * self.between(1, 4) + 0.5, 0, 1))

    def strokes(self, size: int, count: int, thickest: int, spread: float) -> Floats:
        canvas, heading = np.zeros((size, size), np.uint8), self.between(0, np.pi)
        for _ in range(count):
            angle, middle = heading + self.random.normal(0, spread), self.random.uniform(0, size, 2)
            reach = self.between(20, 200) * np.array([np.cos(angle), np.sin(angle)])
            points = np.array(
                [middle - reach, middle + self.random.normal(0, 3, 2), middle + reach], np.int32
            )
            cv2.polylines(
                canvas, [points], False, 255, int(self.random.integers(1, thickest + 1)), cv2.LINE_AA
            )
        return np.asarray(canvas, np.float32) / 255

    def lettering(self, size: int) -> Floats:
        canvas, scale = np.zeros((size, size), np.uint8), float(np.exp(self.between(-0.7, 0.8)))
        font, weight = int(self.random.choice([0, 2, 3, 4, 6, 7])), int(1 + scale * self.between(0, 4))
        x, y = self.random.integers(-size // 4, size * 3 // 4), self.random.integers(0, size)
        for line in range(self.random.choice([1, 1, 2, 5])):
            text = "".join(self.random.choice(list("ABCDEFGHIKLMNOPRSTUWY 0123458aehilmnrstu"), 14))
            cv2.putText(
                canvas, text, (int(x), int(y + 34 * scale * line)), font, scale, 255, weight, cv2.LINE_AA
            )
        turn = cv2.getRotationMatrix2D((size / 2, size / 2), self.between(0, 360), 1)
        return np.asarray(cv2.warpAffine(canvas, turn, (size, size)), np.float32) / 255

    def surface(self, size: int, harm: float) -> Floats:
        """Paper, stains, wood grain, halftone dots or the ghost of another finger, in units of ink."""
        result = self.cloud(size, self.between(20, 120)) * self.between(0, 0.2)
        result += self.grain(size, 2, 5) * (harm * self.between(0, 0.13))
        if self.chance(0.15 * harm):
            streaks = cv2.blur(self.grain(size, 1, 3), (int(self.between(15, 90)), 1))
            turn = cv2.getRotationMatrix2D((size / 2, size / 2), self.between(0, 180), 1)
            result += cv2.warpAffine(
                streaks, turn, (size, size), borderMode=cv2.BORDER_REFLECT
            ) * self.between(0.1, 0.4)
        if self.chance(0.12 * harm):
            angle, pitch, axis = (
                self.between(0, np.pi),
                self.between(3, 18),
                np.arange(size, dtype=np.float32),
            )
            for a in (angle, angle + np.pi / 2)[: self.random.integers(1, 3)]:
                ramp = np.add.outer(axis * np.float32(np.sin(a)), axis * np.float32(np.cos(a)))
                result += np.cos(ramp * np.float32(2 * np.pi / pitch)) * self.between(0.03, 0.12)
        return result

    def ghost(self, size: int) -> Floats:
        other = self.prints[self.random.integers(len(self.prints))]
        source = cv2.resize(self.warp(other, size, 0.1, 1, 1), (size, size))
        return np.asarray(cv2.remap(other.ink, source, None, cv2.INTER_LINEAR) * self.between(0.1, 0.4))

    def weakened(self, ink: Floats, harm: float) -> Floats:
        size = len(ink)
        if self.chance(0.6):
            ink = self.pressed(ink, harm)
        if self.chance(0.6 * harm):
            smear = blur(ink, self.between(2, 5)) + self.between(-0.2, 0.4)
            ink = ink + (smear - ink) * np.clip(self.cloud(size, self.between(30, 90)) * 0.6 + 0.3, 0, 0.95)
        if self.chance(0.45):
            count = int(1 + (size / 192) ** 1.5 * harm * self.random.exponential(7))
            ink = ink * (1 - self.strokes(size, count, 6, self.between(0.1, 1.2)))
        if self.chance(0.7 * harm):
            ink = ink * np.clip(0.6 + 0.35 * self.cloud(size, self.between(30, 120)), 0.08, 1)
        return ink

    def cluttered(self, ink: Floats, harm: float) -> Floats:
        size = len(ink)
        if self.chance(0.1 * harm):
            ink = ink + self.ghost(size) * np.clip(blur(ink, 8) * 4, 0, 1)
        ink = ink + self.surface(size, harm)
        if self.chance(0.4):
            ink = ink + self.strokes(size, int(self.random.integers(1, 6)), 5, 2) * self.between(0.2, 1.5)
        if self.chance(0.35):
            letters = self.lettering(size)
            ink = (
                ink + letters * self.between(0.2, 1.2) if self.chance(0.5) else np.maximum(ink, 1.3 * letters)
            )
        if self.chance(0.04):
            centre = tuple(int(c) for c in self.random.integers(0, size, 2))
            ink = cv2.circle(ink.copy(), centre, int(self.between(8, 50)), 1.3, -1)
        return ink

    def impression(
        self,
        print_: LabelledPrint,
        size: int,
        harm: float,
        zoom: float,
        stretch: float,
        wander: float,
        inverts: bool = True,
    ) -> Impression:
        """`harm` runs from 0 (a fair print) to 1 (a poor mark)."""
        source = self.warp(print_, size, zoom, stretch, wander)
        dense = cv2.resize(source, (size, size))
        labels = cv2.remap(
            print_.labels, (source - 1.5) / 4, None, cv2.INTER_LINEAR, borderValue=(0, 0, 0, 0)
        )
        height, width = print_.ink.shape
        beyond = (source.min(2) < 0) | (source[..., 0] >= width) | (source[..., 1] >= height)
        labels[beyond, 5] = 1

        redrawn = self.chance(0.3)
        ink = cv2.remap(print_.wave if redrawn else print_.ink, dense, None, cv2.INTER_LINEAR)
        contact = np.ones_like(labels[..., 0])
        if redrawn:
            ink = self.pressed(0.5 + 0.4 * ink, harm)
            contact = np.clip(labels[..., 3] * 2.5, 0, 1)
        if self.chance(0.25 + 0.45 * harm):
            axis = np.linspace(-size / 2, size / 2, len(labels), dtype=np.float32)
            x, y = self.random.normal(0, 35, 2)
            edge = (
                self.between(0.3, 0.55) * size
                - np.hypot.outer(axis - y, axis - x)
                + 14 * self.cloud(len(labels), 8)
            )
            contact = contact * np.clip(edge / self.between(4, 25) + 0.5, 0, 1).astype(np.float32)
        kept = np.maximum(labels[..., 4], 1 - labels[..., 5])
        ink = self.weakened(ink, harm) if harm > 0.05 else ink
        ink = ink * cv2.resize(contact * (kept if self.chance(0.5) else ~beyond), (size, size))
        labels[..., 3:5] *= (contact > 0.4)[..., None]
        labels[contact < 0.1, 5] = 1

        ink = blur(self.cluttered(ink, harm), self.between(0.3, 0.7 + 0.8 * harm))
        ink = ink + self.grain(size, 0, 1) * (self.between(0, 0.14) * harm)
        contrast = float(np.exp(self.between(np.log(40), np.log(240))))
        grey = self.between(min(contrast + 40, 255), 270) - contrast * ink
        grey = np.clip(np.rint(255 - grey if inverts and self.chance(0.15) else grey), 0, 255)
        return Impression(grey.astype(np.float32), source, labels)
