import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playpress
from playpress.drawing.formula import set_formula
from playpress.drawing.scene import Text
from playpress.drawing.shapes import bounds
from playpress.drawing.text import lettering, width_of
from playpress.model.errors import InputError
from playpress.symbols.choice import with_faces
from playpress.symbols.faces import FaceRenderer, FaceStyle
from playpress.symbols.maths import as_typed, in_plain_text, maths_warnings, with_formulas
from playpress.symbols.options import SymbolOptions
from playpress.symbols.row_symbols import symbol_of
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.table_file import table_of_symbols
from playpress.symbols.words import EM, SMALLEST_EM, set_math
from support.lists import chosen_from
from support.printed import page_texts
from support.remarks import Remarks, codes, refused

SEVEN = ["5^2", "√49", "∛27", "3/4 + 1/8", "(x + 3)(x − 3)", r"$\frac{2}{9}$", "⚃"]


def specs_of(*rows):
    cells = [row.split(";") for row in rows]
    return [SymbolSpec(row[0], tuple(FaceSpec("text", cell) for cell in row)) for row in cells]


def face_of(text, stacked=False):
    return with_formulas(specs_of(text), stacked=stacked)[0].faces[0]


def formula(latex):
    return set_math(latex, font=None, lang="en")


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        (r"$\frac{3}{4}$", r"\frac{3}{4}"),
        (r"\(x_1\)", "x_1"),
        ("5^2", "5^{2}"),
        ("2^10", "2^{10}"),
        ("10^-3", "10^{-3}"),
        ("√49", r"\sqrt{49}"),
        ("√(x + 1)", r"\sqrt{x+1}"),
        ("∛27", r"\sqrt[3]{27}"),
        ("(x + 3)(x − 3)", "(x+3)(x-3)"),
        ("x^2 = 81, x > 0", r"x^{2}=81\text{, }x>0"),
        ("Solve 2^x = 8, x > 0", r"\text{Solve }2^{x}=8\text{, }x>0"),
        ("x ≤ 4", r"x\le4"),
        ("What is 5^2?", r"\text{What is }5^{2}\text{?}"),
    ],
)
def test_a_formula_becomes_latex(text, latex):
    assert face_of(text) == FaceSpec("math", latex)


@pytest.mark.parametrize(
    "text",
    ["and/or", "3/4/2024", "09/11", "2024/25", "km/h", "$5", "$5 or $6", "B-52", "T-shirt", "^_^",
     "der Hund (m)", "H₂O", "m²", "a/an", "1st", "C++", "7:30", "x-ray", "il y a", "R2-D2"],
)  # fmt: skip
def test_words_prices_and_dates_stay_text(text):
    assert face_of(text, stacked=True) == FaceSpec("text", text)


def test_fractions_stack_when_asked():
    assert face_of("3/4 + 1/8").kind == "text"
    assert face_of("3/4 + 1/8", stacked=True).value == r"\frac{3}{4}+\frac{1}{8}"
    assert face_of("2 1/2", stacked=True).value == r"2\frac{1}{2}"
    top, bottom = formula(r"\frac{3}{4}").lines
    assert (top.text, bottom.text) == ("3", "4")
    assert bottom.y - top.y > EM
    assert top.x == pytest.approx(bottom.x, abs=0.1)


def test_a_long_formula_breaks_only_outside_its_brackets():
    lines = {}
    for text in formula("(101+102+103)(104+105)=(201+202+203)(204+205)").lines:
        lines.setdefault(round(text.y), set()).add(text.text[0])
    assert list(lines.values()) == [{"1"}, {"2"}]


@pytest.mark.parametrize(
    ("latex", "same"),
    [
        (r"a \not= b", r"a \neq b"),
        (r"a \not< b", "a ≮ b"),
        (r"\binom{n}{\frac{k}{2}}", r"{n \choose \frac{k}{2}}"),
        (r"\begin{array}{@{}r@{}}1\\2\end{array}", r"\begin{array}{r}1\\2\end{array}"),
    ],
)
def test_two_ways_to_write_a_formula_print_alike(latex, same):
    assert formula(latex) == formula(same)


@pytest.mark.parametrize("latex", [r"17 \bmod 5", r"17 \operatorname{mod} 5"])
def test_a_named_operator_has_space_around_it(latex):
    written = formula(latex)
    left, *names, right = written.lines
    ink = [bounds(curve) for curve in (*map(lettering, names), *(s.curve for s in written.signs))]
    assert ink[0][0] - left.x - width_of(left) > 0.15 * EM < right.x - ink[-1][2]


def test_a_written_sum_and_a_table_have_their_lines():
    written = formula(r"\begin{array}{r}12\\+34\\\hline 46\end{array}")
    _, summand, total = written.lines
    left, y, right, _ = bounds(written.signs[-1].curve)
    assert summand.y < y < total.y - 0.7 * EM
    assert left < total.x < total.x + width_of(total) < right
    grid = formula(r"\begin{array}{|c|c}\hline 1&2\\3&4\\\hline\end{array}")
    top, bottom, first, second = (bounds(sign.curve) for sign in grid.signs)
    one, two, _, four = grid.lines
    assert top[1] < one.y < four.y < bottom[1]
    assert first[0] < one.x < second[0] < two.x


def test_a_formula_breaks_to_suit_its_box():
    style = Text("", 0, 0, EM)
    wide, tall = (set_formula("11+22+33", style, box).texts for box in ((9, 1), (1, 3)))
    assert [len({round(text.y) for text in texts}) for texts in (wide, tall)] == [1, 3]


def test_a_formula_is_framed_and_its_exponent_stays_legible():
    drawn = FaceRenderer(with_formulas(specs_of("5^2"), stacked=False), {}, FaceStyle()).draw(0, 0)
    base, power = drawn.word.lines
    assert drawn.word.frame
    assert power.size < base.size
    assert power.y < base.y
    printed = power.size * drawn.face.legible_size / drawn.art.extent
    assert printed == pytest.approx(SMALLEST_EM, rel=0.01)


def test_a_fraction_that_could_be_upside_down_has_a_base():
    specs = with_formulas(specs_of("6/9", "3/4"), stacked=True)
    renderer = FaceRenderer(specs, {}, FaceStyle())
    assert [bool(renderer.draw(n, 0).word.underline) for n in (0, 1)] == [True, False]


def test_a_caption_may_be_a_formula():
    spec = SymbolSpec("half", (FaceSpec("figure", "pie 1/2"), FaceSpec("text", "1/2")))
    sizes = []
    for stacked in (False, True):
        specs = with_faces([spec], "caption", SymbolOptions(stack_fractions=stacked))
        sizes.append(FaceRenderer(specs, {}, FaceStyle()).draw(0, 2).art.extent)
    assert sizes[1] > sizes[0] + 0.8 * EM


@pytest.mark.parametrize(
    ("latex", "code"),
    [
        (r"\frac{1}{2", "latex-braces"),
        (r"\farc{1}{2}", "latex-unknown-command"),
        (r"\frac{1}", "latex-malformed"),
        (r"\hline 2", "latex-malformed"),
        (r"\begin{array}{p{2cm}}1\end{array}", "latex-columns"),
        ("x^", "latex-malformed"),
        (r"\def\a{\a\a}\a", "latex-unknown-command"),
        (r"\phantom{" * 15 + "2" + "}" * 15, "latex-too-complex"),
        (r"\sqrt{" * 20 + "2" + "}" * 20, "latex-too-complex"),
        (r"\,", "latex-empty"),
    ],
)
def test_bad_latex_names_its_row(tmp_path, latex, code):
    (tmp_path / "a.txt").write_text(f"a\nb\n${latex}$\nd\ne\nf\ng", encoding="utf-8")
    with refused(code) as raised:
        playpress.build(playpress.DobbleRecipe(source=tmp_path / "a.txt", out=tmp_path / "out"))
    assert "row 3" in str(raised.value)


PIECES = [*"12x+-=^_{}()[]|/&,. √", r"\frac", r"\sqrt", r"\left", r"\right", r"\\", r"\text", "é"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=9).map("".join))
def test_any_formula_prints_or_is_refused(latex):
    specs = specs_of(f"${latex}$", latex)
    assert len(maths_warnings(specs)) <= 3
    assert "$" not in in_plain_text(rf"\({latex}\)")
    renderer = FaceRenderer(with_formulas(specs, stacked=True), {}, FaceStyle())
    for number in (0, 1):
        try:
            outline = np.array(renderer.draw(number, 0).face.outline)
        except InputError:
            continue
        assert np.isfinite(outline).all()


@pytest.mark.parametrize(
    ("rows", "code", "values"),
    [
        (["6 × 6;36", "7 × 8;54"], "maths-wrong-answer", {"value": "56"}),
        (["36;6 × 6", "54;7 × 8 ="], "maths-wrong-answer", {"value": "56"}),
        ([r"$\frac{1}{2}+\frac{1}{4}$;2/6"], "maths-wrong-answer", {"value": "3/4"}),
        (["2(x + 1)", "2x + 2"], "maths-equal-terms", {"first": "2(x + 1)", "second": "2x + 2"}),
        ([r"$\frac{1}{2}$", "0.5"], "maths-equal-terms", {"second": "0.5"}),
        (["2 + 2 = 5", "1 + 2 = 3"], "maths-false-equation", {"equation": "2 + 2 = 5"}),
        (["x + 1 = 3;2", "2x = 8;4", "3x = 9;6"], "maths-no-solution", {"answer": "6"}),
        (["2(x + 1);2x + 2", "3(x + 1);3x + 3", "4(x + 1);4x + 1"], "maths-unequal-terms", {}),
        ([r"\frac{1}{2}"], "maths-unmarked-latex", {}),
        (["(2, x^2)"], "maths-caret", {}),
        (["$2^10$"], "maths-split-exponent", {"exponent": "10"}),
    ],
)
def test_a_slip_gets_a_warning(rows, code, values):
    (warning,) = maths_warnings(specs_of(*rows))
    assert warning.code == code
    assert values.items() <= warning.values.items()


@pytest.mark.parametrize(
    "rows",
    [
        ["2/3;0.67", "1/3;33%", "1/8;0,125"],
        ["x^2;2x", "x^3;3x^2", "x^4;4x^3"],
        ["1;2", "3;6", "4;8"],
        ["1914-1918;4", "7:30;19:30"],
        ["|x|", "x", "9^9^9", "1/0", "__import__('os')"],
    ],
)
def test_rounding_and_other_pairings_get_none(rows):
    assert maths_warnings(specs_of(*rows)) == []


def test_a_wrong_answer_names_its_row(tmp_path):
    (tmp_path / "a.csv").write_text("6 × 6;36\n7 × 8;54\n3 × 9;27", encoding="utf-8")
    chosen_from(SymbolOptions(source=tmp_path / "a.csv"), heard := Remarks())
    assert codes(heard.warnings) == ["maths-wrong-answer"]
    assert "row 2" in heard.warnings[0]


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        (r"$\frac{3}{4}$", "3/4"),
        (r"$2\frac12$", "2 1/2"),
        (r"$\frac{x^{2}+1}{\sqrt{2}}$", "(x²+1)/(√2)"),
        (r"$\sqrt[3]{27} \times \pi$", "³√27 × π"),
        ("$5", "$5"),
    ],
)
def test_a_formula_has_a_plain_name(name, plain):
    assert in_plain_text(name) == plain


@pytest.mark.parametrize("latex", [r"\frac{3}{4}", "5", r"\text{\$}"])
def test_a_typed_formula_keeps_its_latex(latex):
    table = table_of_symbols([SymbolSpec("a", (FaceSpec("math", latex),))], "", "")
    specs = [symbol_of(table, table.rows[0], [0], None)]
    assert specs[0].faces == (FaceSpec("text", as_typed(latex)),)
    assert with_formulas(specs, stacked=False)[0].faces == (FaceSpec("math", latex),)


def test_an_old_recipe_prints_as_typed():
    assert with_faces(specs_of(*SEVEN), "first", SymbolOptions(plain_maths=True)) == specs_of(
        *SEVEN
    )


def test_a_deck_saves_its_formulas_and_prints_no_markup(tmp_path):
    (tmp_path / "a.txt").write_text("\n".join(SEVEN), encoding="utf-8")
    playpress.build(playpress.DobbleRecipe(source=tmp_path / "a.txt", out=tmp_path, effort="fast"))
    symbols = json.loads((tmp_path / "deck.json").read_bytes())["symbols"]
    faces = {(face["kind"], face["value"]) for symbol in symbols for face in symbol["faces"]}
    assert {("math", r"\frac{2}{9}"), ("math", "5^{2}"), ("text", "⚃")} <= faces
    for name in ("cards.pdf", "rulebook.pdf"):
        text = "".join(page_texts(tmp_path / name))
        assert "49" in text
        assert set(text).isdisjoint("$\\{")
