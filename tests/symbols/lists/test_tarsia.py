import re

import pytest

from playpress.symbols.choice import Needs
from playpress.symbols.maths import marked_latex
from playpress.symbols.words import set_math
from support.lists import Reading
from support.packages import fjsw
from support.remarks import codes, refused

SIGNS = {" ": "<mtext>&nbsp;</mtext>", "-": "<mo>&minus;</mo>", "<": "<mo>&lt;</mo>"}


def typed(text):
    """As Tarsia saves what is typed: even a word is a variable."""

    def token(found):
        tag = "mn" if found[0].isdigit() else "mi" if found[0].isalpha() else "mo"
        return SIGNS.get(found[0], f"<{tag}>{found[0]}</{tag}>")

    return "<mrow>" + re.sub(r"\d+|[^\W\d]+|.", token, text) + "</mrow>"


def lines(*rows):
    cells = "".join(f"<mtr><mtd>{typed(row)}</mtd></mtr>" for row in rows)
    return f'<mtable columnalign="left" columnalign="left">{cells}</mtable>'


def cells(read):
    return [[cell.value for cell in row.cells] for row in read.table.rows]


@pytest.mark.parametrize(
    ("block", "text"),
    [
        (typed("1.5"), "1.5"),
        (typed("I think of a number,  add 7 "), "I think of a number, add 7"),
        (typed("ice-cream (cold)"), "ice-cream (cold)"),
        (typed("2x + 11 < 31"), r"\(2x+11<31\)"),
        (typed("Factorize   px-3p"), r"Factorize \(px-3p\)"),
        (f"<msup>{typed('Expand (x+5)')}<mn>2</mn></msup>", r"Expand \((x+5)^{2}\)"),
        (f"<msup>{typed('6ax')}{typed('-1')}</msup>", r"\(6ax^{-1}\)"),
        (f"<msup>{typed('5 cm')}<mn>2</mn></msup>", r"\(5\) \(\text{cm}^{2}\)"),
        ("<mmultiscripts><mn>3</mn><mprescripts/><none/><mo>&minus;</mo></mmultiscripts>", "−3"),
        ("<mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", r"\(2\frac{1}{2}\)"),
        ("<msup><mi>x</mi><mfrac><mn>1</mn><mn>2</mn></mfrac></msup>", r"\(x^{1/2}\)"),
        ("<mroot><mi>&pi;</mi><mn>3</mn></mroot>", r"\(\sqrt[3]{π}\)"),
        (f"<mfenced open='[' close=']'>{typed('x')}</mfenced>", r"\(\left[x\right]\)"),
        (typed("0.") + "<mover><mn>3</mn><mo>&dot;</mo></mover>", r"\(0.\dot{3}\)"),
        (lines("x+y=7", "x-y=5"), r"\(\begin{array}{l}x+y=7\\x-y=5\end{array}\)"),
        (lines("the capital", "of France"), "the capital of France"),
        ("<mi>हिन्दी</mi><mo>?</mo>", "हिन्दी?"),
        ("<mi>cafe\u0301</mi>", "café"),
        ("<mtext>R & B</mtext>", "R & B"),
    ],
)
def test_a_block_is_words_or_a_formula(block, text):
    assert cells(Reading(fjsw([block, typed("answer")]))) == [[text, "answer"]]
    if latex := marked_latex(text):
        assert set_math(latex, font=None, lang="en").contours()


def test_ends_and_empty_pairs_are_no_rows_and_a_decoy_has_no_question():
    ends = ["<mtext>Start</mtext>", "<mtext>Finish</mtext>"]
    content = fjsw([typed("owl"), typed("hibou")], [], [typed("clé")], ends)
    read = Reading(content.replace("\n", "\r\n").encode("utf-16"), Needs(True, complete=True))
    assert cells(read) == [["owl", "hibou"], ["", "clé"]]
    assert read.rows == [["owl", "hibou"]]


@pytest.mark.parametrize("block", ["<mi>&unheard;</mi>", "<mglyph/>", "<mfrac><mn>1</mn></mfrac>"])
def test_what_cannot_be_read_leaves_a_mark_and_a_warning(block):
    read = Reading(fjsw([typed("a"), typed("b")], [block, typed("c")]))
    assert (read.rows[1], codes(read.warnings)) == (["□", "c"], ["list-unread-blocks"])


def test_a_file_that_is_cut_short_is_refused():
    with refused("list-damaged"):
        Reading(fjsw([typed("owl"), typed("hibou")])[:-30])
