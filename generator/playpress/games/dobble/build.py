"""Builds a deck's files, or a reprint of some of its cards."""

import contextlib
import itertools

from playpress.cards.faces import open_symbols
from playpress.games.dobble.continuing import changed_cards, read_last
from playpress.games.dobble.make import DeckPlan, make_deck, plan_deck
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.rulebook.facts import basics_of
from playpress.games.dobble.rulebook.short import rule_cards
from playpress.games.dobble.saved import Deck
from playpress.games.dobble.sizing import asked_order
from playpress.games.protocol import Book, Context, Made
from playpress.intake.manifest import Manifest
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import flag_of
from playpress.model.saved import encode_saved

_LAYOUT_OPTIONS = ("effort", "rotate")


def build_deck(recipe: DobbleRecipe, context: Context, beside_deck: bool) -> Made:
    """A reprint `beside_deck` leaves the whole deck in its folder as it is."""
    reporter = context.reporter
    asked_order(recipe)  # Refuses an impossible order before the source is read.
    offered = context.symbols or open_symbols(recipe, reporter, context.piped)
    plan = plan_deck(recipe, offered, reporter, last=_last_deck(recipe, context.folder))
    if beside_deck:
        _require_same_cards(plan, context.folder)
    elif plan.last and (not recipe.keep or _is_own(recipe, context.folder)):
        context.folder.adopt("deck.json", recipe.game)
    elif context.folder.is_taken("deck.json"):
        about = {"flag": "--out", "folder": str(context.folder.path), "files": ["deck.json"]}
        raise InputError(Message("out-taken", **about))
    printer = plan.files(reporter)
    deck = make_deck(plan, reporter, only_printed=beside_deck)
    counts = {"cards": len(plan.layout.plans), "each": plan.sizes, "symbols": len(deck.symbols)}
    size = plan.layout.dimensions.describe()
    summary = Message("deck-summary", title=deck.title, size=size, seed=deck.seed, **counts)
    numbers = plan.printed_numbers if beside_deck else range(1, len(deck.cards) + 1)
    drawn = dict(zip(numbers, map(plan.renderer.content, deck.cards), strict=True))
    contents = [drawn.get(number, []) for number in range(1, len(plan.layout.plans) + 1)]
    cards, extras = printer.cards_pdf(contents), printer.extras(contents, reporter)
    if beside_deck:
        extras = ((f"reprint/{name}", data) for name, data in extras)
        return Made(summary, itertools.chain([("reprint.pdf", cards)], extras), None, partial=True)

    def book() -> Book:
        from playpress.games.dobble.book import book_of, renderer_of

        # Figures are small, so the previews of users' pictures are enough.
        return book_of(deck, renderer_of(deck) if offered.files else plan.renderer, recipe)

    files = [("cards.pdf", cards), ("deck.json", encode_saved(deck))]
    if plan.last:
        if changed := changed_cards(plan.last, deck):
            files.append(("reprint.pdf", printer.cards_pdf(contents, changed)))
        outcome = Message("deck-changed" if changed else "deck-continued", cards=changed)
        summary = Message("deck-summary-continued", summary=summary, outcome=outcome).about(
            cards=changed
        )
        if idle := [
            flag_of(n)
            for n in _LAYOUT_OPTIONS
            if plan.last.options.get(n, deck.options[n]) != deck.options[n]
        ]:
            reporter.note(Message("layouts-kept", flags=idle))
    if recipe.rule_cards:
        rules = rule_cards(
            plan.renderer.frame, basics_of(deck), next(iter(printer.backs.values()), None)
        )
        files.append(("rule-cards.pdf", printer.pdf_of([rules] * recipe.copies)))
    return Made(summary, itertools.chain(files, extras), book, bool(recipe.only))


def _last_deck(recipe: DobbleRecipe, folder: Manifest) -> Deck | None:
    if recipe.fresh:
        return None
    if recipe.keep and not _is_own(recipe, folder):
        return read_last(recipe.locate(recipe.keep))
    if folder.holds("deck.json"):
        return read_last(folder.path, trusted=True)
    # One that playpress did not write may be anything. If it is no deck, it is only in the way.
    with contextlib.suppress(InputError):
        return read_last(folder.path) if folder.is_taken("deck.json") else None
    return None


def _is_own(recipe: DobbleRecipe, folder: Manifest) -> bool:
    """Whether --keep names the deck in the output folder."""
    return recipe.locate(recipe.keep or "").resolve() in (
        folder.path.resolve(),
        (folder.path / "deck.json").resolve(),
    )


def _require_same_cards(plan: DeckPlan, folder: Manifest) -> None:
    """A reprint is meant to fit the deck that the folder holds."""
    names = [spec.name for spec in plan.layout.face_renderer.specs]
    if not plan.last or names != [symbol.name for symbol in plan.last.symbols]:
        raise InputError(Message("only-would-not-fit", folder=str(folder.path)))
