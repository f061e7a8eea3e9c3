"""Rendering one page, in a copy of the course that holds a lesson fresh from the skeleton."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from regularization.site import prepare
from regularization.site.new_lesson import new_lesson
from regularization.site.standalone import unpack
from tests.harness import ROOT

HEADER = "---\ntitle: Trial\ndescription: A page of one cell.\n---\n\n"
RENDER_A_SHARE = """
import sys, threading, pathlib
from regularization.site import build
pages = [page for page in build.read_outline(build.COURSE) if page.source.stem == "lasso"]
build._render(build.find_or_install(), threading.Event(), pathlib.Path(sys.argv[1]), pages)
"""


@pytest.fixture(scope="module")
def project(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    unpack(folder)
    for step in prepare.STEPS:
        shutil.copytree(site / step.output, folder / step.output)
    new_lesson(folder, "a-trial", "lasso")
    return folder


@pytest.fixture
def env(project):
    return {**os.environ, "PYTHONPATH": str(project / "code")}


def test_a_failing_cell_fails_the_build_and_names_its_page(project, env, tmp_path):
    (project / "lessons/lasso.qmd").write_text(HEADER + "```{python}\n1 / 0\n```\n")
    command = [sys.executable, "-c", RENDER_A_SHARE, tmp_path]
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode != 0
    assert "ZeroDivisionError" in done.stderr
    assert "Executing 'lasso" in done.stderr


def test_a_bad_formula_fails_the_build_and_names_its_page(project, env, quarto):
    (project / "lessons/lasso.qmd").write_text(HEADER + "$\\lamda$\n")
    code, output = quarto(project, "render", "lessons/lasso.qmd", env=env)
    (project / "_site/lessons/lasso.html").unlink()
    assert code != 0
    assert "lessons/lasso.qmd has a formula that cannot be set" in output


@pytest.mark.long
def test_an_edit_brings_no_warning_and_its_kernel_starts_light(project, env, quarto):
    cell = 'import gc, sys\nprint("debugpy" in sys.modules, gc.get_threshold()[0] > 10_000)'
    (project / "lessons/lasso.qmd").write_text(f"{HEADER}```{{python}}\n{cell}\n```\n")
    for _ in range(2):  # the second render finds the first one's search index
        code, output = quarto(project, "render", "lessons/lasso.qmd", env=env)
        assert code == 0, output
        assert "WARN:" not in output
    assert "False True" in (project / "_site/lessons/lasso.html").read_text(encoding="utf-8")
    assert not (project / "_site/search.json").exists()


@pytest.mark.long
def test_the_skeleton_renders_and_a_change_to_its_code_alone_changes_the_page(project, env, quarto):
    def first_size():
        code, output = quarto(project, "render", "lessons/a-trial.qmd", env=env)
        assert code == 0, output
        page = (project / "_site/lessons/a-trial.html").read_text(encoding="utf-8")
        return int(re.search(r"falls from\s+(\d+)", page)[1])

    before = first_size()
    with (project / "code/regularization/lessons/a_trial/experiment.py").open("a") as experiment:
        experiment.write("LAMBDAS = 100 * LAMBDAS\n")
    assert first_size() < before


def test_the_skeletons_claim_holds_and_its_code_is_tidy(project, env):
    files = ["tests/claims/test_a_trial.py", "code/regularization/lessons/a_trial"]
    for command in (["pytest", "-o", "addopts=", files[0]], ["ruff", "check", *files]):
        subprocess.run([sys.executable, "-m", *command], cwd=project, env=env, check=True)


def test_a_step_runs_again_exactly_when_something_that_it_reads_has_changed(tmp_path, monkeypatch):
    made = []
    monkeypatch.setattr(prepare.Step, "load", lambda step: None)
    monkeypatch.setattr(prepare.Step, "build", lambda step, *_: made.append(step.output))

    def after_changing(name):
        made.clear()
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("changed")
        prepare.prepare(tmp_path, everything=False)
        return set(made)

    every = {step.output for step in prepare.STEPS}
    assert after_changing("deno.lock") == every
    assert after_changing("lessons/lasso.qmd") == set()
    assert after_changing("assets/css/new.css") == {"static/css"}
    assert after_changing("code/regularization/lessons/lasso/plots.py") == {"downloads"}
    assert after_changing("code/regularization/core/linear.py") == every


def test_no_step_imports_a_lessons_code():
    script = (
        "import sys; from regularization.site.prepare import STEPS; [s.load() for s in STEPS];"
        "sys.exit('regularization.lessons' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
