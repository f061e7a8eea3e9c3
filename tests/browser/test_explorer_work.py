"""No edited points are lost without the learner's say."""

import random
import time

import pytest
from playwright.sync_api import expect

from tests.harness.explorer import HOLD_PYTHON, TWO_FRAMES, Explorer

PAGE = "labs/explorer.html"
STORED = """Object.entries(localStorage).filter(([key]) => key.includes(":sketch:"))
  .map(([, record]) => JSON.parse(record).points)"""
LINKS = ["", "?data=houses", "?data=houses&points=1,100;2,200", "?data=curve&lambda=0.25"]
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"
COVERED = """(controls) => controls.filter((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return onTop?.closest(".notice") && !control.closest(".notice");
}).map((control) => control.name)"""


class Learner(Explorer):
    """Acts at random, and remembers the last version of each set of points that they made."""

    def __init__(self, page, seed=0):
        super().__init__(page)
        self.random, self.made, self.home = random.Random(seed), set(), page.url.partition("?")[0]

    def points(self):
        return self.query().partition("points=")[2]

    def ready(self):
        self.page.wait_for_selector(".degree b:not(:empty)")
        self.page.evaluate(TWO_FRAMES)
        expect(self.page.locator(".plot-status span")).not_to_have_text("Loading")

    def press(self, name):
        self.control(name).dispatch_event("click", {"detail": 1})

    def edit(self, keys=None):
        if self.control("edit").get_attribute("aria-pressed") != "true":
            self.press("edit")
        for key in keys or self.random.choice([["a"], ["n", "ArrowUp"], ["a", "a", "Delete"]]):
            before = self.points()
            self.page.locator(".fit svg[role=application]").dispatch_event("keydown", {"key": key})
            self.made = self.made - {before} | {self.points()}

    def edit_and_reload_at_once(self):
        self.edit(["a", "a"])
        self.reload()

    def reload(self):
        before = self.query()
        self.page.reload()
        self.ready()
        assert self.query() == before

    def start(self):
        starts = self.page.locator(".challenge .button")
        starts.nth(self.random.choice([0, 4])).dispatch_event("click")

    def start_and_back(self):
        before = self.query()
        self.start()
        self.ready()
        if self.random.random() < 0.5:
            self.edit()
        self.page.go_back()
        self.ready()
        assert self.query() == before

    def switch(self):
        other = "curve" if "houses" in self.query() else "houses"
        self.control("data").select_option(other)

    def switch_reload_and_return(self):
        before = self.points()
        self.switch()
        self.reload()
        self.switch()
        assert self.points() == before or not before

    def open_link(self):
        self.page.goto(self.home + self.random.choice(LINKS))

    def open_kept(self):
        if (count := self.control("kept").locator("option").count()) > 1:
            self.control("kept").select_option(index=self.random.randrange(1, count))

    def put_away(self):
        self.press(self.random.choice(["reset", "sample", "clear"]))

    def undo(self):
        before, data = self.points(), self.query().partition("&")[0]
        self.press("undo")
        if self.points() and self.query().startswith(data):  # which may take back an edit
            self.made = self.made - {before} | {self.points()}


ACTIONS = [
    *[Learner.edit] * 3,
    *[Learner.put_away, Learner.undo] * 2,
    Learner.edit_and_reload_at_once,
    Learner.start,
    Learner.start_and_back,
    Learner.switch,
    Learner.switch_reload_and_return,
    Learner.open_link,
    Learner.open_kept,
]


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.long
def test_whatever_the_learner_does_all_that_they_made_can_be_opened_again(visit, seed):
    learner = Learner(visit(PAGE + "?data=houses", before=HOLD_PYTHON), seed)
    done = []
    for action in [Learner.edit, *learner.random.sample(ACTIONS * 2, 2 * len(ACTIONS))]:
        learner.ready()
        action(learner)
        done.append(action.__name__)
        assert learner.made - {""} <= set(learner.page.evaluate(STORED)), done

    learner.page.goto(learner.home)
    learner.ready()
    menu, opened = learner.control("kept"), set()
    for value in menu.locator("option").evaluate_all("all => all.slice(1).map((o) => o.value)"):
        menu.select_option(value)
        opened.add(learner.points())
    assert len(learner.made) > 2
    assert learner.made - {""} <= opened


def test_a_reload_that_overtakes_the_address_still_opens_the_last_edit(visit):
    learner = Learner(visit(PAGE + "?data=houses", before=HOLD_PYTHON))
    learner.ready()
    learner.edit(["a"])

    def slowly(route):
        time.sleep(0.6)  # so that the address is rewritten while the reload is under way
        route.continue_()

    learner.page.route("**/explorer.html*", slowly)
    with learner.page.expect_event("load"):
        learner.page.locator(".fit svg[role=application]").evaluate("""(svg) => {
          for (const key of "aaa") svg.dispatchEvent(new KeyboardEvent("keydown", { key }));
          location.reload();
        }""")
    learner.ready()
    assert len(learner.points().split(";")) == 9


def test_two_tabs_that_edit_the_same_points_keep_both_versions(visit):
    first = Learner(visit(PAGE + "?data=houses", before=HOLD_PYTHON))
    first.ready()
    first.edit(["a"])
    page = first.page.context.new_page()
    page.goto(first.home + first.query())
    second = Learner(page)
    second.ready()
    second.edit(["a"])
    first.page.wait_for_function(f"(points) => {STORED}.includes(points)", arg=second.points())
    first.edit(["ArrowUp"])
    assert set(first.page.evaluate(STORED)) == {first.points(), second.points()}


def test_reset_puts_points_away_and_only_delete_removes_them(visit):
    learner = Learner(visit(PAGE + "?data=houses", before=HOLD_PYTHON))
    learner.ready()
    learner.edit(["a"])
    mine = learner.points()
    for move in (lambda: learner.press("reset"), learner.switch, learner.switch):
        move()
        learner.ready()
    assert learner.points() == ""
    learner.control("kept").select_option(index=1)
    assert learner.points() == mine
    learner.control("forget").click()
    assert mine not in learner.page.evaluate(STORED)
    assert "Undo brings them back" in learner.text(".kept")
    learner.press("undo")
    assert mine in learner.page.evaluate(STORED)
    assert "Kept in this browser" in learner.text(".kept")


def test_with_storage_full_the_learner_is_told_and_the_address_holds_the_points(visit):
    learner = Learner(visit(PAGE + "?data=houses", before=HOLD_PYTHON + FULL))
    learner.ready()
    learner.edit(["a"])
    assert "would not store" in learner.text(".kept")
    learner.page.wait_for_url("**/*points=*")
    learner.reload()


@pytest.mark.parametrize("width", [375, 1280])
def test_the_offer_to_save_a_copy_covers_no_control(visit, width):
    learner = Learner(visit(PAGE + "?data=houses", width=width, before=HOLD_PYTHON + FULL))
    learner.ready()
    learner.edit(["a"])
    expect(learner.page.get_by_role("button", name="Save a copy")).to_be_visible()
    controls = learner.page.locator(".explorer :is(button, input, select)")
    for top in (0, 300, 600):
        learner.page.evaluate("top => scrollTo({ top, behavior: 'instant' })", top)
        assert controls.evaluate_all(COVERED) == []
