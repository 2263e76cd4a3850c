"""Cards that run over several lines, put back on one."""

import re
from collections.abc import Iterator
from itertools import pairwise

from playpress.games.dobble.readers.lines import BARE
from playpress.games.dobble.readers.table import spread
from playpress.intake.tables import SEPARATORS, find_separator

_OPEN_ENDS = (*SEPARATORS[1:], "\\")
_LABEL = re.compile(r"[^\d,;]{0,20}\d+ ?[:.)=](?!\d)")
_MAX_LINES_A_CARD = 4


def unwrapped(text: str) -> Iterator[tuple[str, frozenset[int]]]:
    """Each way that lines may go on from the one before: the text, and the lines left empty."""
    lines = text.split("\n")
    starts = {at: line.lstrip()[:2] for at, line in enumerate(lines)}
    used = [at for at, start in starts.items() if start not in ("", "# ", "//")]
    after = [
        at
        for before, at in pairwise(used)
        if at == before + 1 and not (BARE.fullmatch(lines[at]) or _LABEL.match(lines[at]))
    ]
    depths = {at: len(lines[at]) - len(lines[at].lstrip()) for at in used}
    ways = [
        *([at for at in after if depths[at] > depth] for depth in sorted(set(depths.values()))[:4]),
        [at for at in after if _is_open(lines[at - 1])],
    ]
    if labelled := [at for at in used if _LABEL.match(lines[at])]:
        ways.append([at for at in after if at > labelled[0]])
    # With no sign at all, every card may take as many lines, under a title or not.
    for count in range(2, _MAX_LINES_A_CARD + 1):
        rest = used[len(used) % count :]
        if len(rest) >= 7 * count:
            ways.append([at for step, at in enumerate(rest) if step % count])
    separator = find_separator(spread(lines)) or ""
    for way in dict.fromkeys(map(frozenset, ways)):
        if way and len(used) - len(way) > 2:
            yield _joined(lines, way, separator), frozenset(at + 1 for at in way)


def _is_open(line: str) -> bool:
    return line.rstrip().endswith(_OPEN_ENDS) and not BARE.fullmatch(line)


def _joined(lines: list[str], going_on: frozenset[int], separator: str) -> str:
    # Where lines break after a separator, one that breaks elsewhere does so inside a name.
    kept = any(lines[at - 1].rstrip().endswith(_OPEN_ENDS[:-1]) for at in going_on)
    joint = separator if separator and not kept else " "
    parts: dict[int, list[str]] = {}
    start = 0
    for at, line in enumerate(lines):
        if at in going_on:
            parts[start][-1] = parts[start][-1].rstrip(" \\")
            parts[start].append(line.strip())
        elif line.strip():
            start = at
            parts[start] = [line]
    return "\n".join(joint.join(parts.get(at, ())) for at in range(len(lines)))
