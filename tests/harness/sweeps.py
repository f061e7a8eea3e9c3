"""One test over many cases, of which `make test` can afford only a few."""

from collections.abc import Iterable

import pytest


def sweep(cases: Iterable[object], quick: int = 1) -> list[object]:
    """The cases as parameters, with all but the first `quick` marked `long`."""
    return [
        pytest.param(case, marks=[] if place < quick else [pytest.mark.long])
        for place, case in enumerate(cases)
    ]
