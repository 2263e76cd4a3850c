import pytest
from click.testing import CliRunner

from playpress.cli import playpress
from support.rulebooks import bare_deck, saved, text_of


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(bare_deck(title="Owls"), tmp_path)
    (tmp_path / "words.csv").write_text("a,b\n")
    for name in ("kit.zip", "book.pdf"):
        (tmp_path / name).write_bytes(b"PK\x03\x04\xff.playpress.json")
    (tmp_path / "cut.json").write_text('{"format": "playpress.deck", ')


def run(line):
    return CliRunner().invoke(playpress, ["rulebook", *line.split()], catch_exceptions=False)


@pytest.mark.parametrize("game", ["deck.json", ".", "dobble deck.json", "Dobble ."])
def test_a_saved_deck_can_be_named_in_several_ways(tmp_path, game):
    result = run(f"{game} --format md")
    assert result.exit_code == 0
    assert text_of(tmp_path / result.stdout.splitlines()[0]).startswith("Owls")
    assert (tmp_path / "output/dobble/rulebook.md").exists()


def test_the_default_deck_takes_its_options(tmp_path):
    run("dobble --per-card 4 --cards 10 --title Bees --format HTML --out here")
    text = text_of(tmp_path / "here/rulebook.html")
    assert text.startswith("Bees")
    assert "10 cards with 4 symbols" in text


def test_copies_the_templates(tmp_path):
    assert "--template" in run("drebo --copy-templates").stderr
    assert "block jokers" in (tmp_path / "drebo-templates/drebo.md.jinja").read_text("utf-8")


def test_keeps_a_users_own_rulebook(tmp_path):
    (tmp_path / "rulebook.md").write_text("mine")
    assert run("deck.json --format md --out .").exit_code == 2
    assert (tmp_path / "rulebook.md").read_text("utf-8") == "mine"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dobbel", "Did you mean dobble?"),
        ("words.csv", "words.csv is not a saved game"),
        ("kit.zip", "Unzip it first, and name the deck.json, drebo.json, bingo.json"),
        ("book.pdf", "book.pdf is not a saved game"),
        ("cut.json", "cut.json: line 1"),
        ("drebo deck.json", "deck.json is a game of dobble"),
        ("drebo .", "holds no drebo.json"),
        ("deck.json deck.json", "needs dobble, drebo, bingo"),
        ("deck.json --seed 3", "--seed makes a new game"),
        ("drebo --order 3", "--order is not an option of drebo"),
        ("dobble --order 6", "no such plane exists"),
        ("dobble --booklet --format md", "--booklet folds a PDF"),
        ("dobble --copy-templates --seed 2", "leave out --seed"),
    ],
)
def test_a_refusal_names_the_cause(tmp_path, line, message):
    result = run(line)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not (tmp_path / "output").exists()
