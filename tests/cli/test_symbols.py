from click.testing import CliRunner

from playpress.cli.symbols import symbols


def run(*arguments):
    return CliRunner().invoke(symbols, arguments, catch_exceptions=False)


def test_lists_the_sets_with_their_sizes():
    rows = [line.split()[:2] for line in run().stdout.splitlines()]
    assert ["default", "57"] in rows
    assert ["fractions", "21"] in rows


def test_shows_a_set_in_a_language():
    lines = run("Animals", "--lang", "fr").stdout.splitlines()
    assert lines[:2] == ["Animaux: 57 symbols", "🐶  chien"]


def test_shows_all_faces_of_a_lesson():
    assert "a pie with 3/4 filled = 3/4 = 75%" in run("fractions").stdout


def test_searches_for_several_words():
    assert run("ice", "cream").stdout.startswith("🍦  ice cream\n")


def test_says_when_nothing_is_found():
    result = run("fractons")
    assert result.stdout == ""
    assert "Did you mean fractions?" in result.stderr
