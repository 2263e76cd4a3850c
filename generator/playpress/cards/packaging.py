"""Puts a deck's tuck box, and the labels of a round tin, on pages."""

import math
from collections.abc import Iterator, Sequence

from playpress.cards.backs import title_block
from playpress.cards.box import Box, Net
from playpress.cards.dimensions import measure
from playpress.cards.options import PrintOptions
from playpress.drawing.ink import legible_on
from playpress.drawing.scene import BLACK, Node, Page, Path, Text, place
from playpress.drawing.shapes import circle, rectangle
from playpress.drawing.text import fitted
from playpress.model.errors import InputError
from playpress.model.messages import Message, printed
from playpress.model.units import parse_paper
from playpress.publish.footer import FOOTER_HEIGHT, footer

# Cutting software sorts lines by their color.
_SCORE_COLOR = "#0000ff"
_TAB, _GAP = 10.0, 4.0
_BAND_HEIGHTS = (15.0, 40.0)


def box_pages(box: Box, options: PrintOptions) -> list[tuple[Page, Page]]:
    """Each page of the box, with its cut file."""
    for nets in ([box.whole()], box.halves()):
        if pages := [page for net in nets for page in _net_pages(net, options)]:
            return pages
    sides = dict(zip(("width", "height", "depth"), box.inside, strict=True))
    raise InputError(Message("box-exceeds-paper", paper=options.sheet(), **sides))


def tin_pages(box: Box, reach: float, options: PrintOptions) -> list[Page]:
    """The lid's label, then the side's band in as many strips as the paper needs."""
    paper, margin = parse_paper(options.sheet()), options.edge()
    across = measure(options.tin or 0, "--tin", 20, 1000)
    if across < reach:
        raise InputError(Message("tin-too-small", least=math.ceil(reach)))
    if across > min(paper) - 2 * margin - FOOTER_HEIGHT:
        raise InputError(Message("tin-exceeds-paper", paper=options.sheet()))
    count = math.ceil(math.pi * across / (paper[0] - 2 * margin - _TAB - 1))
    height = min(max(box.stack + 4, _BAND_HEIGHTS[0]), _BAND_HEIGHTS[1])
    strips = [(_strip(box, math.pi * across / count, height, n), height) for n in range(count)]
    pages: list[list[Node]] = [[]]
    y = margin
    for node, high in [(_lid(box, across, reach), across), *strips]:
        if y + high + _GAP > paper[1] - margin - FOOTER_HEIGHT and pages[-1]:
            pages, y = [*pages, []], margin
        pages[-1].append(place(node, x=paper[0] / 2, y=y + (_GAP + high) / 2))
        y += high + _GAP
    advice = footer(paper, printed("tin-advice"), margin=margin)
    return [Page(*paper, (*nodes, advice)) for nodes in pages]


def _net_pages(net: Net, options: PrintOptions) -> Iterator[tuple[Page, Page]]:
    paper, margin = parse_paper(options.sheet()), options.edge()
    width, height = paper[0] - 2 * margin, paper[1] - 2 * margin - FOOTER_HEIGHT
    for angle, sides in ((0, (net.width, net.height)), (-90, (net.height, net.width))):
        if sides[0] < width and sides[1] < height:
            spot = {"x": paper[0] / 2, "y": margin + height / 2, "angle": angle}
            advice = footer(paper, printed("box-advice"), margin=margin)
            lines = (Path(net.folds, stroke=_SCORE_COLOR), Path(net.cut, stroke=BLACK))
            yield (
                Page(*paper, (place(net.node, **spot), advice)),
                Page(*paper, (place(*lines, **spot),)),
            )
            return


def _lid(box: Box, across: float, reach: float) -> Node:
    ink = legible_on(box.color)
    return place(
        Path(circle(0, 0, across / 2), box.color, BLACK, 0.2),
        place(*title_block(box.title, across * 0.62, across * 0.16, ink), y=-across * 0.27),
        place(box.sample, y=across * 0.14, scale=0.58 * across / reach),
    )


def _strip(box: Box, length: float, height: float, number: int) -> Node:
    ink, left = legible_on(box.color), -(length + _TAB) / 2
    words: Sequence[Node] = title_block(box.title, length * 0.8, height * 0.5, ink)
    if number % 2:
        step, lines = height / (len(box.small_print) + 1), enumerate(box.small_print, 1)
        texts = (
            Text(line, 0, n * step - height / 2 + 1, 3, ink, anchor="middle") for n, line in lines
        )
        words = [fitted(text, length * 0.9) for text in texts]
    glue = fitted(Text(printed("glue"), 0, 1, 3, "#777777", anchor="middle"), height - 2)
    return place(
        Path(rectangle(left, -height / 2, length, height), box.color),
        place(*words, x=-_TAB / 2),
        place(glue, x=length / 2, angle=90),
        Path(rectangle(left, -height / 2, length + _TAB, height), stroke=BLACK, width=0.2),
    )
