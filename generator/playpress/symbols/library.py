"""A library of the user's own pictures, in which words are looked up by the names of the files."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import QUIET
from playpress.symbols.catalog.languages import Column, read_columns
from playpress.symbols.catalog.lookup import meanings
from playpress.symbols.catalog.readings import is_verb, readings, topics_of
from playpress.symbols.catalog.senses import ACTIONS, Sense, key
from playpress.symbols.catalog.spelling import spelling, unaccented
from playpress.symbols.catalog.word_forms import (
    Word,
    WordClass,
    infinitives,
    singulars,
    without_markers,
    words_in,
)
from playpress.symbols.pictures import PictureFile, find_pictures, is_picture_source
from playpress.symbols.specs import FaceSpec, SymbolSpec

_NUMBERING = re.compile(r"^\d+[\s.)]*|\s*\(\d+\)|\s\d+[a-z]?$|(?<=\D\D)\d+$|[\s-]+copy$")
# After a comma or a dash between spaces, or in brackets.
_QUALIFIER = re.compile(r"\s*(?:,|\s-\s|[(\[])\s*")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# In a shorter word, a missing accent makes another word.
_SHORTEST_WITHOUT_ACCENTS = 4
# Fewer names than this do not show the library's language, nor whether it marks its verbs.
_TELLING = 20
# How near a file is to a word, nearest first.
_SAME, _OTHER_ACCENTS, _OTHER_FORM = range(3)


class _Name(NamedTuple):
    """What a file's name says: bat_(animal)_2 is a numbered bat with a qualifier."""

    file: PictureFile
    word: str
    word_class: WordClass
    qualifier: str
    is_numbered: bool


class _Cell(NamedTuple):
    """A cell of a list, with what its column is like and what its row seems to mean."""

    text: str
    lang: str
    marks_verbs: bool
    is_alphabet: bool
    sense: Sense | None


class _Match(NamedTuple):
    """They sort by how sure they are."""

    distance: int
    meaning: int
    names: list[_Name]


class PictureLibrary:
    """It never reads a file, so it may be large, and need not lie on a disk."""

    def __init__(self, files: Iterable[PictureFile]) -> None:
        self._names = [name for file in files for name in _names_of(file)]
        self._indexes: dict[str, dict[str, list[tuple[int, _Name]]]] = {}

    @classmethod
    def in_folder(cls, folder: Path) -> Self:
        """With all its subfolders. It may be a zip."""
        if not is_picture_source(folder):
            raise InputError(Message("library-missing", folder=str(folder)))
        return cls(find_pictures(folder, QUIET, skip_pdfs=True))

    def choose(self, specs: Sequence[SymbolSpec], lang: str = "en") -> list[PictureFile | None]:
        """A file for each symbol that is all words, if one is sure. None is given twice."""
        columns = read_columns(specs, lang)
        senses = meanings(columns, len(specs))
        columns = [column._replace(lang=column.lang or self._lang or "en") for column in columns]
        matched = [self._matches_in(column, senses) for column in columns]
        claims = [
            (rank, match.distance, match.meaning, row, match.names)
            for rank, matches in enumerate(self._trusted(columns, matched))
            for row, match in enumerate(matches)
            if match and all(face.kind == "text" for face in specs[row].faces)
        ]
        chosen: list[PictureFile | None] = [None] * len(specs)
        taken: set[Hashable] = set()
        for *_, row, names in sorted(claims, key=lambda claim: claim[:-1]):
            # To a player, cat_2 for "cats" would be the same as cat_1 for "cat".
            shown = {names[0].file.label, (names[0].word, names[0].word_class, names[0].qualifier)}
            if chosen[row] is None and taken.isdisjoint(shown):
                chosen[row] = names[0].file
                taken |= shown
        return chosen

    def search(self, query: str, limit: int = 24) -> list[PictureFile]:
        """Files to pick from: those that are named by the words, then all that hold them."""
        lang = self._lang or "en"
        exact = [
            name.file
            for word in words_in(query, lang)
            for _, name in sorted(self._near(word.key, lang), key=lambda near: near[0])
        ]
        wanted = unaccented(spelling(query)).split()
        partial = [
            name.file
            for name in sorted(self._names, key=lambda name: len(name.word))
            if wanted and all(part in unaccented(spelling(name.file.label)) for part in wanted)
        ]
        return list({file.label: file for file in (*exact, *partial)}.values())[:limit]

    @cached_property
    def _lang(self) -> str:
        words = list(dict.fromkeys(name.word for name in self._names if name.word.isalpha()))
        if len(words) < _TELLING:
            return ""
        specs = [SymbolSpec(word, (FaceSpec("text", word),)) for word in words]
        return read_columns(specs, "en")[0].lang

    @cached_property
    def _marks_verbs(self) -> bool:
        return sum(name.word_class == "verb" for name in self._names) >= _TELLING

    def _trusted(
        self, columns: Sequence[Column], matched: Sequence[list[_Match | None]]
    ) -> list[list[_Match | None]]:
        """The matches of the columns that are in the library's language, the best first.

        In another one, they are chance: French "pain" is bread, and German "Gift" is poison.
        """
        counts = [sum(map(bool, matches)) for matches in matched]
        trusted = []
        for column, matches, count in zip(columns, matched, counts, strict=True):
            is_foreign = self._lang not in ("", column.lang)
            # The surer its language, the more of its words must have a file.
            evidence = min(column.share, 1) * sum(map(bool, column.cells)) if is_foreign else 0
            if count >= max(evidence, *counts) / 2:
                trusted.append((is_foreign, -count, matches))
        return [matches for *_, matches in sorted(trusted, key=lambda column: column[:2])]

    def _matches_in(self, column: Column, senses: Sequence[Sense | None]) -> list[_Match | None]:
        """By the library's grammar too, as a few words may pass for another language."""
        marks_verbs = any(is_verb(text, column.lang) for text in column.cells)
        is_alphabet = all(len(text) <= 1 for text in column.cells)
        tries = [
            [
                self._match(_Cell(text, lang, marks_verbs, is_alphabet, sense))
                for text, sense in zip(column.cells, senses, strict=True)
            ]
            for lang in dict.fromkeys((column.lang, self._lang or "en"))
        ]
        return max(tries, key=lambda matches: sum(map(bool, matches)))

    def _match(self, cell: _Cell) -> _Match | None:
        for meaning, word in enumerate(words_in(cell.text, cell.lang)):
            # Numbers name all kinds of files, and "a" is a letter only among letters.
            is_letter = len(word.key) == 1 and word.key.isascii() and not cell.is_alphabet
            if is_letter or not any(map(str.isalpha, word.key)):
                return None
            candidates = self._near(word.key, cell.lang)
            if near := [(at, name) for at, name in candidates if self._fits(name, word, cell)]:
                distance = min(distance for distance, _ in near)
                names = _of_its_sense([name for at, name in near if at == distance], word, cell)
                return _Match(distance, meaning, names) if names else None
        return None

    def _near(self, word: str, lang: str) -> Iterator[tuple[int, _Name]]:
        """The names that the word may stand for, each with its distance."""
        index = self._index(lang)
        yield from index.get(word, ())
        for plain in {unaccented(word), word.translate(_UMLAUTS)} - {word}:
            yield from ((_OTHER_ACCENTS, name) for at, name in index.get(plain, ()) if at == _SAME)
        for singular in singulars(word, lang):
            found = index.get(singular) or index.get(unaccented(singular), [])
            yield from ((_OTHER_FORM, name) for at, name in found if name.word_class != "verb")
        for verb in infinitives(word, lang):
            found = index.get(verb, [])
            yield from ((_OTHER_FORM, name) for _, name in found if name.word_class == "verb")

    def _index(self, lang: str) -> dict[str, list[tuple[int, _Name]]]:
        if lang not in self._indexes:
            index = self._indexes[lang] = defaultdict(list)
            for name in self._names:
                index[key(name.word)].append((_SAME, name))
                bare, word_class = without_markers(name.word, lang)
                word = key(bare)
                if word_class:
                    name = name._replace(word=bare, word_class=word_class)
                    index[word].append((_SAME, name))
                if not word.isascii() and len(word) >= _SHORTEST_WITHOUT_ACCENTS:
                    index[unaccented(word)].append((_OTHER_ACCENTS, name))
                for singular in singulars(word, lang) if name.word_class != "verb" else ():
                    index[singular].append((_OTHER_FORM, name._replace(word_class="noun")))
        return self._indexes[lang]

    def _fits(self, name: _Name, word: Word, cell: _Cell) -> bool:
        """Whether both are verbs, or neither: "to fly" is no fly, and a park is no parking."""
        if word.word_class == "verb":
            return name.word_class == "verb" or not (name.word_class or self._marks_verbs)
        if name.word_class != "verb":
            return True
        is_thing = cell.sense is not None and cell.sense.topic != ACTIONS
        return not (word.word_class or cell.marks_verbs or is_thing)


def _names_of(file: PictureFile) -> Iterator[_Name]:
    """With its number too, as that may belong to it: mp3."""
    whole = " ".join(PurePosixPath(file.label).stem.replace("_", " ").lower().split())
    head, *rest = _QUALIFIER.split(whole, maxsplit=1)
    qualifier = _NUMBERING.sub("", spelling(rest[0]).strip(" )]")).strip(" )]") if rest else ""
    topics = topics_of([qualifier])
    word_class: WordClass = "noun" if "noun" in topics else ""
    if qualifier == "to" or ACTIONS in topics:
        word_class = "verb"
    if word_class or qualifier.isdecimal() or qualifier == "copy":
        qualifier = ""
    head = spelling(head)
    if head.isdecimal() and rest:  # 03 - cat
        head, qualifier = qualifier, ""
    for word in dict.fromkeys((head, _NUMBERING.sub("", head).strip())):
        is_numbered = word != head or any(map(str.isdecimal, "".join(rest)))
        yield _Name(file, word, word_class, qualifier, is_numbered)


def _of_its_sense(names: list[_Name], word: Word, cell: _Cell) -> list[_Name]:
    """The names that show what the cell means, plainest first. None if that cannot be told."""
    remarks = {part for remark in word.remarks for part in spelling(remark).split()} - {
        "a",
        "the",
        "to",
    }
    topics = set(topics_of(word.remarks)) or ({cell.sense.topic} if cell.sense else set())

    def hints(name: _Name) -> list[str]:
        """Its qualifier and its folders, each also without the s of a plural."""
        folders = PurePosixPath(name.file.label).parts[:-1]
        parts = spelling(" ".join((name.qualifier, *folders))).split()
        return [*parts, *(part.removesuffix("s") for part in parts)]

    is_action = word.word_class == "verb" or ACTIONS in topics
    names = sorted(names, key=lambda n: ((n.word_class == "verb") != is_action, n.is_numbered))
    if told := [n for n in names if remarks & set(hints(n)) or topics & set(topics_of(hints(n)))]:
        return told
    has_senses = len({one.sense.pictures[:1] for one in readings(word.key, cell.lang)}) > 1
    if has_senses and word.remarks:
        return []
    if plain := [name for name in names if not name.qualifier]:
        return plain
    is_other = bool(topics and topics_of([names[0].qualifier])) and has_senses
    return [] if is_other or len({name.qualifier for name in names}) > 1 else names
