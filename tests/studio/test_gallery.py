"""The gallery's job, and the words of each game's controls."""

import re

import pytest

from playpress.games import GAMES, load_game
from playpress.studio.forms import Form
from playpress.studio.wording import PageWording
from support.pictures import clip_art, encoded
from support.studio import FRENCH, WORDS, words

PAIRS = words(*zip(WORDS, FRENCH, strict=True))


def tiles(studio, project, games=GAMES):
    events = studio.run("gallery", project={"game": "bingo"} | project, games=list(games))
    assert [event["event"] for event in events] == ["tile"] * len(games) + ["done"]
    return {tile["game"]: tile for tile in events.all("tile")}


def test_each_game_shows_a_card_or_says_why_it_cannot(studio):
    shown = tiles(studio, {"table": PAIRS})
    refusal = shown.pop("bingo")["refusal"]
    assert "Top up" in refusal
    assert "--" not in refusal
    drawings = {game: len(tile["svgs"]) for game, tile in shown.items()}
    assert drawings == dict.fromkeys(shown, 1) | {"memory": 2, "flashcards": 2}
    assert shown["flashcards"]["facts"] == "7 flashcards"


def test_a_tile_is_the_first_card_of_the_games_own_page(studio):
    project = {"table": PAIRS, "games": {"dominoes": {"options": {"ring": True}}}}
    first, *_ = studio.run("dominoes", project=project | {"game": "dominoes"}).all("card")
    assert tiles(studio, project, ["dominoes"])["dominoes"]["svgs"] == [first["svg"]]


def test_text_that_cannot_be_read_on_a_later_card_refuses_the_game(studio):
    long = words(*zip(WORDS, FRENCH, strict=True), ["owl", "un oiseau de la nuit " * 8])
    project = {"table": long, "games": {"memory": {"options": {"size": "30mm"}}}}
    assert "9 pt" in tiles(studio, project, ["memory"])["memory"]["refusal"]


def test_two_games_may_have_different_files_of_one_name(studio):
    backs = {
        game: {"files": {"back": studio.upload("back.png", encoded(clip_art(seed)))}}
        for seed, game in enumerate(["dominoes", "loop"])
    }
    both = tiles(studio, {"table": PAIRS, "games": backs}, backs)
    assert both["loop"] == tiles(studio, {"table": PAIRS, "games": backs}, ["loop"])["loop"]
    assert len(both["loop"]["svgs"]) == 2


@pytest.mark.parametrize("decoys", ["3", "spare"])
def test_a_jigsaws_page_shows_decoys_that_have_no_row_of_their_own(studio, decoys):
    sums = words(*([f"{n} + {n}", str(2 * n), str(2 * n + 1)] for n in range(2, 9)))
    own = {"jigsaw": {"options": {"decoys": decoys, "pairs": 6}}}
    deck = studio.run("jigsaw", project={"game": "jigsaw", "table": sums, "games": own}).one("deck")
    assert deck["used"] == list(range(6))
    assert "0 decoys" not in deck["summary"][0]


@pytest.mark.parametrize("game", GAMES)
def test_no_control_speaks_of_flags(game):
    form = Form(load_game(game), PageWording("en", game))
    fields = [field for section in form.rest().values() for field in section]
    said = [text for one in fields for text in (one.label, one.about, *one.choices.values())]
    assert [text for text in said if re.search(r"--|_|Unset|^Write |\.(pdf|json|html)", text)] == []
    for field in fields:
        assert not (field.choices and field.default) or field.default in field.choices
