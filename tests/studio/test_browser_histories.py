"""A browser goes through random histories of work, and nothing is lost on the way.

The machine keeps its own model of the list, of Undo and of the paper. PLAYPRESS_BROWSER_STEPS
asks for a longer run.
"""

import contextlib
import hashlib
import json
import os
import shutil
from collections import Counter, defaultdict
from typing import NamedTuple
from urllib.parse import urlsplit

from hypothesis import HealthCheck, Phase, assume, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from support.browser import as_tiles, button, download, drop, expect, go_to, saved
from support.pictures import clip_art, encoded
from support.studio import WORDS, running_studio, words
from support.zips import unzipped

STEPS = int(os.environ.get("PLAYPRESS_BROWSER_STEPS", 12))
# Its first dozen steps have edits, Undo, a download, a reload, a restart and a deletion.
SEED = int(os.environ.get("PLAYPRESS_BROWSER_SEED", 26))
STEPS_A_HISTORY = 25
SAVED_FILES = {"Dobble": "deck.json", "Bingo": "bingo.json"}
QUICK = {
    "dobble": {"options": {"per_card": 3, "effort": "fast", "rulebook": False}},
    "bingo": {"options": {"cards": 2, "rulebook": False}},
}
PICTURES = [encoded(clip_art(number, side=600)) for number in range(4)]
# Hypothesis leaves some rules out of each history, and few should be without a download.
THEN = st.sampled_from(["download", "print", None])
# What Undo leads through after a deletion.
NEW_PROJECT = None


class Work(NamedTuple):
    """The first row is a picture, and the others are words."""

    picture: int = 0
    words: tuple = (*WORDS, "egg")
    ink: str = "color"
    paper: str = "a4"


class Paper:
    """For one game: what was downloaded, and for each card every version that may be in use."""

    def __init__(self):
        self.downloads, self.versions = [], defaultdict(set)
        self.cards, self.due = {}, []

    def add(self, work, cards, due):
        if self.downloads[-1:] != [work]:
            self.downloads.append(work)
        for number, card in cards.items():
            self.versions[number].add(card)
        self.cards, self.due = cards, due

    def print_reprint(self):
        self.versions |= {number: {self.cards[number]} for number in self.due}
        self.due = []


def cards_of(game, work):
    """By number, all that a card shows."""
    symbols = {one["name"]: one for one in game["symbols"]}

    def shown(name):
        return work.picture if name == "photo" else symbols[name]["faces"][0]["value"]

    def names(card):
        return card.get("symbols") or [name for row in card["rows"] for name in row]

    return {
        number: repr((work.ink, list(map(shown, names(card))), card.get("placements")))
        for number, card in enumerate(game["cards"], 1)
    }


class Teacher(RuleBasedStateMachine):
    def __init__(self, page, folder, taken):
        super().__init__()
        self.page, self.folder, self.taken = page, folder, taken
        self.work, self.earlier, self.game = Work(), [], "Dobble"
        self.paper = defaultdict(Paper)
        self.studio = contextlib.ExitStack()

    @initialize(picture=st.integers(0, len(PICTURES) - 1))
    def begin(self, picture):
        # Hypothesis tries the simplest history first, which is not worth starting a studio for.
        assume(picture)
        self.work = Work(picture)
        self.process, self.address = self.studio.enter_context(running_studio(self.folder))
        self.save_first_project()
        self.open_in_new_tab()

    def teardown(self):
        self.page.close()
        self.studio.close()

    def save_first_project(self):
        post = self.page.request.post
        upload = post(
            f"{self.address.rstrip('/')}/uploads", data=PICTURES[self.work.picture]
        ).json()
        table = words({"kind": "picture", "value": "photo.png", **upload}, *self.work.words)
        table["rows"][0]["name"] = "photo"
        project = {"game": "dobble", "table": table | {"title": "Ours"}, "games": QUICK}
        post(f"{self.address.rstrip('/')}/jobs/save", data=json.dumps({"project": project}))

    def open_in_new_tab(self):
        old, self.page = self.page, self.page.context.new_page()
        old.close()
        # DREBO has no cards to lay out while the project is chosen.
        self.page.goto(f"{self.address.rstrip('/')}/drebo")
        button(self.page, "Ours").click()
        self.page.wait_for_url(lambda url: "drebo" not in url)
        self.game = self.page.locator("nav [aria-current]").text_content().strip()
        as_tiles(self.page)
        self.earlier = []

    def change(self, then=None, **fields):
        if (work := self.work._replace(**fields)) != self.work:
            self.earlier.append(self.work)
            self.work = work
        if then:
            self.the_work_is_there_and_saved()
            self.the_line_tells_the_truth()
            self.download_everything(prints=then == "print")

    @rule(row=st.integers(0, 7), word=st.sampled_from(["kite", "boat", "lamp", "fork"]), then=THEN)
    def correct_a_word(self, row, word, then):
        if word in self.work.words:
            return
        self.taken["word"] += 1
        self.page.locator("#symbols button").nth(row + 1).click()
        self.page.locator("#editor-faces input").first.fill(word)
        button(self.page, "Save").click()
        self.change(then, words=(*self.work.words[:row], word, *self.work.words[row + 1 :]))

    @rule(step=st.integers(1, len(PICTURES) - 1), then=THEN)
    def replace_the_picture(self, step, then):
        self.taken["picture"] += 1
        picture = (self.work.picture + step) % len(PICTURES)
        self.page.locator("#symbols button").first.click()
        drop(self.page, {f"IMG_{picture}.png": PICTURES[picture]})
        expect(self.page.locator("#editor")).to_contain_text(f"IMG_{picture}.png")
        button(self.page, "Save").click()
        self.change(then, picture=picture)

    @rule(name=st.sampled_from(["ink", "paper"]), then=THEN)
    def change_an_option(self, name, then):
        self.taken["option"] += 1
        other = {"color": "gray", "gray": "color", "a4": "letter", "letter": "a4"}
        value = other[self.work._asdict()[name]]
        self.page.locator(f"#{name}").select_option(value)
        self.change(then, **{name: value})

    @precondition(lambda self: self.earlier)
    @rule()
    def undo(self):
        self.taken["undo"] += 1
        button(self.page, "Undo").click()
        if (work := self.earlier.pop()) is NEW_PROJECT:
            button(self.page, "Undo").click()
            work = self.earlier.pop()
        self.work = work

    @rule(prints=st.booleans())
    def download_everything(self, prints):
        self.taken["download"] += 1
        paper, state = self.paper[self.game], self.line.get_attribute("data-state")
        is_offered = button(self.page, "Download the reprint").is_visible()
        files = unzipped(download(self.page, button(self.page, "Download everything (zip)")))
        game = json.loads(files[SAVED_FILES[self.game]])
        cards, due = cards_of(game, self.work), game.get("reprint", [])
        assert {n for n, card in cards.items() if paper.versions[n] - {card}} <= set(due)
        assert (state == "due") == bool(due) == ("reprint.pdf" in files)
        assert is_offered == (0 < len(due) < len(cards))
        paper.add(self.work, cards, due)
        if prints and due:
            self.say_that_it_is_printed()

    @precondition(lambda self: self.paper[self.game].due)
    @rule()
    def print_the_last_download(self):
        self.taken["printed"] += 1
        self.say_that_it_is_printed()

    def say_that_it_is_printed(self):
        paper, control = (
            self.paper[self.game],
            self.page.get_by_role("button", name="I have printed"),
        )
        # After a further change, the downloaded cards may be due whether they are printed or not.
        if self.work == paper.downloads[-1] or control.is_visible():
            control.click()
            paper.print_reprint()

    @precondition(lambda self: self.paper[self.game].downloads)
    @rule(age=st.integers(0, 3))
    def go_back_to_a_download(self, age):
        self.taken["go back"] += 1
        downloads = self.paper[self.game].downloads
        age = min(age, len(downloads) - 1)
        button(self.page, "Earlier downloads").click()
        expect(button(self.page, "Go back to this")).to_have_count(len(downloads))
        button(self.page, "Go back to this").nth(age).click()
        expect(self.page.locator("dialog#downloads")).to_be_hidden()
        saved(self.page)
        copies = [
            path.parent
            for path in self.folder.glob("projects/*/studio.json")
            if "before going back" in path.read_text("utf-8")
        ]
        assert copies or self.work in downloads
        for copy in copies:
            shutil.rmtree(copy)
        self.change(**downloads[-1 - age]._asdict())

    @rule()
    def go_to_the_other_game(self):
        self.taken["other game"] += 1
        self.game = "Bingo" if self.game == "Dobble" else "Dobble"
        go_to(self.page, self.game)

    @rule(in_new_tab=st.booleans())
    def reload(self, in_new_tab):
        self.taken["new tab" if in_new_tab else "reload"] += 1
        if in_new_tab:
            self.open_in_new_tab()
        else:
            self.page.reload()

    @rule()
    def kill_and_restart_the_studio(self):
        self.taken["restart"] += 1
        self.process.kill()
        self.studio.close()
        port = urlsplit(self.address).port
        self.process, _ = self.studio.enter_context(running_studio(self.folder, port))
        expect(self.page.locator("#gone")).to_be_hidden()

    @rule()
    def delete_and_restore_the_project(self):
        self.taken["delete"] += 1
        button(self.page, "Projects").click()
        expect(self.page.locator("#library-list li")).to_have_count(1)
        button(self.page, "Delete").dblclick()
        expect(self.page.locator("#deleted-list li")).to_have_count(1)
        self.page.locator("#library-notices").get_by_role("button", name="Undo").click()
        expect(self.page.locator("#library")).to_be_hidden()
        expect(self.page.locator("#deck-title")).to_have_text("Ours")
        self.game = self.page.locator("nav [aria-current]").text_content().strip()
        self.earlier += [self.work, NEW_PROJECT]

    @property
    def line(self):
        return self.page.locator("#paper-line")

    @invariant()
    def the_work_is_there_and_saved(self):
        page, work = self.page, self.work
        expect(page.locator("#symbols .art b")).to_have_text(list(work.words))
        expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
        picture = page.locator("#symbols .art img").get_attribute("src")
        assert hashlib.sha256(PICTURES[work.picture]).hexdigest() in picture
        assert page.locator("#ink").input_value() == work.ink
        assert page.locator("#paper").input_value() == work.paper
        saved(page)
        assert page.locator(".notice.error:visible, #save-notices p").all_text_contents() == []
        assert len(list(self.folder.glob("projects/*/studio.json"))) == 1

    @invariant()
    def the_line_tells_the_truth(self):
        expect(self.page.locator("#stage")).to_have_attribute("aria-busy", "false")
        paper, state = self.paper[self.game], self.line.get_attribute("data-state")
        if not paper.downloads:
            assert state == "none"
            return
        last, work = paper.downloads[-1], self.work
        on_cards = len(work.words) if self.game == "Bingo" else 6
        same_words = last.words[:on_cards] == work.words[:on_cards]
        is_same = same_words and (last.picture, last.ink) == (work.picture, work.ink)
        assert state == ("current" if is_same and not paper.due else "due")


def test_no_history_of_work_loses_anything(page, tmp_path_factory):
    taken = Counter()

    def teacher():
        return Teacher(page.context.new_page(), tmp_path_factory.mktemp("history"), taken)

    # A browser is too slow to shrink a failure in. Its steps are printed as they were taken.
    one_history = settings(
        max_examples=1,
        stateful_step_count=min(STEPS, STEPS_A_HISTORY),
        phases=[Phase.generate],
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    for number in range(STEPS):
        run_state_machine_as_test(seed(1000 * SEED + number)(teacher), settings=one_history)
        print(taken.total(), dict(taken), flush=True)
        if taken.total() >= STEPS:
            break
