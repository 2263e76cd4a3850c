import pytest

import playpress
from playpress.symbols.options import SymbolOptions
from support.decks import run, write_list
from support.lists import Reading, chosen_from
from support.remarks import Remarks, refused

LINES = ["Word,Meaning,Unit", *(f"w{n},m{n},{(n - 1) // 10 + 1}" for n in range(1, 121))]
LONG = "\n".join(LINES)


def words(*numbers):
    return [f"w{number}" for number in numbers]


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ({"rows": "1-20"}, range(1, 21)),
        ({"rows": "9,2-3,3,119-"}, [9, 2, 3, 119, 120]),
        ({"rows": "118-999"}, [118, 119, 120]),
        ({"where": "unit=1"}, range(1, 11)),
        ({"where": ["Unit=1", "Unit=3"]}, [*range(1, 11), *range(21, 31)]),
        ({"where": {"3": "2,3", "Word": "W12"}}, [12]),
        ({"where": "Unit=3", "rows": "1-2"}, [21, 22]),
    ],
)
def test_rows_are_picked_by_place_and_value(options, numbers):
    assert Reading(LONG, **options).rows == [[f"w{n}", f"m{n}"] for n in numbers]


def test_a_unit_that_is_named_once_holds_for_the_rows_below():
    text = "Lesson,Word\nUnit 1,a\n,b\nUnit 2,c\n,d\n,e\nUnit 12,f\n,g"
    assert Reading(text, where="Lesson=2").rows == [["c"], ["d"], ["e"]]


def test_a_sample_follows_the_seed_and_has_no_repeats():
    twice = LONG + "\n" + "\n".join(LINES[1:])
    first, again, other = (Reading(twice, sample=31, seed=seed).names for seed in (1, 1, 2))
    assert first == again != other
    assert len(set(first)) == 31
    assert set(first) < set(Reading(twice, sample=57).names)
    assert len(Reading(LONG, sample=500).names) == 120


def test_a_fault_outside_the_part_does_not_matter():
    read = Reading("a,b\nc,d\na,e\nf,missing.png", rows="2-3")
    assert (read.names, read.warnings) == (["c", "a"], [])


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"rows": "0-3"}, "part-bad-rows"),
        ({"rows": "5-3"}, "part-bad-rows"),
        ({"rows": "A1:B3"}, "part-bad-rows"),
        ({"rows": "121"}, "part-past-end"),
        ({"where": "Unit=1,13"}, "list-no-such-value"),
        ({"where": "Week=1"}, "list-no-column"),
        ({"where": "Unit"}, "option-not-pairs"),
    ],
)
def test_a_part_that_is_not_there_is_refused(options, code):
    with refused(code):
        Reading(LONG, **options)


def test_any_source_has_parts():
    whole = chosen_from(SymbolOptions(source="animals"), Remarks()).specs
    part = chosen_from(SymbolOptions(source="animals", rows="3-20", sample=7), Remarks()).specs
    assert len(part) == 7
    assert set(part) < set(whole[2:20])


def test_a_recipe_keeps_its_part(tmp_path):
    source = write_list(tmp_path / "a.csv", LINES)
    flags = ["--where", "Unit=2", "--where", "Unit=3", "--rows", "2-", "--sample", 7, "--seed", 5]
    assert not run("dobble", source, *flags, "--no-rulebook", "--out", tmp_path).exit_code
    found = chosen_from(playpress.load_recipe(tmp_path / "recipe.toml"), Remarks())
    assert len(found.specs) == 7
    saved = (tmp_path / "deck.json").read_text(encoding="utf-8")
    for spec in found.specs:
        assert spec.name in words(*range(12, 31))
        assert f'"{spec.name}"' in saved


def test_a_condition_finds_its_header_under_another():
    assert Reading("Mine,Yours,Ours\n" + LONG, where="Unit=12").names == words(*range(111, 121))
