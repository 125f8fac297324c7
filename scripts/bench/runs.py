"""Running and timing programs."""
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

NOT_AVAILABLE = 3


class Timing(NamedTuple):
    seconds: float
    answer: float


def seconds_of(timing: Timing | None) -> float:
    return timing.seconds if timing else 0


def run(*command: object, given: bytes = b"", keep: bool = False) -> subprocess.CompletedProcess[bytes]:
    """Standard output is dropped unless `keep` is set. Status 1 is bmpway's for a missing route."""
    words = [str(word) for word in command]
    done = subprocess.run(
        words, input=given, stdout=subprocess.PIPE if keep else subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    if done.returncode not in (0, 1, NOT_AVAILABLE):
        sys.exit(f"{' '.join(words)} ended with status {done.returncode}\n{done.stderr.decode()}")
    return done


def least(measure: Callable[[], Timing | None]) -> Timing | None:
    """The quickest of three runs, or of two if they take over a second. The first may have to wait for memory."""
    began, timings = time.perf_counter(), [measure(), measure()]
    if time.perf_counter() < began + 1:
        timings.append(measure())
    return min(filter(None, timings), default=None)


def reported(*command: object, given: bytes = b"") -> Timing | None:
    """What a program of timing.h says of itself."""
    done = run(*command, given=given)
    return None if done.returncode == NOT_AVAILABLE else Timing(*map(float, done.stderr.split()[-2:]))


def wall_seconds(*command: object) -> float:
    def measure() -> Timing:
        began = time.perf_counter()
        run(*command)
        return Timing(time.perf_counter() - began, 0)

    return seconds_of(least(measure))


def peak_bytes(*command: object) -> float | None:
    """By GNU time, since a child of this process would start with this one's peak."""
    timer = shutil.which("time")
    return 1024 * float(run(timer, "-f", "%M", *command).stderr.split()[-1]) if timer else None
