"""The course's plots, in Matplotlib. Each lesson's own figures are in a module named after it."""

from .classes import plot_classes, plot_decision_boundary
from .style import use_style

__all__ = ["plot_classes", "plot_decision_boundary", "use_style"]
