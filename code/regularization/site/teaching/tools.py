"""The Pandoc and the Typst that come with Quarto. Each start is slow, so calls take batches."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import matplotlib as mpl

from ..errors import run

FONTS = Path(mpl.get_data_path()) / "fonts/ttf"  # with which the figures' text was laid out
PIXELS_PER_POINT = 3  # a row of three panels then fills the width of a 1080p projector
COMPILE = ("typst", "compile", "--ignore-system-fonts", f"--font-path={FONTS}", "in")


@dataclass(frozen=True)
class Tools:
    quarto: Path

    def convert(self, markdown: str, to: str, *options: str) -> bytes:
        pandoc = ["pandoc", "in", "--from=markdown", f"--to={to}", "--fail-if-warnings"]
        return self._outputs(markdown, *pandoc, *options, "--output=out")[0]

    def compile_pdf(self, typst: str) -> bytes:
        return self._outputs(typst, *COMPILE, "out.pdf")[0]

    def rasterize(self, pages: Sequence[str], ground: str | None = None) -> list[bytes]:
        """A PNG of each piece of Typst, at its natural size, on this colour or else clear."""
        if not pages:
            return []
        fill = f'rgb("{ground}")' if ground else "none"
        setup = f"#set page(width: auto, height: auto, margin: 0pt, fill: {fill})\n"
        typst = setup + "\n#pagebreak()\n".join(pages)
        return self._outputs(typst, *COMPILE, "out{0p}.png", f"--ppi={72 * PIXELS_PER_POINT}")

    def _outputs(self, source: str, tool: str, *arguments: str) -> list[bytes]:
        """Run a tool on a file named "in", and read each file whose name starts with "out"."""
        advice = f"The files for teachers were not made, since {tool} failed for the reason above."
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (folder / "in").write_text(source, encoding="utf-8")
            run([self.quarto, tool, *arguments], advice, cwd=folder)
            return [path.read_bytes() for path in sorted(folder.glob("out*"))]
