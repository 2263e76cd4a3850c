"""The face regions that photo libraries store in a file's XMP, in MWG's form or Microsoft's."""

from contextlib import suppress
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_MAX_REGIONS = 300
# For each EXIF orientation: whether to swap the axes, and then to flip x and to flip y.
_TURNS = {2: "x", 3: "xy", 4: "y", 5: "s", 6: "sx", 7: "sxy", 8: "sy"}


class Region(NamedTuple):
    """A face's center and size, as shares of the upright picture's width and height."""

    x: float
    y: float
    width: float
    height: float
    name: str = ""


def read_regions(xmp: object, orientation: int) -> list[Region]:
    """Regions are stored as the pixels are, before they are turned. Damaged ones are ignored."""
    text = xmp.encode() if isinstance(xmp, str) else xmp
    if not isinstance(text, bytes) or b"Region" not in text or b"<!DOCTYPE" in text:
        return []
    try:
        root = ElementTree.fromstring(text.strip(b"\0 \r\n"))
    except (ElementTree.ParseError, ValueError, LookupError):
        return []
    lists = [one for one in root.iter() if one.tag.endswith(("}RegionList", "}Regions"))]
    # A list may lie in another, and programs write both forms: one that has faces is enough.
    faces = next(filter(None, map(_faces_in, reversed(lists))), [])
    return [_turned(face, _TURNS.get(orientation, "")) for face in faces[:_MAX_REGIONS]]


def xmp_of(region: Region) -> bytes:
    """XMP that marks one face."""
    area = 'a:x="{:.4f}" a:y="{:.4f}" a:w="{:.4f}" a:h="{:.4f}"'.format(*region[:4])
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/" xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#"'
        ' xmlns:m="http://www.metadataworkinggroup.com/schemas/regions/"'
        ' xmlns:a="http://ns.adobe.com/xmp/sType/Area#"><r:RDF><r:Description>'
        '<m:Regions r:parseType="Resource"><m:RegionList><r:Bag><r:li><r:Description m:Type="Face">'
        f"<m:Area {area}/></r:Description></r:li></r:Bag></m:RegionList></m:Regions>"
        "</r:Description></r:RDF></x:xmpmeta>"
    ).encode()


def _faces_in(regions: Element) -> list[Region]:
    faces = []
    for item in regions.iter():
        if item.tag.endswith("}li"):
            with suppress(ValueError, KeyError):
                faces.append(_region(item))
    return faces


def _region(item: Element) -> Region:
    # RDF allows each value as an attribute or as an element.
    pairs = (pair for one in item.iter() for pair in (*one.items(), (one.tag, one.text or "")))
    values = {key.rpartition("}")[2]: value.strip() for key, value in pairs}
    if "Rectangle" in values:
        left, top, width, height = map(float, values["Rectangle"].split(","))
        x, y = left + width / 2, top + height / 2
    else:
        x, y, width, height = (float(values[key]) for key in "xywh")
    is_face = values.get("Type", "Face") in ("Face", "Pet")
    if not (is_face and all(0.001 < value <= 1 for value in (x, y, width, height))):
        raise ValueError
    return Region(x, y, width, height, values.get("Name") or values.get("PersonDisplayName", ""))


def _turned(region: Region, turn: str) -> Region:
    x, y, width, height, name = region
    if "s" in turn:
        x, y, width, height = y, x, height, width
    return Region(1 - x if "x" in turn else x, 1 - y if "y" in turn else y, width, height, name)
