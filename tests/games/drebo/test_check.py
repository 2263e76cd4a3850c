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
    """Each finding's severity, its code, the code of its message, and its place."""
    return [
        (f.severity, f.code, f.message.code, *f.message.places)
        for f in check_saved_game(fields, "a").findings[:5]
    ]


def messages(fields):
    return [finding.message for finding in check_saved_game(fields, "a").findings]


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
    assert found(fields) == [("error", "misspelled-field", "drebo-misspelled-field", place)]
    [message] = messages(fields)
    assert (message.values["key"], message.values["hint"].values) == (f"`{typo}`", {"word": field})


def test_a_key_like_no_missing_field_is_only_a_warning():
    fields = edited("boards.advanced.0.1.note", "mine") | {"colours": 1}
    assert [finding[:2] for finding in found(fields)] == [("warning", "unknown-field")] * 2
    assert messages(fields) == [
        "the game: `colours` is no field, so it is ignored. Did you mean colors?",
        "the advanced side, row 1, column 2: `note` is no field, so it is ignored.",
    ]


SQUARE = "sheet `2A`, row 2, column 4"
CELL = "sheets.2.squares.1.3"


@pytest.mark.parametrize(
    ("path", "value", "code", "values"),
    [
        (f"{CELL}.number", 7, "bad-number", {"number": 7}),
        (f"{CELL}.number", "3", "bad-square", {"field": "number"}),
        (f"{CELL}.color", None, "bad-square", {"field": "color"}),
        (CELL, {"color": "blue"}, "bad-square", {"field": "number"}),
        (f"{CELL}.color", "bleu", "unknown-color", {"hint": "Did you mean blue?"}),
        (f"{CELL}.color", "blue", "uneven-colors", {"sheet": "sheet `2A`", "count": 6}),
        ("sheets.2.squares.1", lambda row: row[:4], "bad-shape", {"row": 2, "count": 4}),
        ("sheets.2.squares", [], "bad-shape", {"grid": "sheet `2A`", "count": 0}),
        ("sheets.2.name", "1A", "bad-name", {"count": 2, "name": "`1A`"}),
        ("sheets.2.name", " ", "bad-name", {}),
        ("title", "a\ud800", "bad-name", {"most": 200}),
        ("sheets", lambda sheets: sheets[:1], "sheet-count", {"count": 1}),
        ("sheets", [], "sheet-count", {"count": 0}),
        ("colors.0.ink", "blue", "bad-colors", {"ink": "`blue`"}),
        ("colors", lambda colors: colors[:4], "bad-colors", {"wanted": 5}),
        ("rules.joker_boxes", -1, "bad-rule", {"rule": "joker_boxes", "value": -1}),
        ("boards.advanced", [[]], "bad-shape", {"grid": "the advanced side", "count": 1}),
    ],
)
def test_an_edit_gets_a_first_error_that_says_what_is_wrong(path, value, code, values):
    first = check_saved_game(edited(path, value), "a").findings[0]
    assert (first.severity, first.code) == ("error", code)
    assert values.items() <= first.message.values.items()
    if path.startswith(CELL):
        assert (
            first.message.places == (SQUARE,) or "row 2, column 4" in first.message.values["cells"]
        )


@pytest.mark.parametrize(
    ("path", "value", "severity", "code", "row", "column"),
    [
        ("advanced.1.2", 3, "error", "bad-square", 2, 3),
        ("advanced.1.2.color", "teal", "error", "unknown-color", 2, 3),
        ("advanced.1.2.effect", "jump", "error", "unknown-effect", 2, 3),
        ("advanced.1.1.effect", None, "error", "lone-portal", 4, 4),
        ("advanced.2.2.effect", "portal", "error", "lone-portal", 3, 3),
        ("advanced.0.4.color", None, "warning", "gray-corner", 1, 5),
        ("beginner.0.4.color", "blue", "error", "colored-corner", 1, 5),
    ],
)
def test_an_edit_to_a_board_is_found_on_its_square(path, value, severity, code, row, column):
    place = f"the {path[:8]} side, row {row}, column {column}"
    assert found(edited(f"boards.{path}", value))[0] == (severity, code, f"drebo-{code}", place)


def swapped(rows):
    order = (1, 0, 2, 4, 3)
    return [[rows[row][column] for column in order] for row in order]


def renumbered_once(rows):
    return [[rows[0][0] | {"number": rows[0][0]["number"] % 6 + 1}, *rows[0][1:]], *rows[1:]]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (list, ("error", "same-sheets", "drebo-same-sheets")),
        (lambda rows: rows[::-1], ("error", "same-sheets", "drebo-turned-sheets")),
        (
            lambda r: list(zip(*r[::-1], strict=True)),
            ("error", "same-sheets", "drebo-turned-sheets"),
        ),
        (swapped, ("error", "same-sheets", "drebo-reordered-sheets")),
        (renumbered_once, ("warning", "alike-sheets", "drebo-alike-sheets")),
    ],
)
def test_a_copy_of_a_sheet_is_known_in_any_disguise(change, expected):
    copy = change(sample_fields()["sheets"][0]["squares"])
    assert found(edited("sheets.7.squares", copy)) == [expected]
    assert messages(edited("sheets.7.squares", copy))[0].values["names"] == ["`1A`", "`4B`"]


@pytest.mark.parametrize("edit", [{"color": "green"}, {"effect": "solo"}])
def test_squares_of_a_color_that_is_never_called_for_all_are_named(edit):
    fields = sample_fields()
    for row in fields["boards"]["advanced"]:
        for square in row:
            square |= edit if square["color"] == "blue" else {}
    findings = [f.message for f in check_saved_game(fields, "a").findings if f.code == "uncallable"]
    assert findings[0].places == ("sheet `1A`, row 1, column 3",)
    assert findings[0].values == {"color": "`blue`", "number": 4, "side": "the advanced side"}
    assert findings[-1] == "and 30 more of this kind"


def test_a_square_that_sticks_out_is_a_dead_end():
    fields = edited("boards.beginner.2", lambda row: [*row, row[0]])
    assert found(fields)[1][1:] == (
        "dead-end",
        "drebo-dead-end",
        "the beginner side, row 3, column 6",
    )


def test_a_die_that_must_circle_four_squares_misses_numbers():
    small = [
        [{"color": color} for color in pair] for pair in [("blue", "pink"), ("green", "orange")]
    ]
    first = messages(edited("boards.advanced", small))[3:13]
    assert any(m.code == "drebo-uncallable" and m.values["color"] == "`blue`" for m in first)


@pytest.mark.parametrize("hand", [1, -1])
def test_the_graph_has_both_parities_of_every_square_orientation_and_previous_square(hand):
    assert [len(trap) for trap in drebo_die._traps(frozenset(ALL), hand)] == [80 * 12] * 2


def test_a_file_without_a_game_cannot_be_used():
    with pytest.raises(InputError, match="boards"):
        check_saved_game({"format": "playpress.drebo", "version": 1}, "a.json")


def test_each_code_is_documented():
    sources = "".join(p.read_text("utf-8") for p in Path(check.__file__).parent.glob("*.py"))
    manual = (Path(__file__).parents[3] / "docs" / "findings.md").read_text("utf-8")
    codes = set(re.findall(r'(?:Finding|error)\(\s*"([a-z-]+)"', sources))
    assert len(codes) > 10
    assert {code for code in codes if f"| `{code}`" not in manual} == set()
