import errno
import json
import os
from pathlib import Path

import pytest

from playpress import InputError
from playpress.jobs.output import OutputFolder
from playpress.model.saved import MANIFEST
from support.decks import contents

OLD = [("cards.pdf", b"old cards"), ("png/1.png", b"old image")]
NEW = [("cards.pdf", b"new cards"), ("deck.json", b"new deck")]


@pytest.fixture
def folder(tmp_path):
    OutputFolder(tmp_path).write(OLD, "dobble")
    (tmp_path / "notes.txt").write_bytes(b"mine")
    return tmp_path


def visible(folder):
    return {name: content for name, content in contents(folder).items() if name != MANIFEST}


def test_a_build_replaces_its_last_one_and_nothing_else(folder):
    OutputFolder(folder).write([("board.pdf", b"board")], "drebo")
    OutputFolder(folder).write(NEW, "dobble")
    assert visible(folder) == dict(NEW) | {"notes.txt": b"mine", "board.pdf": b"board"}
    assert not (folder / "png").exists()


@pytest.mark.parametrize("name", ["deck.json", "cards.pdf"])
def test_a_foreign_or_edited_file_stops_the_build(folder, name):
    (folder / name).write_bytes(b"my own work")
    before = contents(folder)
    with pytest.raises(InputError, match=f"{name}, which playpress did not write"):
        OutputFolder(folder).write(NEW, "dobble")
    assert contents(folder) == before


def test_an_edited_file_and_an_input_are_never_cleared_away(folder):
    (folder / "cards.pdf").write_bytes(b"annotated")
    OutputFolder(folder).write([("deck.json", b"deck")], "dobble", keep=[folder / "png"])
    assert set(visible(folder)) == {"cards.pdf", "png/1.png", "deck.json", "notes.txt"}


def test_a_full_disk_leaves_the_last_build_whole(folder):
    def files():
        yield NEW[0]
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = contents(folder)
    with pytest.raises(InputError, match="No space left"):
        OutputFolder(folder).write(files(), "dobble")
    assert contents(folder) == before


@pytest.mark.parametrize("moves", range(7))
def test_an_interruption_at_any_move_leaves_the_last_build_whole(folder, monkeypatch, moves):
    before, replace, budget = visible(folder), Path.replace, iter(range(moves, -99, -1))

    def interrupted(origin, target):
        if next(budget) == 0:
            raise KeyboardInterrupt
        return replace(origin, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        OutputFolder(folder).write(NEW, "dobble")
    assert visible(folder) == before
    OutputFolder(folder).write(NEW, "dobble")
    assert visible(folder) == dict(NEW) | {"notes.txt": b"mine"}


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path):
    OutputFolder(tmp_path).write([("precious.txt", b"x")], "dobble")
    entry = json.loads((tmp_path / MANIFEST).read_text())["files"]["precious.txt"]
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / MANIFEST).write_text(json.dumps({"files": {"../precious.txt": entry}}))
    OutputFolder(tmp_path / "out").write(NEW, "dobble")
    assert (tmp_path / "precious.txt").exists()


def test_a_file_is_no_folder(folder):
    with pytest.raises(InputError, match=r"notes\.txt is a file"):
        OutputFolder(folder / "notes.txt" / "deck").require_free(["cards.pdf"])
