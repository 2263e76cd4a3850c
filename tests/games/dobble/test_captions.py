"""A picture and its caption share a frame, except in a deck that was printed without."""

import json
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import playpress
from playpress import DobbleRecipe
from support.printed import ink, render

RELEASED = Path(__file__).parents[2] / "samples" / "deck-v1-captions.json"


def build(out, **options):
    usual = {"source": "animals", "faces": "caption", "per_card": 3, "effort": "fast"}
    playpress.build(DobbleRecipe(out=out, rulebook=False, **usual | options))
    return json.loads((out / "deck.json").read_bytes())


def islands(pdf):
    """How many patches stay dry, if a flood from the corner stops at black but not at the cut."""
    white = np.where(ink(render(pdf, per_mm=10), below=110), 0, 255).astype(np.uint8)
    picture = Image.fromarray(white).copy()
    ImageDraw.floodfill(picture, (0, 0), 128)
    picture, count = picture.point(lambda level: 255 * (level != 128)), 0
    while (left := np.argwhere(np.asarray(picture))).size:
        ImageDraw.floodfill(picture, tuple(left[0][::-1].tolist()), 0)
        count += 1
    return count


def test_each_word_is_enclosed_with_its_own_picture(tmp_path):
    saved = build(tmp_path, paper="card", shape="square", size="60mm", ink="gray")
    assert saved["framed_captions"]
    assert islands(tmp_path / "cards.pdf") == 3


def test_a_released_deck_is_continued_with_its_bare_captions(tmp_path):
    released = json.loads(RELEASED.read_bytes())
    for saved in (build(tmp_path, keep=RELEASED), build(tmp_path)):
        assert not saved["framed_captions"]
        assert saved["reprint"] == []
        assert saved["cards"] == released["cards"]
        assert [one["faces"][-1]["look"] for one in saved["symbols"]] == [
            one["faces"][-1]["look"] for one in released["symbols"]
        ]
    assert build(tmp_path, fresh=True)["framed_captions"]
