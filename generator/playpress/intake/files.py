"""The files that users name, whatever is wrong with the name."""

import os
from pathlib import Path

from playpress.model.errors import InputError

_MEGABYTE = 1_000_000


def is_file(path: Path) -> bool:
    """`Path.is_file` may raise if a name is too long or a folder is closed."""
    return os.path.isfile(path)  # noqa: PTH113


def read_small(path: Path, label: str, advice: str, megabytes: int = 1) -> bytes:
    """A file's bytes. An error starts with the `label` and ends with the `advice`."""
    try:
        with path.open("rb") as file:
            content = file.read(megabytes * _MEGABYTE + 1)
    except OSError as error:
        raise InputError(f"{label} cannot be read: {error.strerror}. {advice}") from None
    except ValueError:
        raise InputError(f"{str(path)!r} is not the name of a file. {advice}") from None
    if len(content) > megabytes * _MEGABYTE:
        raise InputError(f"{label} is over {megabytes} MB, which is too large. {advice}")
    return content


def require_unzipped(path: Path, wanted: str) -> None:
    """Raise an InputError that names the `wanted` file, if the path is a zip."""
    if path.suffix.lower() == ".zip" and path.is_file():
        raise InputError(f"{path} is a zip. Unzip it first, and name the {wanted} in it.")
