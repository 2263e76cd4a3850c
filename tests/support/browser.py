"""What a person does on the studio's pages."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def drop(page, files):
    page.evaluate(DROP, [[name, list(content)] for name, content in files.items()])


def choose(page, control, files):
    with page.expect_file_chooser() as chooser:
        control.click()
    given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    chooser.value.set_files(given)


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value.path().read_bytes()


def shown(page, facts):
    """Waits for the preview of a deck, and gives its cards' drawings."""
    expect(page.locator("#stage .facts")).to_contain_text(re.compile(rf"\b{re.escape(facts)}"))
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
    return page.locator("#stage li img").evaluate_all("all => all.map((image) => image.src)")


def paste(page, lines):
    button(page, "Paste a list").click()
    page.get_by_label("A word on each line").fill("\n".join(lines))
    button(page, "Use this list").click()
    expect(page.locator("#reading")).to_be_visible()


def as_tiles(page):
    page.locator("#view-tiles").check()


def saved(page):
    expect(page.locator("body")).to_have_attribute("data-saved", "true")


def unfold(page, section):
    page.get_by_text("More options").click()
    page.get_by_text(section, exact=True).click()


def go_to(page, game):
    """Through the gallery, by the game's label."""
    page.locator("#show-games").click()
    page.get_by_role("link", name=game, exact=True).click()
    expect(page.locator("nav [aria-current]")).to_have_text(game)
