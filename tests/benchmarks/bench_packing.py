"""Measure the layout search on several kinds of art and card, against plain circle packing.

    python tests/benchmarks/bench_packing.py [CASE...] [--effort LEVEL...] [--pictures DIR]

The baseline packs discs, with the same gap, rim and ranks, and puts each symbol in its disc.
Coverage is the area of the outlines over that of the card. CPU time includes workers.
"""

import argparse
import dataclasses
import os
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageDraw

sys.path.insert(0, str(Path(__file__).parents[1]))

from playpress.packing.fields import symbol_body
from playpress.packing.search import Settings, pack
from support import layouts

PICTURE_CARDS, PICTURE_COLUMNS, PICTURE_PIXELS = 12, 4, 400


class Case(NamedTuple):
    art: str = "emoji"
    card: str = "circle"
    per_card: int = 8
    cards: int = 57
    max_turn: float = 180


CASES = {
    "emoji": Case(),
    "tools": Case("tools"),
    "discs": Case("discs"),
    "words": Case("words"),
    "upright-words": Case("words", max_turn=0),
    "square": Case(card="square"),
    "hexagon": Case(card="hexagon"),
    "poker": Case(card="poker"),
    "3-a-card": Case(per_card=3),
    "18-a-card": Case(per_card=18, cards=26),
    "32-a-card": Case(per_card=32, cards=14),
}


def search(shapes, tasks, settings):
    found = pack(shapes, tasks, settings)
    return [layouts.placed(shapes, task, spots) for task, spots in zip(tasks, found, strict=True)]


def circle_packing(shapes, tasks, settings):
    found = pack([layouts.DISC] * len(shapes), tasks, settings)
    inscribed = [_inscribed(shape) for shape in shapes]
    return [layouts.placed(inscribed, t, spots) for t, spots in zip(tasks, found, strict=True)]


def _inscribed(shape):
    circle = shapely.minimum_bounding_circle(shapely.Polygon(shape.outline))
    left, top, right, bottom = circle.bounds
    outline = (np.array(shape.outline) - ((left + right) / 2, (top + bottom) / 2)) / (right - left)
    return dataclasses.replace(shape, outline=outline)


def draw(cards, card, path):
    zoom = PICTURE_PIXELS / 2.05 / np.abs(card).max()
    rows = PICTURE_CARDS // PICTURE_COLUMNS
    sheet = Image.new("RGB", (PICTURE_PIXELS * PICTURE_COLUMNS, PICTURE_PIXELS * rows), "white")
    pen = ImageDraw.Draw(sheet)
    for number, polygons in enumerate(cards[:PICTURE_CARDS]):
        center = (np.array(divmod(number, PICTURE_COLUMNS)[::-1]) + 0.5) * PICTURE_PIXELS
        pen.polygon((np.array(card) * zoom + center).ravel().tolist(), outline="gray")
        for rank, polygon in enumerate(polygons):
            corners = (shapely.get_coordinates(polygon) * zoom + center).ravel().tolist()
            pen.polygon(corners, f"hsl({240 - 240 * rank // len(polygons)},60%,65%)", "black")
    sheet.save(path)


def measure(name, effort, pictures=None):
    case = CASES[name]
    shapes, card = layouts.art(case.art), layouts.card_for(case.per_card, case.card)
    tasks = layouts.deal(shapes, case.cards, case.per_card)
    method, level = (circle_packing, "normal") if effort == "circles" else (search, effort)
    symbol_body.cache_clear()
    start = sum(os.times()[:4])
    cards = method(shapes, tasks, Settings(card, 1.5, 3, level, case.max_turn))
    seconds = sum(os.times()[:4]) - start
    covered = np.array([layouts.coverage(polygons, card) for polygons in cards])
    ratio = np.median([layouts.size_ratio(polygons) for polygons in cards])
    void = max(layouts.largest_void(polygons, card, 3) for polygons in cards)
    print(
        f"{name:14} {effort:8} {covered.mean():6.1%} {covered.min():6.1%} {ratio:6.2f} "
        f"{void:8.1f} {seconds / case.cards / case.per_card * 1000:14.1f}",
        flush=True,
    )
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
        draw(cards, card, pictures / f"{name}-{effort}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    levels = ["circles", "fast", "normal", "best"]
    parser.add_argument("--effort", nargs="+", choices=levels, default=levels[:3])
    parser.add_argument("--pictures", type=Path, help="draw some cards of each run here")
    options = parser.parse_args()
    if unknown := set(options.cases) - CASES.keys():
        parser.error(f"no such case: {', '.join(sorted(unknown))}")
    print("case           effort     mean  worst  ratio  void mm  CPU ms/symbol")
    for name in options.cases or CASES:
        for effort in options.effort:
            measure(name, effort, options.pictures)


if __name__ == "__main__":
    main()
