"""What a term comes to. Floats keep the work small: 9^9^9 overflows at once, and has no value."""

import math
import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from playpress.symbols.maths.notation import Term

# A term's value at each trial. NaN where it has none.
Values: TypeAlias = tuple[float, ...]

# Some are negative, to tell |x| from x; none is a round number, where terms meet by chance.
_POINTS = (0.7351, 2.3719, -1.6183, 5.1237, -4.4129, 11.873)
# 1,250 and 1.250 depend on the country, so the trials take turns at what parts the thousands.
_THOUSANDS = (",", ".")
_TOLERANCE = 1e-11
_CONSTANTS = {"π": math.pi, "e": math.e}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "exp": math.exp,
    "ln": math.log,
    "log": math.log10,
    "lg": math.log10,
}
_POSTFIXES: dict[str, Callable[[float], float]] = {
    "%": lambda value: value / 100,
    "°": math.radians,
    "!": lambda value: math.gamma(value + 1),
}


def unknowns(term: Term) -> set[str]:
    """Its variables, and "?" for a blank."""
    blank = {"?"} if term.texts("blank") else set()
    return term.texts("variable", "letter") - _CONSTANTS.keys() | blank


def values_of(term: Term, given: Values | None = None) -> Values | None:
    """None if it has no value, or letters that are no plain variables. `given` is its unknown."""
    names = unknowns(term)
    if any(map(_is_more_than_algebra, term.walk())) or ("?" in names and not given):
        return None
    values = []
    for trial in range(len(_POINTS)):
        at = {name: given[trial] if given else _point(name, trial) for name in names}
        try:
            values.append(_value(term, at | _CONSTANTS, _THOUSANDS[trial % 2]))
        except (ArithmeticError, ValueError, KeyError):
            values.append(math.nan)
    defined = tuple(value if math.isfinite(value) else math.nan for value in values)
    return defined if sum(not math.isnan(value) for value in defined) >= 3 else None


def agreements(first: Values, second: Values, slack: float = 0.0) -> list[bool]:
    """Whether they are equal, for each trial in which both have a value."""
    return [
        math.isclose(a, b, rel_tol=_TOLERANCE, abs_tol=slack)
        for a, b in zip(first, second, strict=True)
        if not math.isnan(a + b)
    ]


def _point(name: str, trial: int) -> float:
    """Each variable has points of its own, and its own trials in which it is negative."""
    number = sum(ord(character) * 7**place for place, character in enumerate(name))
    point = _POINTS[trial] * (1 + number * math.sqrt(2) % 1)
    return abs(point) if trial == 4 and number % 2 else point


def _is_more_than_algebra(term: Term) -> bool:
    """Matrices, sets, i, f(x) and dx follow other rules; sin 30 may be in degrees or not."""
    if term.kind in ("variable", "letter"):
        return term.text[0].isupper() or term.text in ("i", "∞")
    if term.kind == "product":
        last, factor = list(term.parts[0].walk())[-1].text, term.parts[1]
        is_call = last in ("f", "g", "h") and factor.kind == "brackets"
        return is_call or (last == "d" and bool(factor.texts("variable", "letter") & set("txy")))
    if term.kind == "function" and term.text in ("sin", "cos", "tan"):
        marks = term.parts[0].texts("variable", "letter", "postfix")
        return (not marks and term.parts[0].texts("number") != {"0"}) or "−" in (
            part.text for part in term.parts[1:] for part in part.walk()
        )
    return term.kind in ("unit", "ambiguous", "relation")


def _value(term: Term, at: Mapping[str, float], thousands: str) -> float:
    parts = [_value(part, at, thousands) for part in term.parts]
    match term.kind, term.text:
        case "number", digits:
            return _number(digits, thousands)
        case "variable" | "letter", name:
            return at[name]
        case "blank", _:
            return at["?"]
        case "brackets", bracket:
            return abs(parts[0]) if bracket == "|" else parts[0]
        case "signed", sign:
            return {"+": 1, "−": -1}[sign] * parts[0]
        case "postfix", sign:
            return _POSTFIXES[sign](parts[0])
        case "power", _:
            return math.pow(*parts)
        case "root", _:
            under, degree = parts
            is_odd = under < 0 and degree % 2 == 1
            return -math.pow(-under, 1 / degree) if is_odd else math.pow(under, 1 / degree)
        case "function", name:
            value = _FUNCTIONS[name](parts[0])
            if name in ("sin", "cos", "tan") and not _TOLERANCE < abs(value) < 1 / _TOLERANCE:
                value = 0.0 if abs(value) < 1 else math.nan
            return math.pow(value, parts[1]) if parts[1:] else value
        case ("mixed", _) | ("operation", "+" | "-" | "−"):
            total = parts[0] + (-parts[1] if term.text in ("-", "−") else parts[1])
            # What is left of 0.1 + 0.2 − 0.3 is rounding.
            return total if abs(total) > 1e-14 * abs(parts[0]) else 0.0
        case ("product", _) | ("operation", "×" | "·"):
            return parts[0] * parts[1]
        case ("fraction", _) | ("operation", "÷" | ":" | "/"):
            return parts[0] / parts[1]
    raise ValueError(term.text)


def _number(digits: str, thousands: str) -> float:
    digits = "".join(digits.split())
    grouped = re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?", digits)
    if grouped and (grouped[1] == thousands or grouped[2] or grouped[3]):
        digits = digits.replace(grouped[1], "")
    return float(re.sub("[,٫]", ".", digits))
