"""One stylesheet for every page, one for each page that needs more, and the fonts."""

import json
import re
import shutil
from pathlib import Path

from ...figures.palette import FIGURE_RULES, THEMED
from ..deno import run_deno

NOTICE = "/*! Third-party licences: ../js/licences.txt */"
TEXT_FONTS = ("latin-wght-normal", "latin-wght-italic", "greek-wght-normal")

OLDER_FONT_FORMAT = re.compile(r',url\([^)]*\) format\("(?:woff|truetype)"\)')
SIZE_CHANGE = re.compile(
    r"\.katex \.fontsize-ensurer[^,]*,\.katex \.katex-sizing"
    r"\.reset-size(?P<outer>\d+)\.size(?P<inner>\d+)\{font-size:(?P<ratio>[\d.]+)em\}"
)
NORMAL_SIZE = "6"  # of KaTeX's eleven


def build(root: Path, folder: Path) -> None:
    katex = root / "node_modules/katex/dist"
    parts = sorted((root / "assets/css/site").glob("*.css"))
    formulas = _shortened(_read(katex / "katex.min.css"))
    colours = "".join(f"--{name}:light-dark({a},{b});" for name, (a, b) in THEMED.items())
    sheets = {path.name: _read(path) for path in (root / "assets/css").glob("*.css")}
    sheets["site.css"] = "\n".join(
        [NOTICE, f":root{{{colours}}}", FIGURE_RULES, formulas, *map(_read, parts)]
    )
    lower = ["run", "--quiet", "--allow-read", "assets/lower-css.js"]
    for name, css in json.loads(run_deno(root, *lower, stdin=json.dumps(sheets))).items():
        (folder / name).write_text(css, encoding="utf-8")

    text = root / "node_modules/@fontsource-variable/source-sans-3/files"
    fonts = [text / f"source-sans-3-{name}.woff2" for name in TEXT_FONTS]
    (folder / "fonts").mkdir()
    for font in [*fonts, *katex.glob("fonts/*.woff2")]:
        shutil.copy(font, folder / "fonts")


def _shortened(katex_css: str) -> str:
    """KaTeX's stylesheet, with the same effect in fewer bytes.

    It names each font in formats that the site does not ship, and has a rule for every pair of
    sizes, where one division will do.
    """
    rules = [".katex .katex-sizing{font-size:calc(1em * var(--inner-size) / var(--outer-size))}"]
    for outer, inner, ratio in SIZE_CHANGE.findall(katex_css):
        if outer == NORMAL_SIZE:
            rules.append(f".katex .reset-size{inner}{{--outer-size:{ratio}}}")
            rules.append(f".katex .size{inner}{{--inner-size:{ratio}}}")
    return OLDER_FONT_FORMAT.sub("", SIZE_CHANGE.sub("", katex_css)) + "".join(rules)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
