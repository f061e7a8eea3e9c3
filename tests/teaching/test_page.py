import json
import os
import re

import numpy as np
import pypdf
import pytest
from scipy.optimize import minimize
from selectolax.lexbor import LexborHTMLParser

from regularization import fit_elastic_net
from regularization.site.finish.teachers import drop_stale_files
from regularization.site.outline import read_outline
from regularization.site.teaching import names
from tests.harness import ROOT

OUTLINE = {page.url: page for page in read_outline(ROOT)}


def test_the_page_links_to_every_file_for_teachers(site, main_of):
    teach = main_of(OUTLINE[names.PAGE])
    made = {f"{names.FOLDER}/{path.name}" for path in (site / names.FOLDER).iterdir()}
    assert {link.attrs["href"] for link in teach.css(f'a[href^="{names.FOLDER}/"]')} == made
    assert "hidden" in teach.css_first("#files-not-made").attrs


def test_the_plan_for_three_weeks_puts_each_lesson_after_those_that_it_needs(main_of):
    links = main_of(OUTLINE[names.PAGE]).css('#three-weeks a[href*="lessons/"]')
    order = [link.attrs["href"].removeprefix("./") for link in links]
    assert order
    for page in OUTLINE.values():
        if page.url in order:
            needs = main_of(page).css_first(".lesson-facts dd").css('a[href*="lessons/"]')
            needed = {re.search(r"lessons/[\w-]+\.html", link.attrs["href"])[0] for link in needs}
            assert needed <= set(order[: order.index(page.url)])


def test_the_minutes_of_the_one_lecture_add_up(main_of):
    section = main_of(OUTLINE[names.PAGE]).css_first("#one-lecture")
    total = sum(int(cell.text()) for cell in section.css("td:first-child"))
    assert f"This takes {total} minutes" in section.text()


def test_the_page_is_out_of_a_learners_menu_and_search(site):
    lesson = LexborHTMLParser((site / "lessons/lasso.html").read_text(encoding="utf-8"))
    assert not lesson.css(f'nav a[href$="{names.PAGE}"]')
    assert names.PAGE not in json.dumps(json.loads((site / "search-index.json").read_bytes()))


@pytest.mark.parametrize(("power", "factor"), [(2, 1), (1, 2)], ids=["ridge", "lasso"])
def test_the_textbooks_lambda_is_ours_for_ridge_and_twice_ours_for_the_lasso(power, factor):
    random, lambda_ = np.random.RandomState(0), 3.0
    x, y = random.normal(size=(2, 20))
    y += x

    def textbook_cost(v):
        return ((y - v[0] * x - v[1]) ** 2).sum() + factor * lambda_ * abs(v[0]) ** power

    w, b = fit_elastic_net(x[:, None], y, lambda_, l1_ratio=2 - power)
    assert minimize(textbook_cost, [1, 0]).x == pytest.approx([w[0], b], abs=1e-5)


def test_the_question_sheet_has_every_problem_and_gives_nothing_away(site, main_of):
    page = main_of(OUTLINE["labs/derivations.html"])
    questions, solutions = (
        " ".join(
            " ".join(sheet.extract_text() for sheet in pypdf.PdfReader(site / name).pages).split()
        )
        for name in (names.QUESTION_SHEET, names.SOLUTION_SHEET)
    )
    headings = [heading.text() for heading in page.css("h3")]
    assert [text for text in headings if text not in questions or text not in solutions] == []
    assert not re.search(r"Hint \d|Solution", questions)
    assert (
        solutions.count("Solution")
        == len(page.css("details.solution:not([open])"))
        == len(headings)
    )
    assert len(page.css("details.hint > details.hint")) >= len(headings)


def test_a_preview_keeps_the_files_until_a_lesson_changes(tmp_path):
    lesson, folder = tmp_path / "lessons/a.qmd", tmp_path / "_site" / names.FOLDER
    lesson.parent.mkdir()
    lesson.touch()
    folder.mkdir(parents=True)
    made = folder.stat().st_mtime
    for changed, is_kept in [(made - 5, True), (made + 5, False)]:
        os.utime(lesson, (changed, changed))
        drop_stale_files(tmp_path, folder.parent)
        assert folder.exists() == is_kept
