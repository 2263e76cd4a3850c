"""A block of Tarsia's MathML as a cell: its words as they are, and its maths as LaTeX."""

import itertools
import re
import unicodedata
from collections.abc import Callable
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from playpress.drawing.emoji import emoji_in
from playpress.symbols.maths import commands
from playpress.symbols.maths.commands import UnreadableMathsError
from playpress.symbols.maths.notation import FUNCTIONS, UNITS

_TOKENS = ("mi", "mn", "mo", "mtext", "ms")
_ROWS = ("math", "mrow", "mstyle", "mpadded", "mtd", "maction", "none")
_ENCLOSURES = {
    "box": r"\boxed",
    "roundedbox": r"\boxed",
    "top": r"\overline",
    "bottom": r"\underline",
    "radical": r"\sqrt",
    "updiagonalstrike": r"\cancel",
    "downdiagonalstrike": r"\bcancel",
    "horizontalstrike": r"\sout",
}
_NUMBER = re.compile(r"−?[\d.,]+")
_SIMPLE_FRACTION = re.compile(r"^(-?)\\frac\{(\d+|[a-z])\}\{(\d+|[a-z])\}$")
_PROSE = re.compile(r"[\w\s.,;:!?¿¡'’\"%°£$€&]*")
# With brackets and dashes, too, if there is neither a number nor a lone letter.
_WORDS_ONLY = re.compile(r"(?:[^\W\d]{2,}+|[\s.,;:!?'’()/−-])*+")
# Up to so many letters may be variables that are multiplied, as in 3abc.
_LONGEST_PRODUCT = 3


class _Piece(NamedTuple):
    """A token with its text, or a "form", such as a fraction, with its LaTeX."""

    kind: Literal["word", "space", "operand", "sign", "form"]
    text: str


_SPACE = _Piece("space", " ")


def block_text(block: Element) -> str:
    """Raises UnreadableMathsError."""
    pieces = _spaced(_pieces(block))
    if (plain := _plain(pieces)) is not None:
        return plain
    stretches = [
        "".join(piece.text for piece in group) if is_words else rf"\({_joined(list(group))}\)"
        for is_words, group in itertools.groupby(_tight(pieces), _is_words)
    ]
    return "".join(stretches)


def _plain(pieces: list[_Piece]) -> str | None:
    """The text, if it needs no typesetting."""
    text = "".join(piece.text for piece in pieces)
    if any(piece.kind == "form" for piece in pieces):
        return None
    # Words may hold anything, such as the vowel signs of Hindi.
    shape = "".join("word" if piece.kind == "word" else piece.text for piece in pieces)
    if _NUMBER.fullmatch(shape) or _PROSE.fullmatch(shape):
        return text
    return text.replace("−", "-") if "word" in shape and _WORDS_ONLY.fullmatch(shape) else None


def _spaced(pieces: list[_Piece]) -> list[_Piece]:
    """With single spaces, and none at the ends. A few letters that touch maths are variables."""
    kept = [
        piece
        for before, piece in itertools.pairwise([_SPACE, *pieces])
        if not before == piece == _SPACE
    ]
    kept = kept[:-1] if kept[-1:] == [_SPACE] else kept
    padded = [_SPACE, *kept, _SPACE]
    for at, piece in enumerate(kept):
        neighbors = (padded[at], padded[at + 2])
        touches = any(other.text not in " ,.?!:'’" for other in neighbors)
        if touches and _may_be_product(piece):
            kept[at] = piece._replace(kind="operand")
    return kept


def _may_be_product(piece: _Piece) -> bool:
    is_short = len(piece.text) <= _LONGEST_PRODUCT and piece.text.isascii()
    return piece.kind == "word" and is_short and piece.text not in UNITS


def _tight(pieces: list[_Piece]) -> list[_Piece]:
    """Without the spaces beside signs, which bring their own."""
    padded = [_SPACE, *pieces, _SPACE]
    kept = []
    for before, piece, after in zip(padded, pieces, padded[2:], strict=False):
        kinds = (before.kind, after.kind)
        if piece.kind != "space" or "word" in kinds or "sign" not in kinds:
            kept.append(piece)
    return kept


def _is_words(piece: _Piece) -> bool:
    return piece.kind in ("word", "space")


def _joined(pieces: list[_Piece]) -> str:
    latex = ""
    for is_words, group in itertools.groupby(pieces, _is_words):
        if is_words:
            latex += commands.as_text("".join(piece.text for piece in group))
        else:
            latex += "".join(
                p.text if p.kind == "form" else commands.as_signs(p.text) for p in group
            )
    return latex.replace("−", "-")


def _latex(*elements: Element) -> str:
    return _joined(_tight(_spaced([piece for one in elements for piece in _pieces(one)])))


def _pieces(element: Element) -> list[_Piece]:
    if element.tag in _TOKENS and not len(element):
        return [_token(element.tag, text) for text in re.findall(r"\s+|\S+", element.text or "")]
    if element.tag == "mspace":
        return [_SPACE]
    if element.tag in _ROWS:
        return [piece for child in element for piece in _pieces(child)]
    if element.tag not in _FORMS:
        raise UnreadableMathsError
    try:
        return _FORMS[element.tag](element)
    except ValueError:  # It has too few or too many parts.
        raise UnreadableMathsError from None


def _token(tag: str, text: str) -> _Piece:
    if text.isspace():
        return _SPACE
    text = unicodedata.normalize("NFC", text)
    has_letters = len(text) > 1 and any(map(str.isalpha, text)) and text not in FUNCTIONS
    if tag in ("mtext", "ms") or has_letters or (not text.isascii() and emoji_in(text)):
        return _Piece("word", text)
    return _Piece("sign" if tag == "mo" else "operand", text)


def _form(latex: str) -> list[_Piece]:
    return [_Piece("form", latex)]


def _fraction(element: Element) -> list[_Piece]:
    top, bottom = map(_latex, element)
    if re.fullmatch(r"0\D*", element.get("linethickness", "")):
        return _form(rf"{{{{{top}}}\atop{{{bottom}}}}}")
    return _form(rf"\frac{{{top}}}{{{bottom}}}")


def _root(element: Element) -> list[_Piece]:
    under, degree = map(_latex, element)
    return _form(commands.root(under, degree))


def _with_scripts(base: list[_Piece], lower: str, upper: str) -> list[_Piece]:
    """Tarsia takes all that was typed before an exponent for its base, even a sentence."""
    *before, last = _spaced(base) or _form("")
    if _may_be_product(last):
        last = last._replace(kind="operand")
    latex = _joined([last])
    latex = f"{{{latex}}}" if last.kind == "form" else latex
    # Stacked at a legible size, x to the minus one half would look like x − ½.
    upper = _SIMPLE_FRACTION.sub(r"\1\2/\3", upper)
    return before + _form(latex + commands.scripts(lower, upper))


def _scripted(element: Element) -> list[_Piece]:
    base, *scripts = element
    if element.tag == "msubsup":
        lower, upper = map(_latex, scripts)
        return _with_scripts(_pieces(base), lower, upper)
    (script,) = map(_latex, scripts)
    if element.tag == "msub":
        return _with_scripts(_pieces(base), script, "")
    return _with_scripts(_pieces(base), "", script)


def _multiscripts(element: Element) -> list[_Piece]:
    base, *rest = element
    tags = [child.tag for child in rest]
    split = tags.index("mprescripts") if "mprescripts" in tags else len(rest)
    after, before = rest[:split], rest[split + 1 :]
    pieces = _pieces(base)
    if after:
        pieces = _with_scripts(pieces, _latex(*after[::2]), _latex(*after[1::2]))
    lower, upper = _latex(*before[::2]), _latex(*before[1::2])
    # Schools raise the sign of a negative number.
    if not lower and upper in ("-", "+"):
        return [_Piece("sign", upper.replace("-", "−")), *pieces]
    return _form("{}" + commands.scripts(lower, upper)) + pieces if before else pieces


def _stacked(element: Element) -> list[_Piece]:
    base, *others = element
    latex = _latex(base)
    sides = {"munder": [True], "mover": [False], "munderover": [True, False]}[element.tag]
    for other, below in zip(others, sides, strict=True):
        if other.tag == "mo":
            latex = commands.marked(latex, (other.text or "").strip(), below=below)
        else:
            latex = commands.stacked(latex, _latex(other), below=below)
    return _form(latex)


def _fenced(element: Element) -> list[_Piece]:
    separator = commands.as_signs(element.get("separators", ",").strip()[:1])
    inside = separator.join(map(_latex, element))
    return _form(commands.fenced(element.get("open", "("), inside, element.get("close", ")")))


def _enclosed(element: Element) -> list[_Piece]:
    latex = _latex(*element)
    for notation in element.get("notation", "longdiv").split():
        if notation == "longdiv":
            latex = rf"\overline{{){latex}}}"
        elif notation in _ENCLOSURES:
            latex = f"{_ENCLOSURES[notation]}{{{latex}}}"
        else:
            raise UnreadableMathsError
    return _form(latex)


def _table(table: Element) -> list[_Piece]:
    """Also what the Enter key makes. Lines of mere words are joined, to be wrapped anew."""
    cells = [[_spaced(_pieces(cell)) for cell in row] for row in table]
    width = max(map(len, cells), default=0)
    if width <= 1:
        lines = [cell for row in cells for cell in row]
        joined = [piece for line in lines for piece in (*line, _SPACE)]
        if len(lines) < 2 or (_plain(joined) and any(piece.kind == "word" for piece in joined)):
            return joined[:-1]
    column_gap = "|" if "solid" in table.get("columnlines", "") else ""
    row_gap = r"\\\hline " if "solid" in table.get("rowlines", "") else r"\\"
    columns = column_gap.join(["l" if table.get("columnalign") == "left" else "c"] * width)
    rows = row_gap.join("&".join(_joined(_tight(cell)) for cell in row) for row in cells)
    return _form(rf"\begin{{array}}{{{columns}}}{rows}\end{{array}}")


_FORMS: dict[str, Callable[[Element], list[_Piece]]] = {
    "mfrac": _fraction,
    "msqrt": lambda element: _form(commands.root(_latex(*element))),
    "mroot": _root,
    "msub": _scripted,
    "msup": _scripted,
    "msubsup": _scripted,
    "mmultiscripts": _multiscripts,
    "munder": _stacked,
    "mover": _stacked,
    "munderover": _stacked,
    "mfenced": _fenced,
    "menclose": _enclosed,
    "mphantom": lambda element: _form(rf"\phantom{{{_latex(*element)}}}"),
    "mtable": _table,
}
