"""Faces are compared by value."""

import pytest

from playpress.pipeline.pairs.saved import Side
from playpress.pipeline.pairs.values import Values
from playpress.symbols.saved import Face, Symbol


def fit(*faces):
    faces = [Face("text", face) if isinstance(face, str) else face for face in faces]
    values = Values([Symbol(str(n), (face,)) for n, face in enumerate(faces)])
    return values.fit(Side("0"), Side("1"))


@pytest.mark.parametrize(
    "faces",
    [
        ("3 × 8", "24"),
        ("3x8", "6 * 4 = ?"),
        ("1/2", "0.5"),
        ("50%", Face("math", r"\frac{1}{2}")),
        ("0,75", Face("figure", "pie 3/4")),
        ("The  Owl", "the owl"),
        ("A", "\N{GREEK CAPITAL LETTER ALPHA}"),
        ("2(x + 1)", Face("math", "2x+2")),
        (Face("math", r"\sqrt{49}"), "7"),
        (Face("math", r"x=\frac{1}{2}"), Face("math", "x=0.5")),
        (Face("picture", "a.png", look="1f"), Face("picture", "b.png", look="1f")),
        (Face("emoji", "☀"), Face("emoji", "☀\ufe0f")),
    ],
)
def test_these_have_one_value(faces):
    assert fit(*faces)


@pytest.mark.parametrize(
    "faces",
    [
        ("1/3", "0.33"),
        ("CO", "Co"),
        ("3:00", "3"),
        ("9780306406157", "9780306406158"),
        (Face("math", "x^2"), Face("math", "2x")),
        (Face("math", "x=3"), Face("math", "y=3")),
        (Face("picture", "a.png", look="1f"), Face("picture", "b.png", look="2e")),
        (Face("picture", "owl"), "owl"),
        (Face("figure", "no such figure"), "no such figure"),
    ],
)
def test_these_do_not(faces):
    assert not fit(*faces)


def test_a_question_fits_its_answer_wherever_that_stands_but_not_the_other_answers():
    rows = [("bank", "Ufer"), ("bank", "Bank für Geld"), ("shore", "ufer")]
    values = Values(
        [Symbol(str(n), tuple(Face("text", text) for text in row)) for n, row in enumerate(rows)]
    )
    assert values.fit(Side("1", 0), Side("2", 1))
    assert not values.fit(Side("2", 0), Side("1", 1))
    assert not values.fit(Side("0", 1), Side("1", 1))
