"""Starting the studio twice, quitting it, killing it, and failing to start it."""

import contextlib
import http.client
import os
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import platformdirs
import pytest
from click.testing import CliRunner

from playpress.cli import playpress
from playpress.studio import running, server
from support.studio import running_studio

PATIENCE = 60
# The studio without --port, but on no port that a real one could have.
USUAL_STUDIO = """
import pathlib, sys, platformdirs, playpress.cli, playpress.studio.server
platformdirs.user_state_path = platformdirs.user_log_path = lambda *_: pathlib.Path(sys.argv[1])
playpress.studio.server.DEFAULT_PORT = 0
playpress.cli.playpress(["studio", "--no-browser"])
"""


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    for name in ("user_state_path", "user_log_path"):
        monkeypatch.setattr(platformdirs, name, lambda *_: folder)
    return folder


def post_quit(address, **headers):
    with contextlib.closing(http.client.HTTPConnection(urlsplit(address).netloc)) as call:
        call.request("POST", "/quit", headers=headers)
        return call.getresponse().status


def test_only_the_studios_own_page_can_quit_it_and_nothing_is_left(tmp_path):
    with running_studio(tmp_path) as (process, address):
        assert post_quit(address, Origin="http://other.example") == 403
        assert list(tmp_path.iterdir())
        assert post_quit(address, Origin=address.rstrip("/")) == 204
        assert process.wait(PATIENCE) == 0
    assert not list(tmp_path.iterdir())


def test_two_starts_at_once_make_one_studio(tmp_path, home):
    command = [sys.executable, "-c", USUAL_STUDIO, home]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with contextlib.ExitStack() as stack:
        starts = []
        for _ in range(2):
            start = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
            starts.append(stack.enter_context(start))
            stack.callback(start.kill)
        first, second = (start.stdout.readline().strip() for start in starts)
        assert first == second
        assert len(list(tmp_path.iterdir())) == 1
        assert post_quit(first) == 204
        assert [start.wait(PATIENCE) for start in starts] == [0, 0]
    assert (home / "studio-log.txt").read_text() == ""


def test_a_second_start_opens_the_running_studio(monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    first = running.UsualStudio()
    with first.claim():
        first.announce("http://127.0.0.1:1/")
        result = CliRunner().invoke(playpress, ["studio"])
    assert (result.exit_code, opened) == (0, ["http://127.0.0.1:1/"])
    assert "already running" in result.stderr


def test_a_start_waits_for_one_that_is_under_way_and_ignores_one_that_is_gone():
    def address_found():
        with running.UsualStudio().claim() as address:
            return address

    first = running.UsualStudio()
    with ThreadPoolExecutor() as threads, first.claim():
        second = threads.submit(address_found)
        with pytest.raises(TimeoutError):
            second.result(0.3)
        first.announce("here")
        assert second.result(PATIENCE) == "here"
    assert address_found() is None


def test_the_studio_starts_for_a_user_who_has_no_folder_to_write_in(home):
    home.rmdir()
    home.write_text("")
    usual = running.UsualStudio()
    with usual.claim() as address:
        usual.announce("here")
        assert address is None


def test_the_next_start_removes_a_killed_studios_files_and_no_others(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "playpress-windows").mkdir()
    with running_studio(tmp_path) as (process, _):
        before = set(tmp_path.iterdir())
        with running.temporary_folder() as folder:
            assert set(tmp_path.iterdir()) == {*before, folder}
        process.kill()
        process.wait()
    with running.temporary_folder() as folder:
        assert {path.name for path in tmp_path.iterdir()} == {"playpress-windows", folder.name}


@pytest.mark.skipif(sys.platform == "win32", reason="packaging/try_windows.py closes a console.")
def test_closing_the_terminal_leaves_nothing(tmp_path):
    # Under nohup, the studio would inherit that hanging up is ignored.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        with running_studio(tmp_path) as (process, _):
            process.send_signal(signal.SIGHUP)
            assert process.wait(PATIENCE) == 0
    finally:
        signal.signal(signal.SIGHUP, inherited)
    assert not list(tmp_path.iterdir())


def test_a_failure_to_start_is_shown_and_logged(monkeypatch, home):
    def fail(_):
        raise ImportError("DLL load failed while importing géos")

    launched = []
    monkeypatch.setattr(server, "create_app", fail)
    monkeypatch.setattr("click.launch", launched.append)
    result = CliRunner().invoke(playpress, ["studio", "--port", "0"])
    log = home / "studio-log.txt"
    assert result.exit_code == 2
    assert result.stderr == (
        "Error: The studio cannot run: DLL load failed while importing géos. "
        f"The details are in {log}.\n"
    )
    assert "in fail\n" in log.read_text(encoding="utf-8")
    assert launched == ([str(log)] if sys.platform == "linux" else [])
