"""Measures the figures in docs/figures.md: `python tests/benchmarks/bench_drebo.py [PART...]`.

All parts together take about seven minutes of CPU. The design plays no games, so no seed of a
simulation is known to it.
"""

import dataclasses
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from unittest import mock

import numpy as np
from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).parents[1]))

from playpress.games.drebo.design import boards, design_game, sheets
from playpress.games.drebo.design.class_kit import design_kit
from playpress.games.drebo.die import ORIENTATIONS
from playpress.games.drebo.saved import DREBOS_TO_WIN, EFFECTS, JOKERS, SIDES
from playpress.games.drebo.simulation.bots import BOTS
from playpress.games.drebo.simulation.results import MAX_TURNS, batches, measure
from support.cost import cost_of

SEED = 2026
JOKER, GREEDY, RANDOM = BOTS["joker"], BOTS["greedy"], BOTS["random"]


def spread(rates):
    return f"{min(r.rate for r in rates):.1%} to {max(r.rate for r in rates):.1%}"


def each(rates):
    return ", ".join(f"{rate.name} {rate.rate:.1%}" for rate in rates)


def fairness():
    """100,000 games of four like bots, for four designs."""
    for design, side, bot in product((1, 2, 3, 4), SIDES, (JOKER, GREEDY)):
        started = time.process_time()
        run = measure(design_game(design), side, [bot] * 4, 100_000, SEED + design)
        print(f"--seed {design}, {side}, {bot.name}: sheets {spread(run.sheets)}")
        print(f"  seats {each(run.seats)}; turns {run.turns}; unfinished {run.unfinished}")
        print(f"  ties {run.ties:.1%}, shared {run.shared_wins:.1%}; {run.jokers} {run.effects}")
        print(f"  {time.process_time() - started:.0f} s of CPU")


def hands():
    """The default game with a left-handed die."""
    left = [die.mirrored() for die in ORIENTATIONS]
    for side in SIDES:
        run = measure(design_game(), side, [JOKER] * 4, 100_000, SEED, dice=left)
        print(f"{side}: {spread(run.sheets)}")


def tables():
    """Fixed tables of one side of each block. By symmetry, those with 1A stand for all."""
    game = design_game()
    for side, backs in product(SIDES, product((0, 1), repeat=3)):
        chosen = [game.sheets[2 * block + back] for block, back in enumerate((0, *backs))]
        table = replace(game, sheets=tuple(chosen))
        print(f"{side}: {each(measure(table, side, [JOKER] * 4, 20_000, SEED).sheets)}")
    for side in SIDES:
        table = replace(game, sheets=game.sheets[:6:2])
        print(f"{side}, three: {each(measure(table, side, [JOKER] * 3, 20_000, SEED).sheets)}")


def small():
    """Kits of two to seven sheets, with as many players as sheets, up to four."""
    for count, side in product(range(2, 8), SIDES):
        run = measure(design_game(sheets=count), side, [JOKER] * min(count, 4), 20_000, SEED)
        print(f"--sheets {count}, {side}: {spread(run.sheets)}")


def kits():
    """Each size of table in a class kit, with its head start."""
    for players, side in product((2, 3, 4), SIDES):
        run = measure(design_kit(players, 1), side, [JOKER] * players, 100_000, SEED)
        print(f"{players} players, {side}: sheets {spread(run.sheets)}; seats {each(run.seats)}")


def together():
    """When a sheet finishes, how often another one at the table finishes in the same turn."""
    searched = sheets._cost
    for name, cost in (("searched", searched), ("unsearched", lambda p: (searched(p)[0], 0))):
        with mock.patch.object(sheets, "_cost", cost):
            game = design_game()
        both, one = np.zeros((2, 8, 8))
        for batch in batches(game, "beginner", [GREEDY] * 4, 50_000, SEED):
            batch.play_out(MAX_TURNS)
            done = np.zeros((len(batch.sheet), 8))
            seated = done.copy()
            np.put_along_axis(done, batch.sheet, batch.drebos == DREBOS_TO_WIN, axis=1)
            np.put_along_axis(seated, batch.sheet, 1, axis=1)
            both, one = both + done.T @ done, one + done.T @ seated
        shares = ((both + both.T) / (one + one.T))[~np.eye(8, dtype=bool)]
        print(f"{name}: {shares.min():.1%} to {shares.max():.1%}")


def classroom():
    """Forty sheets."""
    for side in SIDES:
        run = measure(design_game(sheets=40), side, [JOKER] * 4, 200_000, SEED)
        print(f"{side}: {spread(run.sheets)}")


def duel(side, one, other):
    """The share of games that two bots of one kind win against two of another."""
    table = [dataclasses.replace(one, name="one")] * 2 + [other] * 2
    return 2 * measure(design_game(), side, table, 20_000, SEED).bots[0].rate


def skill():
    """Better bots against worse ones."""
    for side, (one, other) in product(SIDES, ((JOKER, GREEDY), (GREEDY, RANDOM))):
        print(f"{side}: {one.name} wins {duel(side, one, other):.1%} against {other.name}")


def parts():
    """Bots with one joker, or with one more effect, against bots without."""
    bare = dataclasses.replace(GREEDY, jokers=())
    for joker in JOKERS:
        print(f"{joker}: {duel('advanced', dataclasses.replace(bare, jokers=(joker,)), bare):.1%}")
    for effect in EFFECTS:
        blind = dataclasses.replace(JOKER, effects=tuple(e for e in EFFECTS if e != effect))
        print(f"{effect}: {duel('advanced', JOKER, blind):.1%}")


def layouts():
    """Seats under other placements of the effects."""
    rings = (boards.CORNER, boards.EDGE_LEFT, boards.EDGE_RIGHT, boards.INNER_CORNER)
    for effects in (
        ("solo", "again", "flip", "portal"),
        ("solo", "again", "portal", "flip"),
        ("portal", "again", "flip", "solo"),
        ("again", "solo", "flip", "portal"),
    ):
        with mock.patch.object(boards, "EFFECT_RINGS", dict(zip(rings, effects, strict=True))):
            run = measure(design_game(), "advanced", [JOKER] * 4, 20_000, SEED)
        print(f"{', '.join(effects)}: seats {spread(run.seats)}")


def build():
    """CPU time and peak memory of whole commands, the least of three runs."""
    main = "from playpress.cli import main; main()"
    for command in (
        "dobble",
        "drebo",
        "drebo --seed 2",
        "drebo --sheets 40",
        "drebo --players 30",
        "bingo",
    ):
        with tempfile.TemporaryDirectory() as out:
            cost = cost_of([sys.executable, "-c", main, *command.split(), "--out", out], runs=3)
        print(f"playpress {command}: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB")


PARTS = (build, fairness, hands, small, kits, tables, together, classroom, skill, parts, layouts)

if __name__ == "__main__":
    for part in PARTS:
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            print(f"\n{part.__name__}: {part.__doc__}")
            part()
