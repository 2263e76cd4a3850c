"""Judges a jigsaw by solving it, from its printed faces alone."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from playpress.games.jigsaw.matching import fits_of, printed_edges
from playpress.games.jigsaw.saved import Jigsaw
from playpress.games.jigsaw.solver import MOST_MOVES, Edge, Layout, solve, spots_beside
from playpress.model.findings import Finding, Report
from playpress.model.messages import Message
from playpress.pipeline.pairs.check import error, faults_of_form, report, unused_symbols
from playpress.pipeline.pairs.values import Values, faces_of

# Far more than a jigsaw has. With the solver's moves, they bound the time that a check takes.
_MOST_PIECES, _MOST_FACES = 150, 1000


def check_jigsaw(game: Jigsaw, label: str = "jigsaw") -> Report:
    """Causes come first: it is solved once its pieces are sound."""
    findings = _faults_of_form(game) or Judge(game, Values(game.symbols)).findings()
    return report(game, label, findings, summary_of(game))


def summary_of(game: Jigsaw) -> Message:
    """How many pieces and pairs there are."""
    uses = Counter(name for card in game.cards for name, _ in card.shown())
    pairs = sum(times // 2 for times in uses.values())
    decoys = sum(times % 2 for times in uses.values())
    return Message("jigsaw-checked", pieces=len(game.cards), pairs=pairs, decoys=decoys)


def _faults_of_form(game: Jigsaw) -> list[Finding]:
    faces = sum(len(faces_of(symbol)) for symbol in game.symbols)
    if len(game.cards) > _MOST_PIECES or faces > _MOST_FACES:
        message = Message("jigsaw-too-large", pieces=_MOST_PIECES, faces=_MOST_FACES)
        return [error("unproved", message)]
    counts = Counter(len(card.sides) for card in game.cards if len(card.sides) in (3, 4))
    usual = [sides for sides, _ in counts.most_common(1)]
    return faults_of_form(game, usual or (3, 4), may_be_blank=True)


class Judge:
    """For a game whose form is sound. Names of symbols only help to explain what is wrong."""

    def __init__(self, game: Jigsaw, values: Values) -> None:
        self._game, self._values = game, values
        self._edges = printed_edges(game.cards)
        self._fits = fits_of(game.cards, values)
        self._uses = Counter(side.symbol for side in self._edges.values())
        # How often the solver has laid a piece.
        self.moves = 0

    def findings(self, most_moves: int = MOST_MOVES) -> list[Finding]:
        """None of them is an error if there is proved to be just one solution."""
        if faults := [*self._duplicates(), *unused_symbols(self._game, self._values)]:
            return faults
        outcome = solve(self._fits, most_moves)
        self.moves = outcome.moves
        if len(outcome.solutions) == 2:
            return [self._second_solution(*outcome.solutions)]
        if not outcome.solutions and (faults := self._edges_too_many()):
            return faults
        if not outcome.is_complete:
            return [error("unproved", Message("jigsaw-unproved", moves=most_moves))]
        if not outcome.solutions:
            return [self._no_solution(outcome.stuck_at)]
        return self._gaps(outcome.solutions[0])

    def _duplicates(self) -> Iterator[Finding]:
        """Pieces that print the same, or that have the same values, however they are turned."""
        first_with: dict[Hashable, int] = {}
        for number, card in enumerate(self._game.cards, 1):
            values = [self._values.number(side) if side else None for side in card.sides]
            if (first := first_with.setdefault(_turned_any_way(values), number)) == number:
                continue
            cards = (first, number)
            if self._print_of(first) == self._print_of(number):
                yield error("duplicate-card", Message("pairs-duplicate-card", cards=cards), cards)
            else:
                yield error("second-solution", Message("jigsaw-same-values", cards=cards), cards)

    def _print_of(self, number: int) -> Hashable:
        sides = self._game.cards[number - 1].sides
        return _turned_any_way([self._values.print_of(side) if side else None for side in sides])

    def _second_solution(self, first: Layout, second: Layout) -> Finding:
        one, other = self._partners(first), self._partners(second)
        moved = [edge for edge in self._edges if one.get(edge) != other.get(edge)]
        cards = _cards_of(moved)
        texts = list(dict.fromkeys(map(self._quoted, moved)))
        message = Message("jigsaw-second-solution", cards=cards, texts=texts)
        return error("second-solution", message, cards)

    def _partners(self, layout: Layout) -> dict[Edge, Edge]:
        """The edge that each one lies against."""
        sides = len(self._fits[0])
        between = {
            (laid.spot, beside): (piece, place)
            for piece, laid in layout.items()
            for place, beside in enumerate(spots_beside(laid, sides))
        }
        return {edge: between[b, a] for (a, b), edge in between.items() if (b, a) in between}

    def _edges_too_many(self) -> list[Finding]:
        """Why there is no solution, if some edge has no partner of its own."""
        odd = [edge for edge, side in self._edges.items() if self._uses[side.symbol] % 2]
        halves = [edge for edge in odd if self._is_half_a_pair(edge)]
        fitting = [edge for edge in odd if self._fitted_by(edge)]
        whole_pairs = sum(times // 2 for times in self._uses.values())
        if halves and whole_pairs < (self._game.pairs or 0):
            return [self._missing_piece(halves)]
        if fitting:
            # Of a pair that has one face twice, that face is the one too many.
            times = Counter(self._edges.values())
            fitting.sort(key=lambda edge: times[self._edges[edge]])
            one_of_each = {self._edges[edge].symbol: edge for edge in fitting}
            return list(map(self._decoy_fits, one_of_each.values()))
        return [self._missing_piece(halves)] if halves and self._game.pairs is None else []

    def _gaps(self, layout: Layout) -> list[Finding]:
        """What is left of a puzzle may well have one solution, with half pairs on its border."""
        lone = [edge for edge in self._edges if not self._fitted_by(edge)]
        halves = [edge for edge in lone if self._is_half_a_pair(edge)]
        pairs, stated = (len(self._edges) - len(lone)) // 2, self._game.pairs
        if stated is None:
            return self._guessed_gaps(halves, layout)
        if pairs < stated and halves:
            return [self._missing_piece(halves)]
        if pairs != stated:
            return [error("wrong-count", Message("jigsaw-wrong-count", pairs=pairs, stated=stated))]
        return []

    def _guessed_gaps(self, halves: Sequence[Edge], layout: Layout) -> list[Finding]:
        """A piece leaves one half pair, or several around its spot. Spare rows are scattered."""
        facing = defaultdict(list)
        for piece, place in halves:
            facing[spots_beside(layout[piece], len(self._fits[0]))[place]].append((piece, place))
        if gaps := [edges for edges in facing.values() if len(edges) > 1 or len(halves) == 1]:
            return list(map(self._missing_piece, gaps))
        if not halves:
            return []
        message = Message("jigsaw-taken-for-decoys", edges=list(map(self._named, halves)))
        return [Finding("missing-piece", "warning", message, _cards_of(halves))]

    def _is_half_a_pair(self, edge: Edge) -> bool:
        """A symbol that is printed once is surely a decoy if it has fewer faces than the others."""
        faces = {symbol.name: len(faces_of(symbol)) for symbol in self._game.symbols}
        of_pairs = (faces[name] for name, times in self._uses.items() if times > 1)
        name = self._edges[edge].symbol
        return self._uses[name] == 1 and faces[name] >= min(of_pairs, default=1)

    def _missing_piece(self, halves: Sequence[Edge]) -> Finding:
        message = Message("jigsaw-missing-piece", edges=list(map(self._named, halves)))
        return error("missing-piece", message, _cards_of(halves))

    def _decoy_fits(self, edge: Edge) -> Finding:
        others = sorted(self._fitted_by(edge))
        rivals = [other for other, side in self._edges.items() if side == self._edges[edge]]
        edges = list(map(self._named, others))
        named = {"text": self._quoted(edge), "cards": _cards_of(rivals)}
        message = Message("jigsaw-decoy-fits", edges=edges, **named)
        return error("decoy-fits", message, _cards_of([*rivals, *others]))

    def _no_solution(self, piece: int) -> Finding:
        beside = [edge for fitting in self._fits[piece] for edge in fitting]
        cards = _cards_of([(piece, 0), *beside])
        return error("no-solution", Message("jigsaw-no-solution", cards=cards), cards)

    def _fitted_by(self, edge: Edge) -> frozenset[Edge]:
        return self._fits[edge[0]][edge[1]]

    def _quoted(self, edge: Edge) -> str:
        return self._values.quoted(self._edges[edge])

    def _named(self, edge: Edge) -> Message:
        return Message("jigsaw-edge", text=self._quoted(edge), card=edge[0] + 1)


def _cards_of(edges: Sequence[Edge]) -> tuple[int, ...]:
    return tuple(sorted({piece + 1 for piece, _ in edges}))


def _turned_any_way(sides: Sequence[Hashable]) -> Hashable:
    return frozenset((*sides[turn:], *sides[:turn]) for turn in range(len(sides)))
