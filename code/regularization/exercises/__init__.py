"""Check a learner's function against the package, and say what went wrong. NumPy only."""

from .checker import Verdict, check, ready

__all__ = ["Verdict", "check", "ready"]
