"""The cells to try, in a lesson's source."""

import ast
import re

import pytest

from regularization.site.exercise_source import global_names
from tests.harness import ROOT

CODE = re.compile(r"(\{\.try .*?)?^```\{python\}\n(.*?)^```|`\{python\} (.*?)`", re.M | re.S)


def disturbed(text):
    """The names that the lesson reads while they hold a value from a cell to try."""
    from_cells, found = set(), set()
    for opening, cell, inline in CODE.findall(text):
        code = cell or f"({inline})"
        reads, sets = global_names(code)
        if opening:
            aliases = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.alias))
            from_cells |= sets - {alias.asname or alias.name for alias in aliases}
        else:
            found |= reads & from_cells
            from_cells -= sets
    return found


@pytest.mark.parametrize("path", sorted(ROOT.glob("lessons/*.qmd")), ids=lambda path: path.stem)
def test_no_result_in_a_lesson_depends_on_a_cell_to_try(path):
    assert disturbed(path.read_text(encoding="utf-8")) == set()


def test_a_disturbed_name_is_noticed():
    cell = "::: {.try #try-it}\nWords.\n\n```{python}\nimport math\nw = b = 1\n```\n:::\n"
    assert disturbed(cell + "```{python}\nb = 2\n```\n`{python} math.e + w + b`") == {"w"}


@pytest.mark.slow
def test_a_cell_that_hides_its_code_stops_the_build(quarto, tmp_path):
    header = f"---\nfilters: ['{ROOT / 'assets/filters/try.lua'}']\n---\n\n"
    ran = "::: {.cell}\n::: {.cell-output-stdout}\n```\n1\n```\n:::\n:::\n"
    page = f"{header}::: {{.try #try-it}}\nWords.\n\n{ran}:::\n"
    (tmp_path / "page.qmd").write_text(page, encoding="utf-8")
    code, output = quarto(tmp_path, "render", "page.qmd")
    assert code != 0
    assert "#try-it must start its code with #| echo: true" in output
