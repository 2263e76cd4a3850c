import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress.intake.decoding import decode_text
from support.remarks import refused

TEXT = "café,кошка\n猫,🦉\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_unicode_needs_no_guess(encoding, line_end):
    decoded = decode_text(TEXT.replace("\n", line_end).encode(encoding), "a.txt")
    assert (decoded.text, decoded.guessed) == (TEXT, False)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café\n", "cp1252"),
        ("Bär;l’ours\nFüße;œuf\nniño;maçã\n", "cp1252"),
        ("żółw\nksiążka\nłódź\ngęś\nsłońce\njabłko\n", "cp1250"),
        ("кошка\nсобака\nяблоко\nсолнце\nдерево\n", "cp1251"),
        ("ねこ\nリンゴ\n自転車\n", "cp932"),
        ("苹果\n太阳\n学生\n老师\n中国\n朋友\n", "gb18030"),
        ("고양이\n강아지\n사과\n나무\n학교\n", "cp949"),
    ],
)
def test_legacy_encodings_are_guessed_and_marked(text, encoding):
    decoded = decode_text(text.encode(encoding), "a.txt")
    assert (decoded.text, decoded.guessed) == (text, True)


def test_a_given_encoding_wins():
    assert decode_text("ő".encode("cp1250"), "a.txt", "cp1250").text == "ő"


@pytest.mark.parametrize(
    ("content", "encoding", "code"),
    [
        (random.Random(1).randbytes(2000), None, "text-is-binary"),
        (bytes(100), None, "text-is-binary"),
        (b"%PDF-1.7\n", None, "text-is-pdf"),
        (TEXT.encode("utf-16")[:-1], None, "encoding-wrong"),
        (b"owl", "klingon", "encoding-unknown"),
        (b"owl", "hex", "encoding-unknown"),
    ],
    ids=range(6),
)
def test_what_is_not_text_is_refused(content, encoding, code):
    with refused(code) as raised:
        decode_text(content, "a.txt", encoding)
    assert raised.value.message.places == ("a.txt",)


@given(
    st.lists(st.text(st.characters(categories="LNS"), min_size=1), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_lines_come_back(lines, encoding, line_end):
    assert decode_text(line_end.join(lines).encode(encoding), "a.txt").text.split("\n") == lines
