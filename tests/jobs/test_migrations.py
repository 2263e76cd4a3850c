"""What earlier versions guessed otherwise becomes an explicit option."""

import pytest

from playpress import BingoRecipe, DobbleRecipe, InputError, build
from playpress.jobs.migrations import migrated
from playpress.model.options import EDITION

PAIRS = [("Hund", "dog"), ("Katze", "cat"), ("Kuh", "cow"), ("Maus", "mouse"), ("Igel", "urchin")]


def lines(pattern):
    return "".join(pattern.format(*pair, n=n) + "\n" for n, pair in enumerate(PAIRS))


def pins(tmp_path, text, edition, kind=DobbleRecipe, **options):
    (tmp_path / "words.txt").write_text(text, encoding="utf-8")
    old = kind(source="words.txt", folder=tmp_path, edition=edition, **options)
    new = migrated(old)
    assert new.edition == EDITION
    return {name: value for name, value in new.chosen().items() if old.chosen().get(name) != value}


@pytest.mark.parametrize(
    ("text", "edition", "expected"),
    [
        (lines("{0},{1}"), 1, {}),
        (lines("{0}:{1}"), 1, {"separator": "none"}),
        (lines("{0}:{1}"), 2, {}),
        (lines("{0}\t\t{1}") + "Ei\t\t\tegg", 1, {"separator": "tab"}),
        (lines("{0}\t\t{1}") + "Ei\t\t\tegg", 2, {"separator": "tab"}),
        (lines("{0}\n{1}\n"), 1, {"pair_lines": False}),
        ("Week 3\n\n" + lines("{0},{1}"), 1, {"title": "Words"}),
        (lines("{0},www.example.org/{n}"), 1, {"columns": ("1", "2")}),
        (lines("{0},www.example.org/{n}"), 2, {}),
        (lines("{0},{1},{1}s"), 2, {"columns": ("1", "2", "3")}),
        (
            "Word,Meaning,,Word,Meaning\n" + lines("{0},{1},,{0}e,{1}e"),
            1,
            {"columns": tuple("1245")},
        ),
        ("Word,Meaning,,Word,Meaning\n" + lines("{0},{1},,{0}e,{1}e"), 2, {}),
        (lines("{0},{1}") + "Rüde,dog", 2, {"strict_repeats": True}),
        (
            "|a|b|c|\n|-|-|-|\n|x|y|z|\n\n|d|e|\n|-|-|\n" + lines("|{0}|{1}|") * 2,
            2,
            {"separator": "bar", "strict_repeats": True},
        ),
        (lines("{0} /ˈæ{n}/ {1}"), 1, {"separator": "none"}),
        (lines("{0} /ˈæ{n}/ {1}"), 2, {"separator": "none"}),
        (lines("{0}\n{1}\n"), 2, {}),
        (lines("Q:{0}\nA:{1}"), 2, {}),
        (lines("{0}\nIt is {1} in England.\n{0}s\nThey are {1}s there."), 2, {"pair_lines": False}),
        (lines("{n}^2"), 1, {"plain_maths": True}),
        ("".join(f"w{n}\n" for n in range(140)), 2, {"any_size": True}),
    ],
)
def test_only_what_differs_is_pinned(tmp_path, text, edition, expected):
    assert pins(tmp_path, text, edition) == expected


def test_version_1_keeps_its_lookup_and_top_ups(tmp_path):
    found = pins(tmp_path, lines("{0}"), 1, pictures=True, fill=True)
    assert found == {"whole_names": True, "plain_top_up": True}


def test_old_bingo_keeps_its_long_answers_and_its_grid(tmp_path):
    assert pins(tmp_path, lines("{0},{1}"), 2, BingoRecipe) == {}
    clues = lines("{0},the German word for a {1}, of course")
    assert pins(tmp_path, clues.replace(", of", " of"), 2, BingoRecipe) == {"answer_by_row": True}
    words = "".join(f"w{n}\n" for n in range(24))
    assert pins(tmp_path, words, 2, BingoRecipe, free_center=True) == {"grid": "3x3"}


def test_options_that_did_nothing_to_a_set_go():
    assert migrated(DobbleRecipe(source="food", columns="2", where="a=b", edition=2)).chosen() == {
        "source": "food"
    }


def test_a_missing_source_is_left_for_the_build_to_report(tmp_path):
    old = DobbleRecipe(source="gone.csv", folder=tmp_path, edition=1)
    assert migrated(old) is old
    with pytest.raises(InputError, match="no such file"):
        build(old)
