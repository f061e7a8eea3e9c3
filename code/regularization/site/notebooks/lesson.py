"""Turn a lesson's page into the cells of a notebook."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import yaml

from ..exercise_source import Cell
from ..outline import split_header
from .blocks import Block, Code, Div, UnknownMarkupError, parse
from .code import Namespace
from .links import cell_id, place_within
from .prose import anchor, anchor_of, folded, to_jupyter, with_folded_feedback
from .results import Results

WELCOME = """\
**To begin, run all the cells** (in JupyterLab: Run → Run All Cells). Each figure's code is above \
it, so change a line and run that cell again. To read any other function, type its name and `??` \
in a new cell. The numbers in the text are those of the code as it came."""

INLINE = re.compile(r"`\{python\}\s([^`]+)`")
WRITES_PROSE = re.compile(r"(source|readings|problem)\(")  # a cell that becomes text


@dataclass(frozen=True)
class ReadersCode:
    """A cell to try. It stands alone, so it stays as it is written."""

    source: str


def lesson_cells(
    page: str, closing: str, links: Callable[[str], str], results: Results
) -> list[Cell]:
    """`page` is the text of the .qmd, `closing` goes after it, and `links` mends links."""
    header, body = split_header(page)
    about, reader = yaml.safe_load(header), _Reader(results)
    opening = (
        f"# {about['title']}\n\n*{about['description']}*\n\n**You need:** {about['needs']}\n\n"
        f"**You will learn:** {about['gives']}\n\n{WELCOME}"
    )
    pieces = [*reader.read(parse(body)), closing]
    markdown: Callable[[str], str] = partial(to_jupyter, figures=reader.figures, relink=links)
    names = Namespace(piece.source for piece in pieces if not isinstance(piece, str))
    cells = []
    for piece in pieces:
        if isinstance(piece, str):
            for section in re.split(r"^(?=##+ )", piece, flags=re.M):
                cells.append(("markdown", markdown(section), anchor_of(section)))
        else:
            own = isinstance(piece, ReadersCode)
            cells.append(("code", piece.source if own else names.cell(piece.source), ""))
    cells = [("markdown", markdown(opening), ""), ("code", names.import_lines(), ""), *cells]
    by_id: dict[str, Cell] = {}
    prose = "".join(text for kind, text, _ in cells if kind == "markdown")
    for number, (kind, text, place) in enumerate(cell for cell in cells if cell[1]):
        name = cell_id(place) if place and cell_id(place) not in by_id else f"cell-{number}"
        target = f'<a id="{place_within(name)}"></a>\n\n'
        is_linked = f"(#{place_within(name)})" in prose
        by_id[name] = _cell(name, kind, target + text if is_linked else text)
    return list(by_id.values())


class _Reader:
    """Flattens a page's blocks, in order, into Markdown and code."""

    def __init__(self, results: Results) -> None:
        self.results = results
        self.figures: list[str] = []
        self.counts: Counter[str] = Counter()

    def read(self, blocks: list[Block]) -> Iterator[str | Code | ReadersCode]:
        for block in blocks:
            if isinstance(block, Div):
                yield from self._div(block)
            elif isinstance(block, str):
                if text := block.strip():
                    yield INLINE.sub(lambda value: self.results.markdown(value[1]), text)
            elif WRITES_PROSE.match(block.source):
                yield from self.read(parse(self.results.markdown(block.source)))
            else:
                self.results.run(block.source)
                yield block

    def _div(self, div: Div) -> Iterator[str | Code | ReadersCode]:
        match div.kind:
            case "key" | "aside-box":
                yield from self.read(div.children)
            case "fig":
                self.figures.append(div.id)
                *drawing, caption = self.read(div.children)
                yield from drawing
                yield f"{anchor(div.id)}**Figure {len(self.figures)}.** {caption}"
            case "question" | "problem":
                yield from self._question(div)
            case "try":
                *words, cell = (block for block in div.children if str(block).strip())
                if not isinstance(cell, Code):
                    raise UnknownMarkupError(f"#{div.id} with no cell at its end")
                yield f"{anchor(div.id)}**Try it.** {self._words(words)}"
                yield ReadersCode(cell.source)
            case "exercise":
                name = "".join(re.findall(r'name="?(\w+)', div.attributes))
                yield f"**Exercise.** Write [`{name}`](../labs/practice.qmd#{name}) yourself."
            case "web-only":  # its words are about the page, but an exercise can be done anywhere
                divs = [block for block in div.children if isinstance(block, Div)]
                yield from self.read([block for block in divs if block.kind == "exercise"])
            case kind if kind != "typst-block":
                raise UnknownMarkupError(f"::: {{{div.attributes}}}")

    def _question(self, div: Div) -> Iterator[str | Code | ReadersCode]:
        self.counts[div.kind] += 1
        inner = {block.kind: block for block in div.children if isinstance(block, Div)}
        aside = [inner.get("answer"), inner.get("html-block")]  # the second is a problem's form
        pieces = list(self.read([block for block in div.children if block not in aside]))
        label = f"{anchor(div.id)}**{div.kind.capitalize()} {self.counts[div.kind]}.**"
        if isinstance(pieces[0], str):
            label += f" {pieces.pop(0)}"
        pieces.insert(0, label)
        last = pieces.pop() if isinstance(pieces[-1], str) else ""
        if answer := inner.get("answer"):
            ending = f"{last}\n\n{folded('Show the answer', self._words(answer.children))}"
        else:
            ending = with_folded_feedback(str(last))
        yield from [*pieces, ending]

    def _words(self, blocks: list[Block]) -> str:
        pieces = list(self.read(blocks))
        if code := [piece.source for piece in pieces if not isinstance(piece, str)]:
            raise UnknownMarkupError(f"a cell where only words can go: {code[0]}")
        return "\n\n".join(map(str, pieces))


def _cell(name: str, kind: str, source: str) -> Cell:
    # Colab keeps a cell's id in its metadata.
    cell = {"cell_type": kind, "id": name, "metadata": {"id": name}, "source": source}
    return cell | {"execution_count": None, "outputs": []} if kind == "code" else cell
