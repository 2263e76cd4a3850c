"""Symbols before they are drawn: what a set, a folder or a list offers to a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from playpress.symbols.pictures import PictureFile

# A caption is the symbol's first face with the text in `value` under it.
FaceKind = Literal["emoji", "text", "picture", "figure", "caption", "math"]


@dataclass(frozen=True, slots=True)
class FaceSpec:
    """An emoji, a text, LaTeX, a picture's file name, or the description of a built-in figure."""

    kind: FaceKind
    value: str
    # Whose forms its Chinese characters take, if that is known: ja, ko, zh-Hans or zh-Hant.
    lang: str = ""


@dataclass(frozen=True, slots=True)
class SymbolSpec:
    """A symbol's name and its faces. `origin` says where it stands, such as "row 12"."""

    name: str
    faces: tuple[FaceSpec, ...]
    origin: str = ""


@dataclass(frozen=True)
class SymbolSet:
    """What a source holds. `faces` is the --faces mode that suits it."""

    label: str
    kind: Literal["set", "lesson", "pictures", "list", "typed"]
    title: str
    specs: tuple[SymbolSpec, ...]
    faces: str
    files: Mapping[str, "PictureFile"] = field(default_factory=dict)
    # Whether the title is only a stand-in, which a game may replace with its own name.
    untitled: bool = False
