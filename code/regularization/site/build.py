"""Build the whole site on several cores: `python -m regularization.site.build`.

Quarto renders one page at a time, and two Quartos cannot share a project. So each gets a copy of
the course and a share of its pages, and the project's hooks run once, here, around them all. The
result is the same as that of `quarto render`.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import yaml

from ..location import COURSE
from .errors import SiteError, quiet_interrupt, run
from .finish.notebooks import EXECUTED
from .notebooks.links import notebook_name
from .outline import Page, read_outline, read_settings, taught
from .prepare import STEPS
from .quarto import STOPPED, environment, find_or_install
from .standalone import unpack

MOST_QUARTOS = 4


def build() -> None:
    root = COURSE
    quarto, outline, project = find_or_install(), read_outline(root), read_settings(root)["project"]
    count = min(os.cpu_count() or 1, MOST_QUARTOS, len(outline))
    site, failed = root / "_site", Event()

    def hook(name: str, **settings: str) -> None:
        whole = {"QUARTO_PROJECT_RENDER_ALL": "1", "QUARTO_PROJECT_OUTPUT_DIR": str(site)}
        advice = f"The {name} step failed, for the reason above."
        run([quarto, "run", project[name]], advice, cwd=root, env=environment() | whole | settings)

    hook("pre-render")
    with tempfile.TemporaryDirectory() as scratch:
        shares = {Path(scratch, str(k)).resolve(): outline[k::count] for k in range(count)}
        with ThreadPoolExecutor(count) as pool:
            rendering = [pool.submit(_render, quarto, failed, *share) for share in shares.items()]
            for job in rendering:
                job.result()
        shutil.rmtree(site, ignore_errors=True)
        for copy, pages in reversed(shares.items()):  # only the first has the real home page
            shutil.copytree(copy / "_site", site, dirs_exist_ok=True)
            for page in pages:
                if (kept := copy / f"{page.url}.md").exists():
                    shutil.copyfile(kept, root / f"{page.url}.md")
            for page in taught(pages):
                shutil.copyfile(
                    _executed(copy / page.source), Path(scratch, notebook_name(page.source))
                )
        hook("post-render", **{EXECUTED: scratch})


def _executed(source: Path) -> Path:
    """Quarto also keeps a notebook, with no outputs, for a page that it has only looked at."""
    kept = source.parent.glob(f"{source.stem}.quarto_ipynb*")
    return max(kept, key=lambda path: path.stat().st_size)


def _render(quarto: Path, failed: Event, copy: Path, pages: list[Page]) -> None:
    """Name each page as it is done. Quarto's own output is shown only where something is wrong."""
    unpack(copy)
    for step in STEPS:
        shutil.copytree(COURSE / step.output, copy / step.output)
    settings = read_settings(copy)
    del settings["project"]["pre-render"], settings["project"]["post-render"]
    settings["keep-ipynb"] = True  # so that making a lesson's notebook need not run it again
    (copy / "_quarto.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    # Quarto takes several inputs only where an option follows them.
    command = [str(quarto), "render", *(str(page.source) for page in pages), "--to", "html"]
    waiting, recent = iter(pages), list[str]()
    with subprocess.Popen(
        command,
        cwd=copy,
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            if failed.is_set():
                return  # which closes the pipe, and so ends this Quarto too
            if line.startswith(("Executing '", "  output-file: ")):
                recent.clear()
            recent.append(line)
            if line.startswith("  output-file: "):
                print(f"Rendering {next(waiting).source}", flush=True)
            elif re.match(r"(\x1b\[\d+m)*WARN", line):
                print(line, end="", file=sys.stderr)
    if process.returncode:
        failed.set()
        raise SiteError(f"a page could not be rendered.\n\n{''.join(recent)}\n{STOPPED}")


if __name__ == "__main__":
    with quiet_interrupt():
        build()
