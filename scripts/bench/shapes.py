"""Seeded maps as arrays. Each has an odd side and a closed border, and all but "tilted" are free at 1,1."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from runs import run

Array = NDArray[Any]


class Sheet(NamedTuple):
    """What a map is drawn from."""

    side: int
    seed: int
    programs: Path

    def dice(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    def coordinates(self) -> tuple[Array, Array]:
        """x as a row and y as a column."""
        along = np.arange(self.side, dtype=np.int32)
        return along, along[:, None]


def walled(free: Array) -> Array:
    free[[0, -1]] = free[:, [0, -1]] = False
    return free


def carved(sheet: Sheet, corridor: int, door: int, bushy: int = 0, loops: int = 0) -> Array:
    """A maze; carve.c explains the arguments."""
    corridor = min(corridor, sheet.side // 4)
    settings = sheet.side, corridor, min(door, corridor), bushy, loops, sheet.seed
    cells = run(sheet.programs / "carve", *settings, keep=True).stdout
    return np.frombuffer(cells, bool).reshape(sheet.side, sheet.side).copy()


def scattered(sheet: Sheet, share: float) -> Array:
    free: Array = sheet.dice().random((sheet.side, sheet.side), np.float32) >= share
    free[:9, :9] = True
    return walled(free)


def spiral(sheet: Sheet) -> Array:
    along = np.arange(sheet.side, dtype=np.int16)
    inward = np.minimum(along, along[::-1])
    free: Array = np.minimum.outer(inward, inward) % 2 == 1
    rings = np.arange(1, sheet.side // 2 - 1, 2)
    free[rings + 1, rings], free[rings + 2, rings + 1] = False, True
    return free


def corridors(sheet: Sheet, is_winding: bool) -> Array:
    """Upright corridors, joined at alternate ends or all at the top."""
    free = np.zeros((sheet.side, sheet.side), bool)
    free[:, 1::2] = free[1, 2::4] = free[-2 if is_winding else 1, 4::4] = True
    return walled(free)


def strip(sheet: Sheet) -> Array:
    length = min(sheet.side**2 // 8, 1_000_000)
    return walled(np.ones((sheet.side**2 // length, length), bool))


def where(sheet: Sheet, is_free: Callable[[Array, Array, int], Array]) -> Array:
    return walled(is_free(*sheet.coordinates(), sheet.side))


def tilted(sheet: Sheet) -> Array:
    """Rooms whose doors are all at a slant."""
    return walled(np.array(Image.fromarray(carved(sheet, 40, 25, 1, 30)).rotate(20)))


def hills(sheet: Sheet) -> Array:
    along = np.arange(sheet.side, dtype=np.float32)
    return np.asarray(128 + 126 * np.outer(np.sin(along / 90), np.cos(along / 70)), np.uint16)


def noise(sheet: Sheet) -> Array:
    return sheet.dice().integers(1, 256, (sheet.side, sheet.side), np.uint16)


SHAPES: dict[str, Callable[[Sheet], Array]] = {
    "open": lambda sheet: walled(np.ones((sheet.side, sheet.side), bool)),
    "rooms": lambda sheet: carved(sheet, 63, 10, bushy=1, loops=60),
    "drawn": lambda sheet: carved(sheet, 15, 15),
    "maze": lambda sheet: carved(sheet, 1, 1),
    "braid": lambda sheet: carved(sheet, 1, 1, bushy=1, loops=10),
    "rubble": lambda sheet: scattered(sheet, 0.25),
    "sparse": lambda sheet: scattered(sheet, 0.03),
    "specks": lambda sheet: scattered(sheet, 0.002),
    "spiral": spiral,
    "serpentine": lambda sheet: corridors(sheet, True),
    "comb": lambda sheet: corridors(sheet, False),
    "strip": strip,
    "diagonal": lambda sheet: where(sheet, lambda x, y, side: abs(x - y) < 3),
    "band": lambda sheet: where(sheet, lambda x, y, side: abs(x - y) < side // 10),
    "funnel": lambda sheet: where(sheet, lambda x, y, side: abs(2 * x - side) < side - y),
    "corners": lambda sheet: where(sheet, lambda x, y, side: abs(x + y - side) > side - 9),
    "tilted": tilted,
}

COSTS: dict[str, Callable[[Sheet], Array]] = {
    "hills": hills,
    "noise": noise,
    "contrast": lambda sheet: np.where(noise(sheet) > 127, np.uint16(60000), np.uint16(1)),
}
