import random
import re
from pathlib import Path

import pytest

from playpress.jobs.check import check
from support.checked_decks import bad_pairs, plane


@pytest.mark.parametrize(
    ("cards", "code", "severity"),
    [
        (["ab", "cd"], "no-match", "error"),
        (["abc", "abd"], "several-matches", "error"),
        (["abb", "ac"], "repeated-symbol", "error"),
        (["ab", "ac", "ba"], "duplicate-card", "error"),
        (["ab", "ac", "bcd"], "uneven-cards", "error"),
        (["", ""], "uneven-cards", "error"),
        (["ab", "ac"], "never-matches", "warning"),
    ],
)
def test_each_rule_can_be_broken(cards, code, severity):
    report = check(map(list, cards))
    assert (code, severity) in {(finding.code, finding.severity) for finding in report.findings}
    assert report.valid == (severity == "warning")


@pytest.mark.parametrize("count", [2, 63, 64, 65, 1100])
def test_bad_pairs_agree_with_the_plain_count(count):
    rng = random.Random(count)
    cards = [rng.choices(range(30), k=rng.randint(0, 8)) for _ in range(count)]
    assert check(cards).bad_pairs == bad_pairs(cards)


def test_a_deck_in_no_plane_is_valid():
    # Each two of 7 cards get a symbol of their own: 6 a card, which the plane of order 5 lacks.
    cards = [[(min(a, b), max(a, b)) for b in range(7) if b != a] for a in range(7)]
    assert check(cards).findings == ()


def test_a_report_stays_short_when_every_pair_is_wrong():
    report = check([*card, "star", "star"] for card in plane(23))
    assert report.bad_pairs == 553 * 552 // 2
    assert report.findings[0].message.values["names"] == ["`star`"]
    assert len(report.findings) < 15


def test_every_code_is_documented():
    root = Path(__file__).parents[4]
    sources = (root / "generator/playpress/games/dobble/check").glob("*.py")
    pattern = r'Finding\("([a-z-]+)"'
    used = {code for path in sources for code in re.findall(pattern, path.read_text("utf-8"))}
    documented = re.findall(
        r"^\| `([a-z-]+)`", (root / "docs/findings.md").read_text("utf-8"), re.M
    )
    assert len(used) > 12
    assert used <= set(documented)
