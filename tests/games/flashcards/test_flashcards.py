"""Each answer is behind its question."""

import pytest

import playpress
from support.card_games import PAIRS
from support.pair_games import build, middle_of
from support.printed import page_texts


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_are_in_register_however_the_printer_turns_the_sheet(flip, tmp_path):
    build("flashcards", tmp_path, PAIRS[:7], flip=flip)
    pdf = tmp_path / "out" / "cards.pdf"
    for question, answer in PAIRS[:7]:
        x, y = middle_of(pdf, 1, answer)
        behind = (210 - x, y) if flip == "long" else (x, 297 - y)
        assert middle_of(pdf, 0, question) == pytest.approx(behind, abs=0.7)


def test_folded_cards_have_the_answer_beside_the_question(tmp_path):
    build("flashcards", tmp_path, PAIRS[:4], fold=True)
    pdf = tmp_path / "out" / "cards.pdf"
    assert len(page_texts(pdf)) == 1
    for question, answer in PAIRS[:4]:
        x, y = middle_of(pdf, 0, answer)
        assert middle_of(pdf, 0, question) == pytest.approx((210 - x, y), abs=0.7)


def test_there_are_no_options_for_a_back_or_a_tin():
    assert {"back", "tin", "faces"}.isdisjoint(playpress.FlashcardsRecipe.options())
