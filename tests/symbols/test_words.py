import re

import numpy as np
import pytest
import shapely
from hypothesis import example, given, settings
from hypothesis import strategies as st

from playpress import InputError
from playpress.drawing.scene import Page, Path, place
from playpress.drawing.shapes import polygon
from playpress.model.units import POINT
from playpress.publish.pdf import write_pdf
from playpress.symbols.color_words import is_about_colors
from playpress.symbols.faces import FaceRenderer, FaceStyle
from playpress.symbols.similarity.turned_text import needs_underline
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.words import EM, set_word
from support.decks import build_deck, runs, write_list
from support.printed import ink, page_texts, render
from support.remarks import Remarks, refused

WORDS = ["cat", "dog", "fish", "bird", "horse", "mouse", "frog"]
SCRIPTS = ["Żółć", "γάτα", "кошка", "قطة", "חתול", "बिल्ली", "แมว", "猫咪", "ねこ", "고양이"]


def drawn(*faces, **style):
    entry = SymbolSpec("x", tuple(FaceSpec(*face) for face in faces))
    return FaceRenderer([entry], {}, FaceStyle(**style)).draw(0, len(faces) - 1)


def printed(*nodes):
    return render(write_pdf([Page(60, 60, (place(*nodes, x=30, y=30, scale=50),))]))


@pytest.mark.parametrize(
    "text", ["6", "9", "b", "q", "n", "18", "81", "66", "6 × 8", "1/9", "5 × 6"]
)
def test_texts_that_turn_into_others_are_underlined(text):
    assert needs_underline(text, ())


@pytest.mark.parametrize("text", ["8", "69", "10", "25", "bus", "o", "1 + 8", "NOON", "N"])
def test_other_texts_are_not(text):
    assert not needs_underline(text, ())


def test_a_twin_in_the_deck_brings_an_underline():
    assert needs_underline("MOM", {"WOW"})
    assert needs_underline("N", {"Z"})
    assert len(runs(ink(printed(drawn(("text", "6")).node())).any(axis=1))) == 2


@pytest.mark.parametrize(
    "faces",
    [
        *(
            [("text", word)]
            for word in (*SCRIPTS, "醫院", "9", "6 × 8", "i", "what is the time, please?")
        ),
        [("emoji", "🦋")],
        [("emoji", "🍎🍎🇫🇷")],
        [("emoji", "🎈"), ("caption", "a red balloon")],
    ],
)
def test_all_ink_lies_within_the_outline(faces):
    face = drawn(*faces)
    assert ink(printed(face.node())).sum() > 1000
    cover = Path(polygon(face.art.outline), "#ffffff", "#ffffff", 0.006)
    assert not ink(printed(face.node(), cover)).any()


def test_sums_are_framed_and_so_are_phrases_that_no_color_holds_together():
    assert drawn(("text", "7 × 8")).word.frame
    assert drawn(("text", "3+4")).word.frame
    assert drawn(("text", "ice cream"), one_color=True).word.frame
    assert not drawn(("text", "ice cream")).word.frame


def test_long_phrases_wrap_between_words_and_sums_stay_whole():
    def lines(text):
        return [line.text for line in set_word(text, font=None, lang="en", underline=False).lines]

    phrase = "the quick brown fox jumps over the dog"
    assert " ".join(lines(phrase)) == phrase
    assert len(lines(phrase)) >= 3
    assert lines("hippopotamus") == ["hippopotamus"]
    assert lines("100 − 37 + 5") == ["100 − 37 + 5"]


def test_a_word_without_ink_is_refused():
    with refused("word-prints-nothing", text="\u200b"):
        set_word("\u200b", font=None, lang="en", underline=False)


def test_every_script_prints_as_searchable_text(tmp_path):
    source = write_list(tmp_path / "words.txt", [*SCRIPTS, "<b>R&D</b>", "{{ 7*7 }}", "a(b)c\\"])
    build_deck(tmp_path / "out", source=source, order=3, rotate=0)
    text = " ".join(page_texts(tmp_path / "out/cards.pdf"))
    assert all(word in text for word in ("Żółć", "γάτα", "кошка", "แมว", "고양이", "<b>R&D</b>"))


def test_a_missing_glyph_names_the_row_and_the_remedy(tmp_path):
    source = write_list(tmp_path / "words.txt", [*WORDS[:6], "𓀀"])
    with pytest.raises(InputError, match=r"7.*U\+13000.*--font"):
        build_deck(tmp_path / "out", source=source)


def test_text_that_would_be_too_small_gets_a_size_that_works(tmp_path):
    long_word = "Donaudampfschifffahrtsgesellschaft"
    source = write_list(tmp_path / "words.txt", [*WORDS[:6], long_word])
    with pytest.raises(InputError, match=f"{long_word}.* under 9 pt") as refusal:
        build_deck(tmp_path / "out", source=source, size="50mm")
    size = re.search(r"--size (\w+)", str(refusal.value))[1]
    deck = build_deck(tmp_path / "out", source=source, size=size)
    placed = (p for c in deck["cards"] for p in zip(c["symbols"], c["placements"], strict=True))
    smallest = min(at["size"] for name, at in placed if name == long_word)
    assert smallest / drawn(("text", long_word)).art.extent * EM / POINT >= 8.99


def test_letters_of_two_scripts_that_print_alike_are_refused(tmp_path):
    source = write_list(tmp_path / "words.txt", [*WORDS[:5], "P", "Р"])
    with pytest.raises(InputError, match=r"print alike|has 6 symbols"):
        build_deck(tmp_path / "out", source=source)


def test_several_emoji_in_a_cell_print_as_a_group_in_color(tmp_path):
    deck = build_deck(
        tmp_path / "out", source=write_list(tmp_path / "n.txt", ["🔴" * n for n in range(1, 8)])
    )
    assert {symbol["faces"][0]["kind"] for symbol in deck["symbols"]} == {"emoji"}
    pixels = printed(drawn(("emoji", "🔴🔴")).node()).astype(int)
    assert len(runs((pixels[..., 0] - pixels[..., 1] > 100).any(axis=0))) == 2


def test_rotate_limits_the_turning(tmp_path):
    deck = build_deck(tmp_path, rotate=20)
    angles = np.array([at["angle"] for card in deck["cards"] for at in card["placements"]])
    assert 0 < np.abs((angles + 180) % 360 - 180).max() <= 20


def test_names_of_colors_print_in_black(tmp_path):
    def colors(words):
        deck = build_deck(tmp_path / "out", source=write_list(tmp_path / "words.txt", words))
        return {at["color"] for card in deck["cards"] for at in card["placements"]}

    assert colors(["red", "blue", "green", "pink", "gray", "black", "white"]) == {"#000000"}
    assert colors(["rouge", "Vert", "bleu", *WORDS[:4]]) == {"#000000"}
    assert len(colors(WORDS)) > 3


def test_a_few_colors_in_a_long_vocabulary_do_not_make_it_black():
    words = ["red", "blue", "green", *(f"word{n}" for n in range(54))]
    assert not is_about_colors([SymbolSpec(word, (FaceSpec("text", word),)) for word in words])


def test_pictures_are_found_for_words_and_the_rest_are_listed(tmp_path):
    remarks = Remarks()
    source = write_list(tmp_path / "words.txt", [*WORDS[:5], "kitten", "although"])
    deck = build_deck(tmp_path / "out", remarks, source=source, pictures=True)
    kinds = {s["name"]: [face["kind"] for face in s["faces"]] for s in deck["symbols"]}
    assert kinds["cat"] == ["text", "emoji"]
    assert kinds["kitten"] == kinds["although"] == ["text"]
    assert "kitten and although" in remarks.warnings[0]


# Latin, marks, Greek and Cyrillic, Hebrew, Arabic, Devanagari, Tamil, Thai, signs, kana and Han.
BLOCKS = [
    (0x20, 0x7E), (0x300, 0x36F), (0x391, 0x44F), (0x5B0, 0x5EA), (0x621, 0x652), (0x901, 0x94D),
    (0xB85, 0xBCD), (0xE01, 0xE4E), (0x2010, 0x2044), (0x3041, 0x30FC), (0x4E00, 0x4E8F),
]  # fmt: skip
ALPHABETS = [[" ", *map(chr, range(first, last + 1))] for first, last in BLOCKS]


@settings(max_examples=150)
@given(st.lists(st.one_of([st.text(a, max_size=8) for a in ALPHABETS]), min_size=1, max_size=3))
@example(["rotamape"])
def test_any_text_has_one_outline_around_all_its_ink(parts):
    try:
        word = set_word("".join(parts), font=None, lang="en", underline=False)
    except InputError as error:
        code = error.message.code
        assert code in ("word-prints-nothing", "font-lacks-character", "font-lacks-cjk")
        return
    outline = shapely.Polygon(word.outline())
    assert outline.is_valid
    assert outline.contains(shapely.MultiPoint(np.concatenate(word.contours())))
