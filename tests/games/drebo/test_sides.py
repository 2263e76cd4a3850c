"""--side, and the print.pdf of a class."""

import json
import re

import numpy as np
import pytest

import playpress
from playpress import DreboRecipe
from playpress.games.drebo.preview import preview
from playpress.pipeline.viewer import Viewer
from support.printed import ink, page_texts, render

ADVANCED_OR_GLUE = re.compile(r"advanced|effect|portal|\bflip|\bsolo|glue", re.IGNORECASE)


@pytest.fixture(scope="module")
def beginners(tmp_path_factory):
    out = tmp_path_factory.mktemp("beginners")
    return playpress.build(DreboRecipe(out=out, side="beginner", players=26, handout=True))


def cut_rows(pdf, page):
    """The rows that have ink in both side margins, which only the cut reaches."""
    inked = ink(render(pdf, page, per_mm=8), below=235)[: 280 * 8]
    return np.flatnonzero(inked[:, 54:70].any(axis=1) & inked[:, -70:-54].any(axis=1))


def test_26_beginners_take_25_sheets_and_one_cut(beginners):
    pdf = beginners.folder / "print.pdf"
    teacher, *pages = page_texts(pdf)
    assert len(pages) == 24
    assert "25 sheets for 26 players, and takes 1 straight cut " in beginners.summary
    for words in ("25 sheets", "from page 9 on", "7 tables of 3 or 4", "ordinary die", "Shout"):
        assert words in teacher
    boards, sheets, aids = (" ".join(part) for part in (pages[:7], pages[7:20], pages[20:]))
    for table, players in enumerate((4, 4, 4, 4, 4, 3, 3), 1):
        counts = [text.count(f"Table {table}") for text in (boards, sheets, aids)]
        assert counts == [1, players, 1]

    first, *others = (cut_rows(pdf, page) for page in range(8, 25))
    assert 0 < len(first) <= 3
    assert abs(first.mean() / 8 - 297 / 2) < 0.3
    assert all(np.array_equal(first, other) for other in others)


def test_beginners_read_nothing_of_effects_or_glue(beginners):
    pdfs = [path for path in beginners.files if path.suffix == ".pdf"]
    names = {path.stem for path in pdfs}
    assert names == {"print", "board", "sheets", "aids", "rulebook", "handout"}
    for path in pdfs:
        assert not ADVANCED_OR_GLUE.search(" ".join(page_texts(path))), path.name


def test_a_rebuild_keeps_the_side_until_both_are_asked_for(beginners, tmp_path):
    saved = beginners.folder / "drebo.json"
    assert json.loads(saved.read_bytes())["version"] == 1
    assert playpress.validate(saved).findings == ()
    playpress.build(DreboRecipe(source=saved, out=tmp_path, rulebook=False))
    assert (tmp_path / "print.pdf").read_bytes() == (beginners.folder / "print.pdf").read_bytes()
    playpress.build(DreboRecipe(source=saved, out=tmp_path, rulebook=False, side="both"))
    assert len(page_texts(tmp_path / "board.pdf")) == 14
    assert len(page_texts(tmp_path / "print.pdf")) == 1 + 14 + 13 + 13


def test_an_unknown_side_in_a_saved_game_is_an_error(beginners, tmp_path):
    saved = json.loads((beginners.folder / "drebo.json").read_bytes())
    (tmp_path / "mine.json").write_text(json.dumps(saved | {"options": {"side": "expert"}}))
    assert [found.code for found in playpress.validate(tmp_path / "mine.json").findings] == [
        "bad-rule"
    ]


def test_the_advanced_side_alone_has_its_effects_and_no_wild_squares(tmp_path):
    built = playpress.build(DreboRecipe(out=tmp_path, side="advanced"))
    texts = {p.stem: " ".join(page_texts(p)) for p in built.files if p.suffix == ".pdf"}
    assert set(texts) == {"board", "sheets", "aids", "rulebook"}
    assert texts["aids"].count("Portal") == 1
    assert "Portal" in texts["rulebook"]
    assert not re.search("beginner|any color", " ".join(texts.values()), re.IGNORECASE)


@pytest.mark.parametrize(
    ("options", "sheets", "cuts"),
    [({"per_page": 4, "numbers": "sums"}, 7, 2), ({"paper": "letter", "copies": 2}, 12, 1)],
)
def test_the_preview_counts_what_is_printed(tmp_path, options, sheets, cuts):
    class Watcher(Viewer):
        def send(self, event, **fields):
            if event == "game":
                self.summary = str(fields["summary"])

    recipe = DreboRecipe(out=tmp_path, side="beginner", players=7, rulebook=False, **options)
    preview(recipe, watcher := Watcher())
    assert f"{sheets} sheets for 7 players, and takes {cuts} straight cut" in watcher.summary
    assert watcher.summary in playpress.build(recipe).summary
    assert len(page_texts(tmp_path / "print.pdf")) == sheets
