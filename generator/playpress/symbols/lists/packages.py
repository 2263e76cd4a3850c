"""Lists that come as a zip with their pictures: Anki's packages and Word's files."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from playpress.intake.zips import BOUNDED_METHODS, ZIP_ERRORS
from playpress.model.errors import InputError
from playpress.model.messages import Message

# Newest first: beside a newer collection, the older one only says to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
DOCUMENTS = ("word/document.xml", "word/document2.xml")
MAX_PICTURE_MEGABYTES = 50
_ZSTANDARD = b"\x28\xb5\x2f\xfd"


def main_part(source: bytes | Path) -> str | None:
    """The member that holds the list, if this is such a zip."""
    try:
        with zipfile.ZipFile(
            io.BytesIO(source) if isinstance(source, bytes) else source
        ) as archive:
            names = set(archive.namelist())
    except (OSError, *ZIP_ERRORS):
        return None
    return next((name for name in (*COLLECTIONS, *DOCUMENTS) if name in names), None)


class Package:
    """Unpacks members when they are asked for, each up to a limit. Errors do not name the file."""

    def __init__(self, content: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self.names = set(self._archive.namelist())

    def read(self, name: str, megabytes: int = MAX_PICTURE_MEGABYTES) -> bytes:
        """A member's content. Anki compresses its members a second time, with Zstandard."""
        import zstandard

        limit = megabytes << 20
        with damaged_by(*ZIP_ERRORS, KeyError, OSError, zstandard.ZstdError):
            if self._archive.getinfo(name).compress_type not in BOUNDED_METHODS:
                raise zipfile.BadZipFile
            with self._archive.open(name) as stream:
                content = stream.read(limit + 1)
            if content.startswith(_ZSTANDARD) and len(content) <= limit:
                reader = zstandard.ZstdDecompressor().stream_reader(content)
                unpacked = io.BytesIO()
                while unpacked.tell() <= limit and (chunk := reader.read(1 << 20)):
                    unpacked.write(chunk)
                content = unpacked.getvalue()
        if len(content) > limit:
            raise InputError(Message("list-unpacks-large", megabytes=megabytes))
        return content


class _PlainTree(TreeBuilder):
    def doctype(self, *_: object) -> None:
        """Its entities could unpack to any size."""
        raise ParseError


def parse_xml(content: bytes) -> Element:
    """The tree, with names that have no namespace. Raises ParseError."""
    parser = XMLParser(target=_PlainTree())
    parser.feed(content)
    root: Element = parser.close()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    return root


@contextmanager
def damaged_by(*errors: type[Exception]) -> Iterator[None]:
    """Takes these errors for a sign of a damaged file."""
    try:
        yield
    except InputError:
        raise
    except errors:
        raise InputError(Message("list-damaged")) from None
