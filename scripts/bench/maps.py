"""The benchmark's files. A name says what a file holds, and it is made when a command first names it.

    rooms.png, hills.npy, photo.jpg     a map, costs or a drawing, in that format
    rooms.rgb.png, rooms.grey.png       the same with more bits a pixel
    rooms.points, rooms.50.points       free cells: one for each 10,000 cells, or that many; .others has different ones
    rooms.50.pairs, .near, .scen        queries: any, with ends at most 20 cells apart each way, or as a scenario
"""

import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from drawings import DRAWINGS
from shapes import COSTS, SHAPES, Array, Sheet

Image.MAX_IMAGE_PIXELS = None

ARRAYS = SHAPES | COSTS | DRAWINGS
FILE_NAME = re.compile(rf"({'|'.join(ARRAYS)})(?:\.(\d+))?\.([a-z.]+)")
PICTURE_MODES = {"grey.png": "L", "rgb.png": "RGB", "jpg": "RGB", "bmp": "RGB", "webp": "RGB", "gif": "L", "pgm": "L"}
ROS_KEYS = "resolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"


def spelled(free: Array, letters: bytes) -> Array:
    return np.frombuffer(letters, np.uint8)[free.view(np.uint8)]


def lines(characters: Array) -> bytes:
    return np.pad(characters, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()


def room_file(free: Array) -> bytes:
    side, digits = len(free), spelled(free, b"01")
    digits[::2, ::2], digits[1::2, 1::2] = ord(" "), ord("8")
    spaced = np.insert(digits, np.arange(1, side), ord(" "), axis=1)
    return b"1 1\n" + b"%d %d\n" % (side // 2, side // 2) * 2 + lines(spaced)


def micromouse_file(free: Array) -> bytes:
    walls = spelled(free, b"| ")
    walls[::2], walls[::2, ::2] = spelled(free, b"- ")[::2], ord("o")
    return lines(np.repeat(walls, 1 + np.arange(len(free)) % 2 * 2, axis=1))


# The last two need a maze of one-cell corridors.
TEXTS: dict[str, Callable[[Array], bytes]] = {
    "txt": lambda free: lines(spelled(free, b"#.")),
    "map": lambda free: b"type octile\nheight %d\nwidth %d\nmap\n" % free.shape + lines(spelled(free, b"@.")),
    "rooms": room_file,
    "mouse": micromouse_file,
}


class Maps:
    """The maps of one size."""

    def __init__(self, folder: Path, sheet: Sheet) -> None:
        self.folder, self.sheet = folder, sheet
        self.arrays: dict[str, Array] = {}
        folder.mkdir()

    def array(self, name: str) -> Array:
        if name not in self.arrays:
            self.arrays[name] = ARRAYS[name](self.sheet)
        return self.arrays[name]

    def pairs(self, name: str, count: int, within: int = 0) -> Array:
        """Rows of x, y, x, y of free cells; with `within`, no more than that far apart each way."""
        free, dice, found = self.array(name), self.sheet.dice(), np.zeros((0, 4), int)
        size = np.array(free.shape[::-1])
        while len(found) < count:
            starts = dice.integers(0, size, (100_000, 2))
            starts = starts[free[starts[:, 1], starts[:, 0]]]
            near = np.clip(starts + dice.integers(-within, within + 1, starts.shape), 0, size - 1)
            ends = near if within else starts[::-1]
            found = np.vstack([found, np.hstack([starts, ends])[free[ends[:, 1], ends[:, 0]]]])
        return found[:count]

    def write(self, path: Path, name: str, count: int, form: str) -> None:
        array = self.array(name)
        if form in ("points", "others"):
            np.savetxt(path, np.hsplit(self.pairs(name, count), 2)[form == "others"], "%d", ",")
        elif form in ("pairs", "near"):
            np.savetxt(path, self.pairs(name, count, 20 if form == "near" else 0), "%d")
        elif form == "scen":
            row = f"0 {name}.map {len(array)} {len(array)} %d %d %d %d 0"
            np.savetxt(path, self.pairs(name, count), row, header="version 1", comments="")
        elif form == "yaml":
            path.write_text(f"image: {self.file(name + '.pgm').name}\n{ROS_KEYS}")
        elif form in TEXTS:
            path.write_bytes(TEXTS[form](array))
        elif form == "npy":
            np.save(path, array.astype(np.float32) if name in COSTS else array)
        elif form == "tif":
            Image.fromarray(array).convert("F" if name in COSTS else "L").save(path, compression="tiff_lzw")
        else:
            picture = Image.fromarray(array)
            picture = picture.convert(PICTURE_MODES[form]) if form in PICTURE_MODES else picture
            picture.save(path, compress_level=1, lossless=True, method=0, quality=90)

    def file(self, name: str) -> Path:
        """Any other name is left for a program to write."""
        path, parts = self.folder / name, FILE_NAME.fullmatch(name)
        if parts and not path.exists():
            self.write(path, parts[1], int(parts[2] or max(self.sheet.side**2 // 10_000, 2)), parts[3])
        return path

    def words(self, line: str) -> list[str]:
        """Splits a command line, and makes the files that it names. {middle} and {tenth} are shares of the side."""
        words = line.format(middle=self.sheet.side // 2, tenth=self.sheet.side // 10).split()
        for word in words:
            self.file(re.split("[@=]", word)[-1])
        return words
