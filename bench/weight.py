"""What a first visit to a page downloads, and how far its layout shifts."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from regularization.site.outline import read_outline
from tests.harness import ROOT, SITE
from tests.harness.chromium import chromium
from tests.harness.server import serve

from .measure import Result

CORE_LESSON = "lessons/regularized-cost.html"
CORE_LESSON_MOST_KB = 228
SUM_SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => shift += entry.value))
  .observe({ type: "layout-shift", buffered: true });"""
SCROLL_TO_THE_END = """async () => {
  for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
    scrollTo(0, top);
    await new Promise((resolve) => setTimeout(resolve, 60));
  }
}"""


def first_visit(browser: Browser, site: Path, path: str, width: int) -> tuple[float, float]:
    """Gzipped kilobytes and summed layout shift, with an empty cache, on a 10 Mbit/s line."""
    sent: list[tuple[str, int]] = []
    with (
        serve(site, sent) as url,
        browser.new_page(viewport={"width": width, "height": 800}) as page,
    ):
        line = {"latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **line})
        page.add_init_script(SUM_SHIFTS)
        page.goto(url + path, wait_until="networkidle")
        page.evaluate(SCROLL_TO_THE_END)
        page.wait_for_timeout(500)
        return sum(size for _, size in sent) / 1000, page.evaluate("shift")


def run() -> Iterator[Result]:
    with chromium() as browser:
        visits = {
            (page.url, width): first_visit(browser, SITE, page.url, width)
            for page in read_outline(ROOT)
            for width in (375, 1280)
        }
    kilobytes, _ = visits[CORE_LESSON, 1280]
    yield Result("core lesson, scrolled to the end", kilobytes, "KB", at_most=CORE_LESSON_MOST_KB)
    heaviest = max(visits, key=lambda key: visits[key][0])
    yield Result(f"heaviest page: {heaviest[0]}", visits[heaviest][0], "KB")
    url, width = max(visits, key=lambda key: visits[key][1])
    yield Result(f"most layout shift: {url} at {width}", visits[url, width][1], "", at_most=0.1)
