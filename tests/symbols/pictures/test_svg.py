import base64
import gzip

import pytest

from support.pictures import NAVY, RED, ball, encoded, load, printed, shows, write_files
from support.remarks import refused

DISC = '<circle cx="5" cy="5" r="4" fill="#dc1e1e"/>'


def svg(body=DISC, size='viewBox="0 0 10 10"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def image(link, attribute="href"):
    return f'<image width="10" height="10" {attribute}="{link}"/>'


def data_uri(content, kind="image/png"):
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


DISCS = {
    "plain": svg(),
    "millimeters": svg(size='width="20mm" height="30mm" viewBox="0 0 10 15"'),
    "small on its page": svg(size='viewBox="-20 -20 50 60"'),
    "no namespace": f'<svg viewBox="0 0 10 10">{DISC}</svg>',
    "white page": svg(f'<rect width="10" height="10" fill="white"/>{DISC}'),
    "in a link": svg(f'<a href="page.html">{DISC}</a>'),
    "reused": svg(f'<defs><g id="a">{DISC}</g></defs><use xlink:href="#a"/>'),
    "prolog": f'\n<?xml version="1.0"?><!-- a --><!DOCTYPE svg [<!ENTITY a "b">]>{svg()}',
    "from a web page": f'<svg><g id="a">{DISC}&nbsp;</g><use xlink:href="#a"/></svg>',
    "long comment": f"<!--{'x' * 20_000}-->{svg()}",
    "Shift-JIS": f'<?xml version="1.0" encoding="Shift_JIS"?><!--猫-->{svg()}'.encode("sjis"),
    "BOM": svg().encode("utf-8-sig"),
    "UTF-16": svg().encode("utf-16"),
    "gzip": gzip.compress(svg().encode()),
    "embedded": svg(image(data_uri(encoded(ball(RED)), "image/jpeg"))),
}


@pytest.mark.parametrize("form", DISCS)
def test_svg_as_editors_save_it_is_drawn_at_print_resolution(tmp_path, form):
    picture = load(tmp_path, DISCS[form])
    pixels = printed(picture.art.stamp, NAVY)
    assert shows(pixels, 0.45, 0, RED)
    assert shows(pixels, 0.42, 0.42, NAVY)
    # A page is drawn to at most 4,096 pixels, of which a small drawing gets fewer.
    assert picture.art.extent == pytest.approx(555 if "small" in form else 638, rel=0.03)


def test_text_in_a_font_that_is_not_here_is_still_drawn(tmp_path):
    picture = load(tmp_path, svg('<text y="8" font-size="9" font-family="Nowhere">Т</text>'))
    pixels = printed(picture.art.stamp)
    assert shows(pixels, 0, 0.2, 0)
    assert shows(pixels, 0.2, 0.2, 255)


@pytest.mark.parametrize(
    "linking",
    [
        lambda path: image(path),
        lambda path: image(path.as_uri(), "xlink:href"),
        lambda path: image(f"#/../{path.name}"),
        lambda path: f'<filter id="f"><feImage href="{path}"/></filter>',
        lambda path: image(data_uri(svg(image(path)).encode(), "text/plain")),
    ],
)
def test_an_svg_reaches_no_other_file(tmp_path, linking):
    write_files(tmp_path, {"private.png": ball(RED)})
    with refused("svg-link"):
        load(tmp_path, svg(DISC + linking(tmp_path / "private.png")))


def test_an_entity_reaches_no_other_file(tmp_path):
    write_files(tmp_path, {"private.xml": DISC})
    doctype = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{tmp_path / "private.xml"}">]>'
    with refused("svg-damaged"):
        load(tmp_path, doctype + svg("&a;"))


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (svg()[:-9], "svg-damaged"),
        (svg(""), "picture-blank"),
        (svg(size='width="0" height="0"'), "svg-not-drawn"),
        (svg("<g>" * 200 + DISC + "</g>" * 200), "svg-too-deep"),
        (svg(image(data_uri(b"nonsense"))), "picture-bad-embedded"),
    ],
)
def test_unusable_svg_is_refused_with_the_cause(tmp_path, content, code):
    with refused(code):
        load(tmp_path, content)


BLUR = '<filter id="f"><feGaussianBlur stdDeviation="0.1"/></filter>'
FILTERED = '<rect id="r" class="c" width="10" height="10" filter="url(#f)"/>'
HEAVY = {
    "octaves": f'<filter id="f"><feTurbulence numOctaves="900"/></filter>{FILTERED}',
    "radius": f'<filter id="f"><feMorphology radius="4"/></filter>{FILTERED}',
    "chain": f'<filter id="f">{"<feOffset/>" * 400}</filter>{FILTERED}',
    "copies": BLUR + FILTERED + '<use href="#r"/>' * 200,
    "style sheet": BLUR + "<style>g .c{filter:url(#f)}</style>" + '<g class="c"/>' * 200,
    "embedded": image(data_uri(svg(BLUR + FILTERED * 200).encode(), "image/svg+xml")),
}


@pytest.mark.parametrize("case", HEAVY)
def test_heavy_filters_are_refused_before_they_are_drawn(tmp_path, case):
    with refused("svg-heavy-filters"):
        load(tmp_path, svg(HEAVY[case]))


def test_many_small_blurs_are_drawn(tmp_path):
    spots = '<circle cx="3" cy="3" r="0.3" filter="url(#f)"/>' * 200
    assert shows(printed(load(tmp_path, svg(BLUR + DISC + spots)).art.stamp), 0.2, 0.2, RED)
