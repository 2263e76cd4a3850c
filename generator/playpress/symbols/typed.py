"""symbols.json: symbols that print just as they were typed, with nothing guessed."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.saved import decode_saved, encode_saved
from playpress.symbols.pictures import picture_file
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec

FORMAT = "playpress.symbols"
VERSION = 1
TYPED_FILE = "symbols.json"


class _Symbol(msgspec.Struct):
    name: str
    faces: Annotated[tuple[FaceSpec, ...], msgspec.Meta(min_length=1)]


class _File(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    symbols: list[_Symbol]


def encode_typed(specs: Sequence[SymbolSpec]) -> bytes:
    """The bytes of symbols.json."""
    return encode_saved(_File(symbols=[_Symbol(spec.name, spec.faces) for spec in specs]))


def decode_typed(content: bytes, label: str) -> list[SymbolSpec]:
    """The symbols of a symbols.json."""
    symbols = decode_saved(content, _File, FORMAT, VERSION, label).symbols
    if twice := [name for name, n in Counter(one.name for one in symbols).items() if n > 1]:
        raise InputError(Message("typed-same-name", file=label, names=twice).about(*twice))
    if any(face.kind == "caption" for one in symbols for face in one.faces):
        raise InputError(Message("typed-caption", file=label))
    return [SymbolSpec(one.name, one.faces) for one in symbols]


def typed_set(
    specs: Sequence[SymbolSpec], label: str, title: str, folder: Path, *, pictures: bool = False
) -> SymbolSet:
    """Symbols whose picture faces name files in `folder`; `pictures` is that option."""
    named = {face.value for spec in specs for face in spec.faces if face.kind == "picture"}
    files = {name: picture_file(folder / name, name) for name in sorted(named)}
    several = pictures or any(len(spec.faces) > 1 for spec in specs)
    return SymbolSet(label, "typed", title, tuple(specs), "mixed" if several else "first", files)
