"""The value of a school sum, such as "3 × 8", "1½", "25%" or "12 : 4 = ?"."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

_LONGEST = 40
_HIGHEST_POWER = 12
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SUM = re.compile(rf"[\d\s.,%٪()=?_√^{_RAISED}¼-¾⅐-⅞+＋＝xX×✕·⋅*÷:/⁄∕−–-]+")
# These look like sums and are none: a date, a time of day, a span of years.
_NO_SUM = re.compile(r"\d+([-/.])\d+\1\d{4}|\d{4}-\d+-\d+|\d\d?(:[0-5]\d)+|\d{4}[-–]\d{4}")
_SIGNS = str.maketrans("xX×✕·⋅⁄∕−–٪:", "******//--%÷")
_OPERATIONS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def value_of(text: str) -> Fraction | None:
    """The exact value, or None for anything that is not plainly a number or a sum."""
    if len(text) > _LONGEST or not _SUM.fullmatch(text) or _NO_SUM.fullmatch(text):
        return None
    if text.isdecimal():
        return Fraction(int(text))
    sides = [side for side in re.split("[=＝]", text) if side.strip(" ?_")]
    try:
        values = {_evaluate(ast.parse(_as_python(side), mode="eval").body) for side in sides}
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None
    return values.pop() if len(values) == 1 else None


def _as_python(text: str) -> str:
    text = re.sub(f"[{_RAISED}]+", r"^\g<0>", text)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = re.sub(r"(?<=\d) (?=\d{3}(?![\d/]))", "", text)
    text = re.sub(r"(\d+) +(\d+/\d+)", r"(\1+\2)", text)
    # A fraction written without spaces binds first: 1/2 ÷ 1/4 is 2.
    text = re.sub(r"(?<![\d.,/^])\d+/\d+(?![\d.,/^])", r"(\g<0>)", text)
    text = re.sub(r"[\d.,]+", _exact_number, text)
    text = re.sub(r"√ ?(\d+)", _square_root, text)
    return text.replace("%", "/100").replace("÷", "/").replace("^", "**").strip()


def _exact_number(found: re.Match[str]) -> str:
    digits = found[0]
    if re.fullmatch(r"[1-9]\d{0,2}((,\d{3})+|(\.\d{3})*\.000)", digits):
        digits = re.sub("[.,]", "", digits)
    if digits.endswith((".", ",")):
        raise ValueError  # An ordinal.
    value = Fraction(digits.replace(",", "."))
    return str(value) if value.denominator == 1 else f"({value})"


def _square_root(found: re.Match[str]) -> str:
    root = math.isqrt(int(found[1]))
    if root * root != int(found[1]):
        raise ValueError
    return f"({root})"


def _evaluate(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(int(number)):
            return Fraction(number)
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluate(operand)
        case ast.BinOp(base, ast.Pow(), ast.Constant(int(power))) if power <= _HIGHEST_POWER:
            value = _evaluate(base)
            if max(abs(value.numerator), value.denominator) < 10**_LONGEST:
                return value**power
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATIONS:
            return _OPERATIONS[type(sign)](_evaluate(left), _evaluate(right))
    raise ValueError
