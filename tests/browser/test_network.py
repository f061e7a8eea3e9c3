import re

import numpy as np
import pytest
from playwright.sync_api import expect

from regularization.networks import Settings
from regularization.networks.experiments import MOONS
from regularization.pages.network_recording import DOMAINS, recording
from tests.harness.audit import sideways_scroll, violations
from tests.harness.explorer import PYTHON_STARTS_MS
from tests.harness.network import NetworkLab

PAGE = "labs/network.html"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_CALLS = """window.calls = 0;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...args) { calls++; post.apply(this, args); };"""
COPIED = """async () => {
  for (let tries = 0; tries < 1000; tries++) {
    const text = await navigator.clipboard.readText();
    if (text.includes("seed=4")) return text;
  }
}"""
FRAMES = "async (count) => { while (count--) await new Promise(requestAnimationFrame); }"


def boundary(lab):
    """The drawn boundary's vertices inside the axes, in the data's units."""
    axes = lab.root.locator(".view.points .clipped")
    size = [float(axes.get_attribute(side)) for side in ("width", "height")]
    path = axes.locator("> .decision .boundary").get_attribute("d")
    share = np.array(re.findall(r"-?[\d.]+", path), dtype=float).reshape(-1, 2) / size
    across, down = share[(np.abs(share - 0.5) < 0.49).all(axis=1)].T
    x1, x2 = np.interp(across, [0, 1], DOMAINS["x"]), np.interp(1 - down, [0, 1], DOMAINS["y"])
    return np.column_stack([x1, x2])


def is_idle(page):
    """Whether Python is asked for nothing more over twenty animation frames."""
    page.evaluate(FRAMES, 5)
    before = page.evaluate("calls")
    page.evaluate(FRAMES, 20)
    return page.evaluate("calls") == before


def test_the_noisy_points_train_live_and_follow_the_controls(visit):
    page = visit(PAGE + "?seed=4&noise=0.1", before=COUNT_CALLS, permissions=CLIPBOARD)
    lab = NetworkLab(page)
    lab.control("step").press("Enter")
    lab.until("step === 10")

    # A change made by keyboard is marked, is in the link, and reaches the package's own trainer.
    for _ in range(4):
        lab.control("lambda").press("ArrowRight")
    lab.until("mood === 'paused'")
    assert lab.text(".mark-labels text") == "λ = 0.3 noise = 0.1"
    lab.press("Play")
    lab.until("step >= 150")
    lab.press("Pause")
    lab.rest()
    trainer, (_, held_out) = MOONS.trainer(4), MOONS.examples(4)
    for step in range(newest := lab.step):
        trainer.step(Settings(noise=0.1, lambda_=0.3 * (step >= 10)))
    shown = float(lab.text(".legend .validation").split()[1])
    assert shown == pytest.approx(trainer.network.loss(*held_out), abs=0.006)
    assert len(boundary(lab)) > 50
    assert np.abs(trainer.network.probabilities(boundary(lab)) - 0.5).max() < 0.03
    assert lab.root.locator(".before .boundary").count() == 1
    lab.press("Copy link")
    link = page.evaluate(COPIED)
    assert link == page.url
    assert link.endswith("?data=moons&seed=4&lambda=0.3@10&noise=0.1")
    assert violations(page) == []

    lab.control("time").press("Home")
    lab.until("step === 0 && mood === 'back'")
    assert lab.text(".dial:not([hidden]) span") == "λ 0 Dropout 0 Noise 0.1"
    lab.press("Play")
    lab.until(f"step > {newest}")

    page.evaluate(HIDE, True)
    assert is_idle(page)
    stopped = lab.step
    page.evaluate(HIDE, False)
    lab.until(f"step > {stopped + 20}")
    page.locator("footer").scroll_into_view_if_needed()
    assert is_idle(page)

    page.locator("#untwist-a-boundary .run-it").click()
    expect(lab.root.locator(".view.curves")).to_be_in_viewport()
    lab.until("mood === 'learning'")
    lab.press("Pause")
    lab.press("Fresh sample")
    title = lab.root.locator(".view.points .view-title span")
    expect(title).to_have_text("sample 2, step 0", timeout=PYTHON_STARTS_MS)
    lab.until("mood === 'untrained'")

    # A network that has lost its bends is offered a restart, and Back returns to the run before.
    page.locator("#let-go-too-late .run-it").evaluate(
        "link => { link.search = '?seed=3&lambda=10,0.3@300'; link.click(); }"
    )
    lab.until("mood === 'collapsed'")
    assert re.fullmatch(r"\d of 32 units alive", lab.text(".legend .thin"))
    lab.press("Restart with λ = 0.1")
    lab.until("mood === 'held'")
    page.go_back()
    expect(lab.root.locator(".plan p")).to_have_text("Noisy points, sample 2: every dial at 0.")


@pytest.mark.long
def test_on_a_phone_the_table_is_memorized_and_then_solved_by_decay(visit):
    page = visit(PAGE + "?data=addition", width=375, color_scheme="dark", reduced_motion="reduce")
    lab = NetworkLab(page)
    lab.press("Play")
    lab.until("mood === 'memorized' && step > 50")
    curves, console = (lab.root.locator(s).bounding_box() for s in (".view.curves", ".console"))
    assert 0 < curves["y"] + curves["height"] <= console["y"]
    lab.press("Pause")
    lab.rest()
    hidden = lab.root.locator(".cell.unseen").count()
    assert lab.root.locator(".cell.seen.wrong").count() == 0
    assert lab.root.locator(".cell.unseen.wrong").count() >= hidden - 2 > 30
    assert (violations(page), sideways_scroll(page)) == ([], 0)

    lab.press("Set decay = 0.5")
    expect(lab.control("decay")).to_be_focused()
    page.evaluate("""() => {
      window.stills = [];
      new MutationObserver(() => stills.push(performance.now()))
        .observe(document.querySelector(".network"), { attributeFilter: ["data-step"] });
    }""")
    lab.until("mood === 'solved'")
    assert lab.text("[name=play]") == "Play"
    assert lab.text(".cell").split() == [str((a + b) % 17) for a in range(17) for b in range(17)]
    gaps = np.diff(page.evaluate("stills"))
    assert np.count_nonzero(gaps < 500) <= 4  # stills, with a few more as it starts and stops
    assert violations(page) == []


def test_the_recording_is_shown_with_no_python_and_stands_still_for_reduced_motion(visit):
    page = visit(PAGE + "?lambda=0.3@1500", before=COUNT_CALLS, reduced_motion="reduce")
    lab = NetworkLab(page)
    lab.until("mood === 'recorded'")
    last = recording("moons")["frames"][-1]
    assert lab.text(".view.points .view-title span") == f"recorded, step {last['step']:,}"
    assert lab.text(".legend .validation") == f"Validation {last['validation']:.2f}"
    lab.press("Table of sums")
    assert lab.text(".legend .validation") == "Hidden 100%"
    lab.control("time").press("Home")
    assert lab.text(".view.table .view-title span") == "recorded, step 0"
    assert page.evaluate("calls") == 0


def test_a_link_to_another_run_describes_it_and_shows_no_recording(visit):
    lab = NetworkLab(visit(PAGE + "?data=moons&seed=2&noise=0.3@1500", width=375))
    lab.until("mood === 'ready'")
    assert lab.text(".plan p") == "Noisy points, sample 2: noise = 0.3 from step 1,500."
    lab.press("Table of sums")
    expect(lab.root.locator(".view.curves")).to_be_visible()
    lab.press("Noisy points")
    expect(lab.root.locator(".view.curves")).to_be_hidden()
    assert (violations(lab.page), sideways_scroll(lab.page)) == ([], 0)


def test_a_bad_link_is_mended_and_a_failed_download_can_be_tried_again(visit):
    page = visit(PAGE + "?lambda=0.25", errors=["Failed to load resource"])
    lab = NetworkLab(page)
    assert "so this is λ = 0.3" in lab.text(".link-problem")
    page.route("**/static/python/**", lambda route: route.abort())
    lab.turn("noise", 0.3)
    lab.until("mood === 'problem'")
    expect(lab.root.locator(".link-problem")).to_be_hidden()
    assert "could not be downloaded" in lab.text(".coach p")
    assert lab.text("[name=play]") == "Play"
    assert lab.text(".dial:not([hidden]) span") == "λ 0.3 Dropout 0 Noise 0.3"
    assert violations(page) == []
    page.unroute("**/static/python/**")
    page.route("**/static/python/**", lambda _route: None)  # asked for, and never answered
    lab.press("Try again")
    lab.until("mood === 'loading'")


def test_without_javascript_both_runs_are_still_figures(visit):
    page = visit(PAGE, java_script_enabled=False)
    expect(page.locator(".network")).to_be_hidden()
    expect(page.locator(".network-still [role=img]:visible")).to_have_count(2)
