"""Notes in which an entry takes several lines: a term, and below it meanings and examples.

People mark the terms in many ways, but one list marks them all alike. So each mark is tried, and
the one is taken that gives the most entries with a short term above something unlike it.
"""

import dataclasses
import itertools
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from playpress.intake.tables import Row
from playpress.model.messages import Message
from playpress.symbols.lists import markdown
from playpress.symbols.lists.bookkeeping import share
from playpress.symbols.lists.by_hand import alternates, blocks_of_two, in_blocks, in_records
from playpress.symbols.lists.code_blocks import without_code, without_settings
from playpress.symbols.lists.delimited import read_delimited
from playpress.symbols.lists.grid import Grid, filled, quoted
from playpress.symbols.lists.odd_rows import names_a_unit
from playpress.symbols.lists.splits import PHONETIC, SPLITS, has_term, scripts_in
from playpress.symbols.options import ReadingOptions

_SAMPLE_LINES = 300
_MIN_ENTRIES = 7
_HALF, _MOST, _TWO_THIRDS, _NEARLY_ALL = 0.5, 0.6, 0.66, 0.8
# In words.
_PHRASE, _TERM = 4, 6
# With more lines below them, terms may as well be the headings of groups.
_SURE_LINES, _MOST_LINES = 3, 8
# So many entries with one line make it a label, such as "noun".
_LABEL_USES = 3
# In characters. A line this long may have been broken at the page's edge.
_FULL_LINE = 60
_OF_TABLES = ("tab", "comma", "semicolon", "bar", "aligned", "definitions")
_STOPS = tuple(".!?。！？…")

_NUMBER = re.compile(r"\d{1,4}(?:[.)、]\s*| +)(?=[^\s\d])")
# Not the initial above a part of a glossary.
_WORD = re.compile(r"[^\W\d]{2}|[\u3041-\ud7a3]")
_BULLET = re.compile(r"[-*+•] +")
_BOLD = re.compile(r"(?:[-*+•] +|\d{1,4}[.)] +)?(?:\*\*|__)\w")
_NUMBER_IN_BOLD = re.compile(rf"^\*\*{_NUMBER.pattern}")
_HEADING = re.compile(r"#{1,6}(?!#)")
_LEAD = re.compile(r"\s*(?:[-*+•–:] +|[>›→⇒➜▪◦] *|[-=]+> *)*")
_SET_IN = re.compile(r"\s|[-*+•–:] |[>›→⇒➜▪◦]|[-=]+>")


class _Outline(NamedTuple):
    """`bodies` has the indexes of the lines below each term, by the term's index."""

    is_sure: bool
    bodies: dict[int, list[int]]


class _Fit(NamedTuple):
    """A better one is greater."""

    is_sure: bool
    is_marked: bool
    entries: int


_NO_FIT = _Fit(is_sure=False, is_marked=False, entries=0)


def read_typed(
    lines: list[str], options: ReadingOptions, styles: Sequence[Collection[int]] = ()
) -> Grid:
    """A text's entries. Each of the `styles` has the indexes of lines that Word sets alike."""
    grid = read_delimited(lines, options)
    if options.separator or options.pair_lines is False or _has_its_entries(grid):
        return grid
    text = _without_asides(lines)
    outline = _likeliest(text, styles)
    if outline is None:
        return grid
    is_in_pairs = blocks_of_two(grid.rows) or alternates([row.cells[0] for row in grid.rows])
    if is_in_pairs and not outline.is_sure:
        return grid
    outlined = _read_outline(lines, text, outline.bodies, options)
    if outline.is_sure or options.pair_lines:
        return outlined
    # The first rows may be a preface.
    pairs = [(cells[0], cells[1]) for row in outlined.rows if len(cells := filled(row)) > 1]
    return dataclasses.replace(grid, outlined=pairs[len(pairs) // 2] if pairs else None)


def _has_its_entries(grid: Grid) -> bool:
    """Whether it is a table, a list of pairs, or laid out in a way that is known already."""
    wide = [row.cells[0] for row in grid.rows if len(filled(row)) > 1]
    widths = Counter(len(row.cells) for row in grid.rows if len(filled(row)) > 1)
    # Sentences have any number of commas, and many begin with "Example:".
    pairs = max(widths.values(), default=0) if grid.separator in _OF_TABLES else len(set(wide))
    if pairs > _TWO_THIRDS * len(grid.rows):
        return True
    blocks = in_blocks(grid.rows) or []
    are_marked = share(_BULLET.match(row.cells[-1]) or row.cells[0][-1:] == ":" for row in blocks)
    return bool(in_records(grid.rows, any_labels=True) or (blocks and are_marked < _MOST))


def _without_asides(lines: list[str]) -> list[str]:
    """Settings, comments, code and rules become empty lines."""
    lines, _ = markdown.without_comments(without_settings(lines)[0])
    lines, _ = without_code(lines, is_markdown=markdown.is_markdown(lines))
    return [line.rstrip() if any(map(str.isalnum, _words(line))) else "" for line in lines]


def _likeliest(lines: list[str], styles: Sequence[Collection[int]]) -> _Outline | None:
    written = [at for at, line in enumerate(lines) if line]
    sample = written[:_SAMPLE_LINES]
    marked = [*map(set, styles), *_marked(lines, written)]
    found = [(_judged(lines, sample, terms, is_marked=True), terms) for terms in marked]
    for most_words in (1, _PHRASE):
        short = {at for at in written if _is_short(lines[at], most_words)}
        found.append((_judged(lines, sample, short, is_marked=False), short))
    fit, terms = max(found, key=lambda one: one[0])
    return _Outline(fit.is_sure, _bodies(lines, written, terms)) if fit.entries else None


def _marked(lines: list[str], written: list[int]) -> Iterator[set[int]]:
    """The lines with each mark that may set a term apart."""
    levels = {at: found[0] for at in written if (found := _HEADING.match(lines[at]))}
    for level in sorted(set(levels.values())):
        yield {at for at, own in levels.items() if own == level}
    others = [at for at in written if at not in levels]
    for mark in (_NUMBER, _BOLD, _BULLET):
        yield {at for at in others if mark.match(lines[at])}
    yield {at for at in others if lines[at].endswith((":", "："))}
    yield {at for at in others if not _SET_IN.match(lines[at])}
    yield {at for at in others if not at or not lines[at - 1] or at - 1 in levels}


def _is_short(line: str, most_words: int) -> bool:
    is_brief = len(line.split()) <= most_words and len(line) < _FULL_LINE
    return is_brief and not line.endswith(_STOPS) and not _HEADING.match(line)


def _judged(lines: list[str], sample: list[int], terms: set[int], *, is_marked: bool) -> _Fit:
    """How well these lines do as the terms."""
    bodies = _bodies(lines, sample, terms)
    entries = [
        (_term(lines[at]), [_words(lines[below]) for below in body])
        for at, body in bodies.items()
        if body
    ]
    sizes = [len(body) for _, body in entries]
    if len(entries) < max(_MIN_ENTRIES, _MOST * len(bodies)) or fmean(sizes) > _MOST_LINES:
        return _NO_FIT
    # Short lines stand above long ones by chance too, but not in step.
    is_in_step = max(Counter(sizes).values()) >= _NEARLY_ALL * len(bodies)
    if len(bodies) + sum(sizes) < _MOST * len(sample) or not (is_marked or is_in_step):
        return _NO_FIT
    below = [line for _, body in entries for line in body]
    if not _are_terms([head for head, _ in entries]) or _are_pairs(below):
        return _NO_FIT
    is_explained = (
        has_term(head) or any(_explains(head, line) for line in body) for head, body in entries
    )
    if share(is_explained) < _MOST:
        return _NO_FIT
    explained = share(any(_explains(head, line) for line in body[:2]) for head, body in entries)
    is_brief = fmean(sizes) <= _SURE_LINES and (explained >= _NEARLY_ALL or is_in_step)
    # Examples have the term in them, and the members of a group seldom have its heading.
    is_sure = is_brief or share(_has_example(*entry) for entry in entries) >= _MOST
    return _Fit(is_sure, is_marked, len(entries))


def _bodies(lines: list[str], written: list[int], terms: set[int]) -> dict[int, list[int]]:
    """A heading ends the entry above it."""
    bodies: dict[int, list[int]] = {}
    body: list[int] = []
    for at in written:
        if at in terms:
            body = bodies[at] = []
        elif _HEADING.match(lines[at]):
            body = []
        else:
            body.append(at)
    return bodies


def _are_terms(heads: Sequence[str]) -> bool:
    """They differ, name no units, and are short or begin with something short and a sign."""
    if len(set(heads)) < _NEARLY_ALL * len(heads) or share(map(names_a_unit, heads)) > _HALF:
        return False
    return share(_is_term(head) or has_term(head) for head in heads) >= _NEARLY_ALL


def _is_term(head: str) -> bool:
    is_short = len(head) < _FULL_LINE and len(head.split()) <= _TERM
    return is_short and bool(_WORD.search(head)) and not head.endswith(".")


def _are_pairs(lines: Sequence[str]) -> bool:
    """Whether most have a term of their own, as entries do. "Example:" is no such term."""
    cuts = (SPLITS["signs" if has_term(line) else "scripts"](line) for line in lines)
    terms = {cells[0] for cells in cuts if len(cells) > 1 and _is_short(cells[0], _PHRASE)}
    return len(terms) > _HALF * len(lines)


def _explains(head: str, line: str) -> bool:
    """Whether the line is in another script, or a sentence that outweighs the term."""
    term = _bare_term(head)
    if scripts_in(term[:10])[:1] != scripts_in(line[:10])[:1]:
        return True
    is_sentence = len(line.split()) >= _PHRASE or line.endswith("。")
    return is_sentence and len(line) > 2 * len(term)


def _has_example(head: str, body: Sequence[str]) -> bool:
    word = max(_bare_term(head).lower().split(), key=len, default="")
    return len(word) > 1 and any(word in line.lower() for line in body)


def _bare_term(head: str) -> str:
    """Without its sound, its remarks in brackets and its meaning."""
    return re.split(r" ?[/(\[（]", SPLITS["signs"](head)[0], maxsplit=1)[0] or head


def _read_outline(
    lines: list[str], text: list[str], bodies: dict[int, list[int]], options: ReadingOptions
) -> Grid:
    """A row has the term, its meaning, and the other lines as a remark that does not print."""
    inside = {*bodies, *itertools.chain(*bodies.values())}
    outside = [
        at for at, line in enumerate(text) if line and at not in inside and not _HEADING.match(line)
    ]
    blanked = {*inside, *outside}
    heads = ["" if at in blanked else line for at, line in enumerate(lines)]
    below_each = {}
    for at, body in bodies.items():
        heads[at], *below_each[at + 1] = _unwrapped(_unmarked(text[at]), [text[n] for n in body])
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
        title=_words(text[outside[0]]) if outside and not any(text[: outside[0]]) else "",
        bookkeeping={width: "remarks"},
        pair_lines=True,
        separator="none",
        section=None,
        bulleted=(),
    )


def _of_long_entries(below_each: dict[int, list[str]]) -> Iterator[Message]:
    """Further entries may hide there, whose terms lack the mark."""
    limit = max(_MOST_LINES, _SURE_LINES * median(map(len, below_each.values())))
    if rows := [Message("row", number=n) for n, body in below_each.items() if len(body) > limit]:
        yield Message("list-long-entries", rows=rows)


def _is_meaning(line: str, term: str, uses: int) -> bool:
    """Not a label such as "noun", the term's sound, or the term again with its forms."""
    is_sentence = line.endswith(_STOPS) and not PHONETIC.search(line)
    is_echo = line.replace(",", " ").split()[:1] == term.split()[:1] and not is_sentence
    return uses < _LABEL_USES and not is_echo and not PHONETIC.fullmatch(line)


def _unwrapped(head: str, body: Sequence[str]) -> list[str]:
    lines = [head]
    for line in body:
        is_full = len(lines[-1]) >= _FULL_LINE and not lines[-1].endswith(_STOPS)
        if is_full and line[0].islower() and (lines[1:] or has_term(head)):
            lines[-1] += f" {_words(line)}"
        else:
            lines.append(_words(line))
    return lines


def _unmarked(head: str) -> str:
    """Emphasis stays, as it may show where the term ends."""
    head = _NUMBER_IN_BOLD.sub("**", head.strip())
    for mark in (_HEADING, _BULLET, _NUMBER):
        head = head[found.end() :].lstrip() if (found := mark.match(head)) else head
    return re.sub(r"[:：](\*\*|__|)$", r"\1", head)


def _term(head: str) -> str:
    return _words(_unmarked(head))


def _words(line: str) -> str:
    return markdown.without_marks(_LEAD.sub("", line, count=1), styled=True).strip()
