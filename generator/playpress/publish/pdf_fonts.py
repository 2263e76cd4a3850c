"""Embeds shaped text as Type 3 fonts.

Each cluster is one glyph that maps back to its characters, so every script prints right and can
be searched, whether its font has variable, TrueType or CFF outlines.
"""

import itertools
from typing import NamedTuple

from playpress.drawing.fonts import EM, Font
from playpress.drawing.scene import Text
from playpress.drawing.shaping import Cluster
from playpress.drawing.text import cluster_curve, clusters_of, left_of
from playpress.publish.pdf_syntax import (
    Objects,
    color_operator,
    curve_operators,
    dictionary,
    numbers,
)

_CMAP_BLOCK = 100


class _Glyph(NamedTuple):
    text: str
    parts: tuple[tuple[int, int, int], ...]


class _Subset(NamedTuple):
    name: str
    font: Font
    glyphs: dict[int, _Glyph]
    widths: dict[int, int]


class Fonts:
    """The glyphs that one document uses."""

    def __init__(self) -> None:
        self._subsets: list[_Subset] = []
        self._codes: dict[tuple[Font, _Glyph], tuple[_Subset, int]] = {}

    def operators(self, text: Text) -> str:
        """The operators that print a line."""
        # PDF readers take the font size for points, and judge text by it.
        points = text.size * 72 / 25.4
        matrix = numbers((25.4 / 72, 0, 0, -25.4 / 72, left_of(text), text.y), 5)
        shown = [(*self._code(cluster), cluster.advance) for cluster in clusters_of(text)]
        parts = [f"BT {color_operator(text.color)} {matrix} Tm"]
        for name, run in itertools.groupby(shown, lambda item: item[0].name):
            codes = ""
            for subset, code, advance in run:
                kerning = subset.widths[code] - advance
                codes += f"{code:02x}>{kerning}<" if kerning else f"{code:02x}"
            parts.append(f"/{name} {numbers([points])} Tf [<{codes}>] TJ".replace("<>", ""))
        return " ".join([*parts, "ET"])

    def embed(self, objects: Objects) -> dict[str, str]:
        """Add the fonts to a file, and give each one's reference by its name."""
        return {subset.name: _font_dictionary(subset, objects) for subset in self._subsets}

    def _code(self, cluster: Cluster) -> tuple[_Subset, int]:
        key = (cluster.font, _Glyph(cluster.text, cluster.glyphs))
        if key not in self._codes:
            subset, code = self._free_code(cluster)
            last, x, _ = cluster.glyphs[-1]
            subset.glyphs[code] = key[1]
            unkerned = x + cluster.font.shaper.get_glyph_h_advance(last)
            subset.widths[code] = unkerned if len(cluster.glyphs) == 1 else cluster.advance
            self._codes[key] = (subset, code)
        return self._codes[key]

    def _free_code(self, cluster: Cluster) -> tuple[_Subset, int]:
        # ASCII keeps its own codes, for readers that ignore the map back to Unicode.
        plain = len(cluster.text) == 1 and cluster.text.isascii()
        wanted = [ord(cluster.text)] if plain else range(128, 256)
        for subset in self._subsets:
            for code in wanted if subset.font is cluster.font else ():
                if code not in subset.glyphs:
                    return subset, code
        self._subsets.append(_Subset(f"T{len(self._subsets)}", cluster.font, {}, {}))
        return self._subsets[-1], wanted[0]


def _font_dictionary(subset: _Subset, objects: Objects) -> str:
    codes = sorted(subset.glyphs)
    names = {code: _glyph_name(subset.glyphs[code].text, code) for code in codes}
    drawn = {code: _draw(subset, code) for code in codes}
    left, bottom, right, top = zip(*(box for _, box in drawn.values()), strict=True)
    procedures = {names[code]: objects.add_stream(drawn[code][0]) for code in codes}
    differences = " ".join(f"{code} /{names[code]}" for code in codes)
    widths = (subset.widths.get(code, 0) for code in range(codes[0], codes[-1] + 1))
    return objects.add(
        {
            "Type": "/Font",
            "Subtype": "/Type3",
            "Name": f"/{subset.name}",
            "FontBBox": f"[{numbers((min(left), min(bottom), max(right), max(top)))}]",
            "FontMatrix": f"[{numbers((1 / EM, 0, 0, 1 / EM, 0, 0))}]",
            "FirstChar": codes[0],
            "LastChar": codes[-1],
            "Widths": f"[{numbers(widths)}]",
            "Encoding": f"<< /Type /Encoding /Differences [{differences}] >>",
            "CharProcs": dictionary(procedures),
            "Resources": "<< >>",
            "ToUnicode": objects.add_stream(_unicode_map(subset)),
        }
    )


def _glyph_name(text: str, code: int) -> str:
    if code >= 128:
        return f"g{code}"
    return text if text.isalpha() else f"uni{code:04X}"


def _draw(subset: _Subset, code: int) -> tuple[str, tuple[float, float, float, float]]:
    curve = cluster_curve(subset.font, subset.glyphs[code].parts)
    xs = [x for _, xy in curve for x in xy[0::2]] or [0]
    ys = [y for _, xy in curve for y in xy[1::2]] or [0]
    # In a font, y runs up.
    box = (min(xs), -max(ys), max(xs), -min(ys))
    paint = f"1 0 0 -1 0 0 cm {curve_operators(curve)} f" if curve else ""
    return f"{subset.widths[code]} 0 {numbers(box)} d1 {paint}", box


def _unicode_map(subset: _Subset) -> str:
    pairs = [
        f"<{code:02x}> <{glyph.text.encode('utf-16-be').hex()}>"
        for code, glyph in sorted(subset.glyphs.items())
    ]
    blocks = [pairs[start : start + _CMAP_BLOCK] for start in range(0, len(pairs), _CMAP_BLOCK)]
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def",
            "1 begincodespacerange\n<00> <ff>\nendcodespacerange",
            *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
            "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend",
        ]
    )
