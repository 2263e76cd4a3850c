"""Lists in text files: CSV, TSV, Quizlet's exports, and lists typed by hand."""

import re
from collections import Counter
from collections.abc import Sequence

from playpress.intake import tables
from playpress.intake.tables import NO_SEPARATOR, SEPARATORS, Row, find_separator, split_rows
from playpress.model.messages import Message
from playpress.symbols.arithmetic import value_of
from playpress.symbols.lists.by_hand import SPLITS, split_by_hand
from playpress.symbols.lists.grid import Grid, filled
from playpress.symbols.maths import marked_latex
from playpress.symbols.options import ReadingOptions

_WIDE_SPACE = "  "
# What people type between a word and its meaning, when the file has none of the usual separators.
_DASHES = (" → ", " -> ", " - ", " – ", " — ")
_TYPED = ("=", *_DASHES, ": ", "：", "，", "、", "،", "\u3000", _WIDE_SPACE)
_COMMENT = re.compile(r"(#+|//) +\w")
_DECIMAL_COMMAS = re.compile(r"(\d+(,\d+)?%?\n)*0,\d+%?\n(\d+(,\d+)?%?\n)*")
_FORMULA = re.compile(r'(\$\$?)(?![,;])[^$\t"]+(?<![^\\][,;])\1(?!\d)|\\\([^\t"]+?\\\)')
_STAND_IN = re.compile("\ufdd0\\d+\ufdd1")
_FORMS = {
    NO_SEPARATOR: "list-form-lines",
    "tab": "list-form-tab",
    "semicolon": "list-form-semicolon",
    "comma": "list-form-comma",
    "bar": "list-form-bar",
    "colon": "list-form-colon",
    "space": "list-form-space",
    "signs": "list-form-signs",
    "scripts": "list-form-scripts",
}
_SAMPLE_LINES = 200
# A separator of lower precedence must split this much more of the lines evenly.
_CLEAR_LEAD = 0.2


def describe_separator(separator: str) -> Message:
    """The name for a file with this separator."""
    code = _FORMS.get(tables.separator_name(separator) or separator, "list-form-other")
    return Message(code, separator=separator.strip() or separator)


def read_delimited(lines: list[str], options: ReadingOptions) -> Grid:
    """Split the lines at the given separator, the declared one, or the likeliest."""
    if declared := tables.declared_separator(lines[0]):
        lines = ["", *lines[1:]]
    comments = sum(1 for line in lines if _COMMENT.match(line))
    if 2 * comments < sum(1 for line in lines if line.strip()):
        lines = ["" if _COMMENT.match(line) else line for line in lines]
    formulas: dict[str, str] = {}
    lines = [_without_formulas(line, formulas) for line in lines]
    given = options.separator or ("none" if options.pair_lines else None)
    separator = tables.named_separator(given) if given else declared
    if not separator:
        lines = _unfolded(lines)
        separator = _likeliest_separator(lines)
    if split := SPLITS.get(separator):
        rows = [Row(line, split(cells[0])) for line, cells in _rows(lines, NO_SEPARATOR)]
    else:
        rows = _rows(lines, separator)
    if not given and (separator == NO_SEPARATOR or separator in _TYPED):
        rows, separator = split_by_hand(_in_two(rows, separator), separator)
    if formulas:
        rows = [
            Row(line, [_STAND_IN.sub(lambda m: formulas.get(m[0], m[0]), cell) for cell in cells])
            for line, cells in rows
        ]
    return Grid(rows, describe_separator(separator), separator=_option_value(separator))


def _option_value(separator: str) -> str:
    """What --separator calls it."""
    names = {sign: name for name, sign in tables.SEPARATOR_NAMES.items()} | {NO_SEPARATOR: "none"}
    return names.get(separator, separator)


def _without_formulas(line: str, formulas: dict[str, str]) -> str:
    """The comma in $f(x, y)$ separates nothing. In "$;dollar;US$", no formula is meant."""

    def stand_in(found: re.Match[str]) -> str:
        if not marked_latex(found[0]) or not re.search(r"[\\^_{(\[=]|\|.*\|", found[0]):
            return found[0]
        formulas[key := f"\ufdd0{len(formulas)}\ufdd1"] = found[0]
        return key

    return _FORMULA.sub(stand_in, line)


def _in_two(rows: list[Row], separator: str) -> list[Row]:
    """In a list of words and meanings, a second dash or colon is part of the meaning."""
    if separator.isspace() or 5 * sum(len(row.cells) > 2 for row in rows) > len(rows):
        return rows
    return [
        Row(line, [cells[0], separator.join(cells[1:])] if cells[2:] else cells)
        for line, cells in rows
    ]


def _rows(lines: list[str], separator: str) -> list[Row]:
    rows = list(split_rows(lines, separator))
    if separator in (" ", _WIDE_SPACE):
        return [Row(row.line, filled(row)) for row in rows]
    # A Markdown table has a bar before its first column.
    if separator == "|" and not any(row.cells[0] for row in rows if len(row.cells) > 1):
        return [Row(row.line, row.cells[1:] or row.cells) for row in rows]
    return rows


def _unfolded(lines: list[str]) -> list[str]:
    """Quizlet can put all cards on one line, with semicolons between them."""
    written = [line for line in lines if line.strip()]
    cards = written[0].split(";") if len(written) == 1 else []
    return cards if len(cards) > 2 and find_separator(cards, ("\t", ",", " - ")) else lines


def _likeliest_separator(lines: list[str]) -> str:
    written = [line.strip(" ") for line in lines if line.strip()]
    sample = written[:: len(written) // _SAMPLE_LINES + 1]
    if _DECIMAL_COMMAS.fullmatch("".join(f"{line}\n" for line in sample[1:])):
        return NO_SEPARATOR
    best, best_score = None, 0.0
    for separator in SEPARATORS:
        if find_separator(sample, (separator,)) and best != "\t":
            score = _evenness(sample, separator)
            if best is None or score > best_score + _CLEAR_LEAD:
                best, best_score = separator, score
    # Tabs are never part of a word, even where only some rows have a second cell.
    if best is None and any("\t" in line.strip() for line in sample):
        return "\t"
    # The minus of a sum and the colon of a division separate nothing.
    wordy = [line if "=" in line or value_of(line) is None else "0" for line in sample]
    typed = find_separator(wordy, _TYPED)
    if typed and best == "," and _evenness(sample, typed) > best_score + _CLEAR_LEAD:
        return typed
    return best or typed or _rare_separator(sample)


def _evenness(lines: Sequence[str], separator: str) -> float:
    """The share of lines that split into the commonest number of cells."""
    widths = Counter(len(row.cells) for row in split_rows(lines, separator))
    return max((count for width, count in widths.items() if width > 1), default=0) / len(lines)


def _rare_separator(lines: Sequence[str]) -> str:
    """In a plain list, a separator counts only if it comes before a file name or ends lines."""
    for separator in (";", ","):
        tails = [line.rpartition(separator)[2].strip() for line in lines if separator in line]
        if tails and all(re.fullmatch(r"\W*|.+\.[A-Za-z]{3,4}", tail) for tail in tails):
            return separator
    return NO_SEPARATOR
