"""Deno, from its PyPI package, installs, bundles and runs the site's JavaScript."""

import os
import subprocess
import sys
from pathlib import Path

from deno import find_deno_bin

from .errors import SiteError


def run_deno(root: Path, *arguments: str | Path, stdin: str = "") -> str:
    """Run Deno in the project and return what it prints."""
    # The system's certificates let it work behind a package mirror.
    env = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    env.pop("DENO_DIR", None)  # Quarto's, which is for another version of Deno
    result = subprocess.run(
        [find_deno_bin(), *arguments],
        cwd=root,
        env=env,
        input=stdin,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )
    if result.returncode:
        raise SiteError(
            f"{result.stdout}`deno {arguments[0]}` failed, for the reason above. "
            "If it was downloading, check your connection and run this again."
        )
    return result.stdout


if __name__ == "__main__":
    print(run_deno(Path.cwd(), *sys.argv[1:]), end="")
