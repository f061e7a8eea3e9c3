"""A short pass through a lesson, the explorer and an exercise, in Firefox and in WebKit."""

import json
import os
import sys

import pytest

from tests.harness.chromium import NoBrowserError
from tests.harness.other_browsers import eventually, firefox, webkit

HELPERS = """
const $ = (selector) => document.querySelector(selector);
const until = async (test) => {
  for (const end = Date.now() + 240_000; Date.now() < end;) {
    if (test()) return test();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Never true: ${test}`);
};
const type = (box, code) => {
  const editor = $(`${box} .cm-content`), clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", code);
  editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
  editor.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
};
const verdict = async (box) => {
  await until(() => $(`${box} .run`)?.ariaDisabled === "false" && $(`${box} .report`).textContent);
  return $(`${box} .report`).textContent;
};
await until(() => document.readyState === "complete");
"""


@pytest.fixture(params=[firefox, webkit], ids=["firefox", "webkit"])
def tab(request):
    try:
        with request.param() as tab:
            yield tab
    except NoBrowserError as error:
        required = os.environ.get("CI") == "true" and sys.platform == "linux"
        (pytest.fail if required else pytest.skip)(str(error))


@pytest.mark.long
def test_a_lesson_the_explorer_and_an_exercise_work(tab, site_url):
    def run(steps):
        code = f"""(async () => {{ {HELPERS} {steps} }})()
          .then((value) => JSON.stringify({{ value }}), (error) => JSON.stringify(`${{error}}`))"""
        outcome = json.loads(tab.evaluate(code))
        assert isinstance(outcome, dict), outcome
        return outcome.get("value")

    tab.goto(site_url + "lessons/regularized-cost.html")
    printed, built = run("""
      $("#q-is-lambda-learned [data-correct=true] summary").click();
      $("#try-small-weights .open-and-run").click();
      await verdict("#try-small-weights");
      return [...document.querySelectorAll("#try-small-weights .printed pre")]
        .map((output) => output.textContent.trim());
    """)
    assert printed == built
    tab.goto(site_url + "lessons/regularized-cost.html?again")
    assert run('return await until(() => $("#q-is-lambda-learned").dataset.lastTime)') == "right"

    tab.goto(site_url + "labs/explorer.html?data=houses&degree=4&lambda=0")
    stroke = run("""
      await until(() => $(".explorer[data-settled=true]"));
      const [curve, slider] = [$(".fit path.curve"), $(".explorer [name=lambda]")];
      const before = curve.getAttribute("d");
      slider.value = slider.max;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await until(() => curve.getAttribute("d") !== before);
      return getComputedStyle(curve).stroke;
    """)
    assert stroke.startswith("rgb(")

    tab.goto(site_url + "labs/practice.html")
    stopped = run("""
      type("#sigmoid", "print('begun')\\nwhile True: pass");
      $("#sigmoid .run").click();
      await until(() => $("#sigmoid .printed pre").textContent.includes("begun"));
      $("#sigmoid .stop").click();
      return await verdict("#sigmoid");
    """)
    assert stopped == "Stopped."
    eventually(tab.is_idle)  # The loop has really ended, and is not using a core unseen.
    assert "is right" in run("""
      type("#sigmoid", $("#sigmoid .solution code").textContent);
      $("#sigmoid .run").click();
      return await verdict("#sigmoid");
    """)
