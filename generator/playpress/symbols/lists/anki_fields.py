"""A field of an Anki note, with its HTML, cloze marks and LaTeX read as Anki shows them."""

import html
import re
from collections.abc import Sequence
from urllib.parse import unquote

from playpress.symbols.lists.grid import Cell, raised
from playpress.symbols.maths import marked_latex

CLOZE_START = re.compile(r"\{\{c[\d,]+::")
# What --separator calls the reading in which a cloze is asked for.
CLOZE = "cloze"

_ANSWER_RULE = re.compile(r"""<hr id=["']?answer["']?>""")
_LINE_BREAK = re.compile(r"<[bh]r ?/?>")
_GAP = "____"
_SOME = 0.2
_CLOZE_TOKEN = re.compile(rf"{CLOZE_START.pattern}|[{{}}]|[^{{}}]+")
# A quoted value may hold a >.
_ATTRIBUTES = r"""(?:[^<>"']*+(?<==)(?:"[^"]*"|'[^']*')){0,30}[^<>]*+"""
_TAG = re.compile(rf"<(/?)([A-Za-z!][\w-]*+)({_ATTRIBUTES})>")
_VALUE = re.compile(r"""(?<![\w-])([\w-]++)=(?:"([^"]*)"|'([^']*)'|(\S+))""")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_BLOCKS = re.compile("br|hr|div|p|li|[ou]l|t[dhr]|table|h[1-6]|d[dt]|blockquote|pre|center")
# With the readings above characters, and the brackets that old browsers put around those.
_UNSHOWN = ("style", "script", "rt", "rp")
_HEARD = re.compile(r"\[sound:[^\[\]]*\]|\[anki:tts[^\[\]]*\][^\[]*\[/anki:tts\]")
_LATEX = re.compile(r"\[latex\]((?:(?!\[latex\]).)*?)\[/latex\]", re.DOTALL | re.IGNORECASE)
_MATHS_ENVIRONMENT = re.compile(r"\\(begin|end)\{(?:math|displaymath|equation\*?)\}")
# The masks of Anki's own note type, and those of the add-on that came before it.
_OCCLUSION = re.compile(r"::image-occlusion:|-[ao][ao]-\d+-Q\.svg")


def is_occlusion(fields: list[str]) -> bool:
    """Whether a note asks for the hidden parts of a picture. No card of ours can show that."""
    return any(map(_OCCLUSION.search, fields))


def field_cell(field: str) -> Cell:
    """The words of a field with HTML, and the name of its first picture."""
    if not any(sign in field for sign in "<&[{"):
        return Cell(field.strip())
    field = _COMMENT.sub("", _without_cloze(field))
    text, picture, start = "", "", 0
    # The element that hides the text, and the one that raises or lowers it.
    hiding = shift = ""
    for tag in _TAG.finditer(field):
        if not hiding:
            text += _shifted(html.unescape(field[start : tag.start()]), shift)
        start = tag.end()
        is_end, name = bool(tag[1]), tag[2].lower()
        if name in _UNSHOWN or name == "ruby":
            hiding = "" if is_end or name == "ruby" else name
        elif name in ("sub", "sup"):
            shift = "" if is_end else name
        elif name == "img":
            picture = picture or _source(tag[3])
        elif _BLOCKS.fullmatch(name):
            text += " "
    return Cell(plain_field(text + html.unescape(field[start:])), picture)


def plain_field(field: str) -> str:
    """A field without HTML, as it is shown."""
    return _LATEX.sub(_formulas, _HEARD.sub("", _without_cloze(field))).strip()


def _shifted(text: str, shift: str) -> str:
    return raised(text, lowered=shift == "sub") if shift else text


def _source(attributes: str) -> str:
    values = {name.lower(): "".join(value) for name, *value in _VALUE.findall(attributes)}
    return unquote(html.unescape(values.get("src", "")))


def _formulas(tagged: re.Match[str]) -> str:
    """Between [latex] tags stands LaTeX's text, in which maths is marked as usual."""
    text = _MATHS_ENVIRONMENT.sub(lambda end: r"\(" if end[1] == "begin" else r"\)", tagged[1])
    return rf"\({text}\)" if "\\" in text and not marked_latex(text) else text


def without_front(front: str, back: str) -> str:
    """An exported card's back shows its front again, above a rule or as its first line."""
    if rule := _ANSWER_RULE.search(back):
        return back[rule.end() :]
    first, *rest = _LINE_BREAK.split(back, maxsplit=1)
    is_again = rest and field_cell(first).text == field_cell(front).text != ""
    return rest[0] if is_again else back


def with_gap(fields: list[str]) -> list[str]:
    """A cloze note as its first card shows it. The answer takes the next field, which goes last."""
    for at, field in enumerate(fields):
        if mark := CLOZE_START.search(field):
            text, answers = _read_cloze(field, hidden=mark[0])
            displaced = filter(None, fields[at + 1 : at + 2])
            return [*fields[:at], text, ", ".join(answers), *fields[at + 2 :], *displaced]
    return fields


def first_gap(notes: Sequence[list[str]]) -> tuple[str, str] | None:
    """The first cloze note's text and answer, unless such notes are few."""
    marked = [field for fields in notes for field in fields if CLOZE_START.search(field)]
    if len(marked) < max(_SOME * len(notes), 1):
        return None
    text, answer = (field_cell(field).text for field in with_gap(marked[:1]))
    return text, answer


def _without_cloze(field: str) -> str:
    return _read_cloze(field, hidden="")[0]


def _read_cloze(field: str, hidden: str) -> tuple[str, list[str]]:
    """The text with a gap for each cloze that begins with `hidden`, and their answers.

    A cloze may hold another, or a formula with braces.
    """
    # Each cloze that is open has its mark and its pieces so far, and the depth of its braces.
    texts: list[list[str]] = [[""]]
    depths = [0]
    answers = []
    for token in _CLOZE_TOKEN.findall(field):
        if CLOZE_START.fullmatch(token):
            texts.append([token])
            depths.append(0)
            continue
        depths[-1] += (token == "{") - (token == "}")
        texts[-1].append(token)
        if depths[-1] == -2 and depths[1:]:
            depths.pop()
            mark, *pieces = texts.pop()
            answer = "".join(pieces[:-2]).partition("::")[0]
            if mark == hidden:
                answers.append(answer)
            texts[-1].append(_GAP if mark == hidden else answer)
    return "".join(piece for text in texts for piece in text[1:]), answers
