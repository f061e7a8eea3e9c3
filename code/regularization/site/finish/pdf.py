"""One PDF of the lessons, set by Quarto's Typst from the Markdown that this build just ran."""

import json
import os
import re
import shutil
import tempfile
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

import yaml

from ..errors import SiteError, run
from ..outline import Page, Part, lessons, split_header

PDF_NAME = "regularization.pdf"
NEW_PAGE = "\n```{=typst}\n#pagebreak(weak: true)\n```\n"
# Half of a lesson's bytes. Pandoc would drop them, but only after all of Quarto's filters.
RAW_HTML = re.compile(r"^```\{=html\}\n.*?^```\n", re.M | re.S)


def build_pdf(root: Path, outline: list[Page], target: Path) -> None:
    print(f"Making {PDF_NAME}", flush=True)
    quarto = shutil.which("quarto", path=os.environ.get("QUARTO_BIN_PATH"))
    if quarto is None:
        raise SiteError("The PDF needs the quarto command, which was not found.")
    with tempfile.TemporaryDirectory() as scratch:  # outside the project, whose hooks would rerun
        folder = Path(scratch)
        shutil.copytree(root / "assets/print", folder, dirs_exist_ok=True)
        shutil.copytree(root / "assets/filters", folder, dirs_exist_ok=True)
        with (folder / "book.qmd").open("a", encoding="utf-8") as book:
            for part, pages in groupby(lessons(outline), key=lambda page: page.part):
                chapters = [_chapter(root, page) for page in pages]
                book.write(_opening(part) + NEW_PAGE.join(chapters))
        env = {k: v for k, v in os.environ.items() if not k.startswith("QUARTO_PROJECT")}
        run(
            [quarto, "render", "book.qmd", "--metadata", f"font-paths:{_fonts()}"],
            "The PDF could not be set. The lines above give the cause.",
            cwd=folder,
            env=env,
        )
        shutil.copyfile(folder / "book.pdf", target)


def _opening(part: Part | None) -> str:
    heading, about = (part.heading, part.description) if part else ("Look it up", "")
    words = ", ".join(json.dumps(text, ensure_ascii=False) for text in (heading, about))
    return f"\n```{{=typst}}\n#part({words})\n```\n"


def _chapter(root: Path, page: Page) -> str:
    text = (root / f"{page.url}.md").read_text(encoding="utf-8")  # Quarto's keep-md
    header, body = split_header(RAW_HTML.sub("", text))
    about = yaml.safe_load(header)
    facts = "".join(
        f"**{label}:** {about[key]}\n\n"
        for key, label in [("needs", "You need"), ("gives", "You will learn")]
        if key in about
    )
    return (
        f"\n\n:::::::::: {{.chapter name={page.source.stem}}}\n\n"
        f"# {page.title} {{#{page.source.stem}}}\n\n"
        f"::: {{.lesson-facts}}\n*{page.description}*\n\n{facts}:::\n\n{body}\n\n::::::::::\n"
    )


def _fonts() -> Path:
    """Matplotlib's own fonts, with which the figures' text was laid out."""
    spec = find_spec("matplotlib")
    assert spec is not None
    return Path(spec.origin or "").parent / "mpl-data/fonts/ttf"
