"""Plans a deck without reading all its pictures, which is most of the wait for a first card."""

import dataclasses
from collections.abc import Collection

from playpress.dobble.offer import Offer
from playpress.jobs.deck import DeckPlan, plan_deck
from playpress.model.dobble_recipe import DobbleRecipe
from playpress.model.entries import Entry, FaceSpec
from playpress.model.events import Listener
from playpress.studio.job import Job


def plan_deal(recipe: DobbleRecipe, offer: Offer) -> DeckPlan:
    """The whole deck's hands and measures. No card with a picture can be laid out from it."""
    return plan_deck(recipe, _with_pictures_of((), offer), Listener())


def plan_card(deal: DeckPlan, offer: Offer, number: int, job: Job) -> DeckPlan:
    """A plan that lays out the card of this number just as the whole deck's plan does."""
    if not offer.files:
        return deal
    entries, hand = deal.layout.artist.entries, deal.layout.hands[number - 1]
    needed = _with_pictures_of({entries[symbol].name for symbol in hand.symbols}, offer)
    return plan_deck(deal.recipe, needed, Listener(), job.workspace.pictures)


def _with_pictures_of(names: Collection[str], offer: Offer) -> Offer:
    """The other pictures become captions, which are dealt alike and need no file."""

    def unread(entry: Entry) -> Entry:
        faces = (FaceSpec("caption", f.value) if f.kind == "picture" else f for f in entry.faces)
        return dataclasses.replace(entry, faces=tuple(faces))

    entries = (entry if entry.name in names else unread(entry) for entry in offer.entries)
    return dataclasses.replace(offer, entries=tuple(entries))
