"""What a slide can hold."""

from dataclasses import dataclass, field
from typing import Literal

from ..figures import Drawing
from ..text import Text

# A title's colour shows what the room is to do.
TELLING, ASKING, ANSWERING, LIVE = "ink", "penalty", "green", "fit"


@dataclass(frozen=True)
class Paragraph:
    text: Text
    marker: Literal["", "bullet", "number", "letter"] = ""
    count: int = 1  # which number or letter it has
    colour: str = "ink"


@dataclass(frozen=True)
class Equation:
    tex: str
    words: str  # the formula along a line, as alternative text
    is_key: bool = False


@dataclass(frozen=True)
class Picture:
    """One row of a drawing's panels. Two rows on a slide could not be read from the back."""

    drawing: Drawing
    row: int = 0

    @property
    def aspect(self) -> float:
        return self.drawing.width / self.drawing.row_heights[self.row]

    @property
    def is_narrow(self) -> bool:
        """Whether there is room for words beside it."""
        return self.aspect < 1.8


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Text, ...], ...]  # the first is the header
    right_aligned: tuple[bool, ...]


@dataclass(frozen=True)
class Listing:
    lines: tuple[Text, ...]


@dataclass(frozen=True)
class Button:
    words: str
    link: str  # from the lesson's page


Block = Paragraph | Equation | Picture | Table | Listing | Button


@dataclass
class Slide:
    title: str
    blocks: list[Block]
    notes: list[str] = field(default_factory=list)
    colour: str = TELLING
    section: str = ""  # for the footer
    question: str = ""  # the id of the one that it asks or answers
