"""One test over many cases, of which each push can afford only a few."""

from collections.abc import Iterable

import pytest


def sweep(cases: Iterable[object], quick: int = 1) -> list[object]:
    """Parameters of which `make test` runs the first `quick`, and `make test-long` the others."""
    return [
        pytest.param(case, marks=[] if place < quick else [pytest.mark.long])
        for place, case in enumerate(cases)
    ]
