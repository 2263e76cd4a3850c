"""The files under symbols/."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from playpress.model.data import data_folder


@cache
def declared(name: str) -> dict[str, Any]:
    """The content of a file, named by its path under symbols/ without the suffix."""
    return tomllib.loads((data_folder("symbols") / f"{name}.toml").read_text(encoding="utf-8"))


def names_in(folder: str) -> list[str]:
    """The names of the files in a folder of symbols/, in order and without the suffix."""
    return sorted(path.stem for path in (data_folder("symbols") / folder).glob("*.toml"))


def word_tables() -> Iterator[tuple[str, dict[str, str]]]:
    """Each row of the tables in symbols/words/: its topic, and its cells by their headers."""
    for path in sorted((data_folder("symbols") / "words").glob("*.txt")):
        lines = path.read_text(encoding="utf-8").splitlines()
        header, *rows = (line.split("|") for line in lines if not line.startswith("#"))
        for row in rows:
            yield path.stem, dict(zip(header, row, strict=False))
