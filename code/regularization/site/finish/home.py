"""The path through the course on the home page, with what each stop counts as progress."""

from html import escape

from .document import Document


def fill_home(home: Document, documents: list[Document]) -> None:
    for folder in ("lessons", "labs"):
        stops = "".join(_stop(doc) for doc in documents if doc.page.folder == folder)
        home.find(f"#path-{folder}").inner_html = f'<ol class="path">{stops}</ol>'


def _stop(document: Document) -> str:
    page, tree = document.page, document.tree
    questions = " ".join(node.id or "" for node in tree.css(".question"))
    exercises = " ".join(node.attrs["data-exercise"] or "" for node in tree.css("[data-exercise]"))
    time = f"{page.minutes} min" if page.minutes else ""
    return (
        f'<li data-questions="{questions}" data-exercises="{exercises}">'
        f'<a href="{page.url}">{escape(page.title)}</a><p>{escape(page.description)}</p>'
        f'<p class="status"><span>{time}</span><span class="done"></span></p></li>'
    )
