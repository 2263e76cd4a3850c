"""Faces that stand upright in a box."""

import numpy as np
import pypdfium2
import pytest

from playpress.drawing.ink import leaves
from playpress.drawing.scene import Page, Text, place
from playpress.drawing.text import control_points, lettering
from playpress.publish.pdf import write_pdf
from playpress.symbols.faces import FaceRenderer, FaceStyle
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.words import SMALLEST_EM

LONG = "The thin layer that decides what enters and leaves a cell, and what stays outside it"
TEXTS = [
    LONG,
    "الطبقة الرقيقة التي تقرر ما يدخل الخلية وما يخرج منها وما يبقى خارجها",
    "細胞に出入りするものを決める、とても薄い膜のことを何と呼びますか。",
    "ชั้นบางที่กำหนดว่าสิ่งใดจะเข้าและออกจากเซลล์ได้บ้างในแต่ละวัน",
    "वह पतली परत जो तय करती है कि कोशिका में क्या आता है और क्या जाता है",
]
OWL = ("emoji", "🦉")


def renderer(*faces):
    spec = SymbolSpec("it", tuple(FaceSpec(*face) for face in faces))
    return FaceRenderer([spec], {}, FaceStyle(upright=True))


def fit(*faces, box=(40, 30), largest_em=12):
    return renderer(*faces).fitted("it", len(faces) - 1, *box, largest_em)


def lines_of(fitted):
    return [leaf.text for leaf in leaves(fitted.node) if isinstance(leaf, Text)]


@pytest.mark.parametrize("text", TEXTS)
def test_text_wraps_to_the_shape_of_its_box_in_every_script(text):
    wide, tall = (fit(("text", text), box=box) for box in ((80, 14), (28, 45)))
    assert wide.is_legible
    assert tall.is_legible
    assert len(lines_of(wide)) < len(lines_of(tall))
    assert "".join(lines_of(tall)).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    "faces",
    [[("text", text)] for text in TEXTS]
    + [[OWL], [OWL, ("caption", "an owl")], [OWL, ("caption", LONG)], [("math", r"\frac{x}{2}")]],
)
def test_the_ink_is_centered_and_fills_the_box(faces):
    fitted = fit(*faces, largest_em=99)
    pdf = write_pdf([Page(60, 50, (place(fitted.node, x=30, y=25),))], title="box")
    pixels = pypdfium2.PdfDocument(pdf)[0].render(scale=10 * 25.4 / 72).to_pil().convert("L")
    rows, columns = np.nonzero(np.asarray(pixels) < 160)
    assert (columns.min() + columns.max()) / 20 == pytest.approx(30, abs=0.4)
    assert (rows.min() + rows.max()) / 20 == pytest.approx(25, abs=0.4)
    assert max(np.ptp(columns) / 400, np.ptp(rows) / 300) == pytest.approx(1, abs=0.025)


def test_a_formula_breaks_to_suit_its_box():
    wide, tall = (fit(("math", "a+b+c+d+e+f+g=h"), box=box) for box in ((90, 12), (25, 40)))
    assert wide.width > 8 * wide.height
    assert tall.width < 0.3 * wide.width
    assert tall.height > wide.height


def test_a_short_equation_stays_whole_where_it_is_large_enough():
    fitted = fit(("math", "n-3=6"), box=(30, 30), largest_em=11)
    assert fitted.width > 3 * fitted.height


def test_a_short_word_stays_whole_and_no_larger_than_asked():
    fitted = fit(("text", "a cat"), largest_em=6)
    assert (lines_of(fitted), fitted.em) == (["a cat"], pytest.approx(6))


def test_it_says_by_how_much_text_is_too_small():
    fitted = fit(("text", LONG), box=(15, 10))
    assert not fitted.is_legible
    assert fitted.em * fitted.shortfall == pytest.approx(SMALLEST_EM)
    larger = (15.1 * fitted.shortfall, 10.1 * fitted.shortfall)
    assert fit(("text", LONG), box=larger).is_legible


def test_a_long_caption_takes_room_from_its_picture_to_stay_legible():
    short, long = (fit(OWL, ("caption", words)) for words in ("owl", LONG))
    assert long.is_legible
    assert long.size < short.size


def test_a_face_is_fitted_once():
    faces = renderer(("text", LONG))
    assert faces.fitted("it", 0, 40, 30, 9) is faces.fitted("it", 0, 40, 30, 9)


@pytest.mark.parametrize("words", [*TEXTS, "", " "])
def test_control_points_are_those_of_the_lettering(words):
    text = Text(words, 1.5, -2, 10, anchor="middle")
    assert control_points(text).ravel().tolist() == [v for _, xy in lettering(text) for v in xy]


def test_a_power_grows_past_the_largest_em_until_its_exponent_is_legible():
    fitted = fit(("math", "x^{2}"), largest_em=SMALLEST_EM)
    assert fitted.is_legible
    assert fitted.shortfall == pytest.approx(1)
