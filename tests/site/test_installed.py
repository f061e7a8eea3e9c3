"""The course as a user gets it with a plain `pip install`. These tests download packages."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
import yaml

from regularization.site.labs import learner_files
from regularization.site.outline import read_settings
from tests.harness import ROOT

# `make site` has rendered every page from the wheel's list of files. These few show that the
# installed command does the same, with one page of each sort.
LESSON = "lessons/lasso.qmd"
FEW = ["index.qmd", LESSON, "labs/building-blocks.ipynb", "labs/setup.qmd", "review.qmd", "404.qmd"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def files(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="module")
def wheel(site):
    (path,) = site.glob("downloads/*.whl")
    return path


def test_a_git_url_installs_the_same_files_as_the_served_wheel(wheel, tmp_path):
    repository = tmp_path / "repository"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        (repository / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, repository / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *step, cwd=repository)
    options = ["--no-deps", "--no-compile", "--no-build-isolation", "--target", tmp_path / "git"]
    run(sys.executable, "-m", "pip", "install", *options, f"git+{repository.as_uri()}")
    zipfile.ZipFile(wheel).extractall(tmp_path / "wheel")
    assert files(tmp_path / "git/regularization") == files(tmp_path / "wheel/regularization")


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """A new environment with the wheel and none of its extras."""
    home = tmp_path_factory.mktemp("env")
    run(sys.executable, "-m", "venv", "--without-pip", home)
    pip = [sys.executable, "-m", "pip", "--python", home]
    run(*pip, "install", "--no-compile", wheel, env=os.environ | {"PYTHONPATH": ""})
    return home


def command(installed, *arguments, cwd):
    program = installed / ("Scripts" if os.name == "nt" else "bin") / "regularization"
    return run(program, *arguments, cwd=cwd, env=os.environ | {"PYTHONPATH": ""})


def test_the_installed_command_copies_the_notebooks_that_the_site_serves(site, installed, tmp_path):
    (tmp_path / "my labs").mkdir()
    tried = ("lesson-regularized-cost.ipynb", "lesson-lasso.ipynb")  # each runs its lesson
    mine = [name for name in learner_files() if name.startswith("lesson-") and name not in tried]
    for name in mine:
        (tmp_path / "my labs" / name).write_text("{}")
    said = command(installed, "labs", "my labs", cwd=tmp_path)

    served = {k: v for k, v in files(site / "downloads").items() if k.endswith(".ipynb")}
    assert "skipped lesson-lasso.ipynb (it needs sklearn" in said
    del served["lesson-lasso.ipynb"]
    assert files(tmp_path / "my labs") == served | dict.fromkeys(mine, b"{}")


@pytest.mark.long
def test_the_installed_command_builds_the_site_with_tools_of_its_own(site, installed, tmp_path):
    (course,) = installed.glob("**/site-packages/regularization/course")
    settings = read_settings(course)
    whole = {path: path.read_bytes() for path in (course / "_quarto.yml", course / LESSON)}
    settings["project"]["render"] = FEW
    settings["course"]["parts"] = [settings["course"]["parts"][0] | {"first": LESSON}]
    (course / "_quarto.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    with (course / LESSON).open("a", encoding="utf-8") as lesson:
        lesson.write(f"\n```{{python}}\n{every_pages_imports()}\n```\n")
    (tmp_path / "my site").mkdir()
    (tmp_path / "my site/notes.txt").write_text("mine")
    try:
        command(installed, "site", "my site", cwd=tmp_path)
    finally:
        for path, content in whole.items():
            path.write_bytes(content)

    built = files(tmp_path / "my site")
    left_out = set(read_settings(ROOT)["project"]["render"]) - set(FEW)  # a link copies its source
    assert built.keys() - files(site).keys() - left_out == {
        "notes.txt",
        ".regularization-site.json",
    }
    assert files(tmp_path / "my site/static").keys() == files(site / "static").keys()
    assert built["notes.txt"] == b"mine"
    assert b"Drop the square" in built["lessons/lasso.html"]
    assert built["regularization.pdf"].startswith(b"%PDF")


def every_pages_imports():
    """Code that fails if the command's tools lack a package that any page's cells import."""
    text = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("l*/*.qmd"))
    cells = "".join(re.findall(r"^```\{python\}\n(.*?)^```", text, flags=re.M | re.S))
    lines = re.findall(r"^(?:from \S+ )?import (?:\([^)]*\)|.*)", cells, flags=re.M)
    return f"_ = [exec(line, {{}}) for line in {sorted(set(lines))!r}]"
