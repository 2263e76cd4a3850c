"""Joins finished PDFs into one that prints in one go."""

import hashlib
import io
import re
from collections.abc import Sequence

from playpress.publish.png import PDFIUM

_TWO_SIDED = b"/Duplex /DuplexFlip"
_RANDOM_ID = re.compile(rb"/ID\[<[0-9A-F]{32}><[0-9A-F]{32}>\]")


def joined_pdf(parts: Sequence[bytes]) -> bytes:
    """It has the print settings of the first. If that is two-sided, others get blank backs."""
    import pypdfium2

    first, *others = parts
    written = io.BytesIO()
    with PDFIUM, pypdfium2.PdfDocument(first) as whole:
        for content in others:
            needs_backs = _TWO_SIDED in first and _TWO_SIDED not in content
            start = len(whole)
            with pypdfium2.PdfDocument(content) as part:
                whole.import_pages(part)
            if needs_backs:
                for index in reversed(range(start, len(whole))):
                    whole.new_page(*whole.get_page_size(index), index=index + 1).close()
        whole.save(written)
    # The same parts give the same bytes.
    digest = hashlib.sha256(b"".join(parts)).hexdigest()[:32].upper().encode()
    return _RANDOM_ID.sub(b"/ID[<%b><%b>]" % (digest, digest), written.getvalue())
