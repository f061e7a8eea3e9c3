"""Hides, from Quarto's processes, a debugger that every kernel would load and no page uses."""

raise ImportError(__doc__)
