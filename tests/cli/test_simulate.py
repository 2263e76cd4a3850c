import json

import pytest
from click.testing import CliRunner

from playpress.cli.simulate import simulate
from playpress.games.drebo import simulate as job
from playpress.model.errors import InputError, RuleError
from support.drebo_games import GAME, SAMPLE, minimal_fields
from support.printed import page_texts
from support.remarks import flags_in, refused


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
    result = job.simulate(GAME, games=60, bots=["greedy", "random"])
    for name in ("a.pdf", "a.svg", "a.PNG", "a.pdf"):
        run("--side", "beginner", "--bots", "greedy,random", "--plot", tmp_path / name)
    [text] = page_texts(tmp_path / "a.pdf")
    assert all(f"{bot.name} {bot.rate:.1%}" in text for bot in result.bots)
    assert (tmp_path / "a.svg").read_bytes().startswith(b"<svg")
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")


def test_the_plot_never_replaces_a_users_file(tmp_path):
    run("--side", "beginner", "--plot", tmp_path / "a.svg")
    (tmp_path / "a.svg").write_text("mine")
    with refused("out-taken"):
        run("--plot", tmp_path / "a.svg")
    assert (tmp_path / "a.svg").read_text("utf-8") == "mine"


@pytest.mark.parametrize(
    ("words", "code", "values"),
    [
        (["--games", 0], "drebo-range", {"flag": "--games", "low": 1}),
        (["--seed", -1], "drebo-range", {"flag": "--seed", "low": 0}),
        (["--players", 9], "drebo-table-size", {"low": 2, "high": 8}),
        (["--bots", "gredy"], "drebo-no-bot", {"hint": "Did you mean greedy?"}),
        (["--bots", "joker,joker,random", "--players", 2], "drebo-too-many-bots", {"count": 3}),
        (["--plot", "a.jpg"], "drebo-plot-suffix", {}),
    ],
)
def test_an_option_that_cannot_be_used_is_named(words, code, values):
    with refused(code, **values) as raised:
        run(*words)
    assert flags_in(raised.value.message) == (words[0],)


def test_an_ignored_key_gets_one_warning_for_both_sides(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(minimal_fields() | {"author": "Ada"}))
    result = CliRunner().invoke(simulate, [str(tmp_path / "a.json"), "--games", "5"])
    assert result.stderr.count("`author`") == 1


def test_a_broken_game_is_not_played(tmp_path):
    (tmp_path / "a.json").write_text(
        SAMPLE.read_text("utf-8").replace('"number": 5', '"number": 9', 1)
    )
    with pytest.raises(RuleError, match="row 1, column 1"):
        run(file=tmp_path / "a.json")


def test_a_plot_that_cannot_be_written_names_its_flag_and_its_real_path(tmp_path):
    (tmp_path / "try--out").write_bytes(b"a file where the folder should be")
    with pytest.raises(InputError, match=r"^--plot: .*try--out is a file"):
        run("--side", "beginner", "--plot", tmp_path / "try--out" / "a.svg")
