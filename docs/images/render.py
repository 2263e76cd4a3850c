"""Redraws the manual's pictures from real builds: python docs/images/render.py."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import playpress

HERE = Path(__file__).parent
PAPER = "#ffffff"


def built(kind=playpress.DobbleRecipe, **options):
    """The PDFs of a build, by name."""
    with tempfile.TemporaryDirectory() as out:
        files = playpress.build(kind(out=out, **options)).files
        return {file.stem: file.read_bytes() for file in files if file.suffix == ".pdf"}


def page(pdf, number=0):
    return pypdfium2.PdfDocument(pdf)[number].render(3).to_pil().convert("RGB")


def card(number=0, **options):
    return page(built(paper="card", rulebook=False, **options)["cards"], number)


def framed(picture):
    return ImageOps.expand(picture, 4, "#cccccc")


def save_row(name, pictures, height):
    gap = height // 20
    scaled = [
        ImageOps.contain(picture, (9 * height, height), Image.LANCZOS) for picture in pictures
    ]
    row = Image.new("RGB", (sum(one.width + gap for one in scaled) + gap, height + 2 * gap), PAPER)
    left = gap
    for picture in scaled:
        row.paste(picture, (left, gap))
        left += picture.width + gap
    row.quantize(128, Image.Quantize.FASTOCTREE).save(HERE / name, optimize=True)


def main():
    default = built(paper="card", rulebook=False)["cards"]
    mixed = card(source="animals", lang="fr", faces="mixed")
    save_row("cards.png", [page(default, 0), page(default, 1), mixed, card(source="clock")], 380)

    words = card(30, source="food", lang="es", faces="split", per_card=6, rotate=45)
    tables = card(source="times-tables", per_card=6, ink="gray")
    captions = card(source="travel", faces="caption", per_card=5, rotate=30)
    save_row("teachers.png", [words, mixed, tables, captions], 340)

    boxed = built(title="Family Match", back="dots", box=True, paper="card", rulebook=False)
    box = page(boxed["box"])
    box = box.crop((0, 0, box.width, box.height * 19 // 20)).rotate(-90, expand=True)
    hexagon = card(source="play", shape="hexagon", background="#e3f2fd")
    poker = card(source="food", shape="poker", border="teal", per_card=6)
    box = box.crop(ImageOps.invert(box).getbbox())
    save_row("makers.png", [hexagon, poker, page(boxed["cards"], 1), box], 340)

    kit = built(playpress.DreboRecipe)
    pages = [("board", 1), ("sheets", 0), ("aids", 0), ("rulebook", 0)]
    save_row("drebo.png", [framed(page(kit[name], number)) for name, number in pages], 540)


if __name__ == "__main__":
    main()
