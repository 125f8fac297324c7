"""Markdown tables, and the list of the worst gaps."""

import math
from collections.abc import Callable, Iterable
from typing import TypeVar

from runs import Failure, Unavailable

MOST_GAPS = 25

Row = TypeVar("Row")
Column = TypeVar("Column")


def figure(value: float) -> str:
    """To about two digits, and whole from 10 up."""
    decimals = 1 - math.floor(math.log10(value / 0.995)) if value > 0 else 0
    return f"{value:,.{max(decimals, 0)}f}"


def milliseconds(seconds: float) -> str:
    return figure(seconds * 1e3)


def named(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


class Report:
    def __init__(self, wanted_rows: str) -> None:
        self.wanted_rows = wanted_rows
        self.section = self.place = ""
        self.gaps: list[tuple[float, str]] = []

    def table(
        self, corner: str, rows: dict[str, Row], columns: dict[str, Column], cell: Callable[[Row, Column], str]
    ) -> None:
        print(f"\n| {corner} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
        for name, row in rows.items():
            if self.wanted_rows in name:
                texts = [self.text(f"{name}, {title}", lambda: cell(row, column)) for title, column in columns.items()]
                print(f"| {name} | {' | '.join(texts)} |", flush=True)

    def text(self, place: str, measure: Callable[[], str]) -> str:
        self.place = f"{self.section}: {place}"
        try:
            return measure()
        except Unavailable:
            return ""
        except Failure as failure:
            self.note(math.inf, str(failure))
            return "fails"

    def note(self, shortfall: float, text: str) -> None:
        """The cell that is being measured has a gap if it is short of its aim by a factor above 1."""
        if shortfall > 1:
            self.gaps.append((shortfall, f"{self.place}: {text}"))

    def ratio(self, ours: float, theirs: float, aim: float) -> str:
        """How many times as fast ours is, from the seconds of each."""
        text = f"{figure(theirs / ours)}x"
        self.note(aim * ours / theirs, f"{text} in {milliseconds(ours)} ms, where the aim is {aim}x")
        return text

    def beside(self, ours: float, theirs: float, aim: float) -> str:
        return f"{milliseconds(ours)} ({self.ratio(ours, theirs, aim)})"

    def has_failed(self) -> bool:
        return any(math.isinf(shortfall) for shortfall, _ in self.gaps)

    def print_gaps(self) -> None:
        worst = [text for _, text in sorted(self.gaps, reverse=True)[:MOST_GAPS]]
        print(f"\n### The worst gaps: {len(worst)} of {len(self.gaps)}\n", *(f"- {text}" for text in worst), sep="\n")
