"""The archive of figures: a folder for each lesson, and one for each lab."""

import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from selectolax.lexbor import LexborNode

from ..finish.document import Document
from .figures import Pictures, read_drawing
from .inline import has_class, label_of, text_of
from .text import Text

File = tuple[str, str | bytes]  # its name and its content


@dataclass(frozen=True)
class Setting:
    """What a figure belongs to on its page."""

    name: str  # such as "figure-3-dead-zone"
    caption: Text


def write_archive(
    lessons: Sequence[Document], labs: Sequence[Document], pictures: Pictures, target: Path
) -> None:
    folders = {
        f"{number:02}-{lesson.page.source.stem}": _drawings(lesson, pictures)
        for number, lesson in enumerate(lessons, start=1)
    }
    folders |= {f"labs/{lab.page.source.stem}": _plots(lab) for lab in labs}
    with zipfile.ZipFile(target, "w") as archive:
        for folder, files in folders.items():
            for name, content in files:
                method = zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED
                archive.writestr(f"figures/{folder}/{name}", content, method)


def _drawings(lesson: Document, pictures: Pictures) -> Iterator[File]:
    for node, setting in _with_settings(lesson.tree.css("main .panels")):
        drawing = read_drawing(node)
        yield f"{setting.name}.svg", drawing.svg()
        yield f"{setting.name}.png", pictures[drawing]
        yield _words(setting, drawing.alt)


def _plots(lab: Document) -> Iterator[File]:
    """A notebook stores a plot only as a PNG, at the size for a screen."""
    for node, setting in _with_settings(lab.tree.css('main .cell-output img[src$=".png"]')):
        yield f"{setting.name}.png", (lab.path.parent / (node.attrs["src"] or "")).read_bytes()
        yield _words(setting, node.attrs["alt"] or "")


def _words(setting: Setting, alt: str) -> File:
    return f"{setting.name}.txt", f"{setting.caption.plain()}\n\nAlternative text: {alt}\n"


def _with_settings(figures: list[LexborNode]) -> Iterator[tuple[LexborNode, Setting]]:
    """Figures that share a setting are numbered."""
    settings = [_setting(figure) for figure in figures]
    names = [setting.name for setting in settings]
    for place, (figure, setting) in enumerate(zip(figures, settings, strict=True)):
        name = setting.name
        if names.count(name) > 1:
            name += f"-{names[: place + 1].count(name)}"
        yield figure, Setting(name, setting.caption)


def _setting(figure: LexborNode) -> Setting:
    """A numbered figure has a caption. A question's has its prompt, and any other its heading."""
    holder = figure.parent
    while holder is not None:
        if (holder.id or "").startswith("fig-"):
            caption = text_of(holder.css("figcaption")[0])
            return Setting(_name(caption.letters.split(":")[0], holder), caption)
        if has_class(holder, "question"):
            label = label_of(holder)
            prompt = text_of(*holder.css(".prompt > p"))
            return Setting(_name(label, holder), Text.joined([Text.of(f"{label}:"), prompt]))
        if holder.tag == "section":
            return Setting(holder.id or "", text_of(holder.css("h2, h3")[0]))
        holder = holder.parent
    return Setting("opening", Text.of("The opening of the page"))


def _name(label: str, holder: LexborNode) -> str:
    topic = (holder.id or "").partition("-")[2]
    return "-".join([*label.lower().split(), topic])
