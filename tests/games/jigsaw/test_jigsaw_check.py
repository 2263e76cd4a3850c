"""The validator, on dealt, spoiled and hand-written jigsaws."""

import cmath
import copy
import json
import math
from random import Random

import msgspec
import pytest

from playpress.games.jigsaw.check import Judge
from playpress.games.jigsaw.deal import deal
from playpress.games.jigsaw.game import GAME
from playpress.games.jigsaw.matching import fits_of
from playpress.games.jigsaw.shapes import shape_for
from playpress.games.jigsaw.solver import solve
from playpress.pipeline.pairs.values import Values
from playpress.symbols.saved import Face, Symbol
from support.decks import run


def word(number):
    return "".join(chr(ord("a") + int(digit)) for digit in f"{number:02}")


def words(count):
    return [(f"ask{word(n)}", f"say{word(n)}") for n in range(count)]


def symbol(*texts):
    return {"name": texts[0], "faces": [{"kind": "text", "value": text} for text in texts]}


def dealt(rows, sides=3, seed=1):
    """A file with only the fields that one written by hand needs. It may be ambiguous."""
    symbols = [Symbol(row[0], tuple(Face("text", text) for text in row)) for row in rows]
    shape = shape_for(sum(len(row) == 2 for row in rows), sides)
    cards = deal(shape, symbols, Values(symbols), Random(seed))
    fields = {"format": "playpress.jigsaw", "version": 1, "symbols": symbols, "cards": cards}
    return json.loads(msgspec.json.encode(fields))


def by_hand(rows, pieces):
    """Each piece is its texts, clockwise. Of equal texts, the first unused is taken."""
    sides = [(text, row[0], face) for row in rows for face, text in enumerate(row)]

    def side(text):
        _, name, face = sides.pop([found for found, _, _ in sides].index(text))
        return {"symbol": name, "face": face}

    cards = [{"sides": [text and side(text) for text in piece]} for piece in pieces]
    symbols = [symbol(*row) for row in rows]
    return {"format": "playpress.jigsaw", "version": 1, "symbols": symbols, "cards": cards}


def errors(fields):
    return GAME.validate(GAME.read(fields, "jigsaw"), "jigsaw").errors


def only_error(fields, code):
    (found,) = errors(fields)
    assert found.code == code
    return found


def without_card(fields, index):
    return fields | {"cards": fields["cards"][:index] + fields["cards"][index + 1 :]}


def with_side(fields, card, place, side):
    changed = copy.deepcopy(fields)
    changed["cards"][card]["sides"][place] = side
    return changed


def places(fields, *, blank):
    cards = enumerate(card["sides"] for card in fields["cards"])
    return [(n, at) for n, sides in cards for at, side in enumerate(sides) if blank != bool(side)]


@pytest.mark.parametrize("sides", [3, 4])
def test_every_count_is_valid_and_each_way_to_spoil_it_is_found(sides):
    for count in range(6, 73):
        random = Random(count)
        game = dealt(words(count), sides, seed=count)
        assert errors(game) == ()
        assert len(places(game, blank=False)) == 2 * count
        index = random.randrange(len(game["cards"]))
        card = game["cards"][index]["sides"]

        for stated in ({}, {"pairs": count}):
            found = errors(without_card(game, index) | stated)
            assert {one.code for one in found} == {"missing-piece"}
            assert sum(len(one.cards) for one in found) == sides - card.count(None)

        twice = game | {"cards": [*game["cards"], {"sides": card[1:] + card[:1]}]}
        assert only_error(twice, "duplicate-card").cards == (index + 1, len(twice["cards"]))

        blank = random.choice(places(game, blank=True))
        decoy = with_side(game, *blank, {"symbol": "decoy", "face": 0})
        assert errors(decoy | {"symbols": [*game["symbols"], symbol("decoy")]}) == ()
        right = symbol(random.choice(words(count))[1].upper()) | {"name": "decoy"}
        found = only_error(decoy | {"symbols": [*game["symbols"], right]}, "decoy-fits")
        assert blank[0] + 1 in found.cards


@pytest.mark.parametrize("sides", [3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_a_mirrored_piece_leaves_no_solution(sides, seed):
    game = dealt(words(30), sides, seed)
    inner = next(card for card in game["cards"] if all(card["sides"]))
    inner["sides"].reverse()
    assert only_error(game, "no-solution").cards


def hexagon(rows):
    return [[rows[n][0], None, rows[n - 1][1]] for n in range(6)]


def test_equal_values_are_fine_until_pieces_can_change_places(tmp_path):
    rows = [("3 × 8", "24"), ("4 × 6", "24"), *words(4)]
    rows = [rows[n] for n in (0, 2, 3, 1, 4, 5)]
    assert errors(by_hand(rows, hexagon(rows))) == ()

    # With a third 24, the three runs of pieces between them can come in another order.
    rows = [("3 × 8", "24"), words(3)[0], ("4 × 6", "24"), words(3)[1], ("48 ÷ 2", "24")]
    rows.append(words(3)[2])
    (tmp_path / "jigsaw.json").write_text(json.dumps(by_hand(rows, hexagon(rows))))
    result = run("check", tmp_path / "jigsaw.json")
    assert result.exit_code == 1
    assert "second solution, in which cards 1, 2, 3, 4, 5 and 6 meet" in result.stdout


def test_a_decoy_fits_by_its_value():
    rows = [("3 × 8", "24"), *words(5)]
    pieces = hexagon(rows)
    pieces[3][1] = "20 + 4"
    found = only_error(by_hand([*rows, ("20 + 4",)], pieces), "decoy-fits")
    assert found.cards == (1, 2, 4)
    assert "`20 + 4` on card 4" in found.message


def test_names_do_not_decide_what_fits():
    rows = [(f"{n} × 7", str(7 * n)) for n in range(2, 8)]
    assert errors(by_hand([(text,) for row in rows for text in row], hexagon(rows))) == ()


def test_one_answer_does_not_fit_another():
    rows = [("Hund", "der"), words(4)[0], words(4)[1], ("Tisch", "der"), *words(4)[2:]]
    game = GAME.read(by_hand(rows, hexagon(rows)), "jigsaw")
    assert fits_of(game.cards, Values(game.symbols))[1][2] == {(0, 0), (3, 0)}


def test_spare_rows_on_the_border_are_told_from_a_missing_piece():
    rows, spare = words(6), words(8)[6:]
    pieces = hexagon(rows)
    pieces[0][1], pieces[3][1] = spare[0][1], spare[1][1]
    game = by_hand(rows + spare, pieces)
    (doubt,) = GAME.validate(GAME.read(game, "jigsaw"), "jigsaw").findings
    assert (doubt.severity, doubt.cards) == ("warning", (1, 4))
    assert GAME.validate(GAME.read(game | {"pairs": 6}, "jigsaw"), "jigsaw").findings == ()
    assert only_error(game | {"pairs": 8}, "missing-piece").cards == (1, 4)


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda game: game | {"cards": []}, "no-cards"),
        (lambda game: game | {"cards": game["cards"] * 30}, "unproved"),
        (lambda game: game | {"pairs": 5}, "wrong-count"),
        (lambda game: game | {"cards": [*game["cards"], {"sides": [None] * 4}]}, "bad-card"),
        (lambda game: with_side(game, 0, 0, {"symbol": "askaa", "face": 2}), "bad-face"),
        (lambda game: with_side(game, 0, 0, {"symbol": "other"}), "undeclared-symbol"),
    ],
)
def test_a_file_of_the_wrong_form_is_refused(spoil, code):
    only_error(spoil(dealt(words(6))), code)


def test_a_search_that_is_given_up_is_never_valid():
    rows = [(f"ask{word(n)}", f"say{word(n % 12)}") for n in range(68)]
    game = GAME.read(dealt(rows), "jigsaw")
    judge = Judge(game, Values(game.symbols))
    (found,) = judge.findings(most_moves=500)
    assert (found.code, found.severity) == ("unproved", "error")
    assert judge.moves < 600


def pairings(edges, fits):
    """Every way to give each edge a partner that it fits."""
    if not edges:
        yield {}
        return
    first, *rest = edges
    for other in fits[first[0]][first[1]].intersection(rest):
        for pairing in pairings([edge for edge in rest if edge != other], fits):
            yield pairing | {first: other, other: first}


def lies_flat(pairing, pieces, sides):
    """Whether glued pieces hang together, and each touches just those that it is glued to."""
    step = cmath.rect(1, 2 * math.pi / sides)

    def beside(piece, place):
        middle, facing = laid[piece]
        return middle + facing * step**place

    laid, waiting = {0: (0, 1)}, [0]
    for piece in waiting:
        for place in range(sides):
            other, its_place = pairing.get((piece, place), (None, 0))
            if other is not None and other not in laid:
                facing = (laid[piece][0] - beside(piece, place)) / step**its_place
                laid[other] = (beside(piece, place), facing)
                waiting.append(other)
    touching = {
        ((piece, place), other)
        for piece in laid
        for place in range(sides)
        for other in laid
        if abs(beside(piece, place) - laid[other][0]) < 1e-6
    }
    spots = {(round(middle.real, 5), round(middle.imag, 5)) for middle, _ in laid.values()}
    glued = {(edge, other[0]) for edge, other in pairing.items()}
    return len(spots) == pieces and touching == glued


@pytest.mark.parametrize("sides", [3, 4])
def test_the_solver_agrees_with_trying_every_pairing(sides):
    verdicts = set()
    for seed in range(48):
        random = Random(seed)
        count = random.randint(6, 11)
        answers = [n % math.ceil(count / 3) for n in range(count)]
        rows = [(f"ask{word(n)}", f"say{word(answer)}") for n, answer in enumerate(answers)]
        fields = dealt(words(count), sides, seed) | {"symbols": [symbol(*row) for row in rows]}
        if seed % 4 == 0:
            random.choice(fields["cards"])["sides"].reverse()
        game = GAME.read(fields, "jigsaw")
        fits = fits_of(game.cards, Values(game.symbols))
        ways = pairings(places(fields, blank=False), fits)
        expected = min(2, sum(lies_flat(way, len(fits), sides) for way in ways))
        assert len(solve(fits).solutions) == expected, seed
        verdicts.add(expected)
    assert verdicts == {0, 1, 2}
