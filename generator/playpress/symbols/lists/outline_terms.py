"""Finds the terms among the lines of notes.

People mark them in many ways, but one list marks them all alike. So each mark is tried, and the one
is taken that gives the most entries with a short term above something unlike it.
"""

import itertools
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from playpress.symbols.lists import markdown
from playpress.symbols.lists.bookkeeping import share
from playpress.symbols.lists.cells import tidy
from playpress.symbols.lists.odd_rows import names_a_unit
from playpress.symbols.lists.splits import SPLITS, has_term, scripts_in

_SAMPLE_LINES = 300
_MIN_ENTRIES = 7
_FEW = 0.4
_HALF = 0.5
_MOST = 0.6
_NEARLY_ALL = 0.8
# In words.
_PHRASE, _TERM = 4, 6
# With more lines below them, terms may as well be the headings of groups.
_SURE_LINES, _MOST_LINES = 3, 8
# In characters. A line this long may have been broken at the page's edge.
FULL_LINE = 60
STOPS = tuple(".!?。！？…")
_NUMBER = re.compile(r"\d{1,4}(?:[.)、]\s*| +|(?=[a-z]{3}))(?=[^\s\d])")
# Not the initial above a part of a glossary.
_WORD = re.compile(r"[^\W\d]{2}|[\u3041-\ud7a3]")
_BULLET = re.compile(r"[-*+•]\s+")
_EMOJI = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]")
_BOLD = re.compile(r"(?:[-*+•]\s+|\d{1,4}[.)] +)?(?:\*\*|__)\w")
_NUMBERING = re.compile(rf"^(\*\*|){_NUMBER.pattern}")
_MARK = re.compile(r"^(#{1,6} *|[-*+•]\s+)")
_COLON = re.compile(r"[:：](?=(\*\*|__|)$)")
_HEADING = re.compile(r"#{1,6}(?!#)")
_LEAD = re.compile(r"\s*(?:[-*+•–:] +|[>›→⇒➜▪◦] *|[-=]+> *)*")
_SOUND = re.compile(r"\s*(/[^/]+/|\[[^\[\]]+\])([,; ].*[/\]])?")
_SET_IN = re.compile(r"\s|[-*+•–:]\s|[>›→⇒➜▪◦]|[-=]+>")


class Outline(NamedTuple):
    """`bodies` has the indexes of the lines below each term, by the term's index."""

    is_sure: bool
    bodies: dict[int, list[int]]


class _Fit(NamedTuple):
    """A better one is greater."""

    is_sure: bool
    is_marked: bool
    entries: int


_NO_FIT = _Fit(is_sure=False, is_marked=False, entries=0)


def find_outline(lines: list[str], styles: Sequence[Collection[int]]) -> Outline | None:
    written = [at for at, line in enumerate(lines) if line]
    sample = written[:_SAMPLE_LINES]
    marked = [*map(set, styles), *_marked(lines, written)]
    found = [(_judged(lines, sample, terms, is_marked=True), terms) for terms in marked]
    # Further paragraphs of an entry follow an empty line too, so any other mark comes first.
    if not any(fit.is_sure for fit, _ in found):
        terms = _after_gaps(lines, written)
        found.append((_judged(lines, sample, terms, is_marked=True), terms))
    for terms in _alike(lines, written):
        found.append((_judged(lines, sample, terms, is_marked=False), terms))
    fit, terms = max(found, key=lambda one: one[0])
    return Outline(fit.is_sure, _bodies(lines, written, terms)) if fit.entries else None


def _marked(lines: list[str], written: list[int]) -> Iterator[set[int]]:
    """The lines with each mark that may set a term apart."""
    levels = {at: found[0] for at in written if (found := _HEADING.match(lines[at]))}
    for level in sorted(set(levels.values())):
        yield {at for at, own in levels.items() if own == level}
    yield set(levels)
    yield {at for at, below in itertools.pairwise(written) if _SOUND.fullmatch(lines[below])}
    others = [at for at in written if at not in levels]
    for mark in (_NUMBER, _BOLD, _BULLET, _EMOJI):
        yield {at for at in others if mark.match(lines[at])}
    yield {at for at in others if lines[at].endswith((":", "："))}
    yield {at for at in others if not _SET_IN.match(lines[at])}


def _after_gaps(lines: list[str], written: list[int]) -> set[int]:
    others = (at for at in written if not _HEADING.match(lines[at]))
    return {at for at in others if not at or not lines[at - 1] or _HEADING.match(lines[at - 1])}


def _alike(lines: list[str], written: list[int]) -> Iterator[set[int]]:
    """The lines that are short, and those in the script of the first."""
    for most_words in (1, _PHRASE):
        yield {at for at in written if _is_short(lines[at], most_words)}
    scripts = {at: scripts_in(lines[at][:10])[:1] for at in written}
    terms = {at for at in written if scripts[at] == scripts[written[0]]}
    # Where every second line is in it, the meaning may as well stand above its word.
    if len(terms) < _FEW * len(written):
        yield terms


def _is_short(line: str, most_words: int) -> bool:
    is_brief = len(line.split()) <= most_words and len(line) < FULL_LINE
    return is_brief and not line.endswith(STOPS) and not _HEADING.match(line)


def _judged(lines: list[str], sample: list[int], terms: set[int], *, is_marked: bool) -> _Fit:
    """How well these lines do as the terms."""
    bodies = _bodies(lines, sample, terms)
    heads = [
        words_of(": ".join(markdown.after_bold(head)))
        for head in unmarked([lines[at] for at in bodies])
    ]
    entries = [
        (head, [words_of(lines[below]) for below in body])
        for head, body in zip(heads, bodies.values(), strict=True)
        if body
    ]
    sizes = [len(body) for _, body in entries]
    below = [line for _, body in entries for line in body]
    # A term with its meaning beside it needs no line below, if such lines are clearly remarks.
    are_remarks = share(len(line.split()) >= _PHRASE for line in below) >= _MOST
    whole = sum(
        bool(body) or (are_remarks and has_term(head))
        for head, body in zip(heads, bodies.values(), strict=True)
    )
    if len(entries) < _MIN_ENTRIES or whole < _MOST * len(bodies) or fmean(sizes) > _MOST_LINES:
        return _NO_FIT
    # Short lines stand above long ones by chance too, but not in step.
    is_in_step = max(Counter(sizes).values()) >= _NEARLY_ALL * len(bodies)
    if len(bodies) + sum(sizes) < _MOST * len(sample) or not (is_marked or is_in_step):
        return _NO_FIT
    if not _are_terms([head for head, _ in entries]) or _are_pairs(below):
        return _NO_FIT
    if _have_bold_terms([lines[at] for body in bodies.values() for at in body]):
        return _NO_FIT
    is_explained = (
        has_term(head) or any(_explains(head, line) for line in body) for head, body in entries
    )
    if share(is_explained) < _MOST:
        return _NO_FIT
    explained = share(any(_explains(head, line) for line in body[:2]) for head, body in entries)
    is_brief = fmean(sizes) <= _SURE_LINES and (explained >= _NEARLY_ALL or is_in_step)
    # Examples have the term in them, and the members of a group seldom have its heading.
    is_sure = is_brief or share(_has_example(*entry) for entry in entries) >= _MOST
    return _Fit(is_sure, is_marked, len(entries))


def _bodies(lines: list[str], written: list[int], terms: set[int]) -> dict[int, list[int]]:
    """A heading ends the entry above it."""
    bodies: dict[int, list[int]] = {}
    body: list[int] = []
    for at in written:
        if at in terms:
            body = bodies[at] = []
        elif _HEADING.match(lines[at]):
            body = []
        else:
            body.append(at)
    return bodies


def _are_terms(heads: Sequence[str]) -> bool:
    """They differ, name no units, and are short or begin with something short and a sign."""
    if len(set(heads)) < _NEARLY_ALL * len(heads) or share(map(names_a_unit, heads)) > _HALF:
        return False
    return share(_is_term(head) or has_term(head) for head in heads) >= _NEARLY_ALL


def _is_term(head: str) -> bool:
    is_short = len(head) < FULL_LINE and len(head.split()) <= _TERM
    return is_short and bool(_WORD.search(head)) and not head.endswith(".")


def _are_pairs(lines: Sequence[str]) -> bool:
    """Whether most have a term of their own, as entries do. "Example:" is no such term."""
    cuts = (SPLITS["signs" if has_term(line) else "scripts"](line) for line in lines)
    terms = {cells[0] for cells in cuts if len(cells) > 1 and _is_short(cells[0], _PHRASE)}
    return len(terms) > _HALF * len(lines)


def _have_bold_terms(lines: Sequence[str]) -> bool:
    leads = {line.split("**")[1] for line in lines if _BOLD.match(line) and "**" in line}
    return len(leads) > _FEW * len(lines)


def _explains(head: str, line: str) -> bool:
    """Whether the line is its sound, in another script, or a sentence that outweighs the term."""
    term = _bare_term(head)
    if scripts_in(term[:10])[:1] != scripts_in(line[:10])[:1] or _SOUND.fullmatch(line):
        return True
    is_sentence = len(line.split()) >= _PHRASE or line.endswith("。")
    return is_sentence and len(line) > 2 * len(term)


def _has_example(head: str, body: Sequence[str]) -> bool:
    word = max(_bare_term(head).lower().split(), key=len, default="")
    return len(word) > 1 and any(word in line.lower() for line in body)


def _bare_term(head: str) -> str:
    """Without its sound, its remarks in brackets and its meaning."""
    return re.split(r" ?[/(\[（]", SPLITS["signs"](head)[0], maxsplit=1)[0] or head


def unmarked(heads: Sequence[str]) -> list[str]:
    """Emphasis stays, as it may show where a term ends. So does the 3 of a lone "3 Kings"."""
    bare = [_COLON.sub("", _MARK.sub("", head.strip(), count=1)) for head in heads]
    if share(map(_NUMBERING.match, bare)) >= _MOST:
        bare = [_NUMBERING.sub(r"\1", head) for head in bare]
    # A hyphen that nearly all have joins no words.
    cut = list(map(SPLITS["first-hyphen"], bare))
    if share(cells[1:] for cells in cut) >= _NEARLY_ALL and share(map(has_term, bare)) < _MOST:
        return list(map(" - ".join, cut))
    return bare


def words_of(line: str) -> str:
    return markdown.without_marks(_LEAD.sub("", tidy(line), count=1), styled=True).strip()
