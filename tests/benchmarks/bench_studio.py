"""How long a preview takes beside a build, and the server's memory over 200 previews.

Linux only: the server's CPU time and memory are read from /proc.
"""

import json
import os
import statistics
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from support.pictures import clip_art, encoded, photo
from support.studio import running_studio, words

RUNS = 3
PREVIEWS = 200
SHAPES = ("circle", "square", "hexagon", "poker")
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Studio:
    def __init__(self, process, address):
        self.proc, self.address = Path(f"/proc/{process.pid}"), address

    def cpu_time(self):
        """Of the server and of the workers that it has waited for."""
        fields = (self.proc / "stat").read_text().rpartition(")")[2].split()
        return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self):
        return int((self.proc / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    def upload(self, name, content):
        with DIRECT.open(f"{self.address}uploads", content) as response:
            return {"name": name, "id": json.load(response)["id"]}

    def events(self, job, **request):
        with DIRECT.open(f"{self.address}jobs/{job}", json.dumps(request).encode()) as response:
            for event in map(json.loads, response):
                assert event["event"] != "error", event
                yield event

    def times(self, job, project):
        """CPU and wall seconds until the first event of each kind."""
        cpu, wall, times = self.cpu_time(), time.monotonic(), {}
        for event in self.events(job, project=project):
            times.setdefault(event["event"], (self.cpu_time() - cpu, time.monotonic() - wall))
        return times


def decks(studio):
    def dropped(files):
        uploads = [studio.upload(name, content) for name, content in files]
        [found] = [e for e in studio.events("open", files=uploads) if e["event"] == "pictures"]
        return {"table": found["table"], "options": {}}

    yield "Built-in pictures", {"options": {}}
    pairs = ((f"word{number}", f"mot{number}") for number in range(57))
    yield "Pairs of words", {"table": words(*pairs), "options": {}}
    yield "Clip art", dropped((f"{n}.png", encoded(clip_art(n, 600))) for n in range(57))
    yield (
        "Photos",
        dropped((f"{n}.jpg", encoded(photo(n, (1600, 1200)), "JPEG")) for n in range(57)),
    )


def changed(deck, **options):
    return deck | {"game": "dobble", "options": deck["options"] | options}


def compare(studio, name, deck):
    def median(runs, event):
        return [statistics.median(run[event][clock] for run in runs) for clock in (0, 1)]

    first = [studio.times("dobble", changed(deck))]
    seeds = [studio.times("dobble", changed(deck, seed=2 + run)) for run in range(RUNS)]
    shapes = [studio.times("dobble", changed(deck, shape=shape)) for shape in SHAPES[1:]]
    build = median([studio.times("build", changed(deck)) for _ in range(RUNS)], "done")
    print(f"{name}: a build takes {build[0]:.2f} s of CPU, and {build[1]:.2f} s")
    for label, runs in (("new symbols", first), ("another seed", seeds), ("another shape", shapes)):
        for what, event in (("first card", "card"), ("all six", "backs")):
            cpu, wall = median(runs, event)
            shares = f"{cpu / build[0]:4.0%} of its CPU, {wall / build[1]:4.0%} of its time"
            print(f"  {label:14} {what:11} {cpu:.2f} s  {shares}")


def watch_memory(studio, deck):
    for count in range(1, PREVIEWS + 1):
        options = {"seed": count, "shape": SHAPES[count % 4], "per_card": 4, "effort": "fast"}
        studio.times("dobble", changed(deck, **options))
        if count % (PREVIEWS // 4) == 0 or count == 10:
            print(f"After {count:3} previews: {studio.megabytes():.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_studio(folder) as running:
        studio = Studio(*running)
        for name, deck in decks(studio):
            compare(studio, name, deck)
        watch_memory(studio, deck)
