"""Guesses which columns of a list print, and why the others do not.

A wrong column spoils every card, and a missing one costs a click. So the best two columns of words
print, and a third only if it holds pictures or is clearly another language.
"""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from statistics import correlation, fmean

from playpress.drawing.scripts import has_han
from playpress.symbols.catalog.languages import language_of_words
from playpress.symbols.lists.bookkeeping import Sample, bookkeeping_reasons, share
from playpress.symbols.lists.headings import (
    OF_FACES,
    Heading,
    heading_of,
    hint_of,
    language_of,
    languages_in,
    names_a_translation,
)
from playpress.symbols.lists.splits import is_sound
from playpress.symbols.table import Role, Table

# Why a column that could print is passed over for another, from the slightest cause to the gravest.
_WEAKNESSES = ("", "figures", "gaps", "long", "forms", "sounds", "remarks")
_BY_HEADING = {
    Heading.FORM: "forms",
    Heading.SOUND: "sounds",
    Heading.COUNT: "figures",
    Heading.UNIT: "remarks",
    Heading.REMARK: "remarks",
}
_OF_PAIRS = (Heading.QUESTION, Heading.ANSWER)
_FILTERS = ("tags", "deck", "units", "headings", "repetitive")
_MOST = 0.6
# The share of the fullest column's cells under which a column has many gaps.
_FULL = 0.8
_FEW_GAPS = 2
# In characters.
_SENTENCE = 40
_TERM = 24
_STEM = 3
# Over so many rows or more, the lengths of sentences and of their translations agree this well.
_MIN_SENTENCES, _IN_STEP = 8, 0.7
_TONES = re.compile(r"[āēīōūǎěǐǒǔǖǘǚǜàèìòù]|^([a-zü]+[1-5] ?)+$", re.IGNORECASE)
_ROMAJI = re.compile(r"(?:[kgsztdnhbpmyrwjfc]{0,3}[aiueoāīūēō]|n|[ '-])++", re.IGNORECASE)
# A header of related words, which tell a meaning less well than the meaning does.
_SYNONYMS = re.compile(r"s[iy]n[oóô]n[iy]m|ant[oóô]n[iy]m|(đồng|trái) nghĩa|синоним", re.I)
_WORD_CLASS = re.compile(
    r"\(?(n|v[ti]?|adj|adv|prep|conj|phr|noun|verb|adjective|adverb)\.?\)?", re.I
)
_KANJI = re.compile("[\u4e00-\u9fff]")
# In kana, or with kana in brackets.
_READING = re.compile(r"[\u3040-\u30ff\W]+|.*\[[\u3040-\u30ff]+\].*")
_KANA = re.compile("[\u3040-\u30ff]")


def with_roles(table: Table, known: Mapping[int, str]) -> Table:
    """The table, with a role for each column. `known` has the reasons that its format gives."""
    sample = Sample(table)
    reasons = bookkeeping_reasons(sample, known)
    fit = [at for at in range(len(table.columns)) if at not in reasons]
    pictures = [at for at in fit if sample.is_of_pictures(at)]
    words = [at for at in fit if at not in pictures]
    weaknesses = {at: weakness_of(sample, at, words) for at in words}
    patchy = [at for at in words if _is_patchy(sample, at, words)]
    reasons |= dict.fromkeys(patchy, "gaps")
    words = [at for at in words if at not in patchy]
    if pictures:
        # Beside pictures, no second column of words is needed.
        strong = [at for at in words if weaknesses[at] not in ("forms", "sounds", "remarks")]
        faces = _best_two(sample, strong or words[:1], weaknesses)
        faces += pictures[: max(3 - len(faces), 1)]
    else:
        faces = _best_two(sample, words, weaknesses)
        further = [at for at in words if at not in faces and not weaknesses[at]]
        faces += [at for at in further if _is_another_language(sample, at, faces)][:1]
    columns = []
    for at, column in enumerate(table.columns):
        if at not in faces:
            reason = reasons.get(at) or weaknesses.get(at) or "further"
            role: Role = "filter" if reason in _FILTERS else "spare"
            column = dataclasses.replace(column, role=role, reason=reason)
        columns.append(column)
    return dataclasses.replace(table, columns=tuple(columns))


def _is_patchy(sample: Sample, column: int, words: Sequence[int]) -> bool:
    """Whether a third of its cells are empty. It stays if it may be half of a pair."""
    name = sample.name(column)
    # Examples, sounds and forms cannot take the place of a meaning.
    rivals = [at for at in words if hint_of(sample.name(at)) not in _BY_HEADING]
    is_only_meaning = len(rivals) == 2 and (hint_of(name) in OF_FACES or language_of(name))
    if not name or is_only_meaning or names_a_translation(name) or hint_of(name) in _OF_PAIRS:
        return False
    fullest = max(len(sample.values(at)) for at in words)
    gaps = fullest - len(sample.values(column))
    return gaps > _FEW_GAPS and 3 * gaps >= fullest


def _best_two(sample: Sample, columns: Sequence[int], weaknesses: Mapping[int, str]) -> list[int]:
    """The list's own words, and what tells their meaning best."""
    if len(columns) <= 2:
        return list(columns)

    def gravity(column: int) -> int:
        return _WEAKNESSES.index(weaknesses[column])

    first = min(columns, key=gravity)

    def rank(column: int) -> tuple[int, bool, bool]:
        name = sample.name(column)
        # "Turkish respelling" names a language, but the first column has that one already.
        is_echo = not heading_of(name) and languages_in(name) & languages_in(sample.name(first))
        is_named = hint_of(name) in OF_FACES and not is_echo
        # 愛 beside 爱 says nothing new.
        is_kin = sample.script(column) == sample.script(first) != "Latn"
        is_synonym = bool(_SYNONYMS.search(name))
        return gravity(column), is_kin or is_synonym, not is_named

    return sorted((first, min((at for at in columns if at != first), key=rank)))


def weakness_of(sample: Sample, column: int, words: Sequence[int]) -> str:
    """Nothing for a column that is as good as any."""
    heading = hint_of(sample.name(column))
    values = sample.values(column)
    is_named = heading in OF_FACES
    before = [at for at in words if at < column]
    if heading in _BY_HEADING:
        return _BY_HEADING[heading]
    if _holds_sounds(sample, column, words):
        return "sounds"
    if share(map(_WORD_CLASS.fullmatch, values)) > _MOST:
        return "remarks"
    # In "sample_fr", the language is that of the sentences.
    is_plainly_named = heading_of(sample.name(column)) in OF_FACES
    if any(_holds_examples(sample, column, other) for other in before) and not is_plainly_named:
        return "remarks"
    if len(before) > 1 and _translates_examples(sample, column, before):
        return "remarks"
    if any(_holds_forms(sample, column, other) for other in before) and not is_named:
        return "forms"
    has_rivals = len(words) > 2 and not sample.name(column)
    if has_rivals and before and _alliterates(sample, column, before[0]):
        return "forms"
    fullest = max(len(sample.values(at)) for at in words)
    gives_way = heading is Heading.FACE and _has_short_translation(sample, words[1:], fullest)
    if _mean_length(values) > _SENTENCE and (gives_way or not is_named):
        return "long"
    if len(values) < min(_FULL * fullest, fullest - _FEW_GAPS) and heading is not Heading.LANGUAGE:
        return "gaps"
    # An answer may well be a number.
    if share(map(str.isdecimal, values)) > _MOST and not (is_named and before):
        return "figures"
    return ""


def _has_short_translation(sample: Sample, columns: Sequence[int], fullest: int) -> bool:
    """Not that of an example. A Chinese character says as much as a few letters."""
    for column in columns:
        values = sample.values(column)
        if names_a_translation(sample.name(column)) and len(values) >= _FULL * fullest:
            longest = _TERM / 3 if has_han("".join(values)) else _TERM
            if _mean_length(values) <= longest:
                return True
    return False


def _mean_length(values: Sequence[str]) -> float:
    """A formula prints shorter than it is written."""
    return fmean(0 if "\\" in value else len(value) for value in values) if values else 0


def _holds_sounds(sample: Sample, column: int, words: Sequence[int]) -> bool:
    """Phonetic script, or the pinyin, romaji or kana of another column."""
    values = sample.values(column)
    if share(map(is_sound, values)) > _MOST:
        return True
    if sample.script(column) != "Latn":
        are_kanji = (
            share(map(_KANJI.search, sample.values(at))) > 1 / 2 for at in words if at < column
        )
        return share(map(_READING.fullmatch, values)) > _MOST and any(are_kanji)
    others = "".join(value for at in words if at != column for value in sample.values(at))
    if _KANA.search(others):
        return share(map(_ROMAJI.fullmatch, values)) > _FULL
    return has_han(others) and share(map(_TONES.search, values)) > _MOST


def _holds_examples(sample: Sample, column: int, other: int) -> bool:
    """Sentences with the other column's word in them."""
    return (
        share(
            len(text) > 2 * len(word) and " " in text and _headword(word) in text
            for word, text in sample.pairs(other, column)
        )
        > _MOST
    )


def _translates_examples(sample: Sample, column: int, before: Sequence[int]) -> bool:
    """Whether it follows example sentences, and is long and short where they are."""
    *others, examples = before
    if not any(_holds_examples(sample, examples, other) for other in others):
        return False
    pairs = sample.pairs(examples, column)
    lengths = [[len(text) for text in side] for side in zip(*pairs, strict=True)]
    if len(pairs) < _MIN_SENTENCES or any(len(set(side)) == 1 for side in lengths):
        return False
    return correlation(lengths[0], lengths[1]) > _IN_STEP


def _holds_forms(sample: Sample, column: int, other: int) -> bool:
    """Plurals or tenses, which begin as the other column's word does."""
    return (
        share(
            _headword(word)[:_STEM] == _headword(form)[:_STEM] and word[:1].isalpha()
            for word, form in sample.pairs(other, column)
        )
        > _MOST
    )


def _alliterates(sample: Sample, column: int, other: int) -> bool:
    """Irregular forms, such as "sing, sang", keep little more than their first letter."""
    pairs = sample.pairs(other, column)
    initials = [(word.split()[-1][0], form.split()[-1][0]) for word, form in pairs]
    is_varied = len({one for one, _ in initials if one.isalpha()}) > 1
    return is_varied and share(one == other for one, other in initials) > _FULL


def _headword(text: str) -> str:
    """Without its article."""
    return max(reversed(text.split()), key=len, default="")


def _is_another_language(sample: Sample, column: int, faces: Sequence[int]) -> bool:
    """By its header, its script or its words."""
    headed = [sample.table.columns[at].lang for at in (column, *faces)]
    if headed[0] or sample.name(column):
        return bool(headed[0]) and headed[0] not in headed[1:] and all(headed)
    if sample.script(column) not in ("", *map(sample.script, faces)):
        return True
    own, *others = (language_of_words(sample.values(at)) for at in (column, *faces))
    return bool(own) and own not in others and all(others)
