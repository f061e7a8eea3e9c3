"""The cells to try in lessons, and the exercise that the core lesson embeds."""

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from regularization.site.exercise_source import read_exercises
from regularization.site.outline import read_outline, taught
from tests.harness import ROOT
from tests.harness.audit import settle, sideways_scroll, violations
from tests.harness.practice import PAGE, SLOW, Card, without_python

LESSON = "lessons/regularized-cost.html"
CELL, COST = "try-small-weights", "compute_cost_linear_reg"


def cells_in(path):
    """Each cell's id, its code and what the build printed."""
    tree = LexborHTMLParser(path.read_text(encoding="utf-8"))
    return [
        (box.id, box.css_first(".stub code").text(), box.css_first(".built pre").text())
        for box in tree.css(".try:not(.exercise)")
    ]


def test_every_lesson_has_one_to_three_cells_and_no_two_share_an_id(site):
    pages = {page.url: cells_in(site / page.url) for page in taught(read_outline(ROOT))}
    assert [url for url, cells in pages.items() if not 1 <= len(cells) <= 3] == []
    ids = [cell[0] for cells in pages.values() for cell in cells]
    assert len(set(ids)) == len(ids)


@pytest.mark.long
def test_every_cell_prints_in_the_browser_what_it_printed_in_the_build(visit, site):
    page = visit(LESSON)
    card = Card(page, CELL)
    card.press("Run")
    expect(card.output).to_have_text(cells_in(site / LESSON)[0][2], timeout=SLOW)
    expect(card.section.locator(".built")).to_be_hidden()

    # One editor runs them all, which spares a start of Python for each lesson.
    built, printed = {}, {}
    for path in sorted(site.glob("lessons/*.html")):
        for name, code, output in cells_in(path):
            card.editor.fill(code)
            built[name] = ("Finished. The output follows.", output.strip())
            printed[name] = (card.check("Run"), card.output.text_content().strip())
    assert printed == built


def test_journey_through_a_cell_and_an_exercise_on_a_phone(visit, site_url):
    page = visit(LESSON, width=375, has_touch=True, is_mobile=True)
    cell, cost = Card(page, CELL), Card(page, f"exercise-{COST}")
    page.locator("#write-the-cost > summary").tap()
    cost.section.scroll_into_view_if_needed()
    settle(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [url for url in fetched if "/python/" in url or "desks" in url] == []

    cell.section.get_by_text("lambda_ = 0.1").tap()
    expect(cell.editor).to_be_focused()
    page.keyboard.type("5")
    assert "lambda_ = 0.15\n" in cell.code()
    cell.check("Run")
    expect(cell.section.locator(".printed > p")).to_have_text(
        ["Your output", "Output of the original code"]
    )
    assert cell.output.inner_text().strip() != cell.section.locator(".built pre").inner_text()
    cell.write("unit = 1,000\nprint(unit)")
    assert "as several numbers" in cell.check("Run")
    cell.write("m = 5\nprint(1 / 2m)")
    assert "line 2 of this cell" in cell.check("Run")

    cost.press("Write it here")
    cost.write(next(e.solution for e in read_exercises(ROOT / "labs") if e.name == COST))
    assert "is right" in cost.check()
    assert sideways_scroll(page) == 0
    assert violations(page) == []

    cell.press("Reset")
    page.reload()
    cell.press("Undo reset")
    assert cell.code() == "m = 5\nprint(1 / 2m)"

    # Python is cached by now, so it starts before anything is pressed.
    with page.expect_worker(timeout=SLOW):
        page.goto(site_url + PAGE)
    expect(page.locator(f"#{COST}")).to_contain_class("passed")


def test_an_editor_that_could_not_load_says_so_and_loads_at_the_next_press(visit):
    page = without_python(visit(LESSON, errors=["Failed to load resource"]))
    page.route("**/lesson-desks.js", lambda route: route.abort(), times=1)
    card = Card(page, CELL)
    card.press("Edit")
    expect(card.verdict).to_contain_text("could not be loaded")
    card.press("Edit")
    expect(card.editor).to_be_focused()


def test_without_javascript_a_cell_shows_its_code_and_output(visit):
    box = visit(LESSON, java_script_enabled=False).locator(f"#{CELL}")
    expect(box.locator("pre:visible")).to_have_count(2)
    expect(box.get_by_role("button")).to_have_count(0)
