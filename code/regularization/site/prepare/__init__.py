"""Before Quarto renders: make the files in static/ and downloads/, which are never committed."""

import hashlib
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

STAMP = ".inputs"


@dataclass(frozen=True)
class Step:
    """The `build` function of `module` fills `output`, from the files that match `inputs`."""

    output: str
    module: str
    inputs: tuple[str, ...]

    def load(self) -> ModuleType:
        """Imported on demand, so that a step that is skipped costs nothing."""
        return import_module(f".{self.module}", __name__)

    def build(self, root: Path, folder: Path) -> None:
        self.load().build(root, folder)


# Every step depends on these, except for the lessons' own code, which no step imports.
ALWAYS = ("code/**/*.py", "data/*", "constraints.txt", "deno.json", "deno.lock")
LESSON_CODE = ("code/regularization/lessons/**/*.py",)

# The first installs the JavaScript packages, and then the others run side by side.
STEPS = [
    Step("static/js", "scripts", ("assets/js/**/*", "assets/bundle.js")),
    Step(
        "static/css",
        "styles",
        ("assets/css/**/*", "assets/lower-css.js", "assets/js/site/browsers.js"),
    ),
    Step("static/python", "python", ("assets/python-licences.txt", "assets/bytecode.js")),
    Step("static/explorer", "explorer", ()),
    Step("static/exercises", "exercises", ("labs/*.ipynb",)),
    Step("downloads", "downloads", ("labs/*.ipynb", "pyproject.toml", *LESSON_CODE)),
]


def prepare(root: Path, everything: bool) -> None:
    """Run each step. Short of `everything`, skip those whose inputs are byte for byte the same."""
    shared = _fingerprint(root, _files(root, ALWAYS) - _files(root, LESSON_CODE))
    due = {}
    for step in STEPS:
        stamp = root / step.output / STAMP
        fingerprint = shared + _fingerprint(root, _files(root, step.inputs))
        if everything or not stamp.exists() or stamp.read_text() != fingerprint:
            due[step] = fingerprint

    def make(step: Step) -> None:
        print(f"Making {step.output}/", flush=True)
        folder = root / step.output
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        step.build(root, folder)
        (folder / STAMP).write_text(due[step])

    for step in due:  # here, since two threads that import one package can deadlock
        step.load()
    if STEPS[0] in due:
        make(STEPS[0])
    with ThreadPoolExecutor() as pool:
        list(pool.map(make, [step for step in STEPS[1:] if step in due]))


def _files(root: Path, patterns: tuple[str, ...]) -> set[Path]:
    return {path for pattern in patterns for path in root.glob(pattern) if path.is_file()}


def _fingerprint(root: Path, files: set[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.relative_to(root).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()
