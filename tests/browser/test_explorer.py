from functools import partial

import numpy as np
import pytest
from playwright.sync_api import expect

from regularization import Scaler, fit_logistic, polynomial_features
from regularization.explorer import solve
from regularization.explorer.sets import LAMBDAS, MAX_POINTS, SETS
from regularization.lessons.curves import Curve
from tests.harness.audit import sideways_scroll, violations
from tests.harness.explorer import HOLD_PYTHON, MORE_HOUSES, Explorer

PAGE = "labs/explorer.html"
EMBEDDED = {"index.html": "curve", "lessons/regularized-cost.html": "houses"}


@pytest.fixture
def explore(visit):
    return lambda query="", **options: Explorer(visit(PAGE + query, **options)).settle()


def assert_drawn(explorer, data, rows, degree, lambda_):
    """The points, the curve or boundary and the weights are the package's, to within a pixel."""
    pixel = abs(explorer.scale("fit", "y").coef[1])
    assert explorer.drawn(".points path") == pytest.approx(rows[:, :2], abs=pixel / 10)
    if SETS[data].classes:
        powers = polynomial_features(rows[:, :2], degree)
        scaler = Scaler.fit(powers)
        w, b = fit_logistic(scaler.transform(powers), rows[:, 2], lambda_)
        edge = explorer.drawn(".boundary")
        low, high = np.transpose([SETS[data].x.domain, SETS[data].y.domain])
        edge = edge[((edge > low) & (edge < high)).all(axis=1)]
        around = [edge + 2 * pixel * np.array(way) for way in [(1, 0), (-1, 0), (0, 1), (0, -1)]]
        z = np.array([scaler.transform(polynomial_features(X, degree)) @ w + b for X in around])
        assert len(edge) > 40
        assert ((z.min(axis=0) < 0) & (z.max(axis=0) > 0)).mean() > 0.97  # bar the finest slivers
    else:
        curve = Curve.fit(*rows.T, degree, lambda_)
        w, (_, y) = curve.w, explorer.drawn(".curve").T
        expected = curve(np.linspace(*SETS[data].x.domain, len(y)))
        shown, expected = np.clip([y, expected], *SETS[data].y.domain)
        assert shown == pytest.approx(expected, abs=pixel / 10)
    assert explorer.numbers(".bars title") == pytest.approx(w, rel=0.006, abs=1e-4)


@pytest.mark.parametrize(
    ("data", "degree", "lambda_", "sample"),
    [
        ("houses", 4, 0, 1),
        ("houses", 6, 10_000, 1),
        ("curve", 12, 0, 5),
        ("curve", 7, 0.03, 8),
        ("chips", 6, 0.01, 1),
        ("moons", 3, 1, 4),
    ],
)
def test_a_link_draws_what_the_package_computes(explore, data, degree, lambda_, sample):
    explorer = explore(f"?data={data}&degree={degree}&lambda={lambda_}&sample={sample}")
    assert_drawn(explorer, data, SETS[data].source.sample(sample), degree, lambda_)
    solution, k = solve(data, degree, sample), LAMBDAS.index(lambda_)
    fit, errors = solution["fits"][k], solution["validation"]["errors"]
    legend = [fit["training"], errors[k], LAMBDAS[solution["validation"]["best"]]]
    cost = [fit["dataTerm"] + fit["penalty"], fit["dataTerm"], fit["penalty"]]
    shown = explorer.numbers(".errors .legend") + explorer.numbers(".cost p")
    assert shown == pytest.approx(legend + cost, rel=0.006, abs=1e-4)
    heights = explorer.scale("errors", "y")(explorer.pixels(".clipped > .validation")[:, 1])
    assert heights[-30:] == pytest.approx(errors[-30:], rel=1e-3)


def test_the_built_in_sets_need_no_python_and_the_address_restores_the_state(explore):
    explorer, requests = explore(), []
    explorer.page.on("request", lambda request: requests.append(request.url))
    explorer.control("data").select_option("chips")
    explorer.settle().control("degree").fill("3")
    explorer.control("sample").click()
    explorer.control("moderate").click()
    explorer.page.wait_for_url("**/*?data=chips&degree=3&lambda=1&sample=2")
    explorer.page.reload()
    assert_drawn(explorer.settle(), "chips", SETS["chips"].source.sample(2), 3, 1)
    assert [url for url in requests if "python" in url or "worker" in url] == []


def test_dragging_the_slider_fast_ends_on_the_last_lambda(explore):
    explorer = explore("?data=houses")
    box, mouse = explorer.control("lambda").bounding_box(), explorer.page.mouse
    mouse.move(box["x"] + 8, box["y"] + 14)
    mouse.down()
    for share in (1, 0, 0.9, 0.1, 0.4):
        mouse.move(box["x"] + share * box["width"], box["y"] + 14, steps=5)
    mouse.up()
    assert explorer.text(".reading") == "λ = 0.1\nAbout right"
    assert_drawn(explorer, "houses", SETS["houses"].source.sample(1), 4, 0.1)


def test_a_click_on_the_error_plot_chooses_that_lambda(explore):
    explorer = explore()
    explorer.page.locator(".best path").click(force=True)
    assert explorer.text(".reading b") == "λ = 0.1"


def test_a_bad_field_is_mended_with_a_message_that_goes_when_the_view_changes(explore):
    explorer = explore("?data=houses&degree=2&lambda=0.25")
    assert explorer.query() == "?data=houses&degree=2&lambda=0.3"
    assert "so this is λ = 0.3" in explorer.text(".link-problem")
    explorer.control("huge").click()
    expect(explorer.page.locator(".link-problem")).to_be_hidden()


def test_the_l1_switch_rings_the_weights_that_reach_zero_and_goes_in_the_link(explore):
    explorer = explore("?data=curve&degree=12&lambda=10000")
    assert explorer.page.locator(".zeros circle").count() == 0
    assert all(explorer.numbers(".bars title"))
    explorer.control("l1").click()
    w = solve("curve", 12, lambda_=0.1, penalty="l1")["fits"][0]["w"]
    assert explorer.slide(0.1).numbers(".bars title") == pytest.approx(w, rel=0.006)
    explorer.page.reload()
    assert explorer.settle().query() == "?data=curve&degree=12&lambda=0.1&penalty=l1"
    assert explorer.page.locator(".zeros circle").count() == w.count(0) == 9
    assert "9 of 12 exactly 0" in explorer.text(".weights .view-title")


def test_separable_classes_at_lambda_zero_show_the_smallest_lambda_and_say_so(explore):
    explorer = explore("?data=moons&degree=6&lambda=0")
    assert "no best fit at λ = 0" in explorer.text(".fit .view-title")
    assert "separable" in explorer.text(".notes")
    assert_drawn(explorer, "moons", SETS["moons"].source.sample(1), 6, 0.0001)


def test_a_sample_that_fails_to_load_can_be_tried_again(explore):
    explorer = explore(errors=["Failed to load"])
    explorer.page.route("**/curve-2-l2.json", lambda route: route.abort(), times=1)
    explorer.control("sample").click()
    expect(explorer.page.locator(".plot-status")).to_contain_text("could not be loaded")
    assert len(explorer.pixels(".curve[d]")) == 0
    assert "…" not in explorer.text(".stage") + explorer.text(".readout")
    explorer.control("retry").click()
    assert_drawn(explorer.settle(), "curve", SETS["curve"].source.sample(2), 12, 0)


def test_a_challenge_counts_only_at_rest_and_its_mark_outlasts_a_reload(explore):
    explorer = explore()
    page, card = explorer.page, explorer.page.locator("#chase-the-training-score")
    card.locator(".button").click()
    explorer.control("none").click()
    assert "Step 1 is done" in explorer.rest().text(".goal")
    page.reload()
    assert "Step 1 is done" in explorer.rest().text(".goal")

    best = LAMBDAS[solve("chips", 6)["validation"]["best"]]
    explorer.control("lambda").hover()
    page.mouse.down()
    explorer.slide(best)
    page.evaluate("new Promise((later) => setTimeout(later, 700))")  # held, for longer than a rest
    explorer.slide(10_000)
    page.mouse.up()
    assert "Solved" not in explorer.rest().text(".goal")
    expect(card).not_to_contain_class("solved")

    assert "Solved" in explorer.slide(best).rest().text(".goal")
    assert "Solved" not in explorer.slide(10_000).text(".goal")
    page.locator(".goal a").click()
    expect(card.locator("details p")).to_be_in_viewport()
    page.reload()
    expect(page.locator(".challenge.solved")).to_have_id("chase-the-training-score")


@pytest.mark.parametrize("path", [PAGE, *EMBEDDED])
def test_a_phone_shows_the_slider_with_all_three_views(visit, path):
    page = Explorer(visit(path, width=375)).settle().page
    page.set_viewport_size({"width": 375, "height": 667})
    page.locator(".stage").evaluate("stage => stage.scrollIntoView()")
    for selector in (".dial", ".view.fit", ".view.errors", ".view.weights"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    weights, dial = (page.locator(part).bounding_box() for part in (".view.weights", ".dial"))
    assert weights["y"] + weights["height"] <= dial["y"]


@pytest.mark.parametrize(("path", "data"), EMBEDDED.items())
def test_the_compact_form_links_to_its_experiment_and_leaves_the_address_alone(visit, path, data):
    explorer = Explorer(visit(path)).settle().slide(0.2)
    assert_drawn(explorer, data, SETS[data].source.sample(1), SETS[data].degree, 0.2)
    assert explorer.page.url.endswith(path)
    explorer.page.locator("a.same-experiment").click()
    explorer.page.wait_for_url(f"**/{PAGE}?data={data}&degree={SETS[data].degree}&lambda=0.2")
    assert explorer.settle().text(".reading b") == "λ = 0.2"


@pytest.mark.parametrize("width", [375, 1280])
@pytest.mark.parametrize("path", [PAGE, *EMBEDDED])
def test_the_explorer_has_its_height_before_its_script_runs(visit, path, width):
    page = Explorer(visit(path, width=width)).settle().page
    height = page.locator(".explorer").bounding_box()["height"]
    page.route("**/explorer.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.reload()
    assert page.locator(".explorer").bounding_box()["height"] == pytest.approx(height, abs=1)


@pytest.mark.parametrize("path", [PAGE, *EMBEDDED])
def test_a_still_figure_stands_in_without_javascript_and_in_print(visit, path):
    printed = visit(path)
    expect(printed.locator(".explorer-still")).to_be_hidden()
    printed.emulate_media(media="print")
    for page in (printed, visit(path, java_script_enabled=False)):
        expect(page.locator(".explorer-still .panels")).to_be_visible()
        expect(page.locator(".explorer")).to_be_hidden()


@pytest.fixture
def edit(explore):
    """Open the explorer with Python's download held up, to test the input alone."""
    return partial(explore, before=HOLD_PYTHON)


def points_in(explorer):
    text = explorer.query().partition("points=")[2]
    return np.array([point.split(",") for point in text.split(";")], dtype=float)


def test_the_mouse_drags_adds_and_removes_and_each_is_one_step_to_undo(edit):
    explorer = edit("?data=houses&lambda=1")
    mouse, houses = explorer.page.mouse, SETS["houses"].source.sample(1)
    mouse.move(*explorer.on_screen(2, 310))
    mouse.down()
    mouse.move(*explorer.on_screen(2.5, 900), steps=6)  # off the top
    mouse.up()
    assert points_in(explorer)[2] == pytest.approx([2.5, 550], abs=0.01)
    mouse.click(*explorer.on_screen(3, 200))
    assert points_in(explorer)[5] == pytest.approx([3, 200], rel=0.01)
    mouse.click(*explorer.on_screen(1, 180))
    explorer.control("remove").click()
    assert houses[0].tolist() not in points_in(explorer).tolist()
    assert explorer.text(".edit-news") == "Removed (1, 180)."
    explorer.control("huge").click()
    for count in (5, 6, 5):
        assert len(points_in(explorer)) == count
        explorer.control("undo").click()
        assert explorer.text(".edit-news").startswith("Click or tap")
    assert explorer.query() == "?data=houses&degree=4&lambda=10000"


def test_the_keyboard_adds_moves_switches_and_removes(edit):
    explorer = edit("?data=moons&lambda=1")
    keys = explorer.page.keyboard
    explorer.control("edit").press("Enter")
    for key in ("a", "ArrowRight", "Shift+ArrowUp", "c"):
        keys.press(key)
    assert points_in(explorer)[-1].tolist() == [0.092, 0.3, 1]
    assert explorer.text(".edit-news") == "Now (0.092, 0.3), class 1."
    for key in ("Delete", "n", "Delete"):
        keys.press(key)
    moons = SETS["moons"].source.sample(1)
    assert np.array_equal(points_in(explorer), np.delete(moons, moons[:, 0].argmin(), axis=0))
    keys.press("Control+z")
    assert np.array_equal(points_in(explorer), moons)


def test_a_finger_edits_only_once_editing_is_on_and_a_drag_does_not_scroll(edit):
    explorer = edit("?data=houses", width=375, has_touch=True)
    page = explorer.page
    page.touchscreen.tap(*explorer.on_screen(3, 200))
    assert "points" not in explorer.query()
    explorer.control("edit").tap()
    page.touchscreen.tap(*explorer.on_screen(3, 200))
    assert points_in(explorer)[5] == pytest.approx([3, 200], rel=0.03)
    session = page.context.new_cdp_session(page)
    path = [explorer.on_screen(3, price) for price in (200, 260, 320, 380)]
    for kind, (x, y) in zip(["touchStart", *["touchMove"] * 3], path, strict=True):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert explorer.text(".edit-news").startswith("Moved")
    assert points_in(explorer)[5:] == pytest.approx(np.array([[3, 380]]), rel=0.03)
    assert page.evaluate("scrollY") == 0


def test_a_tap_near_a_point_selects_it_and_add_never_hides_one_under_another(edit):
    explorer = edit("?data=houses", width=375, has_touch=True)
    explorer.control("edit").tap()
    x, y = explorer.settle().on_screen(*SETS["houses"].source.sample(1)[2])
    explorer.page.touchscreen.tap(x + 10, y)
    assert explorer.text(".edit-news").startswith("Selected")
    explorer.page.touchscreen.tap(x + 20, y)
    assert explorer.text(".edit-news").startswith("Added")
    for _ in range(3):
        explorer.control("add").tap()
    assert len(np.unique(points_in(explorer), axis=0)) == 9


def test_a_challenge_shows_the_number_to_aim_at(explore):
    explorer = explore(width=375)
    explorer.page.locator("#chase-the-training-score .button").click()
    right, total, error = explorer.settle().numbers(".goal .score")
    assert [right, total] == explorer.numbers(".notes")[:2]
    assert error == explorer.numbers(".errors .legend .validation")[0]


def test_until_python_answers_the_old_fit_is_faded_and_its_numbers_are_gone(edit):
    explorer = edit("?data=chips&lambda=1", width=375)
    explorer.control("edit").click()
    explorer.control("add").click()
    assert "Downloading Python" in explorer.text(".plot-status")
    expect(explorer.page.locator(".decision")).to_have_css("opacity", "0.35")
    assert explorer.numbers(".errors .legend") + explorer.numbers(".readout") == []
    assert explorer.text(".badge") == ""
    assert (sideways_scroll(explorer.page), violations(explorer.page)) == (0, [])
    explorer.control("reset").click()
    assert explorer.settle().query() == "?data=chips&degree=6&lambda=0"
    explorer.control("undo").click()
    assert len(points_in(explorer)) == SETS["chips"].source.size + 1


def test_edited_houses_are_refitted_by_python_even_after_a_failed_download(explore):
    explorer = explore(errors=["Failed to load"])
    page = explorer.page
    page.route("**/static/python/**", lambda route: route.abort())
    page.locator("#cure-it-with-data .button").click()
    explorer.settle().control("edit").click()
    page.mouse.click(*explorer.on_screen(*MORE_HOUSES[0]))
    expect(page.locator(".plot-status")).to_contain_text("could not be downloaded")
    page.unroute("**/static/python/**")
    explorer.control("retry").click()
    assert_drawn(explorer.settle(), "houses", points_in(explorer), 4, 0)
    assert "Solved" not in explorer.text(".goal")

    for house in MORE_HOUSES[1:]:
        page.mouse.click(*explorer.on_screen(*house))
    assert "Solved" in explorer.rest().text(".goal")
    page.mouse.down()
    for place in [(1, 500), (3.6, 100), (2.5, 200)]:
        page.mouse.move(*explorer.on_screen(*place), steps=15)
    page.mouse.up()
    assert points_in(explorer)[-1] == pytest.approx([2.5, 200], rel=0.01)
    assert_drawn(explorer.slide(0.5), "houses", points_in(explorer), 4, 0.5)
    assert "leaving one out" in explorer.text(".errors .view-title")
    explorer.control("l1").click()
    lasso = solve("houses", 4, points=points_in(explorer), lambda_=50, penalty="l1")["fits"][0]
    assert explorer.slide(50).numbers(".bars title") == pytest.approx(lasso["w"], rel=0.006)

    explorer.control("clear").click()
    assert "no points" in explorer.settle().text(".plot-status")
    assert len(explorer.pixels(".curve[d]")) == 0
    explorer.control("add").click()
    assert "one point" in explorer.settle().text(".notes")
    assert "at least 4 points" in explorer.text(".judgement")


@pytest.mark.long
def test_a_link_with_the_most_points_is_refitted_and_takes_no_more(explore):
    rows = np.vstack([SETS["chips"].source.sample(k) for k in (1, 2)])[:MAX_POINTS]
    points = ";".join(f"{x1:.5f},{x2:.5f},{label:g}" for x1, x2, label in rows)
    explorer = explore(f"?data=chips&degree=4&lambda=0.1&points={points}")
    assert_drawn(explorer, "chips", rows, 4, 0.1)
    error = solve("chips", 4, points=rows)["validation"]["errors"][LAMBDAS.index(0.1)]
    assert explorer.numbers(".legend .validation") == pytest.approx([error], abs=0.001)
    explorer.control("edit").click()
    explorer.control("add").click()
    assert "limit is 200" in explorer.text(".edit-news")
    explorer.control("clear").click()
    explorer.control("add").click()
    assert "only one class" in explorer.settle().text(".plot-status")
    assert explorer.page.locator(".boundary").count() == 0
