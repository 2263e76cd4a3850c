"""Every deal is valid, and no spoiled one is."""

import itertools
import json
from random import Random

import pytest

from playpress.games.loop.pupils import hands
from support.decks import run
from support.pair_games import PAIR_GAMES, by_hand, dealt, faults, texts_of

KINDS = [*((name, {}) for name in PAIR_GAMES), ("dominoes", {"ring": True})]
CHAINS = [("dominoes", {}), ("dominoes", {"ring": True}), ("loop", {})]


def deals(name, options):
    for count, seed in itertools.product((3, 4, 5, 9, 30, 72), range(4)):
        yield dealt(name, count, seed, **options), Random(f"{count} {seed}")


def codes(saved):
    return {code for code, _ in faults(saved)}


@pytest.mark.parametrize(("name", "options"), KINDS)
def test_every_deal_is_valid_and_shows_each_face_once(name, options):
    for saved, _ in deals(name, options):
        shown = sorted(filter(None, itertools.chain(*texts_of(saved))))
        assert shown == sorted(f["value"] for symbol in saved["symbols"] for f in symbol["faces"])
        assert not faults(saved)


@pytest.mark.parametrize(("name", "options"), KINDS)
def test_any_missing_card_is_found(name, options):
    for saved, random in deals(name, options):
        del saved["cards"][random.randrange(len(saved["cards"]))]
        assert codes(saved) == {"missing-piece"}


@pytest.mark.parametrize(("name", "options"), KINDS)
def test_any_copied_card_is_named(name, options):
    for saved, random in deals(name, options):
        cards = saved["cards"]
        copied = random.randrange(len(cards))
        cards.append(cards[copied])
        assert {copied + 1, len(cards)} <= set(faults(saved)[0][1])


@pytest.mark.parametrize(("name", "options"), [*CHAINS, ("memory", {})])
def test_a_value_that_comes_twice_is_a_second_solution(name, options):
    for saved, random in deals(name, options):
        changed, other = random.sample(saved["symbols"], 2)
        changed["faces"][0]["value"] = f"{other['faces'][1]['value']} + 0"
        named = {n for code, cards in faults(saved) if code == "second-solution" for n in cards}
        holders = {
            number
            for number, card in enumerate(saved["cards"], 1)
            if {"symbol": changed["name"], "face": 0} in card["sides"]
        }
        assert holders <= named


@pytest.mark.parametrize(("name", "options"), CHAINS)
def test_two_swapped_questions_close_a_loop_early(name, options):
    for saved, random in deals(name, options):
        first, second = (card["sides"] for card in random.sample(saved["cards"], 2))
        first[1], second[1] = second[1], first[1]
        # Start and Finish may end up on one card.
        assert codes(saved) == ({"bad-card"} if [None, None] in (first, second) else {"early-loop"})


def test_a_chain_is_valid_just_if_trying_every_order_finds_one_solution_and_no_short_cut():
    random, verdicts = Random(1), set()
    for _ in range(300):
        numbers = [random.randrange(1, 9) for _ in range(4)]
        asked = random.sample(range(4), 4)
        rows = [(f"{n + at} − {at}", str(n)) for at, n in enumerate(numbers)]
        saved = by_hand("loop", rows, [[(at, 1), (asked[at], 0)] for at in range(4)])
        rounds = [
            order
            for length in range(1, 5)
            for order in itertools.permutations(range(4), length)
            if order[0] == min(order)
            if all(
                numbers[asked[a]] == numbers[b] for a, b in itertools.pairwise((*order, order[0]))
            )
        ]
        is_sound = list(map(len, rounds)) == [4]
        assert (not faults(saved)) == is_sound
        verdicts.add(is_sound)
    assert verdicts == {True, False}


def test_names_decide_nothing():
    rows = [("3 × 8",), ("24",), ("1/2",), ("0.5",), ("Owl",), ("owl",)]
    assert not faults(by_hand("memory", rows, [[(n, 0)] for n in range(6)]))
    cards = [[None, (0, 0)], [(1, 0), (2, 0)], [(3, 0), (4, 0)], [(5, 0), None]]
    assert not faults(by_hand("dominoes", rows, cards))


def test_the_early_loop_is_named_and_not_the_chain_from_start():
    rows = [(f"q{n}", f"a{n}") for n in range(4)]
    cards = [[(1, 1), (2, 0)], [None, (0, 0)], [(2, 1), (3, 0)], [(0, 1), None], [(3, 1), (1, 0)]]
    assert faults(by_hand("dominoes", rows, cards)) == [("early-loop", (1, 3, 5))]


def test_a_memory_card_in_the_place_of_its_partner_is_found():
    saved = dealt("memory", 5, 1)
    texts = texts_of(saved)
    question, answer = texts.index(["2 × 7"]), texts.index(["14"])
    saved["cards"][answer] = saved["cards"][question]
    assert faults(saved) == [("duplicate-card", tuple(sorted((question + 1, answer + 1))))]


def test_flashcards_may_share_an_answer_but_not_a_question():
    rows = [("3 × 8", "24"), ("4 × 6", "24"), ("bank", "Ufer"), ("bank", "Sparkasse")]
    cards = [[(n, 0), (n, 1)] for n in range(4)]
    assert not faults(by_hand("flashcards", rows[:3], cards[:3]))
    assert faults(by_hand("flashcards", rows, cards)) == [("second-solution", (3, 4))]
    assert faults(by_hand("flashcards", rows[:2], cards[:1])) == [("missing-piece", ())]
    swapped = [[(0, 0), (2, 1)], cards[1], [(2, 0), (0, 1)]]
    wrong = [("wrong-answer", (1,)), ("wrong-answer", (3,))]
    assert faults(by_hand("flashcards", rows[:3], swapped)) == wrong


@pytest.mark.parametrize("name", PAIR_GAMES)
@pytest.mark.parametrize(
    ("side", "code"),
    [
        ({"symbol": "nobody", "face": 0}, "undeclared-symbol"),
        ({"symbol": "row 1", "face": 2}, "bad-face"),
        ({"symbol": "row 1", "face": -1}, "bad-face"),
        (None, "bad-card"),
    ],
)
def test_a_card_that_cannot_be_read_is_named(name, side, code):
    saved = dealt(name, 4, 1)
    saved["cards"][1]["sides"] = [side for _ in saved["cards"][1]["sides"]]
    assert {(found, cards[0]) for found, cards in faults(saved)} == {(code, 2)}


def test_a_file_written_by_hand_is_found_in_its_folder_and_has_a_rulebook(tmp_path):
    saved = dealt("loop", 4, 1)
    (tmp_path / "loop.json").write_text(json.dumps(saved))
    assert "4 cards in one loop" in run("check", tmp_path).stdout
    assert run("rulebook", tmp_path, "--out", tmp_path / "book").exit_code == 0
    saved["cards"].pop()
    (tmp_path / "loop.json").write_text(json.dumps(saved))
    result = run("check", tmp_path)
    assert result.exit_code == 1
    assert "no card answers" in result.stdout


def test_a_class_holds_every_card_once_and_as_evenly_as_can_be():
    for cards, pupils in itertools.product(range(3, 41), range(2, 45, 3)):
        order = Random(cards).sample(range(1, cards + 1), cards)
        held = hands(order, pupils)
        assert sorted(itertools.chain(*held)) == list(range(1, cards + 1))
        assert max(map(len, held)) - min(map(len, held)) <= 1
        if pupils < cards <= 2 * pupils - 3:
            neighbors = set(map(frozenset, itertools.pairwise([*order, order[0]])))
            assert neighbors.isdisjoint(map(frozenset, held))
