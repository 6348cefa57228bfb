"""What the peers share: the task that the benchmark passes, and timing as it does it."""

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

Input = TypeVar("Input")

TASK: dict[str, Any] = json.loads(sys.argv[1])


def milliseconds(work: Callable[[Input], object], given: Input) -> float:
    start = time.perf_counter()
    work(given)
    return (time.perf_counter() - start) * 1e3


def median(work: Callable[[Input], object], inputs: Iterable[Input]) -> float:
    """One run for each input. The first only warms up."""
    return statistics.median([milliseconds(work, given) for given in inputs][1:])
