"""Settles a bingo game's grid, and how many symbols it takes."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from playpress.cards.dimensions import CardFormat, Dimensions
from playpress.cards.frame import CardFrame
from playpress.games.bingo.cards import BingoDeal, carried_on, dealt_anew
from playpress.games.bingo.grid import Grid
from playpress.games.bingo.recipe import BingoRecipe
from playpress.games.bingo.saved import Bingo
from playpress.model.errors import InputError
from playpress.model.messages import Message, printed
from playpress.pipeline.steps import Materials, Plan
from playpress.symbols.specs import SymbolSet

# Two on a sheet of A4 or Letter, or two on one of A5.
_USUAL_SIZES = ((180, 125), (125, 88))
# --fill tops a list up to this multiple of a card's squares.
_FILLED = 1.5
# A face prints on a call of this width, or in a square of a third of the card, and may be long.
_CALL_WIDTH, _LONGEST_FACE = 47, 1.5
_FEWEST_SYMBOLS = 8


def plan_bingo(recipe: BingoRecipe, source: SymbolSet) -> "BingoPlan":
    """Refuses a list that cannot fill a card."""
    has_one_face = source.faces == "first" and source.kind != "set"
    faces = recipe.faces or ("first" if has_one_face else "split")
    free_text = recipe.free_text or source.free_space or ""
    is_free = recipe.free_center or bool(free_text) or source.free_space is not None
    grid = _grid(recipe, source, free=is_free)
    if len(source.specs) < len(grid.squares) and not _may_top_up(recipe, source):
        raise InputError(_too_few(source, grid))
    return BingoPlan(recipe, source, grid, faces, free_text)


@dataclass
class BingoPlan(Plan[Bingo]):
    """`free_text` stands in the free center."""

    recipe: BingoRecipe
    source: SymbolSet
    grid: Grid
    faces: str
    free_text: str

    @property
    def symbols(self) -> int:
        squares, count = len(self.grid.squares), len(self.source.specs)
        if _may_top_up(self.recipe, self.source):
            count = max(count, int(_FILLED * squares))
        return min(count, self.recipe.cards * squares)

    @property
    def card(self) -> CardFormat:
        return CardFormat(_USUAL_SIZES)

    def title(self) -> str:
        return printed("term-bingo")

    def largest_face(self, dimensions: Dimensions, frame: CardFrame) -> float:
        return _LONGEST_FACE * max(_CALL_WIDTH, max(frame.room()) / 3)

    def left_out(self, names: Sequence[str]) -> Message:
        return Message("bingo-left-out", names=names, count=self.symbols)

    def chosen(self) -> Mapping[str, object]:
        return {"grid": self.grid.name}

    def continuing(self, last: Bingo, options: Mapping[str, Any]) -> Self | Message:
        grid = last.grid()
        if grid.free != self.grid.free:
            return Message("differs-option", flag="--free-center")
        # A grid that nobody asked for stays, though the same list may get another today.
        if grid != self.grid and (self.recipe.grid or last.options.get("grid")):
            return Message("differs-option", flag="--grid")
        plan = dataclasses.replace(self, grid=grid)
        # Where each symbol is on one card only, further cards bring further symbols.
        each_once = len(last.symbols) == len(last.cards) * len(grid.squares)
        may_grow = each_once and self.recipe.cards > len(last.cards)
        if plan.symbols < len(last.symbols) or (plan.symbols > len(last.symbols) and not may_grow):
            return Message("differs-size")
        return plan

    def deal(self, materials: Materials) -> BingoDeal:
        return dealt_anew(self.recipe, self.source, self.grid, self.free_text, materials)

    def carry_on(self, materials: Materials, last: Bingo) -> BingoDeal | None:
        return carried_on(self.recipe, self.source, last, self.free_text, materials)


def _may_top_up(recipe: BingoRecipe, source: SymbolSet) -> bool:
    return recipe.fill or source.kind == "set"


def _grid(recipe: BingoRecipe, source: SymbolSet, *, free: bool) -> Grid:
    if recipe.grid:
        grid = Grid.named(recipe.grid, free=free)
        if free and not grid.has_center:
            raise InputError(Message("bingo-no-center", grid=grid.name))
        return grid
    # On the usual 4x4, some symbols stay off each card. Lists for 5x5 are made to fill it.
    large, least = (Grid(5, 5, True), 24) if free else (Grid(4, 4, False), 17)
    return large if recipe.fill or len(source.specs) >= least else Grid(3, 3, free)


def _too_few(source: SymbolSet, grid: Grid) -> Message:
    count, needed = len(source.specs), len(grid.squares)
    if sides := [side for side in (5, 4, 3) if side * side <= count]:
        hint = Message("bingo-or-grid", grid=f"{sides[0]}x{sides[0]}")
    elif count == _FEWEST_SYMBOLS:
        hint = Message("bingo-or-free")
    else:
        hint = Message("bingo-smallest")
    counts = {"count": count, "needed": needed, "more": needed - count}
    return Message("bingo-too-few", source=source.label, grid=grid.name, hint=hint, **counts)
