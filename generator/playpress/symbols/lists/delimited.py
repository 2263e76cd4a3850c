"""Lists in text files: CSV, TSV, Quizlet's exports, and lists typed by hand."""

import dataclasses
import re
from collections import Counter
from functools import partial

from playpress.intake import tables
from playpress.intake.tables import NO_SEPARATOR, Row, split_rows
from playpress.model.messages import Message
from playpress.symbols.lists import markdown, markdown_tables
from playpress.symbols.lists.by_hand import are_labeled, halves, unwrapped
from playpress.symbols.lists.code_blocks import without_code, without_settings
from playpress.symbols.lists.grid import Grid, filled, quoted
from playpress.symbols.lists.markers import without_markers
from playpress.symbols.lists.separators import (
    ALIGNED,
    MIN_ROWS,
    SAMPLE_LINES,
    TYPED,
    WIDE_SPACE,
    guess_separator,
    of_long_cells,
)
from playpress.symbols.lists.splits import FIRST_SIGNS, SPLITS, better_split, split_by_hand
from playpress.symbols.maths import marked_latex
from playpress.symbols.options import ReadingOptions

_DEFINITIONS = "definitions"
_BOLD = "bold"
_BULLETS = "bullets"
_FORMULA = re.compile(r'(\$\$?)(?![,;])[^$\t"]+(?<![^\\][,;])\1(?!\d)|\\\([^\t"]+?\\\)')
_CLOZE = re.compile(r'\{\{c\d+::[^{}\t"]*\}\}')
_STAND_IN = re.compile("\ufdd0\\d+\ufdd1")
_HARD_SPACE = re.compile("(?<=[:=–—-])\u00a0|\u00a0(?=[=–—-])")
_SPACED_SLASH = re.compile(r"(?<=\S) +/ +")
_CSV_CELL = re.compile(r'"([^"]|"")*"')
_TIGHT_COMMA = re.compile(",(?! )")
_FORMS = {
    NO_SEPARATOR: "list-form-lines",
    "\t": "list-form-tab",
    ";": "list-form-semicolon",
    ",": "list-form-comma",
    "|": "list-form-bar",
    ":": "list-form-colon",
    " ": "list-form-space",
    WIDE_SPACE: "list-form-space",
    _DEFINITIONS: "list-form-definitions",
    ALIGNED: "list-form-aligned",
    "signs": "list-form-signs",
    "scripts": "list-form-scripts",
    "sounds": "list-form-sounds",
    "brackets": "list-form-brackets",
    "articles": "list-form-articles",
    _BOLD: "list-form-bold",
    "halves": "list-form-halves",
}
_SMALLEST_DECK = 7
_MOST = 0.6


def describe_separator(separator: str) -> Message:
    """The name for a file with this separator."""
    if separator in FIRST_SIGNS:
        return Message("list-form-first", separator=FIRST_SIGNS[separator])
    code = _FORMS.get(separator, "list-form-other")
    return Message(code, separator=separator.strip() or separator)


def read_delimited(lines: list[str], options: ReadingOptions) -> Grid:
    """Split the lines at the given separator, the declared one, or the likeliest."""
    if options.separator == _BULLETS:
        return _read_bullets(lines, options)
    if declared := tables.declared_separator(lines[0]):
        lines = ["", *lines[1:]]
    given = options.separator or ("none" if options.pair_lines else None)
    separator = tables.named_separator(given) if given else declared or of_long_cells(lines)
    lines, settings = without_settings(markdown.with_plain_bold(lines))
    is_markdown, styled = markdown.is_markdown(lines), markdown.is_styled(lines)
    lines, comments = markdown.without_comments(lines) if is_markdown else (lines, [])
    lines, code = without_code(lines, is_markdown=is_markdown)
    headers = markdown_tables.table_headers(lines) if separator in (None, "|") else []
    aside = [] if given else markdown_tables.tables_aside(lines, headers)
    left_out = [lines[at] for at in aside]
    headers = [at for at in headers if at not in aside]
    lines = markdown_tables.without_tables(lines, aside)
    bulleted = _pairs_in_bullets(lines) if (headers or is_markdown) and not given else ()
    if headers:
        separator = "|"
    elif separator in (None, _DEFINITIONS) and (
        defined := markdown.as_definition_list(lines, is_asked_for=bool(separator))
    ):
        lines, separator = defined, _DEFINITIONS
    are_tables_few = headers and 2 * sum("|" in line for line in lines) < sum(map(bool, lines))
    section = markdown.term_and_definition(lines) if are_tables_few or not separator else None
    unlike = [
        Message("row", number=at + 1) for at in markdown_tables.unlike_the_first(lines, headers)
    ]
    headings, emphasized = markdown.headings(lines), markdown.emphasized(lines)
    lines, skipped = markdown.without_prose(lines, headers)
    lines = lines if headers or separator == _DEFINITIONS else unwrapped(lines)
    sample = tuple(line.strip() for line in lines if line.strip())[:SAMPLE_LINES]
    originals: dict[str, str] = {}
    lines = [_without_formulas(_HARD_SPACE.sub(" ", line), originals) for line in lines]
    if is_markdown:
        lines = [markdown.unescaped(line, partial(_stand_in, originals)) for line in lines]
    if not separator:
        lines, separator = guess_separator(lines)
    cut = separator if options.separator or headers else _better_cut(lines, separator, options)
    rows = [
        Row(line, [markdown.without_marks(cell, styled=styled) for cell in cells])
        for line, cells in _rows(lines, cut, is_table=bool(headers))
    ]
    if not given and cut == separator and separator in (NO_SEPARATOR, _DEFINITIONS, *TYPED):
        rows, separator = split_by_hand(_in_two(rows, separator), separator)
        cut = separator
    if originals:
        rows = [
            Row(line, [_STAND_IN.sub(lambda m: originals.get(m[0], m[0]), cell) for cell in cells])
            for line, cells in rows
        ]
    skipped += settings + comments
    remarks = [Message("list-skipped-text", texts=list(map(quoted, skipped)))] if skipped else []
    if code:
        remarks.append(Message("list-skipped-code", texts=list(map(quoted, code))))
    return Grid(
        rows,
        describe_separator(cut),
        remarks=tuple(remarks),
        warnings=(Message("list-unlike-tables", rows=unlike),) if unlike else (),
        has_header=bool(headers and lines[headers[0]].strip("| ")),
        # Old recipes are pinned to the sign that they were split at.
        separator=_BOLD if (cut, separator) == (_BOLD, NO_SEPARATOR) else _option_value(separator),
        lines=sample,
        emphasized=emphasized,
        headings=headings,
        section=section,
        other_tables=tuple(map(quoted, left_out)),
        bulleted=bulleted,
    )


def _read_bullets(lines: list[str], options: ReadingOptions) -> Grid:
    """The list in a Markdown file's bullets, without its tables and prose."""
    unsplit = dataclasses.replace(options, separator=None)
    grid = read_delimited(markdown.only_bullets(lines), unsplit)
    return dataclasses.replace(grid, separator=_BULLETS)


def _pairs_in_bullets(lines: list[str]) -> tuple[list[str], ...]:
    """If they are enough for a game and half as many as the tables hold, beside other text."""
    bullets = markdown.only_bullets(lines)
    has_text = any(line.strip() and not kept for line, kept in zip(lines, bullets, strict=True))
    if markdown_tables.table_headers(bullets) or not any(bullets) or not has_text:
        return ()
    rows = without_markers(read_delimited(bullets, ReadingOptions()).rows)
    pairs = [cells for row in rows if len(cells := filled(row)) > 1]
    tabled = sum("|" in line for line in lines)
    if len(pairs) < max(_SMALLEST_DECK, tabled / 2, _MOST * len(rows)):
        return ()
    return tuple(pairs)


def _better_cut(lines: list[str], separator: str, options: ReadingOptions) -> str:
    """A sign that only some lines have may stand inside their cells."""
    if separator == _DEFINITIONS:
        return separator
    written = [line for line in lines if line.strip()]
    plain = [markdown.without_marks(line, styled=True) for line in written[:SAMPLE_LINES]]
    if options.pair_lines is not False and are_labeled(plain):
        return "first-colon"
    is_table = separator in ("\t", "|", ALIGNED)
    terms = sum(len(markdown.after_bold(line)) > 1 for line in written)
    if (
        not is_table
        and terms >= max(_MOST * len(written), MIN_ROWS)
        and not _splits_terms(written, separator)
    ):
        return _BOLD
    sign = "\t" if separator == ALIGNED else separator
    return (sign != NO_SEPARATOR and better_split(written, sign)) or separator


def _splits_terms(lines: list[str], separator: str) -> bool:
    """Whether the separator ends the bold terms already."""
    return separator in ";," and sum(f"**{separator}" in line for line in lines) > _MOST * len(
        lines
    )


def _option_value(separator: str) -> str:
    """What --separator calls it."""
    names = {sign: name for name, sign in tables.SEPARATOR_NAMES.items()} | {NO_SEPARATOR: "none"}
    return names.get(separator, separator)


def _stand_in(originals: dict[str, str], text: str) -> str:
    """What takes the place of a text, so that it is neither split nor taken for marks."""
    key = f"\ufdd0{len(originals)}\ufdd1"
    originals[key] = text
    return key


def _without_formulas(line: str, originals: dict[str, str]) -> str:
    """The comma in $f(x, y)$ separates nothing. In "$;dollar;US$", no formula is meant.

    Nor do the colons in a cloze of Anki's.
    """

    def stand_in(found: re.Match[str]) -> str:
        if not marked_latex(found[0]) or not re.search(r"[\\^_{(\[=]|\|.*\|", found[0]):
            return found[0]
        return _stand_in(originals, found[0])

    line = _CLOZE.sub(lambda found: _stand_in(originals, found[0]), line)
    return _FORMULA.sub(stand_in, line)


def _in_two(rows: list[Row], separator: str) -> list[Row]:
    """In a list of words and meanings, a second dash or colon is part of the meaning."""
    if separator.isspace() or 5 * sum(len(row.cells) > 2 for row in rows) > len(rows):
        return rows
    return [
        Row(line, [cells[0], separator.join(cells[1:])] if cells[2:] else cells)
        for line, cells in rows
    ]


def _rows(lines: list[str], separator: str, *, is_table: bool = False) -> list[Row]:
    if separator == _DEFINITIONS:
        return markdown.definitions(lines)
    if separator == ALIGNED:
        return [Row(row.line, filled(row)) for row in split_rows(lines, "\t")]
    if separator == "halves":
        return halves(_rows(lines, NO_SEPARATOR))
    if split := markdown.after_bold if separator == _BOLD else SPLITS.get(separator):
        return [Row(line, split(cells[0])) for line, cells in _rows(lines, NO_SEPARATOR)]
    if separator == NO_SEPARATOR and _has_own_quotes(lines):
        return [Row(n, [line.strip()]) for n, line in enumerate(lines, 1) if line.strip()]
    if is_table:
        return markdown_tables.rows_of(lines)
    if separator == WIDE_SPACE:
        lines = [_SPACED_SLASH.sub(" / ", line) for line in lines]
    rows = list(split_rows(lines, separator))
    if separator == ",":
        return _with_inner_commas(rows, lines)
    if separator in (" ", WIDE_SPACE):
        return [Row(row.line, filled(row)) for row in rows]
    if separator == "|" and not any(row.cells[0] for row in rows if len(row.cells) > 1):
        return [Row(row.line, row.cells[1:] or row.cells) for row in rows]
    return rows


def _has_own_quotes(lines: list[str]) -> bool:
    """A spreadsheet quotes whole cells: all of them, or those that need it."""
    written = [line.strip() for line in lines if line.strip() not in ("", '""')]
    opened = [line for line in written if line.startswith('"')]
    # An odd number of them opens a cell of several lines.
    closed = [line for line in opened if line.count('"') % 2 == 0]
    if not all(map(_CSV_CELL.fullmatch, closed)):
        return True
    needless = [line for line in closed if not re.search('[,;"\t]', line[1:-1])]
    return bool(needless) and 2 * len(opened) < len(written)


def _with_inner_commas(rows: list[Row], lines: list[str]) -> list[Row]:
    """In "owl,a wise, old bird", the comma with a space after it is part of the cell."""
    tight = {n: _TIGHT_COMMA.split(lines[n - 1]) for n, _ in rows if '"' not in lines[n - 1]}
    widths = Counter(len(tight.get(line, cells)) for line, cells in rows)
    usual, count = widths.most_common(1)[0] if rows else (0, 0)
    if usual < 2 or count <= Counter(len(row.cells) for row in rows).most_common(1)[0][1]:
        return rows
    return [
        Row(row.line, list(map(str.strip, tight[row.line])))
        if len(tight.get(row.line, ())) == usual
        else row
        for row in rows
    ]
