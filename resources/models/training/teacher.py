"""Labels a print's clear regions with a slow, exhaustive bank of ridge filters. No person labels anything."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import fft, ndimage

from sources import Floats

ANGLES = np.arange(16) * np.pi / 16
PERIODS = 2.75 * 1.18 ** np.arange(7)  # at 250 ppi


@dataclass
class LabelledPrint:
    grey: NDArray[np.uint8]  # as scanned
    ink: Floats  # 500 ppi, 0 for paper and 1 for ink
    wave: Floats  # 500 ppi, the ridges redrawn clean, -1 to 1
    # 125 ppi: cos 2a and sin 2a of the ridge normal, log period, trust in those, inside, surely outside
    labels: Floats


def blur(image: Floats, sigma: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(image, (0, 0), sigma))


def halve(image: Floats) -> Floats:
    taps = np.array([1, 3, 3, 1], np.float32) / 8
    return np.ascontiguousarray(cv2.sepFilter2D(image, -1, taps, taps, anchor=(1, 1))[::2, ::2])


def normalise(half: Floats) -> Floats:
    """The network's input. Must agree with engine/extraction/normalise.cpp."""
    detail = half - cv2.GaussianBlur(half, (15, 15), 2.5)
    power = cv2.GaussianBlur(detail * detail, (21, 21), 4)
    return np.asarray(np.clip(detail / np.sqrt(power + 0.005 * power.mean() + 0.5), -2.5, 2.5), np.float32)


@lru_cache(maxsize=16)
def filter_bank(height: int, width: int) -> Floats:
    v, u = np.meshgrid(fft.fftfreq(height), fft.fftfreq(width), indexing="ij")
    bank = np.empty((len(ANGLES), len(PERIODS), height, width), np.float32)
    for i, angle in enumerate(ANGLES):
        across, along = u * np.cos(angle) + v * np.sin(angle), v * np.cos(angle) - u * np.sin(angle)
        for j, period in enumerate(PERIODS):
            bank[i, j] = np.exp(
                -2 * np.pi**2 * (((across - 1 / period) * 0.62 * period) ** 2 + (along * 3.3) ** 2)
            )
    return bank


def agreed_flow(energy: Floats) -> tuple[Floats, Floats]:
    """Weights of each angle once neighbours have had their say, so that text and lines lose; and the flow."""
    axes = np.stack([np.cos(2 * ANGLES), np.sin(2 * ANGLES)], 1).astype(np.float32)
    prior = np.ones_like(energy)
    for _ in range(4):
        weights = energy**2 * prior
        weights /= weights.sum(2, keepdims=True) + 1e-12
        flow = weights @ axes
        around = blur(flow * (energy * weights).sum(2, keepdims=True), 5)
        around /= blur((energy * weights).sum(2), 5)[..., None] + 1e-6
        prior = np.exp(3 * around @ axes.T)
    return weights, flow


def label(grey: Floats) -> LabelledPrint:
    grey = cv2.copyMakeBorder(
        grey,
        0,
        -grey.shape[0] % 64,
        0,
        -grey.shape[1] % 64,
        cv2.BORDER_CONSTANT,
        value=float(np.percentile(grey, 90)),
    )
    half = normalise(halve(grey))
    size = half.shape[1] // 2, half.shape[0] // 2
    padded = np.pad(half, 16)
    responses = fft.ifft2(fft.fft2(padded) * filter_bank(*padded.shape))[..., 16:-16, 16:-16]
    powers = (responses.real**2 + responses.imag**2).reshape(-1, *half.shape)
    energy = np.stack([blur(cv2.resize(p, size, interpolation=cv2.INTER_AREA), 1.3) for p in powers], 2)
    energy = energy.reshape(size[1], size[0], len(ANGLES), len(PERIODS))

    by_angle, flow = agreed_flow(energy.max(3))
    by_period = blur(np.einsum("yxap,yxa->yxp", energy, by_angle), 3) ** 4 + 1e-12
    by_period /= by_period.sum(2, keepdims=True)
    explained = 2 * np.einsum("yxap,yxa,yxp->yx", energy, by_angle, by_period)
    strength = blur(explained, 2)
    flow = blur(flow * explained[..., None], 1)
    flow /= np.linalg.norm(flow, axis=2, keepdims=True) + 1e-9

    regions, _ = ndimage.label(ndimage.binary_opening(strength > 0.17, iterations=4))
    clear = regions == 1 + np.argmax(np.bincount(regions.ravel(), minlength=2)[1:])
    inside = ndimage.binary_fill_holes(ndimage.binary_closing(np.pad(clear, 8), iterations=5))[8:-8, 8:-8]
    dark, light = np.percentile(grey, [1, 97])
    ink = ((light - grey) / (light - dark + 1)).astype(np.float32)
    # Smudged and faint parts of the finger must not be taught as background: they get no label.
    hull = np.zeros(inside.shape, np.uint8)
    if inside.any():
        cv2.fillConvexPoly(hull, cv2.convexHull(cv2.findNonZero(inside.astype(np.uint8))), 1)
    paper = blur(cv2.resize(ink, size, interpolation=cv2.INTER_AREA), 2) < np.percentile(ink, 15) + 0.25
    outside = ~ndimage.binary_dilation(hull, iterations=2) & (blur(strength, 3) < 0.15) & paper
    # Cores and deltas explain little themselves, but their surroundings vouch for them.
    trust = np.clip((np.maximum(strength, blur(strength, 5)) - 0.14) / 0.14, 0, 1) * inside

    full = half.shape[::-1]
    mixed = np.einsum(
        "apyx,yxa,yxp->yx", responses.real, cv2.resize(by_angle, full), cv2.resize(by_period, full)
    )
    mixed = cv2.resize(mixed, grey.shape[::-1], interpolation=cv2.INTER_CUBIC)
    wave = np.clip(-mixed / np.sqrt(2 * blur(mixed * mixed, 4) + 1e-4), -1.2, 1.2)
    labels = np.dstack([flow, by_period @ np.log(2 * PERIODS), trust, inside, outside])
    return LabelledPrint(grey.astype(np.uint8), ink, wave, labels.astype(np.float32))
