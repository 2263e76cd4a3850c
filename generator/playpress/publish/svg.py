"""Writes a page as SVG in real units. Text becomes outlines, so no font has to be installed."""

import re
from collections.abc import Mapping
from html import escape

from playpress.drawing.scene import Curve, Group, Image, Node, Page, Path, Stamp, Text
from playpress.drawing.text import lettering
from playpress.publish.pdf_syntax import numbers

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_svg(page: Page, title: str = "", *, id_prefix: str = "") -> str:
    """An <svg> element. Several in one HTML page need an `id_prefix` each."""
    writer = _Writer(id_prefix)
    body = "\n".join(map(writer.element, page.nodes))
    width, height = numbers([page.width]), numbers([page.height])
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" '
            'stroke-linejoin="round" role="img">',
            *([f"<title>{_as_text(title)}</title>"] if title else []),
            *(["<defs>", *writer.definitions, "</defs>"] if writer.definitions else []),
            body,
            "</svg>\n",
        ]
    )


def write_definitions(nodes: Mapping[str, Node]) -> str:
    """A <defs> element with each node under its id, for a page that draws them by <use>."""
    writer = _Writer("")
    groups = [f'<g id="{name}">{writer.element(node)}</g>' for name, node in nodes.items()]
    return "\n".join(["<defs>", *writer.definitions, *groups, "</defs>"])


class _Writer:
    def __init__(self, id_prefix: str) -> None:
        self.id_prefix = id_prefix
        self.definitions: list[str] = []
        self.stamps: dict[Stamp, str] = {}

    def define(self, tag: str, content: str) -> str:
        name = f"{self.id_prefix}d{len(self.definitions)}"
        self.definitions.append(f'<{tag} id="{name}">{content}</{tag}>')
        return name

    def element(self, node: Node) -> str:
        match node:
            case Path():
                return f'<path d="{_path_data(node.curve)}" {_paint(node)}/>'
            case Text():
                outlines, words = _path_data(lettering(node)), _as_text(node.text)
                return f'<path d="{outlines}" fill="{node.color}" aria-label="{words}"/>'
            case Image():
                x, y, width, height = numbers((node.x, node.y, node.width, node.height), 5).split()
                return (
                    f'<image x="{x}" y="{y}" width="{width}" height="{height}" '
                    f'preserveAspectRatio="none" xlink:href="{node.raster.to_data_uri()}"/>'
                )
            case Group():
                content = "".join(map(self.element, node.children))
                if node.clip:
                    clip = self.define("clipPath", f'<path d="{_path_data(node.clip)}"/>')
                    content = f'<g clip-path="url(#{clip})">{content}</g>'
                return f'<g transform="matrix({numbers(node.transform, 8)})">{content}</g>'
            case Stamp():
                if node not in self.stamps:
                    self.stamps[node] = self.define("g", self.element(node.node))
                return f'<use xlink:href="#{self.stamps[node]}"/>'


def _as_text(text: str) -> str:
    return escape(_NOT_XML.sub("", text))


def _path_data(curve: Curve) -> str:
    return "".join(verb + numbers(xy) for verb, xy in curve)


def _paint(path: Path) -> str:
    paint = f'fill="{path.fill or "none"}"'
    if path.stroke:
        paint += f' stroke="{path.stroke}" stroke-width="{numbers([path.width], 4)}"'
        paint += ' stroke-linecap="round"' if path.round_caps else ""
        paint += f' stroke-dasharray="{numbers(path.dash)}"' if path.dash else ""
    return paint
