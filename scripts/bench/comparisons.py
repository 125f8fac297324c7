"""The tables that set bmpway beside the textbook, or beside its own whole build."""

import statistics

from report import Report, figure, milliseconds, named
from runs import Unavailable
from shapes import COSTS
from trials import FARTHEST, MOVES, Trials, check_answer, ground, sides, sides_and_peak

ORDINARY = ("open", "rooms", "drawn", "maze", "braid", "rubble", "sparse")
AWKWARD = ("spiral", "serpentine", "comb", "strip", "diagonal")


def aim_under(moves: str) -> float:
    """At any angle the textbook does an easier job, with 8 moves."""
    return 1 if moves == "any" else 2


def fields(trials: Trials, report: Report) -> None:
    def cell(name: str, moves: str) -> str:
        return report.beside(*trials.field(name, moves, trials.large), aim_under(moves))

    report.table(f"ms at {trials.large:,}²", named([*ORDINARY, *COSTS]), MOVES, cell)


def shapes(trials: Trials, report: Report) -> None:
    def cell(name: str, column: tuple[str, int]) -> str:
        moves, side = column
        return report.beside(*trials.field(name, moves, side), aim_under(moves) if side > trials.small else 0.25)

    sizes = sides(trials.small, trials.large)
    columns = {f"{rule}, {size}": (moves, side) for size, side in sizes.items() for rule, moves in MOVES.items()}
    report.table("ms", named(["rooms", "rubble", *AWKWARD]), columns, cell)


def levels(trials: Trials, report: Report) -> None:
    def cell(row: tuple[str, tuple[str, ...]], level: int) -> str:
        moves, names = row
        ours, theirs = zip(*(trials.field(name, moves, trials.middle, f"level={level}") for name in names))
        return report.ratio(statistics.geometric_mean(ours), statistics.geometric_mean(theirs), 2)

    rows: dict[str, tuple[str, tuple[str, ...]]] = {rule: (moves, ORDINARY) for rule, moves in MOVES.items()}
    rows |= {f"{rule} over costs": (moves, tuple(COSTS)) for rule, moves in MOVES.items()}
    report.table(f"mean at {trials.middle:,}²", rows, {"portable": 0, "AVX2": 1, "AVX-512": 2}, cell)


def job(trials: Trials, report: Report) -> None:
    def cell(name: str, side: int) -> str:
        ours = trials.whole_run(f"{name}.png {FARTHEST} -o out.png", side)
        theirs = trials.whole_run(f"job {name}.png out.png", side, "bench/textbook")
        return report.beside(ours.seconds, theirs.seconds, 2 if side >= 1000 else 0.25)

    report.table("ms", named([*ORDINARY, *AWKWARD]), sides(trials.small, trials.middle, trials.large), cell)


def sizes(trials: Trials, report: Report) -> None:
    def cell(line: str, side: int) -> str:
        size = side or trials.huge
        run = trials.whole_run(f"{line} {FARTHEST} -o out.png", size, with_peak=size == trials.huge)
        if not side and not run.answer:
            raise Unavailable
        return milliseconds(run.seconds) if side else figure(run.answer / size**2)

    rows = {
        f"{name}, {rule}": f"{ground(name).replace('costs=', '--costs ')} --moves {moves}"
        for name in ("rooms", "rubble", "hills")
        for rule, moves in MOVES.items()
    }
    report.table("ms", rows, sides_and_peak(trials.small, trials.middle, trials.large, trials.huge), cell)


QUERIES = {
    "10": ("lengths", "8", "10.pairs"),
    "2,000": ("lengths", "8", "2000.pairs"),
    "with routes": ("routes", "8", "2000.pairs"),
    "near ends": ("lengths", "8", "2000.near"),
    "4 moves": ("lengths", "4", "2000.pairs"),
    "any angle": ("lengths", "any", "2000.pairs"),
}


def queries(trials: Trials, report: Report) -> None:
    def cell(name: str, column: tuple[str, str, str]) -> str:
        call, moves, form = column
        given = name, moves, trials.middle, f"queries={name}.{form}"
        ours, theirs = trials.library(call, *given), trials.textbook("queries", *given)
        check_answer(ours, theirs, moves)
        return report.beside(ours.seconds, theirs.seconds, aim_under(moves))

    report.table(f"ms at {trials.middle:,}²", named([*ORDINARY, "spiral", "diagonal"]), QUERIES, cell)


def tables(trials: Trials, report: Report) -> None:
    """The ends of 100 queries to each other, against a field from each."""

    def cell(name: str, moves: str) -> str:
        given = name, moves, trials.middle, f"queries={'open' if name in COSTS else name}.100.pairs"
        ours = trials.library("table", *given)
        if name not in COSTS:
            check_answer(ours, trials.textbook("queries", *given), moves)
        return report.beside(ours.seconds, 200 * trials.textbook("field", name, moves, trials.middle).seconds, 2)

    report.table(f"ms at {trials.middle:,}²", named(["rooms", "drawn", "maze", "sparse", "hills"]), MOVES, cell)


# The job of library.c, and the aim for its speed over that of a whole build.
EDITS = {
    "whole build": ("rebuild", 0),
    "repair, mean": ("repair", 5),
    "repair, worst": ("worst-repair", 0.4),
    "short wave": ("short-wave", 10),
    "with an exclusion": ("exclusion", 0.7),
    "with a hook": ("hook", 0),
}


def edits(trials: Trials, report: Report) -> None:
    def cell(row: tuple[str, str], column: tuple[str, float]) -> str:
        (name, moves), (call, aim) = row, column
        given = name, moves, trials.middle, f"queries={'open' if name in COSTS else name}.20.pairs"
        seconds = trials.library(call, *given).seconds
        is_global = (name, call) == ("maze", "repair")  # an edit there changes most of the field
        report.ratio(seconds, trials.library("rebuild", *given).seconds, 0 if is_global else aim)
        return milliseconds(seconds)

    rows = {f"{name}, {moves} moves": (name, moves) for name in ("rooms", "rubble", "maze", "hills") for moves in "48"}
    report.table(f"ms at {trials.middle:,}²", rows, EDITS, cell)
