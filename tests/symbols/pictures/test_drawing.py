import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from support.pictures import (
    NAVY,
    RED,
    WHITE,
    YELLOW,
    ball,
    clip_art,
    encoded,
    load,
    on,
    photo,
    photographed,
    printed,
    raster_of,
    shows,
    sketch,
)
from support.remarks import refused


def ruled(sheet, squared=False):
    lines = Image.new("RGB", sheet.size, WHITE)
    draw = ImageDraw.Draw(lines)
    for at in range(10, 640, 42):
        draw.line((0, at, 640, at + 14), (190, 200, 225), 2)
        if squared:
            draw.line((at, 0, at - 10, 480), (190, 200, 225), 2)
    return Image.fromarray(np.minimum(sheet, lines))


def on_table(sheet, seed=1):
    table = Image.blend(photo(seed, (800, 620)), Image.new("RGB", (800, 620), (110, 65, 30)), 0.8)
    table.paste(sheet, (80, 70))
    return table.rotate(4, Image.Resampling.BILINEAR).crop((25, 30, 775, 590))


SHOTS = {
    "gray": lambda sheet: photographed(sheet, (150, 150, 150)),
    "brown": lambda sheet: photographed(sheet, (190, 160, 130)),
    "shadow": lambda sheet: photographed(sheet, shadow=True),
    "ruled": lambda sheet: photographed(ruled(sheet)),
    "squared": lambda sheet: photographed(ruled(sheet, squared=True), shadow=True),
    "table": lambda sheet: on_table(photographed(sheet, (225, 222, 215))),
    "black edge": lambda sheet: photographed(ImageOps.expand(sheet, (25, 0, 0, 0)), WHITE),
}


def radii_of_ink(picture):
    alpha = np.asarray(raster_of(picture).to_picture().getchannel("A"))
    rows, columns = np.nonzero(alpha > 60)
    return np.hypot(rows - rows.mean(), columns - columns.mean()) / picture.art.extent


@pytest.mark.parametrize("shot", SHOTS)
def test_the_paper_goes_and_the_ink_keeps_its_color(tmp_path, shot):
    picture = load(tmp_path, encoded(SHOTS[shot](sketch(color=RED, width=9)), "JPEG", quality=90))
    assert picture.kind == "drawing"
    # Nothing is left but the ring, inside it or outside.
    assert 0.33 < radii_of_ink(picture).min() < radii_of_ink(picture).max() < 0.6
    pixels = printed(picture.art.stamp, YELLOW)
    assert shows(pixels, 0, 0, YELLOW, within=0)
    assert np.median(pixels[pixels[..., 1] < 90], axis=0) == pytest.approx(RED, abs=30)


@pytest.mark.parametrize("shoot", [photographed, lambda sheet: sheet])
def test_faint_pencil_reads_at_15_mm(tmp_path, shoot):
    picture = load(tmp_path, encoded(shoot(sketch(color=(200, 200, 200), width=2)), "JPEG"))
    assert np.count_nonzero(printed(picture.art.stamp, scale=15).max(axis=2) < 130) > 200


def test_only_loose_parts_get_a_frame(tmp_path):
    sheet = Image.new("RGB", (640, 480), WHITE)
    for x in (40, 360):
        sheet.paste(sketch(color=RED, size=(240, 240)), (x, 120))

    def gray(picture):
        pixels = printed(load(tmp_path, encoded(photographed(picture), "JPEG")).art.stamp)
        return np.count_nonzero((np.ptp(pixels, axis=2) < 20) & (pixels.max(axis=2) < 200))

    assert gray(sheet) > 400
    assert gray(sketch(color=RED)) < 20


def test_crop_drawing_lifts_what_would_be_clip_art(tmp_path):
    ring = on(WHITE, ball(RED, middle=WHITE))
    assert shows(printed(load(tmp_path, ring).art.stamp, NAVY), 0, 0, WHITE)
    assert shows(printed(load(tmp_path, ring, crop="drawing").art.stamp, NAVY), 0, 0, NAVY)


def test_photos_and_clip_art_are_no_drawings(tmp_path):
    for seed in range(4):
        assert load(tmp_path, encoded(photo(seed), "JPEG")).kind == "photo"
        assert load(tmp_path, encoded(on(WHITE, clip_art(seed)), "JPEG")).kind == "cutout"


def test_bare_paper_is_blank(tmp_path):
    with refused("picture-blank"):
        load(tmp_path, photographed(Image.new("RGB", (400, 300), WHITE)), crop="drawing")


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (1, 900), (3000, 2), (70, 70)])
def test_any_picture_can_be_called_a_drawing(tmp_path, size):
    with refused("picture-blank"):
        load(tmp_path, Image.new("RGB", size, RED), crop="drawing")
