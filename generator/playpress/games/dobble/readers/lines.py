"""Text to lines of symbols: what surrounds them (rules, bullets, labels, brackets) comes off."""

import re
from collections import Counter
from statistics import mode
from typing import NamedTuple

from playpress.games.dobble.readers.table import shape, spread
from playpress.games.dobble.readers.words import CARD, is_about_deck
from playpress.model.messages import Message

# The mark of a line that had a label and nothing after it.
EMPTY_CARD = "\0"
# A line of nothing but separators.
BARE = re.compile(r"""[\s,;|:"，、]+""")

_RULE = re.compile(r"[-=_*~+|:─═#\s]*[-=_*~─═#]{3}[-=_*~+|:─═#\s]*|\s*```\w*\s*")
# What a spreadsheet shows in narrow columns, or a bullet with one such cell.
_HASH_CELLS = re.compile(r" *(?:[-*•]|#{3,})(?:\s+#{3,})+")
_LONGEST_RULE = 2_000
_CELL = re.compile(r"[^\s|]+")
_BULLET = re.compile(r" *[-*•](?: +|$)")
_CARD_NUMBER = rf"(?:{CARD})[ _]?(?:n[or°]\.?|number|[#])?[ ]*\d+"
_HEADING = re.compile(rf"[#*=\- ]{{0,9}}{_CARD_NUMBER}[:*=\- ]{{0,9}}", re.IGNORECASE)
_LABEL = re.compile(
    rf"""[ ]{{0,40}}(?:
        (?P<numbered>[^\d,;\t:|(\[]{{0,20}}\d+["']?)[ ]{{0,9}}
        (?P<mark>:|=>?|->|\)|\.(?!\S)|(?<=[ ])[-–](?!\S))
      | (?P<named>[^,;\t:=|]{{1,30}})[:=](?=[\s\[({{]|$)
      | (?P<bare>{_CARD_NUMBER})(?=[ ]+[^\s,;|]|$)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_BARE_LABEL = re.compile(rf" {{0,40}}{_CARD_NUMBER}(?= )", re.IGNORECASE)
_OPENING, _CLOSING = "[({", "])}"
_GROUPS = [re.compile(rf"\{a}([^\{a}\{b}]*)\{b}") for a, b in ("[]", "{}", "()")]
_WORDS = re.compile(r"[^\s,;:=()\[\]{}-]+")
_POINT = re.compile(r"\([^()]{1,40}\)")
_POINTS = re.compile(rf"[\[{{]*(?:{_POINT.pattern}[,; \t]*){{2,}}[\]}},;]*$")
_WITH_COMMA = re.compile(r"[^,]*,")
_FULL_STOP = re.compile(r"^(.*(?:\d|[\w/]\w|[?!]))\.$")
_LAST_AND = re.compile(r"^(.{1,999}?),? (?:and|et|und|y) (?=[^,]*$)")
_ITEM = r"(?<=[\[,:])\s*([^\s,:()\[\]{}][^,:()\[\]{}]*)(?=[,\]}])"
_LIST_OPENS = re.compile(r"[^\[({]{0,80}[=:(]\s*[\[({]\s*(?=[\[({]|$)")


class Lines(NamedTuple):
    """Each line of a text, empty if it holds no symbols; and notes on what came off.

    The `marked` ones, counted from 1, had the label, heading or brackets that the cards have.
    """

    texts: list[str]
    notes: tuple[Message, ...] = ()
    marked: frozenset[int] = frozenset()


def bare_lines(text: str) -> Lines:
    """The lines of a text, without what surrounds the symbols."""
    lines = _without_rules([line.rstrip(" ") for line in text.split("\n")])
    marked: set[int] = set()
    if _most(lines, _BULLET):
        lines = _without_bullets(lines, marked)
    notes: tuple[Message, ...] = ()
    if unlabeled := _without_labels(lines, marked):
        lines, notes = unlabeled, (Message("read-labels"),)
    elif sum(bool(_HEADING.fullmatch(line)) for line in lines) > 1:
        lines, notes = _without_headings(lines, marked), (Message("read-headings"),)
    lines = _without_brackets(_without_grammar(lines), marked)
    return Lines(lines, notes, frozenset(index + 1 for index in marked))


def _without_rules(lines: list[str]) -> list[str]:
    """A lone row of dashes or hashes in several cells stays, unless it underlines a header."""
    rules = {at for at, line in enumerate(lines) if _is_rule(line)}
    top = next((at for at in range(len(lines)) if at not in rules), 0)
    below = next((at for at in sorted(rules) if at > top and lines[at].strip()), None)
    underline = below if below is not None and ("|" in lines[below] or below == top + 1) else None
    parted = [at for at in rules - {underline} if len(_CELL.findall(lines[at][:_LONGEST_RULE])) > 1]
    if len(parted) == 1:
        at = parted[0]
        near = lines[max(at - 2, 0) : at] + lines[at + 1 : at + 3]
        sizes = {len(_CELL.findall(line)) for line in near}
        if "|" in lines[at] or len(_CELL.findall(lines[at])) in sizes:
            rules.remove(at)
    if lines[0] == "---":
        # YAML's end of a document.
        rules.update(at for at, line in enumerate(lines) if line == "...")
    return ["" if at in rules else line for at, line in enumerate(lines)]


def _without_bullets(lines: list[str], marked: set[int]) -> list[str]:
    """The longest run of bullets is cards. Another may be notes."""
    bullets = {at: found for at, line in enumerate(lines) if (found := _BULLET.match(line))}
    runs: list[list[int]] = [[]]
    for at, line in enumerate(lines):
        if at in bullets:
            runs[-1].append(at)
        elif line:
            runs.append([])
    longest = max(runs, key=len)
    marked.update(longest)
    for at, found in bullets.items():
        lines[at] = lines[at][found.end() :] or EMPTY_CARD
    return lines


def _without_headings(lines: list[str], marked: set[int]) -> list[str]:
    """The line under a heading is a card; if there is none, the card is empty."""
    bare, heading = lines.copy(), None
    for at, line in enumerate(lines):
        if _HEADING.fullmatch(line):
            bare[at], heading = EMPTY_CARD, at
            marked.add(at)
        elif line and heading is not None:
            bare[heading] = ""
            marked.remove(heading)
            marked.add(at)
            heading = None
    return bare


def _is_rule(line: str) -> bool:
    ends = line.strip()[:1] + line.strip()[-1:]
    if not ends or ends[0].isalnum() or _HASH_CELLS.fullmatch(line):
        return not ends
    return bool(_RULE.fullmatch(re.sub(r"(.)\1{3,}", r"\1\1\1", line[:_LONGEST_RULE])[:200]))


def _most(lines: list[str], pattern: re.Pattern[str]) -> bool:
    sample = spread([line for line in lines if line])
    return 2 * sum(bool(pattern.match(line)) for line in sample) > len(sample)


def _without_labels(lines: list[str], marked: set[int]) -> list[str] | None:
    """Labels such as "Card 1:" or "7)" are on most lines, all of one shape and hardly repeated."""
    if not _most(lines, _LABEL):
        return None
    labels = {
        index: found
        for index, line in enumerate(lines)
        if (found := _LABEL.match(line)) and not _mark_recurs(found)
    }
    if 2 * sum(bool(found["bare"]) for found in labels.values()) > len(labels):
        # Where labels have no mark, a dash after one stands for a symbol.
        labels |= {at: found for at, line in enumerate(lines) if (found := _BARE_LABEL.match(line))}
    kinds = {index: shape(found[0].replace(" ", "")) for index, found in labels.items()}
    usual = mode(kinds.values()) if kinds else ""
    rests = {i: lines[i][labels[i].end() :].strip() for i in labels if kinds[i] == usual}
    names = Counter(labels[index][0] for index in rests)
    enough = sum(map(bool, lines)) / 3
    if len(rests) <= enough or 1 < len(names) <= enough or not any(rests.values()):
        return None
    if usual:
        cards = {at for at, rest in rests.items() if names[labels[at][0]] == 1 or not rest}
    else:
        # Over the cards or under them, "Author: Ana" has the shape of "Alice: owl key sun".
        cards = {at for at in _among_whole(rests) if not is_about_deck(labels[at][0])}
        cards |= {at for at in rests if names[labels[at][0]] > enough}
    marked.update(cards)
    rests = {at: rest for at, rest in rests.items() if rest or at in cards}
    return [(rests[i] or EMPTY_CARD) if i in rests else line for i, line in enumerate(lines)]


def _among_whole(lines: dict[int, str]) -> list[int]:
    """The lines between the first and the last that have the usual number of words."""
    size = mode(len(_WORDS.findall(line)) for line in spread(list(lines.values())))
    whole = [at for at, line in lines.items() if len(_WORDS.findall(line)) == size]
    return [at for at in lines if whole[0] < at < whole[-1]]


def _mark_recurs(label: re.Match[str]) -> bool:
    """In "1 - 2 - 3" or "0:1 2:3", the mark belongs to the symbols."""
    mark = label["mark"]
    return (
        mark in ("-", "–", ":")
        and label.string.count(mark) > 1
        and (mark == ":" or f" {mark} " in label.string[label.end() :])
    )


def _without_grammar(lines: list[str]) -> list[str]:
    """Cards written as sentences: "owl, key and sun."."""
    for pattern, replacement in ((_FULL_STOP, r"\1"), (_LAST_AND, r"\1, ")):
        if _most(lines, pattern) and _most(lines, _WITH_COMMA):
            lines = [pattern.sub(replacement, line, count=1) for line in lines]
    return lines


def _without_brackets(lines: list[str], marked: set[int]) -> list[str]:
    """Cards as a program prints or declares them: `deck = [[1, 2, 3],` and so on."""
    opened = [line[found.end() :] if (found := _LIST_OPENS.match(line)) else line for line in lines]
    sample = list(spread([line.strip() for line in opened if line.strip()]))
    if len(sample) > 1 and _most(sample, _POINTS):
        return ["\t".join(_POINT.findall(line)) or line for line in opened]
    if len(sample) > 1 and 2 * sum(map(bool, map(_listed, sample))) > len(sample):
        usual = mode(map(_frame, filter(_listed, sample)))
        framed = {at for at, line in enumerate(opened) if _frame(line) == usual}
        marked.update(at for at in framed if usual != "[" or not is_about_deck(opened[at]))
        return [
            (_inside(line) if at in framed else _listed(line)) or _unwrapped(line.strip())
            for at, line in enumerate(opened)
        ]
    if 2 * sum(line[0] in _OPENING + _CLOSING for line in sample) <= len(sample):
        return lines
    if len(sample) == 1:
        # Among the lists there may be a bare value, such as None.
        group = max(_GROUPS, key=lambda pattern: len(pattern.findall(sample[0])))
        items = re.findall(f"{group.pattern}|{_ITEM}", sample[0]) if group.search(sample[0]) else []
        marked.update(range(len(items)))
        return [listed or bare or EMPTY_CARD for listed, bare in items] or lines
    return [_unwrapped(line.strip()) for line in opened]


def _frame(line: str) -> str:
    """A line up to its list, but for numbers: "deck.add(0, [" or just "["."""
    found = next(filter(None, (pattern.search(line) for pattern in _GROUPS)), None)
    before = line[: found.start()].lstrip(_OPENING + " ") if found else ""
    return f"{shape(before) or before}[" if found else ""


def _inside(line: str) -> str:
    """What is in the line's one pair of brackets."""
    groups: list[str] = next(filter(None, (pattern.findall(line) for pattern in _GROUPS)), [])
    return (groups[0].strip() or EMPTY_CARD) if len(groups) == 1 else ""


def _listed(line: str) -> str:
    """What is in the brackets of a line such as `deck.add([1, 2, 3]);`, if that is most of it."""
    inside = "" if line.lstrip().startswith(("#", "//")) else _inside(line)
    count = len(_WORDS.findall(inside))
    return inside if count > 1 and 2 * count >= len(_WORDS.findall(line)) else ""


def _unwrapped(line: str) -> str:
    inside = line.lstrip(_OPENING + " ").rstrip(_CLOSING + ",; ")
    if not inside and re.search(r"\[\s*\]", line):
        return EMPTY_CARD
    # What follows the list on its line, such as a comment, stays for `cells.py` to judge.
    return re.sub(r"[\])}]+,?(?= +(?:#|//))", "", inside)
