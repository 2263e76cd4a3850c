"""The pictures of a Word file, as the page shows them: cropped, mirrored and turned."""

import io
import posixpath
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from PIL import ImageOps

from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.lists.packages import Package
from playpress.symbols.pictures.opening import open_picture

# A crop is drawn from a picture of at least this many pixels a side, if it has them.
_DETAIL = 3000
_JPEG_QUALITY = 95
_PER_DEGREE = 60_000


class _View(NamedTuple):
    """The shares that are cut off at each side, and the quarter turns to the right."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0
    mirrored: bool = False
    flipped: bool = False
    turns: int = 0


class Pictures:
    """Gives a name to each picture that is shown, and has a reader for each name."""

    def __init__(self, package: Package, links: Element, content_types: Element) -> None:
        self._package = package
        self._members = {
            link.get("Id"): posixpath.normpath(posixpath.join("/word", link.get("Target", "")))[1:]
            for link in links
        }
        self._types = {
            (entry.get("PartName") or entry.get("Extension", "")).lower(): entry.get("ContentType")
            for entry in content_types
        }
        self._names: dict[tuple[str, _View], str] = {}
        self._uses: dict[str, int] = {}
        self.readers: dict[str, Callable[[], bytes]] = {}
        self.lost: set[str] = set()

    def name_of(self, shape: Element, image: Element) -> str:
        """Nothing if the picture is missing, or in a format such as EMF."""
        member = self._members.get(image.get("embed") or image.get("id"), "")
        file = self._file_name(member)
        if member not in self._package.names or not is_picture_name(file):
            self.lost.add(member)
            return ""
        view = _view(shape, image)
        if (member, view) not in self._names:
            self._uses[file] = self._uses.get(file, 0) + 1
            stem, suffix = posixpath.splitext(file)
            name = file if self._uses[file] == 1 else f"{stem} ({self._uses[file]}){suffix}"
            self._names[member, view] = name
            self.readers[name] = partial(self._read, member, view)
        return self._names[member, view]

    def _file_name(self, member: str) -> str:
        """Word calls a screenshot image1.tmp, and gives its format elsewhere."""
        name = posixpath.basename(member)
        if is_picture_name(name):
            return name
        extension = name.rpartition(".")[2].lower()
        kind = self._types.get(f"/{member.lower()}") or self._types.get(extension) or ""
        return f"{name}.{kind.removeprefix('image/').removesuffix('+xml')}"

    def _read(self, member: str, view: _View) -> bytes:
        content = self._package.read(member)
        return content if view == _View() else _shown(content, view)


def _view(shape: Element, image: Element) -> _View:
    if image.tag == "imagedata":
        left, top, right, bottom = (
            _old_share(image.get(f"crop{side}", "0")) for side in ("left", "top", "right", "bottom")
        )
        return _View(left, top, right, bottom)
    crop, placing = _attributes(shape, "blipFill/srcRect"), _attributes(shape, "spPr/xfrm")
    left, top, right, bottom = (_share(crop.get(side, "0")) for side in "ltrb")
    mirrored, flipped = (placing.get(flip) in ("1", "true") for flip in ("flipH", "flipV"))
    turns = round(int(placing.get("rot", "0")) / _PER_DEGREE / 90) % 4
    return _View(left, top, right, bottom, mirrored, flipped, turns)


def _attributes(shape: Element, path: str) -> dict[str, str]:
    found = shape.find(path)
    return {} if found is None else found.attrib


def _share(value: str) -> float:
    """In percent, or in thousandths of one. A negative crop only adds a margin."""
    return _clamped(float(value[:-1]) / 100 if value.endswith("%") else float(value) / 100_000)


def _old_share(value: str) -> float:
    return _clamped(float(value[:-1]) / 65536 if value.endswith("f") else float(value))


def _clamped(share: float) -> float:
    return min(share, 1) if share > 0 else 0


def _shown(content: bytes, view: _View) -> bytes:
    source = open_picture(content, _DETAIL)
    width, height = source.size
    left, top = min(round(view.left * width), width - 1), min(round(view.top * height), height - 1)
    right = max(round((1 - view.right) * width), left + 1)
    bottom = max(round((1 - view.bottom) * height), top + 1)
    scale = min(source.finest_scale, _DETAIL / max(right - left, bottom - top))
    image = source.render((left, top, right, bottom), scale)
    image = ImageOps.mirror(image) if view.mirrored else image
    image = ImageOps.flip(image) if view.flipped else image
    image = image.rotate(-90 * view.turns, expand=True)
    saved = io.BytesIO()
    image.save(
        saved, "JPEG" if source.lossy and image.mode == "RGB" else "PNG", quality=_JPEG_QUALITY
    )
    return saved.getvalue()
