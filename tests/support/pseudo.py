"""A language for tests: English, 40% longer, with an accent on every letter.

Its catalogs take the place of the German ones, and hold just what translators are given. So a
plain letter on a page is one that no translator can reach.
"""

import re
import runpy
import string
from functools import cache
from pathlib import Path
from types import SimpleNamespace

PSEUDO = "de"
GROWTH = 1.4
LETTERS = "àƀçđéƒĝĥíĵķĺḿñöṕɋŕšţüṽŵẋýžÀƁÇĐÉḞĜĤÍĴĶĹḾÑÖṔɊŔŠŢÜṼŴẊÝŽ"
_ACCENTS = str.maketrans(string.ascii_letters, LETTERS)
catalogs = SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parents[2] / "packaging/catalogs.py"))
)


def _longer(text):
    """Words grow, as they do in German. The spaces' share goes to the words too."""

    def grow(word):
        nonlocal added
        more = round((GROWTH - 1) * word.end()) - added
        added += more
        return (word[0] + (word[0].lower() * more)[:more]).translate(_ACCENTS)

    added = 0
    return re.sub("[A-Za-z]+", grow, text)


def pseudo(template):
    """Values stay as they are, but for the forms of a plural."""
    parts = re.split(r"(\{[^{}]*\})", template)
    parts[::2] = map(_longer, parts[::2])
    for index in range(1, len(parts), 2):
        name, _, forms = parts[index].partition(":")
        if "|" in forms:
            parts[index] = f"{name}:{'|'.join(map(_longer, forms.split('|')))}"
    return "".join(parts)


@cache
def _catalog_of(locale, domain):
    if locale != PSEUDO:
        return {}
    return {(code, text): pseudo(text) for code, text in catalogs.english(domain)}


def install(patch):
    """`patch` is a pytest.MonkeyPatch."""
    patch.setattr("playpress.model.locales.catalog_of", _catalog_of)


def plain_words(text):
    """The words with two plain letters in a row."""
    return set(re.findall(r"[^\W\d_]*[A-Za-z]{2}[^\W\d_]*", text))


def is_pseudo(text):
    return not set(text).isdisjoint(LETTERS)
