"""The practice page. Few tests start Python, since that takes seconds."""

import json
import re

import pytest
from playwright.sync_api import expect

from regularization.exercises import training
from regularization.site.exercise_source import read_exercises
from regularization.site.practice import CHECK_SECONDS
from tests.harness import ROOT
from tests.harness.audit import BLOCK_STORAGE, settle, sideways_scroll, violations
from tests.harness.practice import PAGE, SLOW, Card, without_python

EXERCISES = {exercise.name: exercise for exercise in read_exercises(ROOT / "labs")}
KEY = "regularization:v1:exercise:"

COST = """def compute_cost_logistic_reg(X, y, w, b, lambda_=1.0):
    f = sigmoid(X @ w + b)
    loss = -y * np.log(f) - (1 - y) * np.log(1 - f)
    return loss.mean() + lambda_ / (2 * len(y)) * (%s)
"""
ENDLESS = "def sigmoid(z):\n    while True:\n        print('again')"


def stored(**records):
    """A script that stores each of these records, unless the page already has one."""
    texts = {
        KEY + name: record if isinstance(record, str) else json.dumps({"at": 1, **record})
        for name, record in records.items()
    }
    return f"""if (location.host)
      for (const [key, text] of Object.entries({json.dumps(texts)})) localStorage[key] ??= text"""


def test_journey_from_a_mistake_to_a_pass_and_through_an_endless_loop(visit):
    page = visit(PAGE + "#compute_cost_logistic_reg")
    cost, sigmoid = Card(page, "compute_cost_logistic_reg"), Card(page, "sigmoid")

    # The learner's own sigmoid is still a stub, which does not hold the cost back.
    cost.write(COST % "w @ w + b**2")
    assert re.search(r"\bb\b.*penal|penal.*\bb\b", cost.check())
    expect(cost.verdict).to_have_attribute("data-tone", "failed")
    cost.write(COST % "w @ w")
    cost.check()
    expect(page.locator("#tally")).to_have_text(f"1 of {len(EXERCISES)} passed")

    cost.editor.press("#")
    expect(page.locator("#tally")).to_contain_text("0 of")
    expect(cost.verdict).to_contain_text("changed the code")
    cost.editor.press("Backspace")
    expect(cost.verdict).to_contain_text("is right on every input")

    page.clock.install()
    page.reload()
    assert cost.code() == COST % "w @ w"
    expect(page.locator("#tally")).to_contain_text("1 of")

    sigmoid.write(ENDLESS)
    sigmoid.press("Check")
    expect(sigmoid.output).to_contain_text("Only the first 10,000 characters", timeout=SLOW)
    assert len(sigmoid.output.inner_text()) < 10_100
    sigmoid.press("Stop")
    expect(sigmoid.verdict).to_have_text("Stopped.")
    assert sigmoid.code() == ENDLESS

    # Python starts again from what the page holds.
    page.route("**/static/python/*", lambda route: route.abort())
    sigmoid.press("Check")
    expect(sigmoid.output).to_contain_text("again", timeout=SLOW)
    page.clock.fast_forward(CHECK_SECONDS * 1000)
    expect(sigmoid.verdict).to_contain_text(f"limit of {CHECK_SECONDS} seconds")

    sigmoid.write("print('<img src=x>')\nraise ValueError('<b>λ</b>')")
    assert "ValueError: <b>λ</b>" in sigmoid.check()
    expect(sigmoid.output).to_have_text("<img src=x>")
    assert sigmoid.section.locator(".report *, .printed pre *").count() == 0
    assert violations(page) == []

    sigmoid.write("import numpy\nnp.exp = numpy.exp = 2.718")
    sigmoid.check()
    sigmoid.write(EXERCISES["sigmoid"].solution)
    sigmoid.editor.press("Shift+Enter")
    expect(page.locator("#tally")).to_contain_text("2 of", timeout=SLOW)


@pytest.mark.long
def test_every_solution_passes_and_then_trains_the_classifier_on_a_phone(visit):
    code = {name: {"code": e.solution, "passed": False} for name, e in EXERCISES.items()}
    page = visit(PAGE, width=375, before=stored(**code), has_touch=True, is_mobile=True)
    box = page.locator("#training")
    box.get_by_role("button", name="Train").click()
    expect(box.get_by_role("status")).to_have_text(f"First pass {', '.join(training.NEEDS)}.")

    for name in EXERCISES:
        assert "is right" in Card(page, name).check()
    expect(box.get_by_role("status")).to_have_text("All have passed. Press Train.")
    box.get_by_role("combobox").select_option("100")
    box.get_by_role("button", name="Train").click()
    expect(box.get_by_role("status")).to_contain_text("There is no boundary", timeout=SLOW)
    boundaries = []
    for lambda_ in (10, 1):
        box.get_by_role("combobox").select_option(str(lambda_))
        box.get_by_role("button", name="Train").click()
        native = training.train({name: e.solution for name, e in EXERCISES.items()}, lambda_)
        expect(box.get_by_role("status")).to_contain_text(
            f"λ = {lambda_}, your model gets {native['accuracy']:.1%}", timeout=SLOW
        )
        boundaries.append(box.locator("path.boundary").get_attribute("d"))
    assert all(boundaries)
    assert boundaries[0] != boundaries[1]
    expect(box.locator("td:first-child")).to_have_text(["1", "10", "100"])
    for accuracy in box.locator("tbody tr").first.locator("td").all_inner_texts()[1:3]:
        expect(box.get_by_role("status")).to_contain_text(f" {accuracy} of the")
    assert sideways_scroll(page) == 0
    assert violations(page) == []


@pytest.mark.long
def test_python_downloads_only_on_typing_with_progress_and_can_be_retried(visit):
    record_progress = """window.seen = [];
      new MutationObserver((changes) => changes.forEach((c) => seen.push(Number(c.oldValue))))
        .observe(document, { subtree: true, attributeOldValue: true, attributeFilter: ["value"] });
    """
    page = visit(PAGE, before=record_progress, errors=["Failed to load resource"])
    settle(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [url for url in fetched if "python" in url or "worker" in url] == []

    status, card = page.locator("#python-status"), Card(page, "sigmoid")
    failures = [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=503),
        lambda route: route.fulfill(body="Sign in to use this network"),
    ]
    for failure in failures:
        page.route("**/*.wasm.bin", failure)
        assert "could not be downloaded" in card.check()
        page.unroute("**/*.wasm.bin")
    assert violations(page) == []

    page.evaluate("seen.length = 0")
    status.get_by_role("button", name="Try again").click()
    assert "still to do" in card.check()
    expect(status).to_have_text("Try again")  # only the hidden button is left
    seen = page.evaluate("seen")
    assert seen == sorted(seen)
    assert len(set(seen)) > 5
    assert seen[-1] < 1


def test_typing_begins_the_download_and_stop_cancels_it(visit):
    page = without_python(visit(PAGE))
    card = Card(page, "sigmoid")
    card.write("# mine")
    expect(page.get_by_role("progressbar")).to_be_visible()
    card.press("Check")
    card.press("Stop")
    expect(card.verdict).to_have_text("Stopped.")
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_two_tabs_share_their_code_and_lose_none(visit):
    first = without_python(visit(PAGE))
    second = without_python(first.context.new_page())
    second.goto(first.url)
    Card(first, "sigmoid").write("# from the first")
    Card(second, "predict").write("# from the second")
    expect(Card(second, "sigmoid").editor).to_have_text("# from the first")
    expect(Card(first, "predict").editor).to_have_text("# from the second")

    # A tab is not told of its own writes, so this is one whose news has not arrived.
    unseen = json.dumps({"code": "# unseen", "passed": False, "at": 2})
    first.evaluate("([key, text]) => localStorage[key] = text", [KEY + "sigmoid", unseen])
    card = Card(first, "sigmoid")
    card.write("# typed over it")
    card.bring_back("# unseen")
    assert card.code() == "# unseen"
    card.bring_back("# typed over it")
    assert card.code() == "# typed over it"


def test_reset_can_be_undone_with_its_tick_even_after_a_reload(visit):
    page = visit(PAGE, before=stored(sigmoid={"code": "# mine", "passed": True}))
    card = Card(page, "sigmoid")
    card.press("Reset")
    card.section.get_by_role("button", name="Reset", exact=True).press("Enter")
    assert card.code().strip() == EXERCISES["sigmoid"].stub
    expect(page.locator("#tally")).to_contain_text("0 of")
    page.reload()
    card.press("Undo reset")
    assert card.code() == "# mine"
    expect(page.locator("#tally")).to_contain_text("1 of")


def test_a_second_reset_keeps_what_the_first_set_aside(visit):
    page = without_python(visit(PAGE, before=stored(sigmoid={"code": "# mine", "passed": True})))
    card = Card(page, "sigmoid")
    card.press("Reset")
    card.editor.press("x")
    card.press("Reset")
    card.bring_back("# mine")
    assert card.code() == "# mine"
    expect(page.locator("#tally")).to_contain_text("1 of")


def test_code_that_an_import_replaced_can_be_restored(visit):
    page = visit("review.html", before=stored(sigmoid={"code": "# mine", "passed": False}))
    records = {"exercise:sigmoid": {"code": "# imported", "passed": True, "at": 2}}
    text = json.dumps({"format": "regularization-progress", "version": 1, "records": records})
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator("#progress-controls")).to_contain_text("Imported 1")
    page.goto(page.url.replace("review.html", PAGE))
    expect(page.locator("#tally")).to_contain_text("1 of")
    card = Card(page, "sigmoid")
    card.bring_back("# mine")
    assert card.code() == "# mine"
    expect(page.locator("#tally")).to_contain_text("0 of")


def test_a_damaged_record_gives_the_stub_and_spares_the_others(visit):
    sound = {"code": "# mine", "passed": False}
    page = visit(PAGE, before=stored(sigmoid="{oops", predict={"code": 3}, map_feature=sound))
    for name in ("sigmoid", "predict"):
        assert Card(page, name).code().strip() == EXERCISES[name].stub
    assert Card(page, "map_feature").code() == "# mine"


def test_blocked_storage_is_reported_and_the_code_can_be_downloaded(visit):
    page = without_python(visit(PAGE, before=BLOCK_STORAGE))
    card = Card(page, "sigmoid")
    card.write("def sigmoid(z):\n    return np.pi  # λ")
    expect(page.get_by_role("alert")).to_contain_text("will be lost")
    with page.expect_event("dialog") as leaving:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.evaluate("setTimeout(() => location.reload())")
    assert leaving.value.type == "beforeunload"
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my code").click()
    namespace = {}
    exec(download.value.path().read_text(encoding="utf-8"), namespace)
    assert namespace["sigmoid"](0) == pytest.approx(3.14159)
    assert EXERCISES.keys() <= namespace.keys()


def test_tab_passes_through_the_editor_and_indents_only_while_typing(visit):
    page = without_python(visit(PAGE))
    card = Card(page, "sigmoid")
    check = card.section.get_by_role("button", name="Check")
    check.press("Shift+Tab")
    expect(card.editor).to_be_focused()
    page.keyboard.press("Tab")
    expect(check).to_be_focused()
    assert card.code().strip() == EXERCISES["sigmoid"].stub

    card.write("x")
    page.keyboard.press("Tab")
    assert card.code() == "    x"
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(check).to_be_focused()


def test_a_phone_has_keys_for_indenting_and_symbols(visit):
    page = without_python(visit(PAGE, width=375, has_touch=True, is_mobile=True))
    card = Card(page, "sigmoid")
    card.write("X")
    for name in ("Type @", "Indent"):
        card.section.get_by_role("button", name=name, exact=True).tap()
    assert card.code() == "    X@"
    expect(card.editor).to_be_focused()


def test_a_link_lands_on_its_exercise_and_saved_code_does_not_shift_the_page(visit):
    code = {name: {"code": e.solution, "passed": False} for name, e in EXERCISES.items()}
    page = visit(PAGE + "#predict", width=375, before=stored(**code), has_touch=True)
    settle(page)
    expect(page.locator("#predict > h2")).to_be_in_viewport()
    shift = page.evaluate("""() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    }""")
    assert shift < 0.1
    expect(page.locator("#predict .cm-lineNumbers").get_by_text("1")).to_be_in_viewport()


def test_without_javascript_hints_come_one_at_a_time_and_the_solution_on_request(visit):
    page = visit(PAGE, java_script_enabled=False)
    sections = page.locator("[data-exercise]").all()
    assert [section.get_attribute("id") for section in sections] == list(EXERCISES)
    section = page.locator("#sigmoid")
    expect(section.locator(".stub")).to_contain_text("raise NotImplementedError")
    expect(section.get_by_text("Hint 2 of")).to_be_hidden()
    section.get_by_text("Hint 1 of").click()
    expect(section.get_by_text("Hint 2 of")).to_be_visible()
    expect(section.locator(".solution pre")).to_be_hidden()
    section.get_by_text("Show the solution").click()
    assert section.locator(".solution pre").inner_text() == EXERCISES["sigmoid"].solution.strip()
    expect(page.locator("main").get_by_role("button")).to_have_count(0)
