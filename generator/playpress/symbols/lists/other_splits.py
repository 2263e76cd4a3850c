"""The way to cut whole lines in two that is suggested, if any."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from playpress.symbols.lists.bookkeeping import share
from playpress.symbols.lists.grid import with_pair
from playpress.symbols.lists.separators import own_separators
from playpress.symbols.lists.splits import ARTICLE, FIRST_SIGNS, SPLITS
from playpress.symbols.table import OtherReading

_MOST = 0.6
_NEARLY_ALL = 0.85
_ALL_BUT_A_TITLE = 0.92
# Single letters are algebra, unless they are Chinese.
_WORD = re.compile(r"[^\W\d]{2}|[^\0-\u036f]")
_MIN_ROWS = 4
_PHRASE_WORDS = 4
_MANY = 0.3
_SMALLEST_DECK = 7


def other_splits(lines: Sequence[str], *, is_likelier: bool) -> Iterator[OtherReading]:
    """The first way that cuts many lines at a script, nearly all after a word, or many at signs."""
    in_two_scripts = [cells for cells in map(SPLITS["scripts"], lines) if len(cells) == 2]
    own = own_separators(lines)
    if len(in_two_scripts) >= max(_MANY * len(lines), _MIN_ROWS) and not own:
        label = with_pair("reading-split", in_two_scripts[0])
        yield OtherReading(label, {"separator": "scripts"}, is_likelier=True)
        return
    for name in (*own, "brackets", *FIRST_SIGNS, "articles"):
        parts = (SPLITS[name](line) if name in SPLITS else line.split(name) for line in lines)
        cut = [cells[:2] for cells in parts if len(cells) > 1 and all(cells)]
        # Phrases often begin alike.
        words = {cells[0] for cells in cut}
        if len(words) <= _NEARLY_ALL * len(lines) or share(map(_WORD.search, words)) < _MOST:
            continue
        if name == "articles" and not _have_articles(lines):
            continue
        is_clear = name != "first-space" or share(map(_is_word_and_clue, cut)) > _MOST
        if is_clear or (len(cut) > _ALL_BUT_A_TITLE * len(lines) and not _are_phrases(lines)):
            label = with_pair("reading-split", cut[0])
            yield OtherReading(label, {"separator": name}, is_likelier or is_clear)
            return
    for name, least in (("first-hyphen", _MOST), ("signs", _MANY)):
        cut = [cells for cells in map(SPLITS[name], lines) if len(cells) == 2 and all(cells)]
        if len({cells[0] for cells in cut}) >= max(least * len(lines), _SMALLEST_DECK):
            label = with_pair("reading-split", cut[0])
            yield OtherReading(label, {"separator": name}, is_likelier=True)
            return


def _have_articles(lines: Sequence[str]) -> bool:
    """As nouns in a foreign language do. With its meaning, such a noun has three words or more."""
    return share(ARTICLE.match(line) and line.count(" ") > 1 for line in lines) > _MOST


def _are_phrases(lines: Sequence[str]) -> bool:
    """They begin with a capital, and have any small number of words, as a bingo list's do."""
    lengths = Counter(len(line.split()) for line in lines)
    is_uneven = max(lengths.values()) < _MOST * len(lines)
    is_short = share(len(line.split()) <= _PHRASE_WORDS for line in lines) > _MOST
    return is_uneven and is_short and share(line[:1].isupper() for line in lines) > _MOST


def _is_word_and_clue(cells: Sequence[str]) -> bool:
    """As in "owl A bird that hunts" and "OWL a bird that hunts", but not in "der Hund"."""
    word, clue = cells
    is_set_off = (word.islower() and clue[0].isupper()) or (word.isupper() and not clue.isupper())
    return is_set_off and len(word) > 1 and clue.count(" ") > 1
