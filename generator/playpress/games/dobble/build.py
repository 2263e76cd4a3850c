"""Builds a deck's files, or a reprint of some of its cards."""

import itertools

from playpress.cards.faces import open_symbols
from playpress.games.dobble.make import DeckPlan, make_deck, plan_deck
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import convert_deck
from playpress.games.dobble.sizing import asked_order
from playpress.games.protocol import Book, Context, Made
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.saved import encode_saved, parse_json


def build_deck(recipe: DobbleRecipe, context: Context, beside_deck: bool) -> Made:
    """A reprint `beside_deck` leaves the whole deck in its folder as it is."""
    reporter = context.reporter
    asked_order(recipe)  # Refuses an impossible order before the source is read.
    plan = plan_deck(
        recipe, context.symbols or open_symbols(recipe, reporter, context.piped), reporter
    )
    _compare_with_last(plan, context)
    printer = plan.files(reporter)
    deck = make_deck(plan, reporter)
    counts = {"cards": len(deck.cards), "each": plan.order + 1, "symbols": len(deck.symbols)}
    size = plan.layout.dimensions.describe()
    summary = Message("deck-summary", title=deck.title, size=size, seed=deck.seed, **counts)
    contents = [plan.renderer.content(card) for card in deck.cards]
    cards, extras = printer.cards_pdf(contents), printer.extras(contents, reporter)
    if beside_deck:
        extras = ((f"reprint/{name}", data) for name, data in extras)
        return Made(summary, itertools.chain([("reprint.pdf", cards)], extras), None, partial=True)

    def book() -> Book:
        from playpress.games.dobble.book import book_of

        return book_of(deck, plan.renderer, recipe)

    files = [("cards.pdf", cards), ("deck.json", encode_saved(deck))]
    return Made(summary, itertools.chain(files, extras), book, bool(recipe.only))


def _compare_with_last(plan: DeckPlan, context: Context) -> None:
    """A reprint or a reroll is meant to fit the deck that the folder holds."""
    recipe, layout, folder = plan.recipe, plan.layout, context.folder
    if not (recipe.only or recipe.reroll) or folder.job_of("deck.json") != recipe.game:
        return
    saved = folder.path / "deck.json"
    last = convert_deck(parse_json(saved.read_bytes(), str(saved)), str(saved))
    specs = layout.face_renderer.specs
    dealt = [tuple(specs[n].name for n in card.symbols) for card in layout.plans]
    if dealt != [card.symbols for card in last.cards]:
        if recipe.only:
            raise InputError(Message("only-would-not-fit", folder=str(folder.path)))
    elif undone := sorted(set(last.options.get("reroll", ())) - set(recipe.reroll)):
        context.reporter.warning(Message("reroll-undone", cards=",".join(map(str, undone))))
