"""Tells what kind of file a list is by its content, and has it read into a grid."""

import dataclasses

from playpress.intake import tables
from playpress.intake.decoding import decode_text
from playpress.model import errors
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.anki import is_anki_export, read_anki, without_card_markup
from playpress.symbols.lists.anki_fields import CLOZE
from playpress.symbols.lists.apkg import read_apkg
from playpress.symbols.lists.docx import read_docx
from playpress.symbols.lists.encodings import likeliest_encoding
from playpress.symbols.lists.grid import Grid, refuse_long
from playpress.symbols.lists.markup import refuse_markup
from playpress.symbols.lists.outlines import read_typed
from playpress.symbols.lists.packages import DOCUMENTS, Package, main_part
from playpress.symbols.lists.tarsia import is_tarsia, read_tarsia
from playpress.symbols.lists.workbooks import read_worksheet
from playpress.symbols.options import PACKAGE_SUFFIXES, ReadingOptions


def read_grid(content: bytes, label: str, options: ReadingOptions) -> Grid:
    """The file's cells. `label` names it in messages."""
    with_gaps = options.separator == CLOZE
    if with_gaps:
        options = dataclasses.replace(options, separator=None)
    if part := main_part(content):
        with errors.naming(label):
            package = Package(content)
            if part in DOCUMENTS:
                grid = read_docx(package, part, options)
            else:
                grid = read_apkg(package, part, with_gaps=with_gaps)
        refuse_long(len(grid.rows), label)
        return grid
    if content.startswith(b"PK") and label.lower().endswith(PACKAGE_SUFFIXES):
        raise InputError(Message("list-damaged").at(label))
    if tables.is_workbook(content):
        return read_worksheet(content, label, options.worksheet)
    if options.worksheet:
        raise InputError(Message("list-no-sheets", file=label))
    decoded = decode_text(content, label, options.encoding)
    if decoded.guessed:
        encoding = likeliest_encoding(content, decoded.encoding)
        decoded = decode_text(content, label, encoding)._replace(guessed=True)
    if is_tarsia(decoded.text):
        with errors.naming(label):
            return read_tarsia(decoded.text)
    lines = decoded.text.split("\n")
    if is_anki_export(lines):
        grid = read_anki(lines, options, with_gaps=with_gaps)
        # A note may take many lines.
        refuse_long(len(grid.rows), label)
    else:
        refuse_markup(decoded.text, label, unless_sure=bool(options.separator))
        refuse_long(len(lines) - lines.count(""), label)
        grid = without_card_markup(read_typed(lines, options), decoded.text, with_gaps=with_gaps)
    form = Message("list-form-encoded", form=grid.form, encoding=decoded.encoding)
    return dataclasses.replace(
        grid, form=form, encoding=decoded.encoding, is_encoding_guessed=decoded.guessed
    )
