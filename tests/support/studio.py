"""Starts the studio as users do, and speaks to it as its pages do."""

import contextlib
import io
import json
import os
import subprocess
import sys

from support.pictures import clip_art, encoded

WORDS = ["cat", "dog", "house", "tree", "sun", "moon", "apple"]
FRENCH = ["chat", "chien", "maison", "arbre", "soleil", "lune", "pomme"]


@contextlib.contextmanager
def running_studio(temporary, port=0):
    """The process and its address. It keeps its files in the folder `temporary`."""
    command = [sys.executable, "-m", "playpress", "studio", "--port", str(port), "--no-browser"]
    environment = os.environ | {
        "TMPDIR": str(temporary),
        "PLAYPRESS_PROJECTS": f"{temporary}/projects",
    }
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.terminate()


def pictures(count=7):
    return {f"art {seed}.png": encoded(clip_art(seed)) for seed in range(count)}


def dobble(table=None, **options):
    quick = {"effort": "fast", "rulebook": False}
    return {"game": "dobble", "table": table, "options": quick | options}


def words(*rows, header=()):
    """A table. A row is a word, a cell, or a list of those."""
    rows = [[row] if isinstance(row, str | dict) else list(row) for row in rows]
    width = max(map(len, rows), default=1)

    def cells(row):
        padded = row + [""] * (width - len(row))
        return [{"kind": "text", "value": one} if isinstance(one, str) else one for one in padded]

    return {
        "columns": [{"name": name} for name in header or [""] * width],
        "rows": [{"id": f"w{at}", "cells": cells(row)} for at, row in enumerate(rows)],
    }


def cells_of(table):
    return [row["cells"] for row in table["rows"]]


def values_of(table):
    return [[cell["value"] for cell in cells] for cells in cells_of(table)]


class Events(list):
    """What a job streamed."""

    def all(self, name):
        return [event for event in self if event["event"] == name]

    def one(self, name):
        assert len(self.all(name)) == 1, self.all("error") or self
        return self.all(name)[0]

    @property
    def error(self):
        return self.one("error")["message"]


class Visitor:
    """Uses the studio through Flask's test client."""

    def __init__(self, client):
        self.client = client

    def upload(self, name, content):
        return {"name": name, "id": self.client.post("/uploads", data=content).json["id"]}

    def run(self, job, **request):
        lines = self.client.post(f"/jobs/{job}", json=request).data.splitlines()
        return Events(map(json.loads, lines))

    def open(self, files, **request):
        return self.run("open", files=[self.upload(*file) for file in files.items()], **request)

    def add_own_pictures(self, files):
        form = {"file": [(io.BytesIO(content), name) for name, content in files.items()]}
        return self.client.post("/uploads/collection", data=form)

    def table_of(self, files):
        return self.open(files).one("pictures")["table"]

    def project_of(self, files):
        return self.open(files).one("project")["project"]

    def download(self, file):
        with self.client.get(f"/downloads/{file['id']}/{file['name']}") as response:
            assert response.status_code == 200
            return response.data

    def zip_of(self, project):
        return self.download(self.run("build", project=project).one("files")["zip"])
