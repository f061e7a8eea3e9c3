"""The `regularization` command."""

import argparse
from pathlib import Path

from .errors import SiteError
from .labs import copy_labs
from .standalone import build_site


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="regularization",
        description="A course on regularization. Neither command overwrites a file of yours.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in [("site", "build the site into DIR"), ("labs", "copy the labs to DIR")]:
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument("folder", metavar="DIR", type=Path)
    options = parser.parse_args(arguments)
    folder = options.folder.expanduser()
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Name a folder, new or existing.")
    try:
        (_site if options.command == "site" else _labs)(folder)
    except OSError as error:
        raise SiteError(f"{error}. Choose a folder that you can write to.") from error


def _site(folder: Path) -> None:
    build_site(folder)
    print(f"The site is in {folder}. To read it, run this and open http://127.0.0.1:8000/")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def _labs(folder: Path) -> None:
    for name, written in copy_labs(folder).items():
        print(f"copied  {name}" if written else f"kept    {name} (yours; move it for a fresh copy)")
    print(f'To open them, with the labs extra installed: jupyter lab "{folder}"')
