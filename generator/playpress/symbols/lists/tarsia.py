"""Tarsia's puzzles (.fjsw): pairs of MathML blocks, in what is nearly XML."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError

from playpress.intake.tables import Row
from playpress.model.messages import Message
from playpress.symbols.lists.grid import Grid
from playpress.symbols.lists.packages import damaged_by, parse_xml
from playpress.symbols.lists.tarsia_maths import block_text
from playpress.symbols.maths.commands import UNREAD, UnreadableMathsError

_START = re.compile(r"(?:\s|<\?[^>]*>|<!--.*?-->)*+<eqnpairs[\s>]", re.DOTALL)
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_TAG = re.compile(r"<([\w:-]++)(\s[^<>]*)>")
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]++)\s*=\s*("[^"]*"|'[^']*')""")
_AMPERSAND = re.compile(r"&(?!#)(\w+;)?")
# A private character, which stands for an entity that is not known.
_UNKNOWN = "\uf8ff"
# The ends of a chain of dominoes.
_ENDS = ("start", "finish")


def is_tarsia(text: str) -> bool:
    """Whether the text starts like such a file."""
    return bool(_START.match(text))


def read_tarsia(text: str) -> Grid:
    """A row for each pair. A decoy, which matches nothing, is an answer without a question."""
    with damaged_by(ParseError, RecursionError):
        pairs = parse_xml(_as_xml(text).encode(errors="replace")).iter("eqnpair")
        blocks = [[_cell(block) for block in pair.findall("math")] for pair in pairs]
    rows, unread = [], []
    for number, pair in enumerate(blocks, 1):
        if None in pair:
            unread.append(number)
        cells = [UNREAD if cell is None else cell for cell in pair if cell != ""]
        if not all(cell.lower() in _ENDS for cell in cells):
            rows.append(Row(number, ["", *cells] if len(cells) == 1 else cells))
    decoys = [row.line for row in rows if not row.cells[0]]
    return Grid(
        rows,
        Message("list-form-tarsia"),
        may_have_header=False,
        names=["Question", "Answer"],
        remarks=(Message("list-decoys", rows=decoys),) if decoys else (),
        warnings=(Message("list-unread-blocks", sign=UNREAD, rows=unread),) if unread else (),
    )


def _cell(block: Element) -> str | None:
    """None if it cannot be read."""
    if _UNKNOWN in "".join(block.itertext()):
        return None
    try:
        return block_text(block)
    except UnreadableMathsError:
        return None


def _as_xml(text: str) -> str:
    """Tarsia uses HTML's entities without declaring them, and repeats attributes."""
    text = _TAG.sub(_without_repeats, _DECLARATION.sub("", text))
    return _AMPERSAND.sub(_as_numbers, text)


def _without_repeats(tag: re.Match[str]) -> str:
    attributes = dict(_ATTRIBUTE.findall(tag[2]))
    written = "".join(f" {name}={value}" for name, value in attributes.items())
    return f"<{tag[1]}{written}{'/' if tag[2].endswith('/') else ''}>"


def _as_numbers(entity: re.Match[str]) -> str:
    signs = html5.get(entity[1], _UNKNOWN) if entity[1] else "&"
    return "".join(f"&#{ord(sign)};" for sign in signs)
