"""Finds wrong answers, and different symbols that come to the same."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from playpress.model.messages import Message
from playpress.symbols.maths.latex import latex_of, marked_latex, variables_in
from playpress.symbols.maths.notation import Term, parse
from playpress.symbols.maths.values import Values, agreements, unknowns, values_of
from playpress.symbols.specs import SymbolSpec

_MAX_WARNINGS = 10
# More than the largest deck has. The rest of a longer list does not print.
_MAX_SYMBOLS = 1100
# These look like sums and are none: a date, a time of day, a code, a span of years.
_NO_SUM = re.compile(
    r"\d+([-/.])\d+\1\d{2,4}|\d{4}-\d+-\d+|\d\d?(:[0-5]\d)+|0\d.*|\d{4}[-–/]\d{2,4}"
)
_SPAN = re.compile(r"(\d+) ?[-–] ?(\d+)")
_BARE_LATEX = re.compile(r"\\(?:[dt]?frac|sqrt|cdot|times|div|pi)(?![a-zA-Z\\])")
_SPLIT_EXPONENT = re.compile(r"\^(-?\d\d+|-\d)")
# By this share the sides of an equation may differ if its solution was rounded.
_ROUNDED_SOLUTION = 0.02
_CARET = re.compile(r"[\w)]\^[-−(]?[^\W_]")
_CALCULATIONS = ("operation", "power", "root", "function")


class _Face(NamedTuple):
    spec: SymbolSpec
    text: str
    term: Term
    values: Values | None


class _Claim(NamedTuple):
    """That a question comes to an answer. Claims of one `kind` are taken to be meant alike."""

    kind: str
    holds: bool
    warning: Message
    question: Values = ()
    answer: Values = ()


def maths_warnings(specs: Sequence[SymbolSpec], *, may_repeat: bool = False) -> list[Message]:
    """Warnings about the maths in symbols whose faces are still as they were typed."""
    specs = specs[:_MAX_SYMBOLS]
    variables = variables_in(text for spec in specs for text in _texts(spec))
    rows = [
        [face for text in _texts(spec) for face in _read(spec, text, variables)] for spec in specs
    ]
    equal = () if may_repeat else _equal_terms(rows)
    found = [*_wrong_answers(rows), *equal, *_slips(specs)]
    if len(found) > _MAX_WARNINGS + 1:
        names = list(dict.fromkeys(name for rest in found[_MAX_WARNINGS:] for name in rest.symbols))
        found[_MAX_WARNINGS:] = [Message("maths-more-warnings", names=names).about(*names)]
    return found


def _texts(spec: SymbolSpec) -> list[str]:
    return [face.value for face in spec.faces if face.kind in ("text", "caption")]


def _told(message: Message, spec: SymbolSpec) -> Message:
    return (message.at(spec.origin) if spec.origin else message).about(spec.name)


def _read(spec: SymbolSpec, text: str, variables: Collection[str]) -> Iterator[_Face]:
    latex = marked_latex(text)
    term = parse(latex, latex=True) if latex else parse(text)
    span = _SPAN.fullmatch(text)
    if (
        not term
        or _NO_SUM.fullmatch(text)
        or (span and int(span[1]) < int(span[2]) and " - " not in text)
    ):
        return
    if term.texts("variable", "letter") and not latex_of(text, variables):
        return
    # "7 × 8 = ?" asks for 7 × 8, and "= 56" answers it.
    if (term.kind, term.text) == ("relation", "="):
        sides = [side for side in term.parts if side.kind != "blank"]
        term = sides[0] if len(sides) == 1 else term
    yield _Face(spec, text, term, values_of(term))


def _wrong_answers(rows: list[list[_Face]]) -> Iterator[Message]:
    """Lists also pair a term with its derivative, estimate or double. So a claim is wrong only
    where at least about half of its kind hold, or would with another row's answer."""
    kinds: defaultdict[str, list[_Claim]] = defaultdict(list)
    for claim in (claim for row in rows for claim in _claims(row)):
        kinds[claim.kind].append(claim)
    for kind, claims in kinds.items():
        wrong = [claim for claim in claims if not claim.holds]
        right = len(claims) - len(wrong)
        if kind.startswith("sum"):
            answers = {round(claim.answer[0], 6) for claim in claims}
            misplaced = sum(round(claim.question[0], 6) in answers for claim in wrong)
            is_meant = len(wrong) <= max(right, 1) or right + misplaced >= 0.8 * len(claims)
        else:
            is_lone_equation = kind == "equation" and len(wrong) == 1
            is_meant = is_lone_equation or len(wrong) <= right / 2
        if is_meant:
            yield from (claim.warning for claim in wrong)


def _claims(row: list[_Face]) -> Iterator[_Claim]:
    # Beside a word, an equation may be there to be called false.
    if len(row) == 1 and len(_texts(row[0].spec)) == 1:
        face = row[0]
        if (face.term.kind, face.term.text) == ("relation", "=") and not unknowns(face.term):
            left, right = (face._replace(term=t, values=values_of(t)) for t in face.term.parts)
            for claim in _compared(left, right, ""):
                message = Message("maths-false-equation", equation=face.text)
                yield claim._replace(kind="equation", warning=_told(message, face.spec))
    for (i, first), (j, second) in itertools.combinations(enumerate(row), 2):
        yield from _compared(first, second, f"{i} {j}")
        yield from (*_solved(first, second), *_solved(second, first))


def _compared(question: _Face, answer: _Face, columns: str) -> Iterator[_Claim]:
    if len(answer.term.texts(*_CALCULATIONS)) > len(question.term.texts(*_CALCULATIONS)) or (
        question.term.kind == "number"
    ):
        question, answer = answer, question
    is_algebra = bool(unknowns(question.term))
    if not (question.values and answer.values) or is_algebra != bool(unknowns(answer.term)):
        return
    texts = {"question": question.text, "answer": answer.text}
    if is_algebra:
        holds = all(agreements(question.values, answer.values))
        message = Message("maths-unequal-terms", **texts)
        yield _Claim(f"terms {columns}", holds, _told(message, question.spec))
    elif question.term.kind != "number":
        value = next(value for value in question.values if not math.isnan(value))
        holds = any(agreements(question.values, answer.values, _slack(answer.term, value)))
        holds |= answer.term.kind == "number" and _is_percentage(question, answer)
        is_sum = question.term.texts(*_CALCULATIONS) and not answer.term.texts(*_CALCULATIONS)
        message = Message("maths-wrong-answer", **texts, value=_shown(value, question, answer))
        kind = f"{'sum' if is_sum else 'number'} {columns}"
        yield _Claim(kind, holds, _told(message, question.spec), question.values, answer.values)


def _is_percentage(question: _Face, answer: _Face) -> bool:
    """A column of percentages, or of degrees, may leave the sign out."""
    scale = {"%": 100, "°": 180 / math.pi}.get(question.term.text, math.nan)
    return any(agreements(tuple(scale * v for v in question.values or ()), answer.values or ()))


def _solved(equation: _Face, answer: _Face) -> Iterator[_Claim]:
    """Tries "3" or "x = 3" in "2x + 1 = 7", and "4" in "3 + ? = 7"."""
    term, solution, names = equation.term, answer.term, unknowns(equation.term)
    if (
        (term.kind, term.text) != ("relation", "=")
        or len(names) != 1
        or not term.texts("operation", "product", "power", "fraction")
    ):
        return
    if (solution.kind, solution.text) == ("relation", "=") and solution.parts[0].text in names:
        solution = solution.parts[1]
    # In "x = 1/2" the fraction is the answer, and several blanks may stand for different numbers.
    is_question = (
        term.parts[0].kind != "variable" and sum(t.kind == "blank" for t in term.walk()) < 2
    )
    if not is_question or unknowns(solution) or not (given := values_of(solution)):
        return
    left, right = (values_of(side, given) for side in term.parts)
    if left and right:
        is_rounded = solution.kind != "fraction" and given[0] != round(given[0], 1)
        slack = _ROUNDED_SOLUTION * max(1, abs(right[0])) if is_rounded else 0
        holds = any(agreements(left, right, slack))
        message = Message("maths-no-solution", equation=equation.text, answer=answer.text)
        yield _Claim("solution", holds, _told(message, equation.spec))


def _slack(answer: Term, value: float) -> float:
    """A decimal may be rounded or cut off: 0.67 or 0.66 for 2/3, and 33% for 1/3."""
    scale = 0.01 if answer.text == "%" else 1.0
    while answer.kind in ("signed", "postfix"):
        answer = answer.parts[0]
    if answer.kind != "number":
        return 0.0
    decimals = re.search(r"[.,٫](\d+)$", answer.text)
    unit = scale * 10.0 ** -len(decimals[1] if decimals else "")
    ends = abs(value) > 1e9 or math.isclose(value, round(value, 6), rel_tol=1e-12)
    return unit * (0.5001 if ends else 0.9999)


def _shown(value: float, question: _Face, answer: _Face) -> str:
    """The value, written the way that the row writes numbers."""
    fraction = Fraction(value).limit_denominator(1000)
    if answer.term.texts("fraction") and math.isclose(fraction, value, rel_tol=1e-11):
        return str(fraction).replace("-", "−")
    sign = "%" if answer.term.text == "%" else ""
    if sign:
        value *= 100
    digits = f"{value:.15g}" if math.isclose(value, round(value), rel_tol=1e-15) else f"{value:.8g}"
    has_comma = re.search(r"\d\{?,\}?\d(?!\d\d\b)", f"{question.text} {answer.text}")
    return digits.replace("-", "−").replace(".", "," if has_comma else ".") + sign


def _equal_terms(rows: list[list[_Face]]) -> Iterator[Message]:
    """Equal terms meet in the first trial, so only neighbors in that order are compared."""
    faces = sorted(
        (
            (face.values, number, face)
            for number, row in enumerate(rows)
            for face in row
            if face.values
        ),
        key=lambda entry: _rank(entry[0]),
    )
    pairs: dict[tuple[int, int], Message] = {}
    for index, (values, number, face) in enumerate(faces):
        for earlier_values, other, earlier in reversed(faces[max(0, index - 8) : index]):
            trials = agreements(values, earlier_values)
            if other != number and len(trials) >= 3 and all(trials):
                first, second = (earlier, face) if other < number else (face, earlier)
                message = Message("maths-equal-terms", first=first.text, second=second.text)
                told = _told(message.about(first.spec.name), second.spec)
                pairs.setdefault((max(number, other), min(number, other)), told)
                break
    return (pairs[key] for key in sorted(pairs))


def _rank(values: Values) -> float:
    return next(value for value in values if not math.isnan(value))


def _slips(specs: Sequence[SymbolSpec]) -> Iterator[Message]:
    """LaTeX that prints, but hardly as it was meant."""
    for spec in specs:
        for text in _texts(spec):
            latex = marked_latex(text)
            if latex is None and _BARE_LATEX.search(text):
                yield _told(Message("maths-unmarked-latex", text=text), spec)
            elif _CARET.search(text) and not latex_of(text):
                yield _told(Message("maths-caret", text=text), spec)
            elif latex and (found := _SPLIT_EXPONENT.search(latex)):
                yield _told(Message("maths-split-exponent", text=text, exponent=found[1]), spec)
