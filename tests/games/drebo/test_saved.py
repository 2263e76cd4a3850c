import json

import pytest

from playpress.games.drebo.saved import HouseRules, convert_game, encode_game
from playpress.model.errors import InputError
from support.drebo_games import GAME, SAMPLE, decode_game, minimal_fields, sample_fields


def test_the_first_version_is_written_again_byte_for_byte():
    assert encode_game(GAME) == SAMPLE.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_opens_as_an_editor_saves_it(encoding):
    text = json.dumps(sample_fields(), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert decode_game(text.encode(encoding), "a.json") == GAME


def test_capitals_and_spaces_in_a_color_or_an_effect_do_not_matter():
    fields = sample_fields()
    fields["sheets"][0]["squares"][0][0]["color"] = " GREEN "
    fields["boards"]["advanced"][0][0]["effect"] = "Solo"
    assert convert_game(fields, "a.json") == GAME


def test_a_minimal_file_gets_the_usual_title_and_rules():
    game = convert_game(minimal_fields(), "a.json")
    assert (game.title, game.rules, game.sheets) == ("DREBO", HouseRules(), GAME.sheets)


def test_a_misspelled_house_rule_is_not_ignored():
    with pytest.raises(InputError, match=r"a\.json.*warp"):
        convert_game(sample_fields() | {"rules": {"warp": True}}, "a.json")
