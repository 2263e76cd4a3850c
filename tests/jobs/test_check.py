import contextlib
import json
import random

import pytest

from playpress.intake.read_as import ReadAs
from playpress.jobs.check import check, examine, mended_content
from playpress.model.errors import InputError, PlaypressError, RuleError
from playpress.model.saved import encode_saved
from support.checked_decks import codes, laid_out, plane, with_card, worded


def check_content(content, label):
    return examine(content, label).report


def test_a_path_or_cards(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("1 1 2\n2 1 3\n3 2 3\n")
    assert check(path, read_as=ReadAs(skip_columns=1)).valid
    assert check([{1, 2}, (1, 3), [2, 3]]).valid


@pytest.mark.parametrize("source", [["ab", "ac"], [1, 2], [], [[1, 2]], 7, b"ab", "no/such/file"])
def test_what_is_no_deck_raises(source):
    with pytest.raises(InputError):
        check(source)


def test_a_saved_deck_is_checked_with_its_layout():
    deck = laid_out()
    assert check_content(encode_saved(deck).decode().encode("utf-16"), "a").valid
    piled_up = with_card(deck, 0, placements=deck.cards[0].placements[:1] * 3)
    assert codes(check_content(encode_saved(piled_up), "a")) == {"overlap"}


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".tsv", ".json"])
def test_any_names_survive_mending(suffix):
    names = ["ice cube", "=1+1", 'a "b", c', "#1", "猫", "x;y", "7"]
    good = [[names[int(symbol) - 1] for symbol in card] for card in plane(2)]
    content = mended_content(examine(json.dumps(good[:-1]).encode(), "a"), suffix)
    again = examine(content, "b")
    assert [set(again.card(n)) for n in range(again.report.cards)] == list(map(set, good))
    assert suffix == ".json" or b'"=' not in content


def test_a_drebo_game_goes_to_its_own_rules():
    with pytest.raises(InputError, match=r"playpress\.drebo"):
        check_content(b'{"format": "playpress.drebo", "version": 1}', "a")


def test_what_cannot_be_mended_is_not_written():
    with pytest.raises(RuleError, match="no small edit"):
        mended_content(examine(json.dumps(plane(6)).encode(), "a"))


def test_damaged_files_give_a_report_or_a_message():
    rng, deck = random.Random(1), worded(plane(2))
    samples = [
        json.dumps({"cards": [{"id": n, "symbols": card} for n, card in enumerate(deck)]}),
        "card,s1,s2,s3\n" + "\n".join(f"{n},{','.join(card)}" for n, card in enumerate(deck)),
        "\n".join(f"Card {n}: {' '.join(card)}" for n, card in enumerate(plane(2))),
        "\n".join(",".join("01"[str(n) in card] for n in range(1, 8)) for card in plane(2)),
    ]
    verdicts = set()
    for _ in range(600):
        text = list(rng.choice(samples))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text[at : at + rng.randrange(8)] = rng.choices('\n\n,, ;:#"[]{}()01x', k=2)
        with contextlib.suppress(PlaypressError):
            verdicts.add(check_content("".join(text).encode(), "a").valid)
    assert verdicts == {True, False}
