"""Reads LaTeX as MathML, and refuses what the converter would garble without a word."""

import itertools
import re
import unicodedata
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ziamath.tex import tex2mml

from playpress.drawing.scripts import is_right_to_left
from playpress.drawing.text import unbreakable_parts
from playpress.model.errors import InputError, clipped
from playpress.model.messages import Message

# The tag of what is set in the text font: numbers, words, units and the names of functions.
WORD = "word"
# The tag of a table with lines. Its attributes `above` and `before` say which rows and columns,
# counted from 0, have one. One more than the last stands for the far edge.
RULED_TABLE = "ruled"
_MAX_LENGTH = 600
# ziamath lays a row out twice, so its work doubles with each row within a row.
_MAX_WORK = 3000
_TEXT = re.compile(r"\\(?:text(?:rm|bf|it|sf|normal)?|mbox)\s*\{((?:\\.|[^\\{}])*)\}")
_MACRO = re.compile(r"\\(?:(?:re)?new(?:command|environment)|def|let|DeclareMathOperator)\b")
_ENVIRONMENT = re.compile(
    r"\\begin\s*\{(?!(?:[pbBvV]?matrix|cases|array|align(?:ed)?|split)\*?\})\w*\}?"
)
_DECIMAL_COMMA = re.compile(r"(?<![\d,])(\d+),(\d+)(?![\d,])")
_COLUMNS = re.compile(r"\\begin\s*\{array\}\s*\{((?:[lcr| ]|@\{(?:\\[,; ])?\})*)\}")
_ROW_LINE, _COLUMN_LINES = "hline", "vlines"
# What the converter or ziamath would get wrong, and another way to say it.
_REWRITTEN = {
    r"\\bmod(?![a-zA-Z])": r"\\;\\text{mod}\\;",
    r"\\binom(?=\{[^{}]*\}\{[^{}]*\{)": r"\\binom ",
    # The converter miscounts a table's lines, so each leaves a mark in its row.
    r"\\h(dash)?line(?![a-zA-Z])": rf"\\text{{{_ROW_LINE}}}",
}
_NOT, _STRUCK_THROUGH = "\u29f8", "\u0338"
_SPACED_SIGNS = frozenset("×·⋅∗")
_ROWS = ("mrow", "mtd", "msqrt")
_SET_AS_ROWS = (*_ROWS, "mphantom", "mpadded")
_OPERANDS = ("mi", "mn", "msup", "msub", WORD)
_SIGN_SPACE = "0.15em"
_RULED_SPACE = "0.4em"
_BREAKS = "=<>≤≥≈≠≡⇒⇔⟹⟺→+−±×÷"


def read_latex(latex: str) -> list[Element]:
    """The elements of the formula's outermost row."""
    if len(latex) > _MAX_LENGTH:
        raise InputError(Message("latex-too-complex", latex=clipped(latex, 40)))
    texts: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        texts.append(re.sub(r"\\([^a-zA-Z])", r"\1", found[1]))
        return rf"\text{{{len(texts) - 1}}}"

    # The converter does not escape text for XML, and takes 50% for the start of a comment.
    source = re.sub(r"(?<!\\)%", r"\\%", _TEXT.sub(set_aside, latex))
    if unknown := _MACRO.search(source) or _ENVIRONMENT.search(source):
        raise InputError(Message("latex-unknown-command", command=unknown[0], latex=latex))
    if len(_COLUMNS.findall(source)) < len(re.findall(r"\\begin\s*\{array", source)):
        raise InputError(Message("latex-columns", latex=latex))
    if not _braces_match(source):
        raise InputError(Message("latex-braces", latex=latex))
    if not re.search(r"[(\[]|\\\{", source):
        source = _DECIMAL_COMMA.sub(r"\1{,}\2", source)
    for pattern, replacement in _REWRITTEN.items():
        source = re.sub(pattern, replacement, source)
    try:
        row = ElementTree.fromstring(tex2mml(_COLUMNS.sub(_marked_columns, source)))[0]
    except Exception:  # The converter's errors have no common base.
        raise InputError(Message("latex-malformed", latex=latex)) from None
    for element in row.iter():
        element.tag = element.tag.rpartition("}")[2]
    for element in list(row.iter()):
        _join_negations(element)
        if element.tag == "mtable":
            _read_lines(element)
    if any((mark.text or "").startswith((_ROW_LINE, _COLUMN_LINES)) for mark in row.iter("mtext")):
        raise InputError(Message("latex-malformed", latex=latex))
    _adapt(row, texts, latex)
    if _work(row) > _MAX_WORK:
        raise InputError(Message("latex-too-complex", latex=clipped(latex, 40)))
    return list(row)


def unbreakable_groups(row: list[Element]) -> list[list[Element]]:
    """A line may break between words, and before a relation or operator outside all brackets."""
    if any(is_right_to_left(element.get("text", "")) for element in row):
        return [row]
    groups: list[list[Element]] = [[]]
    depth, barred, spaced = 0, False, False
    for element in (part for whole in row for part in _words_of(whole)):
        sign = element.text if element.tag == "mo" and element.get("form") != "prefix" else None
        is_operator = bool(sign and sign in _BREAKS) and not _starts_statement(groups)
        if groups[-1] and depth <= 0 and not barred and (spaced or is_operator):
            if sign:
                element.set("form", "infix")
            groups.append([])
        groups[-1].append(element)
        for character in "".join(element.itertext()):
            depth += {"Ps": 1, "Pe": -1}.get(unicodedata.category(character), 0)
            barred ^= character == "|"
        spaced = element.get("text", "").endswith(" ")
    return groups


def _starts_statement(groups: list[list[Element]]) -> bool:
    """A lone variable after a comma stays with what is said of it: x > 0."""
    if len(groups) < 2 or len(groups[-1]) != 1:
        return False
    return groups[-2][-1].get("text") in (", ", "; ")


def _words_of(element: Element) -> Iterator[Element]:
    text = element.get("text", "")
    if " " not in text.strip():
        yield element
    else:
        if text.startswith(" "):
            yield Element(WORD, text=" ")
        for word in unbreakable_parts(text):
            yield Element(WORD, text=word)


def _braces_match(source: str) -> bool:
    depth = 0
    for token in re.findall(r"\\.|[{}]", source):
        if (depth := depth + (token == "{") - (token == "}")) < 0:
            return False
    return depth == 0


def _marked_columns(start: re.Match[str]) -> str:
    """The start of an array, with a mark in its first cell for the lines between its columns."""
    columns = re.sub(r"[^lcr|]", "", start[1])
    before = [str(len(columns[:at].replace("|", ""))) for at, c in enumerate(columns) if c == "|"]
    mark = rf"\text{{{_COLUMN_LINES}{','.join(before)}}}" if before else ""
    return rf"\begin{{array}}{{{columns.replace('|', '')}}}{mark}"


def _read_lines(table: Element) -> None:
    """Turns the marks in a table's rows into its attributes."""
    above, before = [], ""
    for number, row in enumerate(table):
        for cell in row[:1]:
            for mark in cell.findall("mtext"):
                if mark.text == _ROW_LINE:
                    above.append(str(number))
                    cell.remove(mark)
                elif (mark.text or "").startswith(_COLUMN_LINES):
                    before = (mark.text or "").removeprefix(_COLUMN_LINES).replace(",", " ")
                    cell.remove(mark)
    if above or before:
        table.tag = RULED_TABLE
        table.attrib |= {"above": " ".join(above), "before": before}
        table.attrib |= {"rowspacing": _RULED_SPACE, "columnspacing": _RULED_SPACE}
        if table[-1].find("mtd/*") is None:
            del table[-1]


def _join_negations(row: Element) -> None:
    """\\not and the sign after it become one sign, where Unicode has that."""
    for slash, sign in itertools.pairwise(list(row)):
        if slash.tag == "mpadded" and slash.findtext("mtext") == _NOT and sign.text:
            negated = unicodedata.normalize("NFC", sign.text + _STRUCK_THROUGH)
            if len(negated) == 1:
                sign.tag, sign.text = "mo", negated
                row.remove(slash)


def _adapt(parent: Element, texts: list[str], latex: str) -> None:
    """Marks the words, makes letters bold, and mends the spacing of signs and decimal commas."""
    before = None
    for index, element in enumerate(parent):
        _adapt(element, texts, latex)
        text = element.text or ""
        if text.startswith("\\") and len(text) > 1:
            raise InputError(Message("latex-unknown-command", command=text, latex=latex))
        if element.tag == "mtext" and text.isdecimal() and int(text) < len(texts):
            _make_word(element, texts[int(text)])
        elif element.tag == "mo" and text.isalpha() and len(text) > 1 and parent.tag in _ROWS:
            _space_name(element, before, parent[index + 1 : index + 2])
        elif _is_word(element) or (text == "," and len(parent) == 1):
            _make_word(element, text)
        elif element.tag == "mi" and text.isalpha() and "mathvariant" not in element.attrib:
            upright = text.isupper() and not text.isascii()
            element.set("mathvariant", "bold" if upright else "bold-italic")
        elif text in ("−", "+", "±") and before is not None and _expects_operand(before):
            element.set("form", "prefix")
        elif text in _SPACED_SIGNS and parent.tag == "mrow":
            element.tag = "mo"
            element.attrib |= {"lspace": _SIGN_SPACE, "rspace": _SIGN_SPACE}
        elif element.tag in ("msub", "msup") and "function" in element[0].attrib:
            parent[index] = Element("mrow")
            parent[index].extend([element, Element("mspace", width=_SIGN_SPACE)])
        elif element.tag == "mrow" and len(element) == 1 and element[0].tag != "mo":
            parent[index] = element[0]
        before = parent[index]


def _space_name(name: Element, before: Element | None, after: list[Element]) -> None:
    """One such as det or lcm stands apart from its operands, though not from a bracket."""
    if before is not None and before.tag in _OPERANDS:
        name.set("lspace", "thinmathspace")
    if after and after[0].tag in _OPERANDS:
        name.set("rspace", "thinmathspace")


def _is_word(element: Element) -> bool:
    text = element.text or ""
    if element.tag != "mi":
        return element.tag in ("mn", "mtext") and bool(text.strip())
    if len(text) > 1 or element.get("mathvariant") == "normal":
        return text.isalnum()
    name = unicodedata.name(text, "") if text else ""
    is_variable = text.isascii() or name.startswith(("GREEK", "MATHEMATICAL")) or "℀" <= text <= "⅏"
    return text in ("%", "°", "$", "€", "£") or (text.isalnum() and not is_variable)


def _make_word(element: Element, text: str) -> None:
    if element.tag == "mi" and len(text) > 1:
        element.set("function", "true")
    element.tag, element.text = WORD, None
    element.set("text", text)


def _expects_operand(element: Element) -> bool:
    sign = (element.text or "") if element.tag in ("mo", "mi") else ""
    return sign not in "|∞" and unicodedata.category(sign[0]) in ("Ps", "Sm")


def _work(element: Element) -> int:
    return 1 + sum(map(_work, element)) * (2 if element.tag in _SET_AS_ROWS else 1)
