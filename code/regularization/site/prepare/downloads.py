"""What a learner can download: the notebooks, and the package as a wheel."""

from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from ..labs import copy_labs


def build(root: Path, folder: Path) -> None:
    copy_labs(folder)
    next(iter(WheelBuilder(str(root)).build(directory=str(folder), versions=["standard"])))
