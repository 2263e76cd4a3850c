"""A user's picture that is named and not yet read."""

from dataclasses import dataclass
from typing import Protocol

from playpress.model.errors import naming


class Readable(Protocol):
    """Where a picture's file comes from."""

    def read(self) -> bytes:
        """The whole content, or an InputError that does not name the file."""


@dataclass(frozen=True, slots=True)
class PictureFile:
    """`name` is its symbol's; `label` is its path inside the source."""

    name: str
    label: str
    location: Readable

    def read(self) -> bytes:
        """The file's content."""
        with naming(self.label):
            return self.location.read()
