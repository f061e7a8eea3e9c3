import pytest
from playwright.sync_api import expect

from bench.weight import CORE_LESSON_MOST_KB, first_visit
from regularization.figures.palette import THEMED
from tests.harness import ROOT
from tests.harness.audit import violations

LESSON = "lessons/regularized-cost.html"


def rgb(colour):
    return "rgb({}, {}, {})".format(*bytes.fromhex(colour[1:]))


def test_search_says_that_it_is_loading_and_then_defines_the_term(visit):
    page, held = visit("review.html"), []
    page.route("**/search-index.json", lambda route: held.append(route))
    with page.expect_request("**/search-index.json"):
        page.keyboard.press("/")
    page.get_by_role("searchbox").fill("rigde")
    status = page.locator("#search [role=status]")
    expect(status).to_have_text("Loading the search…")
    page.unroute("**/search-index.json")  # which lets the held request go on
    expect(status).to_contain_text("results for “ridge”")
    expect(page.locator("#search dd")).to_have_text("Linear regression with the L2 penalty.")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_search_is_accessible_keeps_text_as_text_and_opens_a_folded_aside(visit, theme):
    page = visit("index.html", width=375, color_scheme=theme)
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("<img src=x> the trick depends on units")
    expect(page.locator("#search li").first).to_contain_text("The trick depends on units")
    expect(page.locator("#search img")).to_have_count(0)
    assert violations(page) == []
    page.keyboard.press("Enter")
    expect(page.locator("#the-trick-depends-on-units")).to_have_attribute("open", "")


def test_figures_follow_the_system_theme_and_then_the_saved_choice(visit):
    light, dark = map(rgb, THEMED["fit"])
    page = visit(LESSON, color_scheme="dark")
    curve = page.locator(f'#fig-lambda-panels path[stroke="{THEMED["fit"][0]}"]').first
    expect(curve).to_have_css("stroke", dark)
    page.get_by_role("button", name="Dark theme").click()
    expect(curve).to_have_css("stroke", light)
    page.reload()
    expect(curve).to_have_css("stroke", light)


@pytest.mark.parametrize("scripts", [True, False])
def test_the_menu_works_on_a_phone_by_keyboard(visit, scripts):
    page = visit(LESSON, width=375, java_script_enabled=scripts)
    expect(page.locator("#course-menu")).to_be_hidden()
    page.get_by_role("button", name="Course menu").press("Enter")
    expect(page.locator("#course-menu [aria-current]")).to_have_text("Regularization")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Overfitting")


def test_the_focus_is_never_behind_the_open_menu(visit):
    page = visit(LESSON, width=900)
    page.get_by_role("button", name="Course menu").press("Enter")
    page.locator("#course-menu a").last.focus()
    for _ in range(5):  # through the top bar, and into the lesson
        page.keyboard.press("Tab")
    expect(page.locator("main :focus")).to_have_count(1)
    expect(page.locator("#course-menu")).to_be_hidden()


@pytest.mark.parametrize("address", ["no-such-page.html", "lessons/old/page.html"])
def test_a_wrong_address_at_any_depth_is_styled_and_leads_home(visit, site_url, address):
    page = visit(address, errors=["404"])
    expect(page.locator("body")).to_have_css("color", rgb(THEMED["ink"][0]))
    page.get_by_role("button", name="Dark theme").click()
    expect(page.locator("body")).to_have_css("color", rgb(THEMED["ink"][1]))
    page.get_by_role("link", name="home page").click()
    expect(page).to_have_url(site_url + "index.html")


# For each line of code that wraps: its depth, and where its second row and its arrow start.
SPLIT_NAMES = """(lines) => lines.flatMap((line) => {
  const [texts, split] = [document.createTreeWalker(line, NodeFilter.SHOW_TEXT), []];
  for (let text; text = texts.nextNode();) {
    for (const { 0: name, index } of text.data.matchAll(/\\w+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + name.length);
      if (range.getClientRects().length > 1) split.push(name);
    }
  }
  return split;
})"""
LINES = """(lines) => lines.map((line) => {
  const range = new Range(), edge = line.getBoundingClientRect().left;
  range.selectNodeContents(line);
  const [first, ...rest] = range.getClientRects();
  const wrapped = rest.find((box) => box.top > first.top + 5);
  return wrapped && {
    depth: line.textContent.search(/\\S/),
    resumes: wrapped.left - edge,
    arrow: parseFloat(getComputedStyle(line, "::before").left),
  };
}).filter(Boolean)"""


@pytest.mark.parametrize("width", [375, 1280])
def test_code_is_never_cut_off_and_a_wrapped_line_keeps_its_depth(visit, width):
    page = visit("labs/cost-and-gradient.html", width=width)
    overflow = "(listings) => listings.filter((pre) => pre.scrollWidth > pre.clientWidth).length"
    assert page.locator("pre.sourceCode").evaluate_all(overflow) == 0
    wrapped = page.locator("code.sourceCode > span").evaluate_all(LINES)
    assert width > 375 or len({line["depth"] for line in wrapped}) >= 3
    for line in wrapped:
        column = (line["resumes"] - line["arrow"]) / 2
        assert line["arrow"] == pytest.approx(line["depth"] * column, abs=1)


def test_a_phone_never_wraps_code_inside_a_name(visit):
    page = visit("lessons/double-descent.html", width=375)
    assert page.locator("code.sourceCode > span").evaluate_all(SPLIT_NAMES) == []


EVERY_CHANGE_OF_SIZE = """(formula) => {
  formula.style.fontSize = "100px";
  const pixels = [];
  for (let outer = 1; outer <= 11; outer++) {
    for (let inner = 1; inner <= 11; inner++) {
      const span = formula.appendChild(document.createElement("span"));
      span.className = `katex-sizing reset-size${outer} size${inner}`;
      pixels.push(parseFloat(getComputedStyle(span).fontSize));
    }
  }
  return pixels;
}"""


def test_a_formulas_parts_have_the_sizes_that_katexs_own_stylesheet_gives(browser, visit):
    ours = visit(LESSON).locator(".katex").first.evaluate(EVERY_CHANGE_OF_SIZE)
    with browser.new_page() as page:
        page.set_content('<span class="katex"></span>')
        page.add_style_tag(path=ROOT / "node_modules/katex/dist/katex.min.css")
        theirs = page.locator(".katex").evaluate(EVERY_CHANGE_OF_SIZE)
    assert ours == pytest.approx(theirs, rel=1e-4)


@pytest.mark.parametrize("width", [375, 1280])
def test_the_core_lesson_is_light_and_holds_still(browser, site, width):
    kilobytes, shift = first_visit(browser, site, LESSON, width)
    assert 50 < kilobytes <= CORE_LESSON_MOST_KB
    assert shift < 0.1
