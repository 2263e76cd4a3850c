"""Judges a bingo game. It shares no method with the deal."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.games.bingo.saved import Bingo, Card
from playpress.model.findings import Finding, Report, all_quoted, grouped, quoted
from playpress.model.messages import Message
from playpress.symbols.saved import symbol_findings

# The numbers under each letter of a classic card.
_CLASSIC_COLUMNS = [
    [str(number) for number in range(first, first + 15)] for first in (1, 16, 31, 46, 61)
]


class _Form(NamedTuple):
    """The length of each row, and the row and column of each free square."""

    widths: tuple[int, ...]
    free: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, card: Card) -> "_Form":
        free = (
            (row, column)
            for row, names in enumerate(card.rows)
            for column, name in enumerate(names)
            if name is None
        )
        return cls(tuple(map(len, card.rows)), tuple(free))

    @property
    def is_sound(self) -> bool:
        """Whether the rows are equally long, and at most the center is free."""
        if len(set(self.widths)) != 1:
            return False
        center = ((len(self.widths) - 1) / 2, (self.widths[0] - 1) / 2)
        return self.free in ((), (center,))


def check_bingo(game: Bingo, label: str = "bingo") -> Report:
    """Causes come first: lines and uses are judged once the cards are sound."""
    names = [[name for name, _ in card.shown()] for card in game.cards]
    findings = list(symbol_findings(game.symbols, names))
    if any(names):
        findings += [*_bad_calls(game), *_bad_cards(game), *_repeats(game, names)]
    else:
        findings.append(Finding("no-cards", "error", Message("bingo-no-cards")))
    if not findings and game.classic:
        findings = list(_not_classic(game))
    if not findings:
        findings = [*_uneven_use(game, names), *_shared_lines(game)]
    cards, symbols = len(game.cards), len(game.symbols)
    summary = Message("bingo-checked", cards=cards, symbols=symbols)
    return Report(label, grouped(findings), "bingo", summary, cards=cards, symbols=symbols)


def _face_counts(game: Bingo) -> dict[str, int]:
    """A symbol without faces is its name."""
    return {symbol.name: len(symbol.faces) or 1 for symbol in game.symbols}


def _bad_calls(game: Bingo) -> Iterator[Finding]:
    counts = _face_counts(game).values()
    are_known = all(0 <= face < count for face, count in zip(game.calls, counts, strict=False))
    if game.calls and not (are_known and len(game.calls) == len(counts)):
        yield Finding("bad-call", "error", Message("bingo-bad-call"))


def _bad_cards(game: Bingo) -> Iterator[Finding]:
    counts = _face_counts(game)
    forms = list(map(_Form.of, game.cards))
    usual = Counter(forms).most_common(1)[0][0]
    for number, (card, form) in enumerate(zip(game.cards, forms, strict=True), 1):
        are_known = all(0 <= face < counts[name] for name, face in card.shown() if name in counts)
        if form != usual or not form.is_sound:
            yield Finding("bad-grid", "error", Message("bingo-bad-grid", cards=[number]), (number,))
        elif card.faces and not (are_known and tuple(map(len, card.faces)) == form.widths):
            yield Finding("bad-face", "error", Message("bingo-bad-face", cards=[number]), (number,))


def _repeats(game: Bingo, names: Sequence[Sequence[str]]) -> Iterator[Finding]:
    first_with: dict[object, int] = {}
    for number, (card, own) in enumerate(zip(game.cards, names, strict=True), 1):
        if twice := [name for name, times in Counter(own).items() if times > 1]:
            message = Message("bingo-repeated-symbol", cards=[number], names=all_quoted(twice))
            yield Finding("repeated-symbol", "error", message, (number,))
        pair = (first_with.setdefault(card.rows, number), number)
        if pair[0] != number:
            yield Finding(
                "duplicate-card", "error", Message("bingo-duplicate-card", cards=pair), pair
            )


def _not_classic(game: Bingo) -> Iterator[Finding]:
    if _Form.of(game.cards[0]) != _Form((5,) * 5, ((2, 2),)):
        yield Finding("bad-grid", "error", Message("bingo-not-classic"))
        return
    for number, card in enumerate(game.cards, 1):
        squares = (pair for row in card.rows for pair in zip(row, _CLASSIC_COLUMNS, strict=True))
        if strays := [name for name, column in squares if name and name not in column]:
            message = Message("bingo-wrong-column", cards=[number], names=all_quoted(strays))
            yield Finding("wrong-column", "error", message, (number,))


def _uneven_use(game: Bingo, names: Sequence[Sequence[str]]) -> Iterator[Finding]:
    """The column with the free center has fewer squares, so classic numbers compare by column."""
    all_uses = Counter(name for card in names for name in card)
    groups = _CLASSIC_COLUMNS if game.classic else [[symbol.name for symbol in game.symbols]]
    for group in groups:
        uses = Counter({name: all_uses[name] for name in group})
        often, most = uses.most_common()[0]
        rare, least = uses.most_common()[-1]
        if most - least > 1:
            named = {"often": quoted(often), "rare": quoted(rare)}
            message = Message("bingo-uneven-use", most=most, least=least, **named)
            yield Finding("uneven-use", "error", message)


def _winning_lines(card: Card) -> list[frozenset[str]]:
    lines = [*card.rows, *zip(*card.rows, strict=True)]
    if len(card.rows) == len(card.rows[0]):
        lines.append(tuple(row[at] for at, row in enumerate(card.rows)))
        lines.append(tuple(row[at] for at, row in enumerate(reversed(card.rows))))
    return list(dict.fromkeys(frozenset(filter(None, line)) for line in lines))


def _shared_lines(game: Bingo) -> Iterator[Finding]:
    holders = defaultdict(list)
    for number, card in enumerate(game.cards, 1):
        for line in _winning_lines(card):
            holders[line].append(number)
    shared = {line: tuple(cards) for line, cards in holders.items() if len(cards) > 1}
    if not shared:
        return
    # With twice the lines that are needed to choose from, sharing one is no accident.
    needed = Counter(len(line) for line, cards in holders.items() for _ in cards)
    if any(math.comb(len(game.symbols), size) < 2 * many for size, many in needed.items()):
        note = Message("bingo-few-lines", count=len(shared), symbols=len(game.symbols))
        yield Finding("shared-line", "note", note)
        return
    for line, cards in shared.items():
        message = Message("bingo-shared-line", cards=cards, names=all_quoted(sorted(line)))
        yield Finding("shared-line", "error", message, cards)
