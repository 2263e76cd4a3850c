import json

import pytest
from click.testing import CliRunner

from playpress.cli.simulate import simulate
from playpress.games.drebo import simulate as job
from playpress.model.errors import InputError, RuleError
from support.drebo_games import GAME, SAMPLE, minimal_fields
from support.printed import page_texts


def run(*words, file=SAMPLE):
    arguments = [str(file), "--games", "60", *map(str, words)]
    return CliRunner().invoke(simulate, arguments, catch_exceptions=False).stdout


def test_the_report_covers_both_sides():
    text = run("--bots", "joker, Random")
    for words in ("Beginner side: 60 games of 4 bots (joker, random)", "Advanced side", "\n4B "):
        assert words in text
    assert [text.count(f"\n{w} ") for w in ("Seat", "Bot", "Turns", "Ties", "Jokers")] == [2] * 5
    assert text.count("\nEffects") == 1


def test_json_has_the_figures_of_the_function_and_a_minimal_file_plays_alike(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(minimal_fields()))
    words = ("--side", "advanced", "--players", 3, "--seed", 9, "--format", "json")
    [report] = json.loads(run(*words, file=tmp_path / "a.json"))["runs"]
    result = job.simulate(GAME, side="advanced", games=60, players=3, seed=9)
    assert report["sheets"] == [vars(sheet) for sheet in result.sheets]
    assert sum(sheet.games for sheet in result.sheets) == 180
    assert result != job.simulate(GAME, side="advanced", games=60, players=3, seed=10)


def test_the_chart_shows_the_rates_in_each_format(tmp_path):
    result = job.simulate(GAME, games=1, bots=["greedy", "random"])
    for name in ("a.pdf", "a.svg", "a.PNG", "a.pdf"):
        job.write_plot([result], tmp_path / name)
    [text] = page_texts(tmp_path / "a.pdf")
    assert all(f"{bot.name} {bot.rate:.1%}" in text for bot in result.bots)
    assert (tmp_path / "a.svg").read_bytes().startswith(b"<svg")
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")


def test_the_plot_never_replaces_a_users_file(tmp_path):
    run("--side", "beginner", "--plot", tmp_path / "a.svg")
    (tmp_path / "a.svg").write_text("mine")
    with pytest.raises(InputError, match="--plot: playpress did not write"):
        run("--plot", tmp_path / "a.svg")
    assert (tmp_path / "a.svg").read_text("utf-8") == "mine"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--games", 0], "--games"),
        (["--seed", -1], "--seed"),
        (["--players", 9], "--players.*2 to 8, as the game has 8 sheets"),
        (["--bots", "gredy"], "--bots.*Did you mean greedy"),
        (["--bots", "joker,joker,random", "--players", 2], "--bots: 3 bots do not fit"),
        (["--plot", "a.jpg"], r"--plot.*\.pdf, \.svg or \.png"),
    ],
)
def test_an_option_that_cannot_be_used_is_named(words, message):
    with pytest.raises(InputError, match=message):
        run(*words)


def test_a_broken_game_is_not_played(tmp_path):
    (tmp_path / "a.json").write_text(
        SAMPLE.read_text("utf-8").replace('"number": 5', '"number": 9', 1)
    )
    with pytest.raises(RuleError, match="row 1, column 1"):
        run(file=tmp_path / "a.json")


def test_a_plot_that_cannot_be_written_names_its_flag_and_its_real_path(tmp_path):
    (tmp_path / "try--out").write_bytes(b"a file where the folder should be")
    with pytest.raises(InputError, match=r"^--plot: cannot write to .*try--out .*another --plot"):
        run("--side", "beginner", "--plot", tmp_path / "try--out" / "a.svg")
