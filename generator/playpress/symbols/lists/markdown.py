"""What Markdown adds to a typed list: tables among prose, definitions, emphasis and links."""

import html
import itertools
import re
from collections import Counter
from collections.abc import Callable

from playpress.intake.tables import Row
from playpress.symbols.lists.markdown_tables import table_headers

_COMMENT = re.compile(r"(#+|//) +(\w|[^\0-\u1fff]|[*`\[_\"]+\w)")
_QUOTATION = re.compile(r" *> +[^\W\d]")
# What Logseq notes about the bullet above.
_PROPERTY = re.compile(r"\s+(heading|collapsed|id|card-[\w-]+):: ")
_BOLD_LINE = re.compile(r"(\*\*|__)(?=[\w<\[¿])((?:(?!\1).)+)\1:?[\s\\]*")
_FRAMED = re.compile(r"#+[^\W\d].*|([-=*~#])\1++ *\w(?:(?!\1\1).)*\1{2,}|\[[^\[\]]+\]")
_LONE_TAG = re.compile(r"\s*</?(details|div|p|br|hr|center)\b[^<>]*>\s*$")
_UNDERLINE = re.compile(r"\s*(-{3,}|={3,})\s*")
_COLON = re.compile(r" {0,3}: +(?=\S)")
_INDENT = re.compile(r"(\t| {2,})\s*([-*+] +)?(?=\S)")
_HEADING = re.compile(r"#{1,6} +(?=\S)")
_SUBHEADING = re.compile(r"#{2,4} ")
_BULLET = re.compile(r"^\s*([-*+•]|\d+[.)]) ")
_MIN_DEFINITIONS = 4
_STOPS = tuple(".:;,!?")
_MIN_STYLED = 3
_FIRST_LINES = 3
_MOST = 0.6
_NEARLY_ALL = 0.85
# In words.
_SENTENCE = 6
# A letter of a script that has spaces between its words. In others, marks touch their neighbors.
_SPACED = r"[^\W\u0e00-\u0eff\u3000-\ud7ff]"
# Emphasis, code, links and pictures. A star between numbers multiplies.
_INLINE = re.compile(
    r"(?<![\w*)])(\*{1,3})(?=[^\s*\d])([^*]*[^\s*])\1(?![\w*])"
    rf"|(?<!{_SPACED})`([^`\s][^`]*)`(?!{_SPACED})"
    rf"|(?<!{_SPACED})(?<![*)])\*\*(?=[^\W\d])([^*]*[^\s*])\*\*(?!{_SPACED}|\*)"
    r"|(?<!!)\[([^\[\]]+)\]\([^\s()./#]*[./#][^\s()]*\)|!\[[^\[\]]*\]\(([^\s()]+)\)"
)
# These may be blanks or parts of a name, so they count only in text that has other marks.
_SOFT_MARKS = re.compile(
    r"(?<![\w\\])(__?|~~|==)(?=[^\s_=~*])(.{0,300}?[^\s_])\1(?!\w)|\[\[(?:[^\[\]|]*\|)?([^\[\]]+)\]\]"
)
_STRAY_STARS = re.compile(r"(?<![\w)])\*{2,3}|(?<=[^\s\d*])\*{2,3}(?![\d*(])")
_CODE = re.compile(r"`([^`]+)`")
_STAND_IN = "\ufdd2"
_BOLD = re.compile(r"\*\*\w[^*]*\*\*")
_BOLD_TERM = re.compile(r"\s*([-*+] +|\d+[.)] +|)\*\*(?=\.?\w)([^*]+)\*\*(.*)")
# Not a name in Python, such as __init__.
_OTHER_BOLD = re.compile(r"^(\s*(?:[-*+] +)?)(___|\*{3}|__(?![a-z]+__))([^\W_][^_*]{0,80}+)\2")
_SIGNS = " \t:：=–—"
_TAG = re.compile(
    r"</?(?:([biua]|em|strong|span|font|code|mark|kbd|small)"
    r"|p|div|[ou]l|li|details|summary)(?: [^<>]*)?>"
)
_STYLE = re.compile(r"<(b|i|u|em|strong|span|font|code|mark)\b[^<>]*>([^<>]+)</\1>")
_BREAK = re.compile(r"<br ?/?>")
# Code keeps its escapes. Brackets, braces and dollar signs after a backslash are LaTeX.
_ESCAPE = re.compile(r"`[^`]+`|(\\[*_#|<>&~+.!`-]|&#?\w{2,8};)")
# A remark in brackets, a link, or the fence of a directive.
_ASIDE = re.compile(r"\s*((\[.*\])?\(.*\)\s*$|:::|```)")
# Obsidian puts a link's text or a picture's width after a bar.
_WIKI_LINK = re.compile(r"\[\[[^\[\]]*\]\]")
_FOOTNOTE = re.compile(r"\[\^\d+\]")
_APPARATUS = re.compile(r"\[\^\w+\]:.*|\s*(?:[-*+]|\d+\.) +\[[^\[\]]+\]\(#[^()]*\)\s*")
_TASK = re.compile(r"^([-*+] )\[[ xX]\] ")


def only_bullets(lines: list[str]) -> list[str]:
    """All other lines become empty, but for headings."""
    return [line if _BULLET.match(line) or _HEADING.match(line) else "" for line in lines]


def is_markdown(lines: list[str]) -> bool:
    """Whether it has a table, or a heading that cannot be the comment of a CSV file."""
    return bool(table_headers(lines)) or any(map(_SUBHEADING.match, lines))


def without_comments(lines: list[str]) -> tuple[list[str], list[str]]:
    """Comments, footnotes and the table of contents become empty lines. Also gives those."""
    comments = list(filter(_APPARATUS.fullmatch, lines))
    kept = ["" if _APPARATUS.fullmatch(line) else _FOOTNOTE.sub("", line) for line in lines]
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
    prose |= {at for at in written if _PROPERTY.match(lines[at])}
    if is_markdown(lines):
        prose |= {at for at in written if _LONE_TAG.fullmatch(lines[at])}
    if headers:
        # The first other line may be the title, if it is above them.
        title = min(headers[0], *(at for at in written if at not in prose))
        if title < headers[0] and _ASIDE.match(lines[title]):
            title = written[0] if _HEADING.match(lines[written[0]]) else headers[0]
            prose.discard(title)
        barred = {at for at in written if "|" in _WIKI_LINK.sub("", lines[at])}
        # A lone line with a bar is a row of links or a byline, unless it begins as a table's does.
        lone = {at for at in barred if not barred & {at - 1, at + 1}}
        is_framed = lines[headers[0]].lstrip().startswith("|")
        barred -= {at for at in lone if at < headers[0] or (is_framed and lines[at][0] != "|")}
        prose |= {at for at in written if at not in barred and (at != title or "|" in lines[at])}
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
    sections = _sections(lines)
    single = sum(_is_one_definition([lines[at] for at in body]) for body in sections.values())
    if not sections or not (is_asked_for or single >= max(_MIN_DEFINITIONS, _MOST * len(sections))):
        return None
    marked = list(lines)
    for at, body in sections.items():
        marked[at] = _term(lines[at])
        for below in body:
            is_fence = lines[below].lstrip().startswith("```")
            marked[below] = "" if is_fence else f": {_BULLET.sub('', lines[below], 1).strip()}"
    return marked


def _is_one_definition(body: list[str]) -> bool:
    """One line, or a few that begin with a whole sentence."""
    if len(body) <= 1:
        return bool(body)
    is_prose = _is_sentence(body[0]) and body[0].rstrip().endswith(".")
    return is_prose and not _BULLET.match(body[0]) and len(body) <= _FIRST_LINES


def _sections(lines: list[str]) -> dict[int, list[int]]:
    """The indexes of the lines below each term: mostly, a heading of the commonest kind."""
    found = {
        at: _HEADING.match(line) or _BOLD_LINE.fullmatch(line) for at, line in enumerate(lines)
    }
    kinds = {at: mark[0] if mark.re is _HEADING else "" for at, mark in found.items() if mark}
    usual = Counter(kinds.values()).most_common(1)[0][0] if kinds else None
    others = _terms_at_other_levels(lines, kinds, usual) if usual else set()
    sections: dict[int, list[int]] = {}
    body: list[int] = []
    for at, line in enumerate(lines):
        if at in others or (at in kinds and kinds[at] == usual):
            body = sections[at] = []
        elif usual and kinds.get(at) and len(kinds[at]) < len(usual):
            # What introduces the next part defines no term of the last.
            body = []
        elif line.strip() and not any(
            mark.match(line) for mark in (_HEADING, _LONE_TAG, _UNDERLINE)
        ):
            body.append(at)
    parents = {at for at, below in itertools.pairwise(kinds) if len(kinds[below]) > len(kinds[at])}
    return {at: body for at, body in sections.items() if body or at not in parents}


def _terms_at_other_levels(lines: list[str], kinds: dict[int, str], usual: str) -> set[int]:
    """Headings above a sentence. Not a part's title, nor one that recurs, as "Example" does."""
    levels = {at: len(kind) for at, kind in kinds.items() if kind}
    uses = Counter(_term(lines[at]).lower().removesuffix("s") for at in levels)
    terms = set()
    for at, end in itertools.pairwise([*levels, len(lines)]):
        text = next(filter(str.strip, lines[at + 1 : end]), "")
        is_title = levels[at] < len(usual) and levels.get(end, 0) > levels[at]
        recurs = uses[_term(lines[at]).lower().removesuffix("s")] > 1
        if _is_sentence(text) and not is_title and not recurs:
            terms.add(at)
    return terms


def _term(heading: str) -> str:
    bold = _BOLD_LINE.fullmatch(heading)
    return (bold[2] if bold else heading.lstrip("# ")).strip().removesuffix(":")


def term_and_definition(lines: list[str]) -> tuple[str, str] | None:
    """The first heading and the line below it, if most headings may be terms with definitions."""
    sections = _sections(lines)
    defined = [
        (
            without_marks(_term(lines[at]), styled=True),
            without_marks(_BULLET.sub("", lines[body[0]], 1), styled=True),
        )
        for at, body in sections.items()
        if len(body) == 1 or any(_is_sentence(lines[below]) for below in body[:_FIRST_LINES])
    ]
    return defined[0] if len(defined) >= max(_MIN_DEFINITIONS, len(sections) / 2) else None


def _is_sentence(line: str) -> bool:
    """Not a term with its own definition."""
    has_term = re.match(r".{1,40}?(\t|[;,]\S|:\W* | [-–—=|] )", _BULLET.sub("", line, 1))
    return len(line.split()) >= _SENTENCE and not has_term


def headings(lines: list[str]) -> tuple[Row, ...]:
    """Those that are marked with #."""
    numbered = enumerate(lines, 1)
    return tuple(
        Row(number, [without_marks(_term(line), styled=True)])
        for number, line in numbered
        if _HEADING.match(line)
    )


def emphasized(lines: list[str]) -> frozenset[int]:
    """The numbers of the lines that are bold, underlined, or framed as "== Fruit ==" is."""
    pairs = enumerate(itertools.pairwise([*map(str.strip, lines), ""]), 1)
    return frozenset(
        number
        for number, (line, below) in pairs
        if _BOLD_LINE.fullmatch(line)
        or _FRAMED.fullmatch(line)
        or (_UNDERLINE.fullmatch(below) and (number == 1 or not lines[number - 2].strip()))
    )


def _take_turns(are_terms: list[bool]) -> bool:
    """Whether nearly every term has just one line below it."""
    turns = sum(one and not following for one, following in itertools.pairwise(are_terms))
    return turns >= max(_MIN_DEFINITIONS, _NEARLY_ALL * len(are_terms) / 2)


def definitions(lines: list[str]) -> list[Row]:
    """A line that starts with a colon defines the term above it."""
    rows: list[Row] = []
    for number, line in enumerate(lines, 1):
        mark = _COLON.match(line)
        if not (rows and mark):
            if line.strip():
                rows.append(Row(number, [line.strip()]))
            continue
        cells, text = rows[-1].cells, line[mark.end() :].strip()
        if len(cells) == 1:
            cells.append(text)
        else:
            cells[1] += f"{' ' if cells[1].endswith(_STOPS) else '; '}{text}"
    return rows


def with_plain_bold(lines: list[str]) -> list[str]:
    """Terms between underscores or three stars get two stars, if several are marked so."""
    plain = [_OTHER_BOLD.sub(r"\1**\3**", line, count=1) for line in lines]
    return plain if sum(map(str.__ne__, plain, lines)) >= _MIN_STYLED else lines


def is_styled(lines: list[str]) -> bool:
    """Whether marks or tags set its type. One or two in a plain list are the user's text."""
    marked = sum(bool(_STYLE.search(line) or _BOLD.search(line)) for line in lines)
    return is_markdown(lines) or marked >= _MIN_STYLED


def after_bold(line: str) -> list[str]:
    """A bold term and the rest of its line, without the sign between them."""
    found = _BOLD_TERM.fullmatch(line)
    if not found:
        return [line]
    bullet, term, rest = found.groups()
    rest = rest.lstrip(_SIGNS).removeprefix("- ").strip()
    return [bullet + term.rstrip(_SIGNS).removesuffix(" -"), rest] if rest else [line]


def without_marks(cell: str, *, styled: bool) -> str:
    """The words of a cell, or the file name of its picture."""
    if not any(sign in cell for sign in "*`[<_~="):
        return cell
    plain = _without_styles(cell) if styled else _without_inline_marks(cell)
    # On its own, <br> is a word of a list about HTML.
    return _BREAK.sub(" ", _TASK.sub(r"\1", plain)).strip() or cell


def _without_inline_marks(text: str) -> str:
    return _INLINE.sub(lambda found: next(filter(None, found.groups()[1:])), text)


def _without_styles(cell: str) -> str:
    """Marks may stand inside each other, or lack their partner. Code prints as it is."""
    codes = iter(_CODE.findall(cell))
    text = _CODE.sub(_STAND_IN, cell)
    text = _TAG.sub(lambda tag: "" if tag[1] else " ", text) if "</" in text else text
    text = _without_inline_marks(_STRAY_STARS.sub("", _without_inline_marks(text)))
    text = _SOFT_MARKS.sub(lambda found: found[2] or found[3], text)
    return re.sub(_STAND_IN, lambda _: next(codes, ""), text)
