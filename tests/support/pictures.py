"""Makes pictures like users' own, and prints them."""

import io
import struct
import zlib

import numpy as np
from PIL import Image, ImageDraw

from playpress.drawing.scene import Page, Path, place
from playpress.drawing.shapes import rectangle
from playpress.model.reporter import Reporter
from playpress.publish.pdf import write_pdf
from playpress.symbols.pictures import PictureStyle, load_pictures, picture_file
from support.printed import render

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 160, 60), (30, 60, 220), (240, 210, 30)
WHITE, NAVY = (255, 255, 255), (0, 0, 80)
SIZE, PAGE, PER_MM = 40, 50, 6


def photo(seed=0, size=(480, 360)):
    """Blotches of every size with grain, as a camera would give."""
    random = np.random.default_rng(seed)
    pixels = np.full((size[1], size[0], 3), 128, np.float32)
    for cells, strength in ((4, 0.7), (16, 0.3), (80, 0.15), (size[0] // 2, 0.08)):
        coarse = Image.fromarray(random.integers(0, 256, (cells, cells, 3), np.uint8))
        layer = np.asarray(coarse.resize(size, Image.Resampling.BILINEAR), np.float32)
        pixels += (layer - 128) * strength
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def clip_art(seed=0, side=300):
    """A colored star with a black line, on transparency. Each seed has its own shape and color."""
    random = np.random.default_rng(seed)
    count = int(random.integers(7, 14))
    angles = np.arange(count) * 2 * np.pi / count
    points = 1 + random.uniform(0.35, 0.9, count) * np.array([np.cos(angles), np.sin(angles)])
    color = tuple(random.integers(20, 230, 3).tolist())
    corners = [tuple(point) for point in (points.T * side).tolist()]
    picture = Image.new("RGBA", (2 * side, 2 * side))
    draw = ImageDraw.Draw(picture)
    draw.polygon(corners, color)
    draw.line(corners + corners[:2], "black", side // 20, "curve")
    return picture.reduce(2)


def ball(color, side=300, middle=None):
    """A smooth disc on transparency, perhaps with a middle of another color."""
    picture = Image.new("RGBA", (2 * side, 2 * side))
    draw = ImageDraw.Draw(picture)
    draw.circle((side, side), 0.8 * side, color)
    if middle:
        draw.circle((side, side), 0.6 * side, middle)
    return picture.reduce(2)


def quarters(size=(120, 80)):
    """Red and green above, blue and yellow below."""
    colors = np.array([[RED, GREEN], [BLUE, YELLOW]], np.uint8)
    return Image.fromarray(colors).resize(size, Image.Resampling.NEAREST)


def on(color, picture):
    """A transparent picture laid on a plain color."""
    return Image.alpha_composite(Image.new("RGBA", picture.size, color), picture).convert("RGB")


def encoded(picture, kind="PNG", **options):
    """A picture's file."""
    buffer = io.BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def raw_png(size, depth, color_type, rows, key=b""):
    """A PNG of a kind that Pillow does not write. `key` is the color that is transparent."""
    chunks = [
        (b"IHDR", struct.pack(">IIBBBBB", *size, depth, color_type, 0, 0, 0)),
        *([(b"tRNS", key)] if key else []),
        (b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows))),
        (b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks
    )


def write_files(folder, contents):
    """Write pictures (as PNG), text or bytes by relative path, and return them as PictureFiles."""
    for label, content in contents.items():
        if isinstance(content, Image.Image):
            content = encoded(content)
        (folder / label).parent.mkdir(parents=True, exist_ok=True)
        (folder / label).write_bytes(content.encode() if isinstance(content, str) else content)
    return [picture_file(folder / label, label) for label in contents]


def load(folder, content, **style):
    """The Picture of one file."""
    files = write_files(folder, {"picture.png": content})
    return load_pictures(files, PictureStyle(SIZE, **style), Reporter())[0]


def pdf_of(node, ground=WHITE, scale=SIZE):
    """A page of one color with a node in its middle."""
    paper = Path(rectangle(0, 0, PAGE, PAGE), fill="#" + bytes(ground).hex())
    return write_pdf([Page(PAGE, PAGE, (paper, place(node, x=PAGE / 2, y=PAGE / 2, scale=scale)))])


def printed(node, ground=WHITE, scale=SIZE):
    """The pixels of that page."""
    return render(pdf_of(node, ground, scale), per_mm=PER_MM).astype(int)


def shows(pixels, x, y, color, within=14):
    """Whether the page has this color at x, y in the art's unit coordinates."""
    column, row = (round((PAGE / 2 + value * SIZE) * PER_MM) for value in (x, y))
    return np.abs(pixels[row, column] - color).max() <= within


def raster_of(picture):
    """The pixels that a Picture embeds."""
    node = picture.art.stamp.node
    while not hasattr(node, "raster"):
        node = node.children[0]
    return node.raster
