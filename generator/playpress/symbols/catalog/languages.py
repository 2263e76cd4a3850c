"""Tells the language of each column of a list by its words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from playpress.symbols.catalog.files import declared
from playpress.symbols.catalog.readings import POSSIBLE, readings
from playpress.symbols.specs import SymbolSpec

WORDS = ("text", "math")
# By the first word of a letter's name in Unicode. The likeliest language comes first.
_SCRIPTS = {
    "LATIN": ("en", "de", "fr", "es", "it", "pt", "tr", "id"),
    "ARABIC": ("ar", "fa"),
    "CYRILLIC": ("ru",),
    "HANGUL": ("ko",),
    "HIRAGANA": ("ja",),
    "KATAKANA": ("ja",),
    "CJK": ("zh", "ja"),
}
_SAMPLE = 60
# Shares of a column's words that a language knows: to stop looking, to be sure, and to count.
_CERTAIN, _CLEAR, _LEAST = 0.7, 0.4, 0.25
# What the language that was asked for starts with.
_HEAD_START = 0.1


class Column(NamedTuple):
    """Each symbol's text in a column, or "". `lang` is "" unless the words show it."""

    number: int
    cells: tuple[str, ...]
    lang: str
    share: float

    @property
    def cased(self) -> bool:
        """Whether it has capitals at all, so that a word without one is no German noun."""
        return any(cell != cell.lower() for cell in self.cells)


def languages_for(text: str) -> tuple[str, ...]:
    """The languages that are written in the text's script."""
    names = (unicodedata.name(letter, " ") for letter in text if letter.isalpha())
    scripts = Counter(re.split("[ -]", name)[0] for name in names)
    return _SCRIPTS.get(scripts.most_common(1)[0][0], ()) if scripts else ()


def read_columns(specs: Sequence[SymbolSpec], lang: str) -> list[Column]:
    """The symbols' texts. `lang` is what --lang says, which is often left at its default."""
    rows = [{f.column: f.value for f in spec.faces if f.kind in WORDS} for spec in specs]
    # The fullest rows show the order of the columns.
    numbers = dict.fromkeys(n for row in sorted(rows, key=len, reverse=True) for n in row)
    columns = [_column(n, tuple(row.get(n, "") for row in rows), lang) for n in numbers]
    # Beside a real column, a few chance hits in pinyin or in Dutch mean nothing.
    least = max((column.share for column in columns), default=0) / 2
    columns = [
        column._replace(lang="")
        if column.share < least and column.lang in _SCRIPTS["LATIN"]
        else column
        for column in columns
    ]
    if lang != "en" and all(column.lang != lang for column in columns):
        for at, column in enumerate(columns):
            if not column.lang and lang in languages_for("".join(column.cells[:_SAMPLE])):
                columns[at] = column._replace(lang=lang, share=_CERTAIN)
                break
    return columns


def _column(number: int, cells: tuple[str, ...], asked: str) -> Column:
    words = list(dict.fromkeys(filter(None, cells)))
    best = Column(number, cells, "", 0)
    # One that repeats itself holds units or categories.
    if 2 * len(words) <= sum(map(bool, cells)):
        return best
    words = words[:: len(words) // _SAMPLE + 1]
    for lang in sorted(languages_for("".join(words)), key=lambda lang: lang != asked):
        known = sum(_evidence(word, lang) for word in words) / len(words)
        share = known + _HEAD_START if lang == asked else known
        if known >= _LEAST and share > best.share:
            best = Column(number, cells, lang, share)
            if known >= _CERTAIN:
                break
    return best


def _evidence(word: str, lang: str) -> float:
    if found := readings(word, lang):
        return found[0].weight
    typical = declared("grammar")[lang].get("typical")
    return POSSIBLE if typical and re.search(typical, word.lower()) else 0


def language_of_words(words: Sequence[str]) -> str:
    """The language that clearly has these words, or nothing."""
    column = _column(0, tuple(words), "")
    return column.lang if column.share >= _CLEAR else ""
