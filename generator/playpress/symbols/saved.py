"""Symbols as the saved files of all games hold them. docs/formats.md describes each field."""

import msgspec

from playpress.model.units import Point
from playpress.symbols.specs import FaceKind


class Face(msgspec.Struct, frozen=True, omit_defaults=True):
    """One way to print a symbol: its picture, say, or its word."""

    kind: FaceKind
    value: str
    # A simple polygon around all the ink. The ink's longest extent is about 1.
    outline: tuple[Point, ...] = ()
    # A digest of the ink: faces with the same one print alike.
    look: str = ""
    # The size in millimeters under which the face cannot be read.
    legible_size: float = 0.0
    # A small copy of a user's picture as a data URI, so that the file stands alone.
    preview: str = ""


class Symbol(msgspec.Struct, frozen=True, omit_defaults=True):
    """What players match. Its faces all mean the same."""

    name: str
    faces: tuple[Face, ...] = ()
