"""A learner's own spreadsheet, as the numbers that a model needs."""

from .load import load_table
from .messages import TableError
from .predictions import predictions, save_predictions
from .samples import is_leftover_sample, sample
from .second_file import NewRows
from .table import Table

__all__ = [
    "NewRows",
    "Table",
    "TableError",
    "is_leftover_sample",
    "load_table",
    "predictions",
    "sample",
    "save_predictions",
]
