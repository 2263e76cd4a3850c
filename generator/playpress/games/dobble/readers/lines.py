"""Text to lines of symbols: what surrounds them (rules, bullets, labels, brackets) comes off."""

import re
from collections import Counter

from playpress.games.dobble.readers.table import shape, spread
from playpress.games.dobble.readers.words import CARD
from playpress.model.messages import Message

# The mark of a line that had a label and nothing after it.
EMPTY_CARD = "\0"

_RULE = re.compile(r"[-=_*~+|:─═#\s]*[-=_*~─═#]{3}[-=_*~+|:─═#\s]*|\s*```\w*\s*")
_LONGEST_RULE = 2_000
_BULLET = re.compile(r" *[-*•] +")
_CARD_NUMBER = rf"(?:{CARD})[ _]?(?:n[or°]\.?|number|[#])?[ ]*\d+"
_HEADING = re.compile(rf"[#*=\- ]{{0,9}}{_CARD_NUMBER}[:*=\- ]{{0,9}}", re.IGNORECASE)
_LABEL = re.compile(
    rf"""[ ]{{0,40}}(?:
        (?P<numbered>[^\d,;\t:|(\[]{{0,20}}\d+["']?)[ ]{{0,9}}
        (?P<mark>:|=>?|->|\)|\.(?=\s)|(?<=[ ])[-–](?=[ ]))
      | (?P<named>[^,;\t:=|]{{1,30}})[:=](?=[\s\[({{])
      | (?P<bare>{_CARD_NUMBER})(?=[ ]+[^\s,;|])
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_OPENING, _CLOSING = "[({", "])}"
_GROUPS = [re.compile(rf"\{a}([^\{a}\{b}]*)\{b}") for a, b in ("[]", "{}", "()")]
_WORDS = re.compile(r"[^\s,;:=()\[\]{}-]+")
_POINT = re.compile(r"\([^()]{1,40}\)")
_POINTS = re.compile(rf"[\[{{]*(?:{_POINT.pattern}[,; \t]*){{2,}}[\]}},;]*$")
_WITH_COMMA = re.compile(r"[^,]*,")
_FULL_STOP = re.compile(r"^(.*(?:\d|\w\w))\.$")
_LAST_AND = re.compile(r"^(.{1,999}?),? (?:and|et|und|y) (?=[^,]*$)")
_LIST_OPENS = re.compile(r"[^\[({]{0,80}[=:(]\s*[\[({]\s*(?=[\[({]|$)")


def bare_lines(text: str) -> tuple[list[str], list[Message]]:
    """Each line of a text, empty if it holds no symbols; and notes on what came off."""
    lines = ["" if _is_rule(line) else line.rstrip(" ") for line in text.split("\n")]
    if _most(lines, _BULLET):
        lines = [line[found.end() :] if (found := _BULLET.match(line)) else line for line in lines]
    unlabeled = _without_labels(lines)
    notes = [] if unlabeled is None else [Message("read-labels")]
    if unlabeled is None and sum(bool(_HEADING.fullmatch(line)) for line in lines) > 1:
        unlabeled = ["" if _HEADING.fullmatch(line) else line for line in lines]
        notes.append(Message("read-headings"))
    return _without_brackets(_without_grammar(unlabeled or lines)), notes


def _is_rule(line: str) -> bool:
    ends = line.strip()[:1] + line.strip()[-1:]
    if not ends or ends[0].isalnum():
        return not ends
    return bool(_RULE.fullmatch(re.sub(r"(.)\1{3,}", r"\1\1\1", line[:_LONGEST_RULE])[:200]))


def _most(lines: list[str], pattern: re.Pattern[str]) -> bool:
    sample = spread([line for line in lines if line])
    return 2 * sum(bool(pattern.match(line)) for line in sample) > len(sample)


def _without_labels(lines: list[str]) -> list[str] | None:
    """Labels such as "Card 1:" or "7)" are on most lines, all of one shape and hardly repeated."""
    if not _most(lines, _LABEL):
        return None
    labels = {
        index: found
        for index, line in enumerate(lines)
        if (found := _LABEL.match(line)) and not _mark_recurs(found)
    }
    kinds = {index: shape(found[0].replace(" ", "")) for index, found in labels.items()}
    usual = max(Counter(kinds.values()).items(), key=lambda kind: kind[1], default=("", 0))[0]
    rests = {i: lines[i][labels[i].end() :].strip() for i in labels if kinds[i] == usual}
    distinct = len({labels[index][0] for index in rests})
    enough = sum(map(bool, lines)) / 3
    if len(rests) <= enough or 1 < distinct <= enough or not any(rests.values()):
        return None
    return [(rests[i] or EMPTY_CARD) if i in rests else line for i, line in enumerate(lines)]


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


def _without_brackets(lines: list[str]) -> list[str]:
    """Cards as a program prints or declares them: `deck = [[1, 2, 3],` and so on."""
    opened = [line[found.end() :] if (found := _LIST_OPENS.match(line)) else line for line in lines]
    sample = list(spread([line.strip() for line in opened if line.strip()]))
    if len(sample) > 1 and _most(sample, _POINTS):
        return ["\t".join(_POINT.findall(line)) or line for line in opened]
    if len(sample) > 1 and 2 * sum(map(bool, map(_listed, sample))) > len(sample):
        return [_listed(line) or _unwrapped(line.strip()) for line in opened]
    if 2 * sum(line[0] in _OPENING + _CLOSING for line in sample) <= len(sample):
        return lines
    if len(sample) == 1:
        groups = max((pattern.findall(sample[0]) for pattern in _GROUPS), key=len)
        return [group or EMPTY_CARD for group in groups] or lines
    return [_unwrapped(line.strip()) for line in opened]


def _listed(line: str) -> str:
    """What is in the brackets of a line such as `deck.add([1, 2, 3]);`, if that is most of it."""
    groups: list[str] = next(filter(None, (pattern.findall(line) for pattern in _GROUPS)), [])
    if len(groups) != 1 or line.lstrip().startswith(("#", "//")):
        return ""
    inside, in_all = len(_WORDS.findall(groups[0])), len(_WORDS.findall(line))
    return groups[0] if inside > 1 and 2 * inside >= in_all else ""


def _unwrapped(line: str) -> str:
    inside = line.lstrip(_OPENING + " ").rstrip(_CLOSING + ",; ")
    if not inside and re.search(r"\[\s*\]", line):
        return EMPTY_CARD
    # What follows the list on its line, such as a comment, stays for `cells.py` to judge.
    return re.sub(r"[\])}]+,?(?= +(?:#|//))", "", inside)
