import re

import pytest

from regularization.site.outline import read_outline
from tests.harness import ROOT
from tests.harness.audit import BLOCK_STORAGE, settle, sideways_scroll, violations
from tests.harness.sweeps import sweep

SAMPLE = ["index.html", "lessons/regularized-cost.html", "labs/explorer.html", "labs/digits.html"]
OTHERS = [page.url for page in read_outline(ROOT) if page.url not in SAMPLE]
pytestmark = pytest.mark.parametrize("url", sweep([*SAMPLE, *OTHERS], quick=len(SAMPLE)))

LEFTOVERS = r"\\[a-zA-Z]{2,}|\$\$|\$[a-zA-Z]\S*\$|:::|\{python\}|\?@\w+|np\.float64"
UNFOLD = "document.querySelectorAll('details').forEach((details) => details.open = true)"
PROSE = """() => {
  const main = document.querySelector("main").cloneNode(true);
  main.querySelectorAll("pre, code, svg, script, .katex, .cm-editor").forEach((n) => n.remove());
  return main.textContent;
}"""


@pytest.mark.parametrize(
    ("theme", "width", "before"),
    [("light", 375, None), ("dark", 1280, BLOCK_STORAGE)],
    ids=["light phone", "dark desktop with storage blocked"],
)
def test_page_meets_wcag_aa_fits_and_shows_no_raw_markup(visit, url, theme, width, before):
    page = visit(url, width=width, color_scheme=theme, before=before)
    settle(page)
    assert page.locator(".math:not(:has(.katex))").count() == 0
    assert re.findall(LEFTOVERS, page.evaluate(PROSE)) == []
    page.evaluate(UNFOLD)
    assert sideways_scroll(page) == 0
    assert violations(page) == []
