"""Names written beside the curves that they belong to."""

from typing import Literal

from matplotlib.axes import Axes


def label(
    ax: Axes,
    x: float,
    y: float,
    text: str,
    colour: str,
    align: Literal["left", "center", "right"] = "left",
) -> None:
    ax.text(x, y, text, color=colour, weight="bold", ha=align, va="center")
