import configparser
import os
import plistlib
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from playpress.cli import playpress
from playpress.studio import shortcut

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It is for Linux's menus.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "APPDATA", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))


def entry_of(path):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(path, encoding="utf-8")
    return entry["Desktop Entry"]


@on_linux
def test_the_menu_entry_runs_the_studio(tmp_path):
    for _ in range(2):
        result = CliRunner().invoke(playpress, ["studio", "--shortcut"])
        assert result.stdout == f"{tmp_path}/applications/playpress.desktop\n"
    entry = entry_of(result.stdout.strip())
    assert Path(entry["Icon"]).is_file()
    assert b"in your browser" in subprocess.check_output([*shlex.split(entry["Exec"]), "--help"])


@on_linux
def test_the_menu_entry_quotes_its_program_as_the_specification_asks():
    entry = entry_of(shortcut.desktop_entry("/home/Zoé B/100%/$x/python"))
    assert entry["Exec"] == r'"/home/Zoé B/100%%/\\$x/python" -P -m playpress studio'


@on_linux
def test_a_shortcut_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "applications").write_text("")
    result = CliRunner().invoke(playpress, ["studio", "--shortcut"])
    assert result.exit_code == 2
    assert f"cannot be written: {tmp_path}/applications: File exists." in result.stderr


def test_a_shortcut_drops_no_option_silently(tmp_path):
    result = CliRunner().invoke(playpress, ["studio", "--shortcut", "--port", "9"])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.skipif(sys.platform == "win32", reason="It runs shell scripts.")
def test_the_mac_application_opens_a_script_that_runs_the_studio(tmp_path):
    python = tmp_path / "Zoé's python"
    for program, line in ((python, 'echo "$@"'), (tmp_path / "open", '"$1"')):
        program.write_text(f"#!/bin/sh\n{line}\n")
        program.chmod(0o755)
    contents = shortcut.mac_application(str(python)) / "Contents"
    name = plistlib.loads((contents / "Info.plist").read_bytes())["CFBundleExecutable"]
    path = {"PATH": f"{tmp_path}:{os.defpath}"}
    said = subprocess.check_output(contents / "MacOS" / name, env=path)
    assert said == b"-P -m playpress studio\n"


@pytest.mark.skipif(sys.platform != "win32", reason="It is for the Start menu.")
def test_the_start_menu_link_runs_the_studio():
    result = CliRunner().invoke(playpress, ["studio", "--shortcut"])
    link = Path(result.stdout.strip()).read_bytes()
    assert f'"{sys.executable}" -P -m playpress studio'.encode("utf-16-le") in link


@on_linux
def test_a_menu_entry_of_the_users_own_is_not_replaced(tmp_path):
    (tmp_path / "applications").mkdir()
    (own := tmp_path / "applications/playpress.desktop").write_text("mine")
    assert CliRunner().invoke(playpress, ["studio", "--shortcut"]).exit_code == 2
    assert own.read_text() == "mine"
