"""Estimates the work of an SVG's filters beforehand, since the renderer cannot be stopped."""

import math
import re
from xml.etree.ElementTree import Element

# Work is counted in passes: one simple effect over the whole page.
MAX_PASSES = 300
_PASSES = {"feGaussianBlur": 2, "feDropShadow": 3}
# The renderer clips a filter's region to this many pages.
_MAX_REGION = 16
# The share of the page that a path is taken to cover, and the least for any shape.
_PATH_SHARE, _MIN_SHARE = 0.15, 0.02
_DRAWN_WHEN_NAMED = {"defs", "filter", "symbol", "mask", "pattern", "marker", "clipPath"}
_NUMBER = re.compile(r"([-+]?(?:\d{1,20}\.?\d{0,20}|\.\d{1,20})(?:e[-+]?\d{1,2})?)(%?)")
_LINK = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_CSS_EFFECT = re.compile(r"(?:blur|shadow|scale|sepia|saturate|hue-rotate|invert|contrast)\(")


def filter_passes(root: Element, side: int) -> float:
    """The work of drawing a document whose page has `side` pixels."""
    if not any("filter" in f"{one.tag}{one.attrib}{one.text}" for one in root.iter()):
        return 0
    try:
        return _Estimate(root, side).of(root)
    except RecursionError:
        return math.inf


def local_name(name: str) -> str:
    """A tag or an attribute without its namespace."""
    return name.rpartition("}")[2]


class _Estimate:
    def __init__(self, root: Element, side: int) -> None:
        box = _numbers(root.get("viewBox"))[2:] or _numbers(root.get("width"))
        self._page, self._side = max([*box, 0]) or side, side
        self._named = {one.get("id"): one for one in root.iter()}
        self._known: dict[Element, float] = {}
        # Style sheets, by the last tag, class or id of each selector.
        self._rules: dict[str, str] = {}
        sheets = (one.text or "" for one in root.iter() if local_name(one.tag) == "style")
        for rule in "".join(sheets).split("}"):
            selectors, _, body = rule.rpartition("{")
            for selector in selectors.split(","):
                key = ["*", *re.findall(r"[\w-]+", selector)][-1]
                self._rules[key] = f"{self._rules.get(key, '')};{body}"

    def of(self, element: Element) -> float:
        """An element's own filters, and those of all that it holds or refers to."""
        if element in self._known:
            return self._known[element]
        self._known[element] = 0  # Ends a circle of links.
        keys = ["*", local_name(element.tag), element.get("id"), *element.get("class", "").split()]
        values = [value for key, value in element.items() if key not in ("d", "transform")]
        text = " ".join([*values, *(self._rules.get(key or "", "") for key in keys)])
        links = [value.strip()[1:] for key, value in element.items() if local_name(key) == "href"]
        work = 2 * self._share(element) * len(_CSS_EFFECT.findall(text))
        work += sum(self.of(one) for one in element if local_name(one.tag) not in _DRAWN_WHEN_NAMED)
        for name in (*_LINK.findall(text), *links):
            if (target := self._named.get(name)) is not None:
                is_filter = local_name(target.tag) == "filter"
                work += self.of(target) * (self._region(target, element) if is_filter else 1)
        self._known[element] = work + self._effect(element)
        return self._known[element]

    def _effect(self, effect: Element) -> float:
        name = local_name(effect.tag)
        if name == "feTurbulence":
            return 2 * max([1, *_numbers(effect.get("numOctaves"))])
        if name == "feConvolveMatrix":
            return 1 + max([3, *_numbers(effect.get("order"))]) ** 2 / 10
        if name == "feMorphology":
            radius = max([0, *_numbers(effect.get("radius"))]) * self._side / self._page
            return 1 + min(radius, self._side) ** 2 / 7
        is_part = name.startswith("feFunc") or name.endswith(("Node", "Light"))
        return _PASSES.get(name, name.startswith("fe") and not is_part)

    def _region(self, filter_: Element, element: Element) -> float:
        absolute = filter_.get("filterUnits") == "userSpaceOnUse"
        unit = self._page if absolute else 1
        sides = (_numbers(filter_.get(key, "110%"), unit) or [unit] for key in ("width", "height"))
        area = math.prod(side[0] / unit for side in sides)
        return min(max(area * (1 if absolute else self._share(element)), _MIN_SHARE), _MAX_REGION)

    def _share(self, element: Element) -> float:
        sides = [n for key in ("width", "height") for n in _numbers(element.get(key), self._page)]
        sides += [
            2 * n for key in ("r", "rx", "ry") for n in _numbers(element.get(key), self._page)
        ]
        if not sides:
            return _PATH_SHARE if local_name(element.tag) == "path" else 1
        return min(max(sides) / self._page, 1) ** 2


def _numbers(text: str | None, whole: float = 1) -> list[float]:
    found = _NUMBER.findall(text or "")
    return [float(number) * (whole / 100 if percent else 1) for number, percent in found]
