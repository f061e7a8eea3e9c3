"""What the benchmarks share."""

import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    def __str__(self) -> str:
        line = f"{self.name:<66}{self.value:>10.4g} {self.unit:<4}"
        if self.at_least is not None:
            return f"{line} goal ≥ {self.at_least:g}: {_verdict(self.value >= self.at_least)}"
        if self.at_most is not None:
            return f"{line} goal ≤ {self.at_most:g}: {_verdict(self.value <= self.at_most)}"
        return line


def _verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def seconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The best of `repeats` runs, or of two seconds' worth if that is more: the least disturbed."""
    times: list[float] = []
    while len(times) < repeats or sum(times) < 2:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def peak_megabytes(work: Callable[[], object]) -> float:
    """The most that Python and NumPy held at once for this work."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
