"""Tops up a user's own symbols with more on their topic and in their form."""

import dataclasses
import itertools
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from playpress.drawing.emoji import bare_emoji
from playpress.drawing.scripts import has_han
from playpress.symbols.catalog.distinct_art import DistinctArt, is_group
from playpress.symbols.catalog.figures import figure_meaning
from playpress.symbols.catalog.files import declared, names_in
from playpress.symbols.catalog.languages import WORDS, Column, languages_for, read_columns
from playpress.symbols.catalog.lookup import meanings
from playpress.symbols.catalog.names import LANGUAGES, curated_pictures
from playpress.symbols.catalog.readings import has_article, is_verb, readings
from playpress.symbols.catalog.senses import ACTIONS, COLORS, COUNTRIES, Sense, senses, topic_of
from playpress.symbols.catalog.sets import load_set
from playpress.symbols.catalog.word_figures import MAX_NUMBER
from playpress.symbols.maths.latex import marked_latex
from playpress.symbols.maths.notation import parse
from playpress.symbols.maths.values import unknowns, values_of
from playpress.symbols.meaning import text_meaning
from playpress.symbols.specs import FaceSpec, SymbolSpec

# The share of its words that a language must know before a column gets more words in it.
_SURE = 0.4
_MIN_ON_TOPIC = 3
_SAMPLE = 60
_NO_TOPICS = ("", "common", "other")
_WITHOUT_ARTICLE = (ACTIONS, COLORS, "feelings", "numbers")
_GENDERED = ("de", "fr", "es")


class _Slot(NamedTuple):
    """A face of the list's usual symbol."""

    column: int
    is_picture: bool


_Form = tuple[_Slot, ...]


def top_up_list(
    taken: Sequence[SymbolSpec],
    count: int,
    lang: str = "en",
    picture_column: int | None = None,
    *,
    color: bool = True,
) -> list[SymbolSpec]:
    """`count` more symbols, like none that is taken. With a `picture_column`, words get theirs."""
    columns = read_columns(taken, lang)
    form = Counter(map(_form, taken)).most_common(1)[0][0] if taken else (_Slot(0, True),)
    if picture_column is not None and not _has_picture(form):
        form = (*form, _Slot(picture_column, True))
    faces = [face for spec in taken for face in spec.faces]
    said = {text_meaning(face.value) for face in faces if face.kind in WORDS}
    said.update(value for face in faces if face.kind in WORDS for value in _values(face))
    said.update(text_meaning(spec.name) for spec in taken)
    said.update(figure_meaning(face.value) for face in faces if face.kind == "figure")
    writer = _Writer(form, columns, lang if lang in LANGUAGES else "en")
    shown = _shown(taken, columns, writer, color=color) if writer.can_write else ()
    found: list[SymbolSpec] = []
    for spec in itertools.chain(_from_lessons(columns, form, writer.lang), shown, _numbers(form)):
        says = {text_meaning(spec.name), *(text_meaning(face.value) for face in spec.faces)}
        if len(found) == count:
            break
        if said.isdisjoint(says):
            said |= says
            found.append(spec)
    return found


def _values(face: FaceSpec) -> Iterator[Fraction]:
    """The whole number that a formula comes to, so that "∛27" is not topped up with "3"."""
    latex = face.value if face.kind == "math" else marked_latex(face.value)
    term = parse(latex or face.value, latex=bool(latex))
    if term and not unknowns(term) and (values := values_of(term)):
        value = values[0]
        if math.isfinite(value) and math.isclose(value, round(value)):
            yield Fraction(round(value))


def _form(spec: SymbolSpec) -> _Form:
    return tuple(_Slot(face.column, face.kind not in WORDS) for face in spec.faces)


def _has_picture(form: _Form) -> bool:
    return any(slot.is_picture for slot in form)


class _Writer:
    """Writes a sense as the list writes its own: language, article and capitals."""

    def __init__(self, form: _Form, columns: Sequence[Column], lang: str) -> None:
        self.form = form
        self.lang = lang
        self._columns = {column.number: column for column in columns if _is_sure(column)}

    def spec(self, sense: Sense, picture: FaceSpec) -> SymbolSpec | None:
        """None if a language lacks the word. A column in an unknown language stays empty."""
        words = {number: _written(sense, column) for number, column in self._columns.items()}
        faces = []
        for number, is_picture in self.form:
            if is_picture:
                faces.append(dataclasses.replace(picture, column=number))
            elif number in words:
                faces.append(_text(words[number], self._columns[number]))
        name = next(iter(words.values()), sense.name(self.lang))
        return SymbolSpec(name, tuple(faces)) if name and all(words.values()) else None

    @property
    def can_write(self) -> bool:
        """Whether it can give the first face, which may be the only one that prints."""
        return self.form[0].is_picture or self.form[0].column in self._columns


def _text(word: str, column: Column) -> FaceSpec:
    forms = "zh-Hans" if column.lang == "zh" else column.lang
    return FaceSpec("text", word, forms if has_han(word) else "", column.number)


def _is_sure(column: Column) -> bool:
    """Dutch has a fair share of German words, but few languages share another script."""
    is_latin = "en" in languages_for("".join(column.cells[:_SAMPLE]))
    return bool(column.lang) and (column.share >= _SURE or not is_latin)


def _written(sense: Sense, column: Column) -> str:
    lang, cells = column.lang, [cell for cell in column.cells[:_SAMPLE] if cell]
    if not (word := sense.name(lang)):
        return ""

    def mostly(found: Iterator[bool]) -> bool:
        return 2 * sum(found) > len(cells)

    grammar = declared("grammar")[lang]
    if sense.topic == ACTIONS and lang == "en" and mostly(is_verb(cell, lang) for cell in cells):
        word = f"to {word}"
    elif sense.topic in _WITHOUT_ARTICLE or "the" not in grammar:
        pass
    elif mostly(has_article(cell, lang) for cell in cells):
        genders = dict(zip(_GENDERED, sense.cells.get("gender", ""), strict=False))
        if not genders:
            return ""
        word = f"{grammar['the'][genders.get(lang, 'n')]} {word}"
        word = re.sub(grammar.get("elided", "^$"), "l'", word)
    if mostly(cell.isupper() for cell in cells):
        return word.replace("i", "İ").upper() if lang == "tr" else word.upper()
    # German nouns and countries have their capitals anyway.
    if mostly(cell[0].isupper() for cell in cells) and not grammar.get("capital_nouns"):
        return word[0].upper() + word[1:]
    return word


def _shown(
    taken: Sequence[SymbolSpec], columns: Sequence[Column], writer: _Writer, *, color: bool
) -> Iterator[SymbolSpec]:
    """Things with a picture, which none of the list's words may mean."""
    faces = [face for spec in taken for face in spec.faces]
    named = {
        reading.sense: None
        for column in columns
        for cell in column.cells
        for reading in readings(cell, column.lang or writer.lang)
    }
    faces += [face for sense in named for face in sense.pictures]
    faces += [FaceSpec("emoji", sense.curated) for sense in named if sense.curated]
    # Among words, a tomato is not like an apple.
    art = DistinctArt(faces, choosy=_has_picture(writer.form))
    for sense in _candidates(_topic(taken, columns)):
        picture = sense.pictures[0]
        if _has_picture(writer.form) and not color and sense.topic in (COLORS, COUNTRIES):
            continue
        if art.admits(picture) and not is_group(picture) and (spec := writer.spec(sense, picture)):
            art.add(picture)
            yield spec


def _topic(taken: Sequence[SymbolSpec], columns: Sequence[Column]) -> str:
    topics: Counter[str] = Counter()
    for spec, sense in zip(taken, meanings(columns, len(taken)), strict=True):
        if sense:
            topics[sense.topic] += 1
        elif spec.faces[0].kind != "text":
            topics[topic_of(spec.faces[0].value)] += 1
    known = topics.total() - topics.pop("", 0)
    topic, count = topics.most_common(1)[0] if topics else ("", 0)
    return topic if count >= max(_MIN_ON_TOPIC, known / 2) and topic not in _NO_TOPICS else ""


def _candidates(topic: str) -> Iterator[Sense]:
    """The topic's own, then those of its neighbors, then the boldest of all."""
    pictured = [sense for sense in senses() if sense.pictures]
    for one in (topic, *declared("top_up")["neighbors"].get(topic, ())) if topic else ():
        yield from (sense for sense in pictured if sense.topic == one)
    by_picture = {bare_emoji(sense.curated): sense for sense in reversed(pictured)}
    yield from (
        by_picture[bare_emoji(curated_pictures()[n])] for n in declared("top_up")["pictures"]
    )
    yield from (sense for sense in pictured if sense.topic not in (*_NO_TOPICS, COLORS))


def _pattern(text: str) -> str:
    """Equal for "7 × 8" and "12x3", and for "A" and "B"."""
    if len(text) == 1 and text.lower() != text.upper():
        return "A" if text.isupper() else "a"
    return re.sub(r"(?<=0)[x*·](?=0)", "×", re.sub(r"\d+", "0", text.replace(" ", "")))


def _from_lessons(columns: Sequence[Column], form: _Form, lang: str) -> Iterator[SymbolSpec]:
    """Sums for sums and letters for letters, from the lessons that have each column's pattern."""
    patterns = [Counter(map(_pattern, column.cells)).most_common(1)[0][0] for column in columns]
    if (
        _has_picture(form)
        or patterns == ["0"]
        or not all(re.fullmatch(r"[Aa]|0[\W0]*", p) for p in patterns)
    ):
        return
    # The alphabet is the one that the letters are from.
    fitting = languages_for("".join(columns[0].cells)) or (lang,)
    lang = lang if lang in fitting else fitting[0]
    lessons = []
    for name in names_in("lessons"):
        rows = [
            {_pattern(face.value): face for face in spec.faces if face.kind == "text"}
            for spec in load_set(name, lang).specs
            # First letters of pictures skip those that begin no picture's name.
            if spec.faces[0].kind != "emoji"
        ]
        lessons.append([[row[p] for p in patterns] for row in rows if row.keys() >= set(patterns)])
    # Of the sums to 20 and those to 100, the ones that the list has most of.
    own = {text_meaning(cell) for cell in columns[0].cells}
    lessons.sort(key=lambda rows: -sum(text_meaning(row[0].value) in own for row in rows))
    for row in itertools.chain(*lessons):
        faces = (
            dataclasses.replace(face, column=column.number)
            for face, column in zip(row, columns, strict=True)
        )
        yield SymbolSpec(row[0].value, tuple(dict.fromkeys(faces)))


def _numbers(form: _Form) -> Iterator[SymbolSpec]:
    """They belong to every language, and do not run out."""
    for text in map(str, range(1, MAX_NUMBER + 1)):
        column, is_picture = form[0]
        if is_picture:
            yield SymbolSpec(text, (FaceSpec("figure", f"number {text}", column=column),))
        else:
            yield SymbolSpec(text, (FaceSpec("text", text, column=column),))
