"""What a build from a list says and chooses."""

import json

from support.card_games import PAIRS, write_pairs
from support.decks import run, write_list
from support.printed import page_texts

QUICK = ("--effort", "fast", "--no-rulebook")


def test_the_summary_shows_the_first_rows_as_they_print(tmp_path):
    source = write_pairs(tmp_path / "a.csv", PAIRS[:9])
    bingo = run("bingo", source, "--ask", "French", "--cards", 2, "--out", tmp_path / "bingo")
    assert "  fourmi → ant\n  abeille → bee\n  vache → cow\n" in bingo.stdout
    assert "fourmi" not in " ".join(page_texts(tmp_path / "bingo" / "cards.pdf"))
    assert "  ant | fourmi\n" in run("dobble", source, *QUICK, "--out", tmp_path / "deck").stdout


def test_a_years_words_give_the_usual_deck_and_the_way_to_choose(tmp_path):
    rows = [f"word{n},mot{n},{n // 20 + 1}" for n in range(140)]
    source = write_list(tmp_path / "year.csv", ["English,French,unit", *rows])
    result = run("dobble", source, "--cards", 2, *QUICK, "--out", tmp_path / "out")
    assert json.loads((tmp_path / "out" / "deck.json").read_bytes())["order"] == 7
    assert "--where unit=1" in result.stderr
