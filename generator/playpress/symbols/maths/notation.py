"""Parses school maths, typed plainly or in LaTeX, into a tree."""

import functools
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

RELATIONS = ("=", "<", ">", "≤", "≥", "≈", "≠")
FUNCTIONS = ("sin", "cos", "tan", "log", "ln", "lg", "exp")
_MAX_LENGTH = 200
_MAX_DEPTH = 8
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ", "₀₁₂₃₄₅₆₇₈₉"
UNITS = frozenset("mm cm dm km kg mg ml cl dl mL min ms ft lb oz mol Hz kW kJ".split())  # noqa: SIM905
# These are units only after a number and a space.
_SHORT_UNITS = frozenset("mglLshNJWV")
_SUFFIXES = ("st", "nd", "rd", "th", "er", "re", "am", "pm")
_CLOSING = {"(": ")", "[": "]", "{": "}", "|": "|"}
_SPELLINGS = {"–": "−", "⋅": "·", "*": "×", "✕": "×", "⁄": "/", "∕": "/", "＋": "+", "＝": "="}
_SPELLINGS |= {"<=": "≤", ">=": "≥", "٪": "%", "sqrt": "√", "'": "′"}
_TOKEN = re.compile(
    rf"""(?P<number>\d{{1,3}}(?:[ \u00a0\u202f]\d{{3}})+(?![\d/.,])|\d*[.,٫]\d+(?:[.,]\d+)*|\d+)
    |(?P<vulgar>[¼-¾⅐-⅞])
    |(?P<root>(?<![\w)])[{_RAISED}]+√|[√∛∜]|sqrt(?=\()|\\sqrt)
    |(?P<raised>[{_RAISED}]+)
    |(?P<lowered>[{_LOWERED}]+|(?<=[a-zA-Z])_(?:\d+|[nik]\b|\{{\w+\}}))
    |(?P<blank>[?□☐]|_+)
    |(?P<letters>[a-zA-Z]+|[α-ω∞])
    |(?P<sign>\\frac|<=|>=|\S)""",
    re.VERBOSE,
)
_LATEX_SIGNS = {
    "cdot": "·",
    "times": "×",
    "div": "÷",
    "pm": "±",
    "pi": "π",
    "infty": "∞",
    "square": "?",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "ne": "≠",
    "neq": "≠",
    "approx": "≈",
    "alpha": "α",
    "beta": "β",
    "theta": "θ",
    "%": "%",
    "degree": "°",
    "frac": r"\frac",
    "dfrac": r"\frac",
    "tfrac": r"\frac",
    "sqrt": r"\sqrt",
    **dict.fromkeys(("left", "right", "displaystyle", ",", ";", "!", " "), ""),
    **{name: f" {name} " for name in FUNCTIONS},
}


class Term(NamedTuple):
    """A number, variable, unit or blank with its `text`, or what `kind` makes of its `parts`."""

    kind: str
    text: str = ""
    parts: tuple["Term", ...] = ()

    def walk(self) -> Iterator["Term"]:
        """Itself and all that is in it."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def texts(self, *kinds: str) -> set[str]:
        """The texts of all its terms of these kinds."""
        return {term.text for term in self.walk() if term.kind in kinds}


class _Token(NamedTuple):
    kind: str
    text: str
    # Whether a space comes before it.
    spaced: bool


class _NotMathsError(Exception):
    pass


_END = _Token("end", "", True)


@functools.lru_cache(maxsize=1024)
def parse(text: str, latex: bool = False) -> Term | None:
    """The text's tree, or None unless all of it is well-formed school maths."""
    if len(text) > _MAX_LENGTH:
        return None
    try:
        return _Parser(_tokens(_plain(text) if latex else text, latex), latex).whole()
    except _NotMathsError:
        return None


def _plain(latex: str) -> str:
    latex = re.sub(r"\^\s*(\\circ|\{\\circ\})", "°", latex.replace("{,}", ","))
    latex = re.sub(r"frac *(\d) *(\d)", r"frac{\1}{\2}", latex)
    # Any other command leaves a backslash, which nothing parses.
    return re.sub(
        r"\\([a-zA-Z]+|.)| ", lambda m: _LATEX_SIGNS.get(m[1], "\\") if m[1] else "", latex
    )


def _tokens(text: str, latex: bool) -> list[_Token]:
    tokens: list[_Token] = []
    for found in _TOKEN.finditer(text):
        kind, word = str(found.lastgroup), _SPELLINGS.get(found[0], found[0])
        spaced, rest = text[: found.start()][-1:].isspace(), text[found.end() :]
        last = tokens[-1] if tokens else _END
        if kind != "letters":
            tokens.append(_Token("root" if word == "√" else kind, word, spaced and not latex))
        elif word in FUNCTIONS:
            tokens.append(_Token("function", word, spaced and not latex))
        elif latex:
            tokens += [_Token("variable", letter, False) for letter in word]
        elif word in ("x", "X") and _is_times(last, spaced, rest):
            tokens.append(_Token("sign", "×", spaced))
        elif word in UNITS or (word in _SHORT_UNITS and _takes_unit(tokens, spaced)):
            tokens.append(_Token("unit", word, spaced))
        else:
            kind = _kind_of_letters(word, last, spaced, rest)
            tokens += [_Token(kind, letter, spaced and not at) for at, letter in enumerate(word)]
    return tokens


def _kind_of_letters(word: str, last: _Token, spaced: bool, rest: str) -> str:
    """Each is a "variable", or a "letter" if together they may just as well be a word."""
    has_factor = last.kind == "number" and not spaced
    if len(word) > 3 or rest[:1].isdecimal() or (has_factor and word in _SUFFIXES):
        raise _NotMathsError
    if len(word) == 1 or has_factor:
        return "variable"
    follows_operand = spaced and last is not _END and (last.kind != "sign" or last.text == ")")
    if follows_operand or re.match(r"\s+[\w(√∛]", rest):
        raise _NotMathsError
    return "letter"


def _is_times(last: _Token, spaced: bool, rest: str) -> bool:
    after_operand = last.kind in ("number", "raised", "vulgar", "blank", "unit") or last.text == ")"
    return after_operand and bool(re.match(r" ?\d| [(√?_]" if spaced else r"\d", rest))


def _takes_unit(tokens: list[_Token], spaced: bool) -> bool:
    kinds = [token.text if token.kind == "sign" else token.kind for token in tokens[-2:]]
    return (spaced and kinds[-1:] in (["number"], ["raised"])) or kinds == ["unit", "/"]


class _Parser:
    """One method for each level of precedence, loosest first."""

    def __init__(self, tokens: list[_Token], latex: bool) -> None:
        self._rest, self._latex = [_END, *reversed(tokens)], latex
        self._open: list[str] = []

    @property
    def _next(self) -> _Token:
        return self._rest[-1]

    def _take(self, *signs: str) -> str:
        return (
            self._rest.pop().text if self._next.kind == "sign" and self._next.text in signs else ""
        )

    def whole(self) -> Term:
        nothing = Term("blank")
        term = nothing if self._next.text in RELATIONS else self._sum()
        while sign := self._take(*RELATIONS):
            term = Term("relation", sign, (term, nothing if self._next is _END else self._sum()))
        if self._next is not _END:
            raise _NotMathsError
        return term

    def _sum(self) -> Term:
        term = self._quotient()
        while True:
            # Without spaces, a hyphen may be just that: B-52.
            tight = not self._next.spaced and not self._latex
            if not (sign := self._take("+", "-", "−", "±")):
                return term
            sign = "−" if sign == "-" and not tight else sign
            term = Term("operation", sign, (term, self._quotient()))

    def _quotient(self) -> Term:
        term = self._signed()
        while sign := self._take("×", "·", "÷", ":", "/"):
            if sign == "/" and term.kind in ("fraction", "ambiguous") and not self._next.spaced:
                raise _NotMathsError  # a date
            term = Term("operation", sign, (term, self._signed()))
        return term

    def _signed(self) -> Term:
        if sign := self._take("+", "-", "−", "±"):
            return Term("signed", sign.replace("-", "−"), (self._spaced_product(),))
        return self._spaced_product()

    def _spaced_product(self) -> Term:
        term = self._fraction()
        while self._starts_factor() or (self._next.kind == "number" and _is_whole(term)):
            number, factor = self._next.kind == "number", self._fraction()
            if _is_mixed(term, factor):
                term = Term("mixed", "", (term, factor))
            elif number:
                raise _NotMathsError
            else:
                term = Term("product", " ", (term, factor))
        return term

    def _fraction(self) -> Term:
        """A slash without spaces binds before other division: 1/2 ÷ 1/4 is 2."""
        top = self._product()
        if self._next.spaced or self._rest[-2].spaced or not self._take("/"):
            return top
        bottom = self._product()
        # 1/2x is half of x to some, and 1 over 2x to others.
        unclear = top.kind == "number" and bottom.kind == "product"
        return Term("ambiguous" if unclear else "fraction", "/", (top, bottom))

    def _product(self) -> Term:
        term = self._power()
        while not self._next.spaced and self._starts_factor():
            factor = self._power()
            term = Term("mixed" if _is_mixed(term, factor) else "product", "", (term, factor))
        return term

    def _starts_factor(self) -> bool:
        kind, text, _ = self._next
        if kind == "sign":
            return text in ("(", "[", "{", r"\frac") or (text == "|" and self._open[-1:] != ["|"])
        return kind in ("variable", "letter", "unit", "function", "root", "vulgar")

    def _power(self) -> Term:
        term = self._atom()
        while not self._next.spaced and (sign := self._take("%", "°", "!", "′")):
            term = Term("postfix", sign, (term,))
        sign, exponent = self._next.text, self._exponent()
        return Term("power", sign, (term, exponent)) if exponent else term

    def _exponent(self) -> Term | None:
        if self._next.kind == "raised":
            return _unraised(self._rest.pop().text)
        if not self._take("^"):
            return None
        negative = self._take("-", "−")
        exponent = self._within("^", self._power)
        return Term("signed", "−", (exponent,)) if negative else exponent

    def _atom(self) -> Term:
        if self._next is _END:
            raise _NotMathsError
        kind, text, _ = self._rest.pop()
        if kind in ("variable", "letter") and self._next.kind == "lowered":
            index = unicodedata.normalize("NFKC", self._rest.pop().text).strip("_{}")
            return Term("variable", f"{text}_{{{index}}}")
        if kind in ("number", "variable", "letter", "unit", "blank"):
            return Term(kind, text)
        if kind == "vulgar":
            numbers = unicodedata.normalize("NFKC", text).split("⁄")
            return Term("fraction", text, tuple(Term("number", number) for number in numbers))
        if kind == "root":
            return self._within(text, lambda: self._root(text))
        if kind == "function":
            return self._within(text, lambda: self._function(text))
        if text == r"\frac":
            return self._within(text, lambda: Term("fraction", text, (self._atom(), self._atom())))
        if text in _CLOSING:
            inside = self._within(text, self._sum)
            if self._take(_CLOSING[text]):
                return Term("brackets", text, (inside,))
        raise _NotMathsError

    def _root(self, sign: str) -> Term:
        if sign == r"\sqrt":
            degree = self._atom() if self._next.text == "[" else Term("number", "2")
            return Term("root", sign, (self._atom(), degree))
        degree = _unraised({"√": "2", "∛": "3", "∜": "4"}.get(sign, sign[:-1]))
        negative = self._take("-", "−")
        # The bar covers a bracket but not its power: √(x + 1)².
        under = self._atom() if self._next.text == "(" else self._power()
        return Term("root", sign, (Term("signed", "−", (under,)) if negative else under, degree))

    def _function(self, name: str) -> Term:
        exponent = self._exponent()
        bracketed = self._next.text in ("(", "{")
        argument = self._atom() if bracketed else self._power()
        while not bracketed and self._next.kind in ("variable", "letter") and not self._next.spaced:
            argument = Term("product", "", (argument, self._power()))
        return Term("function", name, (argument, exponent) if exponent else (argument,))

    def _within(self, opener: str, read: Callable[[], Term]) -> Term:
        self._open.append(opener)
        if len(self._open) > _MAX_DEPTH:
            raise _NotMathsError
        term = read()
        self._open.pop()
        return term


def _unraised(raised: str) -> Term:
    text = unicodedata.normalize("NFKC", raised)
    digits = text.removeprefix("−")
    if not digits.isdecimal() and digits != "n":
        raise _NotMathsError
    term = Term("variable" if digits == "n" else "number", digits)
    return term if digits == text else Term("signed", "−", (term,))


def _is_whole(term: Term) -> bool:
    if term.kind == "brackets" and term.text == "{":
        return _is_whole(term.parts[0])
    return term.kind == "number" and term.text.isdecimal()


def _is_mixed(whole: Term, rest: Term) -> bool:
    return _is_whole(whole) and rest.kind == "fraction" and all(map(_is_whole, rest.parts))
