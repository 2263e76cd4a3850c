"""symbols.json: symbols that print just as they were typed, with nothing guessed."""

import dataclasses
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.model.saved import convert_saved, encode_saved, parse_json
from playpress.symbols.han_forms import with_han_forms
from playpress.symbols.maths import as_typed, maths_warnings
from playpress.symbols.options import FaceOptions
from playpress.symbols.pictures import picture_file
from playpress.symbols.specs import FaceKind, FaceSpec, SymbolSet, SymbolSpec

FORMAT = "playpress.symbols"
VERSION = 1
TYPED_FILE = "symbols.json"


class _Face(msgspec.Struct):
    kind: FaceKind
    value: str


class _Symbol(msgspec.Struct):
    name: str
    faces: Annotated[tuple[_Face, ...], msgspec.Meta(min_length=1)]


class _File(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    title: str = ""
    symbols: list[_Symbol]


def encode_typed(specs: Sequence[SymbolSpec], title: str = "") -> bytes:
    """The bytes of symbols.json."""
    symbols = [
        _Symbol(spec.name, tuple(_Face(f.kind, f.value) for f in spec.faces)) for spec in specs
    ]
    return encode_saved(_File(title=title, symbols=symbols))


def decode_typed(content: bytes, label: str) -> tuple[list[SymbolSpec], str]:
    """The symbols of a symbols.json, and the title that a game of them has unless given one."""
    file = convert_saved(parse_json(content, label), _File, FORMAT, VERSION, label)
    symbols = file.symbols
    if twice := [name for name, n in Counter(one.name for one in symbols).items() if n > 1]:
        raise InputError(Message("typed-same-name", file=label, names=twice).about(*twice))
    if any(face.kind == "caption" for one in symbols for face in one.faces):
        raise InputError(Message("typed-caption", file=label))
    return [
        SymbolSpec(one.name, tuple(map(_typed, one.faces)), Message("typed-symbol", number=n))
        for n, one in enumerate(symbols, 1)
    ], file.title


def _typed(face: _Face) -> FaceSpec:
    """A formula is a text between dollar signs, until the faces of a game are chosen."""
    if face.kind == "math":
        return FaceSpec("text", as_typed(face.value))
    return FaceSpec(face.kind, face.value)


def open_typed(
    specs: Sequence[SymbolSpec],
    label: str,
    title: str,
    folder: Path,
    options: FaceOptions,
    reporter: Reporter,
) -> SymbolSet:
    """Without those that repeat another. Faces that do not print may repeat."""
    from playpress.symbols.lists.repeats import without_repeats

    if getattr(options, "faces", None) == "first":
        specs = [dataclasses.replace(spec, faces=spec.faces[:1]) for spec in specs]
    specs = without_repeats(specs, label, reporter)
    return typed_set(specs, label, title, folder, options, reporter)


def typed_set(
    specs: Sequence[SymbolSpec],
    label: str,
    title: str,
    folder: Path,
    options: FaceOptions,
    reporter: Reporter,
) -> SymbolSet:
    """Symbols whose picture faces name files in `folder`, with a warning of any wrong maths."""
    for warning in maths_warnings(specs):
        reporter.warning(warning.at(label))
    specs = with_han_forms(specs, options.lang, reporter)
    named = {face.value for spec in specs for face in spec.faces if face.kind == "picture"}
    files = {name: picture_file(folder / name, name) for name in sorted(named)}
    several = options.pictures or any(len(spec.faces) > 1 for spec in specs)
    return SymbolSet(label, "typed", title, tuple(specs), "mixed" if several else "first", files)
