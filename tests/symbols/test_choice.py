"""One table, and what games of different needs choose from it."""

import pytest

from playpress.symbols.choice import (
    Needs,
    filter_values,
    how_to_narrow,
    question_faces,
    take_symbols,
)
from playpress.symbols.sources import open_table
from support.lists import Options, Reading, chosen_from
from support.remarks import Remarks, codes, refused

ASKS = Needs(questions=True)
THREE = "English,German,French\ncat,,chat\ndog,Hund,chien\ncow,Kuh,vache\npig,Schwein,cochon"


def asked(chosen, specs=None, heard=None):
    specs = specs or chosen.specs
    faces = question_faces(chosen, specs, heard or Remarks())
    return [(s.faces[q].value, s.faces[a].value) for s, (q, a) in zip(specs, faces, strict=True)]


def test_reading_keeps_every_row_and_empty_cell():
    table = Reading(THREE + "\ndog,Hund,chien", rows="2", columns="1").table
    assert [cell.value for cell in table.rows[0].cells] == ["cat", "", "chat"]
    assert [column.lang for column in table.columns] == ["en", "de", "fr"]
    assert len({row.id for row in table.rows}) == 5


def test_a_row_keeps_its_id_when_the_list_is_sorted_and_grows():
    header, *lines = THREE.split("\n")
    changed = "\n".join([header, "ant,Ameise,fourmi", *sorted(lines)])
    before, after = ({s.name: s.id for s in Reading(text).entries} for text in (THREE, changed))
    assert before.items() < after.items()


def test_an_empty_answer_is_never_filled_from_another_column():
    heard = Remarks()
    assert asked(Reading(THREE, ASKS).chosen, heard=heard)[:2] == [("cat", "cat"), ("dog", "Hund")]
    assert heard.concerned == [("cat",)]
    whole = Reading(THREE, Needs(questions=True, complete=True))
    assert (whole.names[0], codes(whole.warnings)) == ("dog", ["question-skipped"])


def test_top_ups_and_found_pictures_stand_in_their_columns():
    chosen = Reading(THREE, ASKS, ask="French", answer="picture").chosen
    specs = take_symbols(chosen, 5, Options(), Remarks())
    assert asked(chosen, specs)[::4] == [("chat", "🐈"), ("cheval", "🐎")]


CLUES = "owl,A bird that hunts at night\nbee,An insect that makes honey"


@pytest.mark.parametrize(
    ("text", "options", "first"),
    [
        ("cat,chat\ndog,chien", {}, ("cat", "chat")),
        ("56,7 × 8\n12,3 × 4", {}, ("7 × 8", "56")),
        ("🐈,cat\n🐶,dog", {}, ("cat", "🐈")),
        ("🐈 cat,chat\n🐶 dog,chien", {}, ("cat", "🐈")),
        ("7,seven\nten,10\nsix,VI", {}, ("7", "seven")),
        (CLUES, {}, ("A bird that hunts at night", "owl")),
        (CLUES, {"ask": 1}, ("owl", "A bird that hunts at night")),
        (CLUES.replace(",", "?,"), {}, ("owl?", "A bird that hunts at night")),
        ("Answer,Question\nParis,France\nRome,Italy", {}, ("France", "Paris")),
        ("Word,Meaning,Plural\nHut,hat,Hüte\nKuh,cow,Kühe", {"answer": "plural"}, ("Hut", "Hüte")),
    ],
)
def test_the_answer_is_one_column_for_all_rows(text, options, first):
    assert asked(Reading(text, ASKS, **options).chosen)[0] == first


def test_a_long_answer_stays_the_answer_where_it_has_room():
    chosen = Reading(CLUES, Needs(questions=True, long_answers=True)).chosen
    assert asked(chosen)[0] == ("owl", "A bird that hunts at night")


def test_one_column_cannot_ask_and_answer():
    with refused("question-same-column"):
        Reading(THREE, ASKS, ask="english", answer="1")


@pytest.mark.parametrize(
    ("distinct", "count"), [("faces", 1), ("first face", 2), ("questions", 3), ("nothing", 4)]
)
def test_each_game_has_its_own_rule_on_repeats(distinct, count):
    needs = Needs(questions=distinct == "questions", distinct=distinct)
    read = Reading("3 × 8,24\n4 × 6,24\ntwo dozen,24\n3×8,24", needs, columns="1,2", header=False)
    assert len(set(read.names)) == count
    assert codes(read.warnings).count("list-repeat") == 4 - count


def facts(needs, **options):
    chosen = chosen_from(Options(source="times-tables", **options), heard := Remarks(), needs)
    return [spec.faces[1].value for spec in chosen.specs], heard


def test_a_lesson_gives_just_the_tables_that_are_asked_for():
    every, _ = facts(Needs(questions=True, distinct="questions"), where="table=3,4,8")
    assert every == [f"{table} × {n}" for n in range(1, 13) for table in (3, 4, 8)]
    distinct, heard = facts(Needs(), where="table=3,4,8")
    assert "8 × 3" in distinct
    assert set(every) - set(distinct) == set(heard.notes[0].values["texts"]) >= {"4 × 6", "3 × 8"}
    assert len(facts(Needs())[0]) == 57


@pytest.mark.parametrize(
    ("source", "where", "count", "name"),
    [
        ("clock", "minutes=15,45", 24, "1:15"),
        ("fractions", "denominator=8", 4, "1/8"),
        ("shapes", "color=red", 6, "red circle"),
        ("sums-to-20", "total=0-10", 11, "0"),
        ("animals", "name=cat,dog", 2, "dog"),
    ],
)
def test_built_in_sources_have_columns_to_pick_by(source, where, count, name):
    specs = chosen_from(Options(source=source, where=where), Remarks()).specs
    assert len(specs) == count
    assert name in [spec.name for spec in specs]


def test_a_folder_has_a_column_of_names(tmp_path):
    for name in ("red_fox.png", "owl.png"):
        (tmp_path / name).touch()
    assert len(open_table(Options(source=tmp_path), Remarks()).columns) == 2
    chosen = chosen_from(Options(source=tmp_path, columns="name"), Remarks())
    assert [spec.faces[0].value for spec in chosen.specs] == ["owl", "red fox"]


def test_the_part_that_is_offered_has_enough_rows_for_a_game():
    kinds = ["article"] * 3 + ["noun", "verb"] * 60
    lines = [f"w{n};m{n};{kind}" for n, kind in enumerate(kinds)]
    assert Reading("\n".join(["word;meaning;kind", *lines])).chosen.narrowing == "kind=noun"


def test_a_long_list_says_how_to_pick_a_unit():
    lines = [f"w{n};m{n};Unit {n // 5 + 1}" for n in range(20)]
    read = Reading("\n".join(["word;meaning;unit", *lines]))
    assert "--where 'unit=Unit 1'" in how_to_narrow(read.chosen)
    assert filter_values(read.table, 2) == ["Unit 1", "Unit 2", "Unit 3", "Unit 4"]
    assert len(Reading("\n".join(lines), where="3=2-3").names) == 10
    assert "--rows" in how_to_narrow(Reading(THREE).chosen)


def test_equal_answers_are_no_fault_where_they_may_repeat():
    assert Reading("3 × 8,24\n4 × 6,24", Needs(questions=True, distinct="questions")).warnings == []
