import errno
import itertools
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import playpress
from playpress import InputError
from playpress.jobs import output
from playpress.jobs.check import write_new
from playpress.jobs.output import OutputFolder, settle
from playpress.model.saved import MANIFEST
from support.decks import build_deck, contents
from support.remarks import refused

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


@pytest.mark.parametrize("moves", range(4))
def test_an_interruption_at_any_move_leaves_the_last_build_whole(folder, monkeypatch, moves):
    before, replace, budget = contents(folder), Path.replace, iter(range(moves, -99, -1))

    def interrupted(origin, target):
        if next(budget) == 0:
            raise KeyboardInterrupt
        return replace(origin, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        OutputFolder(folder).write(NEW, "dobble")
    assert contents(folder) == before


def dies_at(step, job):
    """Runs a job in a process that dies, without tidying up, before one of its steps on disk."""
    if not (child := os.fork()):
        budget = iter(range(step, -999, -1))
        steps = ("os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.link")
        sys.addaudithook(lambda event, _: event in steps and next(budget) == 0 and os._exit(9))
        try:
            job()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, 9)
    return status == 9


forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


@forks
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_at_any_step_loses_nothing_nor_does_one_while_it_is_undone(tmp_path):
    outcomes = []
    for step in itertools.count():
        OutputFolder(folder := tmp_path / str(step)).write(OLD, "dobble")
        if not dies_at(step, partial(OutputFolder(folder).write, NEW, "dobble")):
            break
        for again in itertools.count():
            assert (folder / "cards.pdf").read_bytes() in (b"old cards", b"new cards")
            if not dies_at(again, partial(settle, folder)):
                break
        with OutputFolder(folder).held():
            pass
        outcomes.append(visible(folder))
        assert outcomes[-1] in (dict(OLD), dict(NEW))
        OutputFolder(folder).write([("cards.pdf", b"third")], "dobble")
        assert visible(folder) == {"cards.pdf": b"third"}
    assert dict(OLD) in outcomes
    assert dict(NEW) in outcomes


@forks
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_mend_is_whole_or_absent_after_a_kill(tmp_path):
    assert dies_at(0, partial(write_new, tmp_path / "a.txt", b"deck"))
    assert not (tmp_path / "a.txt").exists()
    write_new(tmp_path / "a.txt", b"deck")
    with refused("fix-exists"):
        write_new(tmp_path / "a.txt", b"other")
    assert (tmp_path / "a.txt").read_bytes() == b"deck"


def test_a_file_that_a_viewer_holds_is_named_and_the_last_build_stays(folder, monkeypatch):
    before, replace = contents(folder), Path.replace

    def as_on_windows(origin, target):
        if target == folder / "cards.pdf":
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(origin, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with refused("out-in-use", file=str(folder / "cards.pdf")):
        OutputFolder(folder).write(NEW[::-1], "dobble")
    assert contents(folder) == before
    OutputFolder(folder).write([*OLD, NEW[1]], "dobble")
    assert (folder / "deck.json").exists()


def test_jobs_take_turns(tmp_path):
    def job(n):
        OutputFolder(tmp_path / "out").write([(f"{n}.txt", b"x"), ("all.txt", bytes(n))])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(job, range(12)))
    assert len(OutputFolder(tmp_path / "out").own_files()) == len(visible(tmp_path / "out")) == 13


def test_a_job_does_not_wait_for_ever(folder, monkeypatch):
    monkeypatch.setattr(output, "MAX_WAIT_SECONDS", 0)
    with OutputFolder(folder).held(), refused("out-busy"):
        OutputFolder(folder).write(NEW, "dobble")


def test_a_game_leaves_another_s_files_alone(tmp_path):
    build_deck(tmp_path, rulebook=True)
    playpress.write_rulebook(tmp_path, out=tmp_path)
    before = visible(tmp_path)
    playpress.write_rulebook("drebo", out=tmp_path)
    playpress.build(playpress.DreboRecipe(out=tmp_path))
    with refused("out-other-game", file="cards.pdf", game="dobble"):
        playpress.build(playpress.BingoRecipe(out=tmp_path))
    assert before.items() < visible(tmp_path).items()
    assert {"drebo-recipe.toml", "drebo-rulebook.pdf"} < set(visible(tmp_path))


def test_a_reprint_does_not_outlive_its_deck(tmp_path):
    build_deck(tmp_path)
    build_deck(tmp_path, only=(2,))
    assert (tmp_path / "reprint.pdf").exists()
    build_deck(tmp_path)
    assert not (tmp_path / "reprint.pdf").exists()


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
