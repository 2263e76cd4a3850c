"""What the server tells the grid, and the pictures that it finds for it."""

from playpress.model.findings import quoted
from playpress.model.messages import Message
from playpress.studio.app import create_app
from playpress.studio.wording import PageWording
from playpress.studio.workspace import Workspace
from support.studio import FRENCH, WORDS, Visitor, dobble, pictures, words


def in_units():
    rows = zip(WORDS, FRENCH, "1112223", strict=True)
    table = words(*rows, header=("English", "French", "Unit"))
    table["columns"][2]["role"] = "filter"
    return table


def test_the_grid_learns_its_question_and_filter_even_when_there_are_no_cards(studio):
    events = studio.run("dobble", project=dobble(in_units(), where={"3": "1,3"}, ask="2"))
    facts = events.one("table")
    assert (facts["question"], facts["answer"], facts["hidden"]) == (1, 0, ["w3", "w4", "w5"])
    assert facts["filters"] == [{"column": 2, "values": ["1", "2", "3"], "implied": {}}]
    assert events.one("error")["code"] == "too-few-symbols"
    events = studio.run("dobble", project=dobble(in_units(), where={"3": "9"}, ask="7"))
    assert events.one("table")["filters"] == facts["filters"]
    assert "9" in events.error


def test_the_grid_learns_the_unit_of_rows_that_leave_it_to_a_row_above(studio):
    table = in_units()
    for at in (1, 2, 4, 5):
        table["rows"][at]["cells"][2]["value"] = ""
    (found,) = studio.run("dobble", project=dobble(table), card=1).one("table")["filters"]
    assert found["implied"] == {"w1": "1", "w2": "1", "w4": "2", "w5": "2"}


def test_own_pictures_come_first_and_outlast_the_studio(studio, tmp_path):
    art = list(pictures(2).values())
    files = {"clips/face/Chin_2.png": art[0], "clips/dog.png": art[1], "clips/moth.png": b"broken"}
    assert studio.add_own_pictures(files | {"clips/notes.txt": b"x"}).json == {"count": 3}
    (tmp_path / "again").mkdir()
    studio = Visitor(create_app(Workspace(tmp_path / "again")).test_client())
    events = studio.run("find", project=dobble(words("cat", "dog", "chin", "moth")))
    found = events.one("found")
    values = {row: cell["value"] for row, cell in found["pictures"].items()}
    assert values == {"w0": "🐈", "w1": "dog.png", "w2": "Chin_2.png"}
    assert (found["own"], found["missing"]) == (2, ["moth"])
    assert "moth.png" in events.one("warning")["message"]
    matches = studio.run("search", query="dog").one("matches")["matches"]
    assert matches[0]["cell"] == found["pictures"]["w1"]
    assert studio.run("collection", forget=True).one("collection")["count"] == 0
    assert studio.run("find", project=dobble(words("chin"))).one("found")["pictures"] == {}


def test_the_name_of_an_own_picture_is_never_a_path(studio, workspace, tmp_path):
    (art,) = pictures(1).values()
    names = ["../../up.png", f"{tmp_path}/absolute.png", "..\\..\\back.png", "a/studio.json"]
    assert studio.add_own_pictures(dict.fromkeys(names, art)).json == {"count": 3}
    written = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert all(path.is_relative_to(workspace.collection.folder) for path in written)
    assert studio.run("projects").one("projects")["projects"] == []


def test_a_recipes_filter_on_a_lesson_becomes_the_grids(studio):
    recipe = b'version = 3\nsource = "times-tables"\nwhere = { table = "3,4" }'
    assert studio.project_of({"recipe.toml": recipe})["options"]["where"] == {"3": "3,4"}


def test_a_lessons_mix_shows_the_table_of_each_fact(studio):
    project = {"game": "dobble", "set": "times-tables"}
    table = studio.run("dobble", project=project, card=1).one("table")["table"]
    tables = {fact["value"]: unit["value"] for _, fact, unit in (r["cells"] for r in table["rows"])}
    assert len(tables) == 57
    assert all(fact.startswith(f"{unit} × ") for fact, unit in tables.items())


def test_a_projects_sample_is_of_what_prints(studio):
    table = words(*zip("1112223", FRENCH, strict=True), header=("Unit", "French"))
    table["columns"][0]["role"] = "filter"
    studio.run("save", project=dobble(table))
    (listed,) = studio.run("projects").one("projects")["projects"]
    assert [cell["value"] for cell in listed["sample"][:2]] == list(FRENCH[:2])


def test_only_a_checks_report_has_texts_in_backticks():
    message = Message("memory-alone", text=quoted("15"), card=3)
    assert "fits “15” on" in PageWording("en").word(message)
    assert "fits `15` on" in PageWording("en", "check").word(message)
