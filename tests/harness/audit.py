"""What must hold on any page, in any state."""

from playwright.sync_api import Page

from . import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); },
});"""


def settle(page: Page) -> None:
    """Wait until the page has fetched nothing for half a second.

    Playwright's "networkidle" never comes back if a busy page asks for a font after a lull.
    """
    page.evaluate("""async () => {
      const fetched = () => performance.getEntriesByType("resource").length;
      for (let before; before !== fetched();) {
        before = fetched();
        await document.fonts.ready;
        await new Promise((resolve) => setTimeout(resolve, 500));
      }
    }""")


def violations(page: Page) -> list[str]:
    """Where axe-core finds the page short of WCAG 2.2 AA."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found: list[str] = page.evaluate(
        """async (runOnly) => (await axe.run({ runOnly, resultTypes: ["violations"] })).violations
             .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html.slice(0, 120)}`))""",
        WCAG_22_AA,
    )
    return found


def sideways_scroll(page: Page) -> int:
    """By how many pixels the page is wider than the window."""
    script = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    return int(page.evaluate(script))
