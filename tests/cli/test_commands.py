import os
import subprocess
import sys

import pytest

import playpress
from support.decks import contents, run
from support.printed import page_texts

QUICK = ("--effort", "fast", "--no-rulebook")


def python(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment, check=True
    )


def test_dobble_writes_to_the_default_folder_and_lists_its_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("dobble", "--per-card", 3, "--effort", "fast")
    assert result.exit_code == 0
    assert "7 cards of 3 symbols" in result.stdout
    for name in ("cards.pdf", "deck.json", "rulebook.pdf", "recipe.toml"):
        assert name in result.stdout
        assert (tmp_path / "output/dobble" / name).is_file()


def test_drebo_writes_its_kit_and_reprints_an_edited_game_in_place(tmp_path):
    assert run("drebo", "--out", tmp_path).exit_code == 0
    pdfs = {"board.pdf", "sheets.pdf", "aids.pdf", "pieces.pdf", "rulebook.pdf"}
    assert {path.name for path in tmp_path.glob("*.pdf")} == pdfs
    saved = tmp_path / "drebo.json"
    edited = saved.read_text("utf-8").replace('"DREBO"', '"Tilt"')
    saved.write_text(edited, "utf-8")
    assert run("drebo", "--out", tmp_path).exit_code == 2
    assert run("drebo", saved, "--no-rulebook", "--out", tmp_path).exit_code == 0
    assert saved.read_text("utf-8") == edited
    assert "Tilt" in page_texts(tmp_path / "board.pdf")[0]


def test_plane_lists_a_card_a_line():
    lines = run("plane", 4).stdout.splitlines()
    assert [list(map(int, line.split(" "))) for line in lines] == playpress.plane(4)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--order 6", "no such plane exists"),
        ("--per-card 13", "none is known"),
        ("--order 3 --per-card 3", "disagree"),
        ("--cards 58", "2 to 57 cards. For more, choose order 8"),
        ("--order 101", "--cards 343"),
        ("--size 500mm", "larger --paper"),
        ("--size huge", "85mm or 3.5in"),
        ("--size 3.5", "from 20mm"),
        ("--shape rectangle", "needs its sides"),
        ("--shape circle --size 60x80mm", "one size"),
        ("--paper a44", "Did you mean a4"),
        ("--background gren", "Did you mean green"),
        ("--cut shared", "--shape square"),
        ("--paper card --cut marks", "its own page"),
        ("--shop mpc --shape circle", "--shape poker"),
        ("--shop mpc --size 60mm", "sets the size"),
        ("--reroll 58", "cards 1 to 57"),
        ("--only x", "card numbers"),
        ("--back dotz", "Did you mean dots"),
        ("--back-offset 1mm", "two lengths"),
        ("--min-size 40mm", "--min-size"),
        ("--min-size 20mm --max-size 10mm", "larger than"),
        ("--copies 2 --rim 1mm", "--rim 3mm"),
        ("--seed -1", "out of range"),
        ("--lang xx", "fr"),
        ("--font nothing.ttf", "does not exist"),
        ("anmals", "Did you mean animals"),
    ],
)
def test_bad_options_say_what_would_work(tmp_path, arguments, words):
    result = run("dobble", *arguments.split(), *QUICK, "--out", tmp_path / "out")
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_mistyped_command_gets_a_suggestion():
    assert "Did you mean dobble?" in run("doble").stderr


@pytest.mark.parametrize("command", [[], ["dobble"], ["check"], ["build"]])
def test_help_imports_no_heavy_library(command):
    imported = python("-X", "importtime", "-m", "playpress", *command, "--help").stderr
    assert "click" in imported
    heavy = ("numpy", "PIL", "shapely", "reportlab", "networkx", "jinja2", "rich", "flask")
    assert not [name for name in heavy if f" {name}\n" in imported]


def test_bytes_do_not_depend_on_the_process(tmp_path):
    for name in "12":
        options = ("--order", 2, "--faces", "mixed", "--effort", "fast", "--out", tmp_path / name)
        python("-m", "playpress", "dobble", *options, PYTHONHASHSEED=name)
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_the_public_api_is_what_the_package_lists():
    assert all(hasattr(playpress, name) for name in playpress.__all__)
    assert not hasattr(playpress, "plane_lines")


@pytest.mark.parametrize("command", ["build", "check", "rulebook", "simulate", "symbols", "studio"])
def test_short_help_fits_a_screen(command):
    assert 5 < len(run(command, "-h").stdout.splitlines()) <= 45
