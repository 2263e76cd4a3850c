import unicodedata

import numpy as np
import pytest

from playpress.drawing import fonts
from playpress.drawing.fonts import locate_font
from playpress.drawing.scene import Page, Path, Text
from playpress.drawing.text import clusters_of, lettering, width_of, wrapped
from playpress.publish.pdf import write_pdf
from support.decks import runs
from support.printed import ink, page_texts, render
from support.remarks import refused


def word(text, **style):
    return Text(text, 10, 25, 16, **style)


def inked(*nodes):
    return ink(render(write_pdf([Page(120, 40, nodes)])), below=128)


def marks(text):
    """The top and bottom of each mark that stands apart, from left to right."""
    mask = inked(word(text))
    rows = (np.flatnonzero(mask[:, a:b].any(axis=1)) for a, b in runs(mask.any(axis=0)))
    return [(row[0], row[-1]) for row in rows]


def test_arabic_letters_join():
    assert len(marks("محمد")) == 1
    assert len(marks("م ح م د")) == 4


def test_hebrew_runs_from_the_right():
    # Lamed, the only letter that rises above the rest, is last here and so leftmost.
    tops = [top for top, _ in marks("חתול")]
    assert np.argmin(tops) == 0


def test_numbers_within_right_to_left_text_keep_their_order():
    assert "".join(cluster.text for cluster in clusters_of(word("אב 12"))) == "12 בא"


def test_the_devanagari_short_i_goes_before_its_consonant():
    alone, with_vowel = inked(word("क")), inked(word("कि"))
    shifts = [(np.roll(alone, shift, axis=1) & with_vowel).sum() for shift in range(40)]
    assert np.argmax(shifts) > 10


def test_thai_marks_stack_above_their_letter():
    assert width_of(word("ที่")) == width_of(word("ท"))
    assert len(runs(inked(word("ที่")).any(axis=1))) == 3


@pytest.mark.parametrize("letters", ["żźłę", "αβγδ", "джзл", "猫犬鳥魚", "あいうえ", "가나다라"])
def test_each_letter_has_its_own_glyph(letters):
    prints = [inked(word(letter)) for letter in letters]
    assert all(mask.any() for mask in prints)
    assert len({mask.tobytes() for mask in prints}) == len(letters)


def test_decomposed_accents_print_like_composed_ones():
    assert (inked(word(unicodedata.normalize("NFD", "Việt"))) == inked(word("Việt"))).all()


def test_bold_is_heavier():
    assert inked(word("owl", bold=True)).sum() > 1.3 * inked(word("owl")).sum()


@pytest.mark.parametrize("text", ["Łódź (a\\b)", "кошка", "बिल्ली", "แมว", "ねこ"])
def test_text_prints_as_its_outlines_and_can_be_copied(text):
    as_text, as_curves = inked(word(text)), inked(Path(lettering(word(text)), "#000000"))
    assert (as_text & as_curves).sum() > 0.75 * (as_text | as_curves).sum()
    assert page_texts(write_pdf([Page(120, 40, (word(text),))])) == [text]


@pytest.mark.parametrize("text", ["a few short words " * 4, "x" * 60, "猫が好きです。" * 5])
def test_wrapping_keeps_all_text_within_the_width(text):
    lines = wrapped(word(text), 70)
    assert max(map(width_of, lines)) <= 70
    assert "".join(line.text for line in lines).replace(" ", "") == text.replace(" ", "")


def test_a_file_that_is_no_font_is_refused(tmp_path):
    (tmp_path / "school.ttf").write_text("not a font")
    with refused("font-without-outlines", name=str(tmp_path / "school.ttf")):
        locate_font(str(tmp_path / "school.ttf"))


@pytest.mark.parametrize("name", ["no such font.ttf", "x" * 5000, "a\0b"])
def test_a_font_that_is_not_there_is_refused(name):
    with refused("font-missing", name=name):
        locate_font(name)


def test_a_character_that_no_font_has_is_named():
    with refused("font-lacks-character", number=0x10FFFD, text="a\U0010fffd"):
        lettering(word("a\U0010fffd"))


@pytest.mark.parametrize(
    ("text", "script", "font"),
    [("ཀ", "Tibetan", "Noto Serif Tibetan"), ("ᏣᎳᎩ", "Cherokee", "Noto Sans Cherokee")],
)
def test_a_missing_script_is_named_with_a_font_that_has_it(monkeypatch, text, script, font):
    monkeypatch.setattr(fonts, "system_fonts", list)
    with refused("font-lacks-script", script=script, font=font):
        lettering(word(text))


def test_the_font_that_is_asked_for_is_tried_once_it_is_installed(monkeypatch, tmp_path):
    file = tmp_path / "NotoSerifTibetan-VariableFont_wght.ttf"
    monkeypatch.setattr(fonts, "system_fonts", lambda: [file])
    assert file in fonts._candidates("ཀ", True, False, None, "")


@pytest.mark.parametrize("text", ["AVATAR To", "قطة 12 cat", "बिल्ली", ""])
def test_a_line_is_as_wide_as_its_clusters(text):
    line = word(text)
    advance = sum(cluster.advance for cluster in clusters_of(line))
    assert width_of(line) == advance * line.size / 1000


def in_print_order(text):
    return "".join(cluster.text for cluster in clusters_of(word(text)))


def test_a_sum_in_arabic_digits_starts_on_the_right():
    assert in_print_order("١٨ − ٣") == "٣ − ١٨"
    assert in_print_order("18 − 3") == "18 − 3"


def test_brackets_stay_a_pair_in_right_to_left_text():
    # Without the bracket rule, the closing one would go to the far left.
    assert in_print_order("אב cat (pet)") == "cat (pet) בא"
    assert in_print_order("cat אב (גד)") == "cat )דג( בא"


def test_each_script_in_one_font_is_shaped_by_its_own_rules():
    def last_glyph(text, lang):
        return clusters_of(word(text, lang=lang))[-1].glyphs

    assert last_glyph("a б", "sr") == last_glyph("б", "sr") != last_glyph("б", "ru")


def test_chinese_characters_take_the_forms_that_their_text_shows():
    def bone(text, lang="en"):
        return clusters_of(word(text, lang=lang))[0].glyphs

    assert bone("骨头") == bone("骨", "zh") != bone("骨", "ja") == bone("骨の")


@pytest.mark.parametrize("signs", ["≤≥≈∞★", "⚀⚁⚂⚃⚄⚅", "♩♪♫♭♯", "∛∠⊥✓"])
def test_signs_print_with_no_font_of_the_system(signs, monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", list)
    monkeypatch.setattr(fonts, "_cjk_fonts", list)
    assert len({inked(word(sign, lang="xx")).tobytes() for sign in signs}) == len(signs)


def test_a_font_file_that_has_moved_is_named(monkeypatch):
    monkeypatch.setattr(fonts, "_package_fonts", lambda *_: [])
    with refused("font-not-installed", package="manimgx-fonts", name="NotoSans[wght].ttf"):
        fonts._noto_fonts.__wrapped__(False)
