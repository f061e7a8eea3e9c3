"""A page's Markdown as a tree of prose, cells and fenced divs."""

import re
from dataclasses import dataclass, field


class UnknownMarkupError(ValueError):
    """Markup that would reach the reader raw."""

    def __init__(self, markup: str) -> None:
        super().__init__(f"a notebook has no form for {markup.strip()!r}")


@dataclass(frozen=True)
class Code:
    source: str


@dataclass(frozen=True)
class Div:
    """`attributes` is what stands between the braces of its opening line."""

    attributes: str
    children: list["str | Code | Div"] = field(default_factory=list)

    @property
    def id(self) -> str:
        return "".join(re.findall(r"(?:^|\s)#([\w-]+)", self.attributes))

    @property
    def kind(self) -> str:
        """Its class or, where it has none, the start of its id, such as "fig"."""
        classes = re.findall(r"(?:^|\s)\.([\w-]+)", self.attributes)
        return " ".join(classes) or self.id.partition("-")[0]


Block = str | Code | Div

FENCES = re.compile(
    r"^```(?P<language>[^\n`]*)\n(?P<code>.*?)^```[ ]*$|^:{3,}[ ]*(?P<div>[^\n]*)$", re.M | re.S
)


def without_options(code: str) -> str:
    return re.sub(r"^#\|.*\n", "", code, flags=re.M).strip()


def parse(text: str) -> list[Block]:
    open_divs, place = [Div("")], 0
    for fence in FENCES.finditer(text):
        language, blocks = fence["language"], open_divs[-1].children
        if language is not None and not language.startswith("{"):
            continue  # a listing, which is part of the prose
        blocks.append(text[place : fence.start()])
        place = fence.end()
        if language == "{python}":
            blocks.append(Code(without_options(fence["code"])))
        elif language is not None:
            blocks.append(Div("." + language.strip("{=}") + "-block"))
        elif fence["div"]:
            open_divs.append(Div(fence["div"].strip("{} ")))
            blocks.append(open_divs[-1])
        elif len(open_divs) > 1:
            open_divs.pop()
        else:
            raise UnknownMarkupError(fence[0])
    if len(open_divs) > 1:
        raise UnknownMarkupError(f"::: {{{open_divs[-1].attributes}}} with no end")
    return [*open_divs[0].children, text[place:]]
