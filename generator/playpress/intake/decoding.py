"""Bytes to text, in any usual encoding and with any line end."""

import codecs
import re
from typing import NamedTuple

from playpress.model.errors import InputError
from playpress.model.messages import Message

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
_NOT_TEXT = {
    b"%PDF-": "text-is-pdf",
    b"\x89PNG": "text-is-picture",
    b"\xff\xd8\xff": "text-is-picture",
    b"GIF89a": "text-is-picture",
    b"PK\x03\x04": "text-is-zip",
    b"\x1f\x8b": "text-is-gzip",
    b"{\\rtf": "text-is-rtf",
}
# What Windows, Excel and old Macs save, by the names that users know.
_LEGACY = {
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp932": "Shift-JIS",
    "cp949": "CP949",
    "gb18030": "GB18030",
    "cp950": "Big5",
    "mac_roman": "MacRoman",
}
# Short lists mislead statistics, so text that is plainly in one of these is taken first.
_TELLTALES = {
    "cp1252": re.compile(r"(?<![^\0-\x7f])[À-ÿŒœ¡¿«»°ºª€‘’“”„–—…\xa0]{1,2}(?![^\0-\x7f])"),
    "cp932": re.compile(r"[一-鿿]*[ぁ-ヿ][　-ヿ一-鿿]*"),
}
_TELLTALE_SHARE = {"cp1252": 0.9, "cp932": 0.3}
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19\x1c-\x1f]")
_MAX_CONTROL_SHARE = 0.03
_SAMPLE = 1 << 16


class Decoded(NamedTuple):
    """Text whose lines end in `\\n`. If the encoding was `guessed`, tell the user."""

    text: str
    encoding: str
    guessed: bool = False


def decode_text(content: bytes, label: str, encoding: str | None = None) -> Decoded:
    """Go by the given encoding, a byte-order mark, UTF-16's zero bytes, UTF-8, then a guess."""
    for start, code in _NOT_TEXT.items():
        if content.startswith(start):
            raise InputError(Message(code).at(label))
    guessed = False
    if encoding := encoding or _marked(content) or _unmarked_utf16(content[:_SAMPLE]):
        text = _decode_as(content, encoding, label)
        _refuse_binary(text[:_SAMPLE], label)
    else:
        _refuse_binary(content[:_SAMPLE].decode("latin-1"), label)
        try:
            text, encoding = content.decode(), "UTF-8"
        except UnicodeDecodeError:
            codec = _guess(content)
            text, encoding, guessed = _decode_as(content, codec, label), _LEGACY[codec], True
    # Joined files have marks in the middle, fixed-width exports pad with NUL, DOS ends in Ctrl-Z.
    text = text.replace("\ufeff", "").replace("\0", "").removesuffix("\x1a")
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return Decoded(text, encoding, guessed)


def _marked(content: bytes) -> str | None:
    return next((name for mark, name in _MARKS if content.startswith(mark)), None)


def _unmarked_utf16(sample: bytes) -> str | None:
    """In UTF-16, every line end and separator has a zero byte, always on the same side."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if len(sample) % 2 or max(even, odd) <= max(2 * min(even, odd), len(sample) // 50):
        return None
    encoding = "UTF-16-BE" if even > odd else "UTF-16-LE"
    line_ends = sample.decode(encoding, "replace").count("\n")
    return encoding if 2 * line_ends >= sample.count(b"\n") else None


def _decode_as(content: bytes, encoding: str, label: str) -> str:
    try:
        return content.decode(encoding)
    except (LookupError, UnicodeError) as error:
        code = "encoding-unknown" if isinstance(error, LookupError) else "encoding-wrong"
        raise InputError(Message(code, encoding=encoding).at(label)) from None


def _refuse_binary(sample: str, label: str) -> None:
    if len(_CONTROL.findall(sample)) > _MAX_CONTROL_SHARE * len(sample):
        raise InputError(Message("text-is-binary").at(label))


def _guess(content: bytes) -> str:
    """The likeliest legacy codec, judged by the lines that are not plain ASCII."""
    sample = b"\n".join([line for line in content.splitlines() if not line.isascii()][:500])
    for codec, telltale in _TELLTALES.items():
        text = sample[:_SAMPLE].decode(codec, "replace")
        foreign = sum(not character.isascii() for character in text)
        told = sum(map(len, telltale.findall(text)))
        if "\ufffd" not in text[:-1] and told >= _TELLTALE_SHARE[codec] * foreign:
            return codec

    from charset_normalizer import from_bytes

    best = from_bytes(sample[:_SAMPLE], cp_isolation=list(_LEGACY), threshold=0.5).best()
    # MacRoman gives every byte a meaning.
    return best.encoding if best and best.encoding in _LEGACY else "mac_roman"
