"""Symbols before they are drawn: what a set, a folder or a list offers to a deck."""

from dataclasses import dataclass

from playpress.games.dobble.saved import FaceKind


@dataclass(frozen=True, slots=True)
class FaceSpec:
    """An emoji, a text, a picture's file name, or the description of a built-in figure."""

    kind: FaceKind
    value: str


@dataclass(frozen=True, slots=True)
class SymbolSpec:
    """A symbol's name and its faces. `origin` says where it stands, such as "row 12"."""

    name: str
    faces: tuple[FaceSpec, ...]
    origin: str = ""
