"""Size and place a slide's blocks so that none overflows. Lengths are in points.

A slide takes the largest type at which it fits. If none does, it is divided, and never shrunk.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, product

from PIL import ImageFont

from ..text import Run, Text
from ..tools import FONTS
from .antecedents import points_back
from .content import Block, Button, Equation, Listing, Paragraph, Picture, Slide, Table
from .equations import Equations


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float


WIDTH, HEIGHT = 960, 540
TITLE = Box(40, 20, 880, 56)
BODY = Box(40, 88, 880, 414)

TITLE_SIZES = (32, 28, 24)
SIZES = (28, 26, 24, 22, 20)
LINE = 1.2  # a line's height, in ems, as are the lengths below
SCRIPT_DEPTH = 0.15  # what a subscript adds to its line in LibreOffice
GAP = 0.6  # between paragraphs
INDENT = 1.5  # of an item in a list
CELL_PADDING = (0.5, 0.25)
SLACK = 0.5  # in a column, so that a cell that just fits does not wrap
EQUATION_PADDING = 0.5
BUTTON_PADDING = (1, 0.35)
BESIDE_PICTURE = 24  # points between a picture and the words next to it
# A picture's labels are 10.5 points, so this keeps them at 14 or more.
LEAST_MAGNIFICATION = 4 / 3
# The slides are in Arial, and Matplotlib's DejaVu Sans is the font that every build can measure.
ARIAL_TO_DEJAVU = 0.9
COURIER_WIDTH = 0.6
BUTTON_MARK = " →"
SCRIPT_SIZE = 2 / 3
CAMBRIA_TO_MODERN = 1.1  # PowerPoint's mathematics is wider than Typst's, which gives the sizes

Shape = list[Paragraph] | Equation | Picture | Table | Listing | Button


@dataclass(frozen=True)
class Placed:
    shape: Shape
    box: Box
    size: float  # of its type


@dataclass(frozen=True)
class Laid:
    slide: Slide
    shapes: list[Placed]


def lay_out(slide: Slide, equations: Equations) -> list[Laid]:
    """The slide, or the several that it needs."""
    shapes = _fit(slide.blocks, equations)
    if shapes is not None:
        return [Laid(slide, shapes)]
    first, second = _halves(slide, equations)
    return [
        *lay_out(replace(slide, blocks=first), equations),
        *lay_out(replace(slide, blocks=second), equations),
    ]


def _halves(slide: Slide, equations: Equations) -> tuple[list[Block], list[Block]]:
    """Divide near the middle, and if possible not between a block and the words that it needs."""
    blocks = slide.blocks if len(slide.blocks) > 1 else _divided(slide.blocks[0], slide.title)

    def badness(cut: int) -> tuple[bool, bool, float]:
        last, following = blocks[cut - 1], blocks[cut]
        parts_a_lead = isinstance(last, Paragraph) and not isinstance(following, Paragraph)
        above, below = (
            _stack_height(_shapes(half), BODY.width, SIZES[-1], equations)
            for half in (blocks[:cut], blocks[cut:])
        )
        return points_back(following), parts_a_lead, abs(above - below)

    cut = min(range(1, len(blocks)), key=badness)
    return blocks[:cut], blocks[cut:]


def _divided(block: Block, title: str) -> list[Block]:
    match block:
        case Listing(lines) if len(lines) > 1:
            return _divided_listing(lines)
        case Table((header, *rows)) if len(rows) > 1:
            halves = rows[: len(rows) // 2], rows[len(rows) // 2 :]
            return [replace(block, rows=(header, *half)) for half in halves]
        case Paragraph(text) if len(text.sentences()) > 1:
            return [replace(block, text=sentence) for sentence in text.sentences()]
    raise ValueError(f"A {type(block).__name__.lower()} under “{title}” is too large for a slide.")


def _divided_listing(lines: Sequence[Text]) -> list[Block]:
    """Near the middle: between functions if it can be, or else at a blank line."""

    def badness(cut: int) -> tuple[bool, bool, float]:
        follows_a_blank = not lines[cut - 1].letters
        is_indented = not lines[cut].letters[:1].strip()
        return not follows_a_blank, is_indented, abs(cut - len(lines) / 2)

    cut = min(range(1, len(lines)), key=badness)
    end = max(place + 1 for place in range(cut) if lines[place].letters)
    return [Listing(tuple(lines[:end])), Listing(tuple(lines[cut:]))]


def _fit(blocks: Sequence[Block], equations: Equations) -> list[Placed] | None:
    pictures = [block for block in blocks if isinstance(block, Picture)]
    if len(pictures) > 1:
        return None
    others = _shapes([block for block in blocks if not isinstance(block, Picture)])
    if not pictures:
        return _stack(others, BODY, SIZES, equations)
    arrange = _beside if pictures[0].is_narrow and others else _under
    return arrange(pictures[0], others, blocks[0] is pictures[0], equations)


def _beside(
    picture: Picture, others: list[Shape], picture_first: bool, equations: Equations
) -> list[Placed] | None:
    """The picture gives up width, as far as it can, until the words fit."""
    widest = min(BODY.height * picture.aspect, BODY.width * 2 / 3)
    narrowest = min(picture.drawing.width * LEAST_MAGNIFICATION, widest)
    for size, width in product(SIZES[3:], (widest, (widest + narrowest) / 2, narrowest)):
        rest = BODY.width - width - BESIDE_PICTURE
        left = BODY.left if picture_first else BODY.left + rest + BESIDE_PICTURE
        words_left = BODY.left + width + BESIDE_PICTURE if picture_first else BODY.left
        words = _stack(others, replace(BODY, left=words_left, width=rest), [size], equations)
        if words is not None:
            drawn = _centred(picture, replace(BODY, left=left, width=width))
            return [drawn, *words] if picture_first else [*words, drawn]
    return None


def _under(
    picture: Picture, others: list[Shape], picture_first: bool, equations: Equations
) -> list[Placed] | None:
    """One above the other. The words take the larger size only if the picture loses nothing."""
    full = min(BODY.width / picture.aspect, BODY.height)
    least = min(picture.drawing.row_heights[picture.row] * LEAST_MAGNIFICATION, full)
    for size, needed in [(SIZES[2], full), (SIZES[3], full), (SIZES[4], least)]:
        words_height = _stack_height(others, BODY.width, size, equations)
        taken = words_height + GAP * size if others else 0
        if BODY.height - taken >= needed:
            height = min(BODY.height - taken, full)
            top = BODY.top + (BODY.height - taken - height) / 2
            picture_top = top if picture_first else top + taken
            words_top = top + height + GAP * size if picture_first else top
            drawn = _centred(picture, replace(BODY, top=picture_top, height=height))
            words = _placed(others, replace(BODY, top=words_top), size, equations)
            return [drawn, *words] if picture_first else [*words, drawn]
    return None


def _centred(picture: Picture, box: Box) -> Placed:
    width = min(box.width, box.height * picture.aspect)
    height = width / picture.aspect
    left, top = box.left + (box.width - width) / 2, box.top + (box.height - height) / 2
    return Placed(picture, Box(left, top, width, height), 0)


def _stack(
    shapes: list[Shape], box: Box, sizes: Sequence[float], equations: Equations
) -> list[Placed] | None:
    """One under another, a little above the middle of the box."""
    for size in sizes:
        spare = box.height - _stack_height(shapes, box.width, size, equations)
        if spare >= 0:
            return _placed(shapes, replace(box, top=box.top + spare / 3), size, equations)
    return None


def _shapes(blocks: Sequence[Block]) -> list[Shape]:
    """Paragraphs that follow one another share a text box."""
    shapes: list[Shape] = []
    for is_prose, group in groupby(blocks, key=lambda block: isinstance(block, Paragraph)):
        members = list(group)
        if is_prose:
            shapes.append([block for block in members if isinstance(block, Paragraph)])
        else:
            shapes += [block for block in members if not isinstance(block, Paragraph)]
    return shapes


def _stack_height(shapes: list[Shape], width: float, size: float, equations: Equations) -> float:
    placed = _placed(shapes, Box(0, 0, width, 0), size, equations)
    return placed[-1].box.top + placed[-1].box.height if placed else 0


def _placed(shapes: list[Shape], box: Box, size: float, equations: Equations) -> list[Placed]:
    placed, top = [], box.top
    for shape in shapes:
        width, height, own_size = _measure(shape, box.width, size, equations)
        left = box.left + (box.width - width) / 2 if isinstance(shape, Table) else box.left
        placed.append(Placed(shape, Box(left, top, width, height), own_size))
        top += height + GAP * size
    return placed


def _measure(
    shape: Shape, room: float, size: float, equations: Equations
) -> tuple[float, float, float]:
    """Its width, its height and the size of its type."""
    match shape:
        case Equation(tex):
            formula = equations[tex]
            across = formula.width * CAMBRIA_TO_MODERN + 2 * EQUATION_PADDING
            own_size = min(size + 4, int(room / across))
            return room, (formula.height + 2 * EQUATION_PADDING) * own_size, own_size
        case Table():
            own_size = min(size, int(room / sum(_column_ems(shape, _longest_word))))
            widths = column_widths(shape, room, own_size)
            return sum(widths), sum(row_heights(shape, widths, own_size)), own_size
        case Listing(lines):
            columns = max(len(line.letters) for line in lines)
            own_size = min(size, int(room / (columns * COURIER_WIDTH)))
            return room, len(lines) * LINE * own_size, own_size
        case Button(words):
            across, down = BUTTON_PADDING
            label = Text.of(words + BUTTON_MARK).in_bold()
            lines_of_label = line_count(label, room / size - 2 * across)
            width = min((_width(label) + 2 * across) * size, room)
            return width, (lines_of_label * LINE + 2 * down) * size, size
        case Picture():
            return room, room / shape.aspect, 0
    heights = [_paragraph_height(paragraph, room / size) for paragraph in shape]
    return room, (sum(heights) + (len(shape) - 1) * GAP) * size, size


def _paragraph_height(paragraph: Paragraph, ems: float) -> float:
    lines = line_count(paragraph.text, ems - (INDENT if paragraph.marker else 0))
    scripts = sum(bool(run.script) for run in paragraph.text.runs)
    return lines * LINE + min(lines, scripts) * SCRIPT_DEPTH


def column_widths(table: Table, room: float, size: float) -> list[float]:
    """Each holds its longest word. The room that is left goes to those that would wrap."""
    least = [ems * size for ems in _column_ems(table, _longest_word)]
    wanted = [(ems + SLACK) * size for ems in _column_ems(table, _width)]
    share = min(1, (room - sum(least)) / (sum(wanted) - sum(least)))
    return [low + share * (high - low) for low, high in zip(least, wanted, strict=True)]


def _column_ems(table: Table, measure: Callable[[Text], float]) -> list[float]:
    header, *rows = table.rows
    columns = zip([text.in_bold() for text in header], *rows, strict=True)
    return [max(map(measure, cells)) + 2 * CELL_PADDING[0] for cells in columns]


def _longest_word(text: Text) -> float:
    return max(_word_widths(text), default=0)


def row_heights(table: Table, widths: Sequence[float], size: float) -> list[float]:
    header, *rows = table.rows
    across, down = CELL_PADDING
    ems = [width / size - 2 * across for width in widths]
    lines = [max(map(line_count, row, ems)) for row in [[text.in_bold() for text in header], *rows]]
    return [(count * LINE + 2 * down) * size for count in lines]


def title_size(title: str) -> float:
    text = Text.of(title).in_bold()
    fitting = (size for size in TITLE_SIZES if _width(text) * size <= TITLE.width)
    return next(fitting, TITLE_SIZES[-1])


def line_count(text: Text, ems: float) -> int:
    lines, used = 1, 0.0
    for word in _word_widths(text):
        if used and used + word > ems:
            lines, used = lines + 1, 0
        used += word + _ems(" ", bold=False)
    return lines


@cache
def _word_widths(text: Text) -> list[float]:
    """A word may span several runs, as one with a subscript does."""
    widths = [0.0]
    for run in text.runs:
        first, *others = (_letters_width(word, run) for word in run.text.split(" "))
        widths[-1] += first
        widths += others
    return [width for width in widths if width]


def _width(text: Text) -> float:
    return sum(_letters_width(run.text, run) for run in text.runs)


def _letters_width(letters: str, style: Run) -> float:
    if style.code:
        return len(letters) * COURIER_WIDTH
    return _ems(letters, style.bold) * (SCRIPT_SIZE if style.script else 1)


@cache
def _ems(letters: str, bold: bool) -> float:
    font = _font(bold)
    return font.getlength(letters) / font.size * ARIAL_TO_DEJAVU


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return ImageFont.truetype(FONTS / name, 100, layout_engine=ImageFont.Layout.BASIC)
