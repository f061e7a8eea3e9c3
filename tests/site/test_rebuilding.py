import os

import pytest

from regularization.site.standalone import unpack

HEADER = "---\ntitle: Trial\ndescription: A page of one cell.\n---\n\n"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    unpack(folder)
    return folder


@pytest.fixture
def render(project, quarto):
    def run(body):
        (project / "lessons/lasso.qmd").write_text(HEADER + body)
        env = {**os.environ, "PYTHONPATH": str(project / "code")}
        return quarto(project, "render", "lessons/lasso.qmd", env=env)

    return run


def test_a_failing_cell_fails_the_build_and_names_its_page(render):
    code, output = render("```{python}\n1 / 0\n```\n")
    assert code != 0
    assert "ZeroDivisionError" in output
    assert "lasso" in output


def test_a_bad_formula_fails_the_build_and_names_its_page(render):
    code, output = render("$\\lamda$\n")
    assert code != 0
    assert "lessons/lasso.qmd has a formula that cannot be set" in output


def test_a_change_to_the_package_alone_changes_the_page(project, render):
    for value in ("first", "changed"):
        (project / "code/regularization/trial.py").write_text(f"VALUE = '{value}'")
        assert render("```{python}\nfrom regularization.trial import VALUE\nVALUE\n```\n")[0] == 0
        assert f"'{value}'" in (project / "_site/lessons/lasso.html").read_text()
