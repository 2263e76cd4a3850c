import numpy as np
import pytest
from PIL import Image, ImageDraw

from playpress.symbols.pictures import PictureStyle, load_pictures, warn_of_blur
from support.pictures import (
    BLUE,
    GREEN,
    NAVY,
    RED,
    SIZE,
    WHITE,
    YELLOW,
    ball,
    clip_art,
    encoded,
    load,
    on,
    printed,
    raster_of,
    shows,
    write_files,
)
from support.remarks import Remarks, codes


def flag(field, disc=None, cross=None):
    picture = Image.new("RGB", (900, 600), field)
    draw = ImageDraw.Draw(picture)
    if disc:
        draw.circle((450, 300), 180, disc)
    if cross:
        draw.rectangle((0, 240, 900, 360), cross)
        draw.rectangle((240, 0, 360, 600), cross)
    return picture.reduce(2)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize(
    ("field", "mark"), [(WHITE, {"disc": RED}), (GREEN, {"disc": RED}), (WHITE, {"cross": BLUE})]
)
def test_a_flag_keeps_its_field(tmp_path, field, mark, kind):
    picture = load(tmp_path, encoded(flag(field, **mark), kind))
    assert shows(printed(picture.art.stamp, NAVY), 0.37, 0.23, field)


def test_clip_art_on_a_wide_white_page_is_no_flag(tmp_path):
    page = Image.new("RGB", (600, 400), WHITE)
    page.paste(on(WHITE, clip_art()), (150, 50))
    assert load(tmp_path, page).kind == "cutout"


@pytest.mark.parametrize(
    ("field", "card", "lined"), [(WHITE, WHITE, True), (GREEN, WHITE, False), (NAVY, NAVY, True)]
)
def test_an_edge_of_the_cards_color_gets_a_hairline(tmp_path, field, card, lined):
    picture = load(tmp_path, flag(field, RED), background="#" + bytes(card).hex())
    row = printed(picture.art.stamp, card)[105]
    other = (np.abs(row - card).max(axis=1) > 70) & (np.ptp(row, axis=1) < 30)
    assert (2 <= other.sum() <= 6) == lined


def test_a_symbol_of_the_cards_color_is_named(tmp_path):
    heard, files = Remarks(), write_files(tmp_path, {"a.png": ball(NAVY), "b.png": ball(YELLOW)})
    load_pictures(files, PictureStyle(SIZE, background="#000040"), heard)
    assert (codes(heard.warnings), heard.concerned) == (["pictures-faint"], [("a",)])


@pytest.mark.parametrize("icon", [ball("black"), ball(WHITE), on(WHITE, ball("black"))])
def test_an_icon_of_one_color_takes_another(tmp_path, icon):
    picture = load(tmp_path, icon, icon_colors=("#1e3cdc",))
    assert shows(printed(picture.art.stamp), 0, 0, BLUE, within=2)


def test_icons_keep_their_own_varied_color_and_other_art_is_left_alone(tmp_path):
    palette = tuple("#" + bytes(color).hex() for color in (RED, GREEN, BLUE))

    def color(picture):
        return tuple(printed(load(tmp_path, picture, icon_colors=palette).art.stamp)[150, 150])

    colors = [color(ball("black", side)) for side in range(200, 208)]
    assert set(colors) == {RED, GREEN, BLUE}
    assert color(ball("black", 203)) == colors[3]
    assert color(ball("black", middle=YELLOW)) == YELLOW


@pytest.mark.parametrize("factor", [1, 10])
@pytest.mark.parametrize("ground", [(0, 0, 0, 0), WHITE])
def test_pixel_art_has_hard_edges_and_no_blur_warning(tmp_path, factor, ground):
    sprite = Image.new("RGBA", (16, 16), ground)
    ImageDraw.Draw(sprite).ellipse((2, 2, 13, 13), RED, NAVY)
    picture = load(tmp_path, sprite.resize((16 * factor,) * 2, Image.Resampling.NEAREST))
    pixels = np.asarray(raster_of(picture).to_picture())
    assert {tuple(p) for p in pixels[pixels[..., 3] > 0]} == {(*RED, 255), (*NAVY, 255)}
    warn_of_blur([picture], [SIZE], heard := Remarks())
    assert heard.warnings == []
