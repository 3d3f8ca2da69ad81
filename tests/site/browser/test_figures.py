import io
from xml.etree import ElementTree

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from tests.site.libraries import LONG_NAMES, TEAMS


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize(
    "address", ["datasets/league/2010/lop/", "datasets/table/scores/ranknet/", "leaderboard/"]
)
def test_every_figure_saves_as_svg_with_its_title_and_key(visit, downloaded, address):
    figures, names = visit(address).locator("figure:visible").all(), set()
    for figure in figures:
        name, svg = downloaded(figure.get_by_role("button", name="Save as SVG"))
        names.add(name)
        assert figure.locator("figcaption strong").text_content() in texts(svg)
        for key in figure.locator(".key span:not(.ramp)").all_text_contents():
            assert key in texts(svg)
    assert len(names) == len(figures) > 1


def test_a_saved_figure_has_every_name_in_full_on_both_axes(visit, downloaded):
    for address, names in {"league/2010": TEAMS, "words/long": LONG_NAMES}.items():
        page = visit(f"datasets/{address}/lop/")
        _, svg = downloaded(page.get_by_label("Save as SVG: The centroid X*"))
        assert [texts(svg).count(name) for name in names] == [2] * len(names)
    page = visit("datasets/hard/tied-30/lop/")  # Too many for the page to name.
    _, svg = downloaded(page.get_by_label("Save as SVG: The centroid X*"))
    assert texts(svg).count("29") == 2


def test_a_saved_table_keeps_its_columns_in_order(visit, downloaded):
    page = visit("datasets/league/2010/lop/")
    _, svg = downloaded(page.get_by_label("Save as SVG: The ranking", exact=True))
    at = {
        node.text: float(node.get("x"))
        for node in ElementTree.fromstring(svg).iter()
        if node.get("font-size")
    }
    assert at["Rank"] < at["Duke"] < at["2–4"] < at["Ranks 1 to 7"]


def test_a_png_is_large_and_on_white_even_from_a_dark_phone(visit, downloaded):
    phone = {"color_scheme": "dark", "viewport": {"width": 390, "height": 800}}
    page = visit("datasets/league/2010/lop/", **phone)
    name, png = downloaded(page.get_by_label("Save as PNG: The centroid X*"))
    pixels = imread(io.BytesIO(png))
    assert name == "season-2010-lop-the-centroid-x.png" and pixels.shape[1] >= 2900
    assert pixels[5, 5].tolist() == [1, 1, 1, 1] and 0.1 < (pixels[..., 0] < 0.3).mean() < 0.5


def test_long_names_can_be_told_apart_on_a_phone(visit):
    page = visit("datasets/words/long/lop/", viewport={"width": 390, "height": 800})
    labels = page.locator(".names").first.locator("span")
    assert len(set(labels.all_text_contents())) == len(LONG_NAMES)
    is_cut = "nodes => nodes.some(node => node.scrollWidth > node.clientWidth + 1)"
    assert not page.locator(".names span, .spaghetti, html").evaluate_all(is_cut)


def test_print_keeps_figures_whole_light_and_without_controls(visit):
    page = visit("datasets/league/2010/lop/", color_scheme="dark")
    expect(page.locator(".save").first).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator(".save:visible")).to_have_count(0)
    for figure in page.locator("figure").all():
        expect(figure).to_have_css("break-inside", "avoid")
    expect(page.locator("figcaption strong").first).to_have_css("color", "rgb(23, 28, 36)")
    expect(page.locator(".scroll.fits").first).to_have_css("overflow-x", "visible")
