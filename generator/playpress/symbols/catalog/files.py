"""The TOML files under symbols/."""

import tomllib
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
