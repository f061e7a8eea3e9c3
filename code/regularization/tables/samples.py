"""The simulated tables that come with the course."""

from os import PathLike
from pathlib import Path

from ..location import COURSE
from .table import Table


def sample(name: str) -> Path:
    """Where flats.csv, new-flats.csv or seedlings.csv is installed."""
    return COURSE / "data" / name


def is_leftover_sample(second_file: str | PathLike[str], table: Table) -> bool:
    """Whether the second file is still the sample's, though the model is now of something else."""
    about_rent = table.source.path == sample("flats.csv") and table.target.name == "rent"
    return Path(second_file) == sample("new-flats.csv") and not about_rent
