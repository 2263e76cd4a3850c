"""What the releases offered still works, and their recipes deal the same games.

samples/released/ was recorded with those releases, by support/surface.py and support/dealt.py.
"""

import dataclasses
import json
import subprocess
import sys
from pathlib import Path

import pytest

import playpress
from playpress.model.options import EDITION
from support.dealt import dealt
from support.surface import surface

RELEASED = Path(__file__).parent / "samples" / "released"
DEALT = json.loads((RELEASED / "dealt.json").read_bytes())


def test_every_flag_name_and_argument_is_still_there(tmp_path):
    released = (RELEASED / "surface.txt").read_text(encoding="utf-8").splitlines()
    present = surface(tmp_path)
    # One route serves all pages; the studio's tests fetch each.
    pages = {"GET /check", "GET /drebo"} if "GET /x" in present else set()
    # A recipe is of the newest edition unless it says otherwise.
    present = [line.replace(f"edition={EDITION}", "edition=2") for line in present]
    assert sorted(set(released) - set(present) - pages) == []


@pytest.mark.parametrize("name", DEALT)
def test_an_old_recipe_deals_the_same_game(tmp_path, name):
    assert dealt(RELEASED / f"{name}.toml", tmp_path) == DEALT[name]


def test_the_recipe_that_an_old_one_s_build_writes_deals_that_game_too(tmp_path):
    dealt(RELEASED / "three-columns.toml", tmp_path / "first")
    written = tmp_path / "first" / "recipe.toml"
    assert "version = 3" in written.read_text(encoding="utf-8")
    assert dealt(written, tmp_path / "second") == DEALT["three-columns"]


def test_the_api_gives_plain_strings(tmp_path):
    heard = []

    class Hearing(playpress.Listener):
        def note(self, message):
            heard.append(message)

    recipe = playpress.load_recipe(RELEASED / "list.toml")
    built = playpress.build(dataclasses.replace(recipe, out=tmp_path), listener=Hearing())
    with pytest.raises(playpress.InputError) as raised:
        playpress.plane(6)
    assert heard
    assert {type(text) for text in (*heard, built.summary, str(raised.value))} == {str}


def test_a_plane_loads_no_drawing_or_pdf_library():
    script = "import playpress, sys; playpress.plane(3); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = {"PIL", "reportlab", "pypdfium2", "shapely", "uharfbuzz", "resvg_py", "jinja2"}
    assert "playpress.api" in loaded
    assert heavy.isdisjoint(loaded)
