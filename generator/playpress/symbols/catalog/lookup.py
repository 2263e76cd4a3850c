"""Chooses a picture for each word of a list, by all its columns and by the rest of the list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from playpress.symbols.catalog.distinct_art import DistinctArt, is_group
from playpress.symbols.catalog.languages import Column, read_columns
from playpress.symbols.catalog.names import require_language
from playpress.symbols.catalog.readings import LIKELY, POSSIBLE, Reading, is_verb, readings
from playpress.symbols.catalog.senses import ACTIONS, COLORS, COUNTRIES, FULL_LANGUAGES, Sense
from playpress.symbols.specs import FaceSpec, SymbolSpec

# A sense scores its weight in each column, and up to _TOPIC more if the list is on its topic.
# It loses _UNCONFIRMED if its word has other senses and the translation does not bear it out.
_ENOUGH, _TOPIC, _UNCONFIRMED = 0.9, 1.5, 0.3
# A long list goes through its topics one by one, so the rows this near count on their own too.
_NEAR = 3

# The readings of a row's cells, in the columns whose language is known.
_Row = list[tuple[Reading, ...]]


class Choice(NamedTuple):
    """A word's picture. `label` shows it in a line of text: the emoji, or a name in brackets."""

    face: FaceSpec
    label: str


def choose_pictures(
    specs: Sequence[SymbolSpec], lang: str = "en", *, color: bool = True
) -> list[Choice | None]:
    """A picture for each symbol that is all words, if one is sure and looks like no other."""
    columns = read_columns(specs, lang)
    if columns and not any(column.lang for column in columns):
        require_language(lang)
        columns = [columns[0]._replace(lang=lang)]
    meant = meanings(columns, len(specs))
    wanted = [
        (at, sense)
        for at, (spec, sense) in enumerate(zip(specs, meant, strict=True))
        if sense and all(face.kind == "text" for face in spec.faces)
        if color or sense.topic not in (COLORS, COUNTRIES)
    ]
    art = DistinctArt(face for spec in specs for face in spec.faces)
    choices: list[Choice | None] = [None] * len(specs)
    for at, sense in sorted(wanted, key=lambda one: _claim(one[1], columns, one[0])):
        if face := next(filter(art.admits, sense.pictures), None):
            art.add(face)
            label = face.value if face.kind == "figure" else sense.name("en")
            choices[at] = Choice(face, f"[{label}]" if face.value.isascii() else face.value)
    return choices


def meanings(columns: Sequence[Column], count: int) -> list[Sense | None]:
    """What each row means, or None where that is not sure."""
    known = [(column, column.cased) for column in columns if column.lang]
    rows = [_row(known, at) for at in range(count)]
    votes = list(map(_votes, rows))
    everywhere, voters = _added(votes), sum(map(bool, votes))
    # A word that is missing from a language with fewer words tells nothing.
    checkable = sum(column.lang in FULL_LANGUAGES for column, _ in known) > 1
    found = []
    for at, row in enumerate(rows):
        near = [one for one in votes[max(at - _NEAR, 0) : at + _NEAR + 1] if one]
        support = {
            topic: max(
                _share(total.get(topic, 0) - votes[at].get(topic, 0), size - 1)
                for total, size in ((everywhere, voters), (_added(near), len(near)))
            )
            for topic in {reading.sense.topic for cell in row for reading in cell}
        }
        found.append(_best(row, support, checkable))
    return found


def _row(columns: Sequence[tuple[Column, bool]], at: int) -> _Row:
    row = [readings(column.cells[at], column.lang, cased=cased) for column, cased in columns]
    if any(is_verb(column.cells[at], column.lang) for column, _ in columns):
        # Then the translation is a verb too, unless both say the same, as in "to be sad".
        marked = [
            cell for cell, (c, _) in zip(row, columns, strict=True) if is_verb(c.cells[at], c.lang)
        ]
        topics = {ACTIONS, *(reading.sense.topic for cell in marked for reading in cell)}
        return [tuple(one for one in cell if one.sense.topic in topics) for cell in row]
    return row


def _votes(row: _Row) -> dict[str, float]:
    """The topics that a row speaks for. An unsure row has less of a say."""
    found = [reading for cell in row for reading in cell]
    likely = [reading for reading in found if reading.weight > POSSIBLE]
    topics = {reading.sense.topic for reading in likely or found}
    return {topic: (LIKELY if likely else 0.7) / len(topics) for topic in topics}


def _added(votes: Iterable[dict[str, float]]) -> dict[str, float]:
    total: dict[str, float] = defaultdict(float)
    for one in votes:
        for topic, weight in one.items():
            total[topic] += weight
    return total


def _share(votes: float, voters: int) -> float:
    """One other word of a topic is chance, and only breaks a tie."""
    return max(votes - 1, votes / 100) / max(voters, _NEAR)


def _best(row: _Row, support: dict[str, float], checkable: bool) -> Sense | None:
    scores: dict[Sense, float] = {}
    for cell in row:
        ambiguous = len({reading.sense.pictures[:1] for reading in cell}) > 1
        for sense, weight in cell:
            others = [_weight_of(sense, other) for other in row if other is not cell]
            score = weight + sum(others)
            if sense.topic:
                score += _TOPIC * support[sense.topic]
            if checkable and ambiguous and not any(others):
                score -= _UNCONFIRMED
            scores[sense] = max(scores.get(sense, 0), score)
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] >= _ENOUGH else None


def _weight_of(sense: Sense, cell: tuple[Reading, ...]) -> float:
    shown = set(sense.pictures)
    agreeing = (one for one in cell if one.sense is sense or shown.intersection(one.sense.pictures))
    return max((one.weight for one in agreeing), default=0)


def _claim(sense: Sense, columns: Sequence[Column], at: int) -> tuple[bool, int, bool, bool]:
    """Who picks first: groups last, then whoever has least choice, then "dog" before "puppy"."""
    grouped = any(map(is_group, sense.pictures[:1]))
    is_name = any(
        sense.name(column.lang).lower() in column.cells[at].lower()
        for column in columns
        if column.lang
    )
    return grouped, len(sense.pictures), not sense.curated, not is_name
