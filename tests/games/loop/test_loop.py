"""The words of a loop, and its class."""

import pytest

from playpress.games.loop.wording import usual_words
from playpress.symbols.catalog import LANGUAGES
from playpress.symbols.saved import Face, Symbol
from support.card_games import PAIRS
from support.pair_games import build, middle_of, texts_of
from support.printed import page_texts
from support.remarks import refused

SUMS = [(f"{n} × 9", str(9 * n)) for n in range(1, 9)]


def words_for(rows, lang="en", locale=None):
    symbols = [Symbol(row[0], tuple(Face("text", cell) for cell in row)) for row in rows]
    return usual_words(symbols, lang, locale)[0]


def test_each_language_of_the_catalog_has_its_own_words():
    assert len({words_for(SUMS, lang) for lang in LANGUAGES}) == len(LANGUAGES)


def test_the_words_are_in_the_language_that_is_being_learned():
    assert words_for(PAIRS) == "J’ai …"
    assert words_for(PAIRS, locale="fr") == "I have …"
    assert words_for(SUMS, locale="de") == "Ich habe …"
    assert words_for([("ceiling", "سقف"), ("valve", "محبس"), ("pipes", "مواسير")]) == "لديّ …"
    assert words_for([("あそこ", "there"), ("あまり", "not very"), ("いかが", "how")]).startswith(
        "わたし"
    )
    assert words_for([("ceiling", "стеля"), ("food", "їжа"), ("porch", "ґанок")]) == "I have …"


def test_own_words_stand_over_the_answer_and_over_the_question(tmp_path):
    saved = build("loop", tmp_path, PAIRS[:3], i_have="Mine:", who_has="Yours:", paper="card")
    pdf = tmp_path / "out" / "cards.pdf"
    has, asks = texts_of(saved)[0]
    heights = [middle_of(pdf, 0, word)[1] for word in ("Mine", has, "Yours", asks)]
    assert heights == sorted(heights)
    assert len(build("loop", tmp_path, PAIRS[:3], paper="card")["reprint"]) == 3
    with refused("loop-long-words", flag="--who-has"):
        build("loop", tmp_path, PAIRS[:3], who_has="Who " * 20)


@pytest.mark.parametrize(
    ("players", "said"), [(6, "Who holds two: pupil"), (3, "as the list says"), (9, "share a card")]
)
def test_the_teacher_is_told_who_holds_what(players, said, tmp_path):
    build("loop", tmp_path, SUMS, players=players)
    (page,) = page_texts(tmp_path / "out" / "answers.pdf")
    assert said in page
    assert page.count("has cards") == (2 if players == 6 else 0)


def test_a_built_in_set_has_a_card_for_each_pupil(tmp_path):
    assert len(build("loop", tmp_path, source="times-tables", players=26)["cards"]) == 26
