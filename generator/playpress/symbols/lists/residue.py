"""The last check of the cells that print, for what the readers may have left in them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from playpress.model.errors import clipped
from playpress.model.messages import Message
from playpress.symbols.maths import marked_latex
from playpress.symbols.table import Cell, Row

_QUOTED_LENGTH = 30
_WORD = r"[\"“¿¡]?(?:[^\W\d]{2}|[AI] [a-z]{2})"
_MARKUP = (
    r"\*\*[^\W\d]|[^\W\d]\*\*(?!\s*[\w(])|__[^\W_]+__|``|`\w[^`\s]*`|^#{1,6} [^\W\d]|^\| ?\w.*\|",
    rf"^(?:\*+ ?|: ){_WORD}",
    # Whatever their format, words have no use for these signs right between or before them.
    r"\\['\"`^~]|\\[a-z]+\{|\w\|\w|\w@\w.*@|\w\{\w|\w::\w|\w\[\*",
    r"</[a-z]\w*>|<[a-z]+ [a-z-]+=|\w ?<br ?/?>|<!--|^:::|&(?:[a-z]{2,6}|#\d+);",
    r"\]\([^\s()]*[./#][^\s()]*\)|\[\[\w|\{\{|\{[:#%]|\[\^\w+\]|\[sound:|\S ?\\[nt](?![a-z])",
)
_NUMBERING = (
    rf"^(?:[-*•▪◦➢►✓☐>›→]|\[[ x]\]) {_WORD}",
    rf"^\W{{0,3}}(?:[\[(#Q]\d{{1,3}}[\]).:]+|\d{{1,4}}\)) ?{_WORD}",
)
# "1. Mai" is a date, so a lone number of this form is let pass.
_ORDINAL = re.compile(rf"^\d{{1,3}}[.:] {_WORD}")
_MANY_ORDINALS = 3
CODE = re.compile(
    r"^[a-z_][\w.]{2,} ?[-+:]?= ?\S*(?:[_\"\[{]|[a-z][.(][a-z])|^[\w.]+\(.*\);$|^[a-z]+_\w+\.\w+$"
    r"|\) ?\{$|^[})\]]+;?$|^(?:def|function) \w+\(|^(?:var|let|const) \w+ =|^#include|^>>> "
)
_PATH = r"(?<!\S)(?:[A-Z]:\\\w|(?:~|\.\.?)/\w+[/.]\w|/(?:home|usr|etc|var|tmp|Users)/)"
# By the code of the message that names the rows.
_KINDS = {
    "residue-address": re.compile(rf"https?://\S|\bwww\.\w+\.\w|{_PATH}"),
    "residue-markup": re.compile("|".join(_MARKUP)),
    "residue-numbering": re.compile("|".join(_NUMBERING)),
    "residue-code": CODE,
    "residue-private": re.compile("[\ue000-\uf8ff\ufffd]"),
}


class Residue(NamedTuple):
    """The ids of the rows that have some, and a sentence for each kind."""

    ids: frozenset[str]
    reasons: list[Message]
    # Not if most rows have it: then it is the list's subject, or the columns are the wrong ones.
    may_be_left_out: bool


def find_residue(rows: Sequence[Row], columns: Sequence[int]) -> Residue:
    """What looks like markup, numbering, code, a file's path, a web address or a lost sign."""
    ordinals = sum(bool(_ORDINAL.match(row.cells[at].value)) for row in rows for at in columns)
    kinds = list(_KINDS.items())
    if ordinals >= _MANY_ORDINALS:
        kinds.append(("residue-numbering", _ORDINAL))
    ids = set()
    places = defaultdict(list)
    for row in rows:
        texts = [row.cells[at].value for at in columns if _is_plain_text(row.cells[at])]
        if find := _first_find(texts, kinds):
            code, text = find
            places[code].append(Message("residue-row", row=row.origin, text=text))
            ids.add(row.id)
    reasons = [Message(code, rows=quoted) for code, quoted in places.items()]
    return Residue(frozenset(ids), reasons, 0 < 2 * len(ids) <= len(rows))


def _first_find(
    texts: Sequence[str], kinds: Sequence[tuple[str, re.Pattern[str]]]
) -> tuple[str, str] | None:
    """The code of its kind, and the text from where it begins."""
    for text in texts:
        for code, kind in kinds:
            if found := kind.search(text):
                return code, clipped(text[found.start() :], _QUOTED_LENGTH)
    return None


def _is_plain_text(cell: Cell) -> bool:
    return cell.kind == "text" and not marked_latex(cell.value)
