import subprocess
import sys
import threading

import pytest

from playpress.packing import search
from playpress.packing.search import DoesNotFitError, Settings, Shape, Task, pack
from support.layouts import CARDS, DISC, bar, deal

SHAPES = [DISC, bar(1), bar(3), bar(6)]
TASKS = deal(SHAPES, 5, 4)
FAST = Settings(CARDS["circle"], 1.5, 3, "fast")
UNGUARDED_SCRIPT = """
from playpress.packing import search
print("started")
search.WORK_PER_WORKER, search.core_count, search.lay_out = 1, lambda: 2, None
square = ((-0.35, -0.35), (0.35, -0.35), (0.35, 0.35), (-0.35, 0.35))
card = tuple((100 * x, 100 * y) for x, y in square)
tasks = [search.Task((0, 0), (0, 1), seed) for seed in range(2)]
print(len(search.pack([search.Shape(square)], tasks, search.Settings(card, 1, 1, "fast"))))
"""


@pytest.fixture(scope="module")
def alone():
    return pack(SHAPES, TASKS, FAST)


@pytest.fixture
def started(monkeypatch):
    """Makes every job long enough for two workers, and lists those that start."""
    processes, start = [], subprocess.Popen

    def noted(*args, **options):
        processes.append(start(*args, **options))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", noted)
    monkeypatch.setattr(search, "core_count", lambda: 2)
    monkeypatch.setattr(search, "WORK_PER_WORKER", 1)
    return processes


def test_workers_give_the_same_cards(alone, started, monkeypatch):
    monkeypatch.delattr(search, "lay_out")
    assert pack(SHAPES, TASKS, FAST) == alone
    assert [process.poll() is not None for process in started] == [True, True]


def test_a_short_job_starts_no_worker(monkeypatch):
    monkeypatch.delattr(subprocess, "Popen")
    monkeypatch.setattr(search, "core_count", lambda: 16)
    assert len(pack(SHAPES, deal(SHAPES, 57, 4), FAST)) == 57


def test_cancelling_stops_the_workers(started):
    threads = threading.enumerate()

    def cancel(done, total):
        assert threading.current_thread() is threading.main_thread()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        pack(SHAPES, TASKS * 20, Settings(CARDS["circle"], 1.5, 3, "best"), cancel)
    assert [process.poll() is not None for process in started] == [True, True]
    assert threading.enumerate() == threads


def test_the_job_is_finished_here_when_workers_die(alone, started):
    assert pack(SHAPES, TASKS, FAST, lambda *_: started[0].kill()) == alone


def test_the_job_is_done_here_when_no_worker_starts(alone, started, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert pack(SHAPES, TASKS, FAST) == alone
    assert not started


def test_a_worker_reports_what_does_not_fit(started, monkeypatch):
    monkeypatch.delattr(search, "lay_out")
    with pytest.raises(DoesNotFitError) as raised:
        pack(
            [*SHAPES, Shape(DISC.outline, min_size=74)],
            [TASKS[0], Task((0, 1, 4, 2), (0, 1, 2, 3), 0)],
            FAST,
        )
    assert (raised.value.task, raised.value.shape) == (1, 4)


def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED_SCRIPT)
    run = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.stdout.split(), run.stderr) == (["started", "2"], "")
