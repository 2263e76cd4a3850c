"""The refusal of a zip, such as the studio's download, where a saved game is wanted."""

from pathlib import Path

from playpress.model.errors import InputError


def require_unzipped(path: Path, wanted: str) -> None:
    """Raise an InputError that names the `wanted` file, if the path is a zip."""
    if path.suffix.lower() == ".zip" and path.is_file():
        raise InputError(f"{path} is a zip. Unzip it first, and name the {wanted} in it.")
