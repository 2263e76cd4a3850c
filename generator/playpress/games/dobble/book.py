"""Gathers what a deck's rulebook shows: for a build, a saved deck, or the default one."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from playpress.cards.dimensions import cut_shape_of
from playpress.cards.faces import open_symbols, saved_faces
from playpress.cards.frame import CardFrame
from playpress.games.dobble.card import CardRenderer
from playpress.games.dobble.layout import DEFAULT_SIZE
from playpress.games.dobble.make import plan_deck
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.rulebook.facts import Facts, facts_of, shown_cards
from playpress.games.dobble.rulebook.figures import figures_of
from playpress.games.dobble.rulebook.scoring import SCORING_FILE, Scoring, parse_scoring
from playpress.games.dobble.saved import Card, Deck, convert_deck
from playpress.games.dobble.sizing import MAX_PLACEMENTS
from playpress.games.protocol import Book
from playpress.model.data import data_folder
from playpress.model.errors import InputError
from playpress.model.messages import PRINT_WORDING, Message
from playpress.model.reporter import Reporter
from playpress.publish.rulebook.sources import read_text
from playpress.publish.rulebook.style import Theme
from playpress.symbols.saved import Face, Symbol

__all__ = ["Facts", "book_of", "default_deck", "renderer_of", "saved_deck", "scoring_of"]


def book_of(deck: Deck, renderer: CardRenderer, recipe: DobbleRecipe) -> Book:
    """The facts and figures of a valid deck."""
    style = renderer.face_renderer.style
    theme = Theme(renderer.colors.back, style.font, style.lang)
    return Book(vars(facts_of(deck, scoring_of(recipe))), figures_of(deck, renderer), theme)


def scoring_of(recipe: DobbleRecipe) -> Scoring:
    """The built-in points, with those of the mini-games that the user's file names replaced."""

    def read(path: Path) -> Scoring:
        return parse_scoring(read_text(path, "--scoring"), f"--scoring: {path}")

    translate = PRINT_WORDING.get().translate if recipe.rulebook else str
    built_in = read(data_folder("rulebooks") / SCORING_FILE).items()
    usual = {
        key: tuple(a._replace(reason=translate(a.reason)) for a in row) for key, row in built_in
    }
    return usual | (read(recipe.locate(recipe.scoring)) if recipe.scoring else {})


def saved_deck(fields: dict[str, Any], title: str | None) -> tuple[Deck, CardRenderer]:
    """A valid deck.json, perhaps under another title, and what paints it."""
    deck = convert_deck(fields, "deck.json")
    if (placements := sum(len(card.symbols) for card in deck.cards)) > MAX_PLACEMENTS:
        raise InputError(Message("saved-deck-too-large", count=placements, most=MAX_PLACEMENTS))
    # A file of names alone need not list its symbols.
    symbols = {name: Symbol(name) for card in deck.cards for name in card.symbols}
    listed = {symbol.name: symbol for symbol in deck.symbols}
    title = deck.title if title is None else title
    deck = replace(deck, title=title, symbols=tuple((listed | symbols | listed).values()))
    return deck, renderer_of(deck)


def renderer_of(deck: Deck) -> CardRenderer:
    """Paints a deck from its deck.json alone."""
    faces, colors = saved_faces(deck.symbols, deck.options)
    if (shape := deck.shape) is None:
        frame = CardFrame(cut_shape_of("circle", DEFAULT_SIZE, DEFAULT_SIZE), 0, colors)
    else:
        frame = CardFrame(cut_shape_of(shape.name, shape.width, shape.height), shape.rim, colors)
    return CardRenderer(faces, frame)


def default_deck(recipe: DobbleRecipe, reporter: Reporter) -> tuple[Deck, CardRenderer]:
    """The deck that a build would print. Only the cards in the figures are laid out."""
    plan = plan_deck(recipe, open_symbols(recipe, reporter), reporter)
    plans, specs = plan.layout.plans, plan.layout.face_renderer.specs
    shown = shown_cards([card_plan.pile for card_plan in plans])
    laid_out = dict(zip(shown, plan.layout.cards(shown, reporter), strict=True))
    cards = (
        laid_out.get(index) or Card(tuple(specs[number].name for number in card_plan.symbols))
        for index, card_plan in enumerate(plans)
    )
    symbols = (
        Symbol(e.name, tuple(Face(f.kind, f.value, lang=f.lang) for f in e.faces)) for e in specs
    )
    deck = Deck(title=plan.title, seed=recipe.seed, symbols=tuple(symbols), cards=tuple(cards))
    return deck, plan.renderer
