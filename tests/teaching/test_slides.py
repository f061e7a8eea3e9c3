import re
import shutil
import subprocess
from functools import cache
from itertools import combinations, pairwise
from urllib.parse import urlsplit

import pptx
import pytest
from pptx.enum.shapes import MSO_SHAPE_TYPE
from pptx.util import Pt
from selectolax.lexbor import LexborHTMLParser

from regularization.site.outline import read_outline, taught
from regularization.site.teaching import names
from regularization.site.teaching.inline import text_of
from regularization.site.teaching.slides.content import Listing, Paragraph, Slide, Table
from regularization.site.teaching.slides.layout import BODY, lay_out
from regularization.site.teaching.slides.plan import plan
from regularization.site.teaching.text import Run, Text
from tests.harness import ROOT

TAUGHT = taught(read_outline(ROOT))
every_lesson = pytest.mark.parametrize("page", TAUGHT, ids=lambda page: page.source.stem)
SMALLEST_TYPE = 20


@pytest.fixture(scope="module")
def slides_of(site):
    return cache(lambda page: list(pptx.Presentation(site / names.deck(page)).slides))


def title(slide):
    return slide.shapes.title.text


def content(slide):
    """Every shape but the title, the footer and the number."""
    return [shape for shape in slide.shapes if Pt(BODY.top) <= shape.top < Pt(505)]


def is_before(a, b):
    return a.top + a.height <= b.top or a.left + a.width <= b.left


def words(slide):
    return " ".join(node.text or "" for node in slide.element.xpath(".//a:t"))


def squeezed(text):
    return re.sub(r"\s", "", text)


def footer(slide):
    return next(shape.text for shape in slide.placeholders if shape.name.startswith("Footer"))


def planned(section):
    """The slides for a lesson with one section, less the puzzle."""
    page = f'<main><p>Why?</p><section id="blur"><h2>Blur</h2>{section}</section></main>'
    return plan(LexborHTMLParser(page).css_first("main"), [], {})[1:]


def shown(slide):
    return squeezed(words(slide))


@every_lesson
def test_a_deck_runs_from_the_puzzle_to_the_takeaways(slides_of, main_of, page):
    slides = slides_of(page)
    assert [title(slide) for slide in slides[:2]] == [page.title, "A puzzle"]
    last = "".join(shown(slide) for slide in slides if title(slide) == "Takeaways")
    for takeaway in main_of(page).css("#what-comes-next .key li"):
        assert squeezed(text_of(takeaway).letters) in last


@every_lesson
def test_a_prediction_is_followed_by_what_settles_it(slides_of, page):
    after = [b for a, b in pairwise(slides_of(page)) if title(a) == "Predict" != title(b)]
    assert after
    for slide in after:
        kinds = {shape.shape_type for shape in slide.shapes}
        assert kinds & {MSO_SHAPE_TYPE.PICTURE, MSO_SHAPE_TYPE.TABLE}


@every_lesson
def test_each_question_has_its_answer_on_the_next_slide_and_not_on_its_own(
    slides_of, main_of, page
):
    slides = slides_of(page)
    for question in main_of(page).css(".question, .problem"):
        label = question.css_first(".question-label").text()
        place = max(k for k, slide in enumerate(slides) if title(slide) == label)
        assert title(slides[place + 1]) == f"{label}: the answer"
        answer = "".join(shown(slide) for slide in slides if title(slide) == f"{label}: the answer")
        reason = question.css_first(":is(.answer, [data-correct=true]) .feedback p:not(.verdict)")
        assert squeezed(text_of(reason).letters) in answer
        assert squeezed(text_of(reason).letters) not in shown(slides[place])
        for option in question.css(".option > summary"):
            assert squeezed(text_of(option).letters) in shown(slides[place])


@every_lesson
def test_formulas_are_equations_and_pictures_have_their_descriptions(slides_of, main_of, page):
    main, slides = main_of(page), slides_of(page)
    equations = sum(len(slide.element.xpath(".//*[local-name()='oMathPara']")) for slide in slides)
    assert equations >= len(main.css(".math.display")) - len(main.css("details .math.display"))
    described = [
        node.get("descr") for slide in slides for node in slide.element.xpath(".//p:pic//p:cNvPr")
    ]
    in_asides = {node.attributes["aria-label"] for node in main.css("details .panels")}
    assert {node.attributes["aria-label"] for node in main.css(".panels")} - in_asides <= set(
        described
    )
    assert not any(re.fullmatch(r"(image\S*)?", text) for text in described)


@every_lesson
def test_all_the_prose_is_in_the_notes(slides_of, main_of, page):
    notes = "\n".join(
        slide.notes_slide.notes_text_frame.text
        for slide in slides_of(page)
        if slide.has_notes_slide
    )
    paragraphs = main_of(page).css("main > p, section > p:not(:has(.display))")
    assert [text for node in paragraphs if (text := text_of(node).plain()) not in notes] == []


@every_lesson
def test_whatever_is_live_has_a_link_that_leads_to_it(site, slides_of, main_of, page):
    links = [
        urlsplit(link.target_ref)
        for slide in slides_of(page)
        for link in slide.part.rels.values()
        if link.is_external
    ]
    for link in links:
        assert link.scheme in ("http", "https")
        assert (site.joinpath(*link.path.split("/")[-2:])).is_file()
    assert {link.fragment for link in links} >= {
        node.id for node in main_of(page).css(".try:not(.exercise)")
    }
    experiments = main_of(page).css('section:not(#what-comes-next) > p a[href*="explorer.html?"]')
    assert {link.query for link in links} >= {urlsplit(a.attrs["href"]).query for a in experiments}


@every_lesson
def test_shapes_stay_apart_and_on_the_slide_in_type_for_the_back_row(slides_of, page):
    for slide in slides_of(page)[1:]:
        shapes = content(slide)
        assert shapes or slide.element.xpath(".//p:pic")
        for shape in shapes:
            assert shape.left + shape.width <= Pt(BODY.left + BODY.width + 1)
            assert shape.top + shape.height <= Pt(BODY.top + BODY.height + 1)
        for a, b in combinations(shapes, 2):
            assert is_before(a, b) or is_before(b, a), title(slide)
        sizes = [int(size) / 100 for size in slide.element.xpath(".//a:rPr/@sz")]
        assert min(sizes) >= SMALLEST_TYPE, title(slide)
        ids = slide.element.xpath(".//p:cNvPr[not(ancestor::*[local-name()='Fallback'])]/@id")
        assert len(set(ids)) == len(ids)


@every_lesson
def test_a_questions_footer_names_the_section_that_it_tests(slides_of, main_of, page):
    footers = {title(slide): footer(slide) for slide in slides_of(page)[1:]}
    assert footers["Takeaways"] == f"{page.title} · Takeaways"
    by_source = {lesson.source.name: lesson for lesson in TAUGHT}
    for section in main_of(page).css("section"):
        for question in section.css(f"#{section.id} > .question, #{section.id} > * > .problem"):
            source, _, anchor = (question.attrs.get("data-from") or section.id).rpartition("#")
            heading = main_of(by_source.get(source, page)).css_first(f"#{anchor} :is(h2, h3)")
            label = question.css_first(".question-label").text()
            assert footers[label].endswith(text_of(heading).plain())
            assert footers[f"{label}: the answer"] == footers[label]


@every_lesson
def test_no_slide_opens_by_pointing_at_something_that_it_lacks(slides_of, page):
    points_back = re.compile(r"(It|So|This|That|These|They|Both|But|And)\b")
    for slide in slides_of(page)[1:]:
        # The "This" of a question or of a cell to try is its own figure or button.
        is_prose = not title(slide).startswith(("Question", "Problem", "Live"))
        first = min(content(slide), key=lambda shape: shape.top, default=None)
        if is_prose and first is not None and first.has_text_frame:
            assert not points_back.match(first.text), first.text


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("<p>None is safe.</p><p>So charge all:</p>", ["None is safe.", "So charge all:"]),
        ("<p>So charge all:</p>", ["Charge all:"]),
        ("<p>So λ does two things:</p>", ["λ does two things:"]),
        ("<p>This helps. It is cheap. Try these:</p>", ["Try these:"]),
        ("<p>These are the two ways.</p>", []),
        ("<p>Some help:</p>", ["Some help:"]),
    ],
)
def test_an_opening_gets_what_it_points_back_to_or_stops_pointing(prose, expected):
    (slide,) = planned(prose + "<ul><li>One.</li></ul>")
    assert [block.text.plain() for block in slide.blocks] == [*expected, "One."]


def test_a_slide_is_not_divided_just_before_words_that_point_back():
    blocks = [Paragraph(Text.of("So it ends." if k == 7 else "A line.")) for k in range(14)]
    _, second = lay_out(Slide("Long", blocks), {})
    assert second.slide.blocks[0].text.plain() == "A line."


def test_too_much_for_one_slide_is_divided_with_nothing_lost():
    lines = tuple(Text((Run(f"x{k} = {k}", code=True),)) for k in range(40))
    rows = tuple((Text.of(f"row {k}"),) for k in range(30))
    prose = Text.of(" ".join(f"This is sentence number {k}." for k in range(90)))
    slide = Slide("Long", [Listing(lines), Table(rows, (False,)), Paragraph(prose)])
    placed = [shape for laid in lay_out(slide, {}) for shape in laid.shapes]
    assert all(each.box.top + each.box.height <= BODY.top + BODY.height for each in placed)
    shapes = [each.shape for each in placed]
    assert sum((shape.lines for shape in shapes if isinstance(shape, Listing)), ()) == lines
    tables = [shape.rows for shape in shapes if isinstance(shape, Table)]
    assert {table[0] for table in tables} == {rows[0]}
    assert sum((table[1:] for table in tables), ()) == rows[1:]
    texts = [part.text for shape in shapes if isinstance(shape, list) for part in shape]
    assert Text.joined(texts).plain() == prose.plain()


def test_a_lesson_with_a_widget_of_a_new_kind_gets_a_link_to_it():
    *_, live = planned(
        "<p>Move it. What changes?</p>"
        '<div class="frames"><label>λ <input type="range"></label></div>'
    )
    assert (live.title, live.blocks[-1].link) == ("Live", "#blur")


@pytest.mark.long
@every_lesson
def test_in_libreoffice_no_text_leaves_its_box_and_every_equation_is_read(
    site, slides_of, page, tmp_path
):
    if not (shutil.which("soffice") and shutil.which("pdftotext")):
        pytest.skip("needs LibreOffice Impress with Math, and poppler's pdftotext")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["soffice", profile, "--headless", "--convert-to", "pdf", site / names.deck(page)]
    subprocess.run(convert, cwd=tmp_path, check=True)
    boxes = subprocess.check_output(
        ["pdftotext", "-bbox", f"{page.source.stem}.pdf", "-"], cwd=tmp_path
    )
    assert "¿" not in boxes.decode()  # LibreOffice's mark for an equation that it cannot read
    sheets = LexborHTMLParser(boxes).css("page")
    for number, (slide, sheet) in enumerate(zip(slides_of(page), sheets, strict=True), start=1):
        frames = [
            [int(value) / Pt(1) for value in frame.xpath("*/@x | */@y | */@cx | */@cy")]
            for holder in (slide, slide.slide_layout)
            for frame in holder.element.xpath(".//p:spPr/a:xfrm | .//p:xfrm")
            if holder is slide or number == 1
        ]
        for word in sheet.css("word"):
            x = (float(word.attrs["xmin"]) + float(word.attrs["xmax"])) / 2
            y = (float(word.attrs["ymin"]) + float(word.attrs["ymax"])) / 2
            is_in_margin = y < BODY.top - 12 or y > 510
            inside = (a <= x <= a + w and b <= y <= b + h for a, b, w, h in frames)
            assert is_in_margin or any(inside), (number, word.text())
