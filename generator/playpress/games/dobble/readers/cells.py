"""Lines to cells: the separator, comments, and names of several words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from playpress.games.dobble.readers.lines import BARE, EMPTY_CARD, Lines
from playpress.games.dobble.readers.table import Names, Table, filled, spread
from playpress.games.dobble.readers.words import is_error_value, is_filler
from playpress.intake.tables import SEPARATORS, Row, find_separator, split_rows
from playpress.model.messages import Message

_SEPARATORS = (*SEPARATORS, "，", "、", " - ", " – ", " / ")
_MAX_TYPED_WORDS = 100_000
_WIDE_SPACE = "  "
_CHARACTER = ""
_SEPARATOR_NOTES = {
    "\t": "read-by-tab",
    ";": "read-by-semicolon",
    ",": "read-by-comma",
    "|": "read-by-bar",
    ":": "read-by-colon",
    " ": "read-by-space",
    _WIDE_SPACE: "read-by-runs",
    _CHARACTER: "read-by-nothing",
}
_WORD = re.compile(r""""[^"]{0,99}"(?!\S)|'[^']{0,99}'(?!\S)|\S+""")
_ANY_SEPARATOR = re.compile(r"[\s,;|]+")
_GLYPH = re.compile(r"[\U0001f1e6-\U0001f1ff]{2}|.(?:\u200d.|[\ufe0f\u20e3\U0001f3fb-\U0001f3ff])*")
_UNSPACED = re.compile(r"[01]{3,}|[.xX*#-]{3,}|[A-Z]{2,}|[^\w\0-\x7f]{2,}")
_HASHES = re.compile("#{3,}")
_COMMENT_STARTS = ("#", "//", "%")
_REMARK = re.compile(r"(?:\s(?:#|//)\s.*| \([^()]*\))$")


def split_lines(bare: Lines, separator: str | None = None) -> Table:
    """The cells of each line that is no comment."""
    lines = bare.texts
    content = [line for line in lines if line and not line.lstrip().startswith(_COMMENT_STARTS)]
    chosen = _separator_of(content or lines) if separator is None else separator
    table = _without_comments(_split(lines, chosen, bare.marked))
    if any(" #" in line or "//" in line or line.endswith(")") for line in content):
        unremarked = [_REMARK.sub("", line) for line in lines]
        plain = _without_comments(_split(unremarked, chosen, bare.marked))
        on_all = plain.usual_size < table.usual_size
        if plain.faults < table.faults or (on_all and plain.faults == table.faults):
            table = plain.with_rows(plain.rows, Message("read-remarks"))
    if separator is None:
        table = _with_stray_separators(table)
    table = _with_whole_names(table) if chosen == " " else table
    return table.with_rows(table.rows, *bare.notes) if bare.notes else table


def _separator_of(lines: list[str]) -> str:
    sample = [_REMARK.sub("", line) for line in spread(filled(lines))]
    if found := find_separator(sample, _SEPARATORS):
        return found
    if 4 * sum(bool(_UNSPACED.fullmatch(line.strip())) for line in sample) > 3 * len(sample):
        return _CHARACTER
    if find_separator([line.strip() for line in sample], [_WIDE_SPACE]):
        wide, narrow = _split(sample, _WIDE_SPACE), _split(sample, " ")
        if wide.uneven < narrow.uneven and wide.faults < narrow.faults:
            return _WIDE_SPACE
    return " "


def _split(lines: Sequence[str], separator: str, marked: frozenset[int] = frozenset()) -> Table:
    names = Names({EMPTY_CARD: ""})
    aligned = bool(separator.strip(" "))
    rows: Iterable[tuple[int, Iterable[str]]] = (
        split_rows(lines, separator)
        if aligned
        else ((at, _words(line, separator)) for at, line in enumerate(lines, 1) if line.strip())
    )
    note = Message(_SEPARATOR_NOTES.get(separator, "read-by-other"), separator=separator.strip())
    found = [names.row(line, cells) for line, cells in rows]
    # Splitting passes over lines of bare separators. With a label, such a line is an empty card.
    bare = {at for at, line in enumerate(lines, 1) if BARE.fullmatch(line)}
    empty = [Row(at, [""]) for at in sorted((bare | marked).difference(row.line for row in found))]
    if labelled := [row for row in empty if row.line in marked]:
        found = sorted(found + labelled)
    aside = tuple(row for row in empty if row.line not in marked)
    return Table(found, aligned, notes=(note,), marked=marked, aside=aside)


def _words(line: str, separator: str) -> list[str]:
    if separator == _WIDE_SPACE:
        return filled(map(str.strip, line.split(separator)))
    if separator == _CHARACTER and _UNSPACED.fullmatch(line.strip()):
        return _GLYPH.findall(line.strip())
    words = _WORD.findall(line) if '"' in line or "'" in line else line.split()
    return [word.rstrip(",;") or word for word in words] if "," in line or ";" in line else words


def _without_comments(table: Table) -> Table:
    """Drop lines that start like comments, unless `#` is a symbol or starts a label or a name."""
    marked = [row for row in table.rows if row.cells[0].startswith(_COMMENT_STARTS)]
    if not marked:
        return table
    rest = table.with_rows([r for r in table.rows if not r.cells[0].startswith(_COMMENT_STARTS)])
    known = rest.uses.keys()
    glued = {row.line for row in marked if re.match(r"#\w", row.cells[0])}
    full = (r.cells for r in marked if len(r.cells) == rest.usual_size)
    full_length = Counter(cells[0] for cells in full if not known.isdisjoint(cells))

    def is_comment(row: Row) -> bool:
        cells = filled(row.cells)
        if row.line in table.marked or is_error_value(cells[0].split()[0].rstrip(".")):
            return False
        is_whole = len(cells) == rest.usual_size > 1
        if is_whole and len(set(cells)) == 1:
            return False
        # A spreadsheet shows hashes for what does not fit its column.
        first, *others = " ".join(cells).split()
        if _HASHES.fullmatch(first) and others:
            is_symbols = all(word in rest.words or is_filler(word) for word in others)
            if is_symbols or (table.aligned and cells[0] == first):
                return False
        if row.line in glued and len(glued) >= len(rest.rows):
            return False
        if table.aligned and cells[0] == "#" and len(cells) > 1:
            return False
        bare = cells[0].lstrip("#/% ")
        if bare in known - {""} or (len(cells) != rest.usual_size and cells[0] not in known):
            return True
        if not bare and cells[0] not in known and full_length[cells[0]] < 2:
            return True
        return 2 * sum(cell in known for cell in cells[1:]) <= len(cells) - 1

    comments = {row.line for row in marked if is_comment(row)}
    rows = [row for row in table.rows if row.line not in comments]
    note = Message("read-comments", count=len(comments))
    return replace(table.with_rows(rows, note), settled=frozenset(comments)) if comments else table


def _with_stray_separators(table: Table) -> Table:
    """Split the odd line that was typed with another separator than the rest."""
    if table.usual_size < 2 or 1 not in table.sizes:
        return table
    known = set(chain.from_iterable(table.sample))

    def split_again(row: Row) -> Row:
        parts = filled(_ANY_SEPARATOR.split(" ".join(row.cells)))
        is_card = len(parts) > 1 and 3 * sum(part in known for part in parts) >= 2 * len(parts)
        return Row(row.line, parts) if is_card else row

    pairs = zip(table.rows, table.sizes, strict=True)
    return table.with_rows([split_again(row) if size == 1 else row for row, size in pairs])


def _with_whole_names(table: Table) -> Table:
    """Two words that only come together are one name, if that makes the cards more even."""
    if not table.uneven or all(map(str.isdecimal, table.sample[len(table.sample) // 2])):
        return table
    if sum(table.sizes) > _MAX_TYPED_WORDS:
        return table
    uses = table.uses
    together = Counter(chain.from_iterable(pairwise(row.cells) for row in table.rows))
    bound = {
        (first, second)
        for (first, second), times in together.items()
        if times > 1 and times in (uses[first], uses[second]) and not first.isdecimal()
    }
    joined = replace(table, rows=[Row(r.line, list(_joined(r.cells, bound))) for r in table.rows])
    if joined.uneven < table.uneven and joined.faults < table.faults:
        return joined.with_rows(joined.rows, Message("read-joined"))
    return table


def _joined(words: list[str], bound: set[tuple[str, str]]) -> Iterator[str]:
    name = words[0]
    for pair in pairwise(words):
        if pair in bound:
            name += f" {pair[1]}"
        else:
            yield name
            name = pair[1]
    yield name
