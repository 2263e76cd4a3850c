"""Ways to cut a typed line in two, where no one sign stands between the cells."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from playpress.drawing.scripts import script_of
from playpress.intake.tables import Row

# In the order in which they are suggested.
FIRST_SIGNS = {
    "first-equals": "=",
    "first-colon": ":",
    "first-hyphen": "-",
    "first-slash": "/",
    "first-comma": ",",
    "first-space": " ",
}
MARKER = re.compile(r"[-*•·–▪◦]\s+(?=\S)|\d{1,4}(?:[.)]\s+(?=\S)|[.)](?=[^\W\d]))")
# A word's sound between slashes or brackets, with a sign that only phonetic script has.
PHONETIC = re.compile(r"[/\[](?=[^/\[\]]{0,60}[ˈˌːəɪʊʌæɛɔʃʒθðŋɑɒɜɐʁ])[^/\[\]]{1,60}[/\]]")
_PHONETIC_SIGNS = re.compile(r"^/.+/$|^\[.+\]$|[ˈˌːɪʊʃʒθðɑɒɜɐʁ]")
_MOST = 0.6
_NEARLY_ALL = 0.8
_CLEAR_LEAD = 0.2
_MIN_ENTRIES = 4
_TERM_WORDS = 8
_NUMBER_WIDTH = 4
_SAMPLE = 200
_ONE_SCRIPT = {"Hira": "Hani", "Kana": "Hani", "Bopo": "Hani"}
# Between words, however it is spaced. A hyphen needs a space on one side, or it joins a word.
_SIGN = re.compile(
    r"(?<=[^\W\d]|[)）\]!?.…\u0300-\u0dff\u0e31-\u0e4e])"
    r"(?: *(?:[:：=→–—#~]|-+>|=>)+ *| +-+ *|-+ +)(?=[^\W\d]|[(\[¿¡\"'“„«])"
)
_SPACED_DASH = re.compile(r" +- +| *[–—] *")
_IN_BRACKETS = re.compile(r"([^(（]+)[(（](.{3,})[)）]")
_MIN_LETTERS = re.compile(r"[^\W\d]{2}|[^\0-\u036f]")

# Where a word runs into a script that needs no spaces, as in "apple苹果".
_TIGHT_SCRIPT = re.compile(
    r"(?:(?<=[A-Za-z][A-Za-z.!?)\]/])|(?<= [a-z]))(?=[\u0e01-\u0e2e\u3041-\ud7a3【])"
)
# A sign between a Latin word and one in another script.
_SIGN_AT_SCRIPT = re.compile(
    r"(?<=[A-Za-z.)]) *[-–—:=]+ *(?=[\u0370-\u1dff\u3041-\ud7a3])"
    r"|(?<=[\u0370-\u1dff\u3041-\ud7a3]) *[-–—:=]+ *(?=[A-Za-z]{2})"
)
_ASIDE = re.compile(r"[(\[（][^)\]）]*([)\]）]\W*)?")
ARTICLE = re.compile(
    r"(une?|les?|las?|los|des|el|una|uno|il|lo|gli|der|die|das|eine?|het|een) |l['’]", re.I
)
_ENGLISH_START = re.compile(r" (?=(?:an?|the|to|some) )")
# With what belongs to it, as in "maillot de bain".
_NOUN = re.compile(
    rf"(?:{ARTICLE.pattern})?\S+(?: (?:d[eui]|des|del|à|aux?|en) \S+| d['’]\S+)*", re.I
)

Split = Callable[[str], list[str]]


def split_by_hand(rows: list[Row], separator: str) -> tuple[list[Row], str]:
    """Splits the lines that are still whole, where most then have two parts, and says how."""
    sample = rows[:: len(rows) // _SAMPLE + 1]
    for name, share in (("signs", _MOST), ("scripts", _NEARLY_ALL), ("sounds", _MOST)):
        split = SPLITS[name]
        wide = sum(len(row.cells) > 1 for row in sample)
        parts = [split(row.cells[0]) for row in sample if len(row.cells) == 1]
        parts = [cells for cells in parts if len(cells) > 1]
        if name == "sounds" and wide:
            continue
        if name == "scripts" and not wide:
            # All in the same order.
            firsts = Counter(scripts_in(cells[0])[0] for cells in parts)
            parts = parts[: max(firsts.values(), default=0)]
        if parts and wide + len(parts) >= max(share * len(sample), _MIN_ENTRIES):
            # Among pairs of words, single letters are words too.
            cut = _at_any_sign if name == "signs" else split
            rows = [Row(n, cut(cells[0]) if len(cells) == 1 else cells) for n, cells in rows]
            return rows, separator if wide else name
    return rows, separator


def better_split(lines: Sequence[str], separator: str) -> str | None:
    """The name of one that parts far more lines than the separator parts evenly."""
    sample = [line.strip() for line in lines[:: len(lines) // _SAMPLE + 1]]
    counts = Counter(line.count(separator) for line in sample if separator in line)
    is_prose = (
        separator in ",;"
        and sum(f"{separator} " in line for line in sample) > _NEARLY_ALL * counts.total()
    )
    separated = max(counts.values(), default=0) if is_prose else counts.total()
    if separated >= _NEARLY_ALL * len(sample):
        return None
    least = max(separated + _CLEAR_LEAD * len(sample), _MOST * len(sample), _MIN_ENTRIES)
    names = ("signs", "scripts") if is_prose else ("scripts",)
    return next(
        (n for n in names if sum(len(SPLITS[n](line)) > 1 for line in sample) >= least), None
    )


def is_sound(text: str) -> bool:
    """Phonetic script, perhaps with a label, as in "US [ˈæpəl]", but with no meaning behind it."""
    if PHONETIC.search(text):
        return 2 * len(PHONETIC.sub("", text)) < len(text)
    return bool(_PHONETIC_SIGNS.search(text))


def has_term(line: str) -> bool:
    """Whether it begins with a few words and a sign."""
    term, *rest = at_sign(line)
    return bool(rest) and len(term.split()) <= _TERM_WORDS and ". " not in term[_NUMBER_WIDTH:]


def _at_any_sign(line: str) -> list[str]:
    return [part.strip() for part in _SIGN.split(line, maxsplit=1)]


def at_sign(line: str) -> list[str]:
    """Single letters on both sides are algebra."""
    parts = _at_any_sign(line)
    return parts if all(map(_MIN_LETTERS.search, parts)) else [line]


def _at_script(line: str) -> list[str]:
    """At the space where another script begins, as in "кот cat"."""
    parts = _SIGN_AT_SCRIPT.split(line, maxsplit=1)
    if len(parts) > 1 and len(set(scripts_in(parts[0]))) == 1:
        return parts
    is_latin = scripts_in(line[:20])[:1] == ["Latn"]
    words = (_TIGHT_SCRIPT.sub(" ", line, count=1) if is_latin else line).split()
    scripts = list(map(scripts_in, words))
    first = next(filter(None, scripts), None)
    for at, own in enumerate(scripts):
        if first and own and own[0] != first[0] and not _ASIDE.fullmatch(words[at]):
            return [" ".join(words[:at]), " ".join(words[at:])]
    return [line]


def _after_noun(line: str) -> list[str]:
    """As in "un chapeau a hat" and "der Hund dog"."""
    noun = _NOUN.match(line)
    if not noun or noun.end() == len(line):
        return [line]
    english = _ENGLISH_START.search(line, noun.end())
    at = english.start() if english else noun.end()
    return [line[:at], line[at:].strip()]


def _at_first(sign: str, line: str) -> list[str]:
    """A bullet is no place to split."""
    marker = MARKER.match(line)
    at = line.find(sign, marker.end() if marker else 1)
    return [line] if at < 0 else [line[:at].strip(), line[at + 1 :].strip()]


def _at_dash(line: str) -> list[str]:
    """One with a space beside it comes before one that may join a word."""
    marker = MARKER.match(line)
    dash = _SPACED_DASH.search(line, marker.end() if marker else 1)
    return [line[: dash.start()], line[dash.end() :]] if dash else _at_first("-", line)


def _at_sound(line: str) -> list[str]:
    """As in "owl /aʊl/ a bird"."""
    sound = PHONETIC.search(line, 1)
    if not sound or not line[sound.end() :].strip():
        return [line]
    return [line[: sound.start()].strip(), sound[0], line[sound.end() :].strip(" :=-–—")]


def _at_brackets(line: str) -> list[str]:
    found = _IN_BRACKETS.fullmatch(line)
    return [found[1].strip(), found[2]] if found else [line]


# What --separator may name, where no one sign stands between the cells.
SPLITS: dict[str, Split] = {
    "signs": at_sign,
    "scripts": _at_script,
    **{name: partial(_at_first, sign) for name, sign in FIRST_SIGNS.items()},
    "first-hyphen": _at_dash,
    "sounds": _at_sound,
    "brackets": _at_brackets,
    "articles": _after_noun,
}


def scripts_in(text: str) -> list[str]:
    """The script of each letter. Kana count as Chinese characters."""
    return [_ONE_SCRIPT.get(s, s) for c in text if c.isalpha() and (s := script_of(c))]
