"""Reads notes in which an entry takes several lines: a term, then meanings and examples."""

import dataclasses
import itertools
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from statistics import median

from playpress.intake.tables import Row
from playpress.model.messages import Message
from playpress.symbols.lists import markdown
from playpress.symbols.lists.bookkeeping import share
from playpress.symbols.lists.by_hand import alternates, blocks_of_two, in_blocks, in_records
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.lists.code_blocks import without_code, without_settings
from playpress.symbols.lists.delimited import read_delimited
from playpress.symbols.lists.grid import Grid, filled, quoted
from playpress.symbols.lists.outline_terms import FULL_LINE, STOPS, find_outline, unmarked, words_of
from playpress.symbols.lists.splits import PHONETIC, has_term, is_sound
from playpress.symbols.options import ReadingOptions

_MOST = 0.6
_TWO_THIRDS = 0.66
# An entry is long with over so many lines, and so many times the usual number.
_LONG_LINES, _LONG_TIMES = 8, 3
# So many entries with one line make it a label, such as "noun".
_LABEL_USES = 3
_OF_TABLES = ("tab", "comma", "semicolon", "bar", "aligned", "definitions")
_BULLET = re.compile(r"[-*+•] +")


def read_typed(
    lines: list[str], options: ReadingOptions, styles: Sequence[Collection[int]] = ()
) -> Grid:
    """A text's entries. Each of the `styles` has the indexes of lines that Word sets alike."""
    grid = read_delimited(lines, options)
    if options.separator or options.pair_lines is False or _has_its_entries(grid):
        return grid
    text = _without_asides(lines)
    outline = find_outline(text, styles)
    if outline is None:
        return grid
    is_in_pairs = blocks_of_two(grid.rows) or alternates([row.cells[0] for row in grid.rows])
    if is_in_pairs and not outline.is_sure:
        return grid
    outlined = _read_outline(lines, text, outline.bodies, options)
    if outline.is_sure or options.pair_lines:
        return dataclasses.replace(outlined, other_tables=grid.other_tables)
    # The first rows may be a preface.
    pairs = [(cells[0], cells[1]) for row in outlined.rows if len(cells := filled(row)) > 1]
    return dataclasses.replace(grid, outlined=pairs[len(pairs) // 2] if pairs else None)


def _has_its_entries(grid: Grid) -> bool:
    """Whether it is a table, a list of pairs, or laid out in a way that is known already."""
    wide = [row.cells for row in grid.rows if len(filled(row)) > 1]
    widths, terms = Counter(map(len, wide)), {cells[0] for cells in wide}
    # Sentences have any number of commas, and many begin with "Example:".
    pairs = max(widths.values(), default=0) if grid.separator in _OF_TABLES else len(terms)
    if pairs > _TWO_THIRDS * len(grid.rows):
        return True
    blocks = in_blocks(grid.rows) or []
    are_marked = share(_BULLET.match(row.cells[-1]) or row.cells[0][-1:] == ":" for row in blocks)
    return bool(in_records(grid.rows, any_labels=True) or (blocks and are_marked < _MOST))


def _without_asides(lines: list[str]) -> list[str]:
    """Settings, comments, code and rules become empty lines."""
    lines, _ = markdown.without_comments(without_settings(markdown.with_plain_bold(lines))[0])
    lines, _ = without_code(lines, is_markdown=markdown.is_markdown(lines))
    return [line.rstrip() if any(map(str.isalnum, words_of(line))) else "" for line in lines]


def _read_outline(
    lines: list[str], text: list[str], bodies: dict[int, list[int]], options: ReadingOptions
) -> Grid:
    """A row has the term, its meaning, and the other lines as a remark that does not print."""
    inside = {*bodies, *itertools.chain(*bodies.values())}
    outside = [
        at for at, line in enumerate(text) if line and at not in inside and not line.startswith("#")
    ]
    blanked = {*inside, *outside}
    heads = ["" if at in blanked else line for at, line in enumerate(lines)]
    below_each = {}
    for at, head in zip(bodies, unmarked([text[at] for at in bodies]), strict=True):
        heads[at], *below_each[at + 1] = _unwrapped(head, [text[n] for n in bodies[at]])
    grid = read_delimited(heads, dataclasses.replace(options, pair_lines=False))
    are_split = share(len(filled(row)) > 1 for row in grid.rows) >= _MOST
    if not are_split:
        grid = read_delimited(heads, dataclasses.replace(options, separator="none"))
    width = max((len(row.cells) for row in grid.rows), default=0) if are_split else 2
    uses = Counter(itertools.chain(*below_each.values()))
    rows = []
    for number, cells in grid.rows:
        others = list(below_each.get(number, ()))
        if others and not are_split:
            meanings = (line for line in others if _is_meaning(line, cells[0], uses[line]))
            cells = [cells[0], others.pop(others.index(next(meanings, others[0])))]
        padded = [*cells, *[""] * width][:width]
        rows.append(Row(number, [*padded, " ".join(others)] if others else cells))
    remarks = [Message("list-in-outline"), *grid.remarks]
    if outside:
        remarks.append(Message("list-skipped-text", texts=[quoted(text[at]) for at in outside]))
    return dataclasses.replace(
        grid,
        rows=rows,
        remarks=tuple(remarks),
        warnings=(*grid.warnings, *_of_long_entries(below_each)),
        title=words_of(text[outside[0]]) if outside and not any(text[: outside[0]]) else "",
        bookkeeping={width: "remarks"},
        pair_lines=True,
        is_outline=True,
        separator="none",
        section=None,
        bulleted=(),
    )


def _of_long_entries(below_each: dict[int, list[str]]) -> Iterator[Message]:
    """Further entries may hide there, whose terms lack the mark."""
    limit = max(_LONG_LINES, _LONG_TIMES * median(map(len, below_each.values())))
    if rows := [Message("row", number=n) for n, body in below_each.items() if len(body) > limit]:
        yield Message("list-long-entries", rows=rows)


def _is_meaning(line: str, term: str, uses: int) -> bool:
    """Not a label such as "noun", a picture, the term's sound, or the term with its forms."""
    is_sentence = line.endswith(STOPS) and not PHONETIC.search(line)
    is_echo = line.replace(",", " ").split()[:1] == term.split()[:1] and not is_sentence
    is_aside = is_echo or is_picture_name(line) or line.startswith(("http", "{{"))
    return uses < _LABEL_USES and not is_aside and not is_sound(line)


def _unwrapped(head: str, body: Sequence[str]) -> list[str]:
    lines = [head]
    for line in body:
        is_full = len(lines[-1]) >= FULL_LINE and not lines[-1].endswith(STOPS)
        if is_full and line[0].islower() and (lines[1:] or has_term(head)):
            lines[-1] += f" {words_of(line)}"
        else:
            lines.append(words_of(line))
    return lines
