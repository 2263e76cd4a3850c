"""Generates the rows of a lesson from its file in symbols/lessons/."""

import itertools
import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from playpress.symbols.catalog.names import picture_symbol
from playpress.symbols.table import Cell

Lesson = dict[str, Any]

_FRACTION_SIGNS = {Fraction(0): "", Fraction(1, 2): "½", Fraction(1, 3): "⅓", Fraction(2, 3): "⅔"}


class Entry(NamedTuple):
    """A row of a lesson: a cell for each of its `columns`, and then for each of its `filters`."""

    name: str
    cells: tuple[Cell, ...]


def lesson_entries(lesson: Lesson, lang: str) -> list[Entry]:
    """Easiest first."""
    return list(_KINDS[lesson["kind"]](lesson, lang))


def _texts(*values: object) -> Entry:
    return Entry(str(values[0]), tuple(Cell("text", str(value)) for value in values))


def _illustrated(figure: str, *values: object) -> Entry:
    name, cells = _texts(*values)
    return Entry(name, (Cell("figure", figure), *cells))


def _products(lesson: Lesson, lang: str) -> Iterator[Entry]:
    """A mix of all tables with one fact for each product, and then all tables in full."""
    factors = range(1, lesson["up_to"] + 1)
    pairs = itertools.combinations_with_replacement(factors, 2)
    facts: dict[int, tuple[int, int]] = {}
    # The fact from the smallest table, and times 1 as a last resort.
    for small, large in sorted(pairs, key=lambda pair: (pair[0] == 1, pair[1], pair[0])):
        facts.setdefault(small * large, (small, large))
    for small, large in list(facts.values())[: lesson["count"]]:
        yield _texts(small * large, f"{small} × {large}", "")
    # The tables take turns, so that a game of the first few facts has some of each.
    for factor, table in itertools.product(factors, factors):
        yield _texts(table * factor, f"{table} × {factor}", table)


def _sums(lesson: Lesson, lang: str) -> Iterator[Entry]:
    """One sum for each total. The totals are spread over the range, and the splits vary."""
    lowest, highest, count = lesson["from"], lesson["up_to"], lesson["count"]
    for step, share in zip(range(count), itertools.cycle(lesson["shares"])):
        total = lowest + step * (highest - lowest) // (count - 1)
        second = round(total * share)
        first = total - second
        carry = "yes" if first % 10 + second % 10 >= 10 else "no"
        yield _texts(total, f"{first} + {second}", carry)


def _numbers(lesson: Lesson, lang: str) -> Iterator[Entry]:
    """Each is called with the letter of its column."""
    for index in range(len(lesson["letters"]) * lesson["each"]):
        letter = lesson["letters"][index // lesson["each"]]
        yield _texts(index + 1, f"{letter} {index + 1}")


def _fractions(lesson: Lesson, lang: str) -> Iterator[Entry]:
    parts = [(n, d) for d in lesson["denominators"] for n in range(1, d) if math.gcd(n, d) == 1]
    for top, bottom in (*parts, *lesson["also"]):
        whole, rest = divmod(Fraction(100 * top, bottom), 1)
        percent = f"{whole}{_FRACTION_SIGNS[rest]}%"
        yield _illustrated(f"pie {top}/{bottom}", f"{top}/{bottom}", percent, bottom)


def _times(lesson: Lesson, lang: str) -> Iterator[Entry]:
    for group in lesson["times"]:
        for hour in group["hours"]:
            time = f"{hour}:{group['minute']:02}"
            yield _illustrated(f"clock {time}", time, group["minute"])


def _letters(lesson: Lesson, lang: str) -> Iterator[Entry]:
    """The alphabet, then pictures: a deck of the next size down would leave letters out."""
    alphabets = lesson["alphabets"]
    yield from (_texts(*pair) for pair in alphabets.get(lang, alphabets["en"]).split())
    for english in lesson["then"]:
        spec = picture_symbol(english, lang)
        yield Entry(spec.name, (Cell("emoji", spec.faces[0].value), Cell()))


def _counts(lesson: Lesson, lang: str) -> Iterator[Entry]:
    """Zero comes last, so that a smaller deck counts from one."""
    for count in (*range(1, lesson["up_to"] + 1), 0):
        first, *rest = (Cell("figure", f"{figure} {count}") for figure in lesson["figures"])
        yield Entry(str(count), (first, Cell("text", str(count)), *rest))


def _initials(lesson: Lesson, lang: str) -> Iterator[Entry]:
    """A picture is named by its word, which the rulebook's key then shows."""
    for entry in lesson["words"].get(lang, lesson["words"]["en"]).split(","):
        letter, picture, word = entry.split()
        yield Entry(word, (Cell("emoji", picture), Cell("text", letter), Cell("text", word)))


def _shapes(lesson: Lesson, lang: str) -> Iterator[Entry]:
    """Each round shows every shape in another color, so that any first few are varied."""
    english = lesson["words"]["en"]
    words = lesson["words"].get(lang, english)
    colors = len(english["colors"])
    for turn, shape in itertools.product(range(colors), range(len(english["shapes"]))):
        color = (shape + turn) % colors
        noun = words["shapes"][shape]
        # An adjective agrees with its noun, where a language lists more than one form.
        form = words["forms"][shape] if "forms" in words else 0
        forms = words["colors"][color].split("/")
        name = words["phrase"].format(color=forms[min(form, len(forms) - 1)], shape=noun)
        described = (english["colors"][color], english["shapes"][shape])
        yield _illustrated("shape " + " ".join(described), name, *described)


_KINDS: dict[str, Callable[[Lesson, str], Iterator[Entry]]] = {
    "products": _products,
    "sums": _sums,
    "numbers": _numbers,
    "fractions": _fractions,
    "times": _times,
    "letters": _letters,
    "counts": _counts,
    "initials": _initials,
    "shapes": _shapes,
}
