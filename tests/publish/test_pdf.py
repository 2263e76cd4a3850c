import io

import PIL.Image
import pypdf
import pypdfium2
import pytest

from playpress.drawing.raster import Raster
from playpress.drawing.scene import Bookmark, Image, Page, Stamp, Text, place
from playpress.publish.pdf import write_pdf
from playpress.publish.pdf_syntax import curve_operators
from support.printed import MM_PER_POINT, page_texts, render


def test_a_transparent_picture_shows_what_is_under_it_in_a_version_that_allows_it():
    under = Raster.of(PIL.Image.new("RGB", (8, 8), "blue"), photo=True)
    over = Raster.of(PIL.Image.new("RGBA", (8, 8), (255, 0, 0, 128)))
    content = write_pdf([Page(20, 20, (Image(under, 0, 0, 20, 20), Image(over, 0, 0, 10, 20)))])
    pixels = render(content)
    assert pixels[40, 20].tolist() == pytest.approx([128, 0, 127], abs=4)
    assert pixels[40, 60].tolist() == pytest.approx([0, 0, 255], abs=4)
    assert pypdfium2.PdfDocument(content).get_version() >= 14


def test_a_stamp_inside_a_stamp_prints_on_every_page_and_is_stored_once():
    outer = Stamp(place(Stamp(Text("owl", 2, 8, 5))))
    content = write_pdf([Page(20, 20, (outer,))] * 3)
    assert page_texts(content) == ["owl"] * 3
    assert content.count(b"/Subtype /Form") == 2
    assert b"Helvetica" not in content


def test_bookmarks_nest_by_level_even_where_a_level_is_skipped():
    first = (Bookmark("Règles (1)"), Bookmark("a", 2), Bookmark("b", 2), Bookmark("c", 1))
    pages = [Page(50, 50, (), first), Page(50, 50, (), (Bookmark("規則"), Bookmark("d", 1)))]
    document = pypdfium2.PdfDocument(write_pdf(pages))
    found = [(m.get_title(), m.level, m.get_dest().get_index()) for m in document.get_toc()]
    assert found == [
        ("Règles (1)", 0, 0),
        *((title, 1, 0) for title in "abc"),
        ("規則", 0, 1),
        ("d", 1, 1),
    ]


def test_the_file_tells_a_printer_its_trim_scale_and_flip():
    content = write_pdf([Page(60, 40, (), trim=3)], "Été", subject="Art", duplex="short")
    document = pypdfium2.PdfDocument(content)
    trim = [side * MM_PER_POINT for side in document[0].get_trimbox()]
    assert trim == pytest.approx([3, 3, 57, 37], abs=0.001)
    assert [document.get_metadata_value(key) for key in ("Title", "Subject")] == ["Été", "Art"]
    assert b"/Duplex /DuplexFlipShortEdge" in content
    assert b"/PrintScaling /None" in content


def test_curves_have_short_numbers():
    curve = (("M", (100, 0.0)), ("C", (1.01, -20.5, 0.0004, 10.25, 3000, 7.1236)), ("Z", ()))
    assert curve_operators(curve) == "100 0 m 1.01 -20.5 0 10.25 3000 7.124 c h"


def test_a_strict_reader_finds_every_object_where_the_file_says():
    picture = Image(Raster.of(PIL.Image.new("RGBA", (8, 8), (255, 0, 0, 128))), 0, 0, 9, 9)
    page = Page(50, 50, (Stamp(Text("(owl) \\ ねこ", 2, 8, 5)), picture), (Bookmark("a"),))
    content = write_pdf([page, page], "a (title\\")
    reader = pypdf.PdfReader(io.BytesIO(content), strict=True)
    assert (len(reader.pages), reader.metadata.title) == (2, "a (title\\")
    for number, start in reader.xref[0].items():
        assert content[start:].startswith(b"%d 0 obj" % number)
        assert not isinstance(reader.get_object(number), pypdf.generic.NullObject)
