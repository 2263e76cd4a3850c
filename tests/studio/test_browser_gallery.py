"""From game to game in a browser."""

from support.browser import button, expect, go_to, paste, shown, unfold
from support.studio import FRENCH, WORDS

LINES = ["English\tFrench", *map("\t".join, zip(WORDS, FRENCH, strict=True))]


def test_the_gallery_works_by_keyboard_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto("/flashcards")
    paste(page, LINES)
    shown(page, "7 flashcards")
    expect(page.get_by_alt_text("The back of card")).to_have_count(6)
    page.locator("#show-games").press("Enter")
    expect(page.get_by_role("link", name="Flashcards")).to_be_focused()
    expect(page.get_by_role("link", name="Bingo")).to_contain_text("Needs a change first")
    expect(page.get_by_role("link", name="Memory").locator("img")).to_have_count(2)
    assert page.locator("#games").evaluate("list => list.scrollWidth <= list.clientWidth")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    shown(page, "14 memory cards")


def test_closing_the_gallery_hangs_up_and_only_lacking_tiles_are_asked_for(page):
    calls = []
    page.route("**/jobs/gallery", lambda call: calls.append(call))
    page.goto("/check")
    with page.expect_request("**/jobs/gallery"):
        button(page, "All games").click()
    with page.expect_event("requestfailed"):
        page.keyboard.press("Escape")
    page.unroute("**/jobs/gallery")

    one_tile = '{"event": "tile", "game": "loop", "facts": "a loop"}\n{"event": "done"}\n'
    page.route("**/jobs/gallery", lambda call: call.fulfill(body=one_tile))
    button(page, "All games").click()
    expect(page.locator("#loop-state")).to_have_text("a loop")
    page.keyboard.press("Escape")
    with page.expect_request("**/jobs/gallery") as again:
        button(page, "All games").click()
    asked = set(calls[0].request.post_data_json["games"])
    assert asked - set(again.value.post_data_json["games"]) == {"loop"}


def test_the_class_and_the_question_go_from_game_to_game(page):
    page.goto("/loop")
    paste(page, LINES)
    page.get_by_label("For a class of").fill("7")
    expect(page.locator("#class-work")).to_contain_text("for 7 players")
    unfold(page, "Words and faces")
    page.locator("#ask").select_option(label="French")
    go_to(page, "Dominoes")
    expect(page.get_by_label("For a class of")).to_have_value("7")
    expect(page.locator("#class-work")).to_contain_text("straight cuts")
    expect(page.locator("#ask option:checked")).to_have_text("French")
    page.get_by_label("For a class of").fill("")
    expect(page.locator("#class-work")).to_be_empty()


def test_a_class_shares_a_list_out_over_full_decks(page):
    page.goto("/")
    paste(page, [*WORDS, "egg"])
    exactly = page.get_by_label("Use exactly my symbols")
    expect(exactly).to_be_checked()
    page.get_by_label("For a class of").fill("6")
    shown(page, "7 cards of 3 symbols, 8 in all")
    expect(exactly).not_to_be_checked()
    page.get_by_label("For a class of").fill("")
    expect(exactly).to_be_checked()
