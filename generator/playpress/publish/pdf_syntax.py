"""Numbers, colors, curves, objects and the file around them, as a PDF spells them."""

import hashlib
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache

from playpress.drawing.scene import Curve

# Transparency came with 1.4, and the preset for two-sided printing with 1.7.
# The comment's high bytes tell programs that the file is binary.
_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"
_POINT = "%.3f %.3f "
_OPERATORS = {"M": _POINT + "m", "L": _POINT + "l", "C": 3 * _POINT + "c", "Z": "h"}


class Objects:
    """The numbered objects of one file. Each is known by its reference, such as "7 0 R"."""

    def __init__(self) -> None:
        self._bodies: dict[str, bytes] = {}

    def reserve(self) -> str:
        """The reference of an object that others name before it is `put`."""
        reference = f"{len(self._bodies) + 1} 0 R"
        self._bodies[reference] = b"null"
        return reference

    def put(self, reference: str, entries: Mapping[str, object]) -> None:
        """Make a reserved object a dictionary."""
        self._bodies[reference] = dictionary(entries).encode()

    def add(self, entries: Mapping[str, object]) -> str:
        """The reference of a new dictionary."""
        reference = self.reserve()
        self.put(reference, entries)
        return reference

    def add_stream(self, content: str | bytes, entries: Mapping[str, object] | None = None) -> str:
        """The reference of a new stream. Text is compressed; for bytes, the entries say how."""
        entries = dict(entries or {})
        if isinstance(content, str):
            content = zlib.compress(content.encode())
            entries["Filter"] = "/FlateDecode"
        reference = self.add(entries | {"Length": len(content)})
        self._bodies[reference] += b"\nstream\n%b\nendstream" % content
        return reference

    def as_file(self, catalog: str, info: str) -> bytes:
        """The objects, the table of where each starts, and the trailer."""
        content = bytearray(_HEADER)
        table = ["xref", f"0 {len(self._bodies) + 1}", "0000000000 65535 f "]
        for number, body in enumerate(self._bodies.values(), 1):
            table.append(f"{len(content):010d} 00000 n ")
            content += b"%d 0 obj\n%b\nendobj\n" % (number, body)
        identity = f"<{hashlib.sha256(content).hexdigest()[:32]}>"
        trailer = {"Size": len(self._bodies) + 1, "Root": catalog, "Info": info}
        trailer["ID"] = f"[{identity} {identity}]"
        ending = [*table, "trailer", dictionary(trailer), "startxref", str(len(content)), "%%EOF\n"]
        return bytes(content + "\n".join(ending).encode())


def dictionary(entries: Mapping[str, object]) -> str:
    """The values are numbers, or are spelled already."""
    return f"<< {' '.join(f'/{key} {value}' for key, value in entries.items())} >>"


def string(text: str) -> str:
    """Any text, in a form that needs no escapes."""
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def numbers(values: Iterable[float], decimals: int = 3) -> str:
    """Short decimals with spaces between. SVG reads these too."""
    spec = f".{decimals}f"
    return " ".join([format(value, spec).rstrip("0").rstrip(".") for value in values])


def curve_operators(curve: Curve) -> str:
    """The operators that build a path."""
    operators = " ".join([_OPERATORS[verb] % xy for verb, xy in curve])
    # Dropping the zeros of all three decimals at once is much quicker than `numbers`.
    for _ in range(3):
        operators = operators.replace("0 ", " ")
    return operators.replace(". ", " ")


@lru_cache(maxsize=256)
def color_operator(color: str, *, stroke: bool = False) -> str:
    """Sets a color. Grays stay gray, so that printers use black ink alone for them."""
    channels = [value / 255 for value in bytes.fromhex(color[1:])]
    gray = len(set(channels)) == 1
    operator = f"{numbers(channels[:1])} g" if gray else f"{numbers(channels)} rg"
    return operator.upper() if stroke else operator
