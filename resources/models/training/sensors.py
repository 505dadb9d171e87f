"""Crops of the training prints, as many kinds of sensor might have taken them."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from sources import Floats, training_pairs

Grey = NDArray[np.uint8]


def blurred(image: Floats, sigma: float, down: float = 0) -> Floats:
    return np.asarray(cv2.GaussianBlur(image, (0, 0), sigma, sigmaY=down), np.float32)


class Sensors:
    def __init__(self, data: Path, generated: Path, seed: int) -> None:
        def read(paths: list[Path]) -> list[Grey]:
            return [cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) for path in paths]

        self.inked = read([path for pair in training_pairs(data) for path in pair])
        self.inked += 6 * read(sorted((data / "wsq" / "source").glob("*.png")))
        self.masters = read(sorted(generated.glob("*.pgm"))[:200])
        self.random = np.random.default_rng(seed)

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def between(self, low: float, high: float) -> float:
        """Evenly in the logarithm."""
        return float(low * (high / low) ** self.random.random())

    def noise(self, side: int) -> Floats:
        return self.random.standard_normal((side, side), np.float32)

    def field(self, side: int, grain: float) -> Floats:
        """Smooth noise of about unit size."""
        coarse = self.noise(int(side / grain) + 2)
        return np.asarray(cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)

    def cut(self, images: list[Grey], side: int, warp: bool) -> Floats:
        image = images[self.random.integers(len(images))]
        reach = side * 3 // 2 if warp else side
        short = [(0, max(0, reach - length)) for length in image.shape]
        image = np.pad(image, short, mode="reflect") if min(image.shape) < reach else image
        y, x = (self.random.integers(length - reach + 1) for length in image.shape)
        crop = image[y : y + reach, x : x + reach].astype(np.float32)
        if warp:
            zoom = self.between(0.8, 1.4) if self.chance(0.92) else self.between(1.4, 2.2)
            turn = cv2.getRotationMatrix2D((reach / 2, reach / 2), self.random.uniform(0, 360), zoom)
            turn[:, 2] -= (reach - side) / 2
            crop = cv2.warpAffine(
                crop, turn, (side, side), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT
            )
        crop = np.rot90(crop, self.random.integers(4))
        return np.ascontiguousarray(crop.T if self.chance(0.5) else crop)

    def touched(self, crop: Floats) -> Floats:
        """Skin that either touches the platen or does not, from 0 to 255."""
        side = len(crop)
        smooth = blurred(crop, self.between(0.6, 1.4))
        ridges = smooth - blurred(smooth, 5)
        ridges /= np.sqrt(blurred(ridges**2, 8)) + self.between(2, 12)
        ridges += self.random.uniform(-0.5, 0.5) + self.between(0.1, 0.5) * self.field(side, 50)
        ridges += self.between(0.05, 0.45) * self.field(side, self.between(2.5, 7))
        if self.chance(0.5):
            ridges += 3 * np.maximum(self.field(side, 130), 0)
        return np.asarray(127 + 127 * np.tanh(ridges * self.between(0.7, 4)), np.float32)

    def toned(self, crop: Floats) -> Floats:
        side = len(crop)
        crop = 255 * (crop.clip(0, 255) / 255) ** self.between(0.6, 1.7)
        gain = self.between(0.25, 1.0) if self.chance(0.75) else self.between(1.0, 1.6)
        crop = gain * crop + 255 * (1 - gain) * self.random.random()
        if self.chance(0.5):
            crop *= 1 + self.between(0.02, 0.15) * self.field(side, 110)
        return np.asarray(255 - crop if self.chance(0.08) else crop, np.float32)

    def noisy(self, crop: Floats, step: float) -> Floats:
        side = len(crop)
        noise = self.noise(side)
        if self.chance(0.5):
            noise = blurred(noise, self.between(0.25, 0.9), self.between(0.25, 0.9))
            noise /= noise.std()
        if self.chance(0.3):
            noise *= (crop.clip(8) / crop.clip(8).mean()) ** self.between(0.3, 1)
        for axis in (0, 1):
            if self.chance(0.15):
                noise += self.between(0.15, 0.8) * self.noise(side).take([0], axis)
        return crop + min(step * self.between(0.08, 0.8), 14) * noise

    def masked(self, crop: Floats) -> Floats:
        """Blank beyond a straight edge, as after a crop, a turn or the correction of a prism's distortion."""
        side = len(crop)
        angle = self.random.integers(4) * np.pi / 2 + self.random.choice(
            [0, 0.25, 0.25, 0.8]
        ) * self.random.uniform(-1, 1)
        y, x = np.mgrid[:side, :side].astype(np.float32) - side / 2
        beyond = x * np.cos(angle) + y * np.sin(angle) - self.random.uniform(-0.2, 0.4) * side
        cover = (beyond > 0) if self.chance(0.6) else (beyond / self.between(1, 2.5)).clip(0, 1)
        blank = self.random.choice([255, 255, 255, 0, self.random.integers(256)])
        return np.asarray(crop + cover * (blank - crop), np.float32)

    def crop(self, side: int) -> tuple[Grey, float]:
        """A square of pixels, and a quantiser step to code it at."""
        step = self.between(4.5, 40) if self.chance(0.94) else self.between(0.25, 400)
        if self.chance(0.3):
            return self.cut(self.inked, side, warp=False).astype(np.uint8), step
        if self.chance(0.1):
            crop = self.touched(self.cut(self.masters, side, warp=True))
        else:
            crop = self.cut(self.inked, side, warp=self.chance(0.6))
            crop = self.touched(crop) if self.chance(0.35) else crop
        if self.chance(0.35):
            crop = blurred(crop, self.between(0.4, 1.2))
        elif self.chance(0.25):
            crop += self.between(0.3, 1.5) * (crop - blurred(crop, self.between(0.7, 2)))
        crop = self.toned(crop)
        if self.chance(0.7):
            crop = self.noisy(crop, step)
        if self.chance(0.2):
            crop = self.masked(crop.clip(0, 255))
        return np.rint(crop).clip(0, 255).astype(np.uint8), step
