"""Decides which texts are formulas, and writes them in LaTeX."""

import itertools
import re
from collections.abc import Collection, Iterable

from playpress.drawing.scripts import is_right_to_left
from playpress.symbols.maths.commands import as_text
from playpress.symbols.maths.notation import FUNCTIONS, Term, parse

# Between dollar signs as Pandoc has it, so that prices stay text; or as MathJax and Anki write it.
# The bound keeps a text full of unclosed marks quick.
_MARKED = re.compile(
    r"""\$\$(.{1,999}?)\$\$ | \\\((.{1,999}?)\\\) | \\\[(.{1,999}?)\\\]
    | \[\$\$?\](.{1,999}?)\[/\$\$?\]
    | ^\$((?:\\.|[^$\\])+)\$$ | (?<![\d\\$])\$(?!\s)((?:\\.|[^$\\])+)(?<!\s)\$(?![\d$])""",
    re.VERBOSE,
)
# "$5 or 5$", "$5-US$"
_PRICES = re.compile(r" ?[\d.,]+ ?[^\\^_{=]*(\b[a-z]{2,} |\b[A-Z]{2}$)[^\\^_{=]*|[ $]*")
_DATE = re.compile(r"(?<![\d.,])(0\d/|/0\d|(19|20)\d\d/\d\d|\d/(19|20)\d\d)(?![\d.,]*[a-z])|/0\d")
_SIGNS = {
    "×": r"\times ",
    "·": r"\cdot ",
    "÷": r"\div ",
    "−": "-",
    "±": r"\pm ",
    "%": r"\%",
    "≤": r"\le ",
    "≥": r"\ge ",
    "≠": r"\ne ",
    "≈": r"\approx ",
    "°": r"^{\circ}",
    "′": "'",
    "π": r"\pi ",
    "∞": r"\infty ",
    "□": r"\square ",
    "☐": r"\square ",
}
_CLOSING = {"(": ")", "[": "]", "{": r"\}", "|": "|"}
_PUNCTUATION = ".,;:?!。？"
_RAISED = str.maketrans("0123456789n", "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ")
# The innermost braces, with what they belong to. Those of a fraction wait for both its parts.
_GROUP = re.compile(
    r"""\\[dt]?frac\{(?P<top>[^{}]*)\}\{(?P<bottom>[^{}]*)\}
    | (?: \\sqrt\[(?P<degree>\w*)\] | (?P<sign>[√^_]) | (?<!frac)(?<![}\\]) )
      \{(?P<inside>[^{}]*)\}""",
    re.VERBOSE,
)


def marked_latex(text: str) -> str | None:
    """The LaTeX of a text that has some between dollar signs. Words around it are kept."""
    if "$" not in text and "\\" not in text:
        return None
    pieces, start = [], 0
    for found in _MARKED.finditer(text):
        latex = found[found.lastindex or 0]
        if not (found[0].startswith("$") and _PRICES.fullmatch(latex)):
            pieces += [_as_text(text[start : found.start()]), latex.strip()]
            start = found.end()
    return _joined([*pieces, _as_text(text[start:])]) if pieces else None


def as_typed(latex: str) -> str:
    """The text that gives this formula."""
    return f"${latex}$" if marked_latex(f"${latex}$") == latex else rf"\({latex}\)"


def in_plain_text(text: str) -> str:
    """A name for where no formula can be set, such as a sentence: 3/4 for $\\frac{3}{4}$."""
    if not (latex := marked_latex(text)):
        return text
    from latex2mathml.symbols_parser import convert_symbol

    def grouped(part: str) -> str:
        return part if re.fullmatch(r"\\?[\w.,]*", part) else f"({part})"

    def flat(found: re.Match[str]) -> str:
        if found["top"] is not None:
            return f" {grouped(found['top'])}/{grouped(found['bottom'])}"
        if found["degree"] is not None:
            return f"{found['degree'].translate(_RAISED)}√{grouped(found['inside'])}"
        return f"{found['sign']}{grouped(found['inside'])}" if found["sign"] else found["inside"]

    def spelled(found: re.Match[str]) -> str:
        if found[1] in FUNCTIONS:
            return f" {found[1]} "
        if not found[1].isalpha():
            return " " if found[1] in ",;:! \\" else found[1]
        return chr(int(code, 16)) if (code := convert_symbol(found[0])) else ""

    latex = re.sub(r"\\(left|right)(?![a-z])|\\text[a-z]*", "", latex).replace(r"\sqrt{", "√{")
    latex = re.sub(r"frac *(\d) *(\d)", r"frac{\1}{\2}", latex)
    while (flatter := _GROUP.sub(flat, latex)) != latex:
        latex = flatter
    plain = re.sub(r"\\([a-zA-Z]+|.)", spelled, latex).replace("^∘", "°")
    return " ".join(re.sub(r"\^(\d+)", lambda m: m[1].translate(_RAISED), plain).split())


def variables_in(texts: Iterable[str]) -> frozenset[str]:
    """The letters that a list's unmistakable formulas use as variables."""
    found: set[str] = set()
    for text in texts:
        latex = marked_latex(text)
        term = parse(latex, latex=True) if latex else parse(text)
        if term and (latex or _is_formula(term)):
            found |= term.texts("variable", "letter")
    return frozenset(found)


def latex_of(text: str, variables: Collection[str] = (), *, stacked: bool = False) -> str | None:
    """The text as a formula, or None if it prints as it is.

    Alone, "3x" or "a/b" could be anything. They are formulas if their letters are `variables`.
    """
    if latex := marked_latex(text):
        return latex
    stacked = stacked and not _DATE.search(text)
    if term := parse(text):
        # In other digits, a sum may run from right to left.
        if not all(number.isascii() for number in term.texts("number")):
            return None
        letters = term.texts("variable", "letter")
        is_algebra = bool(letters) and all(letter in variables for letter in letters)
        stacks = stacked and not term.texts("letter") and _has_fraction(term, of_numbers=True)
        return _written(term, stacked) if _is_formula(term) or is_algebra or stacks else None
    if re.search(r"[\^√∛∜]", text) or (stacked and "/" in text):
        return _statements(text, stacked) or _among_words(text, stacked)
    return None


def _is_formula(term: Term) -> bool:
    terms = list(term.walk())
    if any(t.kind == "root" or (t.kind, t.text) == ("power", "^") for t in terms):
        return True
    if any(t.kind == "power" and t.parts[0].kind not in ("unit", "letter") for t in terms):
        return not (len(terms) == 3 and term.parts[0].text == "m")  # m² is a unit
    if term.texts("letter") or not term.texts("number"):
        return False
    calculates = term.texts("operation", "relation", "function") - {"-", "/"}
    bracketed = any(t.kind == "brackets" and t.parts[0].kind == "operation" for t in terms)
    is_algebra = any(map(str.islower, term.texts("variable")))
    return bool(calculates and is_algebra) or (bracketed and len(term.parts) > 1)


def _has_fraction(term: Term, *, of_numbers: bool = False) -> bool:
    return any(
        t.kind == "fraction" and not t.texts("unit") and (t.texts("number") or not of_numbers)
        for t in term.walk()
    )


def _statements(text: str, stacked: bool) -> str | None:
    """As in "x^2 = 81, x > 0" or "2^3; 2^4"."""
    pieces = re.split(r"([,;])(?:\s+|(?=[a-z]))", text)
    parts, marks = pieces[::2], pieces[1::2]
    terms = [term for part in parts if (term := parse(part))]
    if not marks or len(terms) < len(parts) or not any(map(_is_formula, terms)):
        return None
    if any(term.texts("letter") and not _is_formula(term) for term in terms):
        return None
    ends = [*(as_text(f"{mark} ") for mark in marks), ""]
    return "".join(_written(term, stacked) + end for term, end in zip(terms, ends, strict=True))


def _among_words(text: str, stacked: bool) -> str | None:
    """As in "What is 5^2?" or "3/4 of 12"."""

    def is_word(chunk: str) -> bool:
        if "^" in chunk and parse(chunk.rstrip(_PUNCTUATION)):
            return False
        return bool(re.search(r"[^\W\d]{4}|^[^\W\d]{2,}\W?$|^[aAI]$|[^\W\d][,;:?]$", chunk))

    pieces, words = [], ""
    for wordy, chunks in itertools.groupby(
        re.findall(r"\S+\s*", text), lambda c: is_word(c.strip())
    ):
        stretch = "".join(chunks)
        bare = stretch.rstrip(" " + _PUNCTUATION)
        latex = None
        if not wordy:
            latex = latex_of(bare, stacked=stacked) if parse(bare) else _statements(bare, stacked)
        if latex:
            pieces += [_as_text(words), latex]
        words = stretch[len(bare) :] if latex else words + stretch
    return _joined([*pieces, _as_text(words)]) if pieces else None


def _as_text(words: str) -> str:
    return as_text(words.replace(r"\$", "$"))


def _joined(pieces: list[str]) -> str:
    words = "".join(pieces[::2]).replace(r"\text", "")
    return "".join(reversed(pieces) if is_right_to_left(words) else pieces)


def _written(term: Term, stacked: bool) -> str:
    return re.sub(r" (?![a-zA-Z])", "", _latex(term, stacked))


def _ungrouped(term: Term, stacked: bool) -> str:
    """Where the layout groups a part, it needs no brackets."""
    is_grouped = term.kind == "brackets" and term.text in "({"
    return _latex(term.parts[0] if is_grouped else term, stacked)


def _latex(term: Term, stacked: bool) -> str:
    def bare(part: Term) -> str:
        return _ungrouped(part, stacked)

    def parts(joint: str) -> str:
        return joint.join(_latex(part, stacked) for part in term.parts)

    sign = _SIGNS.get(term.text, term.text)
    first = term.parts[0] if term.parts else term
    match term.kind:
        case "number":
            return re.sub(r"\s", r"\\,", term.text.replace(",", "{,}"))
        case "unit":
            return rf"\text{{{term.text}}}"
        case "blank" if term.text.startswith(("_", "?")):
            return _as_text(term.text)
        case "signed":
            return sign + parts("")
        case "postfix":
            return parts("") + sign
        case "power":
            # An exponent is small already, so its fractions keep their slash.
            exponent = _ungrouped(term.parts[1], stacked=False)
            base = _latex(first, stacked)
            base = f"{{{base}}}" if first.text == "°" else base
            return f"{base}^{{{exponent}}}"
        case "root":
            degree = bare(term.parts[1])
            index = "" if degree == "2" else f"[{degree}]"
            return rf"\sqrt{index}{{{bare(first)}}}"
        case "function":
            power = "".join(f"^{{{bare(part)}}}" for part in term.parts[1:])
            return rf"\{term.text}{power} {_latex(first, stacked)}"
        case "brackets":
            left, right = (r"\left", r"\right") if stacked and _has_fraction(term) else ("", "")
            opening = r"\{" if sign == "{" else sign
            return f"{left}{opening}{parts('')}{right}{_CLOSING[sign]}"
        case "fraction" if term.text != "/" or (stacked and not term.texts("unit")):
            return rf"\frac{{{bare(first)}}}{{{bare(term.parts[1])}}}"
        case "mixed":
            return parts("" if stacked or term.parts[1].text != "/" else r"\;")
        case "product":
            return parts(r"\," if term.text or term.parts[1].texts("unit") else "")
    return parts(sign) if term.parts else sign
