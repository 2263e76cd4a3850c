"""Writes pages as a PDF."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from playpress.drawing.raster import Raster
from playpress.drawing.scene import Bookmark, Group, Image, Node, Page, Path, Stamp, Text
from playpress.model.units import POINT
from playpress.publish.pdf_fonts import Fonts
from playpress.publish.pdf_syntax import (
    Objects,
    color_operator,
    curve_operators,
    dictionary,
    numbers,
    string,
)

# A form is clipped to its box. Stamps are in millimeters or smaller units, so this holds any.
_FORM_BOX = "[-2000 -2000 2000 2000]"


def write_pdf(
    pages: Iterable[Page], title: str = "", *, subject: str = "", duplex: str | None = None
) -> bytes:
    """The PDF of the pages. `duplex`, "long" or "short", presets the flip in print dialogs."""
    writer = _Writer()
    for page in pages:
        writer.add_page(page)
    objects = writer.objects
    objects.put(writer.font_resources, writer.fonts.embed(objects))
    kids = f"[{' '.join(writer.pages)}]"
    objects.put(writer.page_tree, {"Type": "/Pages", "Kids": kids, "Count": len(writer.pages)})
    preferences = {"PrintScaling": "/None"}
    if duplex:
        preferences["Duplex"] = f"/DuplexFlip{duplex.title()}Edge"
    catalog = {"Type": "/Catalog", "Pages": writer.page_tree}
    catalog["ViewerPreferences"] = dictionary(preferences)
    if writer.bookmarks:
        catalog["Outlines"] = _outline(writer.bookmarks, objects)
    info = {"Title": title, "Subject": subject, "Creator": "playpress", "Producer": "playpress"}
    spelled = {key: string(value) for key, value in info.items()}
    return objects.as_file(objects.add(catalog), objects.add(spelled))


class _Writer:
    def __init__(self) -> None:
        self.objects, self.fonts = Objects(), Fonts()
        self.page_tree = self.objects.reserve()
        self.font_resources = self.objects.reserve()
        self.pages: list[str] = []
        # Each with its destination.
        self.bookmarks: list[tuple[Bookmark, str]] = []
        # The name and the reference of each form and image.
        self.stored: dict[Stamp | Raster, tuple[str, str]] = {}

    def add_page(self, page: Page) -> None:
        width, height = page.width / POINT, page.height / POINT
        boxes = {"MediaBox": 0.0}
        if page.trim is not None:
            boxes |= {"BleedBox": 0.0, "TrimBox": page.trim / POINT}
        matrix = numbers((1 / POINT, 0, 0, -1 / POINT, 0, height), 6)
        operators, resources = self.content(page.nodes)
        entries = {
            "Type": "/Page",
            "Parent": self.page_tree,
            "Resources": resources,
            "Contents": self.objects.add_stream(f"{matrix} cm {operators}"),
        }
        for box, inset in boxes.items():
            # With other digits, a page could be rendered a pixel wider than a released one.
            corners = (f"{edge:.7g}" for edge in (inset, inset, width - inset, height - inset))
            entries[box] = f"[{' '.join(corners)}]"
        self.pages.append(self.objects.add(entries))
        for mark in page.bookmarks:
            top = numbers([height - mark.y / POINT])
            self.bookmarks.append((mark, f"[{self.pages[-1]} /XYZ 0 {top} null]"))

    def content(self, nodes: Iterable[Node]) -> tuple[str, str]:
        """The operators of a page or a form, and the resources that they name."""
        used: dict[str, str] = {}
        operators = "\n".join(["1 j", *(line for node in nodes for line in self.draw(node, used))])
        return operators, dictionary({"Font": self.font_resources, "XObject": dictionary(used)})

    def draw(self, node: Node, used: dict[str, str]) -> Iterator[str]:
        match node:
            case Path():
                yield _path_operators(node)
            case Text():
                yield self.fonts.operators(node)
            case Image():
                box = (node.width, 0, 0, -node.height, node.x, node.y + node.height)
                yield f"q {numbers(box, 5)} cm {self.paint(node.raster, used)} Q"
            case Group():
                yield f"q {numbers(node.transform, 8)} cm"
                if node.clip:
                    yield f"{curve_operators(node.clip)} W n"
                for child in node.children:
                    yield from self.draw(child, used)
                yield "Q"
            case Stamp():
                yield self.paint(node, used)

    def paint(self, shared: Stamp | Raster, used: dict[str, str]) -> str:
        """The operator for what the file stores only once."""
        if shared not in self.stored:
            reference = self.form(shared) if isinstance(shared, Stamp) else self.image(shared)
            self.stored[shared] = (f"X{len(self.stored)}", reference)
        name, used[name] = self.stored[shared]
        return f"/{name} Do"

    def form(self, stamp: Stamp) -> str:
        operators, resources = self.content([stamp.node])
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": _FORM_BOX}
        return self.objects.add_stream(operators, {**entries, "Resources": resources})

    def image(self, raster: Raster) -> str:
        size = {"Width": raster.width, "Height": raster.height, "BitsPerComponent": 8}
        plain = {"Type": "/XObject", "Subtype": "/Image", **size}
        plain |= {"ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
        own = {} if raster.gray else {"ColorSpace": "/DeviceRGB"}
        if raster.jpeg:
            own["Filter"] = "/DCTDecode"
        if raster.alpha:
            own["SMask"] = self.objects.add_stream(raster.alpha, plain)
        return self.objects.add_stream(raster.color, plain | own)


def _outline(marks: Sequence[tuple[Bookmark, str]], objects: Objects) -> str:
    """The bookmarks as the linked tree that a PDF stores."""
    root = objects.reserve()
    entries = {root: {"Type": "/Outlines"}}
    descendants: Counter[str] = Counter()
    # The entries that a later one can go under, each with its level.
    trail = [(-1, root)]
    for mark, destination in marks:
        while trail[-1][0] >= mark.level:
            trail.pop()
        own, parent = objects.reserve(), trail[-1][1]
        entries[own] = {"Title": string(mark.title), "Dest": destination, "Parent": parent}
        if elder := entries[parent].get("Last"):
            entries[elder]["Next"] = own
            entries[own]["Prev"] = elder
        entries[parent].setdefault("First", own)
        entries[parent]["Last"] = own
        descendants.update(above for _, above in trail)
        trail.append((mark.level, own))
    for reference, entry in entries.items():
        count = {"Count": descendants[reference]} if reference in descendants else {}
        objects.put(reference, {**entry, **count})
    return root


def _path_operators(path: Path) -> str:
    if not path.curve or not (path.fill or path.stroke):
        return ""
    state = [color_operator(path.fill)] if path.fill else []
    if path.stroke:
        pen = f"{numbers([path.width], 4)} w {path.round_caps:d} J [{numbers(path.dash)}] 0 d"
        state += [color_operator(path.stroke, stroke=True), pen]
    paint = "B" if path.fill and path.stroke else "f" if path.fill else "S"
    return " ".join([*state, curve_operators(path.curve), paint])
