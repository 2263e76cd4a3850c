"""Decks in every form, whole and with one card spoiled in an everyday way.

    python tests/support/spoiled_decks.py [FILES]

counts the wrong verdicts among that many files, half of them whole.
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from playpress.jobs.check import examine
from playpress.model.errors import InputError
from support.checked_decks import plane, shuffled, worded
from support.deck_forms import FORMS

FILLERS = ["None", "NaN", "nan", "undefined", "null", "TODO", "?", "???", "...", "-", "n/a", "tbd"]
FILLERS += ["#REF!", "#N/A", "#NV", "#DIV/0!", "#NAME?", "#BEZUG!", "#¡VALOR!", "#ЗНАЧ!", "#####"]
SPOILS = {
    "empty": lambda card, other, filler, rng: [],
    "empty cells": lambda card, other, filler, rng: [""] * len(card),
    "one filler": lambda card, other, filler, rng: [filler],
    "all fillers": lambda card, other, filler, rng: [filler] * len(card),
    "filler first": lambda card, other, filler, rng: [filler, *card[1:]],
    "fillers last": lambda card, other, filler, rng: [card[0], *[filler] * (len(card) - 1)],
    "half typed": lambda card, other, filler, rng: card[: rng.randrange(1, len(card))],
    "cut in a name": lambda card, other, filler, rng: [
        *card[: (at := rng.randrange(len(card) - 1))],
        card[at][:4],
    ],
    "misspelled": lambda card, other, filler, rng: [*card[:-1], card[-1] + "00"],
    "too long": lambda card, other, filler, rng: [*card, "999"],
    "copy": lambda card, other, filler, rng: other,
}
# Here a card that is gone changes other lines too, or looks like padding or a count.
GAPPED = {"counts", "footer", "sections", "comments", "number column last"}
PADDED = {"trailing separators", "wrapped after commas", "sizes first"}
# Orders and numbers of cards: full, one short, and as in the shops.
SIZES = [(2, 7), (3, 13), (3, 13), (3, 12)] * 4 + [(5, 31), (5, 30), (7, 57), (7, 55)]


def outcome(content):
    """ "valid", "warned", "invalid" or "refused"."""
    try:
        report = examine(content.encode() if isinstance(content, str) else content, "a").report
    except InputError:
        return "refused"
    return "invalid" if report.errors else "warned" if report.warnings else "valid"


def files(form, seed):
    """A deck's file; the same with a spoiled card, unless that leaves no trace; and the spoil."""
    rng = random.Random(f"{form} {seed}")
    order, count = rng.choice(SIZES)
    cards = (shuffled(plane(order), rng) if rng.random() < 0.5 else plane(order))[:count]
    cards = worded(cards) if rng.random() < 0.5 else cards
    while True:
        at, spoil = rng.choice([0, count - 1, rng.randrange(count)]), rng.choice(list(SPOILS))
        card = SPOILS[spoil](cards[at], cards[at - 1], rng.choice(FILLERS), rng)
        spoiled = FORMS[form]([*cards[:at], card, *cards[at + 1 :]])
        if _leaves_trace(form, spoiled, FORMS[form](cards[:at] + cards[at + 1 :]), card):
            return FORMS[form](cards), spoiled, f"{spoil} {card[:2]} at {at} of {count}"


def _leaves_trace(form, spoiled, shorter, card):
    """A card that became a blank line or a rule is gone. Only --expect-cards can tell."""
    if not card and form == "a symbol a row":
        return False
    if card == ["#####"] or not any(card):
        if isinstance(spoiled, bytes):
            return bool(any(card)) or form == "xlsx"
        lines = [line.partition("  # ")[0].strip(' ".;') for line in spoiled.splitlines()]
        if "#####" in lines or ("" in lines and form in GAPPED) or form in PADDED:
            return False
    return any(card) or sorted(spoiled.split()) != sorted(shorter.split())


def main(total):
    outcomes, names = Counter(), list(FORMS)
    for seed in range(total // 2):
        form = names[seed % len(names)]
        whole, spoiled, spoil = files(form, seed)
        found = outcome(whole), outcome(spoiled)
        outcomes.update([f"whole: {found[0]}", f"spoiled: {found[1]}"])
        if found[0] != "valid" or found[1] == "valid":
            print(form, seed, spoil, found, sep=" | ", flush=True)
        if seed % 1000 == 999:
            print(json.dumps(outcomes, sort_keys=True), file=sys.stderr)
    print(json.dumps(outcomes, sort_keys=True))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
