"""Markup and source code, which must never print as words."""

import json
import re
from pathlib import PurePath
from typing import NamedTuple

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.bookkeeping import share

_SAMPLE_LINES = 200
# The characters at each end of the text that are searched for a sign.
_SAMPLE = 3000
# The share of typical lines that gives a format away, and that which bears out a file's ending.
_MANY, _SOME = 0.4, 0.1


class _Format(NamedTuple):
    """A text has this format if some line is its `sign`, and many lines are `typical` of it."""

    name: str
    endings: tuple[str, ...]
    sign: str
    typical: str = ""


_FORMATS = (
    _Format("HTML", (".html", ".htm"), r"(?i)\A\s*<(!doctype|html)"),
    _Format("XML", (".xml", ".svg"), r"\A\s*<(\?xml|!--)"),
    _Format("PHP", (".php",), r"\A\s*<\?php"),
    _Format("HTML", (".html", ".htm"), r"\A\s*<(table|[uod]l|div|body|h1)\b[^\t]*</\w+>\s*\Z"),
    _Format("XML", (".xml",), r"\A\s*<([\w:-]+)[^<>]*>\s*<(?s:.*)</\1>\s*\Z"),
    _Format("HTML", (".html", ".htm"), r"^<\w+[ >].*</\w+>$", r"[^\t]*</(?![biu]>)\w+>$"),
    _Format("JSON", (".json", ".jsonl"), r'\A\s*(\[\s*){0,2}[{\[]\s*"'),
    _Format("LaTeX", (".tex",), r"^\s*\\(documentclass|item |begin\{(document|tabular|longtable))"),
    _Format("gettext", (".po",), r'^msgid ".*\nmsgstr "'),
    _Format("MediaWiki", (), r"^\{\|(?s:.*)^\|\}"),
    _Format("Obsidian_to_Anki", (), r"^START\n(?s:.*?)^END\n+START$"),
    _Format("SQL", (".sql",), r"(?i)^(insert into|create table) \S+ *(\(|values)", r".*[(),;]$"),
    # Plain bullets and "word: meaning" read well as a list, but records and quotes do not.
    _Format("YAML", (".yaml", ".yml"), r"^ *- (\w+): .*\n( +\w.*\n)+\n* *- \1:", ".*:"),
    _Format("YAML", (".yaml", ".yml"), r"^\S.*:\n +(\w+): .*\n( .*\n)*\n*\S.*:\n +\1:", ".*:"),
    _Format("YAML", (".yaml", ".yml"), r"^[\w-]+:$", r""" *(-|[^:]+:) [\[{"'].*[\]}"']$"""),
    _Format("TOML", (".toml",), r'^\S+ = ["\[]', r"""\S+ = ("[^"]*"|\[.*)$|\[\[?[\w.-]+\]\]?$"""),
    _Format(
        "JavaScript",
        (".js", ".ts", ".jsx", ".tsx"),
        r"^(export |module\.exports|(const|let|var) [\w$]+.*= *[\[{])",
        r".*[\[\]{}(),;]$",
    ),
    _Format("Python", (".py",), r"^(\w+ *= *[\[{(]|def \w+\()", r""".*[\[\]{}(),:"']$"""),
)


def refuse_markup(text: str, label: str, *, unless_sure: bool = False) -> None:
    """Stop at a format that is no list. `unless_sure` lets pass what only looks much like one."""
    lines = [line.rstrip() for line in text.split("\n") if line.strip()][:_SAMPLE_LINES]
    ends = text if len(text) < 2 * _SAMPLE else text[:_SAMPLE] + text[-_SAMPLE:]
    ending = PurePath(label).suffix.lower()
    for name, endings, sign, typical in _FORMATS:
        if (typical and unless_sure) or not re.search(sign, ends, re.MULTILINE):
            continue
        found = share(re.match(typical, line) for line in lines)
        if found >= (_SOME if ending in endings else _MANY):
            advice = Message("list-or-no-markup") if typical else None
            raise InputError(Message("list-is-markup", format=name, advice=advice).at(label))
    if _is_json(text):
        raise InputError(Message("list-is-markup", format="JSON", advice=None).at(label))


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), list | dict)
    except (ValueError, RecursionError):
        return False
