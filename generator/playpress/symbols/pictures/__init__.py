"""Users' pictures: found in a folder or zip, cut out or cropped, and checked against each other."""

from playpress.symbols.pictures.files import (
    PictureFile,
    find_pictures,
    is_picture_source,
    picture_file,
)
from playpress.symbols.pictures.load import (
    Picture,
    PictureCache,
    load_backdrop,
    load_pictures,
    warn_of_blur,
)
from playpress.symbols.pictures.preview import preview_node
from playpress.symbols.pictures.style import Crop, PhotoCrop, PictureStyle

__all__ = [
    "Crop",
    "PhotoCrop",
    "Picture",
    "PictureCache",
    "PictureFile",
    "PictureStyle",
    "find_pictures",
    "is_picture_source",
    "load_backdrop",
    "load_pictures",
    "picture_file",
    "preview_node",
    "warn_of_blur",
]
