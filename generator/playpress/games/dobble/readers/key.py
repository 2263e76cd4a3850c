"""A key to the symbols, with a line such as "s1: owl.png" for each, is no part of the deck."""

import re
from collections import Counter
from itertools import chain, groupby
from statistics import median

from playpress.games.dobble.readers.cards import ENOUGH_CARDS
from playpress.games.dobble.readers.table import shape

_WORD = re.compile(r"""[^\s,;:=|.()\[\]{}"']+""")
_LABEL = re.compile(r"[^\d,;:=|\t]{0,20}\d+\W?|\W*\w*")
# A word on this share of the lines is part of their labels, as "Card" is.
_LABEL_SHARE = 0.4
_COVERED_SHARE = 0.75


def without_key(text: str) -> str:
    """Blank out a run of short lines, labelled alike, that name the symbols one by one."""
    lines = text.split("\n")
    words = {at: set(_WORD.findall(line)) for at, line in enumerate(lines) if line.strip()}
    labels = {at: _LABEL.findall(lines[at].lstrip())[0] for at in words}
    uses = Counter(chain.from_iterable(words.values()))
    symbols = {word for word, times in uses.items() if 1 < times < _LABEL_SHARE * len(words)}
    cards = {at: names for at, names in words.items() if len(names & symbols) > 2}
    on_cards = Counter(chain.from_iterable(cards.values()))
    shown = {word for word, times in on_cards.items() if times > 1}
    if min(len(cards), len(shown)) < ENOUGH_CARDS:
        return text
    for (is_numbered, is_card), run in groupby(words, lambda at: (shape(labels[at]), at in cards)):
        entries = {at: words[at] for at in run}
        if is_card or len({labels[at] for at in entries}) < len(entries):
            continue
        is_short = median(map(len, entries.values())) < median(map(len, cards.values()))
        named = shown.intersection(chain.from_iterable(entries.values()))
        if is_short and min(len(named), len(entries)) > _COVERED_SHARE * len(shown):
            # Without a number, a line that names no symbol may be a spoiled card.
            key = {at for at, names in entries.items() if is_numbered or names & shown}
            return "\n".join("" if at in key else line for at, line in enumerate(lines))
    return text
