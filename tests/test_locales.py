"""The catalogs are whole, and --locale chooses among them."""

import shutil
import statistics
import tomllib

import polib
import pytest

import playpress
from playpress import BingoRecipe, DobbleRecipe, DreboRecipe, InputError
from playpress.drawing.scene import Text
from playpress.jobs.rulebook import BookWriter
from playpress.jobs.saved_games import read_saved
from playpress.model.locales import locales, printing_in
from playpress.model.messages import PRINT_WORDING
from playpress.model.reporter import QUIET
from playpress.model.units import POINT
from playpress.symbols.catalog.names import LANGUAGES
from support.printed import page_texts
from support.pseudo import catalogs
from support.text_boxes import drawn

CATALOGS = [(locale, "print") for locale in locales()[1:]]
CATALOGS += [(locale, "studio") for locale in catalogs.FULL]
QUICK = {
    DobbleRecipe: {"order": 2, "effort": "fast"},
    DreboRecipe: {"sheets": 2},
    BingoRecipe: {"cards": 2, "grid": "3x3"},
}


def build(kind, folder, **options):
    """Gives the notes as one text."""
    notes, listener = [], playpress.Listener()
    listener.note = notes.append
    playpress.build(
        kind(out=folder, **QUICK[kind] | {"rulebook": False} | options), listener=listener
    )
    return " ".join(notes)


@pytest.mark.parametrize(("locale", "domain"), CATALOGS)
def test_no_translation_is_missing_stale_or_has_other_values(locale, domain):
    """To mend, run packaging/catalogs.py and translate what it lists."""
    assert catalogs.faults(locale, domain) == []


@pytest.mark.parametrize(
    ("change", "kinds"),
    [
        ({}, []),
        ({"msgstr": ""}, ["missing"]),
        ({"flags": ["fuzzy"]}, ["missing"]),
        ({"msgid": "Older words for {number}"}, ["missing", "stale"]),
        ({"msgstr": "Tisch"}, ["other values"]),
        ({"msgstr": "Tisch {nummer}"}, ["other values"]),
        ({"msgstr": "Tisch {number"}, ["other values"]),
        ({"msgstr": "**Tisch {number}"}, ["other values"]),
        ({"msgstr": "{number:# Tisch}"}, ["other values"]),
        ({"msgstr": "{number:# Tisch|# Tische|# Tischen}"}, ["other values"]),
    ],
)
def test_each_kind_of_fault_is_caught(change, kinds, tmp_path, monkeypatch):
    catalogs.english("print"), catalogs.of_handouts()
    shutil.copytree(catalogs.ROOT / "locales/de", tmp_path / "locales/de")
    file = polib.pofile(str(tmp_path / "locales/de/print.po"))
    vars(file.find("kit-table", by="msgctxt")).update(change)
    file.save()
    monkeypatch.setitem(catalogs.faults.__globals__, "ROOT", tmp_path)
    assert [fault.partition(":")[0] for fault in catalogs.faults("de", "print")] == kinds


def test_an_unknown_code_lists_the_known_ones(tmp_path):
    with pytest.raises(InputError, match="'xx'") as raised:
        build(DreboRecipe, tmp_path, locale="xx")
    assert all(f" {locale}" in str(raised.value) for locale in locales())


@pytest.fixture(scope="module", params=QUICK)
def austrian(request, tmp_path_factory):
    """The folder of each game, built with a regional code."""
    folder = tmp_path_factory.mktemp("austrian")
    assert "English" not in build(request.param, folder, locale="de-AT", handout=True)
    return folder


def test_a_regional_code_gives_its_language_which_is_saved(austrian):
    assert read_saved(austrian).fields["options"]["locale"] == "de"
    assert tomllib.loads((austrian / "recipe.toml").read_text("utf-8"))["locale"] == "de"
    (handout,) = page_texts(austrian / "handout.pdf")
    assert " und " in handout


def test_a_saved_games_rulebook_is_in_its_language(tmp_path):
    build(BingoRecipe, tmp_path, locale="de")
    book, *_ = playpress.write_rulebook(tmp_path, "md", out=tmp_path / "book")
    assert " und " in book.read_text("utf-8")


def test_a_language_for_the_words_offers_the_locale(tmp_path):
    assert "add --locale fr" in build(BingoRecipe, tmp_path / "1", lang="fr", handout=True)
    assert " the " in page_texts(tmp_path / "1/handout.pdf")[0]
    assert "--locale" not in build(BingoRecipe, tmp_path / "2", lang="fr", locale="en")


def test_a_partial_language_says_that_it_falls_back(tmp_path):
    assert "printed in English, since --locale it" in build(
        BingoRecipe, tmp_path, locale="it", rulebook=True
    )


def test_the_handout_is_one_legible_page_in_every_language(austrian, monkeypatch):
    monkeypatch.setattr("playpress.jobs.rulebook.write_pdf", lambda pages, title: pages)
    saved, texts = read_saved(austrian), set()
    kind = saved.game.recipe
    writer = BookWriter(saved.game, kind(paper="letter", handout=True, rulebook=False))
    for locale in LANGUAGES:
        with printing_in(locale, QUIET):
            book = saved.game.book(kind(locale=locale), saved.fields, QUIET)
            ((_, (page,)),) = writer.files(book, "pdf", QUIET)
            in_english = PRINT_WORDING.get().missing
        lines = [(node, at) for node, at, _ in drawn(page.nodes) if isinstance(node, Text)]
        sizes = [line.size * at.a for line, at in lines if len(line.text) > 20]
        assert statistics.median(sizes) > 8 * POINT, locale
        texts.add(text := " ".join(line.text for line, _ in lines))
        assert [words for words in in_english if " " in words and words in text] == []
    assert len(texts) == 14


def test_the_key_names_built_in_pictures_in_the_players_language(tmp_path):
    playpress.build(DobbleRecipe(order=2, effort="fast", locale="de", out=tmp_path))
    text = " ".join(page_texts(tmp_path / "rulebook.pdf"))
    assert "Schmetterling" in text
    assert "butterfly" not in text
