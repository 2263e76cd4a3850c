"""Tells which printed faces fit each other. Their values decide, never their symbols' names."""

import itertools
import math
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Self

from playpress.drawing.emoji import bare_emoji
from playpress.model.errors import InputError
from playpress.model.findings import quoted
from playpress.pipeline.pairs.saved import Side
from playpress.symbols.catalog.figures import figure_meaning
from playpress.symbols.maths.latex import as_typed, in_plain_text, latex_of, variables_in
from playpress.symbols.maths.notation import Term, parse
from playpress.symbols.maths.values import values_of
from playpress.symbols.meaning import Meaning, differ_in_case, text_look, text_meaning
from playpress.symbols.saved import Face, Symbol
from playpress.symbols.specs import SymbolSpec

# Formulas are worked out in floats, so numbers are compared by this many digits.
_DIGITS = 11


class Values:
    """Numbers the faces of some symbols, so that those of one value have one number."""

    def __init__(self, symbols: Sequence[Symbol]) -> None:
        self._faces = {
            Side(symbol.name, index): face
            for symbol in symbols
            for index, face in enumerate(faces_of(symbol))
        }
        self._numbers = _numbered(self._faces)
        # The list is the key to the game: what stands in one row belongs together.
        self._partners: defaultdict[int, set[int]] = defaultdict(set)
        for symbol in symbols:
            row = [self.number(Side(symbol.name, n)) for n in range(len(faces_of(symbol)))]
            for first, second in itertools.product(row, row):
                self._partners[first].add(second)

    @classmethod
    def of_specs(cls, specs: Iterable[SymbolSpec]) -> Self:
        """Before they are drawn, pictures are told apart by their files alone."""
        return cls([Symbol(s.name, tuple(Face(f.kind, f.value) for f in s.faces)) for s in specs])

    def number(self, side: Side) -> int:
        """The same for 3 × 8 and 24, for 1/2 and 0.5, and for Owl and owl."""
        return self._numbers[side]

    def partners(self, side: Side) -> Collection[int]:
        """The numbers of all that it fits: its own, and those beside it in any row."""
        return self._partners[self.number(side)]

    def fit(self, first: Side, second: Side) -> bool:
        """Whether a player may put the two together."""
        return self.number(second) in self.partners(first)

    def print_of(self, side: Side) -> Hashable:
        """The same only for faces that read or look the same, which 3 × 8 and 24 do not."""
        face = self._faces[side]
        if face.kind in ("text", "math", "caption"):
            return " ".join(face.value.split())
        return (face.kind, face.look or face.value)

    def row_of(self, side: Side) -> set[Hashable]:
        """The `print_of` each face in its row."""
        return {self.print_of(other) for other in self._faces if other.symbol == side.symbol}

    def quoted(self, side: Side) -> str:
        """The face, for a message."""
        face = self._faces[side]
        return quoted(in_plain_text(as_typed(face.value)) if face.kind == "math" else face.value)


def faces_of(symbol: Symbol) -> Sequence[Face]:
    """A symbol without faces is its name."""
    return symbol.faces or [Face("text", symbol.name)]


def _numbered(faces: dict[Side, Face]) -> dict[Side, int]:
    """Each face takes the number of the first that shares a key with it."""
    variables = variables_in(face.value for face in faces.values() if face.kind == "text")
    numbers: dict[Side, int] = {}
    seen: defaultdict[Hashable, dict[str, int]] = defaultdict(dict)
    for side, face in faces.items():
        keys = _keys(face, variables)
        earlier = (
            number
            for key in keys
            for text, number in seen[key].items()
            if not differ_in_case(text, face.value)
        )
        numbers[side] = next(earlier, len(numbers))
        for key in keys:
            seen[key].setdefault(face.value, numbers[side])
    return numbers


def _keys(face: Face, variables: Collection[str]) -> list[Hashable]:
    if face.kind == "math":
        return _formula_keys(face.value)
    if face.kind in ("text", "caption"):
        latex = latex_of(face.value, variables)
        keys = [_meaning_key(text_meaning(face.value)), ("letters", text_look(face.value))]
        return [*keys, *_formula_keys(latex)] if latex else keys
    if face.kind == "figure":
        try:
            return [_meaning_key(figure_meaning(face.value))]
        except InputError:
            # A file that was written by hand may name a figure that there is not.
            return [(face.kind, face.value)]
    named = (face.kind, bare_emoji(face.value))
    return [named, ("look", face.look)] if face.look else [named]


def _meaning_key(meaning: Meaning) -> Hashable:
    """A number that is too long to round is likely a code, and stays as it is."""
    if isinstance(meaning, str) or abs(meaning) >= 10**_DIGITS:
        return meaning
    return (_rounded(float(meaning)),)


def _formula_keys(latex: str) -> list[Hashable]:
    written = ("formula", "".join(latex.split()))
    term = parse(latex, latex=True)
    if not term:
        return [written]
    is_equation = (term.kind, term.text) == ("relation", "=")
    # "√49 = ?" asks for √49, and "x = 1/2" says what "x = 0.5" does.
    sides = [side for side in term.parts if side.kind != "blank"] if is_equation else [term]
    keys = list(map(_term_key, sides))
    if not keys or None in keys:
        return [written]
    return [written, keys[0] if len(keys) == 1 else frozenset(keys)]


def _term_key(term: Term) -> Hashable:
    """Terms with letters are equal if they agree wherever they are tried: 2(x + 1) and 2x + 2."""
    if not (values := values_of(term)):
        return None
    distinct = {_rounded(value) for value in values if not math.isnan(value)}
    return tuple(distinct) if len(distinct) == 1 else tuple(map(_rounded, values))


def _rounded(value: float) -> str:
    # Adding zero makes 0 of -0.
    return f"{value + 0.0:.{_DIGITS}g}"
