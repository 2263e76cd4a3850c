import dataclasses
import itertools
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import playpress
from playpress import InputError
from playpress.drawing.scene import Page, place
from playpress.games.dobble.layout import Layout
from playpress.publish.pdf import write_pdf
from support.decks import boxes, build_deck, contents, decode_deck, renderer_of, write_list
from support.pictures import clip_art, write_files
from support.printed import ink, ink_bounds, page_sizes, page_texts, render
from support.remarks import Remarks

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(scope="module")
def default_deck(tmp_path_factory):
    out = tmp_path_factory.mktemp("default")
    return out, build_deck(out, order=None)


def numbered(tmp_path, count):
    return write_list(tmp_path / "words.txt", [f"word{n}" for n in range(1, count + 1)])


def test_the_default_deck_is_the_full_plane_of_order_7(default_deck):
    out, deck = default_deck
    cards = [set(card["symbols"]) for card in deck["cards"]]
    assert (deck["format"], deck["version"], len(cards)) == ("playpress.deck", 1, 57)
    assert {len(a & b) for a, b in itertools.combinations(cards, 2)} == {1}
    assert playpress.validate(out / "deck.json").findings == ()


def test_no_symbol_is_always_the_small_one(default_deck):
    placed = {}
    for card in default_deck[1]["cards"]:
        for name, at in zip(card["symbols"], card["placements"], strict=True):
            placed.setdefault(name, {})[at["rank"]] = at["size"]
    assert all(sorted(sizes) == list(range(1, 9)) for sizes in placed.values())
    assert all(max(sizes.values()) > 1.4 * min(sizes.values()) for sizes in placed.values())


def test_it_prints_six_round_cards_a_sheet_in_vector_art(default_deck):
    pdf = default_deck[0] / "cards.pdf"
    assert page_sizes(pdf) == [pytest.approx((210, 297), abs=0.01)] * 10
    sides = [np.subtract(box[2:], box[:2]) for box in boxes(ink(render(pdf, 0, 10), 250), 10)]
    assert np.array(sides) == pytest.approx(np.full((6, 2), 85.2), abs=0.3)
    assert pdf.stat().st_size < 500_000
    assert pdf.read_bytes().count(b"/Subtype /Form") == 57
    assert b"/Subtype /Image" not in pdf.read_bytes()


def test_the_footer_has_a_true_ruler_the_seed_and_the_credit(default_deck):
    pdf = default_deck[0] / "cards.pdf"
    assert all(
        words in page_texts(pdf)[1] for words in ("cards 7–12", "seed 1", "OpenMoji", "CC BY-SA")
    )
    strip = ink(render(pdf, per_mm=10))[2850:, :580]
    assert strip.sum(axis=1).max() == pytest.approx(508, abs=3)


def test_no_ink_comes_within_the_rim(default_deck):
    pixels = render(default_deck[0] / "cards.pdf", per_mm=8)
    rows, columns = np.nonzero(ink(pixels, below=128))
    for left, top, right, bottom in boxes(ink(pixels, below=250), per_mm=8):
        reach = np.hypot(
            (columns + 0.5) / 8 - (left + right) / 2, (rows + 0.5) / 8 - (top + bottom) / 2
        )
        assert 38 < reach[reach < 42].max() < 42.5 - 2.8


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "letter"},
        {"paper": "a5", "size": "45mm", "back": "rays", "background": "gold"},
        {"paper": "letter", "shape": "poker", "cut": "shared"},
        {"shape": "hexagon", "bleed": "4mm", "background": "gold", "size": "60mm"},
        {"shape": "square", "cut": "marks", "bleed": "3mm", "box": True, "calibration": True},
        {"paper": "297x210mm", "title": "A title that goes on and on " * 7, "back": "dots"},
    ],
)
def test_everything_stays_inside_the_printers_margins(tmp_path, options):
    build_deck(tmp_path, order=3, **options)
    for pdf in tmp_path.glob("*.pdf"):
        for page, (width, height) in enumerate(page_sizes(pdf)):
            left, top, right, bottom = ink_bounds(render(pdf, page, 10), 10)
            assert min(left, top, width - right, height - bottom) >= 6.35 - 0.3


def test_the_same_seed_gives_the_same_bytes(tmp_path):
    everything = {"faces": "mixed", "back": "dots", "box": True, "svg": True, "png": True}
    for name, seed in (("a", 4), ("b", 4), ("c", 5)):
        build_deck(tmp_path / name, seed=seed, size="40mm", **everything)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert contents(tmp_path / "a")["cards.pdf"] != contents(tmp_path / "c")["cards.pdf"]


def test_a_shortened_deck_uses_its_symbols_evenly(tmp_path):
    deck = build_deck(tmp_path, order=4, cards=18)
    uses = Counter(name for card in deck["cards"] for name in card["symbols"])
    assert (len(deck["cards"]), len(uses), min(uses.values())) == (18, 21, 3)


def test_large_orders_draw_on_numbers_and_grow_the_card(tmp_path):
    deck = build_deck(tmp_path, order=11, cards=2)
    assert deck["shape"]["width"] == 100
    assert len(deck["symbols"]) == 23


def test_a_list_makes_the_largest_deck_that_it_fills(tmp_path):
    remarks = Remarks()
    deck = build_deck(tmp_path / "out", remarks, source=numbered(tmp_path, 15), order=None)
    assert deck["order"] == 3
    assert (
        "13 of the 15 symbols are used. Left out: word14 and word15. --all makes"
        in remarks.notes[-1]
    )


def test_fill_tops_up_to_the_next_deck(tmp_path):
    deck = build_deck(tmp_path / "out", source=numbered(tmp_path, 9), order=None, fill=True)
    kinds = Counter(symbol["faces"][0]["kind"] for symbol in deck["symbols"])
    assert kinds == {"text": 13}


def test_a_list_beyond_the_largest_deck_makes_the_usual_one(tmp_path):
    deck = build_deck(tmp_path / "out", source=numbered(tmp_path, 3000), order=None, cards=2)
    assert deck["order"] == 7


def test_too_few_symbols_say_what_is_needed_and_what_they_make(tmp_path):
    with pytest.raises(InputError, match=r"25 symbols.*needs 57\. Add 32 more.*order 4 "):
        build_deck(tmp_path / "out", source=numbered(tmp_path, 25), order=7)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("faces", ["mixed", "split", "caption"])
def test_every_mode_of_faces_is_valid_and_prints_its_words(tmp_path, faces):
    deck = build_deck(tmp_path, source="animals", lang="fr", faces=faces, rotate=0)
    assert playpress.validate(tmp_path / "deck.json").valid
    assert "chien" in {symbol["name"] for symbol in deck["symbols"]}
    assert "chien" in " ".join(page_texts(tmp_path / "cards.pdf"))


def test_reroll_changes_only_the_named_cards(tmp_path):
    plain, once, twice = (build_deck(tmp_path, reroll=r)["cards"] for r in ((), "2,5", "2,5,2"))
    assert [n for n in range(7) if plain[n] != once[n]] == [1, 4]
    assert [n for n in range(7) if once[n] != twice[n]] == [1]
    assert [card["symbols"] for card in plain] == [card["symbols"] for card in twice]


def test_only_reprints_the_very_card_and_leaves_the_deck(tmp_path):
    build_deck(tmp_path / "deck", paper="card")
    before = contents(tmp_path / "deck")
    build_deck(tmp_path / "deck", paper="card", only=[3])
    build_deck(tmp_path / "other", paper="card", only=[3])
    assert contents(tmp_path / "deck")["cards.pdf"] == before["cards.pdf"]
    for reprint in (tmp_path / "deck/reprint.pdf", tmp_path / "other/cards.pdf"):
        assert len(page_sizes(reprint)) == 1
        assert (render(reprint) == render(before["cards.pdf"], 2)).all()


def test_a_reprint_from_another_deck_is_refused(tmp_path):
    build_deck(tmp_path)
    with pytest.raises(InputError, match="would not fit the deck"):
        build_deck(tmp_path, only=[3], seed=2)


def test_a_later_reroll_keeps_an_earlier_one(tmp_path):
    first = build_deck(tmp_path, reroll=[2])["cards"]
    second = build_deck(tmp_path, reroll=[3])["cards"]
    assert [n for n, card in enumerate(second, 1) if card != first[n - 1]] == [3]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"flip": "short", "back_offset": "1,1"}, "--flip and --back-offset have no effect"),
        ({"booklet": True}, "--booklet has no effect without a rulebook"),
        ({"separator": ";"}, "without a word list"),
        ({"crop": "circle"}, "without pictures of your own"),
        ({"background": "black"}, "dark --background"),
        ({"cut": "marks"}, "--cut line follows"),
    ],
)
def test_options_that_do_no_good_are_warned_of(tmp_path, options, words):
    remarks = Remarks()
    build_deck(tmp_path, remarks, cards=2, **options)
    assert [words in warning for warning in remarks.warnings] == [True]


def test_the_back_and_earlier_cards_in_a_folder_are_no_symbols(tmp_path):
    write_files(tmp_path, {f"art{n}.png": clip_art(n) for n in range(7)} | {"a.png": clip_art(9)})
    for _ in range(2):
        options = {"source": tmp_path, "back": tmp_path / "a.png", "png": True, "size": "30mm"}
        deck = build_deck(tmp_path, order=None, **options)
        assert [symbol["name"] for symbol in deck["symbols"]] == [f"art{n}" for n in range(7)]


def test_fill_adds_no_picture_that_a_foreign_word_names(tmp_path):
    source = write_list(tmp_path / "mots.txt", ["pomme", "soleil", "Frosch"])
    deck = build_deck(tmp_path / "out", source=source, fill=True)
    assert not {"apple", "sun", "frog"} & {symbol["name"] for symbol in deck["symbols"]}


def test_a_lesson_on_colors_needs_color(tmp_path):
    with pytest.raises(InputError, match="about colors"):
        build_deck(tmp_path, source="shapes", ink="gray")


def test_symbol_sizes_keep_to_their_limits(tmp_path):
    deck = build_deck(tmp_path, min_size="20mm", max_size="2.8cm")
    sizes = [at["size"] for card in deck["cards"] for at in card["placements"]]
    assert 20 <= min(sizes) < max(sizes) <= 28


def test_a_deck_that_fails_the_validator_is_not_written(tmp_path, monkeypatch):
    honest = Layout.laid_out

    def with_a_copy(layout, indexes, listener):
        cards = honest(layout, indexes, listener)
        return [cards[1], *cards[1:]]

    monkeypatch.setattr(Layout, "laid_out", with_a_copy)
    with pytest.raises(playpress.RuleError, match="nothing was written"):
        build_deck(tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_saved_deck_is_painted_as_it_was_printed(tmp_path):
    build_deck(tmp_path, faces="mixed", paper="card", cut="none", background="ivory")
    deck = decode_deck((tmp_path / "deck.json").read_bytes(), "deck.json")
    card = place(*renderer_of(deck).content(deck.cards[0]), x=42.5, y=42.5)
    again = render(write_pdf([Page(85, 85, (card,))]))
    assert (ink(again) != ink(render(tmp_path / "cards.pdf"))).mean() < 0.002


def test_version_1_files_still_open(tmp_path):
    deck = decode_deck((SAMPLES / "deck-v1.json").read_bytes(), "sample")
    assert playpress.validate(SAMPLES / "deck-v1.json").valid
    assert renderer_of(deck).face(deck.symbols[0].name, 1).word is not None
    recipe = dataclasses.replace(playpress.load_recipe(SAMPLES / "recipe-v1.toml"), out=tmp_path)
    playpress.build(recipe)
    rebuilt = decode_deck((tmp_path / "deck.json").read_bytes(), "rebuilt")
    assert [card.symbols for card in rebuilt.cards] == [card.symbols for card in deck.cards]
