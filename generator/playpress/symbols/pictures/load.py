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
from playpress.model.errors import InputError, counted, listing, suggestion
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.model.units import INCH
from playpress.symbols.pictures.artwork import Artwork, make_artwork
from playpress.symbols.pictures.bitmap import Bitmap
from playpress.symbols.pictures.containers import Location
from playpress.symbols.pictures.edges import bled
from playpress.symbols.pictures.files import PictureFile
from playpress.symbols.pictures.formats import FORMAT_NAMES, UnusableError, format_of
from playpress.symbols.pictures.likeness import Likeness, find_likenesses
from playpress.symbols.pictures.source import Source, covering_box, whole
from playpress.symbols.pictures.style import PictureStyle
from playpress.symbols.pictures.subject import OVERVIEW_SIDE, find_subject, is_transparent

PRINT_DPI = 300
BLURRY_DPI = 150
STAGE = "Reading pictures"
_MAX_LIKENESS_WARNINGS = 8
# A photo of 3 by 2 shows more than this on a round card.
_LEAST_SHOWN = 0.65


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
    _warn_of_unused_overrides(files, style, reporter)
    artworks, faults = [], []
    for done, file in enumerate(files):
        reporter.progress(STAGE, done, len(files))
        try:
            artworks.append(_load(file, style, cache))
        except UnusableError as error:
            faults.append(f"{file.label}: {error}")
    if len(faults) > 1:
        faults.insert(0, f"{counted(len(faults), 'picture')} cannot be used:")
    if faults:
        raise InputError("\n  ".join(faults))
    reporter.progress(STAGE, len(files), len(files))
    likenesses = find_likenesses([a.printed for a in artworks], [a.uncropped for a in artworks])
    _refuse_duplicates(files, likenesses)
    _warn_of_likenesses(files, likenesses, reporter)
    _warn_of_faint([f for f, work in zip(files, artworks, strict=True) if work.faint], reporter)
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
        named = [f"{picture.label} ({int(dpi)} dpi)" for dpi, _, picture in blurry]
        needed = math.ceil(max(size for _, size, _ in blurry) * BLURRY_DPI / INCH)
        reporter.warning(
            Message(
                "text",
                text=f"{counted(len(blurry), 'picture')} will print under {BLURRY_DPI} dpi and may look "
                f"blurry: {listing(named, 5)}. Use copies at least {needed} pixels across, "
                "not counting margins.",
            ).about(*tuple(picture.name for _, _, picture in blurry))
        )


def load_backdrop(
    path: Path, width: float, height: float, safe: float, reporter: Reporter
) -> scene.Node:
    """A picture that covers a rectangle around the origin. What sticks out is cropped.

    Art on a transparent ground, such as a logo, stays whole within a circle `safe` across.
    """
    try:
        source = _open(Location(path).read(), math.ceil(_pixels(max(width, height))))
        box = covering_box(source.size, width / height)
        overview = source.render(whole(source), min(source.finest_scale, 64 / max(source.size)))
        if is_transparent(overview):
            box = whole(source)
            width, height = (safe * side / math.hypot(*source.size) for side in source.size)
        left, top, right, bottom = box
        pixels = source.render(box, min(source.finest_scale, _pixels(width) / (right - left)))
    except UnusableError as error:
        raise InputError(f"{path}: {error}") from None
    if (shown := (right - left) * (bottom - top) / math.prod(source.size)) < _LEAST_SHOWN:
        reporter.warning(
            f"{path.name} is cropped to its middle {shown:.0%} to fill the back. To show more, "
            "give it the card's proportions, or a transparent ground."
        )
    raster = Raster.of(bled(pixels), photo=source.lossy)
    return scene.Stamp(scene.Image(raster, -width / 2, -height / 2, width, height))


def _pixels(length: float) -> float:
    return length / INCH * PRINT_DPI


def _load(file: PictureFile, style: PictureStyle, cache: PictureCache | None) -> Artwork:
    content, crop = file.location.read(), style.crop_of(file)
    extent = max(1, int(_pixels(style.largest_size)))
    key = cache and (
        hashlib.sha256(content).digest(),
        extent,
        crop,
        style.photo_crop,
        style.outline,
    )
    if cache and (kept := cache.get(key)):
        return kept
    source = _open(content, max(extent, OVERVIEW_SIDE))
    subject = find_subject(source, crop, style.photo_crop, extent)
    artwork = make_artwork(subject, outline=style.outline)
    if cache:
        cache.put(key, artwork)
    return artwork


def _open(content: bytes, least_side: int) -> Source:
    kind = format_of(content)
    if kind == "SVG":
        from playpress.symbols.pictures.svg import Drawing

        return Drawing(content)
    if kind:
        return Bitmap(content, kind, least_side)
    if not content:
        raise UnusableError("the file is empty. Copy or download it again.")
    if content.startswith(b"version https://git-lfs"):
        raise UnusableError("it is a Git LFS pointer. Fetch the picture with git lfs pull.")
    if b"<html" in content[:1000].lower():
        raise UnusableError("it is a web page. Open it, and save the picture itself.")
    raise UnusableError(f"it is not a {FORMAT_NAMES} picture. Save it as one of those.")


def _refuse_duplicates(files: Sequence[PictureFile], likenesses: Sequence[Likeness]) -> None:
    original_of: dict[int, int] = {}
    copies: dict[int, set[int]] = {}
    for pair in likenesses:
        if pair.verdict == "same" and pair.second not in original_of:
            original = original_of[pair.second] = original_of.get(pair.first, pair.first)
            copies.setdefault(original, {original}).add(pair.second)
    if copies:
        groups = [[files[index].label for index in sorted(same)] for same in copies.values()]
        lines = [f"{listing(labels, len(labels))} are the same picture." for labels in groups]
        advice = "Some cards would match twice. Keep one copy, and remove or replace the rest."
        raise InputError(("\n  " if len(lines) > 1 else " ").join([*lines, advice]))


def _warn_of_likenesses(
    files: Sequence[PictureFile], likenesses: Sequence[Likeness], reporter: Reporter
) -> None:
    for pair in likenesses[:_MAX_LIKENESS_WARNINGS]:
        first, second = files[pair.first], files[pair.second]
        how = " when turned or mirrored" if pair.verdict == "turned" else ""
        reporter.warning(
            Message(
                "text",
                text=f"{first.label} and {second.label} look alike{how}, so players may mix them up.",
            ).about(*(first.name, second.name))
        )
    if rest := likenesses[_MAX_LIKENESS_WARNINGS:]:
        others = [files[i] for i in sorted({i for pair in rest for i in (pair.first, pair.second)})]
        reporter.warning(
            Message(
                "text",
                text=f"More pictures look alike: {listing([file.label for file in others])}.",
            ).about(*tuple(file.name for file in others))
        )


def _warn_of_faint(files: Sequence[PictureFile], reporter: Reporter) -> None:
    if files:
        labels = listing([file.label for file in files], 5)
        reporter.warning(
            Message(
                "text",
                text=f"{labels} will hardly show on a white card. --outline draws a line around pale art.",
            ).about(*tuple(file.name for file in files))
        )


def _warn_of_unused_overrides(
    files: Sequence[PictureFile], style: PictureStyle, reporter: Reporter
) -> None:
    for name in style.unused_overrides(files):
        hint = suggestion(name, [file.name for file in files])
        reporter.warning(f"--crop-picture: the deck has no picture called {name!r}.{hint}")
