"""Judges a bingo game. It shares no method with the deal."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from operator import getitem
from typing import Any

from playpress.games.bingo.saved import Bingo, Card
from playpress.model.findings import Finding, Report, grouped, quoted
from playpress.model.messages import Message
from playpress.symbols.saved import symbol_findings


def check_bingo(game: Bingo, label: str = "bingo") -> Report:
    """Causes come first: lines and uses are judged once the cards are sound."""
    names = [[name for name, _ in card.squares()] for card in game.cards]
    findings = [*symbol_findings(game.symbols, names), *_card_findings(game, names)]
    findings = findings or [*_uneven_use(game, names), *_shared_lines(game)]
    counts: dict[str, Any] = {"cards": len(game.cards), "symbols": len(game.symbols)}
    return Report(label, grouped(findings), "bingo", Message("bingo-checked", **counts), **counts)


def _error(code: str, *cards: int, **values: object) -> Finding:
    return Finding(code, "error", Message(f"bingo-{code}", cards=cards, **values), cards)


def _card_findings(game: Bingo, names: list[list[str]]) -> Iterator[Finding]:
    if not any(names):
        yield _error("no-cards")
        return
    faces = {symbol.name: range(len(symbol.faces) or 1) for symbol in game.symbols}
    known = sum(n in own for n, own in zip(game.calls, faces.values(), strict=False))
    if game.calls and not known == len(game.calls) == len(faces):
        yield _error("bad-call")
    usual = Counter(map(_form, game.cards)).most_common(1)[0][0]
    first: dict[object, int] = {}
    for number, card in enumerate(game.cards, 1):
        widths, free = _form(card)
        centered = free in ((), ((len(widths) / 2 - 0.5, max(widths, default=0) / 2 - 0.5),))
        lacking = any(face not in faces.get(name, [face]) for name, face in card.squares())
        if (widths, free) != usual or len(set(widths)) != 1 or not centered:
            yield _error("bad-grid", number)
        elif card.faces and (tuple(map(len, card.faces)) != widths or lacking):
            yield _error("bad-face", number)
        if twice := [quoted(name) for name, n in Counter(names[number - 1]).items() if n > 1]:
            yield _error("repeated-symbol", number, names=twice)
        if (twin := first.setdefault(card.rows, number)) != number:
            yield _error("duplicate-card", twin, number)


def _form(card: Card) -> tuple[tuple[int, ...], tuple[tuple[int, int], ...]]:
    free = ((r, c) for r, row in enumerate(card.rows) for c, name in enumerate(row) if name is None)
    return tuple(map(len, card.rows)), tuple(free)


def _uneven_use(game: Bingo, names: list[list[str]]) -> Iterator[Finding]:
    uses = Counter(dict.fromkeys((symbol.name for symbol in game.symbols), 0))
    uses.update(name for card in names for name in card)
    (often, most), (rare, least) = uses.most_common()[0], uses.most_common()[-1]
    if most - least > 1:
        yield _error("uneven-use", often=quoted(often), most=most, rare=quoted(rare), least=least)


def _shared_lines(game: Bingo) -> Iterator[Finding]:
    holders = defaultdict(list)
    for number, card in enumerate(game.cards, 1):
        lines = [*card.rows, *zip(*card.rows, strict=True)]
        if len(card.rows) == len(card.rows[0]):
            lines += [tuple(map(getitem, rs, count())) for rs in (card.rows, card.rows[::-1])]
        for line in dict.fromkeys(frozenset(filter(None, line)) for line in lines):
            holders[line].append(number)
    needed = Counter(len(line) for line, cards in holders.items() for _ in cards)
    shared = {line: cards for line, cards in holders.items() if len(cards) > 1}
    # With twice the lines that are needed to choose from, sharing one is no accident.
    if any(math.comb(len(game.symbols), size) < 2 * many for size, many in needed.items()):
        note = Message("bingo-few-lines", count=len(shared), symbols=len(game.symbols))
        yield from [Finding("shared-line", "note", note)] * bool(shared)
        return
    for line, cards in shared.items():
        yield _error("shared-line", *cards, names=list(map(quoted, sorted(line))))
