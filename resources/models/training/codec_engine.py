"""The product's sparse encoder, through the library built from codec_bridge.cpp, and its model's layout."""

import argparse
import ctypes
import hashlib
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine import address

# As in engine/compression/sparse/model.h.
PIXELS, BASES, INPUTS, WIDE, NARROW, MEAN_TERMS, SPREAD_TERMS = 64, 64, 368, 192, 128, 32, 16
LEVELS, LEVELS_PER_OCTAVE, LOWEST_OCTAVE, SYMBOLS, TRAINED_POINTS = 64, 3, -7, 32, 3
CELL, WINDOW_INPUTS, CHANNELS, REACH = 4, 144, 64, 3
GREY, UNIT, STEP, LEVEL, ATOM_BITS, ODDS_TOTAL = 16, 512, 64, 16, 12, 1 << 20
BIT_WORTH = 0.33

BLOCK = np.dtype(
    [("inputs", "<i2", INPUTS)]
    + [(name, "<i2", PIXELS) for name in ("source", "coefficients", "indexes")]
    + [(name, "u1", PIXELS) for name in ("levels", "odd")]
    + [(name, "<i4", ()) for name in ("basis", "mean", "scale", "contrast", "step")]
)


class Effort(ctypes.Structure):
    _fields_ = [("reach", ctypes.c_float), ("reach_per_bit", ctypes.c_float), ("shortlist", ctypes.c_int)]


EVERY_BASIS, USUAL_EFFORT = Effort(99, 0, 6), Effort(4, 0.08, 8)


def dense(weights: Any, biases: Any = 0.0, shift: int | None = None) -> bytes:
    """A matrix [output][input] as Dense::read takes it, with as many fraction bits as cannot overflow."""
    weights = np.asarray(weights, np.float32)
    if shift is None:
        sizes = np.abs(weights) + 1e-12
        room = min(32_000 / sizes.max(), (65_000 - weights.shape[1]) / sizes.sum(1).max())
        shift = min(int(np.log2(room)), 24)
    rounded = [np.rint(weights * 2.0**shift), np.rint(np.broadcast_to(biases, len(weights)))]
    return bytes([shift]) + b"".join(part.clip(-32_767, 32_767).astype("<i2").tobytes() for part in rounded)


def dictionary_file(name: str, classic: bytes = b"", sparse: bytes = b"") -> bytes:
    """As engine/formats/sparse/dictionary.cpp reads it."""
    parts = (name.encode(), b"", classic, sparse)
    content = b"WHORLDIC\x01" + b"".join(struct.pack(">I", len(part)) + part for part in parts)
    return content + hashlib.sha256(content).digest()


def codec_arguments(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--generated", type=Path, required=True)
    parser.add_argument("--build", type=Path, default=Path("build"))
    return parser


class Coder:
    library: ctypes.CDLL

    @classmethod
    def load_engine(cls, build: Path) -> None:
        cls.library = ctypes.CDLL(str(build / "training" / "libwhorl_codec_bridge.so"))
        cls.library.openCoder.restype = ctypes.c_void_p
        cls.library.encodeImage.restype = ctypes.c_double

    def __init__(self, model: bytes, bit_worth: float = BIT_WORTH) -> None:
        self.handle = ctypes.c_void_p(self.library.openCoder(model, len(model), ctypes.c_float(bit_worth)))
        self.shape: tuple[int, ...] = (0, 0)

    def __del__(self) -> None:
        self.library.closeCoder(self.handle)

    def encode(
        self, image: NDArray[np.uint8], step: float, effort: Effort = EVERY_BASIS
    ) -> tuple[NDArray[Any], float]:
        """A record of each block, and the bits taken."""
        pixels = np.ascontiguousarray(image)
        height, width = self.shape = pixels.shape
        blocks = np.empty(-(-height // 8) * -(-width // 8), BLOCK)
        bits = self.library.encodeImage(
            self.handle,
            address(pixels),
            width,
            height,
            round(step * STEP),
            ctypes.byref(effort),
            address(blocks),
        )
        return blocks, bits

    def decoded(self, filtered: bool = False) -> NDArray[np.uint8]:
        pixels = np.empty(self.shape, np.uint8)
        self.library.readDecoded(self.handle, filtered, address(pixels))
        return pixels

    def windows(self) -> NDArray[np.int16]:
        """The filter's inputs for a square image, enough to correct all of it."""
        side = self.shape[0] // CELL + 2 * REACH - 1
        inputs = np.empty((side, side, WINDOW_INPUTS), np.int16)
        self.library.readWindows(self.handle, -REACH, side, address(inputs))
        return inputs
