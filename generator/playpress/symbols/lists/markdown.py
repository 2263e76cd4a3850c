"""What Markdown adds to a typed list: tables among prose, definitions, emphasis and links."""

import html
import itertools
import re
from collections import Counter
from collections.abc import Callable

from playpress.intake.tables import Row

_COMMENT = re.compile(r"(#+|//) +\w")
_QUOTATION = re.compile(r" *> +[^\W\d]")
_TABLE_RULE = re.compile(r"\s*\|?( *:?-{2,}:? *\|)+( *:?-{2,}:? *)?\s*")
_COLON = re.compile(r" {0,3}: +(?=\S)")
_INDENT = re.compile(r"(\t| {2,})\s*([-*+] +)?(?=\S)")
_HEADING = re.compile(r"#{1,6} +(?=\S)")
_BULLET = re.compile(r"\s*([-*+•]|\d+[.)]) ")
_MIN_DEFINITIONS = 4
_MIN_STYLED = 3
_NEARLY_ALL = 0.85
# A letter of a script that has spaces between its words. In others, marks touch their neighbors.
_SPACED = r"[^\W\u0e00-\u0eff\u3000-\ud7ff]"
# Emphasis, code, links and pictures. A star between numbers multiplies.
_INLINE = re.compile(
    r"(?<![\w*)])(\*{1,3})(?=[^\s*\d])([^*]*[^\s*])\1(?![\w*])"
    rf"|(?<!{_SPACED})`([^`\s][^`]*)`(?!{_SPACED})"
    rf"|(?<!{_SPACED})(?<![*)])\*\*(?=[^\W\d])([^*]*[^\s*])\*\*(?!{_SPACED}|\*)"
    r"|(?<!!)\[([^\[\]]+)\]\([^\s()./#]*[./#][^\s()]*\)|!\[[^\[\]]*\]\(([^\s()]+)\)"
)
_STYLE = re.compile(r"<(b|i|u|em|strong|span|font|code|mark)\b[^<>]*>([^<>]+)</\1>")
_BREAK = re.compile(r"<br ?/?>")
# Code keeps its escapes. Brackets, braces and dollar signs after a backslash are LaTeX.
_ESCAPE = re.compile(r"`[^`]+`|(\\[*_#|<>&~+.!`-]|&#?\w{2,8};)")
# A remark in brackets, or the fence of a directive.
_ASIDE = re.compile(r"\s*(\(.*\)\s*$|:::|```)")
_TASK = re.compile(r"^([-*+] )\[[ xX]\] ")


def table_headers(lines: list[str]) -> list[int]:
    """The index of the line above the rule of each table."""
    pairs = enumerate(itertools.pairwise(lines))
    return [at for at, (line, below) in pairs if "|" in line and _TABLE_RULE.fullmatch(below)]


def is_markdown(lines: list[str]) -> bool:
    """Whether it has a table, or a heading that cannot be the comment of a CSV file."""
    return bool(table_headers(lines)) or any(line.startswith(("## ", "### ")) for line in lines)


def without_comments(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines from <!-- to --> become empty. Also gives each comment."""
    kept, comments = list(lines), []
    start = None
    for at, line in enumerate(lines):
        if start is None and line.lstrip().startswith("<!--"):
            start = at
        if start is not None and "-->" in line:
            if line.rstrip().endswith("-->"):
                comments.append(" ".join(lines[start : at + 1]))
                kept[start : at + 1] = [""] * (at + 1 - start)
            start = None
    return kept, comments


def unescaped(line: str, protect: Callable[[str], str]) -> str:
    """With what `protect` gives for the sign of each escape, such as &amp; or an escaped star."""

    def sign(found: re.Match[str]) -> str:
        return protect(html.unescape(found[1].removeprefix("\\"))) if found[1] else found[0]

    return _ESCAPE.sub(sign, line)


def without_prose(lines: list[str], headers: list[int]) -> tuple[list[str], list[str]]:
    """Headings, quotations and the text around tables become empty lines. Also gives those."""
    written = [at for at, line in enumerate(lines) if line.strip()]
    prose = {at for at in written if _COMMENT.match(lines[at])}
    if 2 * len(prose) >= len(written):
        prose = set()
    quotations = {at for at in written if _QUOTATION.match(lines[at])}
    if len(quotations) < _NEARLY_ALL * len(written):
        prose |= quotations
    if headers:
        # The first other line may be the title, if it is above them.
        title = min(headers[0], *(at for at in written if at not in prose))
        if title < headers[0] and _ASIDE.match(lines[title]):
            title = written[0] if _HEADING.match(lines[written[0]]) else headers[0]
            prose.discard(title)
        prose |= {at for at in written if "|" not in lines[at] and at != title}
        prose |= {at + 1 for at in headers}
        prose |= {at for at in headers if lines[at] != lines[headers[0]]}
    kept = ["" if at in prose else line for at, line in enumerate(lines)]
    return kept, [lines[at] for at in sorted(prose) if any(map(str.isalnum, lines[at]))]


def as_definition_list(lines: list[str], *, is_asked_for: bool = False) -> list[str] | None:
    """With a colon before each definition, if they are marked so, indented, or under headings.

    Unless it `is_asked_for`, headings with several lines below them are those of a list's parts.
    """
    written = [line for line in lines if line.strip()]
    if sum(bool(_COLON.match(line)) for line in written) >= max(_MIN_DEFINITIONS, len(written) / 3):
        return lines
    own = [line for line in written if not (_COMMENT.match(line) or _QUOTATION.match(line))]
    if _take_turns([not _INDENT.match(line) for line in own]):
        return [_INDENT.sub(": ", line, 1) if _INDENT.match(line) else line for line in lines]
    levels = Counter(found[0] for line in written if (found := _HEADING.match(line)))
    level = levels.most_common(1)[0][0] if levels else None
    body = [line for line in written if not _HEADING.match(line) or line.startswith(level or "")]
    if not level or not (is_asked_for or _take_turns([line.startswith(level) for line in body])):
        return None
    first = next(at for at, line in enumerate(lines) if line.startswith(level))

    def marked(line: str) -> str:
        if line.startswith(level):
            return line.removeprefix(level)
        return line if _HEADING.match(line) or not line.strip() else f": {_BULLET.sub('', line, 1)}"

    return lines[:first] + list(map(marked, lines[first:]))


def short_sections(lines: list[str]) -> list[tuple[str, str]]:
    """Each heading with the one line below it, if most headings have just one."""
    written = [line.strip() for line in lines if line.strip()]
    starts = [at for at, line in enumerate(written) if _HEADING.match(line)]
    ends = itertools.pairwise([*starts, len(written)])
    short = [(written[at].lstrip("# "), written[at + 1]) for at, end in ends if end == at + 2]
    return short if len(short) >= max(_MIN_DEFINITIONS, len(starts) / 2) else []


def _take_turns(are_terms: list[bool]) -> bool:
    """Whether nearly every term has just one line below it."""
    turns = sum(one and not following for one, following in itertools.pairwise(are_terms))
    return turns >= max(_MIN_DEFINITIONS, _NEARLY_ALL * len(are_terms) / 2)


def definitions(lines: list[str]) -> list[Row]:
    """A line that starts with a colon defines the term above it."""
    rows: list[Row] = []
    for number, line in enumerate(lines, 1):
        if rows and (mark := _COLON.match(line)):
            cells = rows[-1].cells
            cells[1:] = ["; ".join([*cells[1:], line[mark.end() :].strip()])]
        elif line.strip():
            rows.append(Row(number, [line.strip()]))
    return rows


def is_styled(lines: list[str]) -> bool:
    """Whether tags such as <b> set its type. One or two in a plain list are the user's text."""
    return is_markdown(lines) or sum(bool(_STYLE.search(line)) for line in lines) >= _MIN_STYLED


def without_marks(cell: str, *, styled: bool) -> str:
    """The words of a cell, or the file name of its picture."""
    if not any(sign in cell for sign in "*`[<"):
        return cell
    plain = _INLINE.sub(lambda found: next(filter(None, found.groups()[1:])), cell)
    if styled:
        plain = _STYLE.sub(r"\2", plain)
    # On its own, <br> is a word of a list about HTML.
    return _BREAK.sub(" ", _TASK.sub(r"\1", plain)).strip() or cell
