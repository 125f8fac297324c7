"""Times every feature of bmpway and prints Markdown tables. docs/performance.md explains them."""
import argparse
import math
import platform
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from features import FARTHEST, Feature, command_features, library_features
from maps import COSTS, HARD, ORDINARY, Maps
from peers import PEERS
from runs import Timing, least, peak_bytes, reported, run, seconds_of, wall_seconds

LEVELS = ("portable", "AVX2", "AVX-512")
SHAPES = ORDINARY + HARD
MOST_GROWTH = 2  # of the time a cell, from one side to the next; caches explain less than this
LONGEST_HEAP_SIDE = 5000  # beyond it the textbook's heap takes too long


def figure(value: float | None, unit: str = "") -> str:
    return (
        ""
        if value is None
        else f"{value:,.{0 if value >= 20 else 1 if value >= 1 else 2 if value >= .1 else 3}f}{unit}"
    )


class Bench:
    def __init__(self, build: Path, maps: Maps, is_full: bool) -> None:
        self.maps, self.command = maps, build / "bmpway"
        self.sides = (31, 501, 4001, 12001) if is_full else (31, 501, 1501)
        self.large = self.sides[2]
        self.middling = 1001 if is_full else 401
        self.timings: dict[tuple[object, ...], Timing | None] = {}
        self.gaps: list[str] = []

    def timed(self, program: str, *arguments: object, given: bytes = b"") -> Timing | None:
        key = (program, *arguments, given)
        if key not in self.timings:
            self.timings[key] = least(lambda: reported(self.maps.programs / program, *arguments, given=given))
        return self.timings[key]

    def ratio(self, name: str, ours: Timing | None, theirs: Timing | None) -> float | None:
        """How many times as fast ours is. The answers must agree."""
        if not ours or not theirs:
            return None
        if not math.isclose(ours.answer, theirs.answer, rel_tol=1e-6):
            sys.exit(f"{name}: bmpway answers {ours.answer}, and the other program {theirs.answer}")
        if theirs.seconds < ours.seconds:
            self.gaps.append(f"{name}: {figure(ours.seconds * 1e3)} ms against {figure(theirs.seconds * 1e3)} ms")
        return theirs.seconds / ours.seconds

    def check_growth(self, name: str, seconds: Sequence[float | None]) -> None:
        before, last = seconds[-2:]
        growth = last / before * (self.sides[-2] / self.sides[-1]) ** 2 if before and last else 0
        if growth > MOST_GROWTH:
            self.gaps.append(f"{name}: the time a cell grows {growth:.1f}x up to side {self.sides[-1]}")

    def field(self, shape: str, side: int, moves: int, *settings: str) -> tuple[Timing | None, float | None]:
        """Our timing and its ratio to the textbook's. A shape that is one of COSTS lies over the open map."""
        costs = [self.maps.costs(shape, side)] if shape in COSTS else []
        path = self.maps.picture("open" if costs else shape, side)
        ours = self.timed("library", "field", path, f"moves={moves}", *(f"costs={file}" for file in costs), *settings)
        theirs = (
            self.timed("textbook", "field", path, moves, *costs) if moves == 4 or side < LONGEST_HEAP_SIDE else None
        )
        return ours, self.ratio(" ".join([f"field, {moves} moves, {shape} {side}", *settings]), ours, theirs)

    def fields(self, moves: int, shapes: Sequence[str]) -> None:
        def row(shape: str) -> list[str]:
            results = [self.field(shape, side, moves) for side in self.sides]
            self.check_growth(f"field, {moves} moves, {shape}", [seconds_of(ours) for ours, _ in results])
            return [beside(seconds_of(ours), ratio) for ours, ratio in results]

        table(f"The field with {moves} moves", "map", self.sides, shapes, row)

    def levels(self) -> None:
        def row(rule: str) -> Iterable[str]:
            moves, shapes = 4 if rule == "4 moves" else 8, COSTS if rule == "costs" else ORDINARY
            for level in range(len(LEVELS)):
                ratios = [self.field(shape, self.large, moves, f"level={level}")[1] or 0 for shape in shapes]
                yield f"{statistics.geometric_mean(ratios):.1f}x ({min(ratios):.1f}x)" if all(ratios) else ""

        table(
            f"Instruction sets at side {self.large}: mean (least)", "rule", LEVELS, ("4 moves", "8 moves", "costs"), row
        )

    def jobs(self) -> None:
        def cell(shape: str, side: int) -> str:
            path = self.maps.picture(shape, side)
            ours, theirs = [self.command, path, *FARTHEST, "-o", self.maps.folder / "out.png"], None
            seconds = wall_seconds(*ours)
            if side <= self.large:
                theirs = wall_seconds(self.maps.programs / "textbook", "job", path, self.maps.folder / "out.png")
            if side == self.large:
                self.ratio(f"whole command, {shape} {side}", Timing(seconds, 0), Timing(theirs or 0, 0))
            return beside(seconds, theirs and theirs / seconds)

        def row(shape: str) -> list[str]:
            peak = peak_bytes(
                self.command, self.maps.picture(shape, self.sides[-1]), *FARTHEST, "-o", self.maps.folder / "out.png"
            )
            return [*(cell(shape, side) for side in self.sides), figure(peak and peak / self.sides[-1] ** 2)]

        table("The whole command", "map", (*self.sides, f"peak bytes a cell at {self.sides[-1]}"), SHAPES, row)

    def queries(self) -> None:
        columns = {
            "10": ("lengths", 8, 10, 0),
            "2,000": ("lengths", 8, 2000, 0),
            "with routes": ("routes", 8, 2000, 0),
            "4 moves": ("lengths", 4, 2000, 0),
            "near ends": ("lengths", 8, 2000, 20),
        }

        def row(shape: str) -> Iterable[str]:
            path = self.maps.picture(shape, self.middling)
            for name, (job, moves, count, within) in columns.items():
                given = self.maps.queries(shape, self.middling, count, within)
                ours = self.timed("library", job, path, f"moves={moves}", given=given)
                theirs = self.timed("textbook", "queries", path, moves, given=given)
                yield beside(seconds_of(ours), self.ratio(f"queries, {name}, {shape}", ours, theirs))

        table(f"Single queries at side {self.middling}", "map", tuple(columns), SHAPES, row)

    def peers(self) -> None:
        def row(shape: str) -> Iterable[str]:
            ours, ratio = self.field(shape, self.middling, 4)
            yield figure(ratio, "x")
            for name, peer in PEERS.items():
                yield figure(self.ratio(f"{name}, {shape}", ours, peer(self.maps, shape, self.middling)), "x")

        table(f"Other libraries at side {self.middling}", "map", ("textbook", *PEERS), ORDINARY, row)

    def features(self, title: str, features: dict[str, Feature], measure: Callable[..., float]) -> None:
        def row(name: str) -> list[str]:
            arguments, largest = features[name]
            seconds = [measure(*arguments(side)) if side <= largest else None for side in self.sides]
            self.check_growth(name, seconds)
            return [figure(value and value * 1e3) for value in seconds]

        table(title, "ms", self.sides, tuple(features), row)

    def in_library(self, given: bytes, *arguments: object) -> float:
        return seconds_of(self.timed("library", *arguments, given=given))


def beside(seconds: float, ratio: float | None) -> str:
    return figure(seconds * 1e3, " ms") + (f" ({figure(ratio, 'x')})" if ratio else "")


def table(
    title: str, corner: str, columns: Sequence[object], rows: Sequence[str], row: Callable[[str], Iterable[str]]
) -> None:
    print(f"\n### {title}\n\n| {corner} | {' | '.join(map(str, columns))} |\n|---|{'--:|' * len(columns)}")
    for name in rows:
        print(f"| {name} | {' | '.join(row(name))} |", flush=True)


def processor() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return model[1] if model else platform.machine()


TABLES: dict[str, Callable[[Bench], None]] = {
    "4-moves": lambda bench: bench.fields(4, SHAPES),
    "8-moves": lambda bench: bench.fields(8, SHAPES + COSTS),
    "levels": Bench.levels,
    "job": Bench.jobs,
    "queries": Bench.queries,
    "peers": Bench.peers,
    "command": lambda bench: bench.features(
        "Features of the command",
        command_features(bench.maps),
        lambda *arguments: wall_seconds(bench.command, *arguments),
    ),
    "library": lambda bench: bench.features("Features of the library", library_features(bench.maps), bench.in_library),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=TABLES, default=TABLES)
    options, began = parser.parse_args(), time.perf_counter()
    with tempfile.TemporaryDirectory(dir=options.build) as folder:
        bench = Bench(options.build, Maps(Path(folder), options.build / "bench", options.seed), options.full)
        version = run(bench.command, "--version", keep=True).stdout.decode().strip()
        print(f"{version} on {processor()}, seed {options.seed}.")
        for name in options.only:
            TABLES[name](bench)
    print("\n### Gaps\n", *(f"- {gap}" for gap in dict.fromkeys(bench.gaps) or ["none"]), sep="\n")
    print(f"\nThis took {time.perf_counter() - began:.0f} seconds.")


if __name__ == "__main__":
    main()
