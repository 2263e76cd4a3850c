"""Loads picture files as symbols, and says what would spoil the deck."""

import hashlib
import math
import threading
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path

from playpress.drawing import scene
from playpress.drawing.art import Art
from playpress.drawing.raster import Raster
from playpress.model.errors import InputError, naming
from playpress.model.messages import Message, did_you_mean
from playpress.model.reporter import Reporter
from playpress.model.units import INCH
from playpress.symbols.pictures.artwork import Artwork, make_artwork
from playpress.symbols.pictures.bitmap import Bitmap
from playpress.symbols.pictures.containers import Location
from playpress.symbols.pictures.edges import with_color_bleed
from playpress.symbols.pictures.files import PictureFile
from playpress.symbols.pictures.formats import FORMAT_NAMES, format_of
from playpress.symbols.pictures.likeness import Likeness, find_likenesses
from playpress.symbols.pictures.source import Source, covering_box, whole
from playpress.symbols.pictures.style import PictureStyle
from playpress.symbols.pictures.subject import OVERVIEW_SIDE, find_subject, is_transparent

PRINT_DPI = 300
BLURRY_DPI = 150
_MAX_LIKENESS_WARNINGS = 8
# A photo of 3 by 2 shows more than this on a round card.
_MIN_SHOWN = 0.65


@dataclass(frozen=True, slots=True)
class Picture:
    """A symbol's art, with a digest of its ink (`look`) and a small data URI (`preview`)."""

    name: str
    label: str
    art: Art
    look: str
    preview: str


class PictureCache:
    """Keeps the pictures loaded last, by content and style. Threads may share one."""

    def __init__(self, max_bytes: int = 100_000_000) -> None:
        self._max_bytes, self._bytes = max_bytes, 0
        self._kept: dict[Hashable, Artwork] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Artwork | None:
        """What is kept under a key, which then counts as the newest."""
        with self._lock:
            if key in self._kept:
                self._kept[key] = self._kept.pop(key)
            return self._kept.get(key)

    def put(self, key: Hashable, artwork: Artwork) -> None:
        """Keep one more, and drop the oldest past the limit."""
        with self._lock:
            if key not in self._kept:
                self._kept[key] = artwork
                self._bytes += artwork.byte_count
            while self._bytes > self._max_bytes:
                self._bytes -= self._kept.pop(next(iter(self._kept))).byte_count


def load_pictures(
    files: Sequence[PictureFile],
    style: PictureStyle,
    reporter: Reporter,
    cache: PictureCache | None = None,
) -> list[Picture]:
    """A picture for each file. One InputError names all unusable files, or all duplicates."""
    for name in style.unused_overrides(files):
        hint = did_you_mean(name, [file.name for file in files])
        reporter.warning(Message("pictures-unknown-name", name=name, hint=hint))
    artworks, faults, stage = [], [], Message("pictures-reading")
    for done, file in enumerate(files):
        reporter.progress(stage, done, len(files))
        try:
            artworks.append(_load(file, style, cache))
        except InputError as error:
            faults.append(error.message.at(file.label).about(file.name))
    if faults:
        several = Message("pictures-unusable", faults=faults).about(*(f.symbols[0] for f in faults))
        raise InputError(several if len(faults) > 1 else faults[0])
    reporter.progress(stage, len(files), len(files))
    likenesses = find_likenesses([a.printed for a in artworks], [a.uncropped for a in artworks])
    _refuse_duplicates(files, likenesses)
    _warn_of_likenesses(files, likenesses, reporter)
    if faint := [file for file, artwork in zip(files, artworks, strict=True) if artwork.faint]:
        reporter.warning(_about("pictures-faint", faint))
    return [
        Picture(file.name, file.label, artwork.art, artwork.look, artwork.preview)
        for file, artwork in zip(files, artworks, strict=True)
    ]


def warn_of_blur(pictures: Sequence[Picture], sizes: Sequence[float], reporter: Reporter) -> None:
    """One warning for all pictures with too few pixels for their largest size in millimeters."""
    blurry = [
        (picture.art.extent * INCH / size, size, picture)
        for picture, size in zip(pictures, sizes, strict=True)
        if picture.art.extent * INCH < BLURRY_DPI * size
    ]
    if blurry:
        blurry.sort(key=lambda item: item[0])
        named = [Message("picture-dpi", label=one.label, dpi=int(dpi)) for dpi, _, one in blurry]
        needed = math.ceil(max(size for _, size, _ in blurry) * BLURRY_DPI / INCH)
        message = Message("pictures-blurry", pictures=named, dpi=BLURRY_DPI, pixels=needed)
        reporter.warning(message.about(*(picture.name for _, _, picture in blurry)))


def load_backdrop(
    path: Path, width: float, height: float, safe: float, reporter: Reporter
) -> scene.Node:
    """A picture that covers a rectangle around the origin. What sticks out is cropped.

    Art on a transparent ground, such as a logo, stays whole within a circle `safe` across.
    """
    with naming(path):
        source = _open(Location(path).read(), math.ceil(_pixels(max(width, height))))
        box = covering_box(source.size, width / height)
        overview = source.render(whole(source), min(source.finest_scale, 64 / max(source.size)))
        if is_transparent(overview):
            box = whole(source)
            width, height = (safe * side / math.hypot(*source.size) for side in source.size)
        left, top, right, bottom = box
        pixels = source.render(box, min(source.finest_scale, _pixels(width) / (right - left)))
    if (shown := (right - left) * (bottom - top) / math.prod(source.size)) < _MIN_SHOWN:
        reporter.warning(Message("pictures-back-cropped", name=path.name, share=shown))
    raster = Raster.of(with_color_bleed(pixels), photo=source.lossy)
    return scene.Stamp(scene.Image(raster, -width / 2, -height / 2, width, height))


def _pixels(length: float) -> float:
    return length / INCH * PRINT_DPI


def _load(file: PictureFile, style: PictureStyle, cache: PictureCache | None) -> Artwork:
    content, crop = file.location.read(), style.crop_of(file)
    extent = max(1, int(_pixels(style.largest_size)))
    key = (hashlib.sha256(content).digest(), extent, crop, style.photo_crop, style.outline)
    if cache and (kept := cache.get(key)):
        return kept
    subject = find_subject(
        _open(content, max(extent, OVERVIEW_SIDE)), crop, style.photo_crop, extent
    )
    artwork = make_artwork(subject, outline=style.outline)
    if cache:
        cache.put(key, artwork)
    return artwork


def _open(content: bytes, min_side: int) -> Source:
    kind = format_of(content)
    if kind == "SVG":
        from playpress.symbols.pictures.svg import Svg

        return Svg(content)
    if kind:
        return Bitmap(content, kind, min_side)
    if content.startswith(b"version https://git-lfs"):
        raise InputError(Message("picture-lfs-pointer"))
    if b"<html" in content[:1000].lower():
        raise InputError(Message("picture-web-page"))
    code = "picture-unknown-format" if content else "picture-empty"
    raise InputError(Message(code, formats=FORMAT_NAMES))


def _refuse_duplicates(files: Sequence[PictureFile], likenesses: Sequence[Likeness]) -> None:
    original_of: dict[int, int] = {}
    copies: dict[int, set[int]] = {}
    for pair in likenesses:
        if pair.verdict == "same" and pair.second not in original_of:
            original = original_of[pair.second] = original_of.get(pair.first, pair.first)
            copies.setdefault(original, {original}).add(pair.second)
    if copies:
        groups = [_about("pictures-same", [files[i] for i in sorted(s)]) for s in copies.values()]
        names = (name for group in groups for name in group.symbols)
        raise InputError(Message("pictures-copies", groups=groups).about(*names))


def _warn_of_likenesses(
    files: Sequence[PictureFile], likenesses: Sequence[Likeness], reporter: Reporter
) -> None:
    for pair in likenesses[:_MAX_LIKENESS_WARNINGS]:
        first, second = files[pair.first], files[pair.second]
        code = "pictures-alike-turned" if pair.verdict == "turned" else "pictures-alike"
        message = Message(code, first=first.label, second=second.label)
        reporter.warning(message.about(first.name, second.name))
    if rest := likenesses[_MAX_LIKENESS_WARNINGS:]:
        others = [files[i] for i in sorted({i for pair in rest for i in (pair.first, pair.second)})]
        reporter.warning(_about("pictures-alike-more", others))


def _about(code: str, files: Sequence[PictureFile]) -> Message:
    return Message(code, labels=[file.label for file in files]).about(*(f.name for f in files))
