"""The programs that are timed, on the maps of each size. A timing is taken once and kept."""

import functools
import math
from pathlib import Path

from maps import Maps
from runs import Failure, Timing, reported, wall_time
from shapes import COSTS, Sheet

FARTHEST = "--from 1,1 --to farthest"
MOVES = {"4 moves": "4", "8 moves": "8", "any angle": "any"}


def check_answer(ours: Timing, theirs: Timing, moves: str = "4") -> None:
    """At any angle theirs is the length with 8 moves, which is an upper bound."""
    is_shorter = moves == "any" and 0 < ours.answer < theirs.answer
    if not is_shorter and not math.isclose(ours.answer, theirs.answer, rel_tol=1e-6):
        raise Failure(f"bmpway answers {ours.answer}, and the other program {theirs.answer}")


def ground(name: str) -> str:
    """A map as the timed programs take it. Costs lie over the open map."""
    return f"open.png costs={name}.png" if name in COSTS else f"{name}.png"


def sides(*values: int) -> dict[str, int]:
    return {f"{side:,}²": side for side in values}


def sides_and_peak(*values: int) -> dict[str, int]:
    """The last column, whose side is 0, is for the memory at the last size."""
    return sides(*values) | {"peak bytes a cell": 0}


class Trials:
    """`large` has ten times the cells of `middle`, and `huge` ten times those of `large`."""

    def __init__(self, build: Path, folder: Path, seed: int, is_full: bool) -> None:
        self.build, self.folder, self.seed = build, folder, seed
        self.small = 31
        self.middle, self.large, self.huge = (1001, 3163, 10001) if is_full else (317, 1001, 3163)

    @functools.cache
    def maps(self, side: int) -> Maps:
        return Maps(self.folder / str(side), Sheet(side, self.seed, self.build / "bench"))

    @functools.cache
    def program(self, line: str, side: int) -> Timing:
        """The line starts with one of this folder's programs."""
        name, *words = self.maps(side).words(line)
        return reported(self.maps(side).folder, self.build / "bench" / name, *words)

    @functools.cache
    def whole_run(self, line: str, side: int, program: str = "bmpway", with_peak: bool = False) -> Timing:
        maps = self.maps(side)
        return wall_time(maps.folder, self.build / program, *maps.words(line), with_peak=with_peak)

    def textbook(self, job: str, name: str, moves: str, side: int, queries: str = "") -> Timing:
        return self.program(f"textbook {job} {ground(name)} moves={4 if moves == '4' else 8} {queries}", side)

    def library(self, job: str, name: str, moves: str, side: int, settings: str = "") -> Timing:
        return self.program(f"library {job} {ground(name)} moves={moves} {settings}", side)

    def field(self, name: str, moves: str, side: int, settings: str = "") -> tuple[float, float]:
        """Our seconds and the textbook's."""
        ours, theirs = self.library("field", name, moves, side, settings), self.textbook("field", name, moves, side)
        check_answer(ours, theirs, moves)
        return ours.seconds, theirs.seconds
