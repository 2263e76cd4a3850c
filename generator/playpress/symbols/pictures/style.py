"""The options that say how pictures become symbols."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from playpress.symbols.pictures.files import PictureFile

Crop = Literal["auto", "cutout", "circle", "rounded", "none"]
PhotoCrop = Literal["circle", "rounded"]


@dataclass(frozen=True)
class PictureStyle:
    """`largest_size` is the longest extent, in millimeters, that any symbol may print at."""

    largest_size: float
    crop: Crop = "auto"
    photo_crop: PhotoCrop = "circle"
    # Crops for single pictures, by name or by label.
    overrides: Mapping[str, Crop] = field(default_factory=dict)
    outline: bool = False

    def crop_of(self, file: PictureFile) -> Crop:
        """The file's override, or else the crop for all."""
        overrides = {_folded(key): crop for key, crop in self.overrides.items()}
        return next((overrides[key] for key in _keys(file) if key in overrides), self.crop)

    def unused_overrides(self, files: Sequence[PictureFile]) -> list[str]:
        """The overrides that name none of the files."""
        known = {key for file in files for key in _keys(file)}
        return [key for key in self.overrides if _folded(key) not in known]


def _keys(file: PictureFile) -> list[str]:
    return [_folded(key) for key in (file.label, file.name, file.label.rpartition("/")[2])]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).replace("\\", "/").strip().casefold()
