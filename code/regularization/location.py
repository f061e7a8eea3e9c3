"""Where the course's own files are: its lessons, labs, data and assets."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

# A wheel carries them inside the package. A checkout keeps them beside code/.
COURSE = PACKAGE / "course" if (PACKAGE / "course").is_dir() else PACKAGE.parents[1]
