"""Brings the catalogs under locales/ up to date with the English, and lists what needs work.

    python packaging/catalogs.py         # every language
    python packaging/catalogs.py it      # one language, with all sentences to fill in

docs/languages.md says how to translate.
"""

import re
import sys
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

import jinja2
import polib
from jinja2 import nodes

from playpress.model.messages import template_files

ROOT = Path(__file__).parent.parent
FULL = ("de", "es", "fr")
# The codes that a handout prints, besides its template's own sentences.
HANDOUT = re.compile(
    r"(list|basics|mini|term|line|rule-using)-.*|quote|number-sample|untitled|art-credit|figure-pile"
    r"|handout-title|drebo-credit|rule-(set-up|end|effects)|aid-(turn|jokers|effects)"
    r"|rule-set-up-one-side|made-with(-seed)?|(dominoes|flashcards|jigsaw|loop|memory)-title"
)
# The codes that a class sees or hears: rules to read aloud, screens, and words on the cards.
IN_CLASS = re.compile(r"(.*-)?(aloud|screen|junior)-.*|class-rules|dominoes-(start|finish)")

# A message's code, or none, and its English.
Key = tuple[str, str]


def sentences_of(path: Path) -> Iterator[Key]:
    """What a Jinja template passes to `_`."""
    for call in _parsed(path).find_all(nodes.Call):
        if getattr(call.node, "name", "") == "_" and isinstance(call.args[0], nodes.Const):
            yield "", call.args[0].value


def with_parents(path: Path) -> Iterator[Path]:
    """A template, and those beside it that it extends."""
    yield path
    for extends in _parsed(path).find_all(nodes.Extends):
        parent = path.with_name(extends.template.as_const())
        if parent.exists():
            yield from with_parents(parent)


@cache
def english(domain: str) -> list[Key]:
    """All that goes on paper ("print"), or all that the "studio" says."""
    name = "printed.toml" if domain == "print" else "messages.toml"
    files = [p for p in template_files() if p.name == name and p.parent.name != "cli"]
    keys = [item for path in files for item in _table(path).items()]
    patterns = ["rulebooks/*.jinja", "templates/*.jinja"]
    for pattern in patterns if domain == "print" else ["templates/studio/*.html"]:
        keys += [key for path in sorted(ROOT.glob(pattern)) for key in sentences_of(path)]
    if domain == "print":
        awards = _table(ROOT / "rulebooks/dobble-scoring.toml").values()
        keys += [("", award["for"]) for row in awards for award in row]
    else:
        from playpress.studio.forms import english_texts

        texts = _table(ROOT / "templates/studio/texts.toml")
        keys = [key for key in keys if key[0] not in texts["messages"]]
        keys += texts["messages"].items()
        keys += [("", text) for text in (*texts["script"].values(), *english_texts())]
    return [key for key in dict.fromkeys(keys) if _has_words(*key)]


def of_handouts() -> list[Key]:
    """What every language has."""
    paths = {path for one in ROOT.glob("rulebooks/*-handout*") for path in with_parents(one)}
    own = {key for path in paths for key in sentences_of(path)}
    return [
        (code, text)
        for code, text in english("print")
        if (code, text) in own or HANDOUT.fullmatch(code) or IN_CLASS.fullmatch(code)
    ]


def faults(locale: str, domain: str) -> list[str]:
    """The translations that are missing, stale, or have other values than their English."""
    file = polib.pofile(str(ROOT / "locales" / locale / f"{domain}.po"))
    have = {(one.msgctxt or "", one.msgid): one.msgstr for one in file.translated_entries()}
    known, forms = english(domain), int(re.search(r"\d+", file.metadata["Plural-Forms"])[0])
    found = [f"missing: {k}" for k in (known if locale in FULL else of_handouts()) if k not in have]
    found += [f"stale: {key}" for key in have if key not in known]
    for (code, source), text in have.items():
        try:
            specs = [spec for *_, spec, _ in Formatter().parse(text) if spec]
            same = _values(source) == _values(text) and all(_fits(spec, forms) for spec in specs)
        except ValueError:
            same = False
        if not same or text.count("**") != source.count("**"):
            found.append(f"other values: {code or source}: {text}")
    return found


def update(locale: str, domain: str, *, whole: bool) -> None:
    """A translation whose English has changed is kept, and marked fuzzy."""
    path = ROOT / "locales" / locale / f"{domain}.po"
    old = polib.pofile(str(path)) if path.exists() else polib.POFile()
    new = polib.POFile(wrapwidth=0)
    usual = {"Language": locale, "Content-Type": "text/plain; charset=UTF-8"}
    new.metadata = usual | {"Plural-Forms": "nplurals=2; plural=n != 1;"} | old.metadata
    new.header = old.header or "Model-labelled, and not checked by a native speaker."
    exact = {(entry.msgctxt or "", entry.msgid): entry for entry in old}
    by_code, needed = {entry.msgctxt: entry for entry in old}, set(of_handouts())
    for code, text in english(domain):
        before = exact.get((code, text)) or by_code.get(code) or polib.POEntry()
        if whole or (code, text) in needed or before.msgstr:
            entry = polib.POEntry(msgctxt=code or None, msgid=text, msgstr=before.msgstr)
            entry.fuzzy = bool(before.msgstr) and (before.fuzzy or before.msgid != text)
            new.append(entry)
    path.parent.mkdir(exist_ok=True)
    new.save(str(path))


def _parsed(path: Path) -> nodes.Template:
    return jinja2.Environment().parse(path.read_text(encoding="utf-8"))


def _table(path: Path) -> dict:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _has_words(code: str, text: str) -> bool:
    plain = re.sub(r"\{[^{}|]*\}", "", text)
    punctuated = ("list-comma", "number-sample", "at", "kit-side-gifts")
    return code in punctuated or bool(re.search(r"[^\W\d]|“", plain))


def _fits(spec: str, forms: int) -> bool:
    """Whether a value's format can be filled in. A "#" is the number only among plurals."""
    if "|" not in spec:
        return "#" not in spec
    return spec.count("|") < max(forms, 2)


def _values(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name}


if __name__ == "__main__":
    for language in sys.argv[1:] or sorted(path.name for path in (ROOT / "locales").iterdir()):
        for part in ("print", "studio")[: 1 + (language in FULL)]:
            update(language, part, whole=language in FULL or language in sys.argv)
            for fault in faults(language, part):
                print(f"{language}/{part}.po: {fault}")
