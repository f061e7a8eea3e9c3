"""The problems to derive, on paper: one sheet of questions, and one with their solutions."""

from pathlib import Path

from . import names
from .tools import Tools

SOURCE = "labs/derivations.qmd"


def write_sheets(root: Path, tools: Tools, site: Path) -> None:
    markdown = (root / SOURCE).read_text(encoding="utf-8")
    for sheet, name in [("questions", names.QUESTION_SHEET), ("solutions", names.SOLUTION_SHEET)]:
        options = [
            f"--metadata=sheet:{sheet}",
            f"--lua-filter={root / 'assets/filters/derivations.lua'}",
            f"--template={root / 'assets/print/sheet.typ'}",
            "--wrap=none",
        ]
        typst = tools.convert(markdown, "typst", *options).decode()
        (site / name).write_bytes(tools.compile_pdf(typst))
