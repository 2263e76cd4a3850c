"""What Word shows: signs, equations, pictures and styles."""

import io
import subprocess
import sys

import pytest
from PIL import Image

from playpress.symbols.words import set_math
from support.lists import Reading
from support.packages import docx, image, paragraph, run, table
from support.remarks import codes

WORDS = ["owl", "key", "sun", "hat", "pen", "cup", "bed"]
RED, BLUE = (255, 0, 0), (0, 0, 255)


def cell_of(content):
    return Reading(docx(table([[content, "answer"]])), header=False)


def sym(font, code):
    return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'


def tag(name, *children, **settings):
    """An element of an equation. A child that is no markup is a run."""
    given = "".join(f'<m:{key} m:val="{value}"/>' for key, value in settings.items())
    inner = "".join(c if c[:1] == "<" else tag("r", f"<m:t>{c}</m:t>") for c in children)
    return f"<m:{name}><m:{name}Pr>{given}</m:{name}Pr>{inner}</m:{name}>"


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (run("6") + sym("Symbol", "F0B8") + run("2"), "6÷2"),
        (run("2") + run("p", '<w:rFonts w:ascii="Symbol"/>') + run("r"), "2πr"),
        (run("5 ") + run("\uf06d", '<w:rFonts w:ascii="Symbol"/>') + run("m"), "5 μm"),
        (run("a") + sym("Wingdings", "F0DF") + sym("Arial", "00B1"), "a←±"),
        (run("3 + □ = 5"), "3 + □ = 5"),
    ],
)
def test_a_sign_from_a_font_of_symbols_is_read(content, text):
    read = cell_of(content)
    assert (read.rows[0][0], read.warnings) == (text, [])


@pytest.mark.parametrize(
    "content",
    [
        sym("MT Extra", "F067"),
        run("\uf0b8"),
        r"<w:r><w:instrText>EQ \f(1,2)</w:instrText></w:r>",
        '<w:r><w:object><a:imagedata/><a:OLEObject ProgID="Equation.3"/></w:object></w:r>',
        tag("oMath", tag("acc", tag("e", "x"), chr="\u20e9")),
        tag("oMath", tag("unheard", "x")),
    ],
)
def test_what_cannot_be_read_leaves_a_mark_and_a_warning(content):
    read = cell_of(run("6") + content + run("2"))
    assert (read.rows[0][0], codes(read.warnings)) == ("6□2", ["list-unread-signs"])
    assert "6□2" in read.warnings[0]


@pytest.mark.parametrize(
    ("equation", "latex"),
    [
        (tag("f", tag("num", "5"), tag("den", "2"), type="noBar"), r"{{5}\atop{2}}"),
        (tag("f", tag("num", "5"), tag("den", "2"), type="lin"), "5/2"),
        (tag("r", "<m:t>total cost</m:t>", nor=1), r"\text{total cost}"),
        (tag("r", "<m:t>the cost = cos x</m:t>"), r"the\ cost = \cos x"),
        (tag("r", "<m:t>R</m:t>", scr="double-struck"), r"\mathbb{R}"),
        (tag("func", tag("fName", "sinh"), tag("e", "x")), r"\sinh x"),
        (tag("acc", tag("e", "AB"), chr="\u20e1"), r"\overleftrightarrow{AB}"),
        (tag("func", tag("fName", "lcm"), tag("e", "x")), r"\operatorname{lcm}x"),
        (tag("acc", tag("e", "x")), r"\hat{x}"),
        (tag("bar", tag("e", "x")), r"\underline{x}"),
        (tag("bar", tag("e", "x"), pos="top"), r"\overline{x}"),
        (tag("groupChr", tag("e", "ab")), r"\underbrace{ab}"),
        (tag("groupChr", tag("e", "2"), chr="→", vertJc="bot"), r"\overset{2}{→}"),
        (tag("borderBox", tag("e", tag("phant", tag("e", "4"), show=0))), r"\boxed{\phantom{4}}"),
        (tag("phant", tag("e", "4")), "4"),
        (tag("rad", tag("deg", "3"), tag("e", "8"), degHide=1), r"\sqrt{8}"),
        (tag("nary", tag("sub", "1"), tag("e", "x"), chr="∑"), r"\sum_{1}x"),
        (tag("d", tag("e", "x"), begChr="{", endChr=""), r"\left\{x\right."),
        (tag("eqArr", tag("e", "x&amp;=1"), tag("e", "y")), r"\begin{matrix}x=1\\y\end{matrix}"),
    ],
)
def test_an_equation_is_set_as_word_shows_it(equation, latex):
    assert cell_of(tag("oMath", equation)).rows[0][0] == rf"\({latex}\)"
    assert set_math(latex, font=None, lang="en").contours()


def halves():
    picture = Image.new("RGB", (40, 20), RED)
    picture.paste(BLUE, (20, 0, 40, 20))
    picture.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "size", "corner"),
    [
        (image("a.tmp"), (40, 20), RED),
        (image("a.tmp", 'l="50000"'), (20, 20), BLUE),
        (image("a.tmp", 'r="75%" t="-5000"'), (10, 20), RED),
        (image("a.tmp", placing='flipH="1"'), (40, 20), BLUE),
        (image("a.tmp", placing='rot="16200000"'), (20, 40), BLUE),
        ('<w:r><w:pict><a:imagedata r:id="a.tmp" cropleft=".5"/></w:pict></w:r>', (20, 20), BLUE),
        (f"<w:del>{image('a.tmp')}</w:del>" + image("a.tmp", 'l="50000"'), (20, 20), BLUE),
    ],
)
def test_a_picture_is_as_the_page_shows_it(content, size, corner):
    rows = [["first", image("a.tmp", 'b="50000"')], ["second", content]]
    read = Reading(docx(table(rows), media={"a.tmp": halves()}))
    shown = Image.open(io.BytesIO(read.pictures[read.rows[1][1]]()))
    assert (shown.size, shown.getpixel((0, 0))) == (size, corner)


def styled(text, style):
    return paragraph(text, f'<w:pStyle w:val="{style}"/>')


def boxed(text):
    return f"<w:pict><w:txbxContent>{paragraph(text)}</w:txbxContent></w:pict>"


def boxed_twice(text):
    return f"<w:r><a:Choice>{boxed(text)}</a:Choice><a:Fallback>{boxed(text)}</a:Fallback></w:r>"


@pytest.mark.parametrize(
    "blocks",
    [
        [paragraph(word, '<w:outlineLvl w:val="9"/>') for word in WORDS],
        [styled("Things", "1"), *map(paragraph, WORDS), styled("More", "a3")],
        [styled(word, "1") for word in WORDS],
        [paragraph(f"<w:r>{boxed(word)}</w:r>") for word in WORDS],
        [paragraph(boxed_twice(word)) for word in WORDS],
        [table([[boxed_twice(word)] for word in WORDS])],
    ],
)
def test_headings_are_skipped_and_text_boxes_are_read(blocks):
    styles = (
        '<w:style w:styleId="1"><w:name w:val="heading 1"/>'
        '<w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>'
        '<w:style w:styleId="a3"><w:name w:val="Mine"/><w:basedOn w:val="1"/></w:style>'
    )
    assert Reading(docx(*blocks, styles=styles)).names == WORDS


def test_other_lists_do_not_load_the_table_of_signs():
    code = "import sys, playpress.symbols.lists.reader; sys.exit('mammoth' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
