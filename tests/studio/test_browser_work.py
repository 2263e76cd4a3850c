"""Edits that meet other edits: drops, names, frames, arranged cards and figures."""

import json

import playpress
from support.browser import as_tiles, button, download, drop, expect, go_to, paste, shown
from support.pictures import clip_art, encoded, photo, photographed, sketch
from support.studio import WORDS, pictures
from support.zips import unzipped


def project_of(page):
    return json.loads(page.evaluate("sessionStorage['playpress.project']"))["value"]


def test_drops_wait_their_turn_and_their_notices_go_with_undo(page):
    page.goto("/")
    *first, last = pictures().items()
    drop(page, dict(first))
    drop(page, dict([last]) | {"film.mp4": b"\0\0\0\x18ftypmp42"})
    expect(page.locator("#symbols li")).to_have_count(7)
    expect(page.locator("#open-notices")).to_contain_text("film.mp4")
    button(page, "Undo").click()
    expect(page.locator("#symbols li")).to_have_count(6)
    expect(page.locator("#open-notices")).to_be_empty()


def test_typing_words_and_frames_survive_the_next_edit(page):
    def cells(row):
        return project_of(page)["table"]["rows"][row]["cells"]

    def move_the_frame():
        button(page, "Move the frame").click()
        page.get_by_role("slider", name="Zoom").fill("1.2")

    page.goto("/")
    drop(page, pictures(2) | {"ring.jpg": encoded(photographed(sketch()), "JPEG")})
    button(page, "1. art 0").click()
    page.locator("#editor-faces input").fill("zebra")
    drop(page, {"IMG_7731.jpg": encoded(photo(), "JPEG")})
    expect(page.locator("#editor")).to_contain_text("IMG_7731.jpg")
    move_the_frame()
    page.locator("#editor-faces select").select_option("rounded")
    button(page, "Save").click()
    picture, word = cells(0)
    assert (picture["crop"].split()[::2], word["value"]) == (["rounded", "1.2"], "zebra")

    button(page, "2. art 1").click()
    drop(page, {"IMG_7732.png": encoded(clip_art(20))})
    expect(page.locator("#editor")).to_contain_text("IMG_7732.png")
    button(page, "Save").click()
    assert cells(1)[1]["value"] == "art 1"

    button(page, "3. ring").click()
    move_the_frame()
    button(page, "Save").click()
    assert cells(2)[0]["crop"].startswith("drawing ")
    assert len(project_of(page)["table"]["rows"]) == 3


def test_an_arranged_card_stays_when_one_of_its_symbols_is_removed(page):
    def first_card():
        shown(page, "7 cards")
        files = unzipped(page.request.get(built_zip()).body())
        card = json.loads(files["deck.json"])["cards"][0]
        return dict(zip(card["symbols"], card["placements"], strict=True))

    def built_zip():
        # Not through the page, where a download would hold the cards in place.
        events = page.request.post("/jobs/build", data={"project": project_of(page)}).text()
        return "/downloads/{id}/{name}".format(**json.loads(events.splitlines()[-2])["zip"])

    page.goto("/")
    paste(page, [*WORDS, "egg", "hat"])
    page.get_by_label("Symbols on a card").select_option("3")
    shown(page, "7 cards")
    page.locator(".card").first.click()
    expect(page.locator("#arrange-card g")).to_have_count(3)
    button(page, "Smaller").click()
    expect(page.locator("#announcer")).to_have_text("Card 1 is laid out again.")
    button(page, "Done").click()
    before = first_card()
    gone = min(before, key=WORDS.index)
    as_tiles(page)
    button(page, f"{WORDS.index(gone) + 1}. {gone}").click()
    button(page, "Remove symbol").click()
    after = first_card()
    del before[gone], after["egg"]
    assert after == before


def test_a_figure_follows_its_text_or_its_row_stays_marked(page):
    def write(column, text):
        page.locator(f"#cell-0-{column}").click()
        page.keyboard.type(f"{text}\n")
        return [cell["value"] for cell in project_of(page)["table"]["rows"][0]["cells"][:3]]

    def pick(lesson):
        button(page, "Pick a set").click()
        page.locator(f"[data-set={lesson}]").click()
        expect(page.locator("#list-views")).not_to_have_attribute("inert", "")

    page.goto("/")
    pick("fractions")
    assert write(2, "0.75") == ["pie 3/4", "3/4", "0.75"]
    assert write(1, "5/12") == ["pie 5/12", "5/12", "0.417"]
    pick("clock")
    assert write(1, "4:20 pm")[0] == "clock 4:20"
    write(1, "teatime")
    page.reload()
    expect(page.locator("#notices")).to_contain_text("may no longer mean the same")
    button(page, "They agree").click()
    expect(page.locator("#notices")).not_to_contain_text("may no longer")


def test_a_corrected_list_goes_on_with_its_download_and_a_screen_can_be_opened(page):
    words = [*WORDS, "egg", "hatt"]
    page.goto("/bingo")
    paste(page, words)
    expect(page.locator("#notices")).to_contain_text("on more than one card")
    page.locator("#notices").get_by_label("Dismiss").click()
    page.locator("#screen").check()
    download(page, button(page, "Download PDF"))
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Play on a screen").click()
    expect(opened.value.get_by_role("button").first).to_be_visible()
    expect(page.locator("#paper-line")).to_contain_text("Up to date")
    expect(page.locator("#notices")).to_be_empty()
    paste(page, [*words[:-1], "hat"])
    expect(page.locator("#paper-line")).to_contain_text("Every card has changed")
    expect(page.locator("#open-notices")).to_contain_text("as a corrected copy")


def test_a_new_game_is_for_the_class_of_an_opened_kit(page, tmp_path):
    playpress.build(playpress.DreboRecipe(players=9, rulebook=False, out=tmp_path))
    page.goto("/drebo")
    drop(page, {"drebo.json": (tmp_path / "drebo.json").read_bytes()})
    expect(page.locator("#game-facts")).to_contain_text("drebo.json")
    button(page, "Roll a new game").click()
    expect(page.locator("#players")).to_have_value("9")
    expect(page.locator("#class-work")).to_contain_text("9 players")


def test_a_downloaded_game_keeps_its_class_and_its_later_changes(page):
    line = page.locator("#paper-line")
    page.goto("/")
    drop(page, {"words.txt": "\n".join([*WORDS, "egg", "hat"]).encode()})
    expect(line).to_have_text("Nothing is downloaded yet.")
    expect(page.locator("#deck-title")).to_have_text("Words")
    download(page, button(page, "Download PDF"))
    go_to(page, "Bingo")
    expect(page.locator("#deck-facts")).to_contain_text("bingo cards")
    page.locator("#players").fill("4")
    page.locator("#players").blur()
    expect(page.locator("#class-work")).to_contain_text("4 players")
    download(page, button(page, "Download PDF"))
    go_to(page, "Dobble")
    expect(line).to_contain_text("Up to date")
    expect(page.locator("#players")).to_have_value("")

    page.locator("#players").fill("6")
    page.locator("#players").blur()
    expect(page.locator("#class-work")).to_contain_text("6 players")
    button(page, "Earlier downloads").click()
    button(page, "Go back to this").click()
    expect(page.locator("#open-notices")).to_contain_text("Words (before going back)")
    go_to(page, "Bingo")
    expect(line).to_contain_text("Up to date")
    expect(page.locator("#players")).to_have_value("4")

    page.locator("#players").fill("6")
    page.locator("#players").blur()
    expect(line).to_contain_text("Cards 5 and 6 are new")
    download(page, button(page, "Download the reprint"))
    expect(button(page, "I have printed cards 5 and 6")).to_be_visible()
    button(page, "Earlier downloads").click()
    expect(page.locator("#downloads-list li").first).to_contain_text("reprint of cards 5 and 6")
    page.keyboard.press("Escape")
    button(page, "Undo").click()
    expect(line).to_contain_text("Take cards 5 and 6 out")
    expect(page.locator("#printed")).to_be_hidden()
