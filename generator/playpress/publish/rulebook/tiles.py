"""Sets a table's rows as tiles, side by side, as in the key to a deck."""

import itertools
from collections.abc import Sequence

from playpress.drawing.scene import Node, Path, place
from playpress.drawing.shapes import line, rectangle
from playpress.publish.rulebook.document import Icon, Phrase, Table
from playpress.publish.rulebook.lines import Setter
from playpress.publish.rulebook.strips import Strip, together
from playpress.publish.rulebook.style import BODY, HAIRLINE, SMALL
from playpress.publish.rulebook.tables import Extent, row_strip, shared_widths

_GAP = 1.6
_MAX_ACROSS = 10
# Tiles are made wide enough for this share of the entries; the longest ones wrap.
_UNWRAPPED_SHARE = 0.9


def tile_strips(table: Table, width: float, setter: Setter) -> list[Strip]:
    """A strip for each row of tiles."""
    pictured = any(isinstance(part, Icon) for row in table.rows for cell in row for part in cell)
    kind, padding = (SMALL, 1.2) if pictured else (BODY, 2.2)

    def padded(cell: Phrase) -> Extent:
        least, most = setter.extent(cell, kind)
        return (least + 2 * padding, most + 2 * padding) if cell else (0, 0)

    extents = [[padded(cell) for cell in row] for row in table.rows]
    across = _tiles_across(extents, width)
    tile = (width + _GAP) / across - _GAP
    usual = [_usual([most for _, most in column]) for column in zip(*extents, strict=True)]
    tiles = []
    for row, own in zip(table.rows, extents, strict=True):
        widths = _columns(own, tile, usual)
        filled = row_strip(row, widths, table.aligns, kind, setter, (padding, padding))
        tiles.append((filled, _dividers(row, widths)))
    rows = (tiles[start : start + across] for start in range(0, len(tiles), across))
    return together([_framed(row, tile)._replace(pivot=width / 2) for row in rows])


def _usual(widths: Sequence[float]) -> float:
    return sorted(widths)[round(_UNWRAPPED_SHARE * (len(widths) - 1))]


def _tiles_across(extents: Sequence[Sequence[Extent]], width: float) -> int:
    unbroken = max(sum(least for least, _ in row) for row in extents)
    wanted = max(unbroken, _usual([sum(most for _, most in row) for row in extents]))
    return max(1, min(_MAX_ACROSS, int((width + _GAP) / (wanted + _GAP))))


def _columns(extents: Sequence[Extent], width: float, usual: Sequence[float]) -> list[float]:
    """Cells line up from tile to tile where there is room for that."""
    last = max((n for n, (_, most) in enumerate(extents) if most), default=0)
    aligned = [
        (least, max(most, wide) if n < last else most)
        for n, ((least, most), wide) in enumerate(zip(extents, usual, strict=True))
    ]
    fits = sum(most for _, most in aligned) <= width
    return shared_widths(aligned if fits else extents, width, [last])


def _dividers(cells: Sequence[Phrase], widths: Sequence[float]) -> list[float]:
    """Where one text meets another, and the two would read as one."""
    worded = [bool(cell) and not isinstance(cell[0], Icon) for cell in cells]
    edges = zip(itertools.accumulate(widths), itertools.pairwise(worded), strict=False)
    return [x for x, sides in edges if all(sides)]


def _framed(tiles: Sequence[tuple[Strip, list[float]]], width: float) -> Strip:
    height = max(filled.height for filled, _ in tiles)
    nodes: list[Node] = []
    for number, (filled, dividers) in enumerate(tiles):
        strokes = (line((x, _GAP), (x, height - _GAP)) for x in dividers)
        frame = Path(sum(strokes, rectangle(0, 0, width, height, 1.6)), stroke=HAIRLINE, width=0.2)
        inner = place(*filled.nodes, y=(height - filled.height) / 2)
        nodes.append(place(frame, inner, x=number * (width + _GAP)))
    return Strip(height, tuple(nodes), _GAP)
