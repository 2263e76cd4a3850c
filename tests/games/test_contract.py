"""Every registered game keeps the protocol."""

import json

import pytest

import playpress
from playpress.games import GAMES, load_game
from playpress.studio.app import create_app
from playpress.studio.workspace import Workspace
from support.decks import contents, run
from support.printed import ink, page_texts, render
from support.studio import Visitor

# Only to keep the test quick: a game that has none of these options is built as it comes.
SMALL = {"cards": 6, "per_card": 3, "effort": "fast"}


def small(name):
    return {key: value for key, value in SMALL.items() if key in load_game(name).recipe.options()}


@pytest.fixture(scope="module", params=GAMES)
def built(request, tmp_path_factory):
    game, out = load_game(request.param), tmp_path_factory.mktemp(request.param)
    playpress.build(game.recipe(out=out, title="Zoo *night*", **small(game.name)))
    return game, out


def test_a_build_writes_the_files_that_the_game_names(built):
    game, out = built
    assert {*game.files, game.saved_file, "rulebook.pdf", "recipe.toml"} <= set(contents(out))
    assert all(ink(render(out / name)).any() for name in game.files)
    assert json.loads((out / game.saved_file).read_bytes())["format"] == game.saved_format


def test_its_saved_file_is_valid_and_a_gutted_one_is_not(built, tmp_path):
    game, out = built
    report = playpress.validate(out / game.saved_file)
    assert (report.valid, report.game) == (True, game.name)
    assert run("check", "--strict", out).exit_code == 0
    saved = json.loads((out / game.saved_file).read_bytes())
    gutted = {key: [] if isinstance(value, list) else value for key, value in saved.items()}
    (tmp_path / "gutted.json").write_text(json.dumps(gutted))
    assert run("check", tmp_path / "gutted.json").exit_code != 0


def test_its_recipe_rebuilds_the_same_bytes(built, tmp_path):
    _, out = built
    assert run("build", out, "--out", tmp_path).exit_code == 0
    assert contents(tmp_path) == contents(out)


def test_its_rulebook_is_written_from_the_saved_file_alone(built, tmp_path):
    game, out = built
    (book,) = playpress.write_rulebook(out / game.saved_file, out=tmp_path)
    assert "Zoo *night*" in page_texts(book)[0]
    assert page_texts(book) == page_texts(out / "rulebook.pdf")


@pytest.mark.parametrize("name", GAMES)
def test_its_rulebook_is_written_from_its_name(name, tmp_path):
    book, *figures = playpress.write_rulebook(name, "md", out=tmp_path)
    assert book.read_text(encoding="utf-8").count("\n## ") > 1
    assert figures


@pytest.mark.parametrize("name", GAMES)
def test_the_studio_has_its_page_and_preview(name, tmp_path):
    studio = Visitor(create_app(Workspace(tmp_path)).test_client())
    assert studio.client.get(f"/{name}").status_code == 200
    events = studio.run(name, project={"game": name, "options": small(name)})
    assert not events.all("error")
    assert "<svg" in json.dumps(events)


@pytest.mark.parametrize("name", GAMES)
def test_a_bad_option_is_named_and_nothing_is_written(name, tmp_path):
    result = run(name, "--paper", "a44", "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert "--paper" in result.stderr
    assert not (tmp_path / "out").exists()
