"""The pictures in the folder of a user's template, as figures under their file names."""

from functools import partial
from pathlib import Path

from playpress.drawing.scene import Page, place
from playpress.model.reporter import Reporter
from playpress.publish.rulebook.parse import Figures

# A picture's diagonal, in millimeters.
_SIZE = 90.0


def pictures_in(folder: Path) -> Figures:
    """No file is read until a template shows it."""
    from playpress.symbols.lists.cells import is_picture_name

    paths = (path for path in folder.glob("*") if is_picture_name(path.name))
    return {path.name: partial(_figure, path) for path in paths}


def _figure(path: Path) -> Page:
    from playpress.symbols import pictures

    style = pictures.PictureStyle(_SIZE, "none")
    (picture,) = pictures.load_pictures([pictures.picture_file(path, path.name)], style, Reporter())
    xs, ys = ([_SIZE * value for value in axis] for axis in zip(*picture.art.outline, strict=True))
    drawing = place(picture.art.stamp, x=-min(xs), y=-min(ys), scale=_SIZE)
    return Page(max(xs) - min(xs), max(ys) - min(ys), (drawing,))
