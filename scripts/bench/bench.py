"""Times every feature of bmpway and prints Markdown tables. docs/performance.md explains them."""

import argparse
import platform
import re
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import comparisons
import features
import package
import peers
from report import Report
from runs import run
from trials import Trials

SECTIONS: dict[str, tuple[Callable[[Trials, Report], None], str]] = {
    "sizes": (comparisons.sizes, "the whole command by size, with its memory"),
    "fields": (comparisons.fields, "a field beside the textbook's"),
    "shapes": (comparisons.shapes, "the same on small and awkward maps"),
    "levels": (comparisons.levels, "the same by instruction set"),
    "peers": (peers.peers, "other libraries' time over bmpway's"),
    "marching": (peers.marching, "the any-angle field beside scikit-fmm"),
    "job": (comparisons.job, "the whole command beside the textbook"),
    "queries": (comparisons.queries, "single queries, with preparation, beside A*"),
    "tables": (comparisons.tables, "200 points to each other, beside 200 of the textbook's fields"),
    "edits": (comparisons.edits, "building a field again"),
    "reading": (features.reading, "the command on each kind of file"),
    "pictures": (features.pictures, "the command on photos and plans, with its picture"),
    "rules": (features.rules, "the command under each rule"),
    "writing": (features.writing, "the command with each output"),
    "growth": (features.growth, "awkward jobs, beside one of the textbook's fields with 8 moves"),
    "library": (features.library, "calls of the library"),
    "arrays": (package.arrays, "whole jobs in Python, beside scikit-image"),
    "python": (package.python, "each call of the Python package"),
}


def processor() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return model[1] if model else platform.machine()


def read_options() -> argparse.Namespace:
    listing = "\n".join(f"  {name:10}{subject}" for name, (_, subject) in SECTIONS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"sections:\n{listing}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("build", type=Path, help="the folder that make built in")
    parser.add_argument("--full", action="store_true", help="maps of ten times the cells")
    parser.add_argument("--seed", type=int, default=1, help="other maps of the same kinds")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS, metavar="SECTION")
    parser.add_argument("--rows", default="", metavar="TEXT", help="only the rows whose names hold this")
    return parser.parse_args()


def main() -> int:
    options, began = read_options(), time.perf_counter()
    build, report = options.build.resolve(), Report(options.rows)
    version = run(build / "bmpway", "--version", keep=True).stdout.decode().strip()
    print(f"{version} on {processor()}, seed {options.seed}.")
    with tempfile.TemporaryDirectory(dir=build) as folder:
        trials = Trials(build, Path(folder), options.seed, options.full)
        for report.section in options.only:
            section, subject = SECTIONS[report.section]
            print(f"\n### {report.section}: {subject}")
            section(trials, report)
    report.print_gaps()
    print(f"\nThis took {time.perf_counter() - began:.0f} seconds.")
    return report.has_failed()


if __name__ == "__main__":
    sys.exit(main())
