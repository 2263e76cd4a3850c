"""Generates the symbols of a lesson from its file in symbols/lessons/."""

import itertools
import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from playpress.symbols.catalog.names import picture_symbol
from playpress.symbols.specs import FaceSpec, SymbolSpec

Lesson = dict[str, Any]

_FRACTION_SIGNS = {Fraction(0): "", Fraction(1, 2): "½", Fraction(1, 3): "⅓", Fraction(2, 3): "⅔"}


def lesson_symbols(lesson: Lesson, lang: str) -> tuple[SymbolSpec, ...]:
    """The lesson's symbols, easiest first, and no more than its `count` if it has one."""
    return tuple(itertools.islice(_KINDS[lesson["kind"]](lesson, lang), lesson.get("count")))


def _texts(*texts: str) -> SymbolSpec:
    return SymbolSpec(texts[0], tuple(FaceSpec("text", text) for text in texts))


def _illustrated(name: str, figure: str, *more: str) -> SymbolSpec:
    return SymbolSpec(name, (FaceSpec("figure", figure), *_texts(name, *more).faces))


def _products(lesson: Lesson, lang: str) -> Iterator[SymbolSpec]:
    """One fact for each product: that from the smallest table, and times 1 as a last resort."""
    factors = range(1, lesson["up_to"] + 1)
    pairs = itertools.combinations_with_replacement(factors, 2)
    facts: dict[int, tuple[int, int]] = {}
    for small, large in sorted(pairs, key=lambda pair: (pair[0] == 1, pair[1], pair[0])):
        facts.setdefault(small * large, (small, large))
    return (_texts(str(product), f"{a} × {b}") for product, (a, b) in facts.items())


def _sums(lesson: Lesson, lang: str) -> Iterator[SymbolSpec]:
    """One sum for each total. The totals are spread over the range, and the splits vary."""
    lowest, highest, count = lesson["from"], lesson["up_to"], lesson["count"]
    for step, share in zip(range(count), itertools.cycle(lesson["shares"])):
        total = lowest + step * (highest - lowest) // (count - 1)
        second = round(total * share)
        yield _texts(str(total), f"{total - second} + {second}")


def _fractions(lesson: Lesson, lang: str) -> Iterator[SymbolSpec]:
    parts = [(n, d) for d in lesson["denominators"] for n in range(1, d) if math.gcd(n, d) == 1]
    for top, bottom in (*parts, *lesson["also"]):
        whole, rest = divmod(Fraction(100 * top, bottom), 1)
        percent = f"{whole}{_FRACTION_SIGNS[rest]}%"
        yield _illustrated(f"{top}/{bottom}", f"pie {top}/{bottom}", percent)


def _times(lesson: Lesson, lang: str) -> Iterator[SymbolSpec]:
    for group in lesson["times"]:
        for hour in group["hours"]:
            time = f"{hour}:{group['minute']:02}"
            yield _illustrated(time, f"clock {time}")


def _letters(lesson: Lesson, lang: str) -> Iterator[SymbolSpec]:
    """The alphabet, then pictures: a deck of the next size down would leave letters out."""
    alphabets = lesson["alphabets"]
    yield from (_texts(*pair) for pair in alphabets.get(lang, alphabets["en"]).split())
    for english in lesson["then"]:
        spec = picture_symbol(english, lang)
        yield SymbolSpec(spec.name, spec.faces[:1])


def _counts(lesson: Lesson, lang: str) -> Iterator[SymbolSpec]:
    """Zero comes last, so that a smaller deck counts from one."""
    for count in (*range(1, lesson["up_to"] + 1), 0):
        first, *rest = (FaceSpec("figure", f"{figure} {count}") for figure in lesson["figures"])
        yield SymbolSpec(str(count), (first, FaceSpec("text", str(count)), *rest))


def _initials(lesson: Lesson, lang: str) -> Iterator[SymbolSpec]:
    """A picture is named by its word, which the rulebook's key then shows."""
    for entry in lesson["words"].get(lang, lesson["words"]["en"]).split(","):
        letter, picture, word = entry.split()
        yield SymbolSpec(word, (FaceSpec("emoji", picture), FaceSpec("text", letter)))


def _shapes(lesson: Lesson, lang: str) -> Iterator[SymbolSpec]:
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
        yield _illustrated(name, f"shape {english['colors'][color]} {english['shapes'][shape]}")


_KINDS: dict[str, Callable[[Lesson, str], Iterator[SymbolSpec]]] = {
    "products": _products,
    "sums": _sums,
    "fractions": _fractions,
    "times": _times,
    "letters": _letters,
    "counts": _counts,
    "initials": _initials,
    "shapes": _shapes,
}
