"""Quarto runs this before it renders, from the project's folder."""

import os
from pathlib import Path

from regularization.site.prepare import prepare

prepare(Path.cwd(), everything="QUARTO_PROJECT_RENDER_ALL" in os.environ)
