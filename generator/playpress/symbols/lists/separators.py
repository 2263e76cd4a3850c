"""Guesses what separates the cells of a list in a text file."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from playpress.intake.tables import NO_SEPARATOR, SEPARATORS, find_separator, split_rows
from playpress.symbols.arithmetic import value_of
from playpress.symbols.lists.grid import filled
from playpress.symbols.lists.splits import FIRST_SIGNS

WIDE_SPACE = "  "
# Any number of tabs in a row.
ALIGNED = "aligned"
# What people type between a word and its meaning, when the file has none of the usual separators.
_DASHES = (" → ", " -> ", " - ", " – ", " — ")
TYPED = ("=", *_DASHES, ": ", "：", "，", "、", "،", "\u3000", WIDE_SPACE)
_DECIMAL_COMMAS = re.compile(r"(\d+(,\d+)?%?\n)*0,\d+%?\n(\d+(,\d+)?%?\n)*")
_PADDED_SIGN = re.compile(r"[^\t]+\t[\t ]*+[:=–—-] +[^\W\d][^\t]*\s*$")
_BARE_COMMA = re.compile(r",(?=[^\s\d])")
_GREEK_QUESTION = re.compile("[\u0370-\u03ff\u1f00-\u1fff];$")
# Any but those of ordinary sentences, after a word and before another.
_OWN_SIGN = re.compile(
    r"(?<=[^\W\d_]{2}|.[)\].!?…\u0300-\ud7a3]) *"
    r"(-{2,}>?|-?(?:[^\w\s.,;!?'\"()\[\]‘’“”„«»¿¡…\u0300-\u1fff\u3001-\u303f\uff00-\uffef-]|_)++)"
    r"(?= *[(\[¿¡\"]?[^\W\d_])"
)
_ALL_BUT_A_FEW = 0.85
SAMPLE_LINES = 200
MIN_ROWS = 4
# A separator of lower precedence must split this much more of the lines evenly.
_CLEAR_LEAD = 0.2
_NEARLY_ALL = 0.8


def guess_separator(lines: list[str]) -> tuple[list[str], str]:
    """The lines, ready to be split, and their separator."""
    lines = _without_padding(_unfolded(lines))
    separator = _likeliest_separator(lines)
    return lines, ALIGNED if separator == "\t" and _are_aligned(lines) else separator


def of_long_cells(lines: Sequence[str]) -> str | None:
    """The separator of a table whose quoted cells take so many lines that most lack it."""
    sample = lines[: 10 * SAMPLE_LINES]
    if sum(line.count('"') % 2 for line in sample) < 2 * MIN_ROWS:
        return None
    for separator in SEPARATORS:
        rows = list(split_rows(sample, separator))
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        are_long = sum("\n" in "".join(row.cells) for row in rows) >= MIN_ROWS
        if are_long and max(widths.values(), default=0) >= _NEARLY_ALL * len(rows):
            return separator
    return None


def _unfolded(lines: list[str]) -> list[str]:
    """Quizlet can put all cards on one line, with semicolons between them."""
    written = [line for line in lines if line.strip()]
    cards = written[0].split(";") if len(written) == 1 else []
    return cards if len(cards) > 2 and find_separator(cards, ("\t", ",", " - ")) else lines


def _without_padding(lines: list[str]) -> list[str]:
    """Tabs beside a colon or a dash only line it up."""
    tabbed = [line for line in lines if "\t" in line.strip()]
    if sum(bool(_PADDED_SIGN.match(line)) for line in tabbed) < max(
        _NEARLY_ALL * len(tabbed), MIN_ROWS
    ):
        return lines
    return [line.replace("\t", " ") for line in lines]


def _likeliest_separator(lines: list[str]) -> str:
    written = [line.strip(" ") for line in lines if line.strip()]
    sample = written[:: len(written) // SAMPLE_LINES + 1]
    if _DECIMAL_COMMAS.fullmatch("".join(f"{line}\n" for line in sample[1:])):
        return NO_SEPARATOR
    # Tabs that only line up what follows a semicolon.
    if sum(";\t" in line for line in sample) > _NEARLY_ALL * len(sample):
        return ";"
    best, best_score = None, 0.0
    for separator in SEPARATORS:
        if find_separator(sample, (separator,)) and best != "\t":
            score = _evenness(sample, separator)
            if best is None or score > best_score + _CLEAR_LEAD:
                best, best_score = separator, score
    if best == ";" and _has_bare_commas(sample):
        best, best_score = ",", 1.0
    # Tabs are never part of a word, even where only some rows have a second cell.
    if best is None and any("\t" in line.strip() for line in sample):
        return "\t"
    # The minus of a sum and the colon of a division separate nothing.
    wordy = [line if "=" in line or value_of(line) is None else "0" for line in sample]
    typed = find_separator(wordy, (*filter(_is_sure, own_separators(sample)), *TYPED))
    if typed and best == "," and _evenness(sample, typed) > best_score + _CLEAR_LEAD:
        return typed
    return best or typed or _rare_separator(sample)


def own_separators(lines: Sequence[str]) -> list[str]:
    """A sign that nearly all lines have between words. Quizlet exports with any that is typed."""
    signs = (sign for line in lines for sign in dict.fromkeys(_OWN_SIGN.findall(line)))
    counts = Counter(sign for sign in signs if sign not in FIRST_SIGNS.values())
    return [sign for sign, count in counts.most_common(1) if count > _ALL_BUT_A_FEW * len(lines)]


def _is_sure(sign: str) -> bool:
    """An arrow, or a run of signs. One alone may join words, as & and _ do."""
    is_known = sign in (typed.strip() for typed in TYPED) or not sign.strip("*_~#`-–—:")
    return not is_known and (len(sign) > 1 or "ARROW" in unicodedata.name(sign, ""))


def _has_bare_commas(lines: Sequence[str]) -> bool:
    """Whether each line has one comma with no space after it, and semicolons only as in prose."""
    text = "\n".join(lines)
    once = sum(len(_BARE_COMMA.findall(line)) == 1 for line in lines)
    is_prose = text.count("; ") > _NEARLY_ALL * text.count(";")
    return is_prose and once > max(_NEARLY_ALL * len(lines), sum(";" in line for line in lines))


def _are_aligned(lines: list[str]) -> bool:
    """Whether tabs only line up a second cell. A spreadsheet gives each row as many of them."""
    rows = [row for row in split_rows(lines, "\t") if len(filled(row)) > 1]
    pairs = [row for row in rows if len(filled(row)) == 2 and row.cells[0] and row.cells[-1]]
    # A wider first row is a header, which names each column.
    if len(pairs) < max(_NEARLY_ALL * len(rows), MIN_ROWS) or len(filled(rows[0])) > 2:
        return False
    return len({len(row.cells) for row in pairs}) > 1


def _evenness(lines: Sequence[str], separator: str) -> float:
    """The share of lines that split into the commonest number of cells."""
    widths = Counter(len(row.cells) for row in split_rows(lines, separator))
    return max((count for width, count in widths.items() if width > 1), default=0) / len(lines)


def _rare_separator(lines: Sequence[str]) -> str:
    """In a plain list, a separator counts only if it comes before a file name or ends lines."""
    for separator in (";", ","):
        ended = (line for line in lines if separator in line and not _GREEK_QUESTION.search(line))
        tails = [line.rpartition(separator)[2].strip() for line in ended]
        if tails and all(re.fullmatch(r"\W*|.+\.[A-Za-z]{3,4}", tail) for tail in tails):
            return separator
    return NO_SEPARATOR
