"""Word, Anki and Tarsia files made from a fuzzer's bytes, so that few are just broken zips."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

from PIL import Image

from playpress.symbols.maths import marked_latex
from playpress.symbols.words import set_math
from support import packages
from support.lists import Reading
from support.zips import unzipped, zipped

WORD_TAGS = """
p r t t tbl tr tc trPr tcPr gridSpan gridBefore tblHeader pPr pStyle outlineLvl numPr numId rPr b
vanish vertAlign rFonts sym symEx br tab del Choice Fallback txbxContent instrText object
OLEObject pic blipFill blip srcRect spPr xfrm imagedata oMath oMath e f fPr type num den sSup
sSubSup sPre sub sup rad deg func fName nary naryPr chr d dPr begChr endChr acc accPr bar groupChr
limLow lim m mr eqArr phant borderBox borderBoxPr hideTop strikeH nor scr sty
"""
WORD_ATTRIBUTES = "val val char font ascii embed id l t r b rot flipH cropleft ProgID instr"
MATHML_TAGS = """
mrow mi mi mn mo mtext mspace mfrac msqrt mroot msub msup msubsup mmultiscripts mprescripts none
munder mover munderover mfenced menclose mphantom mtable mtr mtd math eqnpair
"""
MATHML_ATTRIBUTES = "open close separators notation linethickness rowlines columnlines columnalign"
VALUES = [
    *[
        "",
        " ",
        "0",
        "1",
        "2",
        "9",
        "-1",
        "50000",
        "50%",
        "1e999",
        "nan",
        "D800",
        "F0B8",
        "FFFFFFFF",
    ],
    *["a.tmp", "Symbol", "Wingdings", "superscript", "noBar", "top", "box", "solid", "Equation.3"],
    *[
        "owl",
        "x",
        "sin",
        "EQ",
        "Start",
        "−",
        "=",
        "(",
        "{",
        "\\",
        "$",
        "&",
        "→",
        "\u20d7",
        "\uf0b8",
    ],
]
TEXT, ATTRIBUTE, CLOSE = 160, 200, 225


def markup(data, tags, attributes):
    """Each byte opens an element, gives it an attribute or a text, or closes it."""
    tags, attributes, steps = tags.split(), attributes.split(), iter(data)
    # Each open element has its tag, its attributes and its content.
    stack = [("", {}, [])]

    def close():
        tag, given, content = stack.pop()
        written = "".join(f" {name}={quoteattr(value)}" for name, value in given.items())
        stack[-1][2].append(f"<{tag}{written}>{''.join(content)}</{tag}>")

    for step in steps:
        if step < TEXT:
            stack.append((tags[step % len(tags)], {}, []))
        elif step < ATTRIBUTE:
            stack[-1][2].append(escape(VALUES[step % len(VALUES)]))
        elif step < CLOSE:
            stack[-1][1][attributes[step % len(attributes)]] = VALUES[next(steps, 0) % len(VALUES)]
        elif stack[1:]:
            close()
    while stack[1:]:
        close()
    return "".join(stack[0][2])


def read_all(content):
    """With its pictures, and its first formula."""
    read = Reading(content)
    for unpack in read.pictures.values():
        unpack()
    formulas = filter(None, (marked_latex(cell) for row in read.rows for cell in row))
    if latex := next(formulas, None):
        set_math(latex, font=None, lang="en")


def replaced(sample, part, data):
    return zipped(unzipped(sample) | {part: data}, zipfile.ZIP_STORED)


def by_first_byte(*forms):
    """A reader and its samples. Each form makes a file of the other bytes, and has a sample."""

    def read(data):
        if data:
            read_all(forms[data[0] % len(forms)][0](data[1:]))

    return read, [bytes([at]) + sample for at, (_, sample) in enumerate(forms)]


def part_of(sample, part):
    return lambda data: replaced(sample, part, data), unzipped(sample)[part]


def word_file(*blocks):
    style = '<w:style w:styleId="1"><w:name w:val="heading 1"/><w:basedOn w:val="1"/></w:style>'
    return packages.docx(*blocks, media=MEDIA, styles=style)


def word_cell(data):
    return packages.table([["owl", f"<r/>{markup(data, WORD_TAGS, WORD_ATTRIBUTES)}"]])


def anki_notes(data):
    notes = [[*note.split("|"), ""][:2] for note in data.decode(errors="replace").split("\n")]
    return packages.apkg(notes, {"a.png": MEDIA["a.tmp"]})


Image.new("RGB", (8, 8), "red").save(PICTURE := io.BytesIO(), "PNG")
MEDIA = {"a.tmp": PICTURE.getvalue()}
DOCX = word_file(
    packages.paragraph("Pets", '<w:pStyle w:val="1"/>'),
    packages.table([["key", packages.image("a.tmp", 'l="500"', 'rot="5400000"')], ["a", "b"]]),
)
NOTES = [
    ("{{c1::owl::bird}}[sound:a.mp3]", '<img alt="a > b" src="a.png"><br>x<sup>2</sup>'),
    (r"[latex]\begin{math}x\end{math}[/latex]", "<ruby>猫<rt>ねこ</rt></ruby><!-- a -->&nbsp;"),
    ("{{c1::image-occlusion:rect}}", "b"),
]
OLD_APKG, NEW_APKG = (packages.apkg(NOTES, {"a.png": MEDIA["a.tmp"]}, new=new) for new in (0, 1))
FJSW = packages.fjsw(["<mfrac><mn>1</mn><mi>x</mi></mfrac>", "<mo a='1' a='1'>&minus;</mo>"], ["a"])

DOCUMENT_READERS = {
    "word": by_first_byte(
        (lambda data: word_file(markup(data, WORD_TAGS, WORD_ATTRIBUTES)), b"\0\1\2\xb0"),
        (lambda data: word_file(word_cell(data)), b"\1\2\xb0"),
        (
            lambda data: word_file(
                packages.paragraph(f"<oMath>{markup(data, WORD_TAGS, WORD_ATTRIBUTES)}</oMath>")
            ),
            b"\1\2\xb0",
        ),
        part_of(DOCX, "word/document.xml"),
        part_of(DOCX, "word/styles.xml"),
        part_of(DOCX, "word/_rels/document.xml.rels"),
        part_of(DOCX, "word/media/a.tmp"),
    ),
    "anki": by_first_byte(
        (anki_notes, "\n".join(map("|".join, NOTES)).encode()),
        (lambda data: b"#separator:tab\n" + data, "\n".join(map("\t".join, NOTES)).encode()),
        part_of(OLD_APKG, "collection.anki2"),
        part_of(OLD_APKG, "media"),
        (
            lambda data: replaced(NEW_APKG, "collection.anki21b", data),
            packages.collection(NOTES, new=True),
        ),
        (lambda data: replaced(NEW_APKG, "media", data), b"\n\x09\n\x05a.png\x10\x01"),
    ),
    "tarsia": by_first_byte(
        (lambda data: packages.fjsw([markup(data, MATHML_TAGS, MATHML_ATTRIBUTES), ""]), b"\1\xb0"),
        (lambda data: b"<eqnpairs>" + data, FJSW.partition("<eqnpairs>")[2].encode()),
    ),
}
