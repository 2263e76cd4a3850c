"""Time `playpress check` on a large plane against comparing all pairs as Python sets.

    python tests/benchmarks/bench_check.py [PRIME_ORDER] [--no-baseline]

Each check is a fresh process, so its CPU time includes starting Python and reading the file.
"""

import itertools
import random
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.checked_decks import plane_cards
from support.cost import cost_of

COMMAND = "from playpress.cli.check import check; check()"
# The baseline is timed on this many cards against all others, and scaled up.
BASELINE_CARDS = 200


def baseline_seconds(order):
    cards = [set(map(int, card)) for card in plane_cards(order)]
    some = random.Random(1).sample(cards, min(BASELINE_CARDS, len(cards)))
    start = time.process_time()
    sum(len(a & b) != 1 for a, b in itertools.product(some, cards))
    return (time.process_time() - start) * (len(cards) - 1) / (2 * len(some))


def measured(cards):
    """CPU seconds, peak megabytes and lines of report."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deck.txt")
        with path.open("w") as file:
            file.writelines(" ".join(card) + "\n" for card in cards)
        cost = cost_of([sys.executable, "-c", COMMAND, path], statuses=(0, 1))
    return cost.seconds, cost.megabytes, cost.output.splitlines()


def main():
    order = int(sys.argv[1]) if sys.argv[1:] and sys.argv[1].isdigit() else 101
    decks = {
        "valid": plane_cards(order),
        "one wrong symbol": (
            [*card[1:], "0"] if at == 5 else card for at, card in enumerate(plane_cards(order))
        ),
        "every pair matches twice": ([*card, "0"] for card in plane_cards(order)),
        "no symbol recurs": (
            [f"{at}x{slot}" for slot in range(order + 1)] for at in range(order**2 + order + 1)
        ),
    }
    results = {name: measured(cards) for name, cards in decks.items()}
    baseline = None if "--no-baseline" in sys.argv else baseline_seconds(order)
    for name, (seconds, megabytes, report) in results.items():
        faster = f", {baseline / seconds:.0f} x faster" if baseline else ""
        print(f"{name}: {seconds:.1f} s, {megabytes:.0f} MB, {len(report)} lines{faster}")
        print(f"  {report[0].partition(': ')[2]}")
    if baseline:
        print(f"all pairs as sets: {baseline:.0f} s")


if __name__ == "__main__":
    main()
