import os
import threading
from pathlib import Path

import pytest

import playpress
from playpress.intake.files import read_file
from playpress.model.errors import InputError
from playpress.model.messages import Message
from support.decks import run


def test_a_file_is_read_up_to_its_limit_and_refused_past_it(tmp_path):
    path = tmp_path / "a"
    path.write_bytes(bytes(1 << 20))
    assert read_file(path, 1) == bytes(1 << 20)
    path.write_bytes(bytes((1 << 20) + 1))
    with pytest.raises(InputError, match=r"^a is over 1 MB.* Name a \.toml file\.$"):
        read_file(path, 1, Message("recipe-advice"), "a")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no named pipes in folders")
@pytest.mark.parametrize("command", ["dobble", "drebo", "build", "check", "rulebook", "simulate"])
def test_a_pipe_that_nothing_writes_to_is_refused(tmp_path, command, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.mkfifo("pipe")
    result = run(command, "pipe")
    assert result.exit_code == 2
    assert "is a pipe that nothing writes to" in result.stderr


@pytest.mark.skipif(not Path("/dev/fd").is_dir(), reason="The shell's <(…) needs /dev/fd")
def test_a_pipe_with_a_writer_is_read():
    reading, writing = os.pipe()
    os.write(writing, b"owl key")
    threading.Timer(0.05, os.close, [writing]).start()
    assert read_file(Path(f"/dev/fd/{reading}"), 1) == b"owl key"
    os.close(reading)


@pytest.mark.parametrize("reader", [playpress.load_recipe, playpress.simulate])
def test_a_name_with_a_null_in_it_is_refused(reader):
    with pytest.raises(InputError, match="is not the name of a file"):
        reader("a\0b")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dobble", "--back"], "is no picture file and no design"),
        (["dobble", "--font"], "does not exist"),
        (["build"], "cannot be read"),
    ],
)
def test_a_name_that_is_too_long_is_refused(tmp_path, arguments, cause):
    result = run(*arguments, "x" * 300, "--out", tmp_path)
    assert result.exit_code == 2
    assert cause in result.stderr
