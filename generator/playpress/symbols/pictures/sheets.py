"""Files that hold several pictures: a PDF's pages, and whatever is cut apart."""

import hashlib
import re
from collections.abc import Sequence
from functools import partial

from playpress.drawing.cache import remembered
from playpress.model.errors import InputError, naming
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.picture_file import Readable
from playpress.symbols.pictures import apart, drawing
from playpress.symbols.pictures.formats import is_pdf
from playpress.symbols.pictures.heads import can_find_faces
from playpress.symbols.pictures.opening import open_picture
from playpress.symbols.pictures.pdf import PdfPage, pdf_pages
from playpress.symbols.pictures.view import OVERVIEW_SIDE, View

Labeled = tuple[str, Readable]

# A page with less ink than this share is blank: dust, or what shows through from its other side.
_MIN_INK = 0.0004


def pages_of(label: str, location: Readable, reporter: Reporter) -> list[Labeled]:
    """The pages that are not blank. `class.pdf` gives `class 1.jpg` and so on."""
    with naming(label):
        content = location.read()
        if not is_pdf(content):
            raise InputError(Message("pdf-damaged"))
        pages = pdf_pages(content)
        stem = re.sub(r"(?i)\.pdf$", "", label)
        kept: list[Labeled] = []
        blank = []
        for number, page in enumerate(pages, 1):
            reporter.progress(Message("pictures-reading"), number - 1, len(pages))
            if remembered(("blank", page.key), bool, partial(_is_blank, page)):
                blank.append(number)
            else:
                kept.append((f"{stem} {number}{page.suffix}", page))
    reporter.note(Message("pdf-pages", count=len(kept)).at(label))
    if blank:
        reporter.note(Message("pdf-blank", pages=blank).at(label))
    return kept


def pieces_of(pictures: Sequence[Labeled], reporter: Reporter) -> list[Labeled]:
    """Each picture's pieces: `sheet.jpg` gives `sheet-1.png` and so on. One thing stays whole."""
    found: list[Labeled] = []
    counts, uncut = [], []
    for done, (label, location) in enumerate(pictures):
        reporter.progress(Message("pictures-reading"), done, len(pictures))
        with naming(label):
            pieces = _pieces(location)
        stem = label.rpartition(".")[0] or label
        for number, piece in enumerate(pieces, 1):
            name = " ".join(re.sub(r"[/\\\x00-\x1f]", " ", piece.name).split())[:100]
            found.append(((name or f"{stem}-{number}") + piece.suffix, piece))
        if pieces:
            counts.append(Message("pictures-pieces", label=label, count=len(pieces)))
        else:
            found.append((label, location))
            uncut.append(label)
    if counts:
        reporter.note(Message("pictures-cut-apart", sheets=counts))
    if uncut:
        hint = None if can_find_faces() else Message("pictures-no-face-finder")
        (reporter.note if counts else reporter.warning)(
            Message("pictures-not-apart", labels=uncut, hint=hint)
        )
    return found


def _pieces(location: Readable) -> list[apart.Piece]:
    if isinstance(location, PdfPage):
        key = ("pieces", location.key, can_find_faces())
        return remembered(key, list[apart.Piece], lambda: apart.cut_apart(location))
    content = location.read()
    return remembered(
        ("pieces", hashlib.sha256(content).digest(), can_find_faces()),
        list[apart.Piece],
        lambda: apart.cut_apart(open_picture(content, OVERVIEW_SIDE)),
    )


def _is_blank(page: PdfPage) -> bool:
    view = View(page, 0)
    ink = drawing.any_ink(view)
    is_even = ink.paper.bare.mean() > 0.8 and min(view.background.color) > 150
    return bool(is_even and (ink.mask & (ink.darkness > 0.08)).mean() < _MIN_INK)
