import io

import numpy as np
import pytest
from PIL import Image, ImageDraw
from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from playpress.games.dobble.recipe import DobbleRecipe
from playpress.pipeline.start import read_table
from playpress.symbols.pictures import PictureStyle, load_pictures, pdf
from support.pictures import (
    BLUE,
    GREEN,
    RED,
    SIZE,
    WHITE,
    clip_art,
    encoded,
    photographed,
    sketch,
    snapshot,
    write_files,
)
from support.remarks import Remarks, codes, refused

BLANK = Image.new("RGB", (640, 480), WHITE)


def scan(*pages):
    return encoded(pages[0], "PDF", save_all=True, append_images=pages[1:])


def opened(path, **options):
    heard = Remarks()
    return list(read_table(DobbleRecipe(source=path, **options), heard).files.values()), heard


def strongest_channel(file):
    pixels = np.asarray(Image.open(io.BytesIO(file.read())).convert("RGBA"), int).reshape(-1, 4)
    return int(
        pixels[(np.ptp(pixels[:, :3], axis=1) > 80) & (pixels[:, 3] > 200), :3].mean(0).argmax()
    )


def test_what_was_typed_into_a_form_is_drawn(tmp_path):
    canvas = Canvas(str(tmp_path / "form.pdf"), (300, 200))
    canvas.acroForm.textfield(
        "Ann", x=20, y=50, width=260, height=100, fontSize=80, borderWidth=0, fillColor=white
    )
    canvas.showPage()
    canvas.save()
    (file,), _ = opened(tmp_path / "form.pdf")
    assert (np.asarray(Image.open(io.BytesIO(file.read())).convert("L")) < 128).mean() > 0.03


def test_each_page_is_a_picture_and_blank_ones_are_named(tmp_path):
    pages = (sketch(0, RED), BLANK, sketch(1, BLUE), BLANK)
    write_files(tmp_path, {"class.pdf": scan(*(photographed(p, (240, 240, 235)) for p in pages))})
    files, heard = opened(tmp_path / "class.pdf")
    assert [(f.name, f.label) for f in files] == [(f"class {n}", f"class {n}.jpg") for n in (1, 3)]
    assert [strongest_channel(file) for file in files] == [0, 2]
    assert heard.notes[1] == "class.pdf: skipped the blank pages 2 and 4."
    assert [p.kind for p in load_pictures(files, PictureStyle(SIZE), heard)] == ["drawing"] * 2


def test_pdfs_in_a_folder_come_last_and_not_at_all_for_an_old_recipe(tmp_path):
    write_files(tmp_path, {"a.pdf": scan(sketch()), "a 1.jpg": clip_art(), "z.png": clip_art(1)})
    assert [file.label for file in opened(tmp_path)[0]] == ["a 1.jpg", "z.png", "a 1 (2).jpg"]
    assert [file.name for file in opened(tmp_path, skip_pdfs=True)[0]] == ["a 1", "z"]


def locked():
    canvas = Canvas(buffer := io.BytesIO(), encrypt="secret")
    canvas.showPage()
    canvas.save()
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "code"),
    [(locked(), "pdf-locked"), (scan(sketch())[:300], "pdf-damaged"), (b"", "pdf-damaged")],
    ids=["locked", "cut short", "empty"],
)
def test_a_pdf_that_cannot_be_read_says_why(tmp_path, content, code):
    write_files(tmp_path, {"a.pdf": content, "b.png": clip_art()})
    with refused(code) as raised:
        opened(tmp_path / "a.pdf")
    assert raised.value.message.places == ("a.pdf",)
    assert codes(opened(tmp_path)[1].warnings) == [code]


@pytest.mark.parametrize(
    ("limit", "code"),
    [("MAX_PAGES", "pdf-too-many-pages"), ("MAX_PAGE_PIXELS", "pdf-too-many-pixels")],
)
def test_pdfs_have_limits(tmp_path, monkeypatch, limit, code):
    monkeypatch.setattr(pdf, limit, 1)
    write_files(tmp_path, {"a.pdf": scan(sketch(), sketch(1))})
    with refused(code):
        opened(tmp_path)


@pytest.mark.parametrize("boxes", [False, True])
@pytest.mark.parametrize("name", ["sheet.jpg", "sheet.pdf"])
def test_a_sheet_is_cut_into_its_drawings_in_reading_order(tmp_path, name, boxes):
    sheet = Image.new("RGB", (1000, 700), WHITE)
    draw = ImageDraw.Draw(sheet)
    for n, color in enumerate([RED, GREEN, BLUE, BLUE, RED, GREEN]):
        x, y = 60 + n % 3 * 300, 80 + n // 3 * 300 - n % 3 * 12
        sketched = sketch(n, color, size=(260, 260))
        ImageDraw.Draw(sketched).circle((130, 130), 8, color)
        sheet.paste(sketched, (x, y))
    for n in range(6 * boxes):
        x, y = 40 + n % 3 * 300, 45 + n // 3 * 300
        draw.rectangle((x, y, x + 302, y + 302), outline="black", width=3)
    shot = photographed(sheet)
    write_files(tmp_path, {name: scan(shot) if "pdf" in name else encoded(shot, "JPEG")})
    files, _ = opened(tmp_path / name, cut_apart=True)
    assert [strongest_channel(file) for file in files] == [0, 1, 2, 2, 0, 1]
    assert files[5].label == ("sheet 1-6.png" if "pdf" in name else "sheet-6.png")
    assert len(load_pictures(files, PictureStyle(SIZE), Remarks())) == 6


def test_a_group_photo_is_cut_into_its_faces(tmp_path):
    group = snapshot((330, 110, 70), (140, 130, 50), (250, 340, 100))
    write_files(tmp_path, {"team.jpg": encoded(group, "JPEG"), "star.png": clip_art()})
    files, heard = opened(tmp_path, cut_apart=True)
    assert [file.name for file in files] == ["star", "team-1", "team-2", "team-3"]
    sides = [Image.open(io.BytesIO(file.read())).width for file in files[1:]]
    assert sides == sorted(sides)
    assert codes(heard.notes) == ["pictures-cut-apart", "pictures-not-apart"]
    assert load_pictures(files[1:2], PictureStyle(SIZE), heard)[0].kind == "portrait"


def test_the_build_says_that_the_back_left_the_deck(tmp_path):
    write_files(tmp_path, {"a.png": clip_art(), "logo.png": clip_art(1)})
    files, heard = opened(tmp_path, back=tmp_path / "logo.png")
    assert ([file.name for file in files], codes(heard.notes)) == (
        ["a"],
        ["pictures-back-left-out"],
    )
