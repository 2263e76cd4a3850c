"""--players: one file for the photocopier, and one stack for the guillotine."""

import itertools
import json
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import playpress
from playpress.games import load_game
from playpress.games.dobble.classroom import stand_ins
from playpress.jobs.build import build_game
from support.card_games import CARD_GAMES, PAIRS, quick, write_pairs
from support.decks import run, runs, write_list
from support.printed import ink, page_texts, render
from support.remarks import Remarks, codes, refused

WORDS = [english for english, _ in PAIRS[:14]]


def build(name, folder, source, heard=None, **options):
    recipe = load_game(name).recipe(source=source, out=folder / "out", **quick(name, **options))
    return build_game(recipe, heard or Remarks())


def cut_lines(pdf, page):
    """Where a line runs across most of the sheet, or down it."""
    inked = ink(render(pdf, page), below=235)
    return [runs(inked.mean(axis=axis) > 0.7) for axis in (0, 1)]


@pytest.fixture(scope="module")
def spelling(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spelling")
    built = build("dobble", folder, write_list(folder / "words.txt", WORDS), players=28)
    return built, json.loads((built.folder / "deck.json").read_bytes())


def test_fourteen_words_for_28_take_eight_sheets_with_the_same_ten_cuts(spelling):
    built, _ = spelling
    pdf = built.folder / "print.pdf"
    teacher, *sheets = page_texts(pdf)
    assert len(sheets) == 7
    assert "8 sheets for 28 players, and takes 10 straight cuts" in built.summary
    assert all(
        words in teacher for words in ("8 sheets", "7 groups of 4", "A to G", "Say it first")
    )
    assert all("How to play" in sheet for sheet in sheets)
    lines = [cut_lines(pdf, page) for page in range(1, 8)]
    assert sum(map(len, lines[0])) == 10
    assert all(
        np.array_equal(a, b) for other in lines for a, b in zip(lines[0], other, strict=True)
    )


def test_each_group_leaves_out_another_word_and_has_a_valid_deck(spelling):
    built, saved = spelling
    missing = [
        set(WORDS) - set(re.findall(r"\w+", text))
        for text in page_texts(built.folder / "print.pdf")[1:]
    ]
    assert [len(words) for words in missing] == [1] * 7
    assert len(set().union(*missing)) == 7
    for letter in "ABCDEFG":
        cards = [
            set(card.get("in_sets", {}).get(letter, card)["symbols"]) for card in saved["cards"]
        ]
        assert {len(a & b) for a, b in itertools.combinations(cards, 2)} == {1}
    assert run("check", "--strict", built.folder).exit_code == 0


def test_the_validator_judges_every_set(spelling, tmp_path):
    saved = json.loads(json.dumps(spelling[1]))
    card = next(card for card in saved["cards"] if "C" in card.get("in_sets", {}))
    del card["in_sets"]["C"]
    (tmp_path / "deck.json").write_text(json.dumps(saved))
    assert "set C" in playpress.validate(tmp_path / "deck.json").errors[0].message


def test_a_correction_reprints_its_cards_in_every_set(tmp_path):
    source = write_list(tmp_path / "words.txt", WORDS[:8])
    build("dobble", tmp_path, source, players=6)
    assert build("dobble", tmp_path, source, players=6).summary.cards == ()
    write_list(source, [*WORDS[:7], "newt"])
    built = build("dobble", tmp_path, source, players=6)
    assert 3 <= len(built.summary.cards) < 7
    assert " ".join(page_texts(built.folder / "reprint.pdf")).count("newt") == 2 * 3


@given(st.sampled_from([7, 13, 21]), st.integers(0, 60), st.integers(2, 9))
def test_the_sets_meet_every_symbol_and_none_holds_one_twice(size, spare, sets):
    symbols = min(size + spare, size * sets)
    decks = [
        [swaps.get(n, n) for n in range(size)] for swaps in [{}, *stand_ins(size, symbols, sets)]
    ]
    assert all(len(set(deck)) == size for deck in decks)
    assert set(itertools.chain(*decks)) == set(range(symbols))


def test_long_words_get_larger_cards(tmp_path):
    words = [f"{word}antidisestablishmentarianisms" for word in WORDS[:13]]
    built = build("dobble", tmp_path, write_list(tmp_path / "long.txt", words), players=4)
    assert json.loads((built.folder / "deck.json").read_bytes())["shape"]["width"] > 60


@pytest.mark.parametrize("name", CARD_GAMES)
def test_every_game_has_its_class_set(name, tmp_path):
    built = build(name, tmp_path, write_pairs(tmp_path / "a.csv", PAIRS[:13]), players=12)
    pages = page_texts(built.folder / "print.pdf")
    assert f"{len(pages)} sheets" in built.summary
    assert f"{len(pages)} sheets" in pages[0]
    assert re.search(r"Read aloud 1 \w+", pages[0])
    assert int(re.search(r"(\d+) straight cuts", built.summary)[1]) <= 12
    assert all(cell in " ".join(pages) for pair in PAIRS[:13] for cell in pair)


def test_a_word_less_is_advised_where_it_gives_many_more_cards(tmp_path):
    heard = Remarks()
    build("dobble", tmp_path, write_list(tmp_path / "a.txt", WORDS), heard, all=True)
    assert {"deck-fewer-better", "deck-serves"} <= set(codes(heard.notes))
    assert any("13 cards in place of 9" in note for note in heard.notes)


def test_a_class_needs_sheets_and_letters(tmp_path):
    with refused("class-needs-sheets"):
        build("dobble", tmp_path, "animals", players=20, paper="card")
    with refused("class-too-large", fewer=52):
        build("dobble", tmp_path, "animals", players=60, per_card=3)
