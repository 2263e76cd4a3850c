import numpy as np
import pytest
from PIL import Image

from playpress.symbols import catalog
from playpress.symbols.faces import FaceRenderer, FaceStyle
from playpress.symbols.pictures import PictureStyle, load_pictures, preview_node
from playpress.symbols.specs import FaceSpec, SymbolSpec
from support.pictures import SIZE, WHITE, YELLOW, clip_art, printed, shows, write_files
from support.remarks import Remarks, codes


def drawn(kind, values, pictures=(), **style):
    specs = [SymbolSpec(value, (FaceSpec(kind, value),)) for value in values]
    renderer = FaceRenderer(specs, {one.label: one for one in pictures}, FaceStyle(**style))
    renderer.symbols(heard := Remarks())
    return renderer, heard


def of_pictures(folder, contents, **style):
    pictures = load_pictures(write_files(folder, contents), PictureStyle(SIZE), Remarks())
    return drawn("picture", contents, pictures, **style)


def bands(colors, size):
    return Image.fromarray(np.array(colors, np.uint8)).resize(size, Image.Resampling.NEAREST)


@pytest.mark.parametrize(
    ("kind", "pair"),
    [("emoji", pair) for pair in (("🇵🇱", "🇮🇩"), ("🇮🇪", "🇨🇮"), "➕✖", "⬅↗")]
    + [("text", pair) for pair in ("+×", "←↑")],
)
def test_twins_are_named_and_underlined(kind, pair):
    renderer, heard = drawn(kind, pair)
    assert (codes(heard.warnings), heard.concerned) == (["twins-turned"], [tuple(pair)])
    for value in pair:
        pixels = printed(renderer.named(value).node())
        rows = np.flatnonzero((pixels.max(axis=2) < 128).any(axis=1))
        bar = rows[np.flatnonzero(np.diff(rows) > 1)[-1] + 1 :]
        assert (pixels[int(bar.mean()), 120:180] < 50).all()


@pytest.mark.parametrize(("angle", "rotate", "twins"), [(37, 180, 1), (140, 70, 1), (140, 30, 0)])
def test_a_turned_copy_is_a_twin_if_symbols_turn_so_far(tmp_path, angle, rotate, twins):
    turned = clip_art(5).rotate(angle, Image.Resampling.BICUBIC)
    contents = {"a.png": clip_art(5), "b.png": turned, "c.png": clip_art(6)}
    _, heard = of_pictures(tmp_path, contents, rotate=rotate)
    assert heard.concerned == [("a.png", "b.png")] * twins


def test_a_mirror_image_is_only_named(tmp_path):
    contents = {
        "a.png": clip_art(5),
        "b.png": clip_art(5).transpose(Image.Transpose.FLIP_LEFT_RIGHT),
    }
    renderer, heard = of_pictures(tmp_path, contents)
    assert codes(heard.warnings) == ["twins-mirrored"]
    assert renderer.named("a.png").art is renderer.pictures["a.png"].art


def test_flags_are_twins_whatever_their_shade_and_proportions(tmp_path):
    contents = {
        "pl.png": bands([[WHITE], [(220, 20, 60)]], (640, 400)),
        "id.png": bands([[(255, 0, 0)], [WHITE]], (600, 400)),
        "ua.png": bands([[(0, 87, 183)], [YELLOW]], (600, 400)),
    }
    renderer, heard = of_pictures(tmp_path, contents)
    assert heard.concerned == [("pl.png", "id.png")]
    poland = renderer.named("pl.png")
    assert poland.face.look == renderer.pictures["pl.png"].look
    for node in (poland.node(), preview_node(poland.face)):
        bottom = max(y for _, y in poland.face.outline)
        assert shows(printed(node), 0, bottom - 0.028, 0, within=40)


def test_flags_that_are_alike_upright_are_named():
    assert codes(drawn("emoji", ("🇪🇬", "🇾🇪", "🇧🇪"))[1].warnings) == ["twins-upright"]


def test_faces_that_never_turn_have_no_twins():
    assert drawn("emoji", ("🇵🇱", "🇮🇩"), upright=True)[1].warnings == []


def test_built_in_art_that_the_card_hides_is_named():
    assert drawn("emoji", "⚫🍎", background="#202020")[1].concerned == [("⚫",)]


def test_the_default_set_has_no_twins():
    values = [spec.faces[0].value for spec in catalog.load_set("default", "en").specs[:57]]
    assert drawn("emoji", values)[1].warnings == []
