"""The command as a process, with streams and names in any state."""

import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from support.checked_decks import plane
from support.decks import contents

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")
WORDS = "кот\nёж\nдом\nсыр\nлес\nмяч\nкит\n"
QUICK = "--order 2 --effort fast --no-rulebook --out out"


def shell(line, folder, **variables):
    script = f'exec "$0" -m playpress {line}'
    command = ["sh", "-c", script, sys.executable]
    return subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("check deck.txt >/dev/full", 2),
        ("--help >/dev/full", 2),
        ("check deck.txt >&- 2>&-", 0),
        ("check gone.txt 2>/dev/full", 2),
        ("check <&-", 2),
        ("check - <&-", 2),
        (f"dobble {QUICK} 2>&-", 0),
    ],
)
def test_a_closed_or_full_stream_keeps_the_status_true(tmp_path, line, status):
    (tmp_path / "deck.txt").write_text("\n".join(map(" ".join, plane(2))))
    done = shell(line, tmp_path)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)


def test_redirected_output_is_utf_8_in_any_locale(tmp_path):
    (tmp_path / "deck.txt").write_text("кот ёж\nкот дом\n", encoding="utf-8")
    done = shell("check deck.txt", tmp_path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert "ёж" in done.stdout.decode()


def test_a_list_s_name_need_not_be_utf_8(tmp_path):
    (tmp_path / os.fsdecode(b"caf\xe9.txt")).write_text(WORDS, encoding="utf-8")
    assert shell(f"dobble caf*.txt {QUICK}", tmp_path).returncode == 0
    assert shell("check out/deck.json", tmp_path).returncode == 0


def test_a_closed_terminal_leaves_the_folder_as_it_was(tmp_path):
    shell(f"dobble {QUICK}", tmp_path)
    before = contents(tmp_path)
    command = [sys.executable, "-m", "playpress", "dobble", "--png", "--out", "out"]
    hearing = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=tmp_path, preexec_fn=hearing) as build:
        while not (tmp_path / "out/.playpress-staging").exists() and build.poll() is None:
            time.sleep(0.01)
        build.send_signal(signal.SIGHUP)
    assert (build.returncode, contents(tmp_path)) == (130, before)
