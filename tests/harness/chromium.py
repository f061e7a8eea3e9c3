"""Start Chromium: the one on PATH, or else Playwright's own headless shell."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

# The headless shell is the same engine without the browser's own window, which every new profile
# would otherwise have to draw.
NAMES = (
    "chromium-headless-shell",
    "chrome-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)


class NoBrowserError(RuntimeError):
    """There is no Chromium to start."""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, NAMES)), None)
        if not path and not Path(playwright.chromium.executable_path).exists():
            raise NoBrowserError(
                "No Chromium: put one on PATH, or run `.venv/bin/playwright install chromium`."
            )
        with playwright.chromium.launch(executable_path=path) as browser:
            yield browser
