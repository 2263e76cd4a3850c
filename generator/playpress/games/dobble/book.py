"""Gathers what a deck's rulebook shows: for a build, a saved deck, or the default one."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from playpress.games.dobble.card import CardRenderer
from playpress.games.dobble.deck import DeckDeal
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.rulebook.facts import facts_of, shown_cards
from playpress.games.dobble.rulebook.figures import figures_of
from playpress.games.dobble.rulebook.junior import junior_rules
from playpress.games.dobble.rulebook.scoring import SCORING_FILE, Scoring, parse_scoring
from playpress.games.dobble.saved import Card, Deck
from playpress.games.dobble.sizing import MAX_PLACEMENTS
from playpress.model.data import data_folder
from playpress.model.errors import InputError
from playpress.model.messages import PRINT_WORDING, Message
from playpress.model.reporter import Reporter
from playpress.pipeline.painter import Painter
from playpress.pipeline.protocol import Book
from playpress.pipeline.rules import CardRules
from playpress.pipeline.start import new_game
from playpress.publish.rulebook.sources import read_text


def book_of(deck: Deck, painter: Painter, recipe: DobbleRecipe) -> Book:
    """The facts and figures of a valid deck."""
    facts = facts_of(deck, scoring_of(recipe))
    figures = figures_of(deck.of_set(), CardRenderer(painter))
    junior = partial(junior_rules, deck.of_set(), facts.title, painter)
    return Book(vars(facts), figures, painter.book_theme(), junior)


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


def require_printable(deck: Deck) -> None:
    """A valid deck may be far larger than any that is printed."""
    if (placements := sum(len(card.symbols) for card in deck.cards)) > MAX_PLACEMENTS:
        raise InputError(Message("saved-deck-too-large", count=placements, most=MAX_PLACEMENTS))


def default_book(
    rules: CardRules[DobbleRecipe, Deck], recipe: DobbleRecipe, reporter: Reporter
) -> Book:
    """Of the deck that a build would print. Only the cards in the figures are laid out."""
    run = new_game(rules, recipe, reporter)
    assert isinstance(run.deal, DeckDeal)
    run.laid_out([index + 1 for index in shown_cards(run.deal.piles)])
    specs = run.materials.faces.specs
    cards = (
        card or Card(tuple(specs[number].name for number in plan.symbols))
        for card, plan in zip(run.deal.cards, run.deal.layout.plans, strict=True)
    )
    return book_of(replace(run.saved(), cards=tuple(cards)), run.painter(), recipe)
