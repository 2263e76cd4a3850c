import json

import pytest

import playpress
from support.decks import build_deck, contents, run, write_list

WORDS = ["ant", "bee", "cow", "dog", "eel", "fox", "gnu"]
QUICK = 'order = 2\neffort = "fast"\nrulebook = false\n'


def recipe_of(tmp_path, content):
    path = tmp_path / "recipe.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return playpress.load_recipe(path)


def test_a_saved_recipe_rebuilds_the_same_bytes_after_a_move(tmp_path):
    (tmp_path / "here").mkdir()
    source = write_list(tmp_path / "here/words.txt", WORDS)
    build_deck(tmp_path / "here/out", source=source, title='Łódź "1" \\', reroll="2", gap=2)
    (tmp_path / "here").rename(tmp_path / "there")
    before = contents(tmp_path / "there/out")
    (tmp_path / "there/out/cards.pdf").unlink()
    assert run("build", tmp_path / "there/out/recipe.toml").exit_code == 0
    assert contents(tmp_path / "there/out") == before
    assert str(tmp_path).encode() not in before["deck.json"] + before["recipe.toml"]


def test_a_users_recipe_is_left_alone_in_its_own_output_folder(tmp_path):
    text = f'# mine\nout = "."\n{QUICK}'
    playpress.build(recipe_of(tmp_path, text))
    assert (tmp_path / "recipe.toml").read_text("utf-8") == text
    assert playpress.load_recipe(tmp_path / "last-build.toml").order == 2


def test_rerolls_add_up(tmp_path):
    build_deck(tmp_path, reroll=[2])
    run("build", tmp_path / "recipe.toml", "--reroll", "2,4")
    assert playpress.load_recipe(tmp_path / "recipe.toml").reroll == (2, 2, 4)


def test_a_piped_list_rebuilds_to_the_same_bytes(tmp_path):
    run("dobble", "-", "--effort", "fast", "--out", tmp_path, stdin="\n".join(WORDS))
    piped = contents(tmp_path)
    for _ in range(2):
        assert run("build", tmp_path).exit_code == 0
    assert contents(tmp_path) == piped
    assert [symbol["name"] for symbol in json.loads(piped["deck.json"])["symbols"]] == WORDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_recipes_open_as_editors_save_them(tmp_path, encoding):
    recipe = recipe_of(tmp_path, 'title = "Café crème"\r\nper_card = 4\r\n'.encode(encoding))
    assert (recipe.title, recipe.per_card) == ("Café crème", 4)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sise = 80", "no option 'sise'. Did you mean size"),
        ('game = "dobbel"', "Did you mean dobble"),
        ("sheets = 8", "option of drebo"),
        ("[dobble]\norder = 3", "top of the file"),
        ('order = "7"', "--order: '7' cannot be used. Give a whole number"),
        ("order = true", "whole number"),
        ('box = "yes"', "true or false"),
        ('shape = "hexagone"', "Did you mean hexagon"),
        ("reroll = [0]", "card numbers from 1"),
        ("size = 85mm", "line 1.*not TOML"),
        ("version = 4", "Upgrade playpress"),
        ('version = "2"', "without quotes"),
        ("per-card = 3\nper_card = 4", "twice"),
        ('folder = "/"', "no option"),
        ("", "empty"),
        ("a = " + "[" * 5000, "not TOML"),
    ],
)
def test_mistakes_name_the_file_the_cause_and_the_remedy(tmp_path, text, words):
    with pytest.raises(playpress.InputError, match=rf"recipe\.toml.*{words}"):
        recipe_of(tmp_path, text)


def test_a_zip_is_to_be_unpacked_first(tmp_path):
    (tmp_path / "deck.zip").write_bytes(bytes(2_000_000))
    with pytest.raises(playpress.InputError, match="Unpack it and name its folder"):
        playpress.load_recipe(tmp_path / "deck.zip")
