"""Whichever earlier builds were printed, those cards with today's reprint make today's game.

The model knows a card by its pixels alone. PAPER_RUNS=N makes N runs of each game in place of two.
"""

import hashlib
import json
import os
import shutil
import tempfile
from pathlib import Path

import pypdfium2
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from playpress import InputError
from playpress.games import load_game
from playpress.jobs.build import build_game
from support.card_games import CARD_GAMES, PAIRS, quick, write_pairs
from support.remarks import Remarks, codes

ROWS = st.integers(0, 99)
PRINTING = st.sampled_from(["nothing", "cards.pdf", "reprint.pdf", "reprint.pdf"])
OPTIONS = st.sampled_from(
    [
        *[("seed", value) for value in (1, 2)],
        *[("title", value) for value in ("Zoo", "Farm")],
        *[("background", value) for value in (None, "#fff8e1")],
        *[("back", value) for value in ("dots", "plain")],
        *[("copies", value) for value in (1, 2, 3)],
        *[("swap_faces", value) for value in (False, True)],
        *[("sample", value) for value in (None, 9)],
        *[("reroll", value) for value in ((), (2,), (2, 3))],
        *[("cards", value) for value in (5, 6, 7)],
        ("ink", "gray"),
        ("word_colors", "varied"),
    ]
)


def cards_in(pdf, numbers, copies):
    """By number, the pixels of all sides of a card in every set."""
    pages = [
        hashlib.sha256(bytes(page.render(0.6, grayscale=True).buffer)).hexdigest()
        for page in pypdfium2.PdfDocument(pdf.read_bytes())
    ]
    sides, rest = divmod(len(pages), copies * len(numbers))
    assert sides
    assert not rest
    pieces = [pages[start : start + sides] for start in range(0, len(pages), sides)]
    return {number: pieces[at :: len(numbers)] for at, number in enumerate(numbers)}


class Teacher(RuleBasedStateMachine):
    """`paper` lies on the table, and `boxes` hold the cards of games that were set aside."""

    name = ""
    steps = 0

    def __init__(self):
        super().__init__()
        self.folder, self.game = Path(tempfile.mkdtemp()), load_game(self.name)
        self.out, self.rows = self.folder / "out", PAIRS[:10]
        self.new_words = (f"{a}{b}" for a in "bdfgk" for b in ("ax", "ent", "ill", "ock", "ung"))
        self.options = {"paper": "card"} | ({"cards": 6} if self.name == "bingo" else {})
        self.paper, self.boxes, self.today, self.due = {}, {}, {}, []

    def teardown(self):
        shutil.rmtree(self.folder)

    def check_invariants(self, *arguments):
        Teacher.steps += 1
        return super().check_invariants(*arguments)

    @initialize(printing=PRINTING)
    def begin(self, printing):
        self.build(printing, says_printed=False)

    @rule(row=ROWS, column=st.integers(0, 1))
    def correct(self, row, column):
        cells = list(self.rows[row % len(self.rows)])
        cells[column] = cells[column][:-1] if cells[column].endswith("z") else cells[column] + "z"
        self.rows[row % len(self.rows)] = tuple(cells)

    @rule(row=ROWS)
    def swap(self, row):
        if word := next(self.new_words, None):
            self.rows[row % len(self.rows)] = (word, f"le {word}")

    @rule(backwards=st.booleans())
    def sort(self, backwards):
        self.rows.sort(reverse=backwards)

    @rule(row=ROWS)
    def add(self, row):
        if unused := [pair for pair in PAIRS[:13] if not set(pair) & set(sum(self.rows, ()))]:
            self.rows.insert(row % len(self.rows), unused[0])

    @precondition(lambda self: len(self.rows) > 9)
    @rule(row=ROWS)
    def remove(self, row):
        del self.rows[row % len(self.rows)]

    @rule(option=OPTIONS)
    def change(self, option):
        self.options[option[0]] = option[1]

    @rule(printing=PRINTING, says_printed=st.booleans())
    def build(self, printing, says_printed):
        # The teacher is honest, and says so only if nothing that was due is missing.
        self._built(printing, printed=says_printed and self._is_up_to_date())

    @rule(printing=PRINTING)
    def build_afresh(self, printing):
        self._built(printing, fresh=True)

    @rule(printing=PRINTING)
    def keep_in_another_folder(self, printing):
        old = self.out
        self.out = self.folder / f"{old.name}+"
        if self._built(printing, keep=old / self.game.saved_file):
            self.boxes = {}
            shutil.rmtree(old)
        else:
            self.out = old

    @rule(number=st.integers(1, 4), prints=st.booleans())
    def reprint_one(self, number, prints):
        heard = self._run(only=[number])
        if heard is None or "only-looks-different" in codes(heard.warnings):
            # Refused, or warned of. Nobody prints that, and the next build writes the reprint anew.
            return
        numbers = sorted({number, *self.due})
        reprint = cards_in(self.out / "reprint.pdf", numbers, self.options.get("copies", 1))
        if reprint == {n: self.today[n] for n in numbers}:
            if prints and self.paper:
                self.paper |= reprint
            return
        # A card may be laid out anew, and still fits the others.
        assert self._has_new_layout(), "a card that does not fit was printed without a word"

    def _has_new_layout(self):
        saved = json.loads((self.out / self.game.saved_file).read_bytes())
        return list(self.options.get("reroll", ())) != saved["options"].get("reroll", [])

    def _is_up_to_date(self):
        return self._has_all(self.paper) and max(self.paper, default=0) <= len(self.today)

    def _has_all(self, cards):
        """Sets that are too many do no harm."""
        return all(cards.get(n, [])[: len(card)] == card for n, card in self.today.items())

    def _run(self, **once):
        write_pairs(self.folder / "list.csv", self.rows)
        options, heard = quick(self.name, **self.options), Remarks()
        recipe = self.game.recipe(source=self.folder / "list.csv", out=self.out, **options, **once)
        try:
            build_game(recipe, heard)
        except InputError:
            return None
        return heard

    def _aside(self):
        return {path.name for path in self.out.glob("earlier/*")}

    def _built(self, printing, **once):
        aside = self._aside()
        if self._run(**once) is None:
            return False
        # A game that is set aside goes into its box, and the new game has none of its cards.
        for name in self._aside() - aside:
            self.boxes[name] = self.paper
            self.paper = dict.fromkeys(self.paper, ())
        for taken_up in aside - self._aside():
            self.paper = self.boxes.pop(taken_up).copy()

        saved = json.loads((self.out / self.game.saved_file).read_bytes())
        copies, self.due = self.options.get("copies", 1), saved["reprint"]
        self.today = cards_in(self.out / "cards.pdf", range(1, len(saved["cards"]) + 1), copies)
        reprint = cards_in(self.out / "reprint.pdf", self.due, copies) if self.due else {}
        assert (self.out / "reprint.pdf").exists() == bool(self.due)
        assert not self.paper or self._has_all(self.paper | reprint)
        if self.paper and len(self.due) < len(self.today):
            assert {number for number in self.paper if number > len(self.today)} <= {
                *saved["take_out"]
            }

        if printing == "cards.pdf" or (printing == "reprint.pdf" and reprint == self.today):
            self.paper = self.today.copy()
        elif printing == "reprint.pdf" and self.paper:
            self.paper |= reprint
            for number in saved["take_out"]:
                self.paper.pop(number, None)
        return True


@pytest.mark.parametrize("name", CARD_GAMES)
def test_any_printed_cards_and_the_reprint_make_the_game(name):
    machine = type(f"TeacherOf{name.title()}", (Teacher,), {"name": name})
    runs = int(os.environ.get("PAPER_RUNS", "2"))
    run_state_machine_as_test(machine, settings=settings(max_examples=runs, stateful_step_count=20))
    print(f"{Teacher.steps} steps so far")
