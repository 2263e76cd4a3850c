import pytest

from playpress.symbols.meaning import text_look, text_meaning


@pytest.mark.parametrize(
    "texts",
    [
        ["Cat", "cat ", "CAT", "ｃａｔ", "c\u200bat"],
        ["café", "cafe\u0301"],
        ["l'eau ?", "L’eau?", "l´ eau\u00a0?"],
        [
            "3 × 8",
            "4 x 6",
            "24",
            "24.0",
            "2*12",
            "48 : 2",
            "25 − 1",
            "3 · 8 = ?",
            "٢٤",
            "2 + 2 × 11",
        ],
        ["1/2", "½", "2/4", "0.5", "0,5", "50 %", "1/4 ÷ 1/2"],
        ["1½", "1 1/2", "3/2"],
        ["33⅓%", "1/3"],
        ["9", "3²", "3^2", "√81", "(1 + 2) × 3"],
        ["1000", "1,000", "1 000", "1.000"],
        ["7:30", "07:30"],
    ],
)
def test_texts_that_mean_the_same(texts):
    assert len(set(map(text_meaning, texts))) == 1


@pytest.mark.parametrize(
    "texts",
    [
        ["Maße", "Masse"],
        ["ou", "où"],
        ["Ça va", "Ça va ?"],
        ["a part", "apart"],
        ["2²", "22"],
        ["1½", "11/2"],
        ["1:15", "2:30"],
        ["1914-1918", "1941-1945"],
        ["2024-11-12", "2024-12-11"],
        ["1.", "1"],
        ["1/0", "2/0", "x", "()", "9^9^9^9", "((9^12)^12)^12", "1 + 1 = 3", "2"],
    ],
)
def test_texts_that_do_not(texts):
    assert len(set(map(text_meaning, texts))) == len(texts)


def test_letters_of_different_alphabets_can_look_the_same():
    assert text_look("сор") == text_look("cop")
