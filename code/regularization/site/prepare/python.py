"""Python for the browser: Pyodide, NumPy and the package. docs/browser-python.md has more."""

import hashlib
import io
import json
import sys
import tempfile
from collections.abc import Iterable
from modulefinder import ModuleFinder
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from platformdirs import user_cache_path

from ..errors import SiteError, run

NUMPY_VERSION = "2.6.0"
NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
CALLED_BY_PAGES = ("exercises", "explorer")


def build(root: Path, folder: Path) -> None:
    pyodide = root / "node_modules/pyodide"
    info = json.loads((pyodide / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]
    files = {name: (pyodide / name).read_bytes() for name in PYODIDE_FILES}
    files["numpy.zip"] = numpy_archive(info, user_cache_path("regularization"))
    files["regularization.zip"] = package_archive(root)

    # A file's address changes with its content, so that no cache can serve an old one.
    listed = []
    for name, content in files.items():
        path = f"{hashlib.sha256(content).hexdigest()[:10]}-{name}"
        (folder / path).write_bytes(content)
        listed.append({"name": name, "path": path, "bytes": len(content)})
    manifest = json.dumps({"info": info, "files": listed})
    (folder / "manifest.json").write_text(manifest, encoding="utf-8")

    with ZipFile(io.BytesIO(files["numpy.zip"])) as numpy:
        notices = [
            f"NumPy: {name}\n\n".encode() + numpy.read(name)
            for name in numpy.namelist()
            if ".dist-info/licenses/" in name
        ]
    notices.insert(0, (root / "assets/python-licences.txt").read_bytes())
    (folder / "licences.txt").write_bytes((b"\n\n" + b"=" * 78 + b"\n").join(notices))


def package_archive(root: Path) -> bytes:
    """The modules that pages call and those they import, with the data where a wheel has it."""
    code = root / "code"
    # The tables need pandas, and are imported only for their types or on demand.
    finder = ModuleFinder([str(code)], excludes=["regularization.tables"])
    for name in CALLED_BY_PAGES:
        finder.import_hook(f"regularization.{name}", fromlist=["*"])
    paths = [
        path
        for path in code.rglob("*.py")
        if ".".join(path.relative_to(code).with_suffix("").parts).removesuffix(".__init__")
        in finder.modules
    ]
    modules = [(path.relative_to(code).as_posix(), path) for path in paths]
    data = [(f"regularization/course/data/{path.name}", path) for path in root.glob("data/*.csv")]
    return _zip((name, path.read_bytes()) for name, path in sorted(modules + data))


def numpy_archive(info: dict[str, str], cache: Path) -> bytes:
    """NumPy's wheel for this Pyodide, less its tests and type stubs. It is downloaded once."""
    kept = cache / f"numpy-{info['abi_version']}-{NUMPY_SHA256[:12]}.zip"
    if not kept.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            slim = Path(scratch, kept.name)
            with ZipFile(_download_numpy(info, Path(scratch))) as wheel:
                names = [name for name in wheel.namelist() if not name.endswith(("/", ".pyi"))]
                slim.write_bytes(_zip((n, wheel.read(n)) for n in names if "/tests/" not in n))
            slim.replace(kept)  # whole or not at all, even if two builds run at once
    return kept.read_bytes()


def _download_numpy(info: dict[str, str], folder: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    target = [
        f"--platform=pyemscripten_{info['abi_version']}_{info['arch']}",
        f"--python-version={info['python']}",
    ]
    run(
        [*pip, *target, f"--dest={folder}", f"numpy=={NUMPY_VERSION}"],
        "pip could not download NumPy for the browser. Check your connection and run this again.",
    )
    (wheel,) = folder.glob("*.whl")
    found = hashlib.sha256(wheel.read_bytes()).hexdigest()
    if found != NUMPY_SHA256:
        raise SiteError(f"{wheel.name} has the SHA-256 {found}, which is not the pinned one.")
    return wheel


def _zip(files: Iterable[tuple[str, bytes]]) -> bytes:
    """An archive without dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files:
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return buffer.getvalue()
