"""What a tab is working on, as its page sends it with each job."""

import re
from typing import Annotated, Any, Literal, cast

import msgspec

from playpress.model.options import EDITION, Recipe
from playpress.studio.store import StoredFile
from playpress.symbols.maths import as_typed
from playpress.symbols.options import MAX_FACES, SymbolOptions
from playpress.symbols.row_symbols import default_name
from playpress.symbols.specs import FaceSpec, SymbolSpec

MAX_SYMBOLS = 2000
# What a project calls the saved file of the game that it continues.
PRINTED_FILE = "printed.json"


class Face(msgspec.Struct, frozen=True, omit_defaults=True):
    """As in deck.json. A picture's `value` is its file's name, and `id` that of its upload.

    A first face has a `name` if the symbol is not called by its first word.
    """

    kind: Literal["emoji", "text", "picture", "figure"]
    value: Annotated[str, msgspec.Meta(max_length=1000)]
    id: str = ""
    crop: str | None = None
    name: str = ""


Symbol = Annotated[list[Face], msgspec.Meta(min_length=1, max_length=MAX_FACES)]


class Project(msgspec.Struct, frozen=True, kw_only=True):
    """A game shows its own `symbols` if it has any, and `name` is then its usual title."""

    game: str
    options: dict[str, Any] = {}
    files: dict[str, StoredFile] = {}
    set: str = "default"
    symbols: Annotated[list[Symbol], msgspec.Meta(max_length=MAX_SYMBOLS)] | None = None
    name: str = ""
    edition: Annotated[int, msgspec.Meta(ge=1, le=EDITION)] = EDITION


def file_options(kind: type[Recipe]) -> list[str]:
    """The options that may name an uploaded file. A template is a program, so it is none."""
    own = ("out", "template", *["source"] * issubclass(kind, SymbolOptions))
    return [
        n for n, (option, _) in kind.options().items() if option.kind == "path" and n not in own
    ]


def faces_of(spec: SymbolSpec) -> list[Face]:
    """A symbol as the page keeps it. A picture still needs its upload's id."""
    drawn = [
        FaceSpec("text", as_typed(face.value)) if face.kind == "math" else face
        for face in spec.faces
        if face.kind != "caption"
    ]
    first, *rest = (Face(cast("Any", face.kind), face.value) for face in drawn)
    # A number that only tells two names apart is given anew each time.
    names = {spec.name, re.sub(r" \(\d+\)$", "", spec.name)}
    if all(names.isdisjoint((face.value, default_name(face))) for face in drawn):
        first = msgspec.structs.replace(first, name=spec.name)
    return [first, *rest]
