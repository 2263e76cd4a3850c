"""Maths among the symbols: what is set as a formula, and what looks wrong."""

import dataclasses
import string
from collections.abc import Sequence

from playpress.symbols.maths.latex import (
    as_typed,
    in_plain_text,
    latex_of,
    marked_latex,
    variables_in,
)
from playpress.symbols.maths.mistakes import maths_warnings
from playpress.symbols.specs import FaceSpec, SymbolSpec

__all__ = [
    "as_typed",
    "in_plain_text",
    "is_formula",
    "marked_latex",
    "maths_warnings",
    "with_formulas",
]


def is_formula(text: str) -> bool:
    """Whether a text is set as a formula in some list, with some options."""
    return bool(latex_of(text, string.ascii_letters, stacked=True))


def with_formulas(specs: Sequence[SymbolSpec], *, stacked: bool) -> list[SymbolSpec]:
    """The symbols, with each text that is a formula as a "math" face. They keep their names."""
    variables = variables_in(f.value for spec in specs for f in spec.faces if f.kind == "text")

    def converted(face: FaceSpec) -> FaceSpec:
        if face.kind not in ("text", "caption"):
            return face
        if not (latex := latex_of(face.value, variables, stacked=stacked)):
            return face
        if face.kind == "caption":
            return dataclasses.replace(face, value=rf"\({latex}\)")
        return dataclasses.replace(face, kind="math", value=latex)

    return [dataclasses.replace(spec, faces=tuple(map(converted, spec.faces))) for spec in specs]
