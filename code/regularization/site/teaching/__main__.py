"""Make the teachers' files of a built site: `python -m regularization.site.teaching [SITE]`."""

import os
import shutil
import sys
from pathlib import Path

from ...location import COURSE
from ..errors import SiteError, quiet_interrupt
from ..finish.document import Document
from ..finish.teachers import say_if_files_are_missing
from ..outline import read_outline
from ..quarto import find_or_install
from . import names
from .build import make_files


def main(site: Path) -> None:
    outline = read_outline(COURSE)
    for page in outline:
        if not (site / page.url).exists():
            raise SiteError(f"{site} has no {page.url}. Build the site first: make site")
    make_files(COURSE, outline, site, _quarto())
    for page in outline:
        if page.url == names.PAGE:
            teach = Document(page, site)
            say_if_files_are_missing(teach, site)
            teach.save()


def _quarto() -> Path:
    """The one that is running this, if one is."""
    running = shutil.which("quarto", path=os.environ.get("QUARTO_BIN_PATH", ""))
    return Path(running) if running else find_or_install()


if __name__ == "__main__":
    with quiet_interrupt():
        main(Path(sys.argv[1]) if sys.argv[1:] else COURSE / "_site")
