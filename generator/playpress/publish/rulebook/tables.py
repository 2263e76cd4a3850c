"""Sets tables: as ruled rows, as a pad to write in, or as tiles."""

import itertools
from collections.abc import Sequence

from playpress.drawing.scene import Node, Path, place
from playpress.drawing.shapes import line, rectangle
from playpress.publish.rulebook.document import Align, Icon, Phrase, Table
from playpress.publish.rulebook.lines import Setter
from playpress.publish.rulebook.strips import Strip, height_of, stacked, together
from playpress.publish.rulebook.style import HAIRLINE, MUTED, SMALL, Type

_PADDING = 2.0
_ROW_PADDING = 1.3
_WRITING_HEIGHT = 8.5
_WRITING_WIDTH = 13.0
# A table of up to this many rows is not parted by a page break.
_SHORT_TABLE = 12
_TILE_GAP = 1.6
_TILE_PADDING = 1.2
_MOST_TILES = 6
# Tiles are made wide enough for this share of the entries; the longest ones wrap.
_UNWRAPPED_SHARE = 0.9


def table_strips(table: Table, width: float, setter: Setter) -> list[Strip]:
    """A strip for the header and for each row."""
    if table.tiled and table.rows:
        return _tiles(table, width, setter)
    heading = SMALL._replace(bold=True, color=setter.theme.accent)
    blank = table.blank_columns
    extents = []
    for n, title in enumerate(table.header):
        cells = [setter.extent(title, heading), *(setter.extent(r[n], SMALL) for r in table.rows)]
        least, most = (max(sizes) + 2 * _PADDING for sizes in zip(*cells, strict=True))
        extents.append((least, max(most, _WRITING_WIDTH) if n in blank else most))
    widths = _shared(extents, width, blank)
    edges = list(itertools.accumulate(widths, initial=0.0))

    def row(cells: Sequence[Phrase], kind: Type, least: float) -> Strip:
        strip = _row(cells, widths, table.aligns, kind, setter, (_PADDING, _ROW_PADDING), least)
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


def _shared(
    extents: Sequence[tuple[float, float]], width: float, growing: Sequence[int] = ()
) -> list[float]:
    """Column widths from their least and their natural widths, as a browser shares them out."""
    least, most = (sum(sizes) for sizes in zip(*extents, strict=True))
    if most <= width and growing:
        spare = (width - most) / len(growing)
        return [wide + spare * (n in growing) for n, (_, wide) in enumerate(extents)]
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


def _row(
    cells: Sequence[Phrase],
    widths: Sequence[float],
    aligns: Sequence[Align],
    kind: Type,
    setter: Setter,
    padding: tuple[float, float],
    least: float = 0,
) -> Strip:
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


def _tiles(table: Table, width: float, setter: Setter) -> list[Strip]:
    extents = [[_padded(cell, setter) for cell in row] for row in table.rows]
    naturals = sorted(sum(most for _, most in row) for row in extents)
    widest_words = max(sum(least for least, _ in row) for row in extents)
    wanted = max(naturals[int(_UNWRAPPED_SHARE * (len(naturals) - 1))], widest_words)
    across = max(1, min(_MOST_TILES, int((width + _TILE_GAP) / (wanted + _TILE_GAP))))
    step = (width + _TILE_GAP) / across
    tile = step - _TILE_GAP
    usual = [max(most for _, most in column) for column in zip(*extents, strict=True)]
    strips = []
    for start in range(0, len(table.rows), across):
        rows = table.rows[start : start + across]
        sizes = [_tile_columns(row, tile, usual) for row in extents[start : start + across]]
        filled = [
            _row(row, widths, table.aligns, SMALL, setter, (_TILE_PADDING, _TILE_PADDING))
            for row, widths in zip(rows, sizes, strict=True)
        ]
        height = max(one.height for one in filled)
        frame = Path(rectangle(0, 0, tile, height, 1.6), stroke=HAIRLINE, width=0.2)
        nodes: list[Node] = []
        for n, (one, row, widths) in enumerate(zip(filled, rows, sizes, strict=True)):
            inner = place(*one.nodes, y=(height - one.height) / 2)
            nodes.append(place(frame, _dividers(row, widths, height), inner, x=n * step))
        strips.append(Strip(height, tuple(nodes), _TILE_GAP, pivot=width / 2))
    return together(strips)


def _padded(cell: Phrase, setter: Setter) -> tuple[float, float]:
    least, most = setter.extent(cell, SMALL)
    return (least + 2 * _TILE_PADDING, most + 2 * _TILE_PADDING) if cell else (0, 0)


def _tile_columns(
    extents: list[tuple[float, float]], width: float, usual: list[float]
) -> list[float]:
    """Cells line up from tile to tile where there is room for that."""
    if sum(usual) <= width:
        return [*usual[:-1], width - sum(usual[:-1])]
    if sum(most for _, most in extents) > width:
        return _shared(extents, width)
    last = max((n for n, (_, most) in enumerate(extents) if most), default=0)
    return _shared(extents, width, [last])


def _dividers(cells: Sequence[Phrase], widths: Sequence[float], height: float) -> Path:
    """Between two texts, which would otherwise read as one."""
    worded = [bool(cell) and not isinstance(cell[0], Icon) for cell in cells]
    edges = zip(itertools.accumulate(widths), itertools.pairwise(worded), strict=False)
    strokes = (line((x, _TILE_PADDING), (x, height - _TILE_PADDING)) for x, w in edges if all(w))
    return Path(sum(strokes, ()), stroke=HAIRLINE, width=0.2)
