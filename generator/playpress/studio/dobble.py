"""Previews a deck: its symbols, its size, and a few of its real cards."""

import math
import statistics
from collections.abc import Sequence
from functools import partial
from typing import Annotated

import msgspec

from playpress.cards.faces import open_symbols
from playpress.games.dobble.make import DeckPlan, plan_deck
from playpress.games.dobble.plane import deck_size
from playpress.games.dobble.saved import Card
from playpress.games.dobble.sizing import next_order
from playpress.model.errors import counted
from playpress.model.reporter import Reporter
from playpress.publish.imposition import plan_sheet
from playpress.studio.built_in import given_names, known_language
from playpress.studio.drawings import card_svg
from playpress.studio.job import Job
from playpress.studio.project import Project, write_dobble
from playpress.studio.rows import Rows, faces_of
from playpress.symbols import catalog
from playpress.symbols.pictures import warn_of_blur
from playpress.symbols.specs import SymbolSet

CARDS_A_PAGE = 6
_MAX_MATCHES = 24


class Preview(msgspec.Struct, frozen=True):
    """A page of cards, counted from 0, or just the `card` of that number."""

    project: Project
    page: Annotated[int, msgspec.Meta(ge=0)] = 0
    card: int | None = None


class Search(msgspec.Struct, frozen=True):
    """A word to find built-in pictures for."""

    query: Annotated[str, msgspec.Meta(max_length=200)]
    lang: str = "en"


def preview(request: Preview, job: Job) -> None:
    """Each event goes out as soon as it is known, and the first card before the others."""
    written = write_dobble(request.project, job)
    rows = Rows(written.rows)
    job.concerned, job.worded = rows.concerned, rows.worded
    remarks = _Remarks(job, request.project, rows)
    symbol_set = open_symbols(written.recipe, remarks)
    rows.learn(symbol_set.specs)
    remarks.release()
    _send_offer(symbol_set, request.project, rows, job)
    # Reading pictures is most of the wait, so the first card's are read before the others.
    planned = partial(plan_deck, written.recipe, symbol_set, cache=job.workspace.pictures)
    deal = planned(Reporter(), for_cards=())
    backs = deal.files(remarks).backs
    shown = _send_deck(deal, request.page, rows, job, two_sided=bool(backs))
    first = request.card if request.card in shown else shown[0]
    early = planned(Reporter(), for_cards=[first - 1]) if symbol_set.files else deal
    cards = _send_cards(early, [first], job)
    if first == request.card:
        return
    plan = planned(remarks)
    cards += _send_cards(plan, shown[1:], job)
    job.send("backs", svgs=[card_svg(back, plan.setup.cut_shape) for back in backs.values()])
    plan.layout.face_renderer.symbols(job)
    _warn_of_blur(plan, cards, remarks)


def search(request: Search, job: Job) -> None:
    """Built-in pictures by name."""
    matches = catalog.search(request.query, known_language(request.lang))[:_MAX_MATCHES]
    job.send("matches", matches=[{"emoji": one.emoji, "name": one.name} for one in matches])


class _Remarks(Reporter):
    """Passes on the warnings that the user can act on. The page shows what the notes say."""

    def __init__(self, job: Job, project: Project, rows: Rows) -> None:
        self._job, self._rows = job, rows
        symbols = enumerate(project.symbols or ())
        self._figures = {row for row, faces in symbols if faces[0].kind == "figure"}
        self._held: list[tuple[str, tuple[str, ...]]] | None = []

    def progress(self, stage: str, done: int, total: int) -> None:
        self._job.progress(stage, done, total)

    def warning(self, message: str, symbols: tuple[str, ...] = ()) -> None:
        symbols = symbols or getattr(message, "symbols", ())
        if self._held is not None:
            self._held.append((message, symbols))
            return
        about = set(self._rows.concerned(message, symbols))
        # Clocks are meant to look alike.
        if not (about and about <= self._figures):
            self._job.warning(message, symbols)

    def release(self) -> None:
        """Warnings about the list wait until its rows have names."""
        held, self._held = self._held or [], None
        for message, symbols in held:
            self.warning(message, symbols)


def _send_offer(symbol_set: SymbolSet, project: Project, rows: Rows, job: Job) -> None:
    symbols = project.symbols or list(map(faces_of, symbol_set.specs))
    job.send(
        "offer",
        title=symbol_set.title,
        count=len(symbol_set.specs),
        faces=symbol_set.faces,
        symbols=symbols,
        names=given_names(symbols, project.options.get("lang", "en")),
        rows=list(rows.by_name.values()),
        next=_next_size(symbol_set),
    )


def _send_deck(plan: DeckPlan, page: int, rows: Rows, job: Job, *, two_sided: bool) -> list[int]:
    """Gives the numbers of the cards on the page, or on the last one."""
    printed = plan.printed_numbers
    pages = math.ceil(len(printed) / CARDS_A_PAGE)
    page = min(page, pages - 1)
    shown = list(printed[page * CARDS_A_PAGE :][:CARDS_A_PAGE])
    specs = plan.layout.face_renderer.specs
    added = [faces_of(spec) for spec in specs if spec.name not in rows.by_name]
    job.send(
        "deck",
        title=plan.title,
        summary=_summary(plan, len(printed), two_sided=two_sided),
        per_card=plan.order + 1,
        shape=plan.layout.dimensions.shape,
        aspect=plan.setup.cut_shape.width / plan.setup.cut_shape.height,
        used=[rows.by_name[spec.name] for spec in specs if spec.name in rows.by_name],
        added=added,
        names=given_names(added, plan.recipe.lang),
        page=page,
        pages=pages,
        cards=shown,
        total=len(plan.layout.plans),
    )
    return shown


def _send_cards(plan: DeckPlan, numbers: Sequence[int], job: Job) -> list[Card]:
    cards = plan.layout.cards([number - 1 for number in numbers], job) if numbers else []
    first_set = 0 if plan.recipe.copies > 1 else None
    for number, card in zip(numbers, cards, strict=True):
        svg = card_svg(plan.renderer.front(card, first_set), plan.setup.cut_shape)
        job.send("card", number=number, symbols=card.symbols, svg=svg)
    return cards


def _next_size(symbol_set: SymbolSet) -> dict[str, int] | None:
    """The smallest deck that the symbols do not fill."""
    count = len(symbol_set.specs)
    if (order := next_order(count)) is None:
        return None
    cards = deck_size(order)
    return {"more": cards - count, "cards": cards, "per_card": order + 1}


def _summary(plan: DeckPlan, printed: int, *, two_sided: bool) -> list[str]:
    setup, copies = plan.setup, plan.recipe.copies
    facts = [
        f"{counted(len(plan.layout.plans), 'card')} of {plan.order + 1} symbols",
        plan.layout.dimensions.describe(),
    ]
    if setup.paper is None:
        return [*facts, "a page for each card"]
    sheets = copies * math.ceil(printed / len(plan_sheet(setup, setup.paper).slots))
    paper = f"{counted(sheets, 'sheet')} of {plan.recipe.paper.capitalize()}"
    return [*facts, f"{paper}, two-sided" if two_sided else paper]


def _warn_of_blur(plan: DeckPlan, cards: Sequence[Card], reporter: Reporter) -> None:
    """Every symbol is the largest on some card, so these cards tell how large each will print."""
    largest = statistics.fmean(max(at.size for at in card.placements) for card in cards)
    pictures = list(plan.layout.face_renderer.pictures.values())
    warn_of_blur(pictures, [largest] * len(pictures), reporter)
