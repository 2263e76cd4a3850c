"""What words can mean: the rows of symbols/words/, the curated pictures, and Unicode's names."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from playpress.drawing.emoji import bare_emoji
from playpress.symbols.catalog.files import declared, word_tables
from playpress.symbols.catalog.names import curated_pictures, curated_words, unicode_names
from playpress.symbols.catalog.spelling import spelling, unaccented
from playpress.symbols.specs import FaceSpec

ACTIONS, COLORS, COUNTRIES = "actions", "colors", "countries"
# Every table has words in these languages. The others have fewer.
FULL_LANGUAGES = ("en", "de", "fr", "es")
_FIGURES = ("color ", "outline ", "number ", "fork")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)


@dataclass(frozen=True, eq=False, slots=True)
class Sense:
    """One meaning. Its best picture comes first, and a meaning that none shows has none."""

    topic: str
    pictures: tuple[FaceSpec, ...]
    # The table's cell for each language, and under "gender" a letter for de, fr and es.
    cells: Mapping[str, str] = field(default_factory=dict)
    # The curated picture whose words it has too.
    curated: str = ""

    def words(self, lang: str) -> list[str]:
        """Its name first. A word that more often means something else ends in a question mark."""
        own = cell.split(", ") if (cell := self.cells.get(lang)) else []
        given = curated_words(lang)[self.curated] if self.curated else []
        return [word for word in given if f"{word}?" not in own] + own

    def name(self, lang: str) -> str:
        """Its plainest word, or nothing if it has none in the language."""
        if self.curated:
            return curated_words(lang)[self.curated][0]
        return self.cells.get(lang, "").partition(", ")[0].removesuffix("?")


class Entry(NamedTuple):
    """A word, as the tables spell it, in one of its senses."""

    word: str
    sense: Sense
    usual: bool


class Index(NamedTuple):
    """A language's entries by their `key`, in the order in which they are tried."""

    tabled: Mapping[str, list[Entry]]
    official: Mapping[str, list[Entry]]
    # The keys with accents, by their spelling without.
    accented: Mapping[str, str]


def key(word: str) -> str:
    """Equal for all spellings of a word."""
    return spelling(word).replace(" ", "")


@cache
def senses() -> tuple[Sense, ...]:
    """Topic by topic, the commonest first."""
    curated, found = curated_pictures(), []
    for topic, row in word_tables():
        name = row["en"].partition(", ")[0]
        emoji = curated.get(name if row["pictures"] else name.removesuffix("?"), "")
        values = [] if row["pictures"] == "-" else (row["pictures"] or emoji).split(", ")
        faces = (FaceSpec("figure" if v.startswith(_FIGURES) else "emoji", v) for v in values)
        found.append(Sense(topic, tuple(faces), row, emoji if values else ""))
    tabled = {sense.curated for sense in found}
    rest = (emoji for emoji in curated.values() if emoji not in tabled)
    return (*found, *(Sense("", (FaceSpec("emoji", emoji),), {}, emoji) for emoji in rest))


@cache
def index(lang: str) -> Index:
    """All words of a language."""
    tabled: dict[str, list[Entry]] = defaultdict(list)
    for entry in _tabled(lang):
        tabled[key(entry.word)].append(entry)
    official: dict[str, list[Entry]] = {}
    for entry in _official(lang):
        official.setdefault(key(entry.word), [entry])
    accented = {
        plain: word
        for word in (*official, *tabled)
        if not word.isascii()
        for plain in (unaccented(word), word.translate(_UMLAUTS))
    }
    return Index(dict(tabled), official, accented)


def _tabled(lang: str) -> Iterator[Entry]:
    own = {word for sense in senses() for word in sense.cells.get(lang, "").split(", ")}
    # Where nothing decides, "orange" is the fruit and "rose" the flower.
    for sense in sorted(senses(), key=lambda sense: sense.topic == COLORS):
        mine = sense.cells.get(lang, "").split(", ")
        for place, word in enumerate(dict.fromkeys(sense.words(lang))):
            # A curated picture gives up a further word that has its own row: "soup" is no noodles.
            if place == 0 or word in mine or word not in own:
                yield Entry(word.removesuffix("?"), sense, not word.endswith("?"))


def _official(lang: str) -> Iterator[Entry]:
    unfit = bare_emoji(declared("distinct_art")["unfit"]).split()
    for emoji, name in unicode_names(lang).items():
        if emoji in unfit:
            continue
        topic = topic_of(emoji)
        if topic == COUNTRIES and lang not in ("en", "zh"):
            name = name.partition(" ")[2].title()  # "Flagge frankreich"
        yield Entry(name, Sense(topic, (FaceSpec("emoji", emoji),)), usual=True)


def topic_of(picture: str) -> str:
    """The topic of what a picture shows, if it has one."""
    if picture and ord(picture[0]) in _FLAG_LETTERS:
        return COUNTRIES
    return _topics().get(bare_emoji(picture), "")


@cache
def _topics() -> dict[str, str]:
    # A car is first of all a car, and only then stands for driving.
    ranked = sorted(senses(), key=lambda sense: (bool(sense.curated), sense.topic != ACTIONS))
    shown = ((s, value) for s in ranked for value in (s.curated, *(p.value for p in s.pictures)))
    return {bare_emoji(value): sense.topic for sense, value in shown if value}
