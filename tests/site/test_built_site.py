import re
import subprocess
import sys
from collections import Counter
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest
from selectolax.lexbor import LexborHTMLParser

from regularization.site.finish.answers import ASKED
from regularization.site.outline import lessons, parts, read_outline, taught
from tests.harness import ROOT

OUTLINE = read_outline(ROOT)
TAUGHT = taught(OUTLINE)
every_page = pytest.mark.parametrize("page", OUTLINE, ids=lambda page: page.url)


@cache
def parse(path):
    return LexborHTMLParser(path.read_text(encoding="utf-8"))


def ids(path, selector="[id]"):
    return [node.id for node in parse(path).css(selector)]


def test_every_lesson_and_lab_is_in_the_course():
    files = [*ROOT.glob("lessons/*.qmd"), *ROOT.glob("labs/*.qmd"), *ROOT.glob("labs/*.ipynb")]
    listed = {ROOT / page.source for page in OUTLINE if page.folder}
    assert set(files) == listed


@every_page
def test_internal_links_and_anchors_resolve(site, page):
    here, broken = site / page.url, []
    for node in parse(here).css("[href]:not(base), [src]"):
        link = node.attributes.get("href") or node.attributes.get("src")
        url = urlsplit(link)
        if url.scheme:
            continue
        target = (here.parent / unquote(url.path)).resolve() if url.path else here
        inside = target.is_relative_to(site) and target.is_file()
        if not inside or (url.fragment and unquote(url.fragment) not in ids(target)):
            broken.append(link)
    assert broken == []


@every_page
def test_page_has_a_title_a_description_a_favicon_and_unique_ids(site, page):
    tree = parse(site / page.url)
    assert len(tree.css("h1")) == 1
    assert re.fullmatch(r"\S.+ · Learn regularization", tree.css_first("head title").text())
    assert len(tree.css_first("meta[name=description]").attributes["content"]) > 30
    assert tree.css_first("link[rel=icon]")
    assert [name for name, count in Counter(ids(site / page.url)).items() if count > 1] == []


@pytest.mark.parametrize("page", TAUGHT, ids=lambda page: page.url)
def test_lesson_has_its_parts(site, page):
    tree = parse(site / page.url)
    assert len(tree.css(".lesson-facts dd")) >= 3
    assert len(tree.css("figure .panels")) >= 3
    assert any("def " in code.text() for code in tree.css("pre"))
    assert len(tree.css(".question")) >= (12 if page.source.stem == "regularized-cost" else 6)
    assert tree.css('.question .panels, .question a[href^="#fig-"]')
    assert "akeaways" in tree.css_first("#what-comes-next").text()


@pytest.mark.parametrize("page", TAUGHT, ids=lambda page: page.url)
def test_lesson_works_where_panels_stack_and_options_are_tapped(page):
    text = (ROOT / page.source).read_text(encoding="utf-8")
    side = r"\b(?:left|right)(?:-hand)?\s+(?:panel|plot|picture)\b"
    option_with_a_link = r"^- \[.\] .*(?:@fig-|\]\().*"
    assert re.findall(f"{side}|{option_with_a_link}", text, flags=re.M) == []


def test_review_has_every_question_once_with_its_figures_and_a_way_back(site):
    asked = [name for page in lessons(OUTLINE) for name in ids(site / page.url, ASKED)]
    assert ids(site / "review.html", ASKED) == asked
    for question in parse(site / "review.html").css(ASKED):
        assert question.css_first(".taught-in a").attributes["href"].startswith("lessons/")
        if question.css('.prompt a[href*="#fig-"]'):
            assert question.css(".panels svg")


def test_a_review_card_shows_no_figure_that_only_its_feedback_mentions(site):
    card = parse(site / "review.html").css_first("#q-standing-on-the-peak")
    assert card.css('.feedback a[href^="lessons/double-descent.html#fig-"]')
    assert card.css(".panels") == []


def test_each_released_question_keeps_its_id_and_leads_to_the_section_that_teaches_it(site):
    lines = (ROOT / "tests/site/question-ids.txt").read_text(encoding="utf-8").splitlines()
    released = dict(line.split() for line in lines)
    found = {
        question.id: question.css_first(".taught-in a").attributes["href"]
        for question in parse(site / "review.html").css(".question")
    }
    assert {name: found.get(name) for name in released} == released


def test_home_lists_each_part_with_its_lessons_and_has_the_core_lesson_one_click_away(site):
    home = parse(site / "index.html")
    expected = [
        text
        for part, pages in parts(OUTLINE).items()
        for text in (part.heading, *(page.title for page in pages))
    ]
    assert [node.text() for node in home.css("#path-lessons :is(h3, a)")] == expected
    assert home.css('.button[href$="lessons/regularized-cost.html"]')


def test_no_stylesheet_needs_light_dark_or_nesting(site):
    sheets = {path.name: path.read_text("utf-8") for path in (site / "static/css").glob("*.css")}
    assert "--fit:" in sheets["site.css"]
    assert [name for name, css in sheets.items() if re.search(r"light-dark\(|[{;}]&", css)] == []


def test_vendored_code_keeps_its_licence_notices(site):
    notices = (site / "static/js/licences.txt").read_text(encoding="utf-8")
    for name in ("katex", "minisearch", "d3-scale", "@codemirror/view", "source-sans-3"):
        assert re.search(rf"{name}@[^=]*Copyright", notices)


@pytest.mark.parametrize("path", sorted(ROOT.glob("l*/*.qmd")), ids=lambda path: path.name)
def test_the_cells_of_a_page_pass_ruff(path):
    text = path.read_text(encoding="utf-8")
    cells = re.findall(r"^```\{python\}\n(.*?)^```", text, flags=re.M | re.S)
    inline = [f"print({value})\n" for value in re.findall(r"`\{python\} (.*?)`", text, flags=re.S)]
    # A cell to try is a program of its own, with its imports laid out for a narrow column.
    to_try = [cell for cell in cells if cell.startswith("#| echo: true")]
    page = "\n".join([cell for cell in cells if cell not in to_try] + inline)
    for code, ignored in [(page, "E402,E501,B018"), *((cell, "I001") for cell in to_try)]:
        command = [sys.executable, "-m", "ruff", "check", "--ignore", ignored, "-"]
        done = subprocess.run(command, input=code, text=True, capture_output=True)
        assert done.returncode == 0, done.stdout
