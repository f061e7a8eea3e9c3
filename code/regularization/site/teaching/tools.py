"""The Pandoc and the Typst that come with Quarto. Each call takes a batch."""

import os
import platform
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import matplotlib as mpl

from ..errors import run

FONTS = Path(mpl.get_data_path()) / "fonts/ttf"  # with which the figures' text was laid out
PIXELS_PER_POINT = 3  # a row of three panels then fills the width of a 1080p projector
COMPILE = ("typst", "compile", "--ignore-system-fonts", f"--font-path={FONTS}", "in")
# Quarto names a folder of programs after the processor, which systems spell in several ways.
PROCESSORS = {"amd64": "x86_64", "arm64": "aarch64"}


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
            run([*self._command(tool), *arguments], advice, cwd=folder)
            return [path.read_bytes() for path in sorted(folder.glob("out*"))]

    def _command(self, tool: str) -> list[str | Path]:
        """The program itself if it can be found, since a start through Quarto takes far longer."""
        program = shutil.which(tool, path=self._search_path)
        return [program] if program else [self.quarto, tool]

    @cached_property
    def _search_path(self) -> str:
        """Where Quarto's builds keep their tools, within the bin folder that it names first."""
        paths = subprocess.run([self.quarto, "--paths"], capture_output=True, check=False).stdout
        if not paths:
            return ""
        folder, processor = Path(os.fsdecode(paths.splitlines()[0])), platform.machine().lower()
        places = [folder / "tools" / PROCESSORS.get(processor, processor), folder / "tools", folder]
        return os.pathsep.join(map(str, places))
