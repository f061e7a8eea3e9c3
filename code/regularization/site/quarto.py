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

from .errors import SiteError, quiet_interrupt, run

VERSION = "1.9.38"
WINDOWS = os.name == "nt"
# Outside the project, since Quarto lists every file under it, twice, on each render.
PREFIX = user_cache_path("regularization") / f"quarto-{VERSION}"
LAUNCHER = PREFIX / ("launch.bat" if WINDOWS else "launch.sh")
STOPPED = "Quarto stopped. The lines above name the page and the cause; fix it and run this again."
PREVIEWING = "REGULARIZATION_PREVIEW"  # set for the hooks, which then skip the teachers' files
SLOW_IMPORTS = Path(__file__).with_name("slow_imports")
KERNEL_STARTUP = Path(__file__).with_name("kernel_startup.py")
# Pages run side by side on small matrices, where a pool of threads for each only gets in the way.
ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")


def find_or_install() -> Path:
    # pip's package is reported to hold paths of over 260 characters, which Windows may refuse.
    routes = [_from_conda_forge, _from_pip] if WINDOWS else [_from_pip, _from_conda_forge]
    for route in (_installed, *routes):
        if command := route():
            return command
    raise SiteError(
        "Quarto could not be installed with pip or from conda-forge, for the reasons above.\n"
        "Check your connection and try again. Or install Quarto from quarto.org, activate "
        "this Python environment, and run `quarto render`."
    )


def environment() -> dict[str, str]:
    """The variables with which Quarto runs pages and hooks in this Python."""
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(SLOW_IMPORTS)]))
    ours = {
        "QUARTO_PYTHON": sys.executable,
        "PYTHONPATH": path,
        "PYTHONSTARTUP": str(KERNEL_STARTUP),
        "PYTHONUTF8": "1",
    }
    return {**ONE_THREAD, **os.environ, **ours}


def _installed() -> Path | None:
    """The one that an earlier run fetched, or else the user's own if it is of the same series."""
    if LAUNCHER.exists():
        return LAUNCHER
    series = VERSION.rpartition(".")[0].encode() + b"."
    for folder in (sysconfig.get_path("scripts"), None):
        if command := shutil.which("quarto", path=folder):
            version = subprocess.run([command, "--version"], capture_output=True, check=False)
            if version.stdout.startswith(series):
                return Path(command)
    return None


def _from_pip() -> Path | None:
    print(f"Getting Quarto {VERSION} with pip. The first time takes a minute…", flush=True)
    # It would bring all of Jupyter, unpinned. The few parts that Quarto uses are in the site extra.
    package = ["--no-deps", f"quarto-cli=={VERSION}"]
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *package], check=False)
    return _installed()


def _from_conda_forge() -> Path | None:
    print(f"Getting Quarto {VERSION} from conda-forge. The first time takes a minute…", flush=True)
    try:
        asyncio.run(conda_install(f"quarto=={VERSION}", PREFIX))
    except Exception as error:  # rattler's errors share no base class
        print(error, file=sys.stderr, flush=True)
        return None
    # This build of Quarto finds its parts only through the variables that activation sets.
    variables = ActivationVariables(current_path=[PREFIX])  # or today's PATH is written in
    script = activate(PREFIX, variables, Shell.cmd_exe if WINDOWS else Shell.bash).script
    if WINDOWS:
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
    preview = {PREVIEWING: "1"} if arguments[:1] == ["preview"] else {}
    run([find_or_install(), *arguments], STOPPED, env=environment() | preview)


if __name__ == "__main__":
    with quiet_interrupt():
        main(sys.argv[1:])
