import base64
import io
import json
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor
from selectolax.lexbor import LexborHTMLParser

from regularization.figures.palette import FIT, MUTED
from regularization.figures.style import panels
from regularization.pages.authoring import show
from regularization.site.outline import lessons, read_outline
from regularization.site.teaching import names
from regularization.site.teaching.figures import read_drawing
from regularization.site.teaching.png import compact
from tests.harness import ROOT

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture(scope="module")
def archive(site):
    with zipfile.ZipFile(site / names.FIGURES) as opened:
        yield opened


def on_a_page(count):
    axes = panels(count)
    for number, ax in enumerate(axes):
        ax.plot([0, 1], "o-")
        ax.set_title(f"a < b & panel\N{NO-BREAK SPACE}{number}")
    return LexborHTMLParser(show(axes, alt='Some "lines"').text).css_first(".panels")


def test_a_panel_saved_from_a_page_has_its_axes_without_any_stylesheet():
    saved = ElementTree.fromstring(on_a_page(1).css_first("svg").html.replace("&nbsp;", " "))
    strokes = [path.get("stroke") for path in saved.iter(f"{SVG}path")]
    assert strokes.count(MUTED) >= 2
    assert FIT in strokes


def test_four_panels_make_one_well_formed_drawing_of_two_rows():
    svg = ElementTree.fromstring(read_drawing(on_a_page(4)).svg())
    corners = [group.get("transform") for group in svg.findall(f"{SVG}g")]
    assert corners == [f"translate({x} {y})" for y in (4, 213.6) for x in (4, 264)]
    assert svg.findtext(f"{SVG}title") == 'Some "lines"'
    assert "a < b & panel\N{NO-BREAK SPACE}3" in svg.itertext()


def test_a_compacted_png_has_the_same_pixels():
    pixels = np.random.RandomState(0).randint(256, size=(5, 7, 3), dtype=np.uint8)
    original = io.BytesIO()
    Image.fromarray(pixels).convert("RGBA").save(original, "PNG")
    compacted = compact(original.getvalue())
    Image.open(io.BytesIO(compacted)).verify()  # the checksums
    assert np.array_equal(Image.open(io.BytesIO(compacted)), pixels)


def test_every_figure_is_in_the_archive_as_svg_png_and_words(archive, main_of):
    drawn = [node for page in lessons(read_outline(ROOT)) for node in main_of(page).css(".panels")]
    stems = [name.removesuffix(".svg") for name in archive.namelist() if name.endswith(".svg")]
    assert len({name for name in archive.namelist() if "/labs/" not in name}) == 3 * len(stems)
    for node, stem in zip(drawn, stems, strict=True):
        svg = archive.read(f"{stem}.svg").decode()
        assert "var(" not in svg
        width = float(ElementTree.fromstring(svg).get("width").removesuffix("pt"))
        assert Image.open(io.BytesIO(archive.read(f"{stem}.png"))).width > 2.9 * width
        assert node.attributes["aria-label"] in archive.read(f"{stem}.txt").decode()


def test_every_plot_of_a_lab_is_in_the_archive_with_its_alternative_text(archive):
    stored = {
        base64.b64decode("".join(output["data"]["image/png"]))
        for lab in (ROOT / "labs").glob("*.ipynb")
        for cell in json.loads(lab.read_bytes())["cells"]
        for output in cell.get("outputs", [])
        if "image/png" in output.get("data", {})
    }
    plots = [name for name in archive.namelist() if "/labs/" in name and name.endswith(".png")]
    assert {archive.read(name) for name in plots} == stored != set()
    for name in plots:
        words = archive.read(name.removesuffix(".png") + ".txt").decode()
        assert words.partition("Alternative text:")[2].strip()


def test_a_png_has_its_axes_and_its_caption_has_its_numbers(archive):
    (stem,) = (name[:-4] for name in archive.namelist() if name.endswith("-two-goals.png"))
    pixels = np.asarray(Image.open(io.BytesIO(archive.read(f"{stem}.png"))).convert("RGB"))
    is_axis = (pixels == ImageColor.getrgb(MUTED)).all(axis=2)
    assert is_axis.mean(axis=0).max() > 0.5
    assert is_axis.mean(axis=1).max() > 0.5
    assert "lowest at w = 84." in archive.read(f"{stem}.txt").decode().replace("\xa0", " ")
