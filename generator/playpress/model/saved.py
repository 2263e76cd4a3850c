"""What the saved JSON formats share: their layout on disk, and how their versions are told."""

import json
import re
import tomllib
from typing import Any, NamedTuple, TypeVar

import msgspec

from playpress.model.errors import InputError
from playpress.model.messages import Message

# Lists what playpress wrote in a folder, and so marks it as a build's.
MANIFEST = ".playpress.json"
# The folder in a build's where games are set aside that a later build could not continue.
EARLIER = "earlier"

# A name inside the output folder, and the content.
File = tuple[str, bytes]
Saved = TypeVar("Saved", bound=msgspec.Struct)

# Parsers explain in English only. By the start of their words, these are our own sentences.
_JSON_FAULTS = {
    "Expecting ','": "json-needs-comma",
    "Expecting ':'": "json-needs-colon",
    "Expecting property": "json-needs-name",
    "Invalid control": "json-open-quote",
    "Unterminated": "json-open-quote",
    "Invalid \\": "json-bad-backslash",
    "Extra data": "json-goes-on",
}
_TOML_PLACE = re.compile(r"at line (\d+), column (\d+)\)$")


class SavedFile(NamedTuple):
    """JSON that names one of playpress's own formats, not yet validated."""

    format: str
    fields: dict[str, Any]


def encode_saved(saved: msgspec.Struct | dict[str, Any]) -> bytes:
    """JSON with a line for each field and each item of a list, so that diffs stay readable."""

    def one_line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    def spread(value: object) -> str:
        if isinstance(value, list | tuple) and value:
            return "[\n" + ",\n".join(f"  {one_line(item)}" for item in value) + "\n ]"
        return one_line(value)

    fields = msgspec.to_builtins(saved).items()
    body = ",\n".join(f" {one_line(key)}: {spread(value)}" for key, value in fields)
    # A file's name need not be UTF-8.
    return f"{{\n{body}\n}}\n".encode(errors="replace")


def parse_json(content: bytes | str, label: str) -> Any:
    """Parse JSON in any encoding that an editor saves it in."""
    try:
        return json.loads(content.lstrip("\ufeff") if isinstance(content, str) else content)
    except json.JSONDecodeError as error:
        fault = _json_fault(error)
        message = Message(
            "json-broken", file=label, line=error.lineno, column=error.colno, fault=fault
        )
        raise InputError(message) from None
    except RecursionError:
        raise InputError(Message("json-too-deep", file=label)) from None
    except ValueError:
        raise InputError(Message("json-not-text", file=label)) from None


def _json_fault(error: json.JSONDecodeError) -> Message:
    if not error.doc[error.pos :].strip():
        return Message("json-cut-short")
    for start, code in _JSON_FAULTS.items():
        if error.msg.startswith(start):
            return Message(code)
    return Message("json-needs-value")


def parse_toml(text: str, label: str, advice: Message) -> dict[str, Any]:
    """Parse TOML. An error gives the line and the column, and ends with the `advice`."""
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        place = _TOML_PLACE.search(str(error))
        line, column = place.groups() if place else (len(lines), len(lines[-1]) + 1)
        message = Message("toml-broken", line=line, column=column, advice=advice)
        raise InputError(message.at(label)) from None


def convert_saved(
    fields: object, kind: type[Saved], format_name: str, version: int, label: str
) -> Saved:
    """Read the JSON of a saved file of the given format, up to the given version."""
    if not isinstance(fields, dict) or fields.get("format") != format_name:
        raise InputError(Message("saved-other-format", file=label, format=format_name))
    found = fields.get("version")
    if type(found) is not int or found < 1:
        raise InputError(Message("saved-bad-version", file=label, version=version))
    if found > version:
        raise InputError(Message("saved-too-new", file=label, found=found, version=version))
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        fault = _misfit(error)
        message = Message("saved-not-whole", file=label, format=format_name, fault=fault)
        raise InputError(message) from None


def _misfit(error: msgspec.ValidationError) -> Message:
    """msgspec says, for example, "Expected `int`, got `str` - at `$.seed`"."""
    cause, _, place = str(error).partition(" - at ")
    place = place.rpartition("$")[2].strip(".`")
    if field := re.fullmatch("Object (missing required|contains unknown) field `(.*)`", cause):
        code = "saved-lacks-field" if field[1] == "missing required" else "saved-unknown-field"
        return Message(code, place=f"{place}.{field[2]}".lstrip("."))
    if kinds := re.fullmatch("Expected `([^`]*)`, got `([^`]*)`", cause):
        return Message("saved-wrong-kind", place=place, wanted=kinds[1], found=kinds[2])
    return Message("saved-wrong-value", place=place)


def inherited(options: object) -> dict[str, Any]:
    """Those of a saved game's "options" that every later print of it keeps."""
    known = options if isinstance(options, dict) else {}
    return {name: known[name] for name in ("locale", "credit") if name in known}
