"""A bingo game that is dealt: which face of each symbol is called, and what each square shows."""

from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from random import Random
from typing import Any, NamedTuple

from playpress.cards.files import Painted
from playpress.drawing.scene import Page
from playpress.games.bingo import art
from playpress.games.bingo.calls import Call, caller_pages
from playpress.games.bingo.check import check_bingo
from playpress.games.bingo.deal import deal
from playpress.games.bingo.grid import Grid
from playpress.games.bingo.recipe import BingoRecipe
from playpress.games.bingo.saved import Bingo, Card
from playpress.model.messages import Message, printed
from playpress.pipeline.painter import Painter
from playpress.pipeline.steps import Deal, Materials, Paper
from playpress.symbols.choice import question_faces
from playpress.symbols.saved import Symbol
from playpress.symbols.specs import SymbolSet

# While these stay the same, each symbol is called and shown as it was.
_ROLE_OPTIONS = ("faces", "swap_faces", "ask", "answer", "columns")


class Role(NamedTuple):
    """The face of a symbol that is called, and those that a card may show."""

    called: int
    shown: Sequence[int]


class BingoDeal(Deal[Bingo, Card]):
    """The cards, and the caller's pages."""

    def __init__(
        self, cards: Sequence[Card], roles: Sequence[Role], free_text: str, materials: Materials
    ) -> None:
        self.cards = list(cards)
        self._roles, self._free_text, self._materials = roles, free_text, materials

    def saved(self, **shared: Any) -> Bingo:
        calls = tuple(role.called for role in self._roles)
        return Bingo(calls=calls, free_text=self._free_text, **shared)

    def paint(self, number: int, card: Card, painter: Painter) -> Painted:
        return Painted(
            art.card_front(card, number, self._materials.title, self._free_text, painter)
        )

    def pages(self, painter: Painter, paper: Paper) -> Mapping[str, Sequence[Page]]:
        shown = dict(square for card in self.cards if card for square in card.shown())
        calls = [
            Call(spec.name, role.called, shown.get(spec.name, 0))
            for spec, role in zip(painter.faces.specs, self._roles, strict=True)
        ]
        return {"calls.pdf": caller_pages(calls, painter, paper)}

    def describe(self) -> Message:
        return Message("bingo-checked", cards=len(self.cards), symbols=len(self._roles))

    def blurb(self) -> str:
        return printed("bingo-blurb", cards=len(self.cards))


def dealt_anew(
    recipe: BingoRecipe, source: SymbolSet, grid: Grid, free_text: str, materials: Materials
) -> BingoDeal:
    """A new game."""
    roles, random = _roles(recipe, source, materials), Random(recipe.seed)
    names = [spec.name for spec in materials.faces.specs]
    cards = [
        Card.of(grid, [(names[n], random.choice(roles[n].shown)) for n in symbols])
        for symbols in deal(len(names), recipe.cards, grid, random)
    ]
    return BingoDeal(cards, roles, free_text, materials)


def carried_on(
    recipe: BingoRecipe, source: SymbolSet, last: Bingo, free_text: str, materials: Materials
) -> BingoDeal | None:
    """The printed cards and any further ones, unless together they would break a rule."""
    roles = _roles_as_before(_roles(recipe, source, materials), last, materials)
    names = [spec.name for spec in materials.faces.specs]
    places = {symbol.name: place for place, symbol in enumerate(last.symbols)}
    # Of each printed card, the face that each of its symbols shows.
    kept = [{places[name]: face for name, face in card.shown()} for card in last.cards]
    kept = kept[: recipe.cards]

    grid, random = last.grid(), Random(recipe.seed)
    dealt = deal(len(names), recipe.cards, grid, random, list(map(list, kept)))
    cards = []
    for symbols, had in zip(dealt, chain(kept, repeat({})), strict=False):
        shown = []
        for symbol in symbols:
            faces = roles[symbol].shown
            face = had[symbol] if had.get(symbol) in faces else random.choice(faces)
            shown.append((names[symbol], face))
        cards.append(Card.of(grid, shown))
    bare = Bingo(symbols=tuple(map(Symbol, names)), cards=tuple(Card(card.rows) for card in cards))
    return BingoDeal(cards, roles, free_text, materials) if check_bingo(bare).valid else None


def _roles(recipe: BingoRecipe, source: SymbolSet, materials: Materials) -> list[Role]:
    specs, mode = materials.faces.specs, materials.options["faces"]
    if mode == "mixed":
        return [Role(0, range(len(spec.faces))) for spec in specs]
    if mode != "split":
        # The only face, or the picture with its caption.
        return [Role(len(spec.faces) - 1, [len(spec.faces) - 1]) for spec in specs]
    pairs = question_faces(source, specs, materials.reporter)
    if recipe.swap_faces:
        return [Role(answer, [question]) for question, answer in pairs]
    return [Role(question, [answer]) for question, answer in pairs]


def _roles_as_before(roles: list[Role], last: Bingo, materials: Materials) -> list[Role]:
    """Which column is the question was a guess, and an edit must not turn it round."""
    options = materials.options
    if options["faces"] != "split" or not last.calls:
        return roles
    if any(
        (last.options.get(name) or None) != (options.get(name) or None) for name in _ROLE_OPTIONS
    ):
        return roles
    shown = dict(square for card in last.cards for square in card.shown())
    for place, (symbol, called) in enumerate(zip(last.symbols, last.calls, strict=False)):
        if len(symbol.faces) == len(materials.faces.specs[place].faces):
            roles[place] = Role(called, [shown[symbol.name]])
    return roles
