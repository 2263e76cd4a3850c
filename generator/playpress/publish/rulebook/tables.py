"""Sets tables: as ruled rows, or as a pad to write in."""

import itertools
from collections.abc import Sequence

from playpress.drawing.scene import Path
from playpress.drawing.shapes import line, rectangle
from playpress.publish.rulebook.document import Align, Phrase, Table
from playpress.publish.rulebook.lines import Setter
from playpress.publish.rulebook.strips import Strip, height_of, stacked, together
from playpress.publish.rulebook.style import HAIRLINE, MUTED, SMALL, Type

_PADDING = (2.0, 1.3)
_WRITING_HEIGHT = 8.5
_WRITING_WIDTH = 13.0
# A table of up to this many rows is not split by a page break.
_SHORT_TABLE = 12

# The widths of a cell's longest word, and of all its words on one line.
Extent = tuple[float, float]


def table_strips(table: Table, width: float, setter: Setter) -> list[Strip]:
    """A strip for the header and for each row."""
    heading = SMALL._replace(bold=True, color=setter.theme.accent)
    blank = table.blank_columns
    extents = []
    for n, title in enumerate(table.header):
        cells = [setter.extent(title, heading), *(setter.extent(r[n], SMALL) for r in table.rows)]
        least, most = (max(sizes) + 2 * _PADDING[0] for sizes in zip(*cells, strict=True))
        extents.append((least, max(most, _WRITING_WIDTH) if n in blank else most))
    widths = shared_widths(extents, width, blank)
    edges = list(itertools.accumulate(widths, initial=0.0))

    def row(cells: Sequence[Phrase], kind: Type, least: float) -> Strip:
        strip = row_strip(cells, widths, table.aligns, kind, setter, _PADDING, least)
        rules = line((0, strip.height), (width, strip.height))
        for x in edges if blank else ():
            rules += line((x, 0), (x, strip.height))
        ruled = Path(rules, stroke=MUTED if blank else HAIRLINE, width=0.18)
        return strip._replace(nodes=(ruled, *strip.nodes))

    top = row(table.header, heading, 0)
    band = Path(rectangle(0, 0, width, top.height), setter.theme.tint)
    cap = Path(line((0, 0), (width, 0)), stroke=setter.theme.accent, width=0.4)
    top = top._replace(nodes=(band, cap, *top.nodes), keep=bool(table.rows))
    least = _WRITING_HEIGHT if blank else 0
    strips = [top, *(row(cells, SMALL, least)._replace(header=top) for cells in table.rows)]
    return together(strips) if len(table.rows) <= _SHORT_TABLE else strips


def shared_widths(
    extents: Sequence[Extent], width: float, growing: Sequence[int] = ()
) -> list[float]:
    """Column widths from their least and their natural widths, as a browser shares them out."""
    least, most = (sum(sizes) for sizes in zip(*extents, strict=True))
    if most <= width and growing:
        spare = (width - most) / len(growing)
        return [wide + spare if n in growing else wide for n, (_, wide) in enumerate(extents)]
    if most <= width:
        return [wide * width / most for _, wide in extents]
    if least < width:
        share = (width - least) / (most - least)
        return [narrow + (wide - narrow) * share for narrow, wide in extents]
    # Words must be broken: take the room from the widest columns only.
    cap, left = width / len(extents), width
    for done, (narrow, _) in enumerate(sorted(extents)):
        cap = left / (len(extents) - done)
        if narrow > cap:
            break
        left -= narrow
    return [min(narrow, cap) for narrow, _ in extents]


def row_strip(
    cells: Sequence[Phrase],
    widths: Sequence[float],
    aligns: Sequence[Align],
    kind: Type,
    setter: Setter,
    padding: tuple[float, float],
    least: float = 0,
) -> Strip:
    """Cells side by side, each centered in the height of the tallest, or in `least`."""
    pads = [min(padding[0], width / 8) for width in widths]
    columns = [
        setter.lines(cell, width - 2 * pad, kind, align)
        for cell, width, pad, align in zip(cells, widths, pads, aligns, strict=True)
    ]
    height = max(least, max(map(height_of, columns)) + 2 * padding[1])
    lefts = itertools.accumulate(widths, initial=0.0)
    nodes = (
        node
        for lines, left, pad in zip(columns, lefts, pads, strict=False)
        for node in stacked(lines, left + pad, (height - height_of(lines)) / 2)
    )
    return Strip(height, tuple(nodes))
