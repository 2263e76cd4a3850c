"""What the last release offered still works, and its recipes deal the same games.

samples/released/ was recorded with that release: surface.txt by support/surface.py.
"""

import dataclasses
import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

import playpress
from support.surface import surface

RELEASED = Path(__file__).parent / "samples" / "released"
DEALT = json.loads((RELEASED / "dealt.json").read_bytes())


def test_every_flag_name_and_argument_is_still_there(tmp_path):
    released = (RELEASED / "surface.txt").read_text(encoding="utf-8").splitlines()
    present = surface(tmp_path)
    # One route serves all pages; the studio's tests fetch each.
    pages = {"GET /check", "GET /drebo"} if "GET /x" in present else set()
    assert sorted(set(released) - set(present) - pages) == []


@pytest.mark.parametrize("name", DEALT)
def test_an_old_recipe_deals_the_same_game(tmp_path, name):
    recipe = playpress.load_recipe(RELEASED / f"{name}.toml")
    playpress.build(dataclasses.replace(recipe, out=tmp_path))
    saved = json.loads(next(tmp_path.glob("d*.json")).read_bytes())
    if "cards" in saved:
        assert [" ".join(card["symbols"]) for card in saved["cards"]] == DEALT[name]
    else:
        game = json.dumps([saved["boards"], saved["sheets"]]).encode()
        assert [hashlib.sha256(game).hexdigest()] == DEALT[name]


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
