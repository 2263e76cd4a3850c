"""Makes a bingo game from a recipe, and has it validated."""

import dataclasses
from random import Random
from typing import Any

from playpress.cards import faces
from playpress.cards.colors import colors_of
from playpress.cards.files import CardFiles, Stack
from playpress.cards.frame import CardFrame
from playpress.cards.pitfalls import pitfalls
from playpress.cards.setup import print_setup
from playpress.games.bingo.art import BingoArt
from playpress.games.bingo.check import check_bingo
from playpress.games.bingo.deal import Grid, deal
from playpress.games.bingo.recipe import BingoRecipe
from playpress.games.bingo.saved import Bingo, Card
from playpress.model.errors import InputError
from playpress.model.findings import require_valid
from playpress.model.messages import Message, printed
from playpress.model.reporter import Reporter
from playpress.symbols.choice import take_symbols, with_faces
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.pictures import PictureCache
from playpress.symbols.specs import SymbolSet, SymbolSpec

USUAL_SIZES = ((180, 125), (125, 88))
# --fill tops a list up to this multiple of a card's squares.
_FILLED = 1.5


def make_bingo(
    recipe: BingoRecipe, offered: SymbolSet, reporter: Reporter, cache: PictureCache | None = None
) -> tuple[BingoArt, CardFiles]:
    """A valid game, and what prints it."""
    dimensions, setup = print_setup(recipe, USUAL_SIZES)
    frame = CardFrame(setup.cut_shape, dimensions.rim, colors_of(recipe))
    grid, have = _grid(recipe, offered), len(offered.specs)
    least = int(_FILLED * len(grid.squares)) if recipe.fill or offered.kind == "set" else 0
    count = min(max(have, least), recipe.cards * len(grid.squares))
    if spare := [spec.name for spec in offered.specs[count:] if offered.kind != "set"]:
        reporter.note(Message("bingo-left-out", names=spare, count=count))
    usual = "split" if offered.faces != "first" or offered.kind == "set" else "first"
    mode = recipe.faces or usual
    specs = with_faces(take_symbols(offered, count, recipe, reporter), mode, recipe)
    for message in pitfalls(recipe, offered, specs, frame):
        reporter.warning(message)
    colored: Any = faces.word_colors_of(recipe, specs) or "black"
    recipe = dataclasses.replace(recipe, word_colors=colored)
    largest = 1.5 * max(47, max(frame.room()) / 3)
    pictures = faces.load_pictures(offered, specs, largest, recipe, reporter, cache)
    drawn = FaceRenderer(specs, pictures, faces.face_style(recipe, upright=True))
    random, roles = Random(recipe.seed), [_roles(spec, mode, recipe.swap_faces) for spec in specs]

    def card(symbols: list[int]) -> Card:
        held = dict(zip(grid.squares, symbols, strict=True))
        rows = [[held.get((r, c)) for c in range(grid.columns)] for r in range(grid.rows)]
        names = [[None if n is None else specs[n].name for n in row] for row in rows]
        shown = [[0 if n is None else random.choice(roles[n][1]) for n in row] for row in rows]
        return Card(tuple(map(tuple, names)), tuple(map(tuple, shown)))

    game = Bingo(
        title=recipe.title or (printed("term-bingo") if offered.untitled else offered.title),
        seed=recipe.seed,
        options=recipe.in_force() | {"faces": mode},
        symbols=drawn.symbols(reporter),
        calls=tuple(called for called, _ in roles),
        cards=tuple(map(card, deal(count, recipe.cards, grid, random))),
    )
    report = check_bingo(game)
    require_valid(report, Message("bingo-invalid"))
    for found in report.findings:
        reporter.note(found.message)
    blurb = printed("bingo-blurb", cards=recipe.cards)
    stack = Stack(game.title, [0] * recipe.cards, blurb, faces.art_credit(specs))
    return BingoArt(game, drawn, frame), CardFiles(stack, frame, setup, recipe, reporter)


def _grid(recipe: BingoRecipe, offered: SymbolSet) -> Grid:
    """Unless one is asked for, the largest usual grid that leaves some symbols off each card."""
    have, free = len(offered.specs), recipe.free_center
    usual = [("4x4", 17), ("3x3", 0)] if not free else [("5x5", 25), ("3x3", 0)]
    name = recipe.grid or next(name for name, least in usual if have >= least or recipe.fill)
    grid = Grid(int(name[0]), int(name[2]), free)
    if free and not grid.rows * grid.columns % 2:
        raise InputError(Message("bingo-no-center", grid=name))
    if have < (needed := len(grid.squares)) and not (recipe.fill or offered.kind == "set"):
        fits = [g for g in ("5x5", "4x4", "3x3") if int(g[0]) ** 2 <= have]
        hint = Message("bingo-or-grid", grid=fits[0]) if fits else Message("bingo-or-free")
        hint = hint if have >= 8 else Message("bingo-smallest")
        counts = {"grid": name, "count": have, "needed": needed, "more": needed - have}
        raise InputError(Message("bingo-too-few", source=offered.label, hint=hint, **counts))
    return grid


def _roles(spec: SymbolSpec, mode: str, swap: bool) -> tuple[int, list[int]]:
    """The face that is called, and those that cards show: a picture, a number, or the second."""
    last = len(spec.faces) - 1
    if mode != "split" or not last:
        return (0, list(range(last + 1))) if mode == "mixed" else (last, [last])
    merit = [(f.kind not in ("text", "math"), f.value.isdecimal()) for f in spec.faces]
    shown = 1 if merit[1] == max(merit) else merit.index(max(merit))
    called = int(shown == 0)
    return (shown, [called]) if swap else (called, [shown])
