import dataclasses
import functools
import itertools

import hypothesis
import numpy as np
import pytest
import shapely
from hypothesis import example, given
from hypothesis import strategies as st

from playpress.packing import search
from playpress.packing.search import DoesNotFitError, Settings, Task, pack
from support.layouts import (
    CARDS,
    DISC,
    art,
    bar,
    card_for,
    coverage,
    deal,
    largest_void,
    placed,
    shape_of,
    size_ratio,
)

FAST = Settings(CARDS["circle"], gap=1.5, rim=3, effort="fast")


def fast(**changes):
    return dataclasses.replace(FAST, **changes)


def valid_cards(shapes, tasks, settings):
    """Each card's spots and polygons, once all that was promised of them is seen to hold."""
    card, cards = shapely.Polygon(settings.card), []
    for task, spots in zip(tasks, pack(shapes, tasks, settings), strict=True):
        polygons = placed(shapes, task, spots)
        assert shapely.contains(card, polygons).all()
        assert shapely.distance(card.exterior, polygons).min() >= settings.rim - 1e-9
        for first, second in itertools.combinations(polygons, 2):
            assert not first.intersects(second)
            assert first.distance(second) >= settings.gap - 1e-9
        for index, spot in zip(task.shapes, spots, strict=True):
            least = max(shapes[index].min_size, settings.min_size or 0)
            assert least <= spot.size <= (settings.max_size or np.inf)
            assert abs(spot.angle) <= settings.max_turn
            assert all(number == round(number, 3) for number in spot)
        cards.append((spots, polygons))
    return cards


@functools.cache
def usual_cards():
    return valid_cards(art("emoji"), deal(art("emoji"), 16, 8), fast(effort="normal"))


def test_cards_are_full_and_have_no_large_void():
    covered = [coverage(polygons, FAST.card) for _, polygons in usual_cards()]
    assert np.mean(covered) > 0.54
    assert min(covered) > 0.46
    assert max(largest_void(polygons, FAST.card, 3) for _, polygons in usual_cards()) < 19


def test_sizes_vary_and_follow_the_ranks():
    assert 1.7 < np.median([size_ratio(polygons) for _, polygons in usual_cards()]) < 2.6
    hulls = np.array([shapely.area(shapely.convex_hull(polygons)) for _, polygons in usual_cards()])
    assert np.corrcoef(np.log(hulls).mean(axis=0), range(8))[0, 1] > 0.98
    assert (hulls[:, -1] > hulls[:, 0]).all()
    assert min(spot.size for spots, _ in usual_cards() for spot in spots) >= 11.5


def test_angles_go_all_the_way_round():
    angles = [spot.angle for spots, _ in usual_cards() for spot in spots]
    assert np.histogram(angles, bins=6, range=(-180, 180))[0].min() > len(angles) / 15


def test_round_photos_vary_in_size_too():
    cards = valid_cards([DISC] * 8, deal([DISC] * 8, 5, 8), fast(effort="normal"))
    assert 1.7 < np.median([size_ratio(polygons) for _, polygons in cards]) < 2.6


@pytest.mark.parametrize(
    ("kind", "card", "count", "max_turn", "least_coverage"),
    [
        ("emoji", "square", 8, 180, 0.5),
        ("emoji", "hexagon", 6, 30, 0.45),
        ("emoji", "poker", 8, 180, 0.5),
        ("emoji", "circle", 1, 180, 0.3),
        ("emoji", "circle", 3, 180, 0.42),
        ("emoji", "circle", 38, 180, 0.55),
        ("tools", "circle", 8, 180, 0.45),
        ("words", "circle", 8, 180, 0.38),
        ("words", "poker", 8, 0, 0.36),
    ],
)
def test_any_art_fills_any_card(kind, card, count, max_turn, least_coverage):
    settings = fast(card=card_for(count, card), max_turn=max_turn)
    cards = valid_cards(art(kind), deal(art(kind), 3, count), settings)
    assert np.mean([coverage(polygons, settings.card) for _, polygons in cards]) > least_coverage


@hypothesis.settings(max_examples=10)
@given(
    aspects=st.lists(st.sampled_from([1 / 12, 1 / 3, 1, 8, 40]), min_size=1, max_size=7),
    card=st.sampled_from(sorted(CARDS)),
    gap=st.floats(0, 5),
    rim=st.floats(0, 8),
    max_turn=st.sampled_from([0, 30, 180]),
    seed=st.integers(0, 2**32),
)
@example([8, 40, 1 / 12] * 2 + [1], "circle", 0, 0, 180, 0)
@example([8, 40, 1 / 12] * 2 + [1], "circle", 0.2, 12, 0, 0)
@example([8, 40, 1 / 12] * 2 + [1], "circle", 9, 1, 180, 0)
def test_any_bars_keep_their_gap_and_rim_on_any_card(aspects, card, gap, rim, max_turn, seed):
    shapes = [*map(bar, aspects), DISC]
    settings = fast(card=CARDS[card], gap=gap, rim=rim, max_turn=max_turn)
    assert len(valid_cards(shapes, deal(shapes, 2, len(shapes), seed), settings)) == 2


def test_no_symbol_is_wrapped_in_another():
    ring = shapely.Point(0, 0).buffer(1).difference(shapely.Point(0.35, 0).buffer(0.9))
    shapes = [DISC] * 4 + [shape_of(ring.exterior.coords)] * 2
    tasks = [Task(tuple(range(6)), tuple(range(6)), seed) for seed in range(6)]
    for _, polygons in valid_cards(shapes, tasks, FAST):
        for moon in polygons[4:]:
            inside = shapely.area(shapely.intersection(moon.convex_hull, polygons[:4]))
            assert (inside < 0.75 * shapely.area(polygons[:4])).all()


@pytest.mark.parametrize(
    "limits",
    [{"min_size": 21}, {"max_size": 25}, {"max_size": 6}, {"min_size": 18.0004, "max_size": 18.1}],
)
def test_hard_limits_hold_and_symbols_stay_spread(limits):
    for _, polygons in valid_cards(art("emoji"), deal(art("emoji"), 3, 8), fast(**limits)):
        assert largest_void(polygons, FAST.card, 3) < 40


def test_sizes_still_vary_under_a_maximum():
    for spots, _ in valid_cards([DISC] * 8, deal([DISC] * 8, 2, 8), fast(max_size=16)):
        assert spots[-1].size > 1.5 * spots[0].size


def test_upright_words_that_only_just_fit_are_not_refused():
    shapes = [bar(6, min_size=38)] * 8
    assert len(valid_cards(shapes, deal(shapes, 3, 8), fast(max_turn=0))) == 3


def test_long_words_keep_their_own_minimum():
    shapes = [bar(8, min_size=52)] * 3 + [DISC] * 5
    assert len(valid_cards(shapes, deal(shapes, 4, 8), fast(max_turn=0))) == 4


@pytest.mark.parametrize(
    ("shape", "changes"),
    [
        (bar(8, min_size=80), {}),
        (bar(8, min_size=30), {"max_size": 29}),
        (dataclasses.replace(DISC, min_size=76), {}),
        (bar(8, min_size=70), {"card": CARDS["poker"], "max_turn": 0}),
    ],
)
def test_a_shape_that_cannot_fit_is_blamed(shape, changes):
    tasks = [Task((0, 1, 2), (0, 1, 2), 1), Task((0, 3, 2), (0, 1, 2), 2)]
    with pytest.raises(DoesNotFitError) as raised:
        pack([DISC, DISC, DISC, shape], tasks, fast(**changes))
    assert (raised.value.task, raised.value.shape) == (1, 3)


@pytest.mark.parametrize("changes", [{"rim": 43}, {"gap": 80}, {"min_size": 27}])
def test_settings_that_leave_no_room_are_refused(changes):
    with pytest.raises(DoesNotFitError):
        pack([DISC] * 8, deal([DISC] * 8, 1, 8), fast(effort="best", **changes))


@pytest.mark.parametrize("effort", ["fast", "normal"])
def test_a_card_depends_on_no_other_card(effort, monkeypatch):
    shapes, settings = art("emoji"), fast(effort=effort)
    tasks = deal(shapes, 4, 8) + deal(shapes, 2, 5)
    together = pack(shapes, tasks, settings)
    assert pack(shapes, tasks[::-1], settings) == together[::-1]
    monkeypatch.setattr(search, "CHUNK_SYMBOLS", 1)
    assert pack(shapes, tasks, settings) == together


def test_another_seed_gives_another_card():
    [task] = deal(art("emoji"), 1, 8)
    first, second = pack(art("emoji"), [task, dataclasses.replace(task, seed=-1)], FAST)
    assert first != second


def test_more_effort_fills_more():
    tasks = deal(art("emoji"), 1, 8)
    best = valid_cards(art("emoji"), tasks, fast(effort="best"))
    assert coverage(best[0][1], FAST.card) > coverage(usual_cards()[0][1], FAST.card)


def test_progress_only_rises_and_ends_at_the_total():
    heard = []
    pack(
        art("emoji"),
        deal(art("emoji"), 6, 8),
        fast(effort="normal"),
        lambda *report: heard.append(report),
    )
    assert heard == sorted(heard)
    assert len(set(heard)) > 2
    assert heard[-1] == (6, 6)


def test_no_tasks_give_no_cards():
    assert pack([], [], FAST) == []
