"""A full build, and an edit under `make preview`, in a copy of the course."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import websocket

from regularization.site.standalone import unpack

from .measure import Result, seconds

QUARTO = [sys.executable, "-m", "regularization.site.quarto"]
LESSON = "lessons/regularized-cost"


def wait_until(is_ready: Callable[[], bool], limit: float = 300) -> None:
    deadline = time.monotonic() + limit
    while not is_ready():
        if time.monotonic() > deadline:
            raise TimeoutError(f"The preview did not answer within {limit} s.")
        time.sleep(0.1)


def edit_under_preview(project: Path, env: dict[str, str]) -> float:
    """From saving a lesson to the server's giving the finished page with the new words."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = project.parent / "preview.log"

    def edit() -> None:
        """Ask for the page when told to, as a browser does. Any sooner, Quarto renders it twice."""
        words = f"Edit{time.monotonic_ns()}"
        with closing(websocket.create_connection(f"ws://127.0.0.1:{port}/", 300)) as news:
            with (project / f"{LESSON}.qmd").open("a", encoding="utf-8") as lesson:
                lesson.write(f"\n{words}\n")
            while not str(news.recv()).startswith("reload"):
                pass
        with urlopen(f"http://127.0.0.1:{port}/{LESSON}.html") as response:
            html = response.read()
        if words.encode() not in html or b'class="katex"' not in html:
            raise RuntimeError("The preview served an old or unfinished page.")

    command = [*QUARTO, "preview", "--no-browser", "--host", "127.0.0.1", "--port", str(port)]
    with log.open("w") as output:
        server = subprocess.Popen(
            command, cwd=project, env=env, stdout=output, stderr=output, start_new_session=True
        )
        try:
            wait_until(lambda: "Watching files" in log.read_text())
            times = []
            for _ in range(3):
                time.sleep(3)
                times.append(seconds(edit, repeats=1))
            return sorted(times)[1]
        finally:
            os.killpg(server.pid, signal.SIGTERM)
            server.wait()


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch) / "course"
        unpack(project)
        (project / ".venv").symlink_to(sys.prefix)  # as make leaves it
        env = {**os.environ, "PYTHONPATH": str(project / "code")}

        def build() -> None:
            command = [sys.executable, "-m", "regularization.site.build"]
            subprocess.run(command, cwd=project, env=env, check=True, capture_output=True)

        yield Result("full build, with the PDF", seconds(build, repeats=1), "s", at_most=180)
        edit = edit_under_preview(project, env)
        yield Result("an edit to the core lesson under preview", edit, "s", at_most=10)
