"""The backs of memory cards give nothing away."""

import numpy as np
import pytest

from support.card_games import PAIRS
from support.decks import runs
from support.pair_games import build
from support.printed import ink, render


@pytest.mark.parametrize("ink_name", ["color", "gray", "outline"])
def test_all_backs_are_alike_and_dense_even_if_they_drift(ink_name, tmp_path):
    build("memory", tmp_path, PAIRS[:12], ink=ink_name, back_offset="1mm,-1mm")
    pdf = tmp_path / "out" / "cards.pdf"
    fronts = ink(render(pdf), below=235)
    xs, ys = ([start for start, _ in runs(fronts.mean(axis=axis) > 0.8)] for axis in (0, 1))
    side = xs[1] - xs[0]
    dark = ink(render(pdf, 1), below=128)[:, ::-1]
    backs = np.array([dark[y : y + side, x : x + side] for x in xs[:-1] for y in ys[:-1]])
    assert len(backs) == 24
    # The pixels fall a little differently on each. Another maze would differ in half of them.
    assert (backs != backs[0]).mean(axis=(1, 2)).max() < 0.1
    for edge in (backs[:, :3], backs[:, -3:], backs[:, :, :3], backs[:, :, -3:]):
        assert edge.mean(axis=(1, 2)).min() > 0.2
    # No patch of 5 mm is plain, so that a letter could be made out through it.
    patches = backs[0, : side // 20 * 20, : side // 20 * 20].reshape(side // 20, 20, -1, 20)
    shares = patches.mean(axis=(1, 3))
    assert shares.min() > 0.2
    assert shares.max() < 0.8
