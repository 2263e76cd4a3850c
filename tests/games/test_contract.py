"""Every registered game keeps the protocol."""

import dataclasses
import io
import json

import numpy as np
import pytest
import resvg_py
from PIL import Image

import playpress
from playpress.games import GAMES, load_game
from playpress.jobs.build import build_game
from playpress.pipeline.viewer import Viewer
from playpress.studio.app import create_app
from playpress.studio.workspace import Workspace
from support.card_games import CARD_GAMES, PAIRS, quick, write_pairs
from support.decks import contents, run
from support.printed import ink, page_sizes, page_texts, render
from support.remarks import Remarks
from support.studio import Visitor


def small(name):
    return quick(name, cards=7, per_card=3) | {"rulebook": True}


class Watcher(Remarks, Viewer):
    def __init__(self):
        super().__init__()
        self.events = []

    def send(self, event, **fields):
        self.events.append((event, fields))

    def all(self, name):
        return [fields for event, fields in self.events if event == name]


def difference(svg, pdf, page):
    """The share of pixels in which a preview is clearly not the printed page."""
    printed = Image.fromarray(render(pdf, page)).convert("L")
    png = resvg_py.svg_to_bytes(svg_string=svg, width=printed.width, dpi=96, background="white")
    shown = Image.open(io.BytesIO(bytes(png))).convert("L").resize(printed.size)
    coarse = [np.asarray(image.reduce(4), int) for image in (printed, shown)]
    return (np.abs(coarse[0] - coarse[1]) > 64).mean()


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


@pytest.mark.parametrize("name", GAMES)
def test_its_short_help_fits_a_screen_and_its_long_help_has_every_option(name):
    short, full = (run(name, flag).stdout for flag in ("-h", "--help"))
    assert len(short.splitlines()) <= 45
    assert all(f"--{option.replace('_', '-')}" in short for option in load_game(name).usual_options)
    assert "--margin" in full
    assert "--margin" not in short


@pytest.fixture(scope="module", params=CARD_GAMES)
def from_list(request, tmp_path_factory):
    """A game that takes every row, with a page for each side of each card."""
    game, folder = load_game(request.param), tmp_path_factory.mktemp(request.param)
    options = quick(game.name, all=True, faces="split", paper="card", cut="none")
    options |= {"cards": 6} if game.name == "bingo" else {}
    recipe = game.recipe(
        source=write_pairs(folder / "a.csv", PAIRS[:12]), out=folder / "out", **options
    )
    watcher, heard = Watcher(), Remarks()
    game.previews()[game.name](recipe, watcher)
    build_game(recipe, heard)
    return game, recipe, watcher, heard


def printed_words(game, recipe):
    return " ".join(text for name in game.files for text in page_texts(recipe.out_folder() / name))


def test_every_chosen_cell_is_on_the_pages_and_nothing_is_in_doubt(from_list):
    game, recipe, _, heard = from_list
    words = printed_words(game, recipe)
    assert [cell for pair in PAIRS[:12] for cell in pair if cell not in words] == []
    assert heard.warnings == []
    assert run("check", "--strict", recipe.out).exit_code == 0


def test_the_preview_shows_and_says_what_the_build_does(from_list):
    _, recipe, watcher, heard = from_list
    pdf, (deck,) = recipe.out_folder() / "cards.pdf", watcher.all("deck")
    sides = len(page_sizes(pdf)) // deck["total"]
    assert [card["number"] for card in watcher.all("card")] == deck["cards"]
    for card in watcher.all("card"):
        assert difference(card["svg"], pdf, (card["number"] - 1) * sides) < 0.002
    assert difference(watcher.all("card")[0]["svg"], pdf, sides) > 0.002
    assert (watcher.warnings, watcher.notes) == (heard.warnings, heard.notes)


def test_an_edit_reaches_the_pages_and_changes_only_its_own_cards(from_list, tmp_path):
    game, recipe, _, _ = from_list
    source = write_pairs(tmp_path / "a.csv", [("emmet", "insecte"), *PAIRS[1:12]])
    edited = dataclasses.replace(recipe, source=source, out=tmp_path / "out", keep=recipe.out)
    playpress.build(edited)
    words = printed_words(game, edited)
    assert ("emmet" in words, "insecte" in words, "fourmi" in words) == (True, True, False)
    before, after = (
        json.loads((one.out_folder() / game.saved_file).read_bytes()) for one in (recipe, edited)
    )
    pairs = enumerate(zip(before["cards"], after["cards"], strict=True), 1)
    assert after["reprint"] == [number for number, (old, new) in pairs if old != new]
    assert all('"emmet"' in json.dumps(after["cards"][number - 1]) for number in after["reprint"])
    assert run("check", "--strict", edited.out).exit_code == 0


def test_drebo_previews_the_board_that_it_prints_and_prints_an_edited_game(tmp_path):
    game, watcher = load_game("drebo"), Watcher()
    recipe = game.recipe(out=tmp_path, sheets=2, rulebook=False)
    game.previews()["drebo"](recipe, watcher)
    playpress.build(recipe)
    assert difference(watcher.all("page")[0]["svg"], tmp_path / "board.pdf", 0) < 0.002
    saved = json.loads((tmp_path / "drebo.json").read_bytes())
    (tmp_path / "drebo.json").write_text(json.dumps(saved | {"title": "Tumbler"}))
    playpress.build(game.recipe(source=tmp_path / "drebo.json", out=tmp_path, rulebook=False))
    assert "Tumbler" in page_texts(tmp_path / "board.pdf")[0]
