"""All that is printed can be translated, and has room for a longer language."""

import dataclasses
import re

import pypdfium2
import pytest

import playpress
from playpress import BingoRecipe, DobbleRecipe, DreboRecipe
from playpress.drawing.scene import WHITE, Page, Path, Text
from playpress.drawing.shapes import rectangle
from playpress.games import load_game
from playpress.games.drebo.rulebook.example import NAMES
from playpress.games.drebo.wording import SHOUTS
from playpress.publish import pdf
from support.pseudo import PSEUDO, catalogs, install, is_pseudo, plain_words, pseudo
from support.text_boxes import drawn, misfits

# Names, a unit, and what the tables of sets, colors and loops have in the language of the catalog.
UNCHANGED = plain_words(
    " ".join(["Bingo mm Finde das Paar Ich habe Wer hat", *NAMES, *SHOUTS])
    + " Blau Orange Grün Rosa Gelb Kreis Dreieck Quadrat Herz Stern"
)
PAIRS = "\n".join(
    f"{word}\t{word.upper()}α" for word in re.findall("..", "βγδεζηθικλμνξοπρστυφχψωϊϋά")
)
PIECES = {"handout": True, "back": "dots", "box": True, "calibration": True}
DECK = {"effort": "fast", "rule_cards": True, "handout": True}
CLASS = {"players": 6, "ink": "gray", "per_page": 4, "numbers": "sums", "single_sided": True}
SMALL = {"paper": "letter", "handout": True, "rulebook": False}
RECIPES = {
    "dobble": DobbleRecipe(**DECK | PIECES, source="λέξεις.tsv", order=3, tin=100, copies=2),
    "dobble-set": DobbleRecipe(
        **DECK, order=2, cards=6, lang="ru", shape="poker", back="rays", fold=True, booklet=True
    ),
    "drebo": DreboRecipe(handout=True, sheets=2),
    "drebo-class": DreboRecipe(**CLASS, **SMALL),
    "bingo": BingoRecipe(**PIECES, source="λέξεις.tsv", cards=3, grid="3x3", free_center=True),
}
GAMES_OF_PAIRS = ("jigsaw", "dominoes", "loop", "memory", "flashcards")
RECIPES |= {
    name: load_game(name).recipe(source="λέξεις.tsv", players=4, junior=True, handout=True)
    for name in GAMES_OF_PAIRS
}


def test_the_pseudo_locale_is_longer_and_keeps_values():
    assert pseudo("Take {n:# card|# cards}, {name}.") == "Ţàķéţà {n:# çàŕđçà|# çàŕđšçàŕ}, {name}."
    english = [re.sub("{.*?}", "", text) for _, text in catalogs.english("print")]
    growth = len("".join(map(pseudo, english))) / len("".join(english))
    assert growth == pytest.approx(1.4, abs=0.02)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (Text("Word", 12, 20, 4), None),
        (Text("Word", 35, 20, 4), "runs into an edge"),
        (Text("Word", 12, 41, 4), "runs into Other"),
        (Text("Word", 55, 20, 4), "is cut off"),
        (Text("Word", 12, 20, 1), "is too small"),
    ],
)
def test_a_misfit_is_found(line, fault):
    page = Page(60, 60, (Path(rectangle(10, 10, 30, 20), WHITE), Text("Other", 10, 40, 4), line))
    assert list(misfits(page, "Word".__eq__)) == [f"Word {fault}"] * bool(fault)


@pytest.mark.parametrize("name", RECIPES)
def test_every_page_is_translated_and_its_text_fits(name, tmp_path, monkeypatch):
    def keep(writer, page):
        pages.append(page)
        return add_page(writer, page)

    pages, add_page = [], pdf._Writer.add_page
    monkeypatch.setattr(pdf._Writer, "add_page", keep)
    monkeypatch.chdir(tmp_path)
    install(monkeypatch)
    (tmp_path / "λέξεις.tsv").write_text(PAIRS, encoding="utf-8")
    built = playpress.build(dataclasses.replace(RECIPES[name], locale=PSEUDO))

    texts = [node.text for page in pages for node, *_ in drawn(page.nodes) if type(node) is Text]
    texts += [mark.title for page in pages for mark in page.bookmarks]
    for file in built.folder.glob("*.pdf"):
        about = pypdfium2.PdfDocument(file).get_metadata_dict()
        texts += [about["Title"], about["Subject"]]
    assert sum(map(is_pseudo, texts)) > 50
    assert {text for text in texts if plain_words(text) - UNCHANGED} == set()
    assert {fault for page in pages for fault in misfits(page, is_pseudo)} == set()
    assert len(pypdfium2.PdfDocument(built.folder / "handout.pdf")) == 1
