"""Get the pinned Quarto, and run it: `python -m regularization.site.quarto`."""

import asyncio
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import rattler
from platformdirs import user_cache_path
from rattler.shell import ActivationVariables, Shell, activate

from .errors import SiteError, run

VERSION = "1.9.38"
# Outside the project, since Quarto lists every file under it, twice, on each render.
PREFIX = user_cache_path("regularization") / f"quarto-{VERSION}"
LAUNCHER = PREFIX / ("launch.bat" if os.name == "nt" else "launch.sh")


def find_or_install() -> Path:
    if LAUNCHER.exists():
        return LAUNCHER
    return _from_pip() or _from_conda_forge()


def _from_pip() -> Path | None:
    print(f"Getting Quarto {VERSION} with pip. The first time takes a minute…", flush=True)
    install = [sys.executable, "-m", "pip", "install", f"quarto-cli=={VERSION}"]
    if subprocess.run(install, capture_output=True, check=False).returncode:
        return None
    command = shutil.which("quarto", path=sysconfig.get_path("scripts"))
    return Path(command) if command else None


def _from_conda_forge() -> Path:
    print("pip could not install quarto-cli here. Trying conda-forge…", flush=True)
    try:
        asyncio.run(conda_install(f"quarto=={VERSION}", PREFIX))
    except Exception as error:  # rattler's errors share no base class
        raise SiteError(
            f"Quarto could not be installed with pip or from conda-forge: {error}\n"
            "Check your connection and try again. Or install Quarto from quarto.org, activate "
            "this Python environment, and run `quarto render`."
        ) from error
    # This build of Quarto finds its parts only through the variables that activation sets.
    windows = os.name == "nt"
    variables = ActivationVariables(current_path=[PREFIX])  # or today's PATH is written in
    script = activate(PREFIX, variables, Shell.cmd_exe if windows else Shell.bash).script
    if windows:
        launcher = f"@echo off\n{script}\nquarto %*\n"
    else:  # The package's own value for the HTML parser points into its build machine.
        launcher = (
            f"#!/usr/bin/env bash\n{script}\n"
            'export QUARTO_DENO_DOM="$DENO_DOM_PLUGIN"\nexec quarto "$@"\n'
        )
    LAUNCHER.write_text(launcher, encoding="utf-8")
    LAUNCHER.chmod(0o755)
    return LAUNCHER


async def conda_install(package: str, prefix: Path) -> None:
    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [package], virtual_packages=machine)
    await rattler.install(records, prefix, show_progress=True)


def main(arguments: list[str]) -> None:
    run(
        [find_or_install(), *arguments],
        "Quarto stopped. The lines above name the page and the cause; fix it and run this again.",
        env={**os.environ, "QUARTO_PYTHON": sys.executable},
    )


if __name__ == "__main__":
    main(sys.argv[1:])
