"""The studio in real Chromium, used as a person would."""

import json
import re

import pytest

import playpress
from support.browser import as_tiles, button, choose, download, drop, expect, paste, shown, unfold
from support.pictures import clip_art, encoded
from support.printed import ink, page_sizes, page_texts, render
from support.studio import FRENCH, WORDS, pictures
from support.zips import unzipped


def test_it_opens_on_a_finished_deck_that_fits_a_small_laptop(page):
    page.goto("/")
    assert len(shown(page, "57 cards of 8 symbols")) == 6
    for part in (page.locator(".card").last, button(page, "Download PDF"), page.locator("#ink")):
        expect(part).to_be_in_viewport(ratio=1)
    unlabeled = """[...document.querySelectorAll("input, select, textarea, button")]
        .filter((one) => !(one.ariaLabel || one.labels.length || one.textContent || one.title))
        .filter((one) => !one.hidden).map((one) => one.outerHTML)"""
    assert page.evaluate(unlabeled) == []


def test_pictures_to_pdf(page):
    page.goto("/")
    choose(page, button(page, "Add pictures"), pictures(5) | {"notes.txt": b"buy card"})
    expect(page.locator("#open-notices")).to_contain_text("Left out notes.txt")
    expect(page.locator("#tally")).to_contain_text("Add 2 more for 7 cards of 3.")
    expect(button(page, "Download PDF")).to_be_disabled()
    drop(page, pictures(6) | {"tiny.png": encoded(clip_art(9, 40))})
    expect(button(page, "7. tiny")).to_have_accessible_description(re.compile("blurry"))
    button(page, "7. tiny").click()
    choose(page, button(page, "Use my own picture…"), {"large.png": encoded(clip_art(9, 900))})
    expect(page.get_by_role("dialog")).to_contain_text("large.png")
    page.get_by_label("name", exact=True).fill("kite")
    button(page, "Save").click()
    before = shown(page, "7 cards of 3 symbols")
    expect(button(page, "7. kite")).to_have_accessible_description("")

    button(page, "Lay out card 2 again").click()
    expect(page.get_by_role("status")).to_have_text("Card 2 is laid out again.")
    after = shown(page, "7 cards")
    assert [old == new for old, new in zip(before, after, strict=True)] == [1, 0, 1, 1, 1, 1]
    page.reload()
    assert shown(page, "7 cards") == after

    pdf = download(page, button(page, "Download PDF"))
    assert len(page_sizes(pdf)) == 2
    assert ink(render(pdf)).mean() > 0.1
    saved = download(page, button(page, "Download everything (zip)"))
    assert unzipped(saved)["cards.pdf"] == pdf
    assert b'"kite"' in unzipped(saved)["deck.json"]
    button(page, "New project").click()
    expect(page.locator("#tally")).to_contain_text("57 symbols")
    button(page, "Projects").click()
    choose(page, button(page, "Open a zip or recipe…"), {"dobble.zip": saved})
    assert shown(page, "7 cards of 3") == after


def test_pasted_words_to_pdf(page):
    page.goto("/")
    markup = "<i>egg</i>"
    unfold(page, "General")
    page.get_by_label("Title", exact=True).fill("Week 3")
    paste(page, ["English\tFrench", *map("\t".join, zip(WORDS, FRENCH, strict=True))])
    page.get_by_label("Paper", exact=True).select_option("letter")
    shown(page, "7 cards of 3 symbols, 7 in all · 85 mm circle · 2 sheets of Letter")
    expect(page.locator("#deck-title")).to_have_text("Week 3")
    as_tiles(page)
    button(page, "2. dog").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    page.keyboard.type(markup)
    page.keyboard.press("Enter")
    expect(button(page, f"1. {markup}")).to_be_focused()
    expect(page.locator("#symbols b").first).to_have_text(markup)
    pdf = download(page, button(page, "Download PDF"))
    printed = "".join(page_texts(pdf)).replace(" ", "")
    assert all(word in printed for word in [markup, *WORDS[1:], *FRENCH])
    assert "cat" not in printed
    assert page_sizes(pdf)[0] == pytest.approx((215.9, 279.4), abs=0.1)


def test_a_sets_symbols_are_replaced_and_removed(page):
    page.goto("/")
    page.get_by_label("Symbols on a card").select_option("3")
    shown(page, "7 cards")
    page.locator("#symbols button").first.click()
    page.get_by_label("Or find a picture").fill("saxophone")
    button(page, "saxophone").click()
    button(page, "Save").click()
    expect(page.get_by_alt_text("saxophone").first).to_be_visible()
    page.locator("#symbols button").first.click()
    button(page, "Remove symbol").click()
    expect(page.locator("#tally")).to_contain_text("56 symbols make 7 cards of 3")
    expect(page.get_by_alt_text("saxophone")).to_have_count(0)
    button(page, "Undo").click()
    expect(page.get_by_alt_text("saxophone").first).to_be_visible()
    button(page, "Pick a set").click()
    page.get_by_role("button", name="Sums to 20").click()
    expect(page.locator("#tally")).to_contain_text("21 symbols make 21 cards of 5")


def test_an_error_leads_to_its_option_and_a_build_can_be_cancelled(page):
    page.goto("/")
    paste(page, WORDS[:3])
    expect(page.locator("#notices")).to_contain_text("Add 4 more, or tick “Top up”")
    button(page, "“Top up”").click()
    page.keyboard.press("Space")
    shown(page, "7 cards of 3")
    page.get_by_label("Symbols on a card").select_option("14")
    button(page, "Download PDF").click()
    expect(page.locator("#build-task")).to_contain_text("Laying out cards")
    page.locator("#build-task").get_by_role("button", name="Cancel").click()
    expect(page.locator("#build-task")).to_be_hidden()
    expect(button(page, "Download PDF")).to_be_focused()
    page.get_by_label("Symbols on a card").select_option("4")
    assert len(shown(page, "13 cards of 4")) == 6
    expect(page.locator("#built")).to_be_hidden()


def test_drebo(page):
    page.goto("/drebo")
    first = shown(page, "8 sheets · seed 1")
    assert len(set(first)) == 12
    button(page, "Roll a new game").click()
    seed = int(page.get_by_label("Seed").input_value())
    assert shown(page, f"seed {seed}")[0] != first[0]
    expect(page.get_by_role("row", name=re.compile(r"\d[AB] .* [23]\d\.\d%"))).to_have_count(16)
    button(page, "Sheet 1A").click()
    expect(page.get_by_role("dialog").get_by_alt_text("Sheet 1A")).to_be_visible()
    page.keyboard.press("Escape")
    kit = unzipped(download(page, button(page, "Download the kit (zip)")))
    assert json.loads(kit["drebo.json"])["seed"] == seed
    assert len(page_sizes(kit["sheets.pdf"])) == 8
    edited = json.loads(kit["drebo.json"]) | {"title": "Mine"}
    drop(page, {"mine.json": json.dumps(edited).encode()})
    assert len(shown(page, "mine.json")) == 12
    button(page, "Roll a new game").click()
    expect(page.get_by_label("Name of the game")).to_have_value("Mine")


def test_check(page):
    cards = [[f"<s{symbol}>" for symbol in card] for card in playpress.plane(5)]
    cards[11][2] = wrong = next(symbol for symbol in cards[0] if symbol not in cards[11])
    page.goto("/check")
    faulty = "\n".join(map(",".join, cards)).encode()
    drop(page, {"deck.csv": faulty})
    expect(page.get_by_role("heading", name="Not valid")).to_be_visible()
    page.reload()
    expect(page.locator(".faulty h3")).to_have_text(["Card 12 is at fault"])
    expect(page.locator("mark")).to_have_text([wrong])
    mended = download(page, page.get_by_role("link", name="Download the mended deck"))
    choose(page, button(page, "Choose files…"), {"mended.csv": mended})
    expect(page.get_by_role("heading", name="Valid", exact=True)).to_be_visible()
    drop(page, {"empty.txt": b""})
    expect(page.locator("#notices")).to_contain_text("empty.txt")

    drop(page, {"good.csv": mended, "bad.csv": faulty, "empty.txt": b""})
    verdicts = ["good.csv Valid", "bad.csv Not valid", "empty.txt Cannot be read"]
    expect(page.locator("#verdicts li")).to_have_text(verdicts)
    expect(page.get_by_role("heading", name="Not valid: bad.csv")).to_be_visible()
    button(page, "good.csv Valid").click()
    expect(page.get_by_role("heading", name="Valid: good.csv")).to_be_visible()


def test_a_project_opened_on_the_other_games_page_can_be_undone(page):
    page.goto("/")
    paste(page, WORDS)
    page.goto("/drebo")
    drop(page, {"recipe.toml": b'game = "dobble"\nper_card = 4'})
    expect(page.locator("#tally")).to_contain_text("13 cards of 4")
    button(page, "Undo").click()
    page.reload()
    expect(page.locator("#tally")).to_contain_text("7 symbols make 7 cards")


def test_a_name_follows_picture_and_language_until_it_is_typed(page):
    def replace_picture(symbol, query):
        button(page, symbol).click()
        page.get_by_label("Or find a picture").fill(query)
        button(page, query).click()
        button(page, "Save").click()

    page.goto("/")
    page.get_by_label("Symbols on a card").select_option("3")
    shown(page, "7 cards")
    page.locator("#symbols button").nth(1).click()
    page.get_by_label("name", exact=True).fill("mine")
    button(page, "Save").click()
    replace_picture("2. mine", "saxophone")
    replace_picture("1. apple", "violin")
    unfold(page, "Words and faces")
    page.get_by_label("Language of the words").select_option(label="French")
    expect(button(page, "1. violon")).to_be_visible()
    expect(button(page, "2. mine")).to_be_visible()
    expect(page.locator("#language-notices")).to_contain_text("Other words stay")
    button(page, "Undo").click()
    expect(button(page, "1. violin")).to_be_visible()
    expect(page.get_by_label("Language of the words")).to_have_value("en")


def test_the_back_menu_shows_an_uploaded_picture(page):
    page.goto("/")
    page.get_by_label("Symbols on a card").select_option("3")
    unfold(page, "The cards")
    choose(page, button(page, "Back: choose a file"), pictures(1))
    expect(page.locator("#back :checked")).to_have_text("Your picture")
    expect(page.locator("#tally")).to_contain_text("57 symbols")
    page.locator("#back").select_option(label="None")
    expect(button(page, "Back: remove the file")).to_be_hidden()
    expect(page.locator("#back :checked")).to_have_text("None")
