"""What a build says and keeps about cards that may be on paper, in every game of cards."""

import json
import shutil
from pathlib import Path

import pytest

import playpress
from playpress.games import load_game
from playpress.jobs.build import build_game
from support.card_games import CARD_GAMES, PAIRS, quick, write_pairs
from support.decks import run
from support.printed import page_texts
from support.remarks import Remarks, codes, refused

ROWS = PAIRS[:13]
SAMPLES = Path(__file__).parents[1] / "samples" / "pairs-v1"


class Teacher:
    def __init__(self, name, folder):
        self.game, self.folder, self.out = load_game(name), folder, folder / "out"
        self.write(ROWS)

    def write(self, rows):
        write_pairs(self.folder / "list.csv", rows)

    def build(self, **options):
        """Gives the cards."""
        usual = {"cards": 6} if self.game.name == "bingo" else {}
        options = quick(self.game.name, **usual | {"out": "out"} | options)
        self.heard = Remarks()
        built = build_game(
            self.game.recipe(source="list.csv", folder=self.folder, **options), self.heard
        )
        self.summary = built.summary
        self.saved = json.loads((built.folder / self.game.saved_file).read_bytes())
        self.due = self.saved["reprint"]
        return self.saved["cards"]

    def holding(self, name):
        return [
            n for n, card in enumerate(self.saved["cards"], 1) if f'"{name}"' in json.dumps(card)
        ]


def corrected(rows, at=3):
    return [*rows[:at], (rows[at][0] + "s", rows[at][1] + "s"), *rows[at + 1 :]]


@pytest.fixture(params=CARD_GAMES)
def teacher(request, tmp_path):
    return Teacher(request.param, tmp_path)


@pytest.fixture
def dobble(tmp_path):
    return Teacher("dobble", tmp_path)


@pytest.fixture
def bingo(tmp_path):
    return Teacher("bingo", tmp_path)


def test_a_changed_card_stays_due_until_it_is_printed(teacher):
    before = teacher.build()
    teacher.write(ROWS[::-1])
    assert (teacher.build(), teacher.due) == (before, [])
    teacher.write(corrected(ROWS))
    teacher.build()
    due = teacher.holding("dogs")
    assert teacher.due == due != []
    teacher.build()
    assert teacher.due == due
    assert (teacher.out / "reprint.pdf").exists()
    teacher.build(printed=True)
    assert teacher.due == []
    assert not (teacher.out / "reprint.pdf").exists()
    assert "printed" not in (teacher.out / "recipe.toml").read_text()


def test_a_game_that_was_set_aside_is_found_again(teacher):
    before = teacher.build()
    teacher.write([(f"{english}let", f"petit {french}") for english, french in PAIRS[10:]])
    teacher.build()
    assert "game-not-continued" in codes(teacher.heard.warnings)
    assert run("check", "--strict", teacher.out).stdout.count("valid") == 1
    teacher.write(ROWS[::-1])
    assert (teacher.build(), teacher.due) == (before, [])
    assert len(list((teacher.out / "earlier").iterdir())) == 1


def test_printed_speaks_only_of_cards_that_were_due_before(dobble):
    dobble.build()
    dobble.write(corrected(ROWS))
    dobble.build(printed=True)
    assert dobble.due == dobble.holding("dogs")


def test_one_missing_row_does_not_destroy_the_record(dobble):
    before = dobble.build()
    dobble.write(ROWS[1:])
    assert len(dobble.build()) == len(dobble.due) == 7
    dobble.write(ROWS)
    assert (dobble.build(), dobble.due) == (before, [])


def test_fresh_keeps_the_game_that_it_replaces_and_the_message_leads_back(dobble):
    before = dobble.build()
    dobble.write(ROWS[::-1])
    assert dobble.build(fresh=True) != before
    kept = dobble.out / "earlier" / "deck-1.json"
    assert str(kept) in dobble.summary
    assert dobble.due == list(range(1, 14))
    assert (dobble.build(keep=kept), dobble.due) == (before, [])
    with refused("keep-not-aside", others=["deck-2.json"]):
        dobble.build(keep=kept)


def test_keep_is_used_once(dobble):
    dobble.build(out="old", seed=5)
    dobble.write(corrected(ROWS))
    dobble.build(keep="old/deck.json")
    first = dobble.due
    shutil.rmtree(dobble.folder / "old")
    dobble.write(corrected(ROWS, 5))
    assert run("build", dobble.out).exit_code == 0
    dobble.saved = json.loads((dobble.out / "deck.json").read_bytes())
    assert dobble.saved["reprint"] == sorted({*first, *dobble.holding("foxs")})


@pytest.mark.parametrize(
    ("option", "flag"),
    [({"back": "rays"}, "--back"), ({"copies": 2}, "--copies"), ({"size": "70mm"}, "--size")],
)
def test_what_makes_every_card_differ_is_named(dobble, option, flag):
    dobble.build(back="dots")
    dobble.build(**{"back": "dots"} | option)
    assert dobble.due == list(range(1, 14))
    assert f"Every card prints differently, since {flag} changed" in dobble.summary


def test_only_refuses_after_an_edit_and_keeps_what_is_due(dobble):
    dobble.build()
    dobble.write([*ROWS[:-1], ("owl", "chouette")])
    with refused("only-after-edit", names=["owl"]):
        dobble.build(only=[1])
    dobble.build()
    other = min(set(range(1, 14)) - set(dobble.due))
    dobble.build(only=[other], paper="card")
    assert len(page_texts(dobble.out / "reprint.pdf")) == len(dobble.due) + 1
    dobble.build(only=[other], size="70mm")
    assert "only-looks-different" in codes(dobble.heard.warnings)


def test_a_sample_stays_when_the_list_is_sorted(dobble):
    dobble.write(PAIRS)
    before = dobble.build(sample=7)
    dobble.write(PAIRS[::-1])
    assert (dobble.build(sample=7), dobble.due) == (before, [])


def test_top_ups_stay_and_a_removed_row_is_none(dobble):
    dobble.write(ROWS[:9])
    dobble.build(fill=True, pictures=True)
    top_ups = {symbol["name"] for symbol in dobble.saved["symbols"] if "id" not in symbol}
    gone = dobble.holding("bee")
    dobble.write([ROWS[0], *ROWS[2:9]][::-1])
    dobble.build(fill=True, pictures=True)
    names = {symbol["name"] for symbol in dobble.saved["symbols"]}
    assert len(top_ups) == 4
    assert top_ups <= names
    assert dobble.due == (gone if "bee" not in names else [])


@pytest.mark.parametrize("rows", [10, 17, 20])
def test_bingo_keeps_its_cards_when_more_are_asked_for(bingo, rows):
    bingo.write(PAIRS[:rows])
    before = bingo.build(cards=30)
    assert bingo.build(cards=32)[:30] == before
    assert bingo.due == [31, 32]
    assert playpress.validate(bingo.out / "bingo.json").valid


def test_columns_that_were_guessed_stay_as_they_are_printed(dobble):
    rows = [f"{english},{french},{n} {french}s" for n, (english, french) in enumerate(ROWS, 2)]
    (dobble.folder / "list.csv").write_text("\n".join(["English,French,Example", *rows]))
    before = dobble.build(columns="1,2,3")
    saved = dobble.out / "deck.json"
    del dobble.saved["options"]["columns"]
    saved.write_text(json.dumps(dobble.saved))
    for _ in range(2):
        assert (dobble.build(), dobble.due) == (before, [])
    dobble.build(columns="1,2")
    assert {len(symbol["faces"]) for symbol in dobble.saved["symbols"]} == {2}


def test_bingo_finds_its_printed_cards_again_after_fewer_were_asked_for(bingo):
    before = bingo.build(cards=30)
    bingo.build(cards=7)
    assert (bingo.build(cards=30), bingo.due) == (before, [])


def test_formulas_that_were_printed_as_typed_stay_so(dobble):
    dobble.write([(f"x^2 + {n}", f"x = {n}") for n in range(2, 9)])
    before = dobble.build(plain_maths=True)
    assert (dobble.build(), dobble.due) == (before, [])
    dobble.build(fresh=True)
    assert dobble.saved["symbols"][0]["faces"][0]["kind"] == "math"


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_a_saved_game_of_each_format_is_continued_with_no_card_changed(sample, tmp_path):
    options = ("--keep", sample, "--no-rulebook", "--out", tmp_path)
    assert run(sample.stem, SAMPLES / "list.csv", *options).exit_code == 0
    before, after = (json.loads(path.read_bytes()) for path in (sample, tmp_path / sample.name))
    assert (after["cards"], after["reprint"]) == (before["cards"], [])


def test_keep_never_fills_a_game_that_was_set_aside_with_other_words(bingo):
    bingo.write(PAIRS)
    before = bingo.build(rows="1-10", seed=7)
    bingo.build(rows="11-20")
    kept = bingo.out / "earlier" / "bingo-1.json"
    with refused("keep-other-list"):
        bingo.build(rows="11-20", keep=kept)
    assert (bingo.build(keep=kept), bingo.due) == (before, [])


def test_a_card_stays_to_be_taken_out_until_that_is_done(tmp_path):
    teacher = Teacher("flashcards", tmp_path)
    teacher.build()
    teacher.write(ROWS[1:])
    for _ in range(2):
        teacher.build()
        assert "Take card 13 out" in teacher.summary
    teacher.build(printed=True)
    assert "No card has changed" in teacher.summary


def test_a_further_set_is_named_and_fewer_sets_change_nothing(dobble):
    dobble.build(copies=3)
    dobble.build(copies=2)
    assert dobble.due == []
    dobble.build(copies=4)
    assert "Only sets C and D are new" in dobble.summary


def test_the_cards_keep_their_title_when_the_list_gets_another_name(bingo):
    bingo.build()
    (bingo.folder / "list.csv").rename(bingo.folder / "week 2.csv")
    for _ in range(2):
        result = run("bingo", bingo.folder / "week 2.csv", "--cards", 6, "--out", bingo.out)
        assert "No card has changed" in result.stdout


def test_calls_stay_due_after_a_correction_that_no_card_shows(bingo):
    bingo.build(ask="English")
    bingo.write([("emmet", ROWS[0][1]), *ROWS[1:]])
    for _ in range(2):
        bingo.build(ask="English")
        assert bingo.due == []
        assert "No card has changed, but calls.pdf has" in bingo.summary
        assert "Look for" not in bingo.summary
    bingo.build(ask="English", printed=True)
    assert bingo.summary.endswith("No card has changed.")


def test_cards_are_found_by_what_they_show_and_the_calls_are_due_with_them(bingo):
    bingo.build(ask="English")
    bingo.write([("emmet", "fourmi"), ("bee", "guêpe"), *ROWS[2:]])
    bingo.build(ask="English")
    assert bingo.summary.endswith("calls.pdf again too. Look for the cards with 'abeille'.")


def test_added_cards_are_called_new_until_they_are_printed(bingo):
    bingo.build()
    for _ in range(2):
        bingo.build(cards=8)
        assert "Cards 7 and 8 are new" in bingo.summary


def test_a_shape_and_size_that_follow_the_class_are_not_blamed(dobble):
    dobble.build()
    dobble.build(players=28)
    assert "since --players changed" in dobble.summary


def test_a_removed_entry_is_named(dobble, bingo):
    for teacher, options in ((dobble, {"all": True}), (bingo, {"out": "bingo"})):
        teacher.write(ROWS)
        teacher.build(**options)
        teacher.write(ROWS[1:])
        teacher.build(**options)
        assert "'ant' is no longer in the list" in " ".join(teacher.heard.warnings)
