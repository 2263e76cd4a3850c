import itertools
import subprocess
import sys

import numpy as np
import pytest

from playpress.drawing.emoji import emoji_paths, is_emoji
from playpress.drawing.scene import Page, place
from playpress.drawing.shapes import bounds
from playpress.publish.pdf import write_pdf
from playpress.symbols.catalog import LANGUAGES, load_set, set_names, top_up_symbols
from playpress.symbols.catalog.files import declared
from playpress.symbols.catalog.names import curated_pictures, picture_symbol
from playpress.symbols.meaning import text_meaning
from playpress.symbols.specs import FaceSpec, SymbolSpec
from support.printed import render
from support.remarks import refused

THEMES = [name for name in set_names() if not load_set(name).lesson]


def words(*texts):
    return [SymbolSpec(text, (FaceSpec("text", text),)) for text in texts]


def pictures(specs):
    return [spec.faces[0].value for spec in specs]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_set_fills_a_deck_with_its_own_names(lang):
    for name in set_names():
        built_in = load_set(name, lang)
        # The numbers of classic bingo are no deck for Dobble.
        assert len(built_in.specs) in ((75,) if name == "classic" else (13, 21, 31, 57))
        assert len({spec.name for spec in built_in.specs}) == len(built_in.specs)
        assert lang in declared(f"{'lessons' if built_in.lesson else 'sets'}/{name}")["title"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_two_pictures_share_a_name(lang):
    names = [picture_symbol(english, lang).name for english in curated_pictures()]
    assert len(set(map(text_meaning, names))) == len(names)
    assert lang == "en" or set(declared(f"names/{lang}")) <= set(curated_pictures())


def test_the_art_has_every_picture():
    assert [emoji for emoji in curated_pictures().values() if not is_emoji(emoji)] == []


@pytest.mark.parametrize(
    ("lang", "names"),
    [
        ("en", ("dog", "sheep")),
        ("de", ("Hund", "Schaf")),
        ("fr", ("chien", "mouton")),
        ("ru", ("собака", "овца")),
        ("zh", ("狗", "羊")),
    ],
)
def test_names_are_plain_words(lang, names):
    faces = dict(spec.faces for spec in load_set("animals", lang).specs)
    assert tuple(faces[FaceSpec("emoji", emoji)].value for emoji in "🐶🐑") == names


@pytest.mark.parametrize("name", THEMES)
def test_pictures_of_a_set_differ_in_gray(name):
    nodes = []
    for index, emoji in enumerate(pictures(load_set(name).specs)):
        paths = emoji_paths(emoji)
        left, top, right, bottom = bounds(tuple(part for path in paths for part in path.curve))
        centered = place(*paths, x=-(left + right) / 2, y=-(top + bottom) / 2)
        scale = 11 / max(right - left, bottom - top)
        nodes.append(place(centered, x=6, y=6 + 12 * index, scale=scale))
    gray = render(write_pdf([Page(12, 12 * len(nodes), tuple(nodes))])).mean(axis=2)
    tiles = gray[: 48 * len(nodes), :48].reshape(len(nodes), -1)
    assert min(np.mean(np.abs(a - b) > 40) for a, b in itertools.combinations(tiles, 2)) > 0.15


def test_the_default_set_needs_no_table_of_names():
    script = (
        "import sys; from playpress.symbols.catalog import *;"
        "top_up_symbols(load_set('default').specs, 100, 'en'); print('emoji' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_unknown_sets_and_languages_say_what_would_work():
    with refused("catalog-no-set", name="animal", known=set_names()) as raised:
        load_set("animal")
    assert "Did you mean animals? The sets are default, " in str(raised.value)
    with refused("catalog-no-language", lang="nl", known=LANGUAGES):
        load_set("animals", "nl")


def test_top_ups_are_pictures_then_numbers_and_never_run_out():
    taken = load_set("default").specs
    more = top_up_symbols(taken, 1000, "en")
    assert len(more) == 1000
    assert len({spec.faces[0] for spec in (*taken, *more)}) == 1057
    assert [face.kind for face in more[200].faces] == ["emoji", "text"]
    assert [face.kind for face in more[-1].faces] == ["text"]
    assert top_up_symbols(taken, 0, "en") == []


def test_top_ups_avoid_what_a_teacher_listed():
    more = top_up_symbols(words("Les pommes", "sun", "tomate", "1 + 1", "3"), 400, "fr")
    assert {"🍎", "☀️", "2", "3"}.isdisjoint(pictures(more))
    assert {"🐸", "1", "4"} <= set(pictures(more))


def test_top_ups_avoid_lookalikes():
    cat_face = SymbolSpec("Tom", (FaceSpec("emoji", "🐱"),))
    assert "🐈" not in pictures(top_up_symbols([cat_face], 300, "en"))
    shapes = load_set("shapes", "de").specs
    assert {"⭐", "❤️"}.isdisjoint(pictures(top_up_symbols(shapes, 300, "de")))
