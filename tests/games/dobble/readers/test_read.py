"""Files that could mislead: each gives the right cards, or a refusal that names the cause."""

import json
import random

import pytest

from playpress.games.dobble.readers.options import MAX_CARDS
from playpress.games.dobble.readers.read import read_decks
from playpress.intake.read_as import ReadAs
from playpress.model.errors import InputError
from support.checked_decks import plane, worded
from support.remarks import refused

FANO = "owl key sun\nowl dog cat\nowl pig hat\nkey dog pig\nkey cat hat\nsun dog hat\nsun cat pig\n"
NUMBERS = "1 2 3\n1 4 5\n1 6 7\n2 4 6\n2 5 7\n3 4 7\n3 5 6\n"
CYCLIC = "".join(f"{n} {(n + 1) % 7} {(n + 3) % 7}\n" for n in range(7))
SIX_BY_SEVEN = "1110000\n1001100\n1000011\n0101010\n0100101\n0011001\n"
SEVEN_BY_SIX = "\n".join(map("".join, zip(*SIX_BY_SEVEN.split(), strict=True)))


def read(content, **options):
    content = content.encode() if isinstance(content, str) else content
    [reading] = read_decks(content, "a.txt", ReadAs(**options))
    return reading


def cards(content, **options):
    return [list(card) for card in read(content, **options).cards]


def split(text):
    return [line.split() for line in text.splitlines()]


@pytest.mark.parametrize(
    "text",
    [
        CYCLIC,
        "1 2 3\n4 5 6\n7 8 9\n10 11 12\n13 14 15\n16 17 18\n",
        "a b c\nd e f\ng h i\nj k l\nm n o\np q r\n",
        "1 2 3\n" * 7,
        "1 2 3\n1 4 5\n1 6 7\n1 8 9\n1 10 11\n",
        "2 3 1\n4 5 1\n6 7 1\n8 9 1\n10 11 1\n",
        "owl key\nowl sun\nkey sun\n",
        "0 1\n0 2\n1 2\n",
        "1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n",
        "1 2 3\n3 4 5\n",
        "a b c\nd e f\n",
        "1 2 3\n2 3 4\n3 4 5\n",
        "97 98 99\n" + NUMBERS,
        NUMBERS + "97 98\n",
        NUMBERS + "1 2 3\n",
        "1 2 3\n" + NUMBERS,
        NUMBERS.replace("1 2 3", "1 2 x"),
        NUMBERS.replace("3 5 6", "3 x"),
        "".join(f"{line} 8\n" for line in NUMBERS.splitlines()),
        "".join(f"star {line}\n" for line in FANO.splitlines()),
        FANO + "owl ke\n",
        "a b e\nd e f\nd g h\nd i j\n",
        FANO.replace("owl", "#"),
        FANO.replace("owl", "#").replace("# dog cat", "# dog hat"),
        FANO.replace("owl", "card").replace("key", "name"),
        "".join(f"#{line.replace(' ', ' #')}\n" for line in FANO.splitlines()),
        "".join(f"s{line.replace(' ', ' s')}\n" for line in NUMBERS.splitlines()),
        FANO.replace("owl", "l'eau").replace("key", "d'or"),
    ],
)
def test_bare_cards_are_all_kept(text):
    assert cards(text) == split(text)


def test_a_number_column_is_told_from_a_cyclic_deck_beside_it():
    text = "".join(f"{n} {line}\n" for n, line in enumerate(CYCLIC.splitlines()))
    assert cards(text) == split(CYCLIC)


def test_card_numbers_may_have_gaps_and_any_order():
    deck = plane(5)
    numbers = random.Random(1).sample(range(1, 34), 31)
    text = "".join(f"{n},{','.join(card)}\n" for n, card in zip(numbers, deck, strict=True))
    assert cards(text) == deck


@pytest.mark.parametrize("separator", [" ", "   ", ", "])
def test_names_of_several_words(separator):
    deck = [[name.replace("owl", "snowy owl") for name in card] for card in split(FANO)]
    assert cards("\n".join(map(separator.join, deck))) == deck


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"ice cube" key\n"ice cube" sun\n', [["ice cube", "key"], ["ice cube", "sun"]]),
        ("é,a\ne\u0301\xa0,b\n", [["é", "a"], ["é", "b"]]),
        ("1.0 2.0\n1 3.000000e+00\n", [["1", "2"], ["1", "3"]]),
        ("(0,1) (1,2)\n(0,1) (2,2)\n", [["(0,1)", "(1,2)"], ["(0,1)", "(2,2)"]]),
        ("[[1, 2], [], [1, 3]]", [["1", "2"], [], ["1", "3"]]),
        ("ABC\nADE\nBDF\n", [list("ABC"), list("ADE"), list("BDF")]),
        ("☀️🇫🇷\n☀️👩‍🔬\n", [["☀️", "🇫🇷"], ["☀️", "👩‍🔬"]]),
        ("1: a b\n2:\n3: a c\n", [["a", "b"], [], ["a", "c"]]),
        (FANO.replace(" ", ",", 12), split(FANO)),
        (FANO.replace(" ", ",", 2), split(FANO)),
    ],
)
def test_cells_are_read_as_they_are_meant(text, expected):
    assert cards(text) == expected


def test_points_can_be_symbols():
    deck = [[[int(name), 0] for name in card] for card in split(NUMBERS)]
    assert cards(json.dumps(deck))[0] == ["[1, 0]", "[2, 0]", "[3, 0]"]


def test_the_reading_is_told_with_each_card_s_line():
    text = "Décor\n\ncard;a 1;a 2;a 3\n" + "".join(
        f"{n};{';'.join(card)}\n" for n, card in enumerate(split(FANO), 1)
    )
    reading = read(text.encode("cp1252"))
    assert reading.lines == tuple(range(4, 11))
    assert reading.how == (
        "a card in each row; separated by semicolons; lines 1 and 3 left out; "
        "column 1 left out; encoded as Windows-1252 (a guess)"
    )


@pytest.mark.parametrize(
    ("content", "cause", "options", "count"),
    [
        ("eka toka kolmas\n" + FANO, "unclear", {"skip_rows": 1}, 7),
        ("6 3\n" + NUMBERS[6:], "unclear", {"skip_rows": 1}, 6),
        (FANO + "ow\n", "unclear", {"skip_rows": 0}, 8),
        ("0,1,2\n" + NUMBERS.replace(" ", ","), "unclear", {"skip_rows": 1}, 7),
        ("1 1 2\n2 1 3\n3 2 3\n", "numbers", {"skip_columns": 1}, 3),
        (SEVEN_BY_SIX, "matrix-either-way", {"layout": "matrix-columns"}, 6),
        ("a:b\na:c\n", "no-start", {"separator": "colon"}, 2),
        ("a+b\na+c\n", "no-start", {"separator": "+"}, 2),
    ],
    ids=range(8),
)
def test_what_is_ambiguous_is_refused_until_an_option_decides(content, cause, options, count):
    with refused(f"read-{cause}"):
        read(content)
    assert len(cards(content, **options)) == count


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (" \n\n", "empty"),
        ("# nothing yet\n", "no-cards"),
        ("card,symbol 1,symbol 2\n", "no-start"),
        ("owl\nkey\nsun\n", "no-start"),
        ("[" * 200 + "1" + "]" * 200, "json-no-cards"),
        ("p(0,1) p(1,2)\np(0,1) p(2,2)\np(1,2) p(2,2)\np(0,1) p(0,2)", "brackets"),
        ("[]", "json-no-cards"),
        ('{"name": "app", "scripts": {"a": "b"}, "files": ["x"]}', "json-no-cards"),
        (SIX_BY_SEVEN.replace("", " ").replace("1 0 0 1", "1 0 0 2"), "stray-mark"),
        (
            "It was\nlate, and\nthe game had gone on for\nhours on end\nwith no winner in sight",
            "shapeless",
        ),
        ("1 2\n" * (MAX_CARDS + 1), "limit-cards"),
        ("\n".join(" ".join(map(str, range(n, n + 1001))) for n in (0, 1000)), "limit-size"),
    ],
    ids=range(13),
)
def test_what_is_no_deck_is_refused(content, cause):
    with refused(f"read-{cause}") as raised:
        read(content)
    assert raised.value.message.places == ("a.txt",)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(plane(3))[:-20], "cut short"),
        (json.dumps(worded(plane(3)), indent=1)[:-20], "cut short"),
        ("[\n[1, 2],\n[1, 3],\n[2, 3]\n", "cut short"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(4),
)
def test_broken_json_is_refused(content, cause):
    with pytest.raises(InputError, match=f"^a.txt: .*{cause}"):
        read(content)


@pytest.mark.parametrize(
    "options", [{"layout": "up"}, {"separator": "ab"}, {"separator": ""}, {"skip_rows": -1}]
)
def test_bad_options_are_named(options):
    with pytest.raises(InputError, match=r"^--"):
        ReadAs(**options)


PHRASES = FANO.replace(" ", ",").replace("key", "ice cream")


@pytest.mark.parametrize("line", [0, 3, 7])
@pytest.mark.parametrize("card", ["owl ice cream dog", "owl;ice cream;dog"])
def test_a_card_with_another_separator_is_never_left_out(line, card):
    lines = PHRASES.splitlines()
    lines.insert(line, card)
    with refused("read-misparted", line=line + 1):
        read("\n".join(lines))


def test_a_merge_conflict_gets_no_verdict():
    with refused("read-conflict", line=8):
        read(f"{FANO}<<<<<<< HEAD\n=======\n>>>>>>> theirs\n")


def test_a_column_of_remarks_and_a_row_of_totals_are_no_symbols():
    rows = [f"{n},{card}" for n, card in enumerate(PHRASES.splitlines(), 1)]
    wanted = cards(PHRASES)
    ticked = [f"{row},{('yes', 'no', '')[n % 3]}" for n, row in enumerate(rows)]
    assert cards("\n".join(["Card,A,B,C,Done", *ticked])) == wanted
    assert cards("\n".join(["Card,S1,S2,S3", *rows, "Total,7,7,7"])) == wanted
