"""Makes pictures like users' own, and prints them."""

import io
import struct
import zlib

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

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


def sketch(seed=0, color=(40, 40, 40), width=5, size=(640, 480)):
    """A wobbly ring on white, as a child draws one."""
    angles = np.linspace(0, 2 * np.pi, 120)
    radius = min(size) * (0.3 + 0.04 * np.sin((3 + seed) * angles))
    points = (
        np.array(size) / 2 + np.column_stack([np.cos(angles), np.sin(angles)]) * radius[:, None]
    )
    picture = Image.new("RGB", size, WHITE)
    ImageDraw.Draw(picture).line(points.ravel().tolist(), color, width, "curve")
    return picture


def photographed(sheet, tint=(190, 180, 165), shadow=False):
    """A sheet under a lamp to one side, with grain, and perhaps a hand's hard shadow."""
    y, x = np.indices(sheet.size[::-1]) / max(sheet.size)
    light = (1 - 0.25 * x) * (1 - 0.35 * shadow * ((0.5 - x - y / 3) * 60).clip(0, 1))
    pixels = np.asarray(sheet.filter(ImageFilter.GaussianBlur(0.7))) / 255 * tint * light[..., None]
    grain = np.random.default_rng(0).normal(0, 2, (*light.shape, 1))
    return Image.fromarray((pixels + grain).clip(0, 255).astype(np.uint8))


def snapshot(*faces, size=(640, 480), seed=0):
    """A green scene with faces, each at an x and y and of a width, shaded as a camera sees them."""
    scene = Image.blend(photo(seed, size), Image.new("RGB", size, (40, 120, 110)), 0.6)
    face = Image.new("RGBA", (140, 160))
    draw = ImageDraw.Draw(face)
    draw.ellipse((14, 4, 126, 120), (50, 35, 25))
    draw.ellipse((22, 26, 118, 146), (215, 165, 135))
    for x in (49, 91):
        draw.ellipse((x - 15, 60, x + 15, 79), (150, 105, 85))
        draw.ellipse((x - 7, 66, x + 7, 75), (50, 35, 30))
        draw.line((x - 15, 59, x + 15, 59), (80, 55, 40), 4)
    draw.ellipse((65, 62, 75, 100), (235, 190, 160))
    draw.ellipse((59, 98, 81, 105), (140, 90, 75))
    draw.ellipse((52, 115, 88, 123), (130, 65, 60))
    face = face.filter(ImageFilter.GaussianBlur(2))
    for x, y, width in faces:
        scaled = face.resize((round(1.3 * width), round(1.5 * width)))
        scene.paste(scaled, (x - scaled.width // 2, y - round(0.8 * width)), scaled)
    return scene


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
