import re
from pathlib import Path

import pytest

from playpress.games.drebo import check
from playpress.games.drebo.check import die as drebo_die
from playpress.games.drebo.check.game import check_saved_game
from playpress.model.errors import InputError
from support.drebo_games import minimal_fields, sample_fields

ALL = [(row, column) for row in range(5) for column in range(5)]


def found(fields):
    return [f"{f.severity} {f.code}: {f.message}" for f in check_saved_game(fields, "a").findings]


def edited(path, value):
    fields = owner = sample_fields()
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        owner = owner[step]
    owner[last] = value(owner[last]) if callable(value) else value
    return fields


@pytest.mark.parametrize("fields", [sample_fields(), minimal_fields(pink="lila", blue="Blau")])
def test_a_sound_game_has_no_findings(fields):
    report = check_saved_game(fields, "a.json")
    assert (report.findings, report.game, report.path) == ((), "drebo", "a.json")


@pytest.mark.parametrize(
    ("path", "field", "typo", "place"),
    [
        ("boards.advanced.0.1", "effect", "efect", "the advanced side, row 1, column 2"),
        ("boards.beginner.0.0", "color", "Colour", "the beginner side, row 1, column 1"),
        ("sheets.2.squares.1.3", "number", "nubmer", "sheet `2A`, row 2, column 4"),
        ("sheets.2", "squares", "square", "sheet `2A`"),
        ("colors.1", "ink", "INK", "color 2"),
        ("rules", "wrap", "warp", "the rules"),
        ("boards", "advanced", "advance", "the boards"),
    ],
)
def test_a_misspelled_key_is_named_with_its_place(path, field, typo, place):
    fields = edited(path, lambda old: {typo if k == field else k: v for k, v in old.items()})
    assert found(fields) == [
        f"error misspelled-field: {place}: `{typo}` is no field. Did you mean {field}?"
    ]


def test_a_key_like_no_missing_field_is_only_a_warning():
    assert found(edited("boards.advanced.0.1.note", "mine") | {"colours": 1}) == [
        "warning unknown-field: the game: `colours` is no field, so it is ignored. "
        "Did you mean colors?",
        "warning unknown-field: the advanced side, row 1, column 2: `note` is no field, "
        "so it is ignored.",
    ]


SQUARE = "sheet `2A`, row 2, column 4"


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        ("sheets.2.squares.1.3.number", 7, f"error bad-number: {SQUARE}"),
        ("sheets.2.squares.1.3.number", "3", f'error bad-square: {SQUARE}: "number"'),
        ("sheets.2.squares.1.3.color", None, f'error bad-square: {SQUARE}: "color"'),
        ("sheets.2.squares.1.3", {"color": "blue"}, f"error bad-square: {SQUARE}.*number"),
        ("sheets.2.squares.1.3.color", "bleu", f"error unknown-color: {SQUARE}.*mean blue"),
        ("sheets.2.squares.1.3.color", "blue", "uneven-colors: sheet `2A`.*row 2, column 4"),
        ("sheets.2.squares.1", lambda row: row[:4], "bad-shape: sheet `2A`, row 2 has 4 squares"),
        ("sheets.2.squares", [], "bad-shape: sheet `2A` has 0 rows"),
        ("sheets.2.name", "1A", "error bad-name: 2 sheets are called `1A`"),
        ("sheets.2.name", " ", "error bad-name"),
        ("title", "a\ud800", "error bad-name"),
        ("sheets", lambda sheets: sheets[:1], "error sheet-count"),
        ("sheets", [], "error sheet-count"),
        ("colors.0.ink", "blue", "error bad-colors"),
        ("colors", lambda colors: colors[:4], "error bad-colors"),
        ("rules.joker_boxes", -1, "error bad-rule: joker_boxes"),
        ("boards.advanced", [[]], "error bad-shape: the advanced side has 1 row"),
        ("boards.advanced.1.2", 3, "error bad-square: the advanced side, row 2, column 3"),
        ("boards.advanced.1.2.color", "teal", "unknown-color: the advanced side, row 2, column 3"),
        (
            "boards.advanced.1.2.effect",
            "jump",
            "unknown-effect: the advanced side, row 2, column 3",
        ),
        ("boards.advanced.1.1.effect", None, "lone-portal: the advanced side, row 4, column 4"),
        ("boards.advanced.2.2.effect", "portal", "lone-portal: the advanced side, row 3, column 3"),
        ("boards.advanced.0.4.color", None, "warning gray-corner: .*row 1, column 5"),
        ("boards.beginner.0.4.color", "blue", "error colored-corner: .*row 1, column 5"),
    ],
)
def test_an_edit_gets_a_first_finding_that_names_its_place(path, value, expected):
    assert re.search(expected, found(edited(path, value))[0])


def swapped(rows):
    order = (1, 0, 2, 4, 3)
    return [[rows[row][column] for column in order] for row in order]


def renumbered_once(rows):
    return [[rows[0][0] | {"number": rows[0][0]["number"] % 6 + 1}, *rows[0][1:]], *rows[1:]]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (list, "error same-sheets: sheets `1A` and `4B` are the same"),
        (lambda rows: rows[::-1], "error same-sheets.*mirror"),
        (lambda rows: list(zip(*rows[::-1], strict=True)), "error same-sheets.*turns"),
        (swapped, "error same-sheets.*same lines"),
        (renumbered_once, "warning alike-sheets.*24 squares"),
    ],
)
def test_a_copy_of_a_sheet_is_known_in_any_disguise(change, expected):
    copy = change(sample_fields()["sheets"][0]["squares"])
    [finding] = found(edited("sheets.7.squares", copy))
    assert re.search(expected, finding)


@pytest.mark.parametrize("edit", [{"color": "green"}, {"effect": "solo"}])
def test_squares_of_a_color_that_is_never_called_for_all_are_named(edit):
    fields = sample_fields()
    for row in fields["boards"]["advanced"]:
        for square in row:
            square |= edit if square["color"] == "blue" else {}
    findings = [finding for finding in found(fields) if "uncallable" in finding]
    assert "sheet `1A`, row 1, column 3: `blue` 4" in findings[0]
    assert "advanced side" in findings[0]
    assert findings[-1].endswith("and 30 more of this kind")


def test_a_square_that_sticks_out_is_a_dead_end():
    fields = edited("boards.beginner.2", lambda row: [*row, row[0]])
    assert "dead-end: the beginner side, row 3, column 6" in found(fields)[1]


def test_a_die_that_must_circle_four_squares_misses_numbers():
    small = [
        [{"color": color} for color in pair] for pair in [("blue", "pink"), ("green", "orange")]
    ]
    findings = found(edited("boards.advanced", small))
    assert any("uncallable" in finding and "`blue`" in finding for finding in findings)


@pytest.mark.parametrize("hand", [1, -1])
def test_the_graph_has_both_parities_of_every_square_orientation_and_previous_square(hand):
    assert [len(trap) for trap in drebo_die._traps(frozenset(ALL), hand)] == [80 * 12] * 2


def test_a_file_without_a_game_cannot_be_used():
    with pytest.raises(InputError, match="boards"):
        check_saved_game({"format": "playpress.drebo", "version": 1}, "a.json")


def test_each_code_is_documented():
    sources = "".join(p.read_text("utf-8") for p in Path(check.__file__).parent.glob("*.py"))
    manual = (Path(__file__).parents[3] / "docs" / "findings.md").read_text("utf-8")
    codes = set(re.findall(r'Finding\(\s*"([a-z-]+)"', sources))
    assert len(codes) > 10
    assert {code for code in codes if f"| `{code}`" not in manual} == set()
