"""What the λ explorer shows, in NumPy alone. The build and the browser both call `solve`."""

from .solution import solve

__all__ = ["solve"]
