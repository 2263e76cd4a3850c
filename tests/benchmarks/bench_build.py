"""Whole `playpress dobble` commands from a cold start: python tests/benchmarks/bench_build.py.

Add --large for orders 17 and 31, and for the best effort.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import shapely

sys.path.insert(0, str(Path(__file__).parents[1]))

from playpress.symbols.catalog import load_set
from support.cost import cost_of

PLAYPRESS = (sys.executable, "-m", "playpress")


def coverages(deck):
    """For each card, the share that its symbols' outlines cover."""
    card_area = shapely.Polygon(deck["shape"]["outline"]).area
    areas = {
        symbol["name"]: [shapely.Polygon(face["outline"]).area for face in symbol["faces"]]
        for symbol in deck["symbols"]
    }
    placed = (zip(card["symbols"], card["placements"], strict=True) for card in deck["cards"])
    return [
        sum(areas[name][at.get("face", 0)] * at["size"] ** 2 for name, at in card) / card_area
        for card in placed
    ]


def report(name, out, *options, runs=3):
    command = (*PLAYPRESS, "dobble", *options, "--out", out)
    seconds, memory, _ = cost_of(command, runs=runs, stderr=subprocess.DEVNULL)
    deck = json.loads((out / "deck.json").read_bytes())
    shares, placements = coverages(deck), sum(len(card["symbols"]) for card in deck["cards"])
    print(
        f"{name:26} {seconds:6.1f} s {1000 * seconds / placements:5.1f} ms a placement "
        f"{memory:4.0f} MB  PDF {(out / 'cards.pdf').stat().st_size / 1000:5.0f} kB  "
        f"covers {sum(shares) / len(shares):.0%} / {min(shares):.0%}"
    )


def word_list(path, rows):
    """English and French names of animals, and then made-up words."""
    english, french = (load_set("animals", lang).specs for lang in ("en", "fr"))
    pairs = [f"{one.name},{other.name}" for one, other in zip(english, french, strict=True)]
    pairs += [f"word{number},mot{number}" for number in range(rows - len(pairs))]
    path.write_text("\n".join(pairs), encoding="utf-8")
    return path


def main(scratch):
    out = scratch / "deck"
    report("default deck, fast", out, "--effort", "fast")
    report("default deck", out)
    report("57 pairs of words", out, word_list(scratch / "short.csv", 57))
    report("the same, of 10,000", out, word_list(scratch / "long.csv", 10_000))
    if "--large" in sys.argv:
        report("default deck, best", out, "--effort", "best", runs=1)
        report("order 17", out, "--order", "17", runs=1)
        report("order 31, fast", out, "--order", "31", "--effort", "fast", runs=1)
    bare, helped = (
        cost_of(c, runs=9).seconds for c in ((sys.executable, "-c", ""), (*PLAYPRESS, "--help"))
    )
    print(f"--help takes {helped / bare:.1f} x a bare Python start")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
