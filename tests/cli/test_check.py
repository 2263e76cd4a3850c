import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from playpress.jobs.check import DECK_SUFFIXES
from support import decks

VALID = "1 2 3\n1 4 5\n1 6 7\n2 4 6\n2 5 7\n3 4 7\n3 5 6\n"
BROKEN = "My deck\n" + VALID.replace("2 5 7", "2 5 8")


@pytest.fixture(autouse=True)
def _decks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    Path("decks/more").mkdir(parents=True)
    Path("decks/good.txt").write_text(VALID)
    Path("decks/more/bad.TXT").write_text(BROKEN)
    Path("decks/empty.csv").write_text("")
    Path("decks/README.txt").write_text("Our decks")
    Path("decks/cards.pdf").write_text("%PDF-")


def run(*arguments, stdin=None):
    return decks.run("check", *arguments, stdin=stdin)


@pytest.mark.parametrize(
    ("name", "status"), [("good.txt", 0), ("more", 1), ("empty.csv", 2), ("gone.txt", 2)]
)
def test_exit_status(name, status):
    assert run(f"decks/{name}").exit_code == status


def test_text_leads_with_the_cause():
    assert run("-", stdin=BROKEN).stdout.splitlines()[:3] == [
        "<stdin>: INVALID (7 cards of 3, 8 symbols, 2 bad pairs)",
        "  read as: a card in each row; separated by spaces; line 1 left out",
        "  error: card 5: `8` appears only here; the other cards have `7` (line 6) "
        "[misspelled-symbol]",
    ]


def test_strict_fails_on_warnings_and_not_on_notes():
    assert run("-", stdin="1 2\n1 3\n").exit_code == 0
    assert run("-", "--strict", stdin="1 2\n1 3\n").exit_code == 1
    assert run("-", "--strict", stdin=VALID[6:]).exit_code == 0


def test_an_unreadable_file_does_not_hide_the_others():
    result = run("decks", "--format", "json")
    files = json.loads(result.stdout)["files"]
    assert [(Path(f["path"]).name, f["valid"], f["status"]) for f in files] == [
        ("empty.csv", False, 2),
        ("good.txt", True, 0),
        ("bad.TXT", False, 1),
    ]
    assert (files[2]["cards"], files[2]["symbols"], files[2]["bad_pairs"]) == (7, 8, 2)
    assert files[2]["findings"][0]["cards"] == [5]
    assert (result.exit_code, "empty.csv: the file is empty" in result.stderr) == (2, True)


def test_a_folder_without_decks_does_not_pass():
    Path("none").mkdir()
    assert run("none").exit_code == 2


def test_junit():
    suite = ElementTree.fromstring(run("decks", "--format", "junit").stdout)[0]
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("3", "1", "1")
    assert [[part.tag for part in case] for case in suite.iter("testcase")] == [
        ["error"],
        [],
        ["failure"],
    ]


def test_github_annotations_point_at_the_line():
    Path("a,b.txt").write_text(BROKEN)
    lines = run("a,b.txt", "--format", "github").stdout.splitlines()
    assert lines[1].startswith("::error file=a%2Cb.txt,line=6,title=misspelled-symbol::card 5")


def test_names_stay_text():
    deck = json.dumps([["a", "</x>\n::error::%0A\x1b\ud800"], ["a", "b"]])
    github = run("-", "--format", "github", stdin=deck).stdout
    assert [line[:9] for line in github.splitlines()] == ["Checked <", "::warning"]
    assert "%250A" in github
    assert (
        "</x>"
        in ElementTree.fromstring(run("-", "--format", "junit", stdin=deck).stdout)[0][0][0].text
    )
    assert "\x1b" not in run("-", stdin=deck).stdout


def test_fix_writes_a_new_file_and_keeps_the_verdict():
    assert run("decks/more/bad.TXT", "--fix", "mended.txt").exit_code == 1
    assert Path("mended.txt").read_text() == VALID


def test_fix_completes_a_deck():
    assert run("-", "--fix", "full.json", stdin=VALID[6:]).exit_code == 0
    assert sorted(json.loads(Path("full.json").read_text())[-1]) == [1, 2, 3]


def test_fix_never_overwrites():
    result = run("decks/more/bad.TXT", "--fix", "decks/more/bad.TXT")
    assert (result.exit_code, "exists already" in result.stderr) == (2, True)
    assert Path("decks/more/bad.TXT").read_text() == BROKEN


def test_fix_takes_one_deck():
    result = run("decks", "--fix", "mended.txt")
    assert (result.exit_code, "one deck at a time" in result.stderr) == (2, True)


@pytest.mark.parametrize("kind", ["text", "json", "junit", "github"])
def test_a_folder_s_report_names_what_was_skipped(kind):
    output = run("decks", "--format", kind).stdout
    assert "README.txt" in output
    assert "cards.pdf" in output


def test_each_deck_of_a_file_has_its_line():
    decks = {"a": VALID.splitlines(), "b": BROKEN.splitlines()[1:]}
    lines = run("-", stdin=json.dumps(decks)).stdout.splitlines()
    verdicts = [line.split(" (")[0] for line in lines if line.endswith(")")]
    assert verdicts == ["<stdin>: INVALID", "  a: valid", "  b: INVALID"]


def test_github_s_ten_annotations_are_causes_and_the_summary_has_all(monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    Path("summary.md").write_text("earlier\n")
    for name in (names := [f"{n}.txt" for n in range(12)]):
        Path(name).write_text(BROKEN)
    titles = re.findall("^::error .*title=(.*?)::", run(*names, "--format", "github").stdout, re.M)
    assert titles == ["misspelled-symbol"] * 12 + ["no-match"] * 12
    summary = Path("summary.md").read_text()
    assert (summary[:8], summary.count("[no-match]")) == ("earlier\n", 12)


def test_the_hook_matches_what_a_folder_s_check_reads():
    hook = (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text()
    files, exclude = re.findall("^  (?:files|exclude): (.*)", hook, re.M)
    wanted = [f"decks/a{suffix}" for suffix in DECK_SUFFIXES] + ["out/bingo.json"]
    names = [*wanted, "decks/README.txt", "decks/~$a.xlsx", "decks/a/.playpress.json", "a.txt"]
    assert [n for n in names if re.search(files, n) and not re.search(exclude, n)] == wanted
