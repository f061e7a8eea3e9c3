"""IPython runs this first in each of Quarto's kernels, which live for one page.

Such a kernel holds little garbage and many imported modules, which each collection looks through.
"""

import atexit
import gc

gc.set_threshold(200_000)  # new objects between collections
atexit.register(gc.freeze)  # Python collects again as it exits
