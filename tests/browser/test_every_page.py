import re

import pytest

from regularization.site.outline import read_outline
from tests.harness import ROOT
from tests.harness.audit import BLOCK_STORAGE, settle, sideways_scroll, violations

pytestmark = pytest.mark.parametrize("url", [page.url for page in read_outline(ROOT)])

UNFOLD = "document.querySelectorAll('details').forEach((details) => details.open = true)"
PROSE = """() => {
  const main = document.querySelector("main").cloneNode(true);
  main.querySelectorAll("pre, code, svg, script, .katex, .cm-editor").forEach((n) => n.remove());
  return main.textContent;
}"""


@pytest.mark.parametrize(("theme", "width"), [("light", 375), ("dark", 1280)])
def test_page_meets_wcag_aa_and_never_scrolls_sideways(visit, url, theme, width):
    page = visit(url, width=width, color_scheme=theme)
    settle(page)
    page.evaluate(UNFOLD)
    assert sideways_scroll(page) == 0
    assert violations(page) == []


def test_page_shows_no_raw_tex_or_markup_and_runs_with_storage_blocked(visit, url):
    page = visit(url, before=BLOCK_STORAGE)
    assert page.locator(".math:not(:has(.katex))").count() == 0
    leftovers = r"\\[a-zA-Z]{2,}|\$\$|\$[a-zA-Z]\S*\$|:::|\{python\}|\?@\w+|np\.float64"
    assert re.findall(leftovers, page.evaluate(PROSE)) == []
