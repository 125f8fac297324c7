"""Running and timing programs."""

import shutil
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

NOT_AVAILABLE = 3
MOST_SECONDS = 60


class Timing(NamedTuple):
    seconds: float
    answer: float = 0


class Failure(Exception):
    """A case has no time: its program failed, took too long or gave a wrong answer."""


class Unavailable(Exception):
    """A case does not apply, or needs what this machine lacks."""


def give_up(*_: object) -> None:
    raise Failure(f"it takes over {MOST_SECONDS} seconds")


def run(*command: object, folder: Path | None = None, keep: bool = False) -> subprocess.CompletedProcess[bytes]:
    """Standard output is dropped unless `keep` is set. Status 1 is bmpway's for a missing route."""
    words = [str(word) for word in command]
    output = subprocess.PIPE if keep else subprocess.DEVNULL
    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(MOST_SECONDS)  # subprocess's own timeout polls, which would add to the time
    done = subprocess.run(words, stdout=output, stderr=subprocess.PIPE, cwd=folder)
    signal.alarm(0)
    if done.returncode == NOT_AVAILABLE:
        raise Unavailable
    if done.returncode not in (0, 1):
        raise Failure(f"status {done.returncode}: {' '.join(done.stderr.decode().split())}")
    return done


def least(measure: Callable[[], Timing]) -> Timing:
    """The quickest of three runs, or of fewer if they are slow. The first may have to wait for memory."""
    began, timings = time.perf_counter(), [measure()]
    for patience in (2, 0.5):
        if time.perf_counter() < began + patience:
            timings.append(measure())
    return min(timings)


def reported(folder: Path, *command: object) -> Timing:
    """What a program of timing.h says of itself."""
    return least(lambda: Timing(*map(float, run(*command, folder=folder).stderr.split()[-2:])))


def wall_time(folder: Path, *command: object, with_peak: bool = False) -> Timing:
    """The answer is the peak in bytes, or 0. GNU time gives it, since our own child would start with our peak."""
    timer = shutil.which("time") if with_peak else None

    def measure() -> Timing:
        began = time.perf_counter()
        done = run(*((timer, "-f", "%M") if timer else ()), *command, folder=folder)
        return Timing(time.perf_counter() - began, 1024 * float(done.stderr.split()[-1]) if timer else 0)

    return least(measure)
