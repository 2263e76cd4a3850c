"""Finds the game that a rulebook alone is written for: a saved one, or the defaults."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from playpress.games.dobble import saved as deck_format
from playpress.games.dobble.card import CardRenderer
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.restore import renderer_of
from playpress.games.dobble.rulebook.facts import shown_cards
from playpress.games.dobble.saved import Card, Deck, Face, Symbol
from playpress.games.dobble.sizing import MAX_PLACEMENTS
from playpress.games.drebo import saved as drebo_format
from playpress.games.drebo.saved import Game
from playpress.intake.files import require_unzipped
from playpress.jobs.check import check_content, read_file
from playpress.jobs.recipes import RECIPES
from playpress.model.errors import InputError, listing, suggestion
from playpress.model.findings import require_valid
from playpress.model.options import Location, Recipe, flag_of
from playpress.model.reporter import Reporter
from playpress.model.saved import parse_json

SAVED_FILES = {"dobble": "deck.json", "drebo": "drebo.json"}
BOOK_OPTIONS = ("out", "paper", "title", "booklet", "template", "scoring")
NEW_GAME_OPTIONS = ("seed", "order", "per_card", "cards")

_GAMES_BY_FORMAT = {deck_format.FORMAT: "dobble", drebo_format.FORMAT: "drebo"}
# A JSON object, perhaps after a byte order mark, that names one of our formats.
_SAVED_GAME = re.compile(rb"[\x80-\xff]{0,3}\s*\{.*playpress\.", re.DOTALL)
_WHAT_WORKS = "Name dobble, drebo, or the deck.json or drebo.json that a build wrote."


class Saved(NamedTuple):
    """A saved game that is not validated yet."""

    game: str
    label: str
    content: bytes


def open_game(game: Location, options: Mapping[str, Any]) -> tuple[Recipe, Saved | None]:
    """A recipe of the options, and the saved file if `game` is not just a game's name."""
    name = os.fspath(game).lower() if isinstance(game, str) else ""
    saved = None if name in RECIPES else read_saved(Path(game))
    kind = RECIPES[saved.game if saved else name]
    given = {key: value for key, value in options.items() if value is not None}
    for key in given:
        if key not in (*BOOK_OPTIONS, *NEW_GAME_OPTIONS):
            known = listing([*BOOK_OPTIONS, *NEW_GAME_OPTIONS])
            raise InputError(f"A rulebook has no option {key!r}. Its options are {known}.")
        if key not in kind.options():
            raise InputError(f"{flag_of(key)} is not an option of {kind.game}. Leave it out.")
        if saved and key in NEW_GAME_OPTIONS:
            raise InputError(
                f"{flag_of(key)} makes a new game, and {saved.label} is one. Leave either out."
            )
    return kind(**given), saved


def read_saved(path: Path, game: str | None = None) -> Saved:
    """A saved file, or the one in a build's folder. With `game`, it must be of that game."""
    if not os.path.lexists(path):
        hint = suggestion(str(path).lower(), RECIPES)
        raise InputError(f"{path}: there is no such game or file.{hint} {_WHAT_WORKS}")
    names = [SAVED_FILES[game]] if game else list(SAVED_FILES.values())
    require_unzipped(path, listing(names, last="or"))
    if path.is_dir():
        found = [name for name in names if (path / name).is_file()]
        if len(found) != 1:
            holds = f"both {listing(found)}" if found else f"no {listing(names, last='or')}"
            raise InputError(f"{path} holds {holds}. {_WHAT_WORKS}")
        path /= found[0]
    content = read_file(path)
    if path.suffix.lower() != ".json" and not _SAVED_GAME.match(content.replace(b"\0", b"")):
        raise InputError(f"{path} is not a saved game. {_WHAT_WORKS}")
    fields = parse_json(content, str(path))
    kind = _GAMES_BY_FORMAT.get(str(fields.get("format"))) if isinstance(fields, dict) else None
    if kind is None:
        raise InputError(f'{path} has no "format" of a saved game. {_WHAT_WORKS}')
    if game not in (None, kind):
        raise InputError(f"{path} is a game of {kind}, not of {game}. Name just the file.")
    return Saved(kind, str(path), content)


def deck_for(
    recipe: DobbleRecipe, saved: Saved | None, reporter: Reporter
) -> tuple[Deck, CardRenderer]:
    """The deck, and what paints it."""
    if saved is None:
        return _default_deck(recipe, reporter)
    deck = deck_format.decode_deck(saved.content, saved.label)
    placements = sum(len(card.symbols) for card in deck.cards)
    if placements > MAX_PLACEMENTS:
        raise InputError(
            f"{saved.label}: its cards hold {placements:,} symbols in all, and playpress prints "
            f"decks of up to {MAX_PLACEMENTS:,}. Name a smaller deck."
        )
    _require_valid(saved)
    # A file of names alone need not list its symbols.
    symbols = {name: Symbol(name) for card in deck.cards for name in card.symbols}
    listed = {symbol.name: symbol for symbol in deck.symbols}
    title = deck.title if recipe.title is None else recipe.title
    deck = replace(deck, title=title, symbols=tuple((listed | symbols | listed).values()))
    try:
        return deck, renderer_of(deck)
    except InputError as error:
        raise InputError(f"{saved.label}: {error}") from None


def drebo_for(recipe: Recipe, saved: Saved | None) -> Game:
    """The game, with the recipe's title if it has one."""
    from playpress.games.drebo.design import DEFAULT_SHEETS, design_game

    if saved is None:
        game = design_game(recipe.seed, DEFAULT_SHEETS)
    else:
        _require_valid(saved)
        game = drebo_format.decode_game(saved.content, saved.label)
    return replace(game, title=recipe.title or game.title)


def _default_deck(recipe: DobbleRecipe, reporter: Reporter) -> tuple[Deck, CardRenderer]:
    """The deck that a build would print. Only the cards in the figures are laid out."""
    from playpress.games.dobble.make import plan_deck
    from playpress.symbols.sources import open_source

    plan = plan_deck(recipe, open_source(recipe, reporter), reporter)
    plans, specs = plan.layout.plans, plan.layout.face_renderer.specs
    shown = shown_cards([card_plan.pile for card_plan in plans])
    laid_out = dict(zip(shown, plan.layout.cards(shown, reporter), strict=True))
    cards = (
        laid_out.get(index) or Card(tuple(specs[number].name for number in card_plan.symbols))
        for index, card_plan in enumerate(plans)
    )
    symbols = (Symbol(e.name, tuple(Face(f.kind, f.value) for f in e.faces)) for e in specs)
    deck = Deck(title=plan.title, seed=recipe.seed, symbols=tuple(symbols), cards=tuple(cards))
    return deck, plan.renderer


def _require_valid(saved: Saved) -> None:
    report = check_content(saved.content, saved.label)
    require_valid(report, f"{saved.label} breaks the rules, so no rulebook was written")
