"""The section that a question is about, which is not always the one that it stands in."""

from ...finish.answers import taught_in
from ...finish.document import Document, element
from ..inline import text_of


def sections_tested(lesson: Document, built: list[Document]) -> dict[str, str]:
    """By its id, the heading that each question names in `from`, if it names one."""
    return {
        question.id or "": _plain(taught_in(lesson, question, built).title)
        for question in lesson.tree.css('[data-from]:not([data-from=""])')
    }


def _plain(markup: str) -> str:
    return text_of(element(f"<p>{markup}</p>")).plain()
