"""Words messages in the players' language, from the gettext catalogs under locales/."""

import gettext
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from playpress.model.data import data_folder
from playpress.model.errors import InputError
from playpress.model.messages import PRINT_WORDING, Message, Wording
from playpress.model.reporter import Reporter

# By a message's code and its English. A rulebook's sentence has no code.
Catalog = dict[tuple[str, str], str]
# A value in braces. A plural is none, as it has words of its own.
_VALUE = re.compile(r"\{[^{}|]*\}")


@cache
def locales(domain: str = "print") -> tuple[str, ...]:
    """English, and the languages that have a catalog for paper or for the "studio"."""
    catalogs = data_folder("locales").glob(f"*/{domain}.po")
    return ("en", *sorted(path.parent.name for path in catalogs))


def known_locale(code: str) -> str:
    """The language of a code such as de-AT or pt_BR."""
    language = re.split("[-_.]", code.strip().lower())[0]
    if language not in locales():
        raise InputError(Message("locale-unknown", code=code, known=locales()))
    return language


@cache
def catalog_of(locale: str, domain: str) -> Catalog:
    """The translations, and under an empty key the rule for plurals."""
    if locale == "en" or locale not in locales(domain):
        return {}
    import polib

    file = polib.pofile(str(data_folder("locales") / locale / f"{domain}.po"))
    catalog = {(one.msgctxt or "", one.msgid): one.msgstr for one in file.translated_entries()}
    return catalog | {("", ""): file.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")}


class Locale(Wording):
    """What its catalogs lack stays in English, and is kept in `missing`."""

    def __init__(self, locale: str = "en", *domains: str) -> None:
        self.locale = locale
        self.missing: set[str] = set()
        self._catalogs = [catalog_of(locale, domain) for domain in ("print", *domains)]
        self._plural = gettext.c2py(self._catalogs[0].get(("", ""), "n != 1"))
        self._in_english = False

    def fill(self, template: str, values: Mapping[str, object]) -> str:
        """A sentence that stays in English has English plurals, lists and numbers too."""
        outer = self._in_english
        self._in_english = outer or template in self.missing
        try:
            return super().fill(template, values)
        finally:
            self._in_english = outer

    def translate(self, english: str, code: str = "") -> str:
        if self._in_english:
            return english
        for catalog in self._catalogs:
            if found := catalog.get((code, english)):
                return found
        if self.locale != "en" and any(map(str.isalpha, _VALUE.sub("", english))):
            self.missing.add(english)
        return english

    def number(self, value: float, spec: str) -> str:
        _, group, point, _ = re.split(r"\d+", self.template("number-sample"))
        return format(value, spec).translate({ord(","): group, ord("."): point})

    def quote(self, value: object) -> str:
        return self.sentence("quote", {"text": value})

    def plural(self, count: float) -> int:
        return super().plural(count) if self._in_english else self._plural(int(count))


@contextmanager
def printing_in(locale: str | None, reporter: Reporter) -> Iterator[None]:
    """Sets the language of all that goes on paper, and says if some stayed in English."""
    wording = Locale(locale or "en")
    token = PRINT_WORDING.set(wording)
    try:
        yield
    finally:
        PRINT_WORDING.reset(token)
    if wording.missing:
        reporter.note(Message("locale-partial", locale=locale, count=len(wording.missing)))
