"""The lines of the plots that the browser draws."""

import pytest

from tests.harness.script import evaluate


@pytest.mark.parametrize(
    ("points", "path"),
    [
        ([], None),
        ([None, None], None),
        ([[0, 1], [2 / 3, -4], [5, 6]], "M0,1L0.667,-4L5,6"),
        ([None, [0, 1], [2, 3], None, [4, 5], [6, 7]], "M0,1L2,3M4,5L6,7"),
        ([[0, 1], None, [2, 3]], "M0,1ZM2,3Z"),
    ],
)
def test_a_line_joins_neighbours_and_breaks_at_each_gap(points, path):
    assert evaluate("plot/line.js", "module.lineThrough(data)", points) == path
