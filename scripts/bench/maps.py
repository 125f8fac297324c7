"""Seeded maps, in every format. Each has a closed border and a free cell at 1,1, and a side is odd."""
import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from runs import run

Image.MAX_IMAGE_PIXELS = None

Array = NDArray[Any]

# corridor, door, bushy, percentage of loops
MAZES = {"maze": (1, 1, 0, 0), "braid": (1, 1, 1, 10), "drawn": (15, 15, 0, 0), "rooms": (63, 10, 1, 60)}
ORDINARY = (*MAZES, "rubble", "open")
HARD = ("spiral", "serpentine", "comb", "strip", "diagonal")
COSTS = ("noise", "hills", "contrast")


def spiral(side: int) -> Array:
    inward = np.minimum(np.arange(side), np.arange(side)[::-1]).astype(np.int16)
    free: Array = np.minimum.outer(inward, inward) % 2 == 1
    rings = np.arange(1, side // 2 - 1, 2)
    free[rings + 1, rings], free[rings + 2, rings + 1] = False, True
    return free


def corridors(side: int, is_winding: bool) -> Array:
    """Upright corridors, joined at alternate ends or all at the top."""
    free = np.zeros((side, side), bool)
    free[:, 1::2] = free[1, 2::4] = free[-2 if is_winding else 1, 4::4] = True
    return free


class Maps:
    """Makes each file in `folder` when it is first asked for."""

    def __init__(self, folder: Path, programs: Path, seed: int) -> None:
        self.folder, self.programs, self.seed = folder, programs, seed

    def dice(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    def carved(self, side: int, corridor: int, door: int, bushy: int, loops: int) -> Array:
        corridor = min(corridor, side // 4)
        cells = run(self.programs / "carve", side, corridor, min(door, corridor), bushy, loops, self.seed, keep=True)
        return np.frombuffer(cells.stdout, bool).reshape(side, side).copy()

    def scattered(self, side: int, percentage: int) -> Array:
        free = self.dice().integers(0, 100, (side, side), np.uint8) >= percentage
        free[:9, :9] = True
        return free

    @functools.lru_cache(maxsize=2)
    def free(self, shape: str, side: int) -> Array:
        length = min(side * side // 8, 1_000_000)
        others: dict[str, Callable[[], Array]] = {
            "rubble": lambda: self.scattered(side, 25),
            "open": lambda: np.ones((side, side), bool),
            "spiral": lambda: spiral(side),
            "serpentine": lambda: corridors(side, True),
            "comb": lambda: corridors(side, False),
            "strip": lambda: np.ones((side * side // length, length), bool),
            "diagonal": lambda: np.tri(side, k=2, dtype=bool) & ~np.tri(side, k=-3, dtype=bool),
        }
        free = self.carved(side, *MAZES[shape]) if shape in MAZES else others[shape]()
        free[[0, -1]] = free[:, [0, -1]] = False
        return free

    def file(self, name: str, write: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            write(path)
        return path

    def image(self, name: str, draw: Callable[[], Image.Image]) -> Path:
        return self.file(name, lambda path: draw().save(path, compress_level=1, lossless=True, method=0, quality=90))

    def picture(self, shape: str, side: int, form: str = "1.png") -> Path:
        """`form` is Pillow's mode and an extension."""
        return self.image(
            f"{shape}-{side}-{form}", lambda: Image.fromarray(self.free(shape, side)).convert(form.split(".")[0])
        )

    def costs(self, kind: str, side: int) -> Path:
        def draw() -> Image.Image:
            along = np.arange(side, dtype=np.float32)
            if kind == "hills":
                costs: Array = 128 + 126 * np.outer(np.sin(along / 90), np.cos(along / 70))
            else:
                costs = self.dice().integers(1, 256, (side, side), np.uint16)
            return Image.fromarray(
                (1 + (costs > 127) * np.uint16(59999) if kind == "contrast" else costs).astype("<u2")
            )

        return self.image(f"{kind}-{side}.png", draw)

    def drawing(self, kind: str, side: int) -> Path:
        """The drawn maze with ends to find: "marks", or "openings" and a margin, also in a "shaded" photograph."""

        def draw() -> Image.Image:
            free = self.free("drawn", side)
            edge, room = np.flatnonzero(free.any(0))[-1] + 2, min(15, side // 4)
            grey = free[:edge, :edge] * np.uint8(255)
            if kind == "marks":
                marked = Image.fromarray(grey).convert("RGB")
                marked.paste("#00c000", (2, 2, room, room))
                marked.paste("#e00000", (edge - room, edge - room, edge - 2, edge - 2))
                return marked
            grey[0, 1 : room + 1] = grey[-1, -room - 1 : -1] = 255
            grey = np.pad(grey, room, constant_values=255)
            light = np.linspace(1, 0.5, len(grey), dtype=np.float32)
            return Image.fromarray(
                ((grey * np.float32(0.8) + 40) * light).astype(np.uint8) if kind == "shaded" else grey
            )

        return self.image(f"{kind}-{side}.{'jpg' if kind == 'shaded' else 'png'}", draw)

    def text(self, kind: str, side: int) -> Path:
        """The drawn maze as "characters", "movingai" or "ros", or the one-cell maze as "rooms" or "micromouse"."""

        def lines(characters: Array) -> bytes:
            return np.pad(characters, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()

        def spelled(shape: str, letters: bytes) -> Array:
            return np.frombuffer(letters, np.uint8)[self.free(shape, side).view(np.uint8)]

        def rooms() -> bytes:
            digits = spelled("maze", b"01")
            digits[::2, ::2], digits[1::2, 1::2] = ord(" "), ord("8")
            spaced = np.insert(digits, np.arange(1, side), ord(" "), axis=1)
            return b"1 1\n" + b"%d %d\n" % (side // 2, side // 2) * 2 + lines(spaced)

        def micromouse() -> bytes:
            walls = spelled("maze", b"| ")
            walls[::2], walls[::2, ::2] = spelled("maze", b"- ")[::2], ord("o")
            return lines(np.repeat(walls, 1 + np.arange(side) % 2 * 2, axis=1))

        writers: dict[str, Callable[[], bytes]] = {
            "characters": lambda: lines(spelled("drawn", b"#.")),
            "movingai": lambda: b"type octile\nheight %d\nwidth %d\nmap\n" % (side, side)
            + lines(spelled("drawn", b"@.")),
            "ros": lambda: (
                f"image: {self.picture('drawn', side, 'L.pgm').name}\nresolution: 0.05\norigin: [0, 0, 0]\n"
                "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
            ).encode(),
            "rooms": rooms,
            "micromouse": micromouse,
        }
        return self.file(f"{kind}-{side}.txt", lambda path: path.write_bytes(writers[kind]()))

    def pairs(self, shape: str, side: int, count: int, within: int = 0) -> Array:
        """Rows of x, y, x, y of free cells; with `within`, no more than that far apart each way."""
        free, dice, found = self.free(shape, side), self.dice(), np.zeros((0, 4), int)
        size = np.array(free.shape[::-1])
        while len(found) < count:
            starts = dice.integers(0, size, (100_000, 2))
            starts = starts[free[starts[:, 1], starts[:, 0]]]
            near = np.clip(starts + dice.integers(-within, within + 1, starts.shape), 0, size - 1)
            ends = near if within else starts[::-1]
            found = np.vstack([found, np.hstack([starts, ends])[free[ends[:, 1], ends[:, 0]]]])
        return found[:count]

    def queries(self, shape: str, side: int, count: int, within: int = 0) -> bytes:
        return " ".join(map(str, self.pairs(shape, side, count, within).flat)).encode()

    def points(self, shape: str, side: int, count: int) -> str:
        return "@" + str(
            self.file(
                f"{shape}-{side}-{count}.csv",
                lambda path: np.savetxt(path, self.pairs(shape, side, count)[:, :2], "%d", ","),
            )
        )

    def scenario(self, side: int, count: int) -> Path:
        return self.file(
            f"{side}-{count}.scen",
            lambda path: np.savetxt(
                path,
                self.pairs("drawn", side, count),
                f"0 drawn.map {side} {side} %d %d %d %d 1",
                header="version 1",
                comments="",
            ),
        )
