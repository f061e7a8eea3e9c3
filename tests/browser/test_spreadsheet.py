"""The spreadsheet page. The tests share one tab, so that Python starts once."""

import csv
import io
import json
import shutil
import zipfile

import numpy as np
import openpyxl
import pytest

from regularization.pages.spreadsheet_markup import ENCODINGS, MAX_MEGABYTES
from regularization.text import rounded
from tests.harness import ROOT
from tests.harness.audit import sideways_scroll, violations
from tests.harness.notebooks import run_notebook
from tests.harness.spreadsheet import DROP, PATH, Sheet
from tests.harness.sweeps import sweep

CASES = ROOT / "tests/tables/cases"
TARGETS = {
    "blank-header.csv": "spend",
    "flagged-values.tsv": "2021",
    "gradebook.csv": "Exam",
    "hourly.csv": "warmth",
    "minus-200.csv": "gas",
    "one-typo.csv": "y",
    "random-walks.csv": "level",
    "repeated-patients.csv": "ill",
    "repeated-subjects.csv": "score",
    "respondents.csv": "renew",
    "shuffled-index.csv": "ill",
    "survey-three-headers.csv": "Q3",
    "two-header-rows.csv": "Renew",
    "years-as-header.csv": "2021",
}
# Between them: classes, groups, dates, a question to answer, tabs and a decimal comma.
VARIED = [
    "repeated-patients.csv",
    "hourly.csv",
    "one-typo.csv",
    "flagged-values.tsv",
    "euro-thousands.csv",
]
OTHERS = sorted({path.name for path in CASES.iterdir() if "-new" not in path.name} - set(VARIED))
STORED = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map(({ url }) => url)));
  const files = await Array.fromAsync((await navigator.storage.getDirectory()).keys());
  return [{ ...localStorage }, { ...sessionStorage }, document.cookie, await indexedDB.databases(),
    files, kept.flat().sort(), location.href, history.state];
}"""


@pytest.fixture(scope="module")
def tab(browser, site_url):
    with browser.new_context() as context:
        problems = []
        context.on("console", lambda m: m.type in ("error", "warning") and problems.append(m.text))
        context.on("weberror", lambda error: problems.append(str(error.error)))
        page = context.new_page()
        page.goto(site_url + PATH)
        yield Sheet(page).press("Rents of flats"), problems


@pytest.fixture
def sheet(tab):
    sheet, problems = tab
    sheet.page.set_viewport_size({"width": 1280, "height": 800})
    sheet.page.emulate_media(color_scheme="light")
    problems.clear()
    yield sheet
    assert problems == []


def rows_of(header, m=40):
    """Two columns of numbers, and a third that depends on the first."""
    x, z, noise = np.random.default_rng(0).normal(10, 2, (3, m)).round(2)
    return [header, *np.column_stack([x, z, (3 * x + noise).round(2)]).tolist()]


def as_csv(rows, encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding)


def parsed(content, separator=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


def assert_same(content, listing, with_shares=False):
    """The browser's arithmetic may differ in the last digits, and so may the order of ties."""
    header, *rows = parsed(content, listing.separator)
    if with_shares:
        header, *rows = (row[:-1] for row in [header, *rows])
    assert header == listing.header
    expected = sorted(listing.rows, key=lambda row: str(row[0]))
    for row, theirs in zip(sorted(rows), expected, strict=True):
        for text, value in zip(row, theirs, strict=True):
            if isinstance(value, float):
                number = float(text.replace(listing.decimal, "."))
                assert number == pytest.approx(value, rel=1e-5, abs=1e-8)
            else:
                assert text == str(value)


def assert_shows(sheet, study):
    told = " ".join(sheet[".verdict"].text_content().split())
    for sentence in *study.verdict.splitlines(), study.test:
        assert sentence in told
    shown = sheet[".reading b"].inner_text().replace(",", "").replace("−", "-")
    assert float(shown.removeprefix("λ = ")) == float(f"{study.choice.lambda_:.3g}")
    errors = rounded(study.error if study.table.target.classes else study.error**0.5)
    assert errors in told
    assert_same(sheet.download("Download the weights")[1], study.weights(), study.l1_ratio > 0)


@pytest.mark.parametrize("name", sweep([*VARIED, *OTHERS], quick=len(VARIED)))
def test_page_and_its_notebook_agree_on_each_case(sheet, name, tmp_path):
    def answer():
        if sheet[".target .question-card"].count():
            sheet[".target .question-card button"].first.click()
        return sheet.settle()

    sheet.pick(CASES / name)
    answer().choose("Predict the column", TARGETS.get(name, "price"))
    answer().press("Fit and test")
    notebook = json.loads(sheet.download("Download as a notebook")[1])
    needed = ("imports", "settings", "plan", "study")
    notebook["cells"] = [cell for cell in notebook["cells"] if cell["id"] in needed]
    shutil.copy(CASES / name, tmp_path)
    assert_shows(sheet, run_notebook(notebook, tmp_path).variables["study"])


def test_whole_notebook_runs_with_the_pages_changes_and_gives_its_predictions(sheet, tmp_path):
    for name in "flats.csv", "new-flats.csv":
        shutil.copy(ROOT / "data" / name, tmp_path / f"my {name}")
    sheet.pick(tmp_path / "my flats.csv").choose("Predict the column", "rent")
    sheet.choose("Role of agent", "Left out").choose("Role of bedrooms", "Category")
    sheet["[name=aim]"].select_option(label="a quantity, by its logarithm")
    sheet.press("Fit and test").pick(tmp_path / "my new-flats.csv", "second")
    sheet.press("L1 lasso").press("Test this model")
    assert "tested 2 models" in sheet[".spent"].inner_text()

    name, content = sheet.download("Download as a notebook")
    made = run_notebook(json.loads(content), tmp_path).variables
    assert (name, made["L1_RATIO"], made["table"].target.logged) == ("my flats.ipynb", 1, True)
    assert made["OPTIONS"]["roles"] == {"agent": "left out", "bedrooms": "category"}
    assert_shows(sheet, made["study"])
    assert_same(sheet.download("Download 5 predictions")[1], made["predicted"])


def test_slider_shrinks_and_drops_named_weights_and_moves_no_test_score(sheet):
    def weights():
        return sheet[".named li > :last-child"].all_inner_texts()

    def elsewhere():
        return sheet[".verdict"].text_content(), sheet[".take-away"].text_content()

    sheet.press("Rents of flats").press("Fit and test")
    before = elsewhere()
    chosen, largest = sheet[".reading"].inner_text(), float(weights()[0])
    assert sheet[".named li > :first-child"].first.inner_text() == "area m²"
    assert "Overfits" in sheet.slide(0)[".reading"].inner_text()
    assert "Underfits" in sheet.slide(1)[".reading"].inner_text()
    assert 0 < float(weights()[0]) < largest / 100
    assert sheet.press("Best λ")[".reading"].inner_text() == chosen

    assert "dropped" not in sheet.press("L1 lasso").slide(0)[".named ol"].inner_text()
    sheet.slide(1)
    assert {*weights()} == {"dropped"}
    assert sheet[".weights .zeros circle"].count() == 59
    assert elsewhere() == before
    assert "still those of ridge" in sheet[".adopt"].inner_text()


def test_changing_the_plan_withdraws_the_result_and_can_be_undone(sheet):
    sheet.press("Rents of flats").press("Fit and test")
    size = sheet[".go p"].inner_text()
    sheet.choose("Role of district", "Group")
    assert "'district' are tested together" in sheet[".design p"].inner_text()
    assert not any(sheet[step].is_visible() for step in (".verdict", ".explore", ".take-away"))
    assert sheet.press("Undo")[".go p"].inner_text() == size


def test_hurried_changes_all_count_and_the_test_waits_for_them(sheet):
    sheet.press("Rents of flats")[""].evaluate(
        """(root) => {
          for (const name of ["agent", "district"]) {
            const select = root.querySelector(`[aria-label="Role of ${name}"]`);
            select.value = '"left out"';
            select.dispatchEvent(new Event("change"));
          }
          for (const _ of [1, 2]) root.querySelector("[name=fit]").click();
        }"""
    )
    weights = sheet.download("Download the weights")[1].decode()
    assert ["agent" in weights, "district" in weights, "heating" in weights] == [False, False, True]


def wide_csv(columns):
    numbers = np.random.default_rng(0).normal(size=(25, columns)).round(2)
    return as_csv([[f"c{j}" for j in range(columns)], *numbers.tolist()])


def test_every_column_of_a_wide_plan_is_reached_without_its_name(sheet):
    sheet.drop("t.csv", wide_csv(82)).choose("Predict the column", "c0")
    assert sheet[".columns li"].count() == 81
    assert not sheet["[name=more-columns]"].is_visible()
    sheet.drop("t.csv", wide_csv(231)).choose("Predict the column", "c0").press("Show 30 more")
    assert sheet[".columns li"].count() == 230
    assert sheet[".columns :focus"].get_attribute("aria-label") == "Role of c201"


def test_a_search_does_not_carry_over_to_another_target_or_file(sheet):
    sheet.drop("t.csv", wide_csv(50)).choose("Predict the column", "c0")
    sheet["[name=find]"].fill("c49")
    assert sheet.choose("Role of c49", "Left out")[".columns li"].count() == 1
    assert sheet.choose("Predict the column", "c1")[".columns li"].count() == 49
    sheet["[name=find]"].fill("c49")
    sheet.drop("u.csv", wide_csv(50)).choose("Predict the column", "c1")
    assert sheet[".columns li"].count() == 49


def test_the_button_names_the_model_that_it_keeps_and_another_target_starts_afresh(sheet):
    sheet.drop("t.csv", as_csv(rows_of(["a", "b", "y"]))).fit("y")
    sheet.choose("Degree", "Degree 2: curved").press("Test this model")
    sheet.choose("Role of b", "Left out")
    assert sheet["[name=fit]"].inner_text() == "Fit and test ridge at degree 2"
    assert sheet.fit("a")[".tested"].inner_text() == "Predicting “a” with ridge"
    assert sheet["[name=fit]"].inner_text() == "Fit and test the model"


def test_the_use_that_was_chosen_is_forgotten_with_its_target(sheet):
    def use():
        return sheet["[name=design] :checked"].inner_text()

    sheet.drop("t.csv", as_csv(rows_of(["a", "b", "y"]))).choose("Predict the column", "y")
    sheet.choose("What you will predict", "Rows later in the file")
    assert use() == "Rows later in the file"
    sheet.choose("Predict the column", "a")
    assert use() == "Test each use that the data suggest"


def test_a_file_dropped_anywhere_is_taken_and_beside_a_model_is_asked_about(sheet):
    def drop_on_title(name):
        content = list(as_csv(rows_of(["a", "b", "y"])))
        sheet.page.locator("h1").evaluate(DROP, [[name, content]])

    sheet.press("Rents of flats")
    drop_on_title("t.csv")
    sheet[".first :text('t.csv')"].wait_for()
    sheet.settle().fit("y")
    drop_on_title("cancelled.csv")
    assert violations(sheet.page) == []
    sheet.page.keyboard.press("Escape")
    drop_on_title("new.csv")
    sheet.press("Predict its rows").button("Download 40 predictions").wait_for()
    assert sheet[".drop .invitation"].all_inner_texts() == ["t.csv", "new.csv"]
    drop_on_title("other.csv")
    sheet.press("Start again")[".first :text('other.csv')"].wait_for()
    assert not sheet.settle()[".verdict"].is_visible()


def test_the_pages_links_open_beside_the_work_and_other_ways_out_ask_first(sheet):
    page = sheet.press("Rents of flats").page
    with page.context.expect_page() as opened:
        page.locator("main p a", has_text="Your own data").last.click()
    opened.value.wait_for_url("**/your-data.html")
    opened.value.close()
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    assert sheet[".first .invitation"].inner_text() == "flats.csv"


@pytest.mark.parametrize("width", [1280, 375])
def test_the_preview_opens_at_its_target_with_no_column_cut(sheet, width):
    sheet.page.set_viewport_size({"width": width, "height": 800})
    numbers, *boxes = (h.bounding_box() for h in sheet.press("Rents")[".target thead th"].all())
    view = sheet[".target .rows"].bounding_box()
    left = numbers["x"] + numbers["width"]
    assert min(abs(box["x"] - left) for box in boxes) < 2
    assert boxes[-1]["x"] + boxes[-1]["width"] == pytest.approx(view["x"] + view["width"], abs=2)


def test_a_giveaway_column_is_named_and_one_press_tests_without_it(sheet):
    header, *rows = rows_of(["a", "deposit", "y"])
    sheet.drop("t.csv", as_csv([header, *([x, round(5 * y, 1), y] for x, _, y in rows)])).fit("y")
    sheet.press("Leave out 'deposit'")
    assert b"deposit" not in sheet.download("Download the weights")[1]


def test_workbooks_are_read_and_a_sheet_can_be_chosen(sheet):
    rows, book, xlsx, ods = (
        rows_of(["a", "b", "y"]),
        openpyxl.Workbook(),
        io.BytesIO(),
        io.BytesIO(),
    )
    for title, count in ("Short", 31), ("Long", 41):
        page = book.create_sheet(title)
        for row in rows[:count]:
            page.append(row)
    book.save(xlsx)
    sheet.drop("book.xlsx", xlsx.getvalue()).press("The sheet 'Short'")
    assert "30 rows" in sheet.choose("Predict the column", "y")[".go"].inner_text()
    verdict = sheet.choose("From the sheet", "Long").press("Fit and test")[".card"].inner_text()

    cell = '<table:table-cell office:value-type="string" office:string-value="{}"/>'.format
    body = "".join(f"<table:table-row>{''.join(map(cell, r))}</table:table-row>" for r in rows)
    with zipfile.ZipFile(ods, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="One">{body}</table:table>')
    for name, content in ("book.ods", ods.getvalue()), ("book.csv", as_csv(rows)):
        assert sheet.drop(name, content).fit("y")[".card"].inner_text() == verdict


def test_every_encoding_on_offer_and_the_decimal_mark_can_be_set_in_place(sheet):
    sheet.drop("t.csv", as_csv(rows_of(["цена", "b", "y"]), "cp1251"))
    assert "How was it saved?" in sheet[".question-card"].first.inner_text()
    sheet[".layout-fields"].evaluate("details => details.open = true")
    assert "цена" in sheet.choose("Text encoding", "Cyrillic")[".target thead"].inner_text()

    sheet.drop(
        "t.csv", b"x;y\n" + b"".join(b"%d,%03d;%d\n" % (k, 7 * k, k % 9) for k in range(1, 31))
    )
    for label, encoding in ENCODINGS.items():
        sheet.choose("Text encoding", label)
        assert sheet[".target .rows"].is_visible() == (encoding != "utf-16")
    sheet.press("Undo").choose("Predict the column", "y")
    for mark, least in ("A point, as in 1.5", "1007"), ("A comma, as in 1,5", "1.007"):
        assert f"from {least} to" in sheet.choose("Decimal mark", mark)[".columns"].inner_text()


def test_file_stays_text_and_is_neither_sent_nor_stored(sheet, site_url):
    tag = "<img src=x onerror=alert(1)>"
    header, *rows = rows_of([f"{tag}x", "=1+1", f"{tag}y"])
    content = as_csv(
        [header, *([x, f"{tag}{k % 2}", f"{tag}{y > 40}"] for k, (x, _, y) in enumerate(rows))]
    )
    before, requests = sheet.page.evaluate(STORED), []

    def record(request):
        requests.append((request.method, request.url))

    sheet.page.context.on("request", record)
    sheet.drop(f"{tag}.csv", content).fit(f"{tag}y").press("L1 lasso")
    sheet.drop(f"{tag}2.csv", content, "second")
    saved = [parsed(sheet.download(label)[1]) for label in ("40 predictions", "the weights")]
    sheet.download("as a notebook")
    sheet.page.context.remove_listener("request", record)

    assert requests == [("GET", f"{site_url}downloads/your-data.ipynb")]
    assert sheet.page.evaluate(STORED) == before
    assert sheet["img"].count() == 0
    for part in ".first", ".target .rows", ".columns", ".confusion", ".named", ".predictions":
        assert tag in sheet[part].inner_text()
    assert not [cell for table in saved for row in table for cell in row if cell.startswith("=")]


@pytest.mark.long
def test_long_work_shows_progress_and_can_be_stopped_and_taken_up_again(sheet):
    rng = np.random.default_rng(0)
    numbers = rng.normal(size=(600, 21)).round(2)
    numbers[:, -1] = numbers[:, 0] + numbers[:, -1] > 0
    sheet.drop("long.csv", as_csv([[f"c{j}" for j in range(21)], *numbers.tolist()])).fit("c20")
    verdict = sheet[".card"].inner_text()
    sheet["[name=degree]"].select_option("3")  # 1,770 features, which takes far longer than a click
    sheet.press("Stop")
    assert sheet[".work p"].inner_text() == "Stopped."
    assert (sheet["[name=degree]"].input_value(), sheet[".card"].inner_text()) == ("1", verdict)
    assert violations(sheet.page) == []

    sheet[".work"].evaluate(
        """(bar) => new MutationObserver(() => (window.steps ??= []).push(
             [bar.querySelector("p").textContent, bar.querySelector("progress").position],
           )).observe(bar, { subtree: true, childList: true })"""
    )
    assert sheet.press("Fit and test")[".card"].inner_text() == verdict
    steps = dict(sheet.page.evaluate("steps"))
    second, last = (steps[f"Testing for more rows like these, {k} of 5…"] for k in (2, 5))
    assert 0 < second < last < 1


def test_what_the_page_cannot_take_is_refused_without_python(visit):
    sheet, asked = Sheet(visit(PATH)), []
    sheet.page.context.on("request", lambda request: asked.append(request.url))
    for files, words in [
        ([["a.csv", 9], ["b.csv", 9]], "one at a time"),
        ([["table.numbers", 9]], "as .xlsx or .csv"),
        ([["big.csv", MAX_MEGABYTES * 10**6 + 1]], f"takes up to {MAX_MEGABYTES} MB"),
    ]:
        assert sheet.page.locator("h1").evaluate(DROP, files)  # or the browser would open it
        assert words in sheet[".first .refusal"].inner_text()
    assert sheet[".refusal a"].get_attribute("href") == "your-data.html"
    assert not [url for url in asked if url.endswith(".bin")]
    assert violations(sheet.page) == []


def test_a_failed_download_says_so_and_offers_another_try(visit):
    sheet, held = Sheet(visit(PATH, errors=["ERR_FAILED"])), []
    sheet.page.route("**/*.bin", lambda route: held.append(route))
    with sheet.page.expect_request("**/*.bin"):
        sheet.button("Rents of flats").click()
    sheet.page.wait_for_function("!document.querySelector('.work').getAnimations().length")
    assert violations(sheet.page) == []
    sheet.page.route("**/*.bin", lambda route: route.abort())
    for route in held:
        route.abort()
    assert "Check your connection" in sheet.settle()[".work p"].inner_text()
    with sheet.page.expect_request("**/*.bin"):
        sheet.button("Try again").click()


def test_keyboard_alone_goes_from_a_question_to_the_slider(sheet):
    def tab_to(selector):
        for _ in range(20):
            sheet.page.keyboard.press("Tab")
            if sheet[f"{selector}:focus"].count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    def key(name):
        sheet.page.keyboard.press(name)
        sheet.settle()

    sheet.drop("t.csv", as_csv(rows_of(["é", "b", "y"]), "cp1252"))
    for selector, name in [
        (".question-card button", "Enter"),
        ("[name=target]", "End"),
        (".columns li:last-child select", "l"),
    ]:
        tab_to(selector)
        key(name)
    assert sheet["[data-role='left out'] select:focus"].count() == 1
    tab_to("[name=fit]")
    key("Enter")
    assert sheet[".verdict h2:focus"].count() == 1
    tab_to("[name=penalty][value='1']")
    key("Space")
    tab_to("[name=lambda]")
    key("End")
    assert "Underfits" in sheet["[name=lambda]"].get_attribute("aria-valuetext")
    assert sheet[".named .dropped"].count() == 1


@pytest.mark.parametrize(("theme", "width"), [("dark", 375), ("light", 1280)])
@pytest.mark.long
def test_every_state_meets_wcag_aa_and_never_scrolls_sideways(sheet, theme, width):
    def audit():
        sheet["details"].evaluate_all("all => all.forEach((details) => details.open = true)")
        # A button that has scrolled half under the top bar would count as too small.
        sheet.page.evaluate("scrollTo({ top: 0, behavior: 'instant' })")
        assert (sideways_scroll(sheet.page), violations(sheet.page)) == (0, [])

    sheet.page.set_viewport_size({"width": width, "height": 740})
    sheet.page.emulate_media(color_scheme=theme)
    long = "a_heading_with_no_break_" * 4
    rows = [*rows_of([long, "b", f"{long}y"]), ["about 5", 1, 20]]
    sheet.drop(f"{long}.csv", as_csv(rows)).choose("Predict the column", f"{long}y")
    audit()  # a question, and a plan that waits for it
    sheet.press("Count such cells as empty").press("Fit and test").press("L1 lasso").slide(1)
    sheet.drop("new.csv", b"b\n1\n2", "second")
    audit()  # a good verdict on a quantity, dropped weights, and a second file that is refused
    sheet.press("Seedlings").press("Fit and test").pick(ROOT / "data/seedlings.csv", "second")
    audit()  # a bad verdict on classes, and predictions
