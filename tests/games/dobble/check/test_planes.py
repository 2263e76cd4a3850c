import random

import pytest

from playpress.jobs.check import check
from support.checked_decks import codes, plane, shuffled


@pytest.mark.parametrize(("order", "lost"), [(2, 1), (2, 2), (5, 1), (7, 2), (7, 7), (11, 11)])
def test_the_missing_cards_are_worked_out(order, lost):
    for seed in range(10):
        cards = shuffled(plane(order), random.Random(seed))
        report = check(cards[lost:])
        assert report.valid
        assert sorted(map(sorted, report.missing_cards)) == sorted(map(sorted, cards[:lost]))
        assert "missing-card" in codes(report)


def test_nothing_is_made_up_for_a_full_or_a_sparse_deck():
    assert check(plane(7)).missing_cards == ()
    assert check(shuffled(plane(7), random.Random(1))[:20]).missing_cards == ()


@pytest.mark.parametrize(
    ("order", "severity", "reason"),
    [(6, "error", "theorem"), (10, "error", "searched"), (12, "note", "unknown")],
)
def test_sizes_without_a_plane_are_explained(order, severity, reason):
    (finding,) = [found for found in check(plane(order)).findings if found.code == "no-such-plane"]
    assert finding.severity == severity
    assert finding.message.code == f"check-plane-{reason}"


def test_too_many_cards():
    rng = random.Random(1)
    cause = check(rng.sample(range(13), 4) for _ in range(40)).findings[0]
    assert (cause.code, cause.message.values["full"]) == ("too-many-cards", 13)
