"""Reads one cell of a vocabulary list, such as "der Hund, -e" or "fly (verb)", in a language."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from playpress.symbols.catalog.files import declared
from playpress.symbols.catalog.senses import ACTIONS, COLORS, COUNTRIES, Entry, Sense, index, key
from playpress.symbols.catalog.spelling import SHORTEST_WITHOUT_ACCENTS, spelling

# How likely a reading is. A possible one counts only with support from the rest of the list.
LIKELY, POSSIBLE = 1.0, 0.5
# Breaks a tie in favor of the other reading.
_ALMOST = 0.95
_MAX_ALTERNATIVES = 4
_REMARK = re.compile(r"[(\[{（]([^()\[\]{}（）]*)[)\]}）]|\s(n?[mfn]|pl|v|adj)\.?$")
_NOISE = re.compile(r"^\d+[.)]\s|[.!?¡¿。！？…*]|\b(sth|sb|something|etw|etwas|jdn|qc|qch|qn)\b")
_NOT_NOUNS = (ACTIONS, COLORS, "feelings")
# The topics that each kind of rule in grammar.toml applies to. Plurals apply to all.
_RULE_TOPICS = {
    "participles": (ACTIONS,),
    "persons": (ACTIONS,),
    "adjectives": (COLORS, COUNTRIES, "feelings", "jobs", "shapes"),
}


class Reading(NamedTuple):
    """A sense that a cell may have."""

    sense: Sense
    weight: float


@lru_cache(maxsize=4096)
def readings(cell: str, lang: str, *, cased: bool = False) -> tuple[Reading, ...]:
    """The likeliest first. With `cased`, the list writes German nouns with their capitals."""
    bare, remarks = split_remarks(cell)
    topics = topics_of(remarks)
    weights: dict[Sense, float] = {}
    for text, weight in alternatives(bare, lang):
        for sense, own in _read(text, lang, topics[0] if topics else "", cased):
            weights[sense] = max(weights.get(sense, 0), min(own, weight))
    if len(weights) > 1 and not topics and any(len(remark) > 3 for remark in remarks):
        # "bat (for hitting)": the remark picks a sense, and there is no telling which.
        weights = dict.fromkeys(weights, POSSIBLE)
    return tuple(sorted(map(Reading._make, weights.items()), key=lambda one: -one.weight))


def split_remarks(cell: str) -> tuple[str, list[str]]:
    """The words without their number and punctuation, and what is said of them in brackets."""
    remarks = ["".join(found) for found in _REMARK.findall(cell)]
    return _NOISE.sub("", _REMARK.sub("", cell)), remarks


def topics_of(remarks: Iterable[str]) -> list[str]:
    """What remarks say of a word: its topic, or "noun"."""
    return [_remarks()[word] for one in remarks for word in _words(one) if word in _remarks()]


def is_verb(cell: str, lang: str) -> bool:
    """Whether the cell is marked as one, as in "to fly"."""
    return without_prefix(spelling(cell), lang, "verb") != spelling(cell)


def has_article(cell: str, lang: str) -> bool:
    """Whether the cell starts with one."""
    return without_prefix(spelling(cell), lang, "article") != spelling(cell)


@cache
def _remarks() -> dict[str, str]:
    return {
        word: topic
        for topic, words in declared("grammar")["remarks"].items()
        for word in _words(words)
    }


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", spelling(text))


def alternatives(text: str, lang: str) -> Iterator[tuple[str, float]]:
    """After a slash comes another word for the same. After a comma, often another meaning."""
    for place, meaning in enumerate(re.split("[,;，；、]", text)[:_MAX_ALTERNATIVES]):
        first, *others = (word.strip() for word in meaning.split("/")[:_MAX_ALTERNATIVES])
        if place and first.isascii() and (len(first) < 3 or _is_article(first, lang)):
            continue  # "Hund, der"
        if not (_is_article(first, lang) and others and " " in others[0]):  # "el/la juez"
            yield first, POSSIBLE if place else LIKELY
        yield from ((word, POSSIBLE if place else _ALMOST) for word in others if len(word) > 2)


def _is_article(word: str, lang: str) -> bool:
    return without_prefix(f"{word.lower()} ", lang, "article") == ""


def without_prefix(text: str, lang: str, part: str) -> str:
    pattern = declared("grammar")[lang].get(part)
    return re.sub(f"^(?:{pattern})", "", text) if pattern else text


def _read(text: str, lang: str, topic: str, cased: bool) -> Iterator[tuple[Sense, float]]:
    """`topic` is what a remark says that the word is, or "noun"."""
    grammar, word = declared("grammar")[lang], spelling(text)
    if not _entries(word, lang):
        word = re.sub(grammar.get("phrase", "^$"), "", word)
        for part, meant in (("verb", ACTIONS), ("article", "noun"), ("owner", "noun")):
            if not _entries(word, lang) and (rest := without_prefix(word, lang, part)) != word:
                word, topic = rest, topic or meant
    found = list(_forms(word, lang, verb=topic == ACTIONS))
    if topic == "noun":
        nouns = [one for one in found if one[0].sense.topic not in _NOT_NOUNS]
        found = nouns or [one for one in found if one[1] == LIKELY]
    elif topic:
        fitting = [(entry, LIKELY) for entry, _ in found if entry.sense.topic == topic]
        found = fitting if fitting or topic == ACTIONS else found
    for entry, weight in found:
        if entry.sense.topic == COUNTRIES and text.islower() and not entry.sense.cells:
            weight = POSSIBLE  # "guinea", "réunion"
        if grammar.get("capital_nouns") and entry.word.islower() != text.islower():
            if cased and text.islower():
                continue  # "fliegen" are no flies.
            weight *= _ALMOST
        yield entry.sense, weight


def _forms(word: str, lang: str, *, verb: bool) -> Iterator[tuple[Entry, float]]:
    """The word itself, and each word that it may be a form of."""
    exact = _entries(word, lang)
    yield from exact
    is_known = any(weight == LIKELY for _, weight in exact)
    for kind, pattern, ending in rules(lang):
        if (
            is_known
            and kind not in _RULE_TOPICS
            and not declared("grammar")[lang].get("capital_nouns")
        ):
            continue  # "glasses" are not more than one glass.
        base, count = pattern.subn(ending, word, count=1)
        for entry, weight in _entries(base, lang) if count and len(base) > 1 else ():
            if entry.sense.topic in _RULE_TOPICS.get(kind, (entry.sense.topic,)):
                # "flying" can only be the verb, but "porte" is more often a door than "carries".
                if is_known or (kind in ("persons", "guesses") and not verb):
                    yield entry, POSSIBLE
                else:
                    yield entry, LIKELY if kind == "participles" else weight


@cache
def rules(lang: str) -> list[tuple[str, re.Pattern[str], str]]:
    grammar = declared("grammar")[lang]
    kinds = ("plurals", "variants", "guesses", *_RULE_TOPICS)
    return [(kind, re.compile(old), new) for kind in kinds for old, new in grammar.get(kind, ())]


def _entries(word: str, lang: str) -> list[tuple[Entry, float]]:
    words, wanted, most = index(lang), key(word), LIKELY
    if wanted not in words.tabled and wanted not in words.official:
        most = LIKELY if len(wanted) >= SHORTEST_WITHOUT_ACCENTS else POSSIBLE
        wanted = words.accented.get(wanted, "")
    found = words.tabled.get(wanted) or words.official.get(wanted, []) if wanted else []
    return [(entry, most if entry.usual else POSSIBLE) for entry in found]
