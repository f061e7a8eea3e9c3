"""What must hold on any page, in any state."""

from playwright.sync_api import Page

from . import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); },
});"""

# A formula's glyphs are up to nine in ten of a page's elements, and have the colour of the text
# around them. So each becomes a box of the same size, with its text for a screen reader.
FLATTEN_FORMULAS = """() => {
  const plain = ".katex:not(:has([style*=color]))";
  const boxes = [...document.querySelectorAll(`${plain} > .katex-html > *`)]
    .map((box) => [box, box.getBoundingClientRect()]);
  for (const [box, { width, height }] of boxes) {
    box.replaceChildren();
    Object.assign(box.style, { width: `${width}px`, height: `${height}px` });
  }
  for (const spoken of document.querySelectorAll(`${plain} > .katex-mathml`)) {
    spoken.replaceChildren(spoken.textContent);
  }
}"""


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
    """Where axe-core finds the page short of WCAG 2.2 AA. This flattens its formulas."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    page.evaluate(FLATTEN_FORMULAS)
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
