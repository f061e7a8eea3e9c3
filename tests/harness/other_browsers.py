"""Firefox and WebKit as the system has them, each driven by its own standard protocol."""

import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.request import ProxyHandler, Request, build_opener

import websocket

from .chromium import NoBrowserError

PATIENCE = 300  # seconds, for a busy machine
T = TypeVar("T")


@dataclass(frozen=True)
class Tab:
    goto: Callable[[str], object]
    evaluate: Callable[[str], str]  # from an expression for a promise of text, to that text
    group: int  # of the browser's processes

    def is_idle(self) -> bool:
        """Whether none of the browser's threads wants to run just now. It reads Linux's /proc."""
        for path in Path("/proc").glob("[0-9]*/task/*/stat"):
            with suppress(OSError):  # The thread has ended.
                state, _, group = path.read_bytes().rpartition(b")")[2].split()[:3]
                if state == b"R" and int(group) == self.group:
                    return False
        return True


def eventually(attempt: Callable[[], T]) -> T:
    """The first result that is true. A refused connection or a missing file counts as false."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.2)
    raise TimeoutError(f"Nothing came of {attempt} in {PATIENCE} seconds.")


@contextmanager
def firefox() -> Iterator[Tab]:
    """Over WebDriver BiDi, which needs no driver."""
    program = _find("firefox-esr", "firefox")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        _running(program, "--headless", "--profile", profile, "--remote-debugging-port=0") as group,
    ):
        port = json.loads(eventually(Path(profile, "WebDriverBiDiServer.json").read_bytes))[
            "ws_port"
        ]
        address, ids = f"ws://127.0.0.1:{port}/session", itertools.count()
        with closing(websocket.create_connection(address, PATIENCE, suppress_origin=True)) as line:

            def send(method: str, **params: object) -> Any:
                line.send(json.dumps({"id": next(ids), "method": method, "params": params}))
                answer = json.loads(line.recv())
                assert answer["type"] == "success", answer
                return answer["result"]

            send("session.new", capabilities={})
            tab = send("browsingContext.create", type="tab")["context"]
            yield Tab(
                lambda url: send("browsingContext.navigate", context=tab, url=url, wait="complete"),
                lambda code: send(
                    "script.evaluate", expression=code, target={"context": tab}, awaitPromise=True
                )["result"]["value"],
                group,
            )


@contextmanager
def webkit() -> Iterator[Tab]:
    """WebKitGTK, over WebDriver, on a display that nobody sees."""
    plain = "env", "WEBKIT_DISABLE_COMPOSITING_MODE=1"  # or the processor has to imitate a GPU
    programs = *plain, _find("xvfb-run"), "--auto-servernum", _find("WebKitWebDriver")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def post(path: str, **body: object) -> Any:
        request = Request(f"http://127.0.0.1:{port}/{path}", json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]

    with _running(*programs, f"--port={port}") as group:
        eventually(lambda: socket.create_connection(("127.0.0.1", port))).close()
        wishes = {"alwaysMatch": {"timeouts": {"script": PATIENCE * 1000}}}
        session = f"session/{post('session', capabilities=wishes)['sessionId']}"
        yield Tab(
            lambda url: post(f"{session}/url", url=url),
            lambda code: post(
                f"{session}/execute/async", script=f"{code}.then(arguments[0])", args=[]
            ),
            group,
        )


def _find(*names: str) -> str:
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None or not Path("/proc").is_dir():
        raise NoBrowserError(f"This needs Linux, with {' or '.join(names)} on PATH.")
    return path


@contextmanager
def _running(*command: str) -> Iterator[int]:
    """Run a program in a process group of its own, and end the whole group afterwards."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True) as process:
        try:
            yield process.pid
        finally:
            os.killpg(process.pid, signal.SIGTERM)
