"""Each lesson as a notebook."""

import json
import re

import nbformat
import pytest
from nbclient import NotebookClient
from selectolax.lexbor import LexborHTMLParser

from regularization.site.labs import lab_files, lesson_file
from regularization.site.notebooks.blocks import UnknownMarkupError
from regularization.site.notebooks.lesson import lesson_cells
from regularization.site.notebooks.links import notebook_name, relink
from regularization.site.notebooks.results import Replay, Runner
from regularization.site.outline import read_outline, taught
from tests.harness import ROOT
from tests.harness.sweeps import sweep

LESSONS = taught(read_outline(ROOT))
every_lesson = pytest.mark.parametrize(
    "page", sweep(LESSONS, quick=2), ids=lambda page: page.source.stem
)
HEADER = "---\ntitle: Trial\ndescription: Short.\nneeds: Nothing.\ngives: Little.\n---\n\n"


class NoRunner:
    def run(self, source):
        pass

    def markdown(self, expression):
        return "0"


def converted(body, kind="markdown"):
    cells = lesson_cells(HEADER + body, "", str, Runner())[1:]
    return [cell["source"] for cell in cells if cell["cell_type"] == kind]


def cell(code):
    return f"```{{python}}\n{code}\n```\n\n"


def words(notebook):
    return "\n\n".join("".join(c["source"]) for c in notebook if c["cell_type"] == "markdown")


@pytest.mark.slow
def test_every_link_in_every_notebook_leads_to_a_notebook_and_a_place_in_it():
    files = {notebook_name(page.source): lesson_file(page, NoRunner()) for page in LESSONS}
    texts = {k: words(json.loads(v)["cells"]) for k, v in [*files.items(), *lab_files()]}
    links = [
        (name, target or name, anchor)
        for name, text in texts.items()
        for target, anchor in re.findall(r"\]\((?!https?:)([\w./?=&-]*)#?([^\s()]*)\)", text)
    ]
    assert len(links) > 5 * len(LESSONS)
    assert [link for link in links if link[1] not in texts] == []
    cells = {name: json.loads(file)["cells"] for name, file in files.items()}
    for name, target, place in (link for link in links if link[2]):
        form, _, wanted = place.partition("=")
        (found,) = (cell for cell in cells[target] if cell["id"] == wanted)
        if name == target:  # Colab goes by the metadata, and Jupyter by the anchor
            assert (form, found["metadata"]["id"]) == ("scrollTo", wanted)
            assert f'<a id="{place}">' in found["source"]
        else:
            assert form == "cell-id"


@pytest.mark.parametrize(
    ("link", "alone", "online"),
    [
        ("b.qmd#part", "[x](lesson-b.ipynb#cell-id=part)", "lessons/b.html#part"),
        ("../labs/practice.qmd#f", "[x](starter.ipynb)", "labs/practice.html#f"),
        ("../labs/explorer.qmd?a=1", "x (on the course's site)", "labs/explorer.html?a=1"),
    ],
)
def test_a_link_goes_to_the_site_where_its_address_is_known(monkeypatch, link, alone, online):
    copies = {"lessons/b.qmd": "lesson-b.ipynb", "labs/practice.qmd#f": "starter.ipynb"}
    monkeypatch.delenv("SITE_URL", raising=False)
    assert relink(f"[x]({link})", "lessons/a.qmd", copies) == alone
    monkeypatch.setenv("SITE_URL", "https://example.org/course/")
    assert (
        relink(f"[x]({link})", "lessons/a.qmd", copies)
        == f"[x](https://example.org/course/{online})"
    )


def test_an_inline_result_has_the_value_that_it_had_at_its_place():
    body = f"{cell('x = 2')}Now `{{python}} x`.\n\n{cell('x = 3')}Then $y_{{`{{python}} x`}}$."
    assert converted(body) == ["Now 2.", "Then $y_{3}$."]


def test_a_replay_gives_each_result_as_it_was_at_its_place(tmp_path):
    def prose(shown):
        results = [{"expression": "x", "result": {"data": {"text/plain": shown}}}]
        return nbformat.v4.new_markdown_cell(metadata={"user_expressions": results})

    code = nbformat.v4.new_code_cell
    ran = [code("x = 2"), prose("2"), code("#| echo: true\nx = 'a_b'"), prose("'a_b'")]
    nbformat.write(nbformat.v4.new_notebook(cells=ran), tmp_path / "ran.ipynb")
    body = cell("x = 2") + "Now `{python} x`.\n\n" + cell("x = 'a_b'") + "Then `{python} x`."
    cells = lesson_cells(HEADER + body, "", str, Replay(tmp_path / "ran.ipynb"))
    assert cells == lesson_cells(HEADER + body, "", str, Runner())
    assert cells[-1]["source"] == r"Then a\_b."


def test_each_option_folds_away_its_own_feedback():
    options = "- [ ] No\n\n  Bad.\n\n- [x] Yes\n\n  Good.\n"
    prompt, *folds = converted(f"::: {{.question #q-a}}\nIs it?\n\n{options}:::\n")[0].split("<det")
    assert "**Question 1.** Is it?\n\n- **(a)** No\n- **(b)** Yes" in prompt
    assert re.findall(r"\((.)\)</summary>\s+(.*)", "".join(folds)) == [
        ("a", "**Not quite.** Bad."),
        ("b", "**Right.** Good."),
    ]


def test_of_a_block_for_the_page_only_its_exercise_is_kept():
    body = ':::: {.web-only}\nPress it.\n\n::: {.exercise name="f"}\n:::\n::::'
    assert converted(body) == ["**Exercise.** Write [`f`](../labs/practice.qmd#f) yourself."]


def test_a_plot_and_a_variable_of_one_name_both_survive():
    imports = (
        "from regularization.pages.authoring import show\n"
        "from regularization.lessons.regularized_cost import plots\n"
    )
    body = cell(f"{imports}two_degrees = panels = 7") + cell('show(plots.two_degrees(), alt="")')
    code, names = converted(body, "code"), {}
    exec("\n".join(code), names)
    assert "def plot_two_degrees()" in code[-1]
    assert (names["two_degrees"], names["panels"], len(names["plot_two_degrees"]())) == (7, 7, 2)


@pytest.mark.parametrize(
    "body",
    [
        "::: {.callout-tip}\nWords.\n:::",
        "::: {.key}\nNo end.",
        "```{=html}\n<b>Raw</b>\n```",
        "Some [words]{.shiny}.",
        "See @fig-missing.",
        "As in [@hoerl1970].",
        "{{< video a.mp4 >}}",
        cell("from regularization.pages.explorer_markup import markup\nmarkup('curve')"),
    ],
)
def test_markup_with_no_form_in_a_notebook_is_refused(body):
    with pytest.raises(UnknownMarkupError):
        converted(body)


@every_lesson
def test_running_the_lesson_again_gives_the_notebook_that_the_build_made(site, page):
    assert lesson_file(page) == (site / "downloads" / notebook_name(page.source)).read_bytes()


@every_lesson
def test_the_offered_notebook_runs_alone_and_matches_its_page(site, page, tmp_path):
    tree = LexborHTMLParser((site / page.url).read_text(encoding="utf-8"))
    offered = tree.css_first(".lesson-facts a[download]").attributes["href"]
    notebook = nbformat.read(site / "lessons" / offered, as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, timeout=600).execute(cwd=tmp_path)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    drawn = [cell for cell in notebook.cells if "<img " in str(cell.get("outputs"))]
    for left_out in tree.css(".web-only"):
        left_out.decompose()
    assert len(drawn) == len(tree.css(".panels"))
    assert sum("def " in cell.source for cell in drawn) >= 3
    assert list(tmp_path.iterdir()) == []

    text = words(notebook.cells)
    asked = {question.id for question in tree.css(".question, .problem")}
    assert asked <= {cell.id for cell in notebook.cells}
    captions = " ".join(caption.text() for caption in tree.css("figcaption"))
    assert set(re.findall(r"\d\.\d+", captions)) <= set(re.findall(r"\d\.\d+", text))
