"""What the saved JSON formats share: their layout on disk, and how their versions are told."""

import json
from typing import Any, TypeVar

import msgspec

from playpress.model.errors import InputError

# Lists what playpress wrote in a folder, and so marks it as a build's.
MANIFEST = ".playpress.json"

Saved = TypeVar("Saved", bound=msgspec.Struct)


def encode_saved(saved: msgspec.Struct) -> bytes:
    """JSON with a line for each field and each item of a list, so that diffs stay readable."""

    def one_line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    def spread(value: object) -> str:
        if isinstance(value, list | tuple) and value:
            return "[\n" + ",\n".join(f"  {one_line(item)}" for item in value) + "\n ]"
        return one_line(value)

    fields = msgspec.to_builtins(saved).items()
    body = ",\n".join(f" {one_line(key)}: {spread(value)}" for key, value in fields)
    return f"{{\n{body}\n}}\n".encode()


def parse_json(content: bytes | str, label: str) -> Any:
    """Parse JSON in any encoding that an editor saves it in."""
    try:
        return json.loads(content.lstrip("\ufeff") if isinstance(content, str) else content)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{label}: line {error.lineno}, column {error.colno} is not JSON ({error.msg}). "
            "The file may be cut short, or an edit may have lost a comma or a quote."
        ) from None
    except RecursionError:
        raise InputError(f"{label}: the JSON is nested too deeply to be a game.") from None
    except ValueError:
        raise InputError(f"{label}: this is not JSON text. Save it as UTF-8.") from None


def decode_saved(
    content: bytes | str, kind: type[Saved], format_name: str, version: int, label: str
) -> Saved:
    """Read a saved file of the given format, up to the given version."""
    return convert_saved(parse_json(content, label), kind, format_name, version, label)


def convert_saved(
    fields: object, kind: type[Saved], format_name: str, version: int, label: str
) -> Saved:
    """Like `decode_saved`, for JSON that is parsed already."""
    if not isinstance(fields, dict) or fields.get("format") != format_name:
        raise InputError(f'{label}: expected a file with "format": "{format_name}".')
    found = fields.get("version")
    if type(found) is not int or found < 1:
        raise InputError(f'{label}: "version" must be a whole number from 1 to {version}.')
    if found > version:
        raise InputError(
            f"{label}: this file has version {found}, and this playpress reads up to version "
            f"{version}. Upgrade playpress to open it."
        )
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise InputError(f"{label}: not a whole {format_name} file. {error}.") from None
