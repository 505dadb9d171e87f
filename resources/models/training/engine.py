"""The product's extractor and matcher, through the library built from bridge.cpp."""

import ctypes
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sources import Floats

MOST_MINUTIAE, MOST_HYPOTHESES = 128, 12


def address(array: NDArray[Any]) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.ctypes.data)


class Print:
    library: ctypes.CDLL

    @classmethod
    def load_engine(cls, build: Path) -> None:
        cls.library = ctypes.CDLL(str(build / "training" / "libwhorl_training_bridge.so"))
        cls.library.extractPrint.restype = ctypes.c_void_p

    def __init__(self, grey: NDArray[Any], mark: bool = False, bare: bool = False) -> None:
        pixels = np.ascontiguousarray(grey, np.uint8)
        self.handle = ctypes.c_void_p(
            self.library.extractPrint(address(pixels), *pixels.shape[::-1], mark, bare)
        )
        rows = np.zeros((MOST_MINUTIAE, 4), np.float32)
        self.minutiae = rows[
            : self.library.readMinutiae(self.handle, address(rows))
        ]  # x, y, direction, quality

    def __del__(self) -> None:
        self.library.freePrint(self.handle)

    def surroundings(self) -> Floats:
        values = np.empty(MOST_MINUTIAE * 1024, np.float32)
        each = self.library.readSurroundings(self.handle, address(values))
        return values[: len(self.minutiae) * each].reshape(-1, each)

    @classmethod
    def describe(cls, surroundings: Floats) -> NDArray[np.uint8]:
        """Each row's descriptor, as 256 zeros and ones."""
        packed = np.zeros((len(surroundings), 32), np.uint8)
        cls.library.describeRows(address(surroundings), *surroundings.shape, address(packed))
        return np.unpackbits(packed, axis=1, bitorder="little")

    def pairs(self, known: "Print") -> NDArray[np.int32]:
        rows = np.zeros((MOST_MINUTIAE, 2), np.int32)
        return rows[: self.library.pairMinutiae(self.handle, known.handle, address(rows))]

    def screen(self, known: list["Print"]) -> Floats:
        scores = np.zeros(len(known), np.float32)
        self.library.screenPrints(self.handle, handles(known), len(known), address(scores))
        return scores

    def verdicts(self, known: list["Print"]) -> Floats:
        """The score model's best verdict on each, before calibration; minus infinity with no hypothesis."""
        table = self.evidence(known)
        verdicts = np.zeros(table.shape[:2], np.float32)
        self.library.weighRows(address(table), verdicts.size, address(verdicts))
        return np.where(table.any(2), verdicts, -np.inf).max(1)

    def evidence(self, known: list["Print"]) -> Floats:
        """[known print][hypothesis][term], with zeros where there are fewer hypotheses."""
        table = np.zeros((len(known), MOST_HYPOTHESES, self.library.evidenceTerms()), np.float32)
        self.library.readEvidence(self.handle, handles(known), len(known), MOST_HYPOTHESES, address(table))
        return table


def handles(prints: list[Print]) -> "ctypes.Array[ctypes.c_void_p]":
    return (ctypes.c_void_p * len(prints))(*(print_.handle for print_ in prints))
