"""What the validators of all games of pairs look for."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator

from playpress.model.findings import Finding, Report, grouped, quoted
from playpress.model.messages import Message
from playpress.pipeline.pairs.saved import SavedPairs, Side
from playpress.pipeline.pairs.values import Values, faces_of
from playpress.symbols.saved import symbol_findings


def error(code: str, message: Message, cards: Iterable[int] = ()) -> Finding:
    """A broken rule, and the cards concerned."""
    return Finding(code, "error", message, tuple(cards))


def faults_of_form(
    game: SavedPairs, sides: Collection[int], *, may_be_blank: bool
) -> list[Finding]:
    """Without these, each card has one of the numbers of `sides`, and each side can be read."""
    if not game.cards:
        return [error("no-cards", Message("pairs-no-cards"))]
    names = [[name for name, _ in card.shown()] for card in game.cards]
    # Whether faces that look alike spoil a game is for its own rules to say.
    faults = [found for found in symbol_findings(game.symbols, names) if found.code != "look-alike"]
    counts = {symbol.name: len(faces_of(symbol)) for symbol in game.symbols}
    for number, card in enumerate(game.cards, 1):
        shown = card.shown()
        if len(card.sides) not in sides:
            message = Message("pairs-bad-sides", card=number, sides=sorted(sides))
            faults.append(error("bad-card", message, [number]))
        elif not shown or (len(shown) < len(card.sides) and not may_be_blank):
            faults.append(error("bad-card", Message("pairs-blank-side", card=number), [number]))
        for name, face in shown:
            if name in counts and not 0 <= face < counts[name]:
                message = Message("pairs-bad-face", card=number, name=quoted(name), face=face)
                faults.append(error("bad-face", message, [number]))
    return faults


def duplicate_cards(game: SavedPairs, values: Values) -> Iterator[Finding]:
    """Cards that print the same, side by side."""
    first_with: dict[Hashable, int] = {}
    for number, card in enumerate(game.cards, 1):
        printed = tuple(values.print_of(side) if side else None for side in card.sides)
        if (first := first_with.setdefault(printed, number)) != number:
            cards = (first, number)
            yield error("duplicate-card", Message("pairs-duplicate-card", cards=cards), cards)


def unused_symbols(game: SavedPairs, values: Values) -> Iterator[Finding]:
    """Rows of the list whose first face no card has, nor a further one that is theirs alone."""
    shown = {values.print_of(side) for card in game.cards for side in card.sides if side}
    rows = [
        [values.print_of(Side(symbol.name, face)) for face in range(len(faces_of(symbol)))]
        for symbol in game.symbols
    ]
    rows_with = Counter(printed for row in rows for printed in set(row))
    for symbol, (first, *further) in zip(game.symbols, rows, strict=True):
        if shown.isdisjoint([first, *(printed for printed in further if rows_with[printed] == 1)]):
            text = values.quoted(Side(symbol.name))
            yield error("missing-piece", Message("pairs-unused", text=text))


def report(game: SavedPairs, label: str, findings: Iterable[Finding], summary: Message) -> Report:
    """The verdict on a game."""
    name = game.format.removeprefix("playpress.")
    cards, symbols = len(game.cards), len(game.symbols)
    return Report(label, grouped(findings), name, summary, cards=cards, symbols=symbols)
