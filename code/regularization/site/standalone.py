"""Build the site from an installed package, with tools kept apart from the user's environment."""

import hashlib
import os
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

from platformdirs import user_cache_path

from ..location import COURSE, PACKAGE
from .deliver import check_folder, deliver
from .errors import run
from .labs import learner_files
from .outline import read_outline, taught
from .teaching import names

GATHERED = ("regularization.pdf", "search-index.json", "static/css/site.css", "assets/favicon.svg")


def build_site(folder: Path) -> None:
    outline = read_outline(COURSE)
    pages = [page.url for page in outline]
    downloads = [f"downloads/{name}" for name in learner_files()]
    for_teachers = [names.FIGURES, *map(names.deck, taught(outline))]
    check_folder(folder, [*pages, *GATHERED, *downloads, *for_teachers])
    with tempfile.TemporaryDirectory(prefix="regularization-") as scratch:
        project = Path(scratch).resolve()
        unpack(project)
        run(
            [_tools(project), "-m", "regularization.site.build"],
            f"The site was not built, and nothing in {folder} was changed.",
            cwd=project,
            env={**os.environ, "PYTHONPATH": str(project / "code")},
        )
        deliver(project / "_site", folder)


def unpack(project: Path) -> None:
    """Lay the course out as a checkout has it, from the list of what the wheel carries."""
    settings = tomllib.loads((COURSE / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = settings["tool"]["hatch"]["build"]["targets"]["wheel"]
    skip = shutil.ignore_patterns("course", *wheel["exclude"])
    for name in wheel["only-include"]:
        source = PACKAGE if name == "code/regularization" else COURSE / name
        shutil.copytree(source, project / name, ignore=skip)
    for name in wheel["force-include"]:
        shutil.copy(COURSE / name, project / name)


def _tools(project: Path) -> Path:
    """The Python of a cached environment that holds the pinned build tools."""
    settings = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = settings["dependencies"] + settings["optional-dependencies"]["site"]
    pins = project / "constraints.txt"
    key = hashlib.sha256(f"{sys.version}{sys.base_prefix}{needs}".encode() + pins.read_bytes())
    home = user_cache_path("regularization") / key.hexdigest()[:12]
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (home / "complete").exists():
        print(f"Installing the build tools into {home}. This happens once.", flush=True)
        run(
            [sys.executable, "-m", "venv", "--clear", home],
            "Python could not make an environment. On Debian or Ubuntu, install python3-venv.",
        )
        run(
            [python, "-m", "pip", "install", "--constraint", pins, *needs],
            "pip could not install the build tools, for the reason above. If it is the connection, "
            "run this again. If it is a version, use one of the Pythons that the README names.",
        )
        (home / "complete").touch()
    return python
