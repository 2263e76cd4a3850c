"""A list is shown as a grid, put right there, and given pictures."""

import re

from support.browser import button, drop, expect, go_to, paste, shown
from support.pictures import write_files
from support.studio import FRENCH, WORDS, pictures

PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const traits = { clipboardData, bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", traits));
}"""


def column(page, at):
    return page.locator(f"#list-grid tbody td[data-column='{at}']")


def test_a_misread_list_is_put_right_with_clicks(page):
    rows = [f"word{n};żółw{n};{1 + n // 9}" for n in range(27)]
    page.goto("/bingo")
    drop(page, {"week.csv": "\n".join(["English;Polish;Unit", *rows]).encode("cp1250")})
    page.get_by_label("Encoding").select_option("Windows-1250")
    expect(column(page, 1).first).to_have_text("żółw0")
    page.get_by_label("First row is a header").uncheck()
    expect(column(page, 0).first).to_have_text("English")
    button(page, "Undo").click()
    expect(page.get_by_label("First row is a header")).to_be_checked()

    page.get_by_text("Unit: all").click()
    page.locator("#filters").get_by_label("2").check()
    expect(column(page, 0)).to_have_text([*(f"word{n}" for n in range(9, 18)), ""])
    page.keyboard.press("Escape")
    before = shown(page, "9 symbols")
    expect(page.get_by_label("English: Question")).to_be_checked()
    page.get_by_label("Polish: Question").check()
    expect(page.locator(".card img").first).not_to_have_attribute("src", before[0])

    go_to(page, "Dobble")
    page.get_by_label("Each word with its translation").check()
    shown(page, "9 in all")
    page.get_by_label("Polish: Print").uncheck()
    expect(page.locator("#notices")).to_contain_text("needs two columns")


def test_a_long_list_is_edited_pasted_into_and_sorted_by_keyboard(page):
    markup = "<i>a</i>"
    page.route("**/jobs/dobble", lambda call: call.fulfill(body='{"event": "done"}\n'))
    page.goto("/")
    drop(page, {"year.txt": "".join(f"word {n}\tmot {n}\n" for n in range(2000)).encode()})
    expect(page.locator("#list-grid")).to_have_attribute("aria-rowcount", "2002")
    assert page.locator("#list-grid tr").count() < 50
    page.locator("#list-grid").focus()
    page.keyboard.type(markup)
    page.keyboard.press("Tab")
    page.keyboard.type("un\n")
    page.keyboard.press("Control+End")
    page.keyboard.press("Home")
    page.evaluate(PASTE, 'zoo\t"say ""zoo""\nnow"\r\nyak\t\r\n')
    expect(page.locator("#list-grid")).to_have_attribute("aria-rowcount", "2004")
    expect(page.locator("#cell-2000-1")).to_have_text('say "zoo" now')
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Delete")
    expect(page.locator("#cell-2000-0")).to_have_text("yak")
    page.keyboard.press("Control+Home")
    expect(page.get_by_role("row").nth(1)).to_have_text(f"1{markup}un")
    button(page, "Sort by Column 1").press("Enter")
    expect(column(page, 0).first).to_have_text("yak")
    expect(column(page, 0).nth(1)).to_have_text("word 1999")
    page.reload()
    page.keyboard.press("Control+z")
    expect(column(page, 0).first).to_have_text(markup)


def test_found_pictures_are_kept_changed_or_removed(page, tmp_path):
    write_files(tmp_path / "clips", {"face/chin.png": pictures(1)["art 0.png"]})
    page.goto("/")
    paste(page, map("\t".join, [*zip(WORDS, FRENCH, strict=True), ("chin", "menton")]))
    with page.expect_file_chooser() as chooser:
        button(page, "Add a folder of my pictures…").click()
    chooser.value.set_files(tmp_path / "clips")
    expect(page.locator("#collection-count")).to_have_text("1 picture")
    button(page, "Find pictures").click()
    expect(page.locator("#open-notices")).to_contain_text("8 pictures, 1 of them among yours")
    page.locator("#cell-0-2 button").click()
    expect(page.locator("#cell-0-2 img")).to_have_count(0)
    page.locator("#cell-1-2 img").click()
    page.get_by_label("Or find a picture").fill("poodle")
    button(page, "poodle").click()
    button(page, "Save").click()
    expect(page.locator("#cell-1-2 img")).to_have_attribute("alt", "🐩")
    expect(page.locator("#cell-7-2 img")).to_have_attribute("src", re.compile("/picture"))
    shown(page, "8 in all")


def test_a_built_in_lesson_is_filtered_and_keeps_its_menu_when_edited(page):
    page.goto("/bingo")
    button(page, "Pick a set").click()
    page.locator("[data-set='times-tables']").click()
    page.get_by_text("table: all").click()
    page.locator("#filters").get_by_label("7", exact=True).check()
    expect(column(page, 1)).to_have_text([*(f"7 × {n}" for n in range(1, 13)), ""])
    page.locator("#filters button").click()
    expect(page.locator("#list-grid")).to_have_attribute("aria-rowcount", "59")
    page.locator("#list-grid").focus()
    page.keyboard.type("1000\n")
    expect(column(page, 0).first).to_have_text("1000")
    shown(page, "57 symbols")
    expect(page.get_by_text("table: all")).to_be_visible()


def test_pictures_join_a_list_in_units_without_becoming_its_answers(page):
    rows = [f"{1 + at // 4}: {FRENCH[at]}: {word}" for at, word in enumerate(WORDS)]
    page.goto("/flashcards")
    drop(page, {"week.txt": "\n".join(["Unit: French: English", *rows]).encode()})
    expect(page.get_by_label("French: Question")).to_be_checked()
    expect(page.get_by_label("Separator")).to_have_value("colon")
    button(page, "Find pictures").click()
    page.locator("#cell-0-3 button").click()
    expect(page.locator("#cell-0-3 img")).to_have_count(0)
    shown(page, "7")
    expect(page.get_by_label("English: Answer")).to_be_checked()
    expect(page.locator("#list-grid [data-state='skipped']")).to_have_count(0)

    page.locator("#cell-0-3").click()
    expect(page.locator("#editor-title")).to_have_text(f"Symbol 1: {FRENCH[0]}")
    page.locator("#editor-matches button").first.click()
    button(page, "Save").click()
    expect(page.locator("#cell-0-3 img")).to_have_count(1)
    page.get_by_label("English: Question").check()
    expect(page.get_by_label("French: Answer")).to_be_checked()

    drop(page, {"empty.txt": b""})
    expect(page.locator("#open-notices")).to_contain_text("has no entries")
    expect(page.locator("#reading")).to_be_hidden()


def test_another_column_takes_the_place_of_one_by_a_click(page):
    page.route("**/jobs/dobble", lambda call: call.fulfill(body='{"event": "done"}\n'))
    page.goto("/")
    rows = [f"word{n};same{n};what it is {n}" for n in range(8)]
    drop(page, {"week.csv": "\n".join(["Word;Opposite;Meaning", *rows]).encode()})
    offer = page.locator("#other-readings").get_by_role("button")
    offer.click()
    expect(page.get_by_label("Meaning: Print")).to_be_checked()
    expect(page.get_by_label("Opposite: Print")).not_to_be_checked()
    expect(offer).to_have_count(0)
    button(page, "Undo").click()
    expect(page.get_by_label("Opposite: Print")).to_be_checked()
    expect(offer).to_have_count(1)


def test_answers_that_repeat_are_ticked_where_they_print(page):
    page.goto("/flashcards")
    rows = [f"Ding{n};{('der', 'die')[n % 2]}" for n in range(12)]
    drop(page, {"week.csv": "\n".join(["Word;Answer", *rows]).encode()})
    expect(page.get_by_label("Word: Question")).to_be_checked()
    expect(page.get_by_label("Answer: Print")).to_be_checked()


def test_odd_rows_are_left_out_by_a_click(page):
    page.route("**/jobs/dobble", lambda call: call.fulfill(body='{"event": "done"}\n'))
    page.goto("/")
    rows = [f"word{n};mot{n}" for n in range(8)]
    drop(page, {"week.csv": "\n".join([*rows[:4], "food", *rows[4:]]).encode()})
    page.locator("#other-readings").get_by_role("button").click()
    expect(page.get_by_label("Leave out rows that are unlike the rest")).to_be_checked()
    expect(column(page, 0)).to_have_text([*(f"word{n}" for n in range(8)), ""])
